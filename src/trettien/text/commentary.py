"""The moves of a round in words. They name players, and only cards that all have seen."""

from collections.abc import Sequence

from trettien.engine.cards import Cards
from trettien.engine.events import (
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
    Stood,
    Swapped,
    Took,
)
from trettien.problem import Phrase
from trettien.text.narrator import Narrator


def last_moves(narrator: Narrator, seen: Sequence[Event], brief: bool = False) -> dict[int, str]:
    """Each seat's latest move, to stand beside the name."""
    latest: dict[int, Phrase] = {}
    for event in seen:
        if isinstance(event, Dealt | PotRenewed | Restocked | RoundEnded):
            continue
        told = _told(narrator, event)
        if isinstance(event, Discarded):
            began = latest[event.seat]
            told = Phrase(f"{began.key}_threw", {**began.fields, "thrown": event.card})
        latest[event.seat] = told
    length = "brief_move" if brief else "move"
    return {
        seat: narrator.words(f"{length}.{key}", **fields) for seat, (key, fields) in latest.items()
    }


def tell(narrator: Narrator, event: Event, open_hands: Sequence[Cards] = ()) -> str:
    """In a finished round, the `open_hands` after the event say which card was drawn."""
    if isinstance(event, Drew) and open_hands:
        name, card = narrator.names[event.seat], open_hands[event.seat][-1]
        return narrator.words("event.drew_open", name=name, card=card)
    key, fields = _told(narrator, event)
    return narrator.words(f"event.{key}", **fields)


def _told(narrator: Narrator, event: Event) -> Phrase:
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
        case RoundEnded():
            raise ValueError("a showdown takes several sentences")
        case DealerChose(_, swapped, pot):
            key, fields = "blind_swap" if swapped else "blind_stand", {"cards": cards(pot)}
        case Swapped(_, gave, took):
            key = "swapped" if len(gave) == 1 else "swapped_all"
            fields = {"gave": cards(gave), "took": cards(took)}
        case Took(_, card):
            key, fields = "took", {"card": card}
        case Discarded(_, card):
            key, fields = "threw", {"card": card}
        case Drew() | Pushed() | Knocked() | Stood():
            key = type(event).__name__.lower()
    return Phrase(key, {"name": narrator.names[event.seat], **fields})
