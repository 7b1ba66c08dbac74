"""How a move changes the game."""

from typing import assert_never

from trettien.engine import settle
from trettien.engine.cards import Card, Cards
from trettien.engine.events import (
    DealerChose,
    Dealt,
    Discarded,
    Drew,
    Event,
    Events,
    Knocked,
    PotRenewed,
    Pushed,
    Restocked,
    RoundEnded,
    Stood,
    Swapped,
    Took,
)
from trettien.engine.legal import cards_to_shuffle, check
from trettien.engine.moves import (
    Discard,
    Draw,
    Finish,
    Knock,
    Leave,
    Move,
    Push,
    Shuffle,
    Swap,
    SwapAll,
    Take,
)
from trettien.engine.phase import Phase
from trettien.engine.rules import POT_SIZE
from trettien.engine.scoring import FIRE, THIRTY_ONE, score_hand
from trettien.engine.standing import Ending, seats_after
from trettien.engine.state import State

Step = tuple[State, Events]


def apply(state: State, move: Move) -> Step:
    """The game after `move`, and what everyone saw happen. Raises `IllegalMove`."""
    check(state, move)
    seat = state.turn
    if seat is None:
        return _without_a_player(state, move)
    if state.phase is Phase.DEALER_CHOICE:
        return _choose_blind(state, seat, swapped=isinstance(move, SwapAll))
    hand = state.hands[seat]
    match move:
        case Discard(card):
            hands = _with_hand(state, seat, tuple([held for held in hand if held != card]))
            state = state._replace(hands=hands, middle=(*state.middle, card), taken=None)
            return _end_turn(state, seat, Discarded(seat, card))
        case Draw():
            hands = _with_hand(state, seat, (*hand, state.stock[0]))
            state = state._replace(phase=Phase.DISCARD, hands=hands, stock=state.stock[1:])
            return state, (Drew(seat),)
        case Take():
            rest, card = state.middle[:-1], state.middle[-1]
            hands = _with_hand(state, seat, (*hand, card))
            state = state._replace(phase=Phase.DISCARD, hands=hands, middle=rest, taken=card)
            return state, (Took(seat, card),)
        case Swap(mine, theirs):
            hands = _with_hand(state, seat, _replaced(hand, mine, theirs))
            pot = _replaced(state.middle, theirs, mine)
            state = state._replace(hands=hands, middle=pot, pushes=0)
            return _end_turn(state, seat, Swapped(seat, (mine,), (theirs,)))
        case SwapAll():
            return _end_turn(_swap_all(state, seat), seat, Swapped(seat, hand, state.middle))
        case Push():
            return _end_turn(state._replace(pushes=state.pushes + 1), seat, Pushed(seat))
        case Knock():
            return _end_turn(state._replace(knocker=seat), seat, Knocked(seat))
        case _:
            return _end_turn(state, seat, Stood(seat))


def _without_a_player(state: State, move: Move) -> Step:
    assert isinstance(move, Leave | Finish | Shuffle)
    match move:
        case Leave(seat):
            return settle.leave(state, seat), ()
        case Finish():
            return settle.finish(state), ()
        case Shuffle(top):
            due, listed = cards_to_shuffle(state), set(top)
            cards = (*top, *[card for card in due if card not in listed])
            if state.phase is Phase.DEAL:
                return _deal(state, cards)
            state = state._replace(phase=Phase.TURN, stock=cards, middle=state.middle[-1:])
            return state, (Restocked(due),)
        case _:
            assert_never(move)


def _deal(state: State, deck: Cards) -> Step:
    rules = state.rules
    order = tuple(seats_after(state.dealer, state.standings))
    hands: list[Cards] = [()] * len(state.standings)
    for seat in order:
        hands[seat], deck = deck[: rules.hand_size], deck[rules.hand_size :]
    turned = POT_SIZE if rules.has_pot else 1
    state = state._replace(
        phase=Phase.TURN, order=order, hands=tuple(hands), middle=deck[:turned], stock=deck[turned:]
    )
    if rules.has_pot and rules.dealer_choice:
        return state._replace(phase=Phase.DEALER_CHOICE), (Dealt(state.dealer, ()),)
    return _open_round(state, Dealt(state.dealer, state.middle))


def _choose_blind(state: State, dealer: int, swapped: bool) -> Step:
    if swapped:
        state = _swap_all(state, dealer)
    return _open_round(state._replace(phase=Phase.TURN), DealerChose(dealer, swapped, state.middle))


def _open_round(state: State, event: Event) -> Step:
    best = max(score_hand(state.hands[seat], state.rules).halves for seat in state.order)
    if best >= THIRTY_ONE:
        return _end_round(state, Ending.FIRE if best == FIRE else Ending.THIRTY_ONE, event)
    return _start_turn(state, event)


def _end_turn(state: State, seat: int, event: Event) -> Step:
    halves = score_hand(state.hands[seat], state.rules).halves
    if halves == FIRE:
        return _end_round(state, Ending.FIRE, event)
    if halves == THIRTY_ONE and state.rules.thirty_one_ends == "always":
        return _end_round(state, Ending.THIRTY_ONE, event)
    state = state._replace(phase=Phase.TURN, turns_taken=state.turns_taken + 1)
    if state.turn == state.knocker:
        return _end_round(state, Ending.KNOCK, event)
    return _start_turn(state, event)


def _start_turn(state: State, event: Event) -> Step:
    if not state.rules.has_pot:
        return state if state.stock else state._replace(phase=Phase.RESTOCK), (event,)
    step: Step = state, (event,)
    if state.pushes == len(state.order):
        step = _renew_pot(state._replace(pushes=0), (event,), all_pushed=True)
    if state.rules.renew_789 and {card.rank for card in step[0].middle} == {7, 8, 9}:
        step = _renew_pot(*step, all_pushed=False)
    return step


def _renew_pot(state: State, events: Events, all_pushed: bool) -> Step:
    cards = (*state.stock, *sorted(state.middle))
    pot, stock = cards[:POT_SIZE], cards[POT_SIZE:]
    renewed = PotRenewed(state.middle, pot, all_pushed)
    return state._replace(middle=pot, stock=stock), (*events, renewed)


def _end_round(state: State, ending: Ending, event: Event) -> Step:
    state, result = settle.showdown(state, ending)
    return state, (event, RoundEnded(result))


def _swap_all(state: State, seat: int) -> State:
    hands = _with_hand(state, seat, state.middle)
    return state._replace(hands=hands, middle=state.hands[seat], pushes=0)


def _with_hand(state: State, seat: int, hand: Cards) -> tuple[Cards, ...]:
    return (*state.hands[:seat], hand, *state.hands[seat + 1 :])


def _replaced(cards: Cards, old: Card, new: Card) -> Cards:
    return tuple([new if card == old else card for card in cards])
