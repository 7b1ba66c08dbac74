"""The course of a round: how a turn ends, whose is next, and when the hands are shown."""

from trettien.engine import settle
from trettien.engine.cards import Cards
from trettien.engine.events import Called, Events, PotRenewed, RoundEnded, StockRanOut
from trettien.engine.phase import Phase
from trettien.engine.rules import POT_SIZE
from trettien.engine.scoring import Combination, reaches_thirty_one, score_hand
from trettien.engine.standing import Ending
from trettien.engine.state import State

Step = tuple[State, Events]


def open_round(state: State, events: Events) -> Step:
    """Begin the first turn, unless someone was dealt 31."""
    for hand in state.hands:
        if reaches_thirty_one(hand, state.rules):
            return _end_round(state, _top_hand_ending(state), events)
    return _start_turn(state, events)


def end_turn(
    state: State, hands: tuple[Cards, ...], middle: Cards, events: Events, pushes: int = 0
) -> Step:
    """End the turn with these `hands` and this `middle`. `pushes` counts the pushes in a row."""
    seat = state.queue[0]
    rules = state.rules
    if reaches_thirty_one(hands[seat], rules):
        state = state._replace(hands=hands, middle=middle)
        ending = _top_hand_ending(state)
        if ending is Ending.FIRE or rules.thirty_one_ends == "always":
            return _end_round(state, ending, events)
        if rules.thirty_one_ends == "last-turn":
            state = state._replace(called=(*state.called, seat), last_turns=True)
            events += (Called(seat),)
    queue, last_turns = _who_plays_on(state, seat)
    if not queue:
        ending = Ending.THIRTY_ONE if state.called else Ending.KNOCK
        return _end_round(state._replace(hands=hands, middle=middle), ending, events)
    came_round = state.order.index(queue[0]) <= state.order.index(seat)
    state = state._replace(
        phase=Phase.TURN,
        turn=queue[0],
        hands=hands,
        middle=middle,
        taken=None,
        queue=queue,
        turns=(*state.turns, events),
        lap=state.lap + 1 if came_round else state.lap,
        pushes=pushes,
        last_turns=last_turns,
    )
    return _start_turn(state, events)


def _who_plays_on(state: State, seat: int) -> tuple[tuple[int, ...], bool]:
    """The queue after `seat`'s turn, and whether its turns are the last."""
    others = state.queue[1:]
    if seat not in state.passed:
        return (others, True) if state.last_turns else ((*others, seat), False)
    match state.rules.after_knock:
        case "one-turn":
            return others, True
        case "play-on":
            return others, state.last_turns or len(others) == 1
        case "show":
            return (), True


def _start_turn(state: State, events: Events) -> Step:
    if not state.rules.has_pot:
        return (state, events) if state.stock else _without_stock(state, events)
    if state.pushes == len(state.queue):
        state, events = _renew_pot(state._replace(pushes=0), events, all_pushed=True)
    if state.rules.renew_789 and {card.rank for card in state.middle} == {7, 8, 9}:
        state, events = _renew_pot(state, events, all_pushed=False)
    return state, events


def _without_stock(state: State, events: Events) -> Step:
    match state.rules.empty_stock:
        case "reshuffle":
            return state._replace(phase=Phase.RESTOCK, turn=None), events
        case _ if state.called:
            ending = Ending.THIRTY_ONE
        case "void" if not state.passed:
            ending = Ending.VOID
        case _:
            ending = Ending.EMPTY_STOCK
    return _end_round(state, ending, (*events, StockRanOut()))


def _renew_pot(state: State, events: Events, *, all_pushed: bool) -> Step:
    cards = (*state.stock, *sorted(state.middle))
    pot = cards[:POT_SIZE]
    stock = cards[POT_SIZE:]
    renewed = PotRenewed(state.middle, pot, all_pushed)
    return state._replace(middle=pot, stock=stock), (*events, renewed)


def _top_hand_ending(state: State) -> Ending:
    combinations = [score_hand(hand, state.rules).combination for hand in state.hands]
    return Ending.FIRE if Combination.FIRE in combinations else Ending.THIRTY_ONE


def _end_round(state: State, ending: Ending, events: Events) -> Step:
    state, result = settle.showdown(state, ending)
    return state, (*events, RoundEnded(result))
