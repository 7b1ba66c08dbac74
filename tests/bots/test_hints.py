from collections import Counter
from random import Random
from textwrap import wrap

import pytest

from tests.bots.positions import random_positions, set_up
from trettien.bots import advise, judge
from trettien.bots.advice import BLOCKING, BUILDING, Fault, Grade, Hint, Judgement, Odds, Reason
from trettien.bots.expert.plans import acceptable_plans, after_taking
from trettien.catalogue import languages
from trettien.engine import (
    Discard,
    Draw,
    Knock,
    Swap,
    SwapAll,
    Swapped,
    Take,
    Took,
    parse_cards,
    score_hand,
)
from trettien.engine.view import counts_as_knock, hand_after, next_seat
from trettien.files.ruleset import RuleSet
from trettien.players import MAX_NAME_LENGTH, Player
from trettien.problem import phrase
from trettien.text.advice import answer, hint_sentence
from trettien.text.narrator import Narrator
from trettien.text.words import Words

TO_31_AND_ON = ["take", "discard 2C", "draw", "discard 3D"]
# Sam takes A♣ and Q♣. Then Ada holds three kings and J♣, with one life at stake.
GIFT_OF_31 = ("8S 5S 7C  KD KH QC  AC KC JC", "take", "discard 8S", "draw", "discard QC")
GIFT_OF_31 += ("take", "discard 5S", "draw")
TAKES_TWO = ["take", "discard 2C", "draw", "discard KH", "take", "discard 3D", "draw"]
JUNK = ["2D", "2C", "3D", "3S", "4D", "4C", "5D", "5C", "6D", "6C", "7D", "7C", "8D", "8C"]
JUNK += ["9D", "9C", "2S", "3C", "4S", "5S", "6S", "7S", "2H", "3H"]
ODDS = (Reason.KNOCK_ODDS, Reason.WAITING_ODDS)


def sentence(hint, view, language="en", names=("Sam", "Ada", "Bo")):
    players = [Player(name) for name in names]
    narrator = Narrator(Words(language), RuleSet("trettien", view.rules), players)
    return hint_sentence(narrator, hint, view)


def hint_for(position, seed=0):
    return advise(position.view, position.seen, Random(seed), position.earlier)


def told(position):
    return sentence(hint_for(position), position.view)


def after_laps(laps, hands, **switches):
    """Both players have drawn a low card and thrown it again, for so many laps."""
    drawn = JUNK[: 2 * laps]
    moves = [move for card in drawn for move in ("draw", f"discard {card}")]
    return set_up("trettien", f"{hands} 4H {' '.join(drawn)}", *moves, **switches)


def picked_up(seat, seen):
    own = [each for each in seen if isinstance(each, Took | Swapped) and each.seat == seat]
    return {
        card for each in own for card in (each.took if isinstance(each, Swapped) else [each.card])
    }


def check(position, hint):
    """Whatever a hint says has to be so, and its figures have to be those on the screen."""
    view = position.view
    move = hint.move
    fields = hint.why.fields
    reason = Reason.of(hint.why)

    def halves(hand):
        return score_hand(hand, view.rules).halves

    if "then" in fields:
        position = position.after(move)
        move = Discard(fields["then"])
        assert hint_for(position).move == move
        view = position.view
    arrows = {each: halves(hand) for each in view.legal if (hand := hand_after(view, each))}
    kept = hand_after(view, move)
    named = [fields.get(name) for name in ("first", "second")]
    assert fields.get("now", halves(view.hand)) == halves(view.hand)
    assert fields.get("score", halves(view.hand)) in (halves(view.hand), *arrows.values())
    assert fields.get("risk", 0) < fields.get("other_risk", 1)
    most = max(arrows[each] for each in arrows if not counts_as_knock(view, each))
    if kept and not counts_as_knock(view, move) and arrows[move] < most:
        assert reason in (*BLOCKING, *BUILDING)
        cost = hint.cost.fields
        assert cost["points"] == cost["most"] - arrows[move] and cost["most"] in arrows.values()
        assert cost.get("score", arrows[move]) == arrows[move]
    if reason is Reason.COMPLETES_HAND and view.rules.has_pot:
        assert fields["seat"] in view.queue
    elif reason in BLOCKING:
        assert fields["seat"] == next_seat(view)
    if reason in (
        Reason.COMPLETES_HAND,
        Reason.FITS_SUIT,
        Reason.FITS_RANK,
        Reason.RIVAL_LOOKS_STRONG,
    ):
        assert set(filter(None, named)) <= picked_up(fields["seat"], position.seen)
    match reason:
        case Reason.WINS_ROUND:
            assert fields["score"] == arrows[move] >= 62
        case Reason.RAISES_SCORE:
            assert fields["score"] == arrows[move] > halves(view.hand)
        case Reason.SPARE_CARD:
            assert set(fields["kept"]) <= set(kept) and halves(fields["kept"]) == halves(view.hand)
        case Reason.LOWER_GIFT:
            card = fields["card"]
            assert named[1].suit == card.suit and named[1].value < card.value
            assert named[0] in picked_up(fields["seat"], position.seen)
        case Reason.RICH_POT:
            assert halves(fields["hand"]) == fields["made"]
        case Reason.POT_NO_HELP:
            assert arrows[move] == halves(view.hand)
        case Reason.TOP_CARD_NO_HELP:
            assert move == Draw() and arrows[Take()] == halves(view.hand)
        case Reason.DRAW_PROMISES_MORE:
            assert fields["score"] == arrows[Take()] < halves((*view.hand, fields["first"]))
        case Reason.COMPLETES_HAND:
            assert halves((*named, fields["card"])) == fields["made"]
        case Reason.PAIR:
            assert set(named) <= set(kept) and named[0].rank == named[1].rank
        case Reason.SUIT:
            assert set(named) <= set(kept) and len(score_hand(named, view.rules).cards) == 2
        case Reason.RIVAL_TOOK_NOTHING:
            assert not picked_up(fields["seat"], position.seen)
        case Reason.KNOCK_COSTS_TWO | Reason.LET_THEM_KNOCK:
            assert move != Knock() and view.rules.knocker_penalty


def test_hints_are_true_and_the_coach_agrees_with_them():
    reasons = Counter()
    rng = Random(1)
    for position in random_positions(seed=1, games=8, each=5):
        view = position.view
        hint = hint_for(position)
        check(position, hint)
        reasons[Reason.of(hint.why)] += 1
        if rng.random() < 0.4:
            move = rng.choice([hint.move, rng.choice(view.legal)])
            judgement = judge(move, view, position.seen, Random(0), position.earlier)
            assert judgement.grade is Grade.BEST or move != hint.move == judgement.better.move
    assert len(reasons) >= 10
    assert sum(reasons[reason] for reason in ODDS) <= reasons.total() / 10


def test_the_view_after_a_take_is_foreseen_as_the_engine_makes_it():
    for position in random_positions(seed=2, games=10, each=10, middle="piles"):
        if Take() in position.view.legal:
            assert after_taking(position.view) == position.after(Take()).view


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", ["Maximilian", "M" * MAX_NAME_LENGTH, "山" * 12])
def test_every_hint_and_every_mark_fits_its_rows(language, name):
    ten, other_ten = parse_cards("10H 10S")
    view = set_up("trettien", "2C 3C 4C  5C 6C 7C  10D").view
    longest = dict.fromkeys(("card", "first", "second"), ten) | {"risk": 99, "other_risk": 100}
    longest |= dict.fromkeys(("now", "score", "made", "most", "reach"), 61) | {"seat": 0}
    longest |= dict.fromkeys(("kept", "hand"), parse_cards("10H 10S 10D"))
    swap = Swap(ten, other_ten)
    for reason in Reason:
        hint = Hint(swap, reason.given(**longest))
        assert len(wrap(sentence(hint, view, language, [name]), 76)) <= 2, reason
        for key in ("cost.blocking", "cost.building", "cost.knock"):
            cost = phrase(key, score=40, points=21, most=61, instead=swap)
            text = sentence(hint._replace(cost=cost), view, language, [name])
            assert len(wrap(text, 52)) <= 4, text

    narrator = Narrator(Words(language), RuleSet.of_game(), [Player(name)])
    hint = Hint(swap, Reason.PAIR.given())
    for fault in Fault:
        found = fault.given(**longest | {"most": 59})
        judgement = Judgement(Grade.SLIP, Odds(100), 1, hint, Odds(50), found)
        knock = judgement._replace(grade=Grade.BLUNDER, odds=Odds(60, counts_twice=True))
        no_knock = judgement._replace(
            better=hint._replace(move=SwapAll()), better_odds=Odds(48, counts_twice=True)
        )
        for move, each in ((swap, judgement), (SwapAll(), knock), (swap, no_knock)):
            wrong, better = answer(narrator, move, each, view)
            assert len(wrap(wrong, 52)) <= 4 and len(better) <= 78, (wrong, better)


def test_a_card_that_gives_31_is_kept_at_any_price_and_throwing_it_is_a_mistake():
    position = set_up("trettien", *GIFT_OF_31, lives=1)
    assert ": Sam took A♣ and Q♣, and J♣ would give them 31. So keep J♣." in told(position)
    judgement = judge(Discard(*parse_cards("JC")), position.view, position.seen, Random(0))
    assert judgement.grade >= Grade.MISTAKE and judgement.better == hint_for(position)


def test_a_card_that_is_taken_and_thrown_again_is_named_once():
    view = set_up("trettien", "KH QH 2C  5C 6S 7D  8S").view
    card = view.middle[-1]
    hint = Hint(Take(), Reason.HIGH_GIFT.given(seat=1, card=card, then=card))
    assert sentence(hint, view).startswith("Take 8♠ and put it back: ")


def test_a_card_is_kept_from_a_player_who_collects_its_suit():
    position = set_up("trettien", "KS 2D 3C  KH QH 9S  AS JC", "take", "discard 2D", "draw")
    assert told(position) == (
        "Throw J♣: Sam took A♠, and may want 9♠ of the same suit. So keep 9♠. You will have 20."
    )


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("deck", "moves", "natural"),
    [
        ("5S 3H 2H  10C AH QC  10H", ["take"], "discard 5S"),
        # Nobody moves after this, so it cannot matter which card goes.
        ("2C 3D 4S  KH QH 9C  2S  3C", ["knock", "draw"], "discard 3C"),
        # The knocker was seen to take 30, so nothing matters at all.
        (
            "2C 3D 4S  KH QH 7C  JH 5C 6D 9C",
            [*TAKES_TWO, "discard QH", "take", "discard 4S", "draw", "discard 6D", "knock"],
            "draw",
        ),
    ],
)
def test_where_moves_are_about_as_good_the_hint_is_the_natural_one(deck, moves, natural, seed):
    assert str(hint_for(set_up("trettien", deck, *moves), seed).move) == natural


def test_nobody_may_sit_on_30_for_three_turns_or_at_all_in_a_long_round():
    def may_wait(lap):
        plans = acceptable_plans(after_laps(lap, "KH QH JH  KS 9S 8H").view)
        return any(plan.move != Knock() for plan in plans)

    waits = "".join("w" if may_wait(lap) else "k" for lap in range(13))
    assert "www" not in waits and waits.startswith("k") and waits.endswith("kkkk")


@pytest.mark.parametrize("seed", range(3))
def test_a_nearly_sure_hand_is_knocked_with_at_a_larger_table(seed):
    others = "2C 3D 4S  5C 6D 7S  8C 9D 2S  3C 4D 5S  6C 7D 8S  9C"
    assert hint_for(set_up("trettien", f"KH QH 7H {others}", players=6), seed).move == Knock()


def test_a_pair_that_a_rival_picked_up_is_the_reason_not_to_knock():
    moves = ["draw", "discard 5D", "take", "discard 8C", "draw", "discard 5S", "take", "discard 9D"]
    position = set_up("trettien", "5D 5S KH  8C 9D 2S  3C 4H 3H", *moves)
    fault = judge(Knock(), position.view, position.seen, Random(0)).fault
    assert fault.key == Fault.KNOCK_AGAINST_CARDS
    assert (fault.fields["first"], fault.fields["second"]) == parse_cards("5S 5D")


@pytest.mark.parametrize(
    ("game", "deck", "moves", "text"),
    [
        ("trettien", "KH QH 2C  5C 6S 7D  AH", [], "Take A♥: that makes 31!"),
        ("trettien", "KH QH 2C  5C 6S 7D  9H", [], "Take 9♥: that raises your 20 to 29."),
        ("trettien", "KH QH 9C  5C 6S 7D  2S", [], "Draw from the stock: 2♠ adds nothing to your"),
        ("trettien", "KH QH JH  5C 6S 7D  2S", [], "Knock: 30 should be enough"),
        ("blakka", "KH QH 2C  5C 6S 7D  AH 3D", TO_31_AND_ON, "Knock: 31 should be enough"),
        ("blakka", "KH QH 9H  5C 6S 7D  2S", [], "Knock: 29 is good this early"),
        (
            "trettien",
            "KH QH 2C  5C 6S 7D  4S 8H",
            ["draw"],
            "Throw 2♣: you do not need it, as you have 28 with 8♥ Q♥ K♥.",
        ),
        (
            "eenendertigen",
            "7H 8C 9D  7C 8D 9S  KS QS JS",
            [],
            "Swap all: that raises your 9 to 30.",
        ),
        (
            "eenendertigen",
            "KS QS JS  7C 9H AH  8C 7D QD",
            ["knock"],
            "Keep your hand: nothing in the pot raises your 20.",
        ),
        (
            "schwimmen",
            "7C 8D 9S  KH QH JH  7S 8C 9D",
            [],
            "Keep your hand: 30 is too good to gamble",
        ),
        ("schwimmen", "KH QH JH  7C 8D 9S  7S 8C 9D", [], "Swap all: with only 9,"),
    ],
)
def test_clear_cases_get_the_plain_reason(game, deck, moves, text):
    assert told(set_up(game, deck, *moves)).startswith(text)
