"""The parts of a stage in sentences, and reading a move that is typed in those words."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from trettien.engine.cards import DECKS, Card, NotationError, parse_cards
from trettien.engine.moves import PlayerMove, parse_move
from trettien.engine.phase import Phase
from trettien.engine.scoring import Combination, Score, score_hand
from trettien.engine.view import View
from trettien.host.stages import Showdown
from trettien.pages.keys import DRAW, KNOCK, TAKE, hand_key, pot_key
from trettien.pages.page import Offer
from trettien.pages.table.live_game import LiveGame
from trettien.pages.table.move_input import swap_of
from trettien.plain.keys import Ask, simplified
from trettien.text.narrator import Narrator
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


def heading(game: LiveGame) -> str:
    """Which round of which game this is."""
    table = game.table
    words = game.narrator.words
    round_title = game.narrator.round_title(table.view.rounds_played + 1)
    key = "plain.heading" if game.number else "plain.uncounted_heading"
    return words(key, rules=words.title(table.ruleset), game=game.number, round=round_title)


def standings(game: LiveGame) -> str:
    view = game.table.view
    return game.narrator.standings(view.standings, view.chairs)


def middle(view: View, words: Words) -> Iterator[str]:
    """The pot, or the open card and the stock."""
    if view.rules.has_pot and view.middle:
        yield words("plain.pot", cards=words.cards(view.middle))
    elif view.rules.has_pot:
        yield words("plain.pot_down")
    elif view.middle:
        yield words("plain.piles", card=view.middle[-1], count=view.stock_size)


def hand(view: View, words: Words, *, with_sum: bool) -> Iterator[str]:
    yield words("plain.hand", cards=words.cards(view.hand))
    if with_sum:
        yield own_score(view, words)


def new_card(view: View) -> Card | None:
    """The card that the viewer has just picked up, if they have."""
    return view.hand[-1] if view.phase is Phase.DISCARD and view.seat == view.turn else None


def own_score(view: View, words: Words) -> str:
    return words("plain.score", sum=_score(score_hand(view.hand, view.rules), words))


def moves(offer: Offer, view: View, words: Words, named: Mapping[Card, str] = {}) -> Iterator[str]:
    """A line for each key that makes a move, or half of one; after a half, for the other half.

    A card in `named` has just been said, and is called by the words given there.
    """
    cards = {hand_key(index): card for index, card in enumerate(view.hand)}
    pot = {pot_key(index): card for index, card in enumerate(view.middle) if view.rules.has_pot}
    keys = sorted(offer.labels, key=lambda key: (key == KNOCK.name, key))
    if offer.chosen in cards:
        keys = list(pot)
    elif offer.chosen in pot:
        keys = list(cards)
    elif offer.chosen:
        keys = [offer.chosen]
    for key in keys:
        label = offer.labels[key]
        if key in pot:
            label = words("plain.take_from_pot", card=pot[key])
        elif key in cards:
            card = named.get(cards[key], cards[key])
            label = words("plain.give" if pot else "plain.throw", card=card)
        elif key == TAKE.name:
            label = words("plain.take", card=named.get(view.middle[-1], view.middle[-1]))
        elif key == DRAW.name:
            label = words("plain.draw")
        if key in offer.outcomes:
            label = words("plain.leads_to", move=label, score=words.score(offer.outcomes[key]))
        yield f"{offer.shown(key)}: {label}"


def questions(words: Words) -> Iterator[str]:
    """What can be asked at the table."""
    return (": ".join(ask.label(words)) for ask in Ask if ask is not Ask.HELP)


def shown_hands(showdown: Showdown, narrator: Narrator) -> Iterator[str]:
    words = narrator.words
    result = showdown.result
    for seat in showdown.order:
        if score := result.scores[seat]:
            name = narrator.names[seat]
            cards = words.cards(result.hands[seat])
            yield words("plain.shows", name=name, cards=cards, sum=_score(score, words))


def _score(score: Score, words: Words) -> str:
    """A score without its cards, which have just been named: "29 in hearts"."""
    points = words.score(score.halves)
    if score.combination is not Combination.SUIT:
        return points
    suit = min(score.cards, key=lambda card: card.rank).suit  # A wild ace is of another.
    return words("plain.in_suit", score=points, suit=words(f"suit.{suit}"))


def move_typed(line: str, view: View, words: Words) -> PlayerMove | str | None:
    """The move that `line` names, legal or not. For a card to give or take, it is that card's key.

    English is understood beside the language in use.
    """
    with suppress(NotationError):
        move = swap_of(line.replace(" ", ""), view) or parse_move(line)
        return move if isinstance(move, PlayerMove) else None
    for language in dict.fromkeys((words, words.for_game(""), Words().spoken())):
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
    wording = []
    cards: list[Card] = []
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
