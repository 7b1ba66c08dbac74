import json
from random import Random
from textwrap import wrap

import pytest

from tests.bots.test_hints import GIFT_OF_31
from tests.history.lines import in_plain_lines
from tests.support import HIGH, LOW, MIDDLING, game_after, quick_round, saved
from trettien.bots import choose_move
from trettien.bots.advice import Grade, Odds, grade_for
from trettien.catalogue import languages
from trettien.engine import Discard, Draw, Knock, Stand, Take, parse_move
from trettien.files.settings import SettingsFile
from trettien.history.coach import MARKS_PER_PLAYER, BadHabit, Coach, Luck
from trettien.host.bot_jobs import advice
from trettien.host.replay import Replay
from trettien.pages.history.past_games import PastGames
from trettien.pages.history.replay import Position, ReplayPage
from trettien.pages.page import Place, Preferences
from trettien.players import Player
from trettien.text.advice import answer
from trettien.text.words import Words

SEVEN = "7H 5D 2C"
RASH_KNOCK = quick_round(SEVEN, MIDDLING)


def coached(game, **options):
    coach = Coach(Replay(game.record()), **options)
    list(coach.grading())
    return coach


def luck(game):
    coach = coached(game)
    return {seat: luck for seat, luck, _ in coach.fortunes(coach.replay.rounds[0])}


@pytest.mark.parametrize(
    ("seats", "switches"),
    [(2, {}), (4, {}), (12, {"lives": 9}), (3, {"knocker_penalty": False}), (3, {"rounds": 10})],
)
def test_a_first_turn_knock_on_7_is_a_blunder(seats, switches):
    # In deck order, a large table would be dealt a 31.
    others = " ".join(rank + suit for rank in "3468KQJ9T" for suit in "CDHS")
    moves = [f"shuffle {SEVEN} {others}", "knock", *["stand"] * (seats - 1)]
    (knock,) = coached(game_after(*moves, seats=seats, **switches), seats=[0]).all_graded()
    assert knock.decision.number == 2 and knock.judgement.grade is Grade.BLUNDER
    assert knock.judgement.better.move != Knock() and knock.judgement.loss > 0


def test_grades_stay_the_same_when_hidden_cards_are_permuted():
    def grades(hidden_hand, stock):
        deal = f"shuffle KH 8H 2C {hidden_hand} 4S 3D 6C {stock}"
        moves = ["draw", "discard 2C", "draw", "discard 6C", "knock", "stand"]
        coach = coached(game_after(deal, *moves, seed=len(stock)), seats=[0])
        return [graded.judgement for graded in coach.all_graded()]

    # The knock on 18 wins against the one hand and loses against the other.
    assert grades("2S 3H 4D", "AH") == grades("KS QS JS", "2D 2H")


def test_the_levels_give_away_more_the_weaker_they_are():
    levels = ["expert", "normal", "easy", "random"]
    losses = {level: [] for level in levels}
    rng = Random(0)
    for seed in range(5):
        game = game_after(base="eenendertigen", seats=4, seed=seed)
        while len(game.results) < 2:
            if (seat := game.turn) is None:
                game.shuffle()
            else:
                game.play(choose_move(levels[seat], game.view(seat), game.seen, rng, game.earlier))
        for decision, judgement in coached(game).all_graded():
            losses[levels[decision.seat]].append(judgement.loss)
    means = [sum(losses[level]) / len(losses[level]) for level in levels]
    assert means[0] < means[1] < means[2] < means[3]


def test_equal_moves_are_never_blamed_whatever_the_seed():
    # Diamonds and spades are alike here, so the two discards differ by noise alone.
    game = game_after("shuffle KH QH 5D  2C 3C 4C  9C 5S", "draw", "discard 5S", "knock", "stand")
    replay = Replay(game.record())
    discard = replay.rounds[0].frames[2].decision
    for seed in range(12):
        assert Coach(replay, seed=seed).judge(discard, discard.move).loss == 0


@pytest.mark.parametrize(
    ("odds", "grade"),
    [
        (Odds(20), Grade.GOOD),
        (Odds(32), Grade.GOOD),
        (Odds(33), Grade.SLIP),
        (Odds(38), Grade.MISTAKE),
        (Odds(20, counts_twice=True), Grade.MISTAKE),
        (Odds(50), Grade.BLUNDER),
    ],
)
def test_the_grade_follows_from_the_rounds_lost(odds, grade):
    assert grade_for(odds, best=Odds(30)) is grade


def test_the_round_in_play_is_never_reviewed():
    game = game_after(*RASH_KNOCK, f"shuffle {HIGH} {LOW}", "draw")
    assert [graded.decision.number for graded in coached(game).all_graded()] == [2, 3]
    assert not Replay(game_after(*RASH_KNOCK).record()._replace(showdown_due=True)).rounds


def test_bad_luck_is_told_from_bad_play():
    assert luck(game_after(*RASH_KNOCK))[0] is Luck.OWN_DOING
    assert luck(game_after(*quick_round(SEVEN, "2H 3D 4C")))[0] is Luck.GOT_AWAY
    assert luck(game_after(*quick_round(HIGH, "KS QS JS")))[0] is Luck.AGAINST_THE_ODDS
    assert luck(game_after(f"shuffle AH KH QH {LOW}")) == {1: Luck.NO_TURN}
    hopeless = game_after(f"shuffle {HIGH} KS QS 2D 3C 4C", "knock", "draw", "discard 2D")
    assert luck(hopeless) == {1: Luck.POOR_CARDS}


@pytest.mark.parametrize(
    ("base", "cards", "poor_moves"),
    [
        ("trettien", "KS QS 2C 8S", ["stand"]),
        ("eenendertigen", "KS QS 7C 9S 7D 8D", ["swap KS 7D"]),
    ],
)
def test_a_poor_move_is_to_blame_only_if_another_could_have_saved_the_round(
    base, cards, poor_moves
):
    def coach_against(knocker):
        return coached(game_after(f"shuffle {knocker} {cards}", "knock", *poor_moves, base=base))

    for knocker, expected in (("AS AH AC", Luck.POOR_CARDS), ("KH 9H 7H", Luck.OWN_DOING)):
        coach = coach_against(knocker)
        assert coach.poor_moves(1)
        assert coach.fortunes(coach.replay.rounds[0])[-1][:2] == (1, expected)


def test_nothing_is_marked_in_a_game_that_is_already_decided():
    two_wins = [*quick_round(HIGH, LOW), *quick_round(LOW, HIGH)]
    for rounds, marks in ((3, 0), (4, 1)):
        game = game_after(*two_wins, *RASH_KNOCK, rounds=rounds, points="wins")
        assert len(coached(game, seats=[0]).marks()) == marks


def test_a_knock_with_a_nearly_sure_hand_is_not_marked_although_waiting_wins_more():
    coach = coached(game_after(*quick_round(HIGH, LOW), lives=2), seats=[0])
    assert not coach.marks()


@pytest.mark.parametrize(
    ("moves", "habit"),
    [
        (RASH_KNOCK, BadHabit.KNOCKS_EARLY),
        ([f"shuffle KH QH 2C {LOW} AH", "knock", "stand"], BadHabit.MISSES_POINTS),
        (
            [f"shuffle {HIGH} AS KS 2D 3D", "knock", "take", "discard 2D"],
            BadHabit.TAKES_TOO_LITTLE,
        ),
        (
            [f"shuffle {GIFT_OF_31[0]}", *GIFT_OF_31[1:], "discard JC", "take", "discard 7C"],
            BadHabit.FEEDS,
        ),
    ],
)
def test_the_kind_of_a_poor_move(moves, habit):
    seat = int(habit in (BadHabit.FEEDS, BadHabit.TAKES_TOO_LITTLE))
    worst, *_ = coached(game_after(*moves, lives=1), seats=[seat]).poor_moves(seat)
    assert BadHabit.of(worst.judgement) is habit


def test_a_habit_needs_three_moves():
    def habit(knocks):
        return coached(game_after(*RASH_KNOCK * knocks, rounds=9), seats=[0]).figures()[0].habit

    # The players take turns to begin, so every other knock is this player's.
    assert habit(3) is None and habit(5) is BadHabit.KNOCKS_EARLY


def test_hints_at_the_table_and_as_a_command_are_the_best_moves_of_the_review(trettien):
    game = game_after(base="eenendertigen", seed=3)
    hinted = []
    game.shuffle()
    while game.turn is not None:
        hinted.append(str(advice(game, 0)().hint.move))
        assert trettien("hint", saved(game))[1].splitlines()[0] == hinted[-1]
        game.play(parse_move(hinted[-1]))
    decisions = json.loads(trettien("review", "--json", saved(game))[1])["decisions"]
    assert [(each["best"], each["loss"]) for each in decisions] == [(move, 0) for move in hinted]


def test_grading_can_stop_and_go_on():
    game = game_after(*RASH_KNOCK, *RASH_KNOCK, lives=5)
    coach = Coach(Replay(game.record()))
    next(coach.grading())
    assert coach.progress == (1, 4) and coach.fortunes(coach.replay.rounds[0]) is None
    assert len(list(coach.grading())) == 3
    assert coach.all_graded() == coached(game).all_graded()


def test_only_the_costliest_moves_are_marked():
    coach = coached(game_after(*RASH_KNOCK * 12, rounds=12), seats=[0])
    marks = coach.marks()
    assert len(marks) == MARKS_PER_PLAYER < sum(coach.figures()[0].grades.values())
    assert [mark.decision.number for mark in marks] == sorted(m.decision.number for m in marks)


def test_another_move_can_be_tried_in_the_same_position():
    coach = coached(game_after(f"shuffle {SEVEN} {MIDDLING} 3S", "knock", "stand"))
    decision, judgement = coach.marks()[0]
    assert coach.judge(decision, Draw()).grade is Grade.BEST
    assert coach.judge(decision, Knock()) == judgement


def test_the_json_report(trettien):
    path = saved(game_after(*RASH_KNOCK))
    before = path.read_bytes()
    status, output, errors = trettien("review", "--json", "--seed", 1, path)
    report = json.loads(output)
    knock = report["decisions"][0]
    assert (status, errors, output.count("\n")) == (0, "", 1) and path.read_bytes() == before
    assert (knock["number"], knock["seat"], knock["move"]) == (2, 0, "knock")
    assert knock["best"] in ("draw", "take") and 10 < knock["loss"] < 100
    assert report["players"][0] == {"name": "Anne", "decisions": 1, "loss": knock["loss"]}
    assert trettien("review", "--json", "--seed", 1, path)[1] == output


@pytest.mark.parametrize("language", languages())
def test_the_page(trettien, language):
    status, output, _ = trettien("review", "--lang", language, saved(game_after(*RASH_KNOCK)))
    assert status == 0 and max(map(len, output.splitlines())) <= 80
    assert "2♣ 5♦ 7♥" in output and ("Knocking is a blunder" in output) == (language == "en")
    assert ("only 7 almost always loses" in output) == (language == "en")


def test_a_game_with_no_finished_round_and_a_damaged_file(trettien):
    path = saved(game_after(f"shuffle {HIGH} {LOW}", "draw"))
    status, output, errors = trettien("review", path)
    assert (status, output) == (2, "") and "No round is finished" in errors and path.name in errors
    path.write_bytes(path.read_bytes()[:100])
    status, _, errors = trettien("review", "--json", path)
    assert status == 2 and "cut off" in errors


def test_the_coach_in_plain_lines():
    moves = [f"shuffle {SEVEN} {MIDDLING} 3S", "knock", "stand"]
    path = saved(game_after(*moves, players=[Player("Anne"), Player("Robo", "easy")], lives=1))
    before = path.read_bytes()
    ask = "1\n2\n"
    try_again = "t\nknock\ndiscard 7H\nd\nn\n"
    output = in_plain_lines(PastGames, ask + try_again)
    assert path.read_bytes() == before
    assert "Anne held 2 of clubs, 5 of diamonds, 7 of hearts." in output
    assert output.index("What would you do instead") < output.index("only 7 almost always loses")
    assert output.count("Knocking is a blunder.") == 2 and "Drawing is right" in output
    assert "Anne. Moves: 1. Slips: 0. Mistakes: 0. Blunders: 1." in output


@pytest.mark.parametrize("language", languages())
def test_a_mark_asks_before_it_tells_and_fits_its_rows(language):
    """Twelve players, of whom all but the first have taken a card and thrown one."""
    players = [Player(f"Maximili{number:02}") for number in range(12)]
    others = " ".join(rank + suit for rank in "3468KQJ9T" for suit in "CDHS")
    game = game_after(f"shuffle {SEVEN} {others}", players=players, lives=9)
    for seat in range(12):
        game.play(Take())
        game.play(Discard(game.view(seat).hand[0 if seat else -1]))
    for move in (Knock(), *[Stand()] * 11):
        game.play(move)
    preferences = Preferences(Words(language), SettingsFile())
    page = ReplayPage(preferences, Replay(game.record()))
    page.coach = Coach(page.coach.replay, seats=[0])
    list(page.coach.grading())
    page.position = Position(0, 25, is_made=False)

    def check_room(first, *more):
        assert len(wrap(first, 58)) <= 3 and sum(len(wrap(text, 78)) for text in more) <= 2
        assert sum(each.place is Place.BUTTON for each in page.bindings()) <= 3

    mark = page.current_mark
    question, recap = page.story()
    _, better = answer(page.narrator, Knock(), mark.judgement, mark.decision.view)
    check_room(question, recap)
    assert recap.startswith("Maximili01") and "Maximili02" in recap and better not in page.story()
    practice = page.binding_for("t").run()
    check_room(practice.prompt(), practice.note.text)
    assert practice.note.text == recap
    page.binding_for("h").run()
    check_room(*page.story())
    assert page.story()[-1] == better
