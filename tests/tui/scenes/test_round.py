import re
from itertools import combinations, product
from random import Random
from string import ascii_uppercase

import pytest

from tests.support import HIGH, LOW, MIDDLING, NAMES, game_after, quick_round
from tests.tui.scenes.easel import SIZES, has_in_block_letters, picture, stages_of, text_of
from trettien.catalogue import languages
from trettien.engine.cards import DECKS
from trettien.engine.moves import parse_move
from trettien.host.stages import Waiting
from trettien.pages.table.move_input import MoveInput
from trettien.players import Player
from trettien.text.words import Words
from trettien.tui.canvas.lettering import bitmap_of
from trettien.tui.canvas.pixels import in_blocks
from trettien.tui.parts import cards
from trettien.tui.parts.layout import layout_for


def hand_over_to(name):
    return stages_of(game_after(f"shuffle {HIGH} {LOW}", players=[Player(name), Player("Bram")]))[0]


def cells_on(canvas, *grounds):
    places = (divmod(index, canvas.size.width)[::-1] for index in range(canvas.size.area))
    return {place for place in places if canvas.ink_at(*place).ground in grounds}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", ["Bestefar", "Bjørn", "Åse", "Zoë", "Jürgen", "Sæunn", "Łukasz"])
def test_whose_turn_it_is_stands_in_block_letters_that_can_be_clicked(name, size):
    canvas = picture(hand_over_to(name), size)
    assert has_in_block_letters(canvas, name)
    assert canvas.key_at(*layout_for(canvas.size).headline.offset) == "space"


@pytest.mark.parametrize("scale", [1, 2])
def test_letters_that_are_easily_mixed_up_differ(scale):
    letters = "AÅÄÁÀÂÆEËÉÈOØÖUÜB8"
    assert len({bitmap_of(letter, scale) for letter in letters}) == len(letters)
    assert len({bitmap_of(each, scale, True) for each in ascii_uppercase + "ÅÄÖØ"}) == 30


@pytest.mark.parametrize(("name", "in_ascii"), [("Ольга", False), ("美咲", False), ("Ola", True)])
def test_a_name_without_block_letters_stands_on_a_wide_sign(name, in_ascii):
    canvas = picture(hand_over_to(name), words=Words(ascii_only=in_ascii))
    assert name.upper() in text_of(canvas).split("\n")[7]
    assert sum(y == 7 for _, y in cells_on(canvas, "player 0")) >= 12


@pytest.mark.parametrize("size", SIZES)
def test_ascii_sends_no_block_character(size):
    for stage in stages_of(game_after(f"shuffle {HIGH} {LOW}")):
        canvas = picture(stage, size, words=Words(ascii_only=True))
        assert not any({*"▀▄█"} & {*canvas.strip(y).text} for y in range(size[1]))


@pytest.mark.parametrize("size", [*SIZES, (97, 33)])
@pytest.mark.parametrize(
    "rules", [{}, {"base": "eenendertigen"}, {"hand_size": 4}, {"seats": 12}, {"seats": 6}]
)
def test_nothing_moves_from_one_stage_of_a_round_to_the_next(rules, size):
    game, rng, seen = game_after("shuffle", **rules), Random(1), set()
    for _ in range(3):
        hand_over, *others = stages_of(game)
        for stage in (hand_over, Waiting(hand_over.table, hand_over.table.view), *others):
            canvas = picture(stage, size, counts=False)
            lines, mat = (
                text_of(canvas).split("\n"),
                layout_for(canvas.size).card_row(game.ruleset.rules),
            )
            names = tuple(
                next((line.find(name), y) for y, line in enumerate(lines) if name in line)
                for name in NAMES[: len(game.players)]
            )
            # A fourth card and the discard come and go. All other cards lie where they lay.
            lying = {
                (x, y)
                for x, y in cells_on(canvas, "face", "back")
                if y >= mat.hand[0].y
                and y < mat.hand[0].bottom
                and not any(each.contains(x, y) for each in (mat.hand[-1], mat.middle[1]))
            }
            assert len(lying) > 3 * 70
            seen.add((names, frozenset(lying)))
        game.play(rng.choice([move for move in game.view(game.turn).legal if str(move) != "knock"]))
    assert len(seen) == 1


def test_in_the_smallest_window_both_rank_and_suit_are_large():
    _, turn, _ = stages_of(game_after("shuffle 3H 4D 2D 7H 8D 9C 10S 6D", "draw"))
    text = text_of(picture(turn))
    for card in ("3♥", "4♦", "2♦", "6♦"):
        assert card in text and all(row in text for row in in_blocks(bitmap_of(card[0]))[1:3])
    assert "▀███████▀" in text  # The widest part of a heart.


@pytest.mark.parametrize("size", cards.SIZES)
def test_every_card_has_a_face_of_its_own_with_its_plain_index(size):
    faces = {
        name: cards._face(name, card.suit, size)
        for card in DECKS[52]
        for name in [Words().card(card)]
    }
    assert len(set(faces.values())) == 52
    for index, rows in faces.items():
        assert index in rows[0]
        assert (len(rows), {*map(len, rows)}) == (size.height - 2, {size.width})


def has_a_large_knock(canvas):
    return any(has_in_block_letters(canvas, text) for text in ("turn", "Last turn", "knocked"))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", ["Ola", "Bestemor Sørensen"])
def test_a_knock_stays_in_large_letters_until_the_round_ends(size, name):
    players = map(Player, ["Anne", "Bram", name])
    game = game_after(f"shuffle {HIGH} {LOW} {MIDDLING}", "knock", players=players)
    assert has_in_block_letters(picture(stages_of(game)[0], size, elapsed=1), "Anne knocked")
    for move in ("stand", "draw"):
        game.play(parse_move(move))
        assert all(has_a_large_knock(picture(stage, size)) for stage in stages_of(game))
        assert has_in_block_letters(picture(stages_of(game)[0], size), name[:3])


def seat_text(canvas, name):
    """The three rows of text in the seat of `name`, at a table of three in the smallest window."""
    x = canvas.lines[1].index(name)
    return " ".join(" ".join(line[x : x + 23] for line in canvas.lines[1:4]).split())


def test_a_seat_shows_what_its_player_was_seen_to_take_until_it_is_given_up():
    moves = [f"shuffle {HIGH} {LOW} {MIDDLING} 2C 3C 4C", "take", "discard 9H", "take"]
    game = game_after(*moves, "discard 8D", "draw", "discard 3C", seats=3)
    canvas = picture(stages_of(game)[0])
    assert seat_text(canvas, "Anne").endswith("took 2♣, threw 9♥ holds 2♣")
    assert seat_text(canvas, "Bram").endswith("holds 9♥")
    assert "holds" not in seat_text(canvas, "Cato")
    assert "holds" not in text_of(picture(stages_of(game)[0], shows_known_cards=False))
    for move in ("take", "discard 2C"):
        game.play(parse_move(move))
    assert seat_text(picture(stages_of(game)[0]), "Anne").endswith("holds 3♣")


@pytest.mark.parametrize("seats", [3, 5, 8, 12])
def test_equal_lives_look_equal_and_names_that_begin_alike_differ(seats):
    names = ["Jan Willem van Dam B", "Jan Willem van Dam K", "Bo", *NAMES][:seats]
    canvas = picture(stages_of(game_after("shuffle", players=map(Player, names)))[0])
    rows = " ".join(canvas.lines[1:5])
    assert len(set(re.findall(r"●(?: ?●)*\d?", rows))) == 1
    assert re.search(r"Jan[^●]*B +●", rows) and re.search(r"Jan[^●]*K +●", rows)


def test_a_name_comes_before_its_label():
    players = map(Player, ["Anne", "Bestemor", *NAMES[1:4]])
    moves = quick_round(HIGH, LOW, MIDDLING, "KD QD 2S", "KC QC 3S")
    game = game_after(*moves, "shuffle", players=players, base="blakka", lives=1)
    lines = picture(stages_of(game)[0]).lines
    assert re.search("Bestemor +○", lines[1]) and "on blakka" in lines[3]


def test_computers_are_told_apart_by_their_level():
    players = [Player("Anne"), Player("Robo", "normal"), Player("Chip", "expert"), Player("Bram")]
    row = picture(stages_of(game_after("shuffle", players=players))[0]).lines[2]
    assert "normal" in row and "expert" in row


def test_the_card_that_was_picked_up_is_marked():
    _, turn, _ = stages_of(game_after("shuffle 3H 4D 2D 7H 8D 9C 10S 6D", "draw"))
    canvas = picture(turn)
    assert canvas.key_at(canvas.lines[18].index("new"), 18) == "4"


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("hand_size", [3, 4])
def test_a_knock_after_drawing_has_a_place_of_its_own(size, hand_size):
    game = game_after("shuffle 2H 3D", "draw", knock_and_move=True, hand_size=hand_size)
    canvas = picture(stages_of(game)[1], size)
    for key, places in canvas.targets.items():
        assert all(canvas.key_at(*place.offset) == key for place in places)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("hand_size", [3, 4])
def test_the_keys_of_a_turn_with_piles_stand_whole_beside_their_words(language, size, hand_size):
    words = Words(language)
    for moves in ([], ["knock"]):
        _, turn, _ = stages_of(game_after("shuffle", *moves, hand_size=hand_size))
        canvas = picture(turn, size, words)
        text = text_of(canvas)
        for one, other in combinations((canvas.targets[key][-1] for key in "kdt"), 2):
            assert not one.grow((0, 1, 0, 1)).overlaps(other)
        for label in MoveInput(turn).offer(words, with_outcomes=True).labels.values():
            assert label in text


def test_a_pot_turn_has_three_arrows_before_and_after_a_card_is_chosen():
    _, turn, _ = stages_of(game_after("shuffle", base="eenendertigen"))
    for chosen, keys in ((None, "456a"), ("1", "456a"), ("4", "123a")):
        assert {*MoveInput(turn, chosen).offer(Words(), with_outcomes=True).outcomes} == {*keys}


def test_in_a_large_window_keys_and_lives_grow_with_the_cards():
    hand_over, turn, _ = stages_of(game_after(f"shuffle {HIGH} {LOW}"))
    assert has_in_block_letters(picture(hand_over, (190, 50)), "Space")
    canvas = picture(turn, (190, 50))
    assert all(canvas.targets[key][-1].height >= 4 for key in "dtk")
    assert "●" not in text_of(canvas)


def test_the_seat_that_peeks_is_lit():
    *_, peek = stages_of(game_after(f"shuffle {HIGH} {LOW}"))
    assert cells_on(picture(peek), "player 1") and not cells_on(picture(peek), "player 0")


def test_a_lone_player_sees_the_knock_beside_the_score():
    players = [Player("Robo", "easy"), Player("Anne")]
    _, turn, _ = stages_of(game_after(f"shuffle {LOW} {HIGH}", "knock", players=players))
    assert has_in_block_letters(picture(turn), "29") and has_a_large_knock(picture(turn))


def test_all_arrows_have_one_ink():
    _, turn, _ = stages_of(game_after("shuffle KH 9H 4C 2S 3S 4S 6H", "take"))
    canvas = picture(turn)
    y, line = next(row for row in enumerate(text_of(canvas).split("\n")) if "→" in row[1])
    arrows = [canvas.ink_at(arrow.end() - 1, y) for arrow in re.finditer(r"→ \d+", line)]
    assert len(arrows) == 4 and len(set(arrows)) == 1


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("base", ["trettien", "eenendertigen"])
def test_no_picture_depends_on_a_hidden_card(base, size):
    """Anne's cards and the middle are the same, and all other cards differ."""

    def pictures(seed):
        hidden = Random(seed).sample(["7S", "8S", "9S", "10S", "7C", "8C", "JD", "QD"], 8)
        middle = "AD" if base == "trettien" else "AD KC 7D"
        deal = f"shuffle {HIGH} {' '.join(hidden[:6])} {middle} {' '.join(hidden[6:])}"
        hand_over, turn, _ = stages_of(game_after(deal, base=base, seats=3))
        return [picture(stage, size).rows for stage in (hand_over, turn)]

    assert pictures(1) == pictures(2)


@pytest.mark.parametrize("size", SIZES)
def test_with_open_hands_a_last_turn_still_says_whose_it_is(size):
    game = game_after(f"shuffle {HIGH} {LOW}", "knock", players=map(Player, ["Anne", "Pappa"]))
    canvas = picture(stages_of(game, open_hands=True)[1], size)
    assert has_in_block_letters(canvas, "Pappa") and has_in_block_letters(canvas, "Last turn")


@pytest.mark.parametrize("size", SIZES)
def test_the_banner_of_a_knock_covers_the_cards_whole(size):
    players = map(Player, ["Anne", "Bestemor Sørensen"])
    canvas = picture(stages_of(game_after("shuffle", "knock", players=players))[0], size)
    hand = layout_for(canvas.size).piles.held(3)
    assert cells_on(canvas, "bad") >= set(product(hand.column_range, hand.line_range))
