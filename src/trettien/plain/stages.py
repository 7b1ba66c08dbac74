"""Each stage in lines of text."""

from collections.abc import Iterator

from trettien.engine.phase import Phase
from trettien.engine.scoring import score_hand
from trettien.engine.standing import RoundResult
from trettien.engine.view import View
from trettien.host.stages import Table
from trettien.pages.keys import DRAW, TAKE, hand_key, pot_key
from trettien.pages.page import Offer
from trettien.pages.table.live_game import LiveGame
from trettien.text.narrator import Narrator
from trettien.text.rulebook import score_sum
from trettien.text.words import Words


def heading(game: LiveGame) -> Iterator[str]:
    """Which round of which game this is, and how everyone stands."""
    table, narrator, words = game.table, game.narrator, game.narrator.words
    round_title = narrator.round_title(table.view.rounds_played + 1)
    key = "plain.heading" if game.number else "plain.uncounted_heading"
    yield words(key, rules=words.title(table.ruleset), game=game.number, round=round_title)
    yield standings(table, narrator)


def standings(table: Table, narrator: Narrator) -> str:
    seats = [(narrator.names[seat], table.view.standings[seat]) for seat in table.view.chairs]
    return " ".join(f"{name}: {narrator.standing(standing)}." for name, standing in seats)


def middle(view: View, words: Words) -> Iterator[str]:
    """What lies on the table."""
    if view.rules.has_pot:
        yield (
            words("plain.pot", cards=words.cards(view.middle))
            if view.middle
            else words("plain.pot_down")
        )
    elif view.middle:
        yield words("plain.piles", card=view.middle[-1], count=view.stock_size)


def hand(view: View, words: Words, *, with_sum: bool) -> Iterator[str]:
    if view.phase is Phase.DISCARD and view.seat == view.turn:
        yield words("plain.new_card", card=view.hand[-1])
    yield words("plain.hand", cards=words.cards(view.hand))
    if with_sum:
        yield words("plain.score", sum=score_sum(score_hand(view.hand, view.rules), words))


def moves(offer: Offer, view: View, words: Words) -> Iterator[str]:
    """A line for each key that makes a move, or half of one."""
    cards = {hand_key(index): card for index, card in enumerate(view.hand)}
    pot = {pot_key(index): card for index, card in enumerate(view.middle) if view.rules.has_pot}
    for key, label in sorted(offer.labels.items(), key=lambda entry: entry[1] or entry[0]):
        if key in pot:
            label = words("plain.take_from_pot", card=pot[key])
        elif key in cards:
            label = words("plain.give" if pot else "plain.throw", card=cards[key])
        elif key == TAKE.name:
            label = words("plain.take", card=view.middle[-1])
        elif key == DRAW.name:
            label = words("plain.draw")
        if key in offer.outcomes:
            label = words("plain.leads_to", move=label, score=words.score(offer.outcomes[key]))
        if key != offer.chosen or key.isalpha():
            yield f"{key}: {label}"


def showdown(result: RoundResult, order: list[int], narrator: Narrator) -> Iterator[str]:
    """Each hand with its sum, in `order`, and then the verdict."""
    words = narrator.words
    for seat in order:
        if score := result.scores[seat]:
            name, cards = narrator.names[seat], words.cards(result.hands[seat])
            yield words("plain.shows", name=name, cards=cards, sum=score_sum(score, words))
    yield from narrator.showdown(result)


def ending(game: LiveGame) -> Iterator[str]:
    words = game.narrator.words
    yield game.narrator.winners(game.table.view.winners)
    if wins := game.evening.wins:
        yield words("end.tally", tally=", ".join(f"{name} ({won})" for name, won in wins.items()))
