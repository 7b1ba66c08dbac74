"""What the coach says, in positions from real games and in random ones."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tests.bots.positions import random_positions, set_up
from tests.bots.test_hints import picked_up
from tests.history.lines import in_plain_lines
from tests.support import HIGH, LOW, game_after, saved
from trettien.bots.advice import Fault, Grade, Hint, Judgement, Odds, Reason, grade_for
from trettien.bots.expert.search import Search
from trettien.engine import Draw, Knock, Take, parse_cards, score_hand
from trettien.engine.view import counts_as_knock, hand_after
from trettien.files.ruleset import RuleSet
from trettien.history.coach import BadHabit, Coach
from trettien.host.replay import Replay
from trettien.pages.history.past_games import PastGames
from trettien.players import Player
from trettien.text import advice
from trettien.text.narrator import Narrator
from trettien.text.words import Words

POSITIONS = Path(__file__).with_name("positions")


def coach_of(name, rounds):
    replay = Replay.of_file(POSITIONS / f"{name}.json")
    replay.rounds = replay.rounds[:rounds]
    return Coach(replay, seats=[0]), Narrator(Words(), replay.ruleset, replay.players)


@pytest.mark.parametrize(
    ("name", "number", "wrong", "habit"),
    [
        ("wrong-habit", 20, "20 is too little for a knock, as Robo took Q♠ and J♠", "KNOCKS_EARLY"),
        ("wrong-habit", 5, "Robo took Q♠, so leaving J♠ gives them at least 20", "FEEDS"),
        ("knock-with-10", 19, "A knock with only 10 almost always loses.", "KNOCKS_EARLY"),
    ],
)
def test_a_mark_is_about_the_move_that_was_made(name, number, wrong, habit):
    coach, narrator = coach_of(name, rounds=2)
    (decision,) = (each for each in coach.decisions if each.number == number)
    judgement = coach.judge(decision, decision.move)
    told, better = advice.answer(narrator, decision.move, judgement, decision.view)
    assert wrong in told and better.startswith("Better: ") and "of 100 such rounds" in better
    assert BadHabit.of(judgement) is BadHabit[habit]


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        (
            "break-up-30",
            ["Take 10♠, give 9♣", "Bo took 10♥ and 10♣", "Knocking leaves you 30 (9 more)"],
        ),
        ("unsaid-block", ["Take A♦, give 8♣", "Ada took 7♥", "So keep 10♥."]),
        ("unsaid-cost", ["three of a kind, worth 30½", "have 17. Throwing 8♦ gives 6 more"]),
    ],
)
def test_a_hint_says_what_it_gives_up_and_why(trettien, name, parts):
    _, output, _ = trettien("hint", POSITIONS / f"{name}.json")
    assert [part for part in parts if part not in output] == []


@pytest.mark.parametrize(
    ("game", "deck", "moves", "played", "told"),
    [
        ("scat", "2D 3S 4H  6C 8C 9C  KH", ["knock"], "take", "so your 23 falls to 17."),
        ("trettien", "3S 4S 5S  2C 6D 7H  9D AH", ["draw"], "discard AH", "scores 11, not 12"),
        (
            "trettien",
            "KH 8H 2C  5C 6S 7D  4S 9H",
            ["draw"],
            "discard KH",
            "keeps K♥ and gives you 27",
        ),
    ],
)
def test_a_mark_says_what_happens_to_the_score(game, deck, moves, played, told):
    position = set_up(game, deck, *moves)
    view = position.view
    (move,) = (each for each in view.legal if str(each) == played)
    judgement = Search(view, position.seen, Random(0)).judge(move)
    narrator = Narrator(Words(), RuleSet.of_game(game), [Player("Sam"), Player("Ada")])
    assert told in advice.fault_sentence(narrator, judgement)


def test_the_verdict_owns_up_to_a_marked_move_and_one_move_is_no_habit():
    coach, narrator = coach_of("luck-or-mistake", rounds=1)
    list(coach.grading())
    (verdict,) = advice.fortune_sentences(narrator, coach, coach.replay.rounds[0])
    assert verdict.startswith("Kim made a mistake, but")
    assert len(coach.marks()) == 1 and coach.figures()[0].habit is None


def test_the_review_numbers_moves_as_the_replay_does_and_skips_a_computers_bad_luck(trettien):
    dealt_31 = f"shuffle AH KH QH {LOW}"
    rash_knock = [f"shuffle {HIGH} 7H 5D 2C 3S 4S", "draw", "discard 4S", "knock", "stand"]
    players = [Player("Anne"), Player("Robo", "easy")]
    _, output, _ = trettien("review", saved(game_after(dealt_31, *rash_knock, players=players)))
    assert "Round 2, move 4. Anne held" in output and "never got a turn" not in output


def check(position, move, judgement):
    """Whatever a fault says has to be so."""
    view = position.view
    fault = Fault(judgement.fault.key)
    fields = judgement.fault.fields

    def halves(*cards):
        return score_hand(cards, view.rules).halves

    assert judgement.odds.weight > judgement.better_odds.weight
    assert fields["now"] == halves(*view.hand)
    if move not in (Take(), Knock()):
        assert fields["score"] == halves(*hand_after(view, move) or view.hand)
    taken = [fields[name] for name in ("first", "second") if name in fields]
    if fault in (Fault.COMPLETES_HAND, Fault.FITS_SUIT, Fault.KNOCK_AGAINST_CARDS):
        assert set(taken) <= picked_up(fields["seat"], position.seen)
    if fault in (Fault.COMPLETES_HAND, Fault.FITS_SUIT):
        assert fields["made"] == halves(fields["card"], *taken)
    if fault in (Fault.GIVES_UP_CARD, Fault.PASSES_UP_CARD):
        assert fields["score"] < fields["most"]
        assert fields["card"] in (view.hand if fault is Fault.GIVES_UP_CARD else view.middle)
    if fault is Fault.TAKES_AT_A_LOSS:
        after = position.after(Take()).view
        assert fields["score"] == max(halves(*hand_after(after, each)) for each in after.legal)
    if BadHabit.of(judgement) is BadHabit.KNOCKS_EARLY:
        assert counts_as_knock(view, move)


def test_faults_are_true_and_a_comparison_agrees_with_the_grade_and_the_hint():
    faults = Counter()
    rng = Random(3)
    for position in random_positions(seed=3, games=4, each=5):
        view = position.view
        asked = rng.choice(view.legal)
        one, other = (Search(view, position.seen, Random(0), position.earlier) for _ in range(2))
        judgements, hint, _ = one.compare(asked)
        assert {asked, hint.move} <= judgements.keys() <= set(view.legal) and len(judgements) <= 5
        assert Knock() in judgements or Knock() not in view.legal
        if asked == hint.move:
            assert other.hint() == hint
        else:
            assert other.judge(asked) == judgements[asked]
        for move, judgement in judgements.items():
            if judgement.grade >= Grade.SLIP:
                check(position, move, judgement)
                faults[judgement.fault.key] += 1
    assert len(faults) >= 6


def test_a_computers_move_is_compared_in_plain_lines():
    moves = [f"shuffle {HIGH} KS QS 2C JS", "knock", "take", "discard 2C"]
    saved(game_after(*moves, players=[Player("Anne"), Player("Robo", "expert")], lives=1))
    output = in_plain_lines(PastGames, "1\n1\n\n\nh\n")
    assert "Take jack of spades (coach’s choice, played): loses " in output
    assert "Draw from the stock (blunder): loses " in output and "raises your 20 to 30" in output


@pytest.mark.parametrize(
    ("game", "deck", "told"),
    [
        # The swap makes 21, and the knock would leave 10.
        ("eenendertigen", "10S 8H 7D  9C 9D 7H  AS 8C JD", ["Take A♠", "You will have 21."]),
        ("trettien", "8H 6H 2C  9C 9D 5S  2D", ["Draw from the stock. A knock stops you at 14"]),
    ],
)
def test_the_answer_to_an_early_knock_names_the_knock_and_the_new_score(game, deck, told):
    position = set_up(game, deck)
    knock = Search(position.view, position.seen, Random(0)).judge(Knock())
    narrator = Narrator(Words(), RuleSet.of_game(game), [Player("Sam"), Player("Ada")])
    answer = advice.hint_against_knock(narrator, knock, position.view)
    assert [part for part in [*told, "A knock"] if part not in answer] == []


def test_the_answer_to_an_early_knock_says_what_the_better_move_gives_up():
    view = set_up("trettien", "QH 10H 3H  9C 9D 5S  6H").view
    six, ace = parse_cards("6H AH")
    why = Reason.DRAW_PROMISES_MORE.given(card=six, now=46, score=52, first=ace, made=62)
    fault = Fault.LOW_KNOCK.given(now=46, score=46, most=46)
    knock = Judgement(Grade.MISTAKE, Odds(50), 5, Hint(Draw(), why), Odds(40), fault)
    narrator = Narrator(Words(), RuleSet.of_game(), [Player("Sam"), Player("Ada")])
    assert "6♥ raises your 23 to 26, but" in advice.hint_against_knock(narrator, knock, view)


@pytest.mark.parametrize(
    ("move", "odds", "better_odds", "is_said"),
    [
        (Knock(), Odds(94, counts_twice=True), Odds(86), True),  # 8 more, and yet a blunder.
        (Draw(), Odds(29), Odds(6, counts_twice=True), True),  # 23 more, and yet a mistake.
        (Knock(), Odds(94, counts_twice=True), Odds(50), False),
    ],
)
def test_a_grade_that_the_figures_do_not_explain_names_the_stake(move, odds, better_odds, is_said):
    view = set_up("trettien", "QH 10H 3H  9C 9D 5S  6H").view
    better = Hint(Draw() if move == Knock() else Knock(), Reason.END_THE_ROUND.given())
    fault = (Fault.LOW_KNOCK if move == Knock() else Fault.PLAYS_ON).given(score=46, most=46)
    judgement = Judgement(grade_for(odds, better_odds), odds, 5, better, better_odds, fault)
    narrator = Narrator(Words(), RuleSet.of_game(), [Player("Sam"), Player("Ada")])
    wrong, better = advice.answer(narrator, move, judgement, view)
    assert ("A failed knock counts twice." in wrong or "at double cost" in better) == is_said
