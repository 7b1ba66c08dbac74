"""The moves of a round in words. Only cards that everyone has seen are named."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from trettien.engine.cards import Cards
from trettien.engine.events import (
    Called,
    DealerChose,
    Dealt,
    Discarded,
    Drew,
    Event,
    Knocked,
    PotRenewed,
    Pushed,
    Restocked,
    RoundEnded,
    StockRanOut,
    Stood,
    Swapped,
    Took,
)
from trettien.engine.moves import Chairs, Finish, Join, Leave, TableMove
from trettien.problem import Phrase
from trettien.text.narrator import Narrator

_TableEvent = Dealt | PotRenewed | Restocked | StockRanOut | RoundEnded


def last_turns(seen: Sequence[Event]) -> dict[int, list[Event]]:
    """The events of each seat's latest turn."""
    return {seat: turn for seat, turn in _turns(seen) if seat is not None}


def turn_in_brief(narrator: Narrator, turn: Sequence[Event]) -> list[str]:
    """A turn in a few words, and then in fewer. Of a turn with a knock or a call, only that."""
    key, fields = _moves(narrator, turn)[-1]
    return [narrator.words(f"{length}.{key}", **fields) for length in ("move", "brief_move")]


def turn_log(narrator: Narrator, seen: Sequence[Event]) -> list[tuple[int | None, str]]:
    """The round so far, a short line for each turn with its seat: "Mor took K♠, threw 6♠".

    What happens to the pot or the stock has a line with no seat. The deal and the showdown have
    none, so the log gives away nothing of how the round ended.
    """
    words = narrator.words
    log: list[tuple[int | None, str]] = []
    for seat, events in _turns(seen):
        if seat is not None:
            moves = [words(f"move.{key}", **fields) for key, fields in _moves(narrator, events)]
            log.append((seat, words("log.turn", name=narrator.names[seat], moves=", ".join(moves))))
        for event in events:
            if isinstance(event, PotRenewed):
                log.append((None, words("log.new_pot", cards=words.cards(event.new))))
            elif isinstance(event, Restocked | StockRanOut):
                log.append((None, words(f"log.{_told(narrator, event).key}")))
    return log


def tell_table_move(narrator: Narrator, move: TableMove) -> str:
    """What was done between two rounds, as a sentence."""
    match move:
        case Join(seat):
            return narrator.words("event.joined", name=narrator.names[seat])
        case Leave(seat):
            return narrator.words("event.left", name=narrator.names[seat])
        case Chairs(seats):
            names = ", ".join(narrator.names[seat] for seat in seats)
            return narrator.words("event.chairs", names=names)
        case Finish():
            return narrator.words("event.finished")


def tell(narrator: Narrator, event: Event, open_hands: Sequence[Cards] = ()) -> str:
    """The event as a sentence. In a finished round, the `open_hands` name a drawn card."""
    if isinstance(event, Drew) and open_hands:
        name = narrator.names[event.seat]
        card = open_hands[event.seat][-1]
        return narrator.words("event.drew_open", name=name, card=card)
    key, fields = _told(narrator, event)
    return narrator.words(f"event.{key}", **fields)


def _turns(seen: Sequence[Event]) -> Iterator[tuple[int | None, list[Event]]]:
    """Group the events into turns by their seat, which is None for the pot and the stock."""
    runs = groupby(seen, lambda event: None if isinstance(event, _TableEvent) else event.seat)
    return ((seat, list(events)) for seat, events in runs)


def _moves(narrator: Narrator, turn: Sequence[Event]) -> list[Phrase]:
    """One turn as keys under [move]: the cards that moved, and then any knock or call."""
    cards = [_told(narrator, event) for event in turn if not isinstance(event, Knocked | Called)]
    said = [_told(narrator, event) for event in turn if isinstance(event, Knocked | Called)]
    match cards:
        case [began, threw]:
            cards = [Phrase(f"{began.key}_threw", {**began.fields, "thrown": threw.fields["card"]})]
    return [*cards, *said]


def _told(narrator: Narrator, event: Event) -> Phrase:
    """The key and the fields that describe `event`, under [event] or [move]."""
    cards = narrator.words.cards
    fields: dict[str, object] = {}
    match event:
        case Dealt(dealer, middle):
            key = f"dealt_{narrator.rules.middle}" if middle else "dealt_blind"
            return Phrase(key, {"name": narrator.names[dealer], "cards": cards(middle)})
        case PotRenewed(_, new, all_pushed):
            return Phrase("all_pushed" if all_pushed else "dirty_laundry", {"cards": cards(new)})
        case Restocked():
            return Phrase("restocked", {})
        case StockRanOut():
            return Phrase("stock_ran_out", {})
        case RoundEnded():
            raise ValueError("a showdown takes several sentences")
        case DealerChose(_, swapped, pot):
            key = "blind_swap" if swapped else "blind_stand"
            fields = {"cards": cards(pot)}
        case Swapped(_, gave, took):
            key = "swapped" if len(gave) == 1 else "swapped_all"
            fields = {"gave": cards(gave), "took": cards(took)}
        case Took(_, card):
            key = "took"
            fields = {"card": card}
        case Discarded(_, card):
            key = "threw"
            fields = {"card": card}
        case Drew() | Pushed() | Knocked() | Stood() | Called():
            key = type(event).__name__.lower()
    return Phrase(key, {"name": narrator.names[event.seat], **fields})
