"""`trettien rules`: list the games, explain one, or print it as a house-rules file."""

from argparse import Namespace

from trettien.cli.shell import Shell
from trettien.engine.presets import GAMES
from trettien.files import house_rules
from trettien.files.share_line import to_line
from trettien.files.typed_toml import to_toml
from trettien.text.rulebook import explain


def run(args: Namespace, shell: Shell) -> None:
    wanted = args.rules if args.game is None else args.game
    if wanted is None and not args.toml:
        _list_games(shell)
        return
    ruleset = house_rules.find(wanted)
    if args.toml:
        shell.print_file(to_toml(ruleset.to_table()))
        return
    shell.print(shell.words.title(ruleset))
    for heading, sentences in explain(ruleset, shell.words):
        shell.print(f"\n{heading}")
        for sentence in sentences:
            shell.paragraph(sentence)
    if ruleset.name or ruleset.differences:
        shell.print()
        shell.paragraph(shell.words("share.intro"), indent="")
        shell.print(to_line(ruleset))


def _list_games(shell: Shell) -> None:
    words = shell.words
    for game in GAMES:
        shell.print(f"{game:<15}{words(f'game.{game}.title')}")
        shell.paragraph(words(f"game.{game}.about"), indent=" " * 15)
    saved, problems = house_rules.saved()
    for path, ruleset in saved.items():
        shell.print(words("cli.saved_rules", name=ruleset.name, file=path))
        shell.print(f"  {to_line(ruleset)}")
    for problem in problems:
        shell.warn(words.say(problem))
    shell.print(f"\n{words('cli.rules_more')}")
