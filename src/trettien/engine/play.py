"""How a move changes the game."""

from collections.abc import Callable
from typing import Any

from trettien.engine import settle
from trettien.engine.cards import Card, Cards
from trettien.engine.events import (
    DealerChose,
    Dealt,
    Discarded,
    Drew,
    Events,
    Knocked,
    Pushed,
    Restocked,
    Stood,
    Swapped,
    Took,
)
from trettien.engine.legal import cards_to_shuffle, check, is_knock, legal_moves
from trettien.engine.moves import (
    Chairs,
    Discard,
    Draw,
    Finish,
    Join,
    Knock,
    Leave,
    Move,
    Push,
    Shuffle,
    Stand,
    Swap,
    SwapAll,
    Take,
)
from trettien.engine.phase import Phase
from trettien.engine.rules import POT_SIZE
from trettien.engine.standing import seats_after
from trettien.engine.state import State
from trettien.engine.turns import Step, end_turn, open_round


def apply(state: State, move: Move) -> Step:
    """The game after `move`, and the events that everyone saw. `state` itself never changes.

    A move in a turn is made by the seat whose turn it is. If it ends the round, the last event
    is `RoundEnded`. Raises `IllegalMove` with the reason if it cannot be made now.

    >>> from trettien.engine import GAMES, new_game, parse_move
    >>> state = new_game(GAMES["trettien"], players=2, dealer=1)
    >>> state, events = apply(state, parse_move("shuffle KH QH 9H 5S 6S 2D 3D"))
    >>> apply(state, Take())[1]
    (Took(seat=0, card=3D),)
    """
    check(state, move)
    seat = state.turn
    if seat is None:
        return _outside_a_turn(state, move)
    if state.phase is Phase.DEALER_CHOICE:
        return _choose_blind(state, seat, swapped=isinstance(move, SwapAll))
    return _IN_A_TURN[type(move)](state, seat, move)


def _draw(state: State, seat: int, _: Draw) -> Step:
    hands = _with_hand(state, seat, (*state.hands[seat], state.stock[0]))
    return state._replace(phase=Phase.DISCARD, hands=hands, stock=state.stock[1:]), (Drew(seat),)


def _take(state: State, seat: int, _: Take) -> Step:
    card = state.middle[-1]
    hands = _with_hand(state, seat, (*state.hands[seat], card))
    state = state._replace(phase=Phase.DISCARD, hands=hands, middle=state.middle[:-1], taken=card)
    return state, (Took(seat, card),)


def _discard(state: State, seat: int, move: Discard) -> Step:
    kept = list(state.hands[seat])
    kept.remove(move.card)
    hands = _with_hand(state, seat, tuple(kept))
    return end_turn(state, hands, (*state.middle, move.card), (Discarded(seat, move.card),))


def _swap(state: State, seat: int, move: Swap) -> Step:
    hand = _replaced(state.hands[seat], move.hand_card, move.pot_card)
    pot = _replaced(state.middle, move.pot_card, move.hand_card)
    swapped = Swapped(seat, gave=(move.hand_card,), took=(move.pot_card,))
    return end_turn(state, _with_hand(state, seat, hand), pot, (swapped,))


def _swap_all(state: State, seat: int, move: SwapAll) -> Step:
    hand = state.hands[seat]
    pot = state.middle
    events: Events = (Swapped(seat, hand, pot),)
    if is_knock(move, legal_moves(state), state.rules):
        state = state._replace(passed=(*state.passed, seat))
        events = (*events, Knocked(seat))
    return end_turn(state, _with_hand(state, seat, pot), hand, events)


def _push(state: State, seat: int, _: Push) -> Step:
    return end_turn(state, state.hands, state.middle, (Pushed(seat),), state.pushes + 1)


def _knock(state: State, seat: int, _: Knock) -> Step:
    state = state._replace(passed=(*state.passed, seat), pushes=0)
    events = (Knocked(seat),)
    # At the piles, a knock before drawing is always the whole turn.
    if state.rules.knock_and_move and (state.rules.has_pot or state.phase is Phase.DISCARD):
        return state, events
    return end_turn(state, state.hands, state.middle, events)


def _stand(state: State, seat: int, _: Stand) -> Step:
    return end_turn(state, state.hands, state.middle, (Stood(seat),))


_IN_A_TURN: dict[type, Callable[[State, int, Any], Step]] = {
    Draw: _draw,
    Take: _take,
    Discard: _discard,
    Swap: _swap,
    SwapAll: _swap_all,
    Push: _push,
    Knock: _knock,
    Stand: _stand,
}


def _outside_a_turn(state: State, move: Move) -> Step:
    match move:
        case Shuffle(cards):
            return _shuffle(state, cards)
        case Leave(seat):
            return settle.leave(state, seat), ()
        case Join(seat):
            return settle.join(state, seat), ()
        case Chairs(seats):
            return state._replace(chairs=seats), ()
        case _:
            assert isinstance(move, Finish)
            return settle.finish(state), ()


def _shuffle(state: State, cards: Cards) -> Step:
    due = cards_to_shuffle(state)
    if len(cards) < len(due):
        cards += tuple(sorted(set(due) - set(cards)))
    return _deal(state, cards) if state.phase is Phase.DEAL else _restock(state, cards)


def _deal(state: State, deck: Cards) -> Step:
    rules = state.rules
    dealer = state.dealer
    order = tuple(seats_after(dealer, state.standings, state.chairs))
    hands: list[Cards] = [()] * len(state.standings)
    dealt = 0
    for seat in order:
        hands[seat] = deck[dealt : dealt + rules.hand_size]
        dealt += rules.hand_size
    turned = dealt + (POT_SIZE if rules.has_pot else 1)
    state = State(
        rules,
        state.standings,
        state.chairs,
        dealer,
        Phase.TURN,
        state.rounds_played,
        turn=order[0],
        order=order,
        queue=order,
        hands=tuple(hands),
        middle=deck[dealt:turned],
        stock=deck[turned:],
    )
    if rules.has_pot and rules.dealer_choice:
        return state._replace(phase=Phase.DEALER_CHOICE, turn=dealer), (Dealt(dealer, ()),)
    return open_round(state, (Dealt(dealer, state.middle),))


def _restock(state: State, stock: Cards) -> Step:
    state = state._replace(
        phase=Phase.TURN, turn=state.queue[0], stock=stock, middle=state.middle[-1:]
    )
    return state, (Restocked(tuple(sorted(stock))),)


def _choose_blind(state: State, dealer: int, *, swapped: bool) -> Step:
    if swapped:
        hands = _with_hand(state, dealer, state.middle)
        state = state._replace(hands=hands, middle=state.hands[dealer])
    state = state._replace(phase=Phase.TURN, turn=state.order[0])
    return open_round(state, (DealerChose(dealer, swapped, state.middle),))


def _with_hand(state: State, seat: int, hand: Cards) -> tuple[Cards, ...]:
    hands = list(state.hands)
    hands[seat] = hand
    return tuple(hands)


def _replaced(cards: Cards, old: Card, new: Card) -> Cards:
    return tuple(new if card == old else card for card in cards)
