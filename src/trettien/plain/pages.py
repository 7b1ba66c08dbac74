"""Every page but the table, in lines of text."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from trettien.pages.menu import Choice, Form, Menu
from trettien.pages.page import Go, Kind, Page, Place, Reply
from trettien.plain.keys import NotUnderstood, key_typed, listed
from trettien.text.narrator import Narrator

COACHED = (Kind.REPLAY, Kind.TRY_AGAIN)
"""Their code is imported late, since the start screen needs none of it."""

_WIDTH = 78


def describe(page: Any) -> Iterator[str]:
    """The page's own text, without its title and its keys."""
    if isinstance(page, Menu):
        yield from _menu(page)
    elif page.KIND in COACHED:
        from trettien.plain import coaching

        yield from coaching.describe(page)
    elif page.KIND is Kind.SCORE_SHEET:
        narrator = Narrator(page.words, page.table.ruleset, page.table.players)
        for result in page.table.results:
            seats = zip(narrator.names, result.after, strict=True)
            after = " ".join(f"{name}: {narrator.standing(seat)}." for name, seat in seats)
            yield f"{narrator.round_title(result.number)}. {after}"
    else:
        yield from _reading(page)


def options(page: Page) -> Iterator[str]:
    """What can be typed."""
    words = page.words
    shown = [each for each in page.bindings() if each.place is not Place.UNLISTED]
    if isinstance(page, Form):
        yield page.prompt()
        shown = [each for each in shown if each.key.name in ("escape", "?")]
    if isinstance(page, Menu) and (default := _default(page)):
        yield words("plain.pick", default=default.label)
    yield listed(shown, words)


def understand(page: Any, line: str) -> Reply:
    """Do what `line` says. Raises `NotUnderstood` if it says nothing that can be done here."""
    key = key_typed(line, page)
    if isinstance(page, Menu):
        numbered = {str(number): choice for number, choice in enumerate(_usable(page), start=1)}
        choice = numbered.get(key, None if line.strip() else _default(page))
        if choice:
            page.highlight = choice.id if choice.step and not choice.run else page.highlight
            return page.answer(choice.choose)
    if isinstance(page, Form) and key not in ("escape", "?"):
        return page.answer(partial(page.submit, line)) if line.strip() else Go.BACK
    if binding := page.binding_for(key):
        reply: Reply = binding.run()
        return reply
    if page.KIND is Kind.TRY_AGAIN:
        from trettien.plain import coaching

        return coaching.try_typed_move(page, line)
    raise NotUnderstood


def _usable(menu: Menu) -> list[Choice]:
    return [choice for choice in menu.choices() if not choice.is_heading]


def _default(menu: Menu) -> Choice | None:
    usable = _usable(menu)
    wanted = (choice for choice in usable if menu.highlight and choice.id == menu.highlight)
    return next(wanted, usable[0] if usable else None)


def _menu(menu: Menu) -> Iterator[str]:
    number = 0
    for choice in menu.choices():
        if choice.is_heading:
            yield choice.label
            continue
        number += 1
        picked = menu.words("plain.picked") if choice.is_picked else ""
        details = ", ".join(filter(None, [*choice.detail.split("\n"), choice.remark, picked]))
        yield f"{number}: {choice.label}" + (f" ({details})" if details else "")


def _reading(page: Any) -> Iterator[str]:
    # Imported late: a game can do without rich.
    from rich.console import Console

    console = Console(width=_WIDTH, color_system=None, force_terminal=False, legacy_windows=False)
    with console.capture() as captured:
        for part in page.parts("default"):
            console.print(part)
    yield from (line.rstrip() for line in captured.get().splitlines())
