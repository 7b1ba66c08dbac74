"""One language's sentences, and its way of writing cards, scores and lists."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from trettien.catalogue import FALLBACK, entry, terms_of
from trettien.engine.cards import RANK_NAMES, Card
from trettien.files.ruleset import RuleSet
from trettien.players import printable
from trettien.problem import Phrase, Problem
from trettien.text.charset import spelt_in_ascii

SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
SUITS_BY_SYMBOL = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}

# Sentences about the drawn table and its keys, and what is said in their place to a listener.
_FOR_LISTENERS = {
    "prompt.gather": "spoken.gather",
    "prompt.confirm_knock": "spoken.confirm_knock",
    "prompt.confirm_swap_all": "spoken.confirm_swap_all",
    "saving.quit": "spoken.quit",
    "tip.pot": "spoken.tip_pot",
    "key_help.discard": "spoken.how_to_discard",
    "key_help.swap": "spoken.how_to_swap",
}
_SENTENCE_ABOUT_A_CARD = re.compile(r"\{(card|move|choice)\}.*[.!?]")
"""It needs a capital when cards are words, or a voice would not pause before it."""


@dataclass(frozen=True)
class Words:
    language: str = FALLBACK
    ascii_only: bool = False
    is_spoken: bool = False
    """Whether it is for a screen reader, with words for cards and lives and no symbols."""
    game: str = ""
    """The game whose own terms replace the language's usual ones, as blakka's do in Norwegian."""
    has_letters: bool = False
    """Whether a terminal that is `ascii_only` lacks just symbols, and has ø and ü."""

    def for_game(self, game: str) -> "Words":
        return replace(self, game=game)

    def spoken(self) -> "Words":
        return replace(self, is_spoken=True, ascii_only=self.ascii_only and not self.has_letters)

    def __call__(self, key: str, /, **fields: object) -> str:
        """Look up the sentence `key` and fill it in. The field `count` picks a plural form."""
        if self.is_spoken:
            key = _FOR_LISTENERS.get(key, key)
        template = entry(self.language, key) or entry(FALLBACK, key)
        if template is None:
            raise KeyError(key)
        if isinstance(template, dict):
            forms = entry(self.language, "language.plural")
            form = next((name for name in forms if fields["count"] in forms[name]), "other")
            template = template.get(form, template["other"])
        assert isinstance(template, str)
        if self.game and (terms := terms_of(self.language, self.game)):
            template = _with_terms(template, dict(terms))
        if self.is_spoken:
            template = re.sub("[♣♦♥♠]( [♣♦♥♠])*", self._suits_in_words, template)
        template = template.replace("½", self._half)
        if self.ascii_only:
            template = spelt_in_ascii(template)
        text = template.format_map({name: self._field(value) for name, value in fields.items()})
        opens_with_a_card = self.is_spoken and _SENTENCE_ABOUT_A_CARD.fullmatch(template)
        return text[:1].upper() + text[1:] if opens_with_a_card else text

    def say(self, message: Phrase | Problem) -> str:
        key, fields = message.phrase if isinstance(message, Problem) else message
        return " ".join(self(key, **fields).split())

    def rank(self, card: Card) -> str:
        name = RANK_NAMES[card.rank]
        # Dutch H and German D would be taken for suit letters.
        return name if self.ascii_only or name.isdigit() else self(f"corner.{name}")

    def suit(self, card: Card) -> str:
        return card.suit if self.ascii_only else SUIT_SYMBOLS[card.suit]

    def card(self, card: Card) -> str:
        if self.is_spoken:
            rank = RANK_NAMES[card.rank]
            if rank.isdigit():
                return self(f"spoken.card_{card.suit}", rank=rank)
            return self.court_card(card.suit, self(f"spoken.{rank}"))
        return self.rank(card) + self.suit(card)

    def court_card(self, suit: str, rank: str) -> str:
        """The name of a picture card or an ace. In Dutch it is one word, such as "klaverboer"."""
        names = self("spoken.court_cards", rank=rank).split("|")
        return dict(zip(SUIT_SYMBOLS, names, strict=True))[suit]

    def cards(self, cards: Iterable[Card], between: str = " ") -> str:
        if self.is_spoken and between == " ":
            between = ", "
        return between.join(map(self.card, cards))

    def score(self, halves: int) -> str:
        return f"{halves // 2}{self._half * (halves % 2)}"

    def listed(self, items: Sequence[str]) -> str:
        *first, last = items
        return self("language.list", first=", ".join(first), last=last) if first else last

    def date(self, date: datetime) -> str:
        return date.strftime(self("language.date"))

    def title(self, ruleset: RuleSet) -> str:
        game = self(f"game.{ruleset.base}.title")
        return ruleset.name or (self("game.changed", game=game) if ruleset.differences else game)

    @property
    def _half(self) -> str:
        # A screen reader says 30½ as "301 divided by 2".
        is_decimal = self.ascii_only or self.is_spoken
        return f"{entry(self.language, 'language.decimal_mark')}5" if is_decimal else "½"

    def _suits_in_words(self, symbols: re.Match[str]) -> str:
        """Name the suits in a run of symbols: "♣ ♠" is "clubs, spades", and "♥ ♥" is "hearts"."""
        suits = (SUITS_BY_SYMBOL[each] for each in dict.fromkeys(symbols[0].split()))
        return ", ".join(self(f"suit.{suit}") for suit in suits)

    def _field(self, value: object) -> str:
        if isinstance(value, Card):
            return self.card(value)
        if isinstance(value, datetime):
            return self.date(value)
        if isinstance(value, Phrase):
            return self.say(value)
        return printable(str(value))


def _with_terms(text: str, terms: Mapping[str, str]) -> str:
    """Replace each whole word or phrase that is among `terms`, and keep a capital."""

    def own_term(found: re.Match[str]) -> str:
        term = terms[found[0].lower()]
        return term.capitalize() if found[0][0].isupper() else term

    longest_first = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
    return re.sub(rf"(?i)(?<!\w)({longest_first})(?!\w)", own_term, text)


def tenths(words: Words, value: float) -> str:
    """`value` with one decimal: "12.5", or "12,5"."""
    return f"{value:.1f}".replace(".", words("language.decimal_mark"))


def percent(words: Words, share: float) -> str:
    return words("number.percent", number=tenths(words, 100 * share))
