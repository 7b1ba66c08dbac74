import re
from collections import Counter
from inspect import getsource
from random import Random

import pytest

from tests.bots.positions import random_positions, set_up
from trettien.bots import advise
from trettien.bots.reasons import Reason
from trettien.engine import parse_cards, score_hand
from trettien.engine.moves import Draw, Knock, Push, Stand, SwapAll
from trettien.engine.scoring import THIRTY_ONE
from trettien.engine.view import hand_after


def hint_for(position):
    move, why = advise(position.view, position.seen, Random(0))
    return move, Reason(why.key.removeprefix("hint.")), why.fields


def documented_fields(reason):
    docstring = re.search(rf'\b{reason.name} = auto\(\)\s+"""(.*)"""', getsource(Reason))[1]
    return set(re.findall(r"`(\w+)`", docstring))


def is_true(
    view, move, reason, card=None, other_card=None, suit=None, seat=None, score=None, count=None
):
    def halves(hand):
        return score_hand(hand, view.rules).halves

    now, hand = halves(view.hand), hand_after(view, move)
    best = max(halves(hand_after(view, other) or view.hand) for other in view.legal)
    plays_next = view.order[(view.turns_taken + 1) % len(view.order)]
    match reason:
        case Reason.WINS_ROUND:
            return halves(hand) == score >= THIRTY_ONE
        case Reason.RAISES_SCORE:
            return card in view.middle and card in hand and now < score <= halves(hand)
        case Reason.POT_IS_BETTER:
            return move == SwapAll() and now < score == halves(view.middle)
        case Reason.KEEPS_BEST:
            return card in view.hand and card not in hand and score == halves(hand) == best
        case Reason.BUILDS_SUIT:
            return sum(held.suit == suit for held in hand) >= 2
        case Reason.BUILDS_THREE_OF_A_KIND:
            return {card, other_card} <= set(hand) and card.rank == other_card.rank
        case Reason.KEEPS_FROM_NEXT:
            return (
                card in (hand or view.hand)
                and card.suit == suit
                and seat == plays_next != view.knocker
            )
        case Reason.SAFE_TO_GIVE:
            return card in view.hand and card not in hand and seat == plays_next != view.knocker
        case Reason.DISCARD_NO_HELP | Reason.DRAW_PROMISES_MORE:
            helps = reason is Reason.DRAW_PROMISES_MORE
            return move == Draw() and card == view.middle[-1] and (best > now) == helps
        case Reason.TOO_LOW_TO_KNOCK | Reason.STRONG_ENOUGH_TO_WAIT:
            return move != Knock() and Knock() in view.legal and score == now
        case Reason.KNOCK_SAFE | Reason.KNOCK_RISK | Reason.KNOCK_BEFORE_WORSE | Reason.LONG_ROUND:
            return move == Knock() and score in (now, None) and (count is None or 3 <= count <= 25)
        case Reason.NOTHING_BETTER:
            return move in (Push(), Stand()) and score == now == best
        case Reason.BLIND_KEEP | Reason.BLIND_SWAP:
            return not view.middle and (move == Stand()) == (reason is Reason.BLIND_KEEP)
    return reason is Reason.BEST_ODDS


def test_hints_are_true_and_few_lack_a_simple_reason():
    reasons = Counter()
    for position in random_positions(seed=1, games=30, each=12):
        move, reason, fields = hint_for(position)
        assert set(fields) == documented_fields(reason)
        assert is_true(position.view, move, reason, **fields), (position.view, move, reason, fields)
        reasons[reason] += 1
    assert len(reasons) >= 15
    assert reasons[Reason.BEST_ODDS] < 0.1 * reasons.total()


def test_the_expert_keeps_the_suit_that_the_next_player_collects():
    position = set_up("trettien", "KS 2D 3C  KH QH 9S  AS JC", "take", "discard 2D", "draw")
    move, reason, fields = hint_for(position)
    assert (str(move), reason) == ("discard JC", Reason.KEEPS_FROM_NEXT)
    assert fields == {"card": parse_cards("9S")[0], "seat": 0, "suit": "S"}


@pytest.mark.parametrize(
    ("game", "deck", "moves", "move", "reason"),
    [
        ("trettien", "KH QH 2C  5C 6S 7D  AH", [], "take", Reason.WINS_ROUND),
        ("trettien", "KH QH 2C  5C 6S 7D  9H", [], "take", Reason.RAISES_SCORE),
        ("trettien", "KH 2H 3C  5C 6S 7D  4S", [], "draw", Reason.DISCARD_NO_HELP),
        ("blakka", "KH QH 9H  5C 6S 7D  2S", [], "knock", Reason.KNOCK_RISK),
        ("blakka", "KH QH 2C  5C 6S 7D  AS", ["take"], "discard 2C", Reason.WINS_ROUND),
        ("eenendertigen", "7H 8C 9D  7C 8D 9S  KS QS JS", [], "swap-all", Reason.POT_IS_BETTER),
        (
            "eenendertigen",
            "7C 8D 9S  KH QH JH  7S 8C 9D",
            ["knock"],
            "stand",
            Reason.NOTHING_BETTER,
        ),
        ("schwimmen", "7C 8D 9S  KH QH JH  7S 8C 9D", [], "stand", Reason.BLIND_KEEP),
        ("schwimmen", "KH QH JH  7C 8D 9S  7S 8C 9D", [], "swap-all", Reason.BLIND_SWAP),
    ],
)
def test_clear_cases_get_the_plain_reason(game, deck, moves, move, reason):
    hint = hint_for(set_up(game, deck, *moves))
    assert (str(hint[0]), hint[1]) == (move, reason)
