from itertools import takewhile

import pytest

from tests.support import HIGH, LOW, MIDDLING, NAMES, game_after, quick_round
from tests.tui.drawing.easel import picture, stages_of, text_of
from trettien.host.stages import Showdown
from trettien.players import Player
from trettien.text.catalogue import languages
from trettien.text.words import Words
from trettien.tui.canvas.lettering import lettered
from trettien.tui.drawing.stages import motion_seconds

SIZES = [(80, 24), (120, 35), (200, 55)]


def showdown_of(*hands, seats=None, **options):
    seats = seats or len(hands)
    game = game_after(
        quick_round(*hands)[0], "knock", *["stand"] * (seats - 1), seats=seats, **options
    )
    return next(stage for stage in stages_of(game) if isinstance(stage, Showdown))


def frames(stage, size):
    return [picture(stage, size, elapsed=tenth / 10) for tenth in range(31)]


def has_in_block_letters(canvas, text):
    return any(
        all(row in text_of(canvas) for row in lettered(text, height).rows) for height in (5, 7)
    )


@pytest.mark.parametrize("size", SIZES)
def test_nothing_tells_of_the_last_hand_until_it_turns_over(size):
    """With one last hand the knocker goes out, and with the other nobody does."""
    beats, loses = (showdown_of(MIDDLING, HIGH, last, lives=2) for last in ("AD KD 5D", LOW))
    pairs = zip(frames(beats, size), frames(loses, size), strict=True)
    *_, (last_alike, _) = alike = list(takewhile(lambda pair: pair[0].rows == pair[1].rows, pairs))
    assert "K♥ + Q♥ + 9♥ = 29" in text_of(last_alike)
    assert not any("−" in text_of(canvas) or canvas.targets for canvas, _ in alike)


def test_the_knocker_is_first_and_the_verdict_last():
    texts = [text_of(canvas) for canvas in frames(showdown_of(MIDDLING, HIGH, LOW), (80, 24))]
    firsts = [
        next(index for index, text in enumerate(texts) if part in text)
        for part in ("K♠ + 9♠ = 19", "K♥ + Q♥ + 9♥ = 29", "9♣ = 9", "Cato loses a life")
    ]
    assert firsts == sorted(set(firsts))


@pytest.mark.parametrize("seats", range(2, 13))
def test_it_takes_three_seconds_at_most_and_writes_out_every_sum(seats):
    stage = showdown_of("AS KS 2D", seats=seats)
    assert motion_seconds(stage, ()) <= 3
    for size in SIZES:
        assert text_of(picture(stage, size, elapsed=3)).count(" = ") == seats


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", ["Bram", "Åse", "Zoë"])
def test_the_loser_of_five_is_named_in_block_letters(name, size):
    players = map(Player, ["Anne", name, *NAMES[2:5]])
    stage = showdown_of(HIGH, LOW, MIDDLING, "KD QD 2S", "KC QC 3S", players=players)
    assert has_in_block_letters(picture(stage, size), f"{name} loses")


def test_a_round_that_is_won_is_a_point_and_not_the_game():
    canvas = picture(showdown_of(HIGH, LOW, rounds=10, points="wins"))
    assert has_in_block_letters(canvas, "Point for Anne")


@pytest.mark.parametrize("language", languages())
def test_the_longest_remark_fits_over_a_hand(language):
    stage, words = (
        showdown_of(LOW, HIGH, MIDDLING, lives=1, last_chance="one-round"),
        Words(language),
    )
    remark = f"{words('state.last_chance')} −1 {words('brief_move.knocked')}"
    assert remark in text_of(picture(stage, (132, 24), words))
