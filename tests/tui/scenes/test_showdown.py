import re
from itertools import product, takewhile
from math import inf

import pytest
from textual.geometry import Size

from tests.support import HIGH, LOW, MIDDLING, NAMES, game_after, quick_round
from tests.tui.scenes.easel import (
    SIZES,
    context_for,
    has_in_block_letters,
    picture,
    stages_of,
    text_of,
)
from trettien.engine.cards import parse_cards
from trettien.engine.moves import parse_move
from trettien.host.stages import Showdown
from trettien.players import Player
from trettien.text.words import Words
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.parts.layout import layout_for
from trettien.tui.scenes.stages import motion_seconds, paint_behind_dialog
from trettien.tui.theme import Theme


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
    assert "Q♥" in text_of(last_alike)
    assert not any("−" in text_of(canvas) or canvas.targets for canvas, _ in alike)


def test_the_knocker_is_first_the_verdict_last_and_each_hand_takes_about_a_second():
    texts = [text_of(canvas) for canvas in frames(showdown_of(MIDDLING, HIGH, LOW), (80, 24))]
    first, *later = (
        next(tenth for tenth, text in enumerate(texts) if part in text)
        for part in ("K♠", "K♥", "7♥", "Cato loses a life")
    )
    assert all(
        6 <= after - before <= 16 for before, after in zip([first, *later], later, strict=False)
    )


def large_cards(canvas, rules):
    """The index of each card that lies face up in the row of large cards."""
    hand = layout_for(canvas.size).card_row(rules).held(rules.hand_size)
    return set(re.findall(r"(?:10|\w)[♣♦♥♠]", canvas.lines[hand.y + 1][hand.x : hand.right]))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("seats", "hand_size"), [(2, 3), (5, 4), (6, 3), (8, 3), (12, 3), (12, 4)])
def test_every_hand_turns_over_in_the_large_cards_and_settles_in_its_seat(seats, hand_size, size):
    game = game_after("shuffle AS KS 2D", seats=seats, hand_size=hand_size)
    while game.turn is not None:
        game.play(parse_move("stand" if game.view().passed else "knock"))
    stage = stages_of(game)[2]
    rules, result, words = stage.table.ruleset.rules, stage.result, Words()
    assert motion_seconds(stage, ()) <= 0.8 + min(seats, 8) + 1e-9
    moments = [picture(stage, size, elapsed=0.3 * step) for step in range(3 * min(seats, 9) + 2)]
    shown = [large_cards(canvas, rules) for canvas in moments]
    strip = " ".join(picture(stage, size).lines[layout_for(Size(*size)).seats.y :][:8])
    for hand, score in zip(result.hands, result.scores, strict=True):
        assert {*map(words.card, hand)} in shown
        assert all(words.card(card) in strip for card in score.cards)


@pytest.mark.parametrize(
    ("hands", "rules", "deciding"),
    [
        ((HIGH, LOW, MIDDLING), {}, LOW),
        ((LOW, "7S 8C 9D", HIGH), {}, LOW),
        ((MIDDLING, HIGH, LOW), {"rounds": 3, "points": "wins"}, HIGH),
    ],
)
def test_the_deciding_hand_stays_in_the_large_cards(hands, rules, deciding):
    stage = showdown_of(*hands, **rules)
    expected = {*map(Words().card, parse_cards(deciding))}
    assert large_cards(picture(stage), stage.table.ruleset.rules) == expected


@pytest.mark.parametrize("size", SIZES)
def test_a_lost_life_glows_and_then_leaves_a_cross_beside_those_that_are_left(size):
    stage = showdown_of(HIGH, LOW)
    row = layout_for(Size(*size)).piles
    y = row.hand[0].y + row.hand[0].height // 2 - 3

    def discs(elapsed):
        canvas = picture(stage, size, elapsed=elapsed)
        runs = re.finditer("[▀▄█]+", canvas.lines[y])
        return [
            canvas.ink_at(run.start(), y).colour for run in runs if run.start() > row.hand[2].right
        ]

    assert discs(motion_seconds(stage, ()) - 0.1) == ["accent", "accent", "bad"]
    assert discs(inf) == ["accent", "accent", "bad", "bad"]  # The two arms of the cross.


def test_whoever_is_not_named_by_the_headline_is_named_beside_the_hand():
    canvas = picture(showdown_of(LOW, HIGH))
    assert has_in_block_letters(canvas, "Bad knock!") and has_in_block_letters(canvas, "Anne")


@pytest.mark.parametrize("size", SIZES)
def test_two_losers_are_both_named_in_block_letters(size):
    players = map(Player, ["Anne", "Pappa", "Sindre"])
    canvas = picture(showdown_of(HIGH, LOW, "7S 8C 9D", players=players, lives=1), size)
    assert has_in_block_letters(canvas, "Pappa") and has_in_block_letters(canvas, "Sindre")


def test_the_second_to_run_out_is_told_why_there_is_no_kip():
    moves = *quick_round(HIGH, LOW, MIDDLING), *quick_round(HIGH, LOW, MIDDLING)
    stage = showdown_after(*moves, seats=3, base="eenendertigen", lives=1)
    assert "Only the first to run out" in " ".join(text_of(picture(stage)).split())


def test_a_click_on_the_cards_starts_the_showdown():
    gather, *_ = stages_of(game_after(*quick_round(HIGH, LOW)))
    assert picture(gather).key_at(15, 15) == "space"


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
        ((HIGH, LOW), {"lives": 1, "base": "eenendertigen"}, "Bram on the kip!"),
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
        ("Grootmoeder", "AH KH QH", "Grootmoeder has 31!"),
        ("Oma", "AH AD AS", "Fire!"),
    ],
)
def test_a_top_hand_gets_the_big_letters(name, hand, headline):
    stage = showdown_after(
        f"shuffle {hand} {LOW}", players=[Player(name), Player("Bram")], fire=True
    )
    assert has_in_block_letters(picture(stage), headline)


def test_those_who_are_out_are_not_given_as_all_the_losers():
    players = [Player("Anne"), Player("Bestemor"), Player("Åse", lives=4), Player("Mamma")]
    canvas = picture(showdown_of(HIGH, LOW, "7S 8C 9D", "7D 8H 9S", players=players, lives=1))
    assert not has_in_block_letters(canvas, "Bestemor, Mamma")
    assert has_in_block_letters(canvas, "2 are out") and "× 3" not in text_of(canvas)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("base", "colour"), [("trettien", "bad"), ("blakka", "accent")])
def test_a_player_who_plays_on_without_lives_gets_no_red_cross(base, colour, size):
    canvas = picture(showdown_of(HIGH, LOW, MIDDLING, base=base, lives=1), size)
    hand = layout_for(canvas.size).piles.held(3)
    beside = product(range(hand.right + 1, canvas.size.width), hand.line_range)
    inks = {canvas.ink_at(x, y).colour for x, y in beside if canvas.cells[y][x] in "▀▄█"}
    assert inks == {colour}


@pytest.mark.parametrize("size", SIZES)
def test_no_piece_of_the_end_screen_shows_behind_a_dialog(size):
    *_, ended = stages_of(game_after(*quick_round(HIGH, LOW), lives=1))
    canvas = Canvas(Size(*size), Theme(), Words())
    paint_behind_dialog(canvas, ended, context_for(ended, Words()))
    assert "Anne wins" in canvas.lines[0] and not "".join(canvas.lines[1:]).strip()
