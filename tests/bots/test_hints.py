import textwrap
from collections import Counter
from itertools import product
from random import Random
from string import Formatter

import pytest

from tests.bots.positions import random_positions, set_up
from trettien.bots import Hint, advise
from trettien.bots.advice import Ground, Reason
from trettien.bots.expert.hints import Knowledge
from trettien.bots.expert.plans import plans_for
from trettien.bots.expert.search import Search
from trettien.engine import Discard, Draw, Knock, Swap, Take, parse_cards, score_hand
from trettien.engine.scoring import THIRTY_ONE
from trettien.engine.view import hand_after, next_seat
from trettien.files.ruleset import RuleSet
from trettien.players import MAX_NAME_LENGTH, Player
from trettien.text.advice import hint_sentence
from trettien.text.catalogue import entry, languages
from trettien.text.narrator import Narrator
from trettien.text.words import Words

TO_31_AND_ON = ["take", "discard 2C", "draw", "discard 3D"]


def sentence(hint, view, language="en", names=("Sam", "Ada", "Bo"), ascii_only=False):
    players = [Player(name) for name in names]
    narrator = Narrator(Words(language, ascii_only), RuleSet("trettien", view.rules), players)
    return hint_sentence(narrator, hint, view)


def hint_for(position):
    return advise(position.view, position.seen, Random(0))


def told(position):
    return sentence(hint_for(position), position.view)


def check_reason(view, move, reason, fields):
    """Whatever a hint says of the cards has to be so."""

    def halves(hand):
        return score_hand(hand, view.rules).halves

    def reachable(move):
        hand = hand_after(view, move) or view.hand
        if move == Take():
            return {halves([card for card in hand if card != thrown]) for thrown in hand}
        return {halves(hand)}

    score, other, risk = fields.get("score"), fields.get("other"), fields.get("risk")
    assert other is None or (other in view.legal and other != move)
    assert 0 <= fields.get("count", 0) <= fields.get("total", 0)
    match reason:
        case Reason.WINS_ROUND:
            assert score >= THIRTY_ONE and score in reachable(move)
        case Reason.SCORES_MORE | Reason.LOWER_SCORE_BUT | Reason.CLOSE_SCORES:
            assert score in reachable(move) and fields["other_score"] in reachable(other)
            assert score != fields["other_score"]
            assert reason is not Reason.SCORES_MORE or score > fields["other_score"]
            assert reason is not Reason.LOWER_SCORE_BUT or score < fields["other_score"]
        case Reason.SAME_SCORE_BUT | Reason.CLOSE_SAME_SCORE:
            assert score in reachable(move) & reachable(other)
        case Reason.TOP_CARD_NO_HELP | Reason.DRAW_PROMISES_MORE:
            assert move == Draw() and fields["card"] == view.middle[-1] and fields["count"]
            assert score == max(reachable(Take()))
            assert (score == halves(view.hand)) == (reason is Reason.TOP_CARD_NO_HELP)
        case Reason.TAKE_IS_SURER | Reason.TAKE_IS_UNBEATEN:
            assert move == Take() and halves(view.hand) < score and score in reachable(move)
        case Reason.KNOCK_IS_SAFER | Reason.LOSES_LESS:
            assert risk < fields["other_risk"]
        case Reason.WAITING_IS_SAFER | Reason.IMPROVE_FIRST:
            assert move != Knock() and risk > fields["other_risk"]
        case Reason.KNOCK_COSTS_TWO | Reason.LET_THEM_KNOCK:
            assert move != Knock() and view.rules.knocker_penalty


def check_ground(view, move, ground, fields):
    hand = set(hand_after(view, move))
    match ground:
        case Ground.COLLECTS | Ground.GIFT | Ground.NEEDS | Ground.RICH_POT:
            assert move != Take() or view.last_turn
            assert fields["seat"] == next_seat(view)
            assert not isinstance(move, Discard) or fields["card"] in hand
        case Ground.PAIR:
            assert {fields["card"], fields["other_card"]} <= hand
            assert fields["card"].rank == fields["other_card"].rank
        case Ground.SUIT:
            assert {fields["card"], fields["other_card"]} <= hand


def test_hints_are_true_and_few_lack_a_simple_reason():
    reasons = Counter()
    for position in random_positions(seed=1, games=8, each=6):
        view, hint = position.view, hint_for(position)
        key, fields = hint.why
        reason = Reason(key.removeprefix("hint."))
        check_reason(view, hint.move, reason, fields)
        if because := fields.get("because"):
            check_ground(view, hint.move, Ground(because.key.split(".")[1]), because.fields)
        assert sentence(hint, view, names="ABCDEFGHIJKL")
        reasons[reason] += 1
    assert len(reasons) >= 10
    assert reasons[Reason.WINS_MORE] < 0.05 * reasons.total()


@pytest.mark.parametrize("language", languages())
def test_the_longest_hints_fit_two_rows(language):
    ten, other_ten = parse_cards("10H 10S")
    swap, take = Swap(ten, other_ten), Take()
    view = set_up("trettien", "2C 3C 4C  5C 6C 7C  10D").view
    longest = {"other": swap, "score": 61, "other_score": 61, "seat": 0, "suit": "D", "card": ten}
    longest |= {"other_card": other_ten, "risk": 99, "other_risk": 99, "count": 10, "total": 48}
    for reason, ground in product(Reason, Ground):
        named = {part[1] for part in Formatter().parse(entry("en", f"hint.{reason}"))}
        move = take if "count" in named or reason is Reason.TAKE_TO_BUILD else swap
        fields = longest | {"because": ground.given(**longest)}
        fields["other"] = Knock() if "risk" in named and "score" in named else move
        hint = Hint(move, reason.given(**fields))
        text = sentence(hint, view, language, ["M" * MAX_NAME_LENGTH])
        assert len(textwrap.wrap(text, 76)) <= 2, text


def test_a_lower_score_is_set_against_the_gold_arrow():
    position = set_up("trettien", "4D JH QD  KH 5S 2C  7C 8S 3D  4H  6D", "draw", players=3)
    hint = hint_for(position)
    throw_jack = Discard(*parse_cards("JH"))
    # Either the arrow's move is advised, or the hint says what the other costs and why.
    assert throw_jack in (hint.move, hint.why.fields["other"])
    assert "20" in told(position) or "about as good" in told(position)


def test_a_card_is_kept_from_a_player_who_collects_its_suit():
    position = set_up("trettien", "KS 2D 3C  KH QH 9S  AS JC", "take", "discard 2D", "draw")
    assert told(position) == (
        "Throw J♣. Throwing 9♠ also gives 20, but Sam seems to collect spades and could use 9♠."
    )


def test_a_suit_is_no_reason_when_both_cards_are_of_it():
    position = set_up("trettien", "KS 2D 3C  KH QH QS  AS 2S", "take", "discard 2D", "draw")
    assert told(position) == (
        "Throw 2♠. Throwing Q♠ also gives 20, but Q♠ is too good to leave for Sam."
    )


def test_a_take_is_not_called_a_block_since_a_draw_would_cover_the_card_too():
    position = set_up("trettien", "KD QD 9D  4S 5H 9S  3D", "take", "discard 9D")
    search = Search(position.view, position.seen, Random(0))
    knowledge = Knowledge(position.view, position.seen, search.next_hands)
    plans = plans_for(position.view)
    draw = next(plan for plan in plans if plan.move == Draw())
    take = next(plan for plan in plans if plan.offered == parse_cards("5H"))
    assert knowledge.ground(take, draw).key == "because.pair"


def test_two_throws_for_the_same_score_are_compared():
    position = set_up("trettien", "10C KC 2D  5H 6S 7H  8S 3S 4H  9H  AD", "draw", players=3)
    text = told(position)
    assert "A♦" in text and "2♦" in text and "20" in text
    assert "about as good" in text or ", but " in text


def test_waiting_with_29_says_what_each_way_risks():
    deck = "10C KC 9C  5H 6S 7H  8S 3S 4H  9H  2D 3D 4D"
    lap = ["draw", "discard 2D", "draw", "discard 3D", "draw", "discard 4D"]
    position = set_up("trettien", deck, *lap, players=3, lives=1)
    assert set(hint_for(position).why.fields) >= {"score", "risk", "other_risk"}
    assert "29" in told(position) and "of 100 rounds" in told(position)


def test_equal_moves_are_called_about_as_good():
    position = set_up("trettien", "2C 3D 4S  KH QH 5C  2S  6D", "knock", "draw")
    assert "is about as good: you have 20 either way." in told(position)


@pytest.mark.parametrize(
    ("game", "deck", "moves", "text"),
    [
        ("trettien", "KH QH 2C  5C 6S 7D  AH", [], "Take A♥: that makes 31!"),
        (
            "trettien",
            "KH QH 2C  5C 6S 7D  9H",
            [],
            # The ten, the jack and the ace of hearts.
            "Take 9♥: that is a sure 29. Only 3 of the 48 hidden cards would give more.",
        ),
        (
            "trettien",
            "KH QH 9C  5C 6S 7D  2S",
            [],
            # The other eleven hearts.
            "Draw from the stock: 2♠ adds nothing to your 20, but 11 of the 48 hidden cards would.",
        ),
        ("blakka", "KH QH 2C  5C 6S 7D  AH 3D", TO_31_AND_ON, "Knock: you have 31, so there is"),
        ("blakka", "KH QH 9H  5C 6S 7D  2S", [], "Knock: with 29 you lose about"),
        (
            "trettien",
            "KH QH 2C  5C 6S 7D  4S 8H",
            ["draw"],
            "Throw 2♣: then you have 28. Throwing 8♥ leaves you only 20.",
        ),
        ("eenendertigen", "7H 8C 9D  7C 8D 9S  KS QS JS", [], "Swap all: then you have 30."),
        ("schwimmen", "7C 8D 9S  KH QH JH  7S 8C 9D", [], "Keep your hand: you have 30, and"),
        ("schwimmen", "KH QH JH  7C 8D 9S  7S 8C 9D", [], "Swap all: you have only 9, and"),
    ],
)
def test_clear_cases_get_the_plain_reason(game, deck, moves, text):
    assert told(set_up(game, deck, *moves)).startswith(text)
