"""The words that Norwegian card players use, in every sentence."""

import re
import tomllib

from trettien import catalogue
from trettien.text.words import _with_terms


def sentences(table):
    for value in table.values():
        if isinstance(value, dict):
            yield from sentences(value)
        elif isinstance(value, str):
            yield value


def shown():
    """Every Norwegian sentence, but for the wordings that are only understood when typed."""
    for path in (catalogue.FOLDER / "nb").iterdir():
        table = tomllib.loads(path.read_text("utf-8"))
        table.get("plain", {}).pop("also", None)
        yield from sentences(table)


def matching(pattern, texts):
    return [text for text in texts if re.search(pattern, text, re.IGNORECASE)]


def test_a_card_is_drawn_with_trekke_and_never_with_dra():
    assert matching(r"\b(dra|drar|dro|dratt)\b", shown()) == []


def test_blakkas_terms_cover_every_form_and_double_no_word():
    terms = dict(catalogue.entry("nb", "terms.blakka"))
    at_blakka = [_with_terms(text, terms) for text in shown()]
    assert matching(r"bank|kast", at_blakka) == []
    assert matching(r"\b(\w+) \(\1\)", at_blakka) == []
