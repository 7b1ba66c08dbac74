from random import Random

import pytest
from textual.geometry import Size

from tests.support import HIGH, LOW, game_after
from tests.tui.drawing.easel import picture, stages_of, text_of
from trettien.players import Player
from trettien.text.words import SUIT_SYMBOLS, Words
from trettien.tui.canvas.cells import CODES, spelt
from trettien.tui.canvas.lettering import HEIGHTS, bitmap_of, lettered
from trettien.tui.parts import cards

SIZES = [(80, 24), (120, 35), (200, 55)]


def hand_over_to(name):
    return stages_of(game_after(f"shuffle {HIGH} {LOW}", players=[Player(name), Player("Bram")]))[0]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", ["Bestefar", "Bjørn", "Åse", "Zoë", "Jürgen", "Sæunn", "Łukasz"])
def test_whose_turn_it_is_stands_in_letters_at_least_four_rows_high(name, size):
    text = text_of(picture(hand_over_to(name), size))
    sizes = (lettered(name, height) for height in HEIGHTS if height >= 7)
    assert any(all(row in text for row in letters.rows) for letters in sizes)


@pytest.mark.parametrize("height", HEIGHTS)
def test_letters_with_and_without_accents_can_be_told_apart(height):
    letters = "AÅÄÁÀÂÆEËÉÈOØÖUÜ"
    assert len({bitmap_of(letter, height) for letter in letters}) == len(letters)


@pytest.mark.parametrize("name", ["Ольга", "美咲", "Νίκη"])
def test_a_name_without_block_letters_stands_on_a_wide_sign(name):
    canvas = picture(hand_over_to(name))
    rows = [inks for chars, inks in canvas.rows[12:] if name in spelt(chars)]
    assert rows[0].count(CODES["key"]) >= canvas.width // 3


def test_in_ascii_block_letters_are_made_of_reversed_spaces():
    canvas = picture(hand_over_to("Åse"), words=Words(ascii_only=True))
    rows = [y for y, (chars, _) in enumerate(canvas.rows) if "█" in chars]
    assert len(rows) == 5 and not any({*"▀▄█"} & {*canvas.strip(y).text} for y in rows)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("base", ["trettien", "eenendertigen"])
def test_no_picture_depends_on_a_hidden_card(base, size):
    """Anne's cards and the middle are the same, and all other cards differ."""

    def pictures(seed):
        hidden = Random(seed).sample(["7S", "8S", "9S", "10S", "7C", "8C", "JD", "QD"], 8)
        middle = "AD" if base == "trettien" else "AD KC 7D"
        deal = f"shuffle {HIGH} {' '.join(hidden[:6])} {middle} {' '.join(hidden[6:])}"
        hand_over, turn, _ = stages_of(game_after(deal, base=base, seats=3))
        return [
            picture(stage, size, shows_log=log).rows
            for stage in (hand_over, turn)
            for log in (False, True)
        ]

    assert pictures(1) == pictures(2)


@pytest.mark.parametrize("size", cards.SIZES)
def test_every_card_has_a_face_of_its_own_and_of_its_size(size):
    ranks = ["A", "K", "Q", "J", *map(str, range(2, 11))]
    faces = {
        cards._face(rank, symbol, suit, size)
        for rank in ranks
        for suit, symbol in SUIT_SYMBOLS.items()
    }
    assert len(faces) == 52
    assert {Size(len(row), len(face)) for face in faces for row in face} == {size - (2, 2)}
