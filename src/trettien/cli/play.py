"""`trettien`: open the game, at the start screen or straight at the table."""

import sys
from argparse import Namespace

from trettien.cli.shell import Shell
from trettien.files import house_rules
from trettien.pages.navigator import Navigator
from trettien.pages.page import Page, Preferences, Tone
from trettien.plain.terminal import can_wipe, is_dumb
from trettien.players import parse_players, seat_players
from trettien.problem import Problem


def run(args: Namespace, shell: Shell) -> None:
    ruleset = house_rules.find(args.rules)
    if args.players is None:
        from trettien.pages.setup.start import Start

        preferences = preferences_for(args, shell)
        start = Start(preferences, args.seed)
        play(shell, start, *([start.ask_for_players(ruleset)] if args.rules else []))
        return

    players = seat_players(parse_players(args.players), ruleset.rules)
    preferences = preferences_for(args, shell)
    from trettien.host.host import Host
    from trettien.pages.table.table import TablePage

    host = Host.start(ruleset, players, args.seed, can_hide=preferences.can_hide)
    preferences.change(rules=ruleset, players=players)
    play(shell, TablePage(preferences, host))


def preferences_for(args: Namespace, shell: Shell) -> Preferences:
    """For the front end that is asked for. Raises `Problem` if the table cannot be drawn here."""
    if args.plain or shell.settings.current.plain or is_dumb():
        return Preferences(shell.words.spoken(), shell.settings, can_hide=can_wipe())
    # Textual draws on standard error, so a redirect would write every hand to a file.
    for name, stream in (("stdin", sys.stdin), ("stdout", sys.stdout), ("stderr", sys.stderr)):
        if stream is None or not stream.isatty():
            raise Problem("not_a_terminal", stream=name)
    return Preferences(shell.words, shell.settings)


def play(shell: Shell, *pages: Page) -> None:
    """Open `pages`, the last in front, and say how things stand once the players have quit."""
    navigator = Navigator(*pages)
    is_plain = navigator.preferences.words.is_spoken
    hung_up = False
    if is_plain:
        from trettien.plain.dialogue import Dialogue, leave_tidily_on_signals
        from trettien.plain.terminal import Terminal

        leave_tidily_on_signals()
        Dialogue(navigator, Terminal(shell.print)).run()
    else:
        from trettien.tui.app import TrettienApp

        app = TrettienApp(navigator, shell.encoding)
        app.run()
        if app.crash:
            raise app.crash
        hung_up = app.hung_up
    text, tone = navigator.pages[0].farewell(
        "trettien resume --plain" if is_plain else "trettien resume"
    )
    if text and not hung_up:
        shell.warn(text) if tone is Tone.REFUSAL else shell.print(text)
