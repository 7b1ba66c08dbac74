"""The parts of a stage, in sentences."""

from collections.abc import Iterator, Mapping

from trettien.engine.cards import Card
from trettien.engine.phase import Phase
from trettien.engine.scoring import Combination, Score, score_hand
from trettien.engine.view import View
from trettien.host.stages import Showdown
from trettien.pages.keys import DRAW, KNOCK, TAKE, hand_key, pot_key
from trettien.pages.page import Offer
from trettien.pages.table.live_game import LiveGame
from trettien.plain.keys import Ask
from trettien.text.narrator import Narrator
from trettien.text.words import Words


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
            label = words("plain.take", card=pot[key])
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
