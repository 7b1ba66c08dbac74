"""Measured figures, as each language writes them."""

from trettien.text.words import Words


def tenths(words: Words, value: float) -> str:
    """`value` with one decimal: "12.5", or "12,5"."""
    return f"{value:.1f}".replace(".", words("language.decimal_mark"))


def percent(words: Words, share: float) -> str:
    return words("number.percent", number=tenths(words, 100 * share))
