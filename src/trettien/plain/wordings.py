"""Read a move that is typed in words, in any of the game's languages."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import product

from trettien.catalogue import entry, languages
from trettien.engine.cards import DECKS, JACK, Card, NotationError, parse_cards
from trettien.engine.moves import Discard, PlayerMove, Swap, Take, parse_move
from trettien.engine.presets import GAMES
from trettien.engine.view import View
from trettien.pages.keys import TAKE, hand_key, pot_key
from trettien.pages.table.move_input import swap_of
from trettien.plain.keys import meaning_of, simplified
from trettien.problem import Problem
from trettien.text.words import SUIT_SYMBOLS, Words

Typed = tuple[PlayerMove, ...] | str
"""A move, or two for "take this and throw that". For a card to give or take, it is a key."""

# The catalogue's wordings of each move, by its word in a record. "give" is half of a swap,
# and "return" takes the top discard and throws it again.
_WORDINGS = {
    "draw": ("action.draw", "advice.draw", "plain.draw", "plain.also.draw"),
    "take": ("action.take", "advice.take", "plain.take", "plain.also.take"),
    "discard": ("advice.discard", "plain.throw", "plain.also.discard"),
    "give": ("plain.give", "plain.also.give"),
    "swap": ("advice.swap", "advice.take_and_throw", "plain.also.swap"),
    "return": ("advice.take_and_return",),
    "swap-all": ("action.swap_all", "advice.swap-all", "plain.also.swap_all"),
    "push": ("action.push", "advice.push", "plain.also.push"),
    "knock": ("action.knock", "action.knock_beside_push", "advice.knock", "plain.also.knock"),
    "stand": ("action.stand", "advice.stand", "plain.also.stand"),
}
_CARD = "_"
"""Stands for a card, in a wording and in a line."""


def move_typed(line: str, view: View, words: Words) -> Typed | None:
    """The move that `line` names, legal or not. Raises `Problem` if it could name two."""
    with suppress(NotationError):
        move = swap_of(line.replace(" ", ""), view) or parse_move(line)
        return (move,) if isinstance(move, PlayerMove) else None
    text = simplified(re.sub(r"^\s*\w:", "", line))
    if len(text) < 2 or _CARD in text:
        return None
    text, cards = _take_out_cards(text, view, words)
    verb = meaning_of(
        line,
        words,
        lambda language: _verbs(text, language, view),
        name=lambda verb: words(_WORDINGS[verb][0], card="", mine="", theirs=""),
    )
    return _move_or_key(verb, cards, view) if verb else None


def _verbs(text: str, language: str, view: View) -> list[str]:
    """What `text` means in `language`. Dutch "pas" knocks, but keeps one's hand on a last turn."""
    outcome = simplified(Words(language)("plain.leads_to", move="", score=""))
    typed = re.sub(rf" {outcome} [\d ]+$", "", text).split()
    wording = "".join(f"{word} " for word in typed if word not in _fillers(language))
    verbs = [verb for verb, known in _patterns(language).items() if known.fullmatch(wording)]
    if "stand" in verbs and not view.rules.push:  # "Pass" then means keeping the hand.
        verbs = [verb for verb in verbs if verb != "push"]
    legal = set(map(str, view.legal))
    return sorted(verbs, key=lambda verb: verb not in legal)[:1] if wording else []


@cache
def _fillers(language: str) -> list[str]:
    return simplified(entry(language, "plain.also.fillers")).split()


@cache
def _patterns(language: str) -> dict[str, re.Pattern[str]]:
    """A pattern for each move. The terms of any game are understood in every game."""
    fields = dict.fromkeys(("card", "mine", "theirs", "then"), _CARD)
    patterns = {}
    for verb, keys in _WORDINGS.items():
        texts = {Words(language, game=game)(key, **fields) for game, key in product(GAMES, keys)}
        wordings = (wording for text in texts for wording in text.split("|"))
        patterns[verb] = re.compile("|".join(_pattern(each, language) for each in wordings))
    return patterns


def _pattern(wording: str, language: str) -> str:
    """Turn "draw/pull [a card]" into a regular expression, in which a space ends each word."""
    parts = []
    for token in re.findall(r"\[|\]|[^\s\[\]]+", wording):
        if token in "[]":
            parts.append("(?:" if token == "[" else ")?")
        elif (word := simplified(token)) and word not in _fillers(language):
            parts.append(f"(?:{'|'.join(map(simplified, token.split('/')))}) ")
    return "".join(parts)


def _take_out_cards(text: str, view: View, words: Words) -> tuple[str, list[Card]]:
    """Split "throw 9 of clubs" into "throw _" and its cards."""
    names = _card_names() | dict(_cards_by_place(view)) | dict(_cards_by_rank(view))
    typed = text.split()
    wording = []
    cards = []
    while typed:
        lengths = (length for length in (3, 2, 1) if "".join(typed[:length]) in names)
        length = next(lengths, 1)
        name = "".join(typed[:length])
        del typed[:length]
        card = names.get(name) or _short_card(name, words)
        wording.append(_CARD if card else name)
        cards += [card] if card else []
    return " ".join(wording), cards


@cache
def _card_names() -> dict[str, Card]:
    """Every name of each card in any language, without its spaces."""
    names: dict[str, Card] = {}
    for language, card in product(languages(), DECKS[52]):
        words = Words(language)
        suit = words(f"suit.{card.suit}")
        for rank in _rank_names(card, words):
            usual = words("plain.also.card", suit=suit, rank=rank).split("|")
            names |= dict.fromkeys(map(_joined, [*usual, words.court_card(card.suit, rank)]), card)
    return names


def _rank_names(card: Card, words: Words) -> list[str]:
    return words("plain.also.ranks").split()[card.rank - 2].split("/")


def _cards_by_rank(view: View) -> Iterator[tuple[str, Card]]:
    """Name a picture card or an ace by its rank alone, if it is the only one to choose.

    A bare number is left out, since it could also be a card's key.
    """
    cards = [*view.hand, *(view.middle if view.rules.has_pot else ())]
    if Take() in view.legal:
        cards.append(view.middle[-1])
    ranks = [card.rank for card in cards]
    for card, words in product(cards, map(Words, languages())):
        if card.rank >= JACK and ranks.count(card.rank) == 1:
            yield from ((_joined(name), card) for name in _rank_names(card, words))


def _cards_by_place(view: View) -> Iterator[tuple[str, Card]]:
    for words in map(Words, languages()):
        if view.middle and not view.rules.has_pot:
            yield _joined(words("plain.the_open_card")), view.middle[-1]
        if len(view.hand) > view.rules.hand_size:
            yield _joined(words("plain.the_new_card")), view.hand[-1]


def _short_card(word: str, words: Words) -> Card | None:
    """Read "qh", or a corner's letter and a suit, as in Dutch "vh".

    Dutch H and German D are also suits in English, so they count only in their own language.
    """
    with suppress(NotationError):
        return parse_cards(word)[0]
    letter = word[0].upper()
    suit = word[1:].upper()
    if suit not in SUIT_SYMBOLS:
        return None
    for language, rank in product((words.language, *languages()), "JQK"):
        if letter == entry(language, f"corner.{rank}"):
            (card,) = parse_cards(rank + suit)
            if letter in SUIT_SYMBOLS and language != words.language:
                raise Problem("rank_or_suit", letter=letter, card=card)
            return card
    return None


def _joined(name: str) -> str:
    return simplified(name).replace(" ", "")


def _move_or_key(verb: str, cards: list[Card], view: View) -> Typed | None:
    match verb, cards:
        case "give", [card] if card in view.hand:
            return hand_key(view.hand.index(card))
        case "give" | "take", [card] if view.rules.has_pot:
            return pot_key(view.middle.index(card)) if card in view.middle else None
        case "take", [card]:
            return TAKE.name if card in view.middle[-1:] else None
        case "return", [card] if card in view.middle[-1:]:
            return Take(), Discard(card)
        case "give" | "return", _:
            return None
        case "swap", [first, second]:
            mine, theirs = (second, first) if second in view.hand else (first, second)
            if Take() in view.legal and mine in view.hand and theirs == view.middle[-1]:
                return Take(), Discard(mine)
            return (Swap(mine, theirs),)
    move = parse_move(" ".join([verb, *map(str, cards)]))
    return (move,) if isinstance(move, PlayerMove) else None
