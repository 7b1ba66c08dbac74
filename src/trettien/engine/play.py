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
    Swap,
    SwapAll,
    TableMove,
    Take,
)
from trettien.engine.phase import Phase
from trettien.engine.rules import POT_SIZE
from trettien.engine.scoring import FIRE, reaches_thirty_one, score_hand
from trettien.engine.standing import Ending, seats_after
from trettien.engine.state import State

Step = tuple[State, Events]
TurnEnd = Discarded | Swapped | Pushed | Knocked | Stood


def apply(state: State, move: Move) -> Step:
    """The game after `move`, and what everyone saw happen. Raises `IllegalMove`."""
    check(state, move)
    seat = state.turn
    if seat is None:
        return _without_a_player(state, move)
    if state.phase is Phase.DEALER_CHOICE:
        return _choose_blind(state, seat, swapped=isinstance(move, SwapAll))
    hand, stock, middle, turns = state.hands[seat], state.stock, state.middle, state.turns_taken
    match move:
        case Discard(card):
            hands = _with_hand(state, seat, _without(hand, card))
            return _end_turn(state, Discarded(seat, card), hands, (*middle, card))
        case Draw():
            hands = _with_hand(state, seat, (*hand, stock[0]))
            state = state.next_step(Phase.DISCARD, turns, hands, stock[1:], middle)
            return state, (Drew(seat),)
        case Take():
            rest, card = middle[:-1], middle[-1]
            hands = _with_hand(state, seat, (*hand, card))
            state = state.next_step(Phase.DISCARD, turns, hands, stock, rest, taken=card)
            return state, (Took(seat, card),)
        case Swap(mine, theirs):
            hands = _with_hand(state, seat, _replaced(hand, mine, theirs))
            pot = _replaced(middle, theirs, mine)
            return _end_turn(state, Swapped(seat, (mine,), (theirs,)), hands, pot)
        case SwapAll():
            return _end_turn(
                state, Swapped(seat, hand, middle), _with_hand(state, seat, middle), hand
            )
        case Push():
            return _end_turn(state, Pushed(seat), state.hands, middle)
        case Knock():
            return _end_turn(state._replace(knocker=seat), Knocked(seat), state.hands, middle)
        case _:
            return _end_turn(state, Stood(seat), state.hands, middle)


def _without_a_player(state: State, move: Move) -> Step:
    assert isinstance(move, TableMove | Shuffle)
    match move:
        case Leave(seat):
            return settle.leave(state, seat), ()
        case Join(seat):
            return settle.join(state, seat), ()
        case Chairs(seats):
            return state._replace(chairs=seats), ()
        case Finish():
            return settle.finish(state), ()
        case Shuffle(cards):
            due = cards_to_shuffle(state)
            if len(cards) < len(due):
                cards += tuple(sorted(set(due) - set(cards)))
            return _deal(state, cards) if state.phase is Phase.DEAL else _restock(state, cards)
        case _:
            assert_never(move)


def _deal(state: State, deck: Cards) -> Step:
    rules, dealer = state.rules, state.dealer
    order = tuple(seats_after(dealer, state.standings, state.chairs))
    hands: list[Cards] = [()] * len(state.standings)
    for seat in order:
        hands[seat], deck = deck[: rules.hand_size], deck[rules.hand_size :]
    turned = POT_SIZE if rules.has_pot else 1
    state = state._replace(
        phase=Phase.TURN,
        turn=order[0],
        order=order,
        hands=tuple(hands),
        middle=deck[:turned],
        stock=deck[turned:],
    )
    if rules.has_pot and rules.dealer_choice:
        return state._replace(phase=Phase.DEALER_CHOICE, turn=dealer), (Dealt(dealer, ()),)
    return _open_round(state, Dealt(dealer, state.middle))


def _restock(state: State, stock: Cards) -> Step:
    state = state.next_step(Phase.TURN, state.turns_taken, state.hands, stock, state.middle[-1:])
    return state, (Restocked(tuple(sorted(stock))),)


def _choose_blind(state: State, dealer: int, swapped: bool) -> Step:
    if swapped:
        hands = _with_hand(state, dealer, state.middle)
        state = state._replace(hands=hands, middle=state.hands[dealer])
    state = state._replace(phase=Phase.TURN, turn=state.order[0])
    return _open_round(state, DealerChose(dealer, swapped, state.middle))


def _open_round(state: State, event: Event) -> Step:
    if any(reaches_thirty_one(hand, state.rules) for hand in state.hands):
        return _end_round(state, _top_hand_ending(state), event)
    return _start_turn(state, event)


def _end_turn(state: State, event: TurnEnd, hands: tuple[Cards, ...], middle: Cards) -> Step:
    pushes = state.pushes + 1 if isinstance(event, Pushed) else 0
    state = state.next_step(Phase.TURN, state.turns_taken + 1, hands, state.stock, middle, pushes)
    if reaches_thirty_one(hands[event.seat], state.rules):
        ending = _top_hand_ending(state)
        if ending is Ending.FIRE or state.rules.thirty_one_ends == "always":
            return _end_round(state, ending, event)
    if state.turn == state.knocker:
        return _end_round(state, Ending.KNOCK, event)
    return _start_turn(state, event)


def _top_hand_ending(state: State) -> Ending:
    has_fire = any(score_hand(hand, state.rules).halves == FIRE for hand in state.hands)
    return Ending.FIRE if has_fire else Ending.THIRTY_ONE


def _start_turn(state: State, event: Event) -> Step:
    events: Events = (event,)
    if not state.rules.has_pot:
        return state if state.stock else state._replace(phase=Phase.RESTOCK, turn=None), events
    if state.pushes == len(state.order):
        state, events = _renew_pot(state._replace(pushes=0), events, all_pushed=True)
    if state.rules.renew_789 and {card.rank for card in state.middle} == {7, 8, 9}:
        state, events = _renew_pot(state, events, all_pushed=False)
    return state, events


def _renew_pot(state: State, events: Events, all_pushed: bool) -> Step:
    cards = (*state.stock, *sorted(state.middle))
    pot, stock = cards[:POT_SIZE], cards[POT_SIZE:]
    renewed = PotRenewed(state.middle, pot, all_pushed)
    return state._replace(middle=pot, stock=stock), (*events, renewed)


def _end_round(state: State, ending: Ending, event: Event) -> Step:
    state, result = settle.showdown(state, ending)
    return state, (event, RoundEnded(result))


def _with_hand(state: State, seat: int, hand: Cards) -> tuple[Cards, ...]:
    hands = list(state.hands)
    hands[seat] = hand
    return tuple(hands)


def _without(cards: Cards, card: Card) -> Cards:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def _replaced(cards: Cards, old: Card, new: Card) -> Cards:
    return tuple([new if card == old else card for card in cards])
