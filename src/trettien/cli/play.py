"""`trettien` and `trettien resume`: the commands that open the game."""

import sys
from argparse import Namespace

from trettien.cli.shell import Shell
from trettien.files import house_rules
from trettien.history.memory import Memory
from trettien.host.host import Host
from trettien.host.saved_game import SavedGame
from trettien.pages.navigator import Navigator
from trettien.pages.page import Page, Preferences, Tone
from trettien.pages.setup.start import Start
from trettien.pages.table.table import TablePage
from trettien.plain.dialogue import play_by_lines
from trettien.plain.terminal import can_wipe, is_dumb
from trettien.players import parse_players, seat_players, with_colours
from trettien.problem import Problem


def start(args: Namespace, shell: Shell) -> None:
    """Open the start screen, or deal at once if the players are given."""
    ruleset = house_rules.find(args.rules)
    players = args.players is not None and seat_players(parse_players(args.players), ruleset.rules)
    page = Start(_preferences(shell), args.seed)
    if players:
        known = map(Memory.read().recalled, players)
        _play(shell, page.deal(ruleset, with_colours(list(known))))
    elif args.rules:
        _play(shell, page, page.ask_for_players(ruleset))
    else:
        _play(shell, page)


def resume(args: Namespace, shell: Shell) -> None:
    """Continue the game in a file."""
    # The file is read first, so that a bad one is reported even without a terminal.
    saved_game = SavedGame.resume(args.file)
    preferences = _preferences(shell)
    _play(shell, TablePage(preferences, Host(saved_game, can_hide=preferences.can_hide)))


def _preferences(shell: Shell) -> Preferences:
    """Choose plain text or the drawn table. Raises `Problem` if the table has no terminal."""
    if shell.words.is_spoken or is_dumb():
        return Preferences(shell.words.spoken(), shell.settings, can_hide=can_wipe())
    # Textual draws on standard error, so a redirect would write every hand to a file.
    for name, stream in (("stdin", sys.stdin), ("stdout", sys.stdout), ("stderr", sys.stderr)):
        if stream is None or not stream.isatty():
            raise Problem("not_a_terminal", stream=name)
    return Preferences(shell.words, shell.settings)


def _play(shell: Shell, *pages: Page) -> None:
    """Show `pages`, the last in front, until the players quit. Then say how to continue."""
    navigator = Navigator(*pages)
    hung_up = False
    if navigator.preferences.words.is_spoken:
        play_by_lines(navigator, shell.print)
    else:
        from trettien.tui.app import TrettienApp  # Only the drawn table needs Textual.

        app = TrettienApp(navigator, shell.encoding)
        app.run()
        if app.crash:
            raise app.crash
        hung_up = app.hung_up
    text, tone = navigator.pages[0].farewell()
    if tone is Tone.REFUSAL:  # Moves are lost.
        shell.failed = True
        shell.warn(text)
    elif text and not hung_up:
        shell.print(text)
