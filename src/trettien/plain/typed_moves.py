"""Reads a move that is typed in words: those of the prompt, of a hint or of a game record."""

import re
from contextlib import suppress

from trettien.engine.cards import DECKS, Card, NotationError, parse_cards
from trettien.engine.moves import PlayerMove, parse_move
from trettien.engine.view import View
from trettien.pages.keys import TAKE, hand_key, pot_key
from trettien.pages.table.move_input import swap_of
from trettien.plain.keys import simplified
from trettien.text.words import Words

# The catalogue's wordings of each move, by its word in a record. "give" is half of a swap.
_WORDINGS = {
    "draw": ("action.draw", "advice.draw", "plain.draw", "plain.also.draw"),
    "take": ("action.take", "advice.take", "plain.take", "plain.take_from_pot"),
    "discard": ("advice.discard", "plain.throw", "plain.also.discard"),
    "give": ("plain.give",),
    "swap": ("advice.swap", "plain.also.swap"),
    "swap-all": ("action.swap_all", "advice.swap-all"),
    "push": ("action.push", "advice.push"),
    "knock": ("action.knock", "action.knock_beside_push", "advice.knock", "plain.also.knock"),
    "stand": ("action.stand", "advice.stand"),
}
_CARD = "_"
"""Stands for a card, in a wording and in a line."""


def move_typed(line: str, view: View, words: Words) -> PlayerMove | str | None:
    """The move that `line` names, legal or not. For a card to give or take, it is that card's key.

    English is understood beside the language in use.
    """
    with suppress(NotationError):
        move = swap_of(line.replace(" ", ""), view) or parse_move(line)
        return move if isinstance(move, PlayerMove) else None
    for language in (words, Words().spoken()):
        wording, cards = _take_out_cards(line, view, language)
        for verb, keys in _WORDINGS.items():
            fields = dict.fromkeys(("card", "mine", "theirs"), _CARD)
            known = [each for key in keys for each in language(key, **fields).split("|")]
            if wording in map(simplified, known) and wording.count(_CARD) == len(cards):
                return _move_or_key(verb, cards, view)
    return None


def _take_out_cards(line: str, view: View, words: Words) -> tuple[str, list[Card]]:
    """Split "4: Throw 9 of clubs, for 11" into "throw _" and its cards."""
    names = {words.card(card): card for card in DECKS[52]}
    if view.middle and not view.rules.has_pot:
        names |= {words("plain.the_open_card"): view.middle[-1]}
    if len(view.hand) > view.rules.hand_size:
        names |= {words("plain.the_new_card"): view.hand[-1]}
    text = simplified(re.sub(r"^\s*\w:", "", line))
    for name, card in names.items():
        text = re.sub(rf"\b{simplified(name)}\b", str(card), text)
    outcome = simplified(words("plain.leads_to", move="", score=""))
    wording, cards = [], list[Card]()
    for word in re.sub(rf" {outcome} [\d ]+$", "", text).split():
        try:
            cards += parse_cards(word)
            wording.append(_CARD)
        except NotationError:
            wording.append(word)
    return " ".join(wording), cards


def _move_or_key(verb: str, cards: list[Card], view: View) -> PlayerMove | str | None:
    if verb == "give":
        return hand_key(view.hand.index(cards[0])) if cards[0] in view.hand else None
    if verb == "take" and cards and view.rules.has_pot:
        return pot_key(view.middle.index(cards[0])) if cards[0] in view.middle else None
    if verb == "take" and cards:
        return TAKE.name if cards[0] in view.middle[-1:] else None
    if verb == "swap" and cards[1] in view.hand:
        cards = cards[::-1]
    move = parse_move(" ".join([verb, *map(str, cards)]))
    return move if isinstance(move, PlayerMove) else None
