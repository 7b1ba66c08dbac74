from itertools import takewhile

import pytest

from tests.support import HIGH, LOW, MIDDLING, NAMES, game_after, quick_round
from tests.tui.scenes.easel import SIZES, has_in_block_letters, picture, stages_of, text_of
from trettien.host.stages import Showdown
from trettien.players import Player
from trettien.tui.scenes.stages import motion_seconds


def showdown_after(*moves, **options):
    return next(each for each in stages_of(game_after(*moves, **options)) if type(each) is Showdown)


def showdown_of(*hands, seats=None, **options):
    seats = seats or len(hands)
    moves = quick_round(*hands)[0], "knock", *["stand"] * (seats - 1)
    return showdown_after(*moves, seats=seats, **options)


def frames(stage, size):
    return [picture(stage, size, elapsed=tenth / 10) for tenth in range(45)]


@pytest.mark.parametrize("size", SIZES)
def test_nothing_tells_of_the_last_hand_until_it_turns_over(size):
    """With one last hand the knocker goes out, and with the other nobody does."""
    beats, loses = (showdown_of(MIDDLING, HIGH, last, lives=2) for last in ("AD KD 5D", LOW))
    pairs = zip(frames(beats, size), frames(loses, size), strict=True)
    *_, (last_alike, _) = alike = list(takewhile(lambda pair: pair[0].rows == pair[1].rows, pairs))
    assert "10 + 10 + 9" in text_of(last_alike)
    assert not any("−" in text_of(canvas) or canvas.targets for canvas, _ in alike)


def test_the_knocker_is_first_the_verdict_last_and_each_hand_takes_about_a_second():
    texts = [text_of(canvas) for canvas in frames(showdown_of(MIDDLING, HIGH, LOW), (80, 24))]
    first, *later = (
        next(tenth for tenth, text in enumerate(texts) if part in text)
        for part in ("K♠", "K♥", "7♥", "Cato loses a life")
    )
    assert all(
        8 <= after - before <= 16 for before, after in zip([first, *later], later, strict=False)
    )


@pytest.mark.parametrize("seats", range(2, 13))
def test_every_card_is_shown_under_its_own_seat(seats):
    stage = showdown_of("AS KS 2D", seats=seats)
    assert motion_seconds(stage, ()) <= 9
    for size in SIZES:
        canvas = picture(stage, size)
        lines = text_of(canvas).split("\n")

        def column(text, lines=lines):
            return next(line.index(text) for line in lines if text in line)

        for name, hand in zip(NAMES, stage.result.hands, strict=False):
            columns = [column(canvas.words.card(card)) - column(name) for card in hand]
            assert min(columns) >= -4 and max(columns) < size[0] / min(seats, 4)


def test_six_names_and_scores_are_large_in_the_smallest_window():
    hands = HIGH, LOW, MIDDLING, "KD QD 2S", "KC QC 3C", "AS 5S 2D"
    stage = showdown_of(*hands)
    assert all(
        has_in_block_letters(picture(stage), score) for score in ("29", "9", "19", "20", "23", "16")
    )
    turning = [picture(stage, elapsed=half / 2) for half in range(14)]
    assert all(any(has_in_block_letters(each, name) for each in turning) for name in NAMES[:6])


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", ["Bram", "Åse", "Zoë"])
def test_the_loser_of_five_is_named_in_block_letters(name, size):
    players = map(Player, ["Anne", name, *NAMES[2:5]])
    stage = showdown_of(HIGH, LOW, MIDDLING, "KD QD 2S", "KC QC 3S", players=players)
    assert has_in_block_letters(picture(stage, size), f"{name} loses")


@pytest.mark.parametrize(
    ("hands", "rules", "headline"),
    [
        ((HIGH, LOW), {"rounds": 10, "points": "wins"}, "Anne"),
        ((LOW, HIGH), {}, "Bad knock!"),
        ((HIGH, LOW), {"lives": 1}, "Bram is out"),
        ((HIGH, LOW), {"lives": 1, "base": "blakka"}, "Bram on blakka!"),
        ((HIGH, LOW), {"lives": 1, "base": "eenendertigen"}, "Bram kip!"),
        ((MIDDLING, "KD 9D 7C"), {"lives": 1, "all_out": "comeback"}, "Comeback!"),
        ((MIDDLING, "KD 9D 7C"), {"lives": 1, "all_out": "replay"}, "No loser"),
    ],
)
def test_the_biggest_news_is_the_headline(hands, rules, headline):
    assert has_in_block_letters(picture(showdown_of(*hands, **rules)), headline)


@pytest.mark.parametrize(
    ("name", "hand", "headline"),
    [
        ("Oma", "AH KH QH", "Oma has 31!"),
        ("Grootmoeder", "AH KH QH", "31!"),
        ("Oma", "AH AD AS", "Fire!"),
    ],
)
def test_a_top_hand_gets_the_big_letters(name, hand, headline):
    stage = showdown_after(
        f"shuffle {hand} {LOW}", players=[Player(name), Player("Bram")], fire=True
    )
    assert has_in_block_letters(picture(stage), headline)


@pytest.mark.parametrize(("seats", "size"), [(4, (120, 30)), (5, (170, 45)), (6, (170, 45))])
def test_a_narrow_card_has_a_large_rank_where_it_has_the_height(seats, size):
    assert has_in_block_letters(picture(showdown_of("AS KS 2D", seats=seats), size), "K")
