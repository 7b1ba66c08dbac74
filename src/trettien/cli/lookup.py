"""`trettien rules`, `score` and `files`: the commands that look something up."""

import json
import os
import re
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from trettien.cli.shell import Shell
from trettien.engine.cards import DECKS, NotationError, first_repeated, parse_cards
from trettien.engine.presets import GAMES
from trettien.engine.scoring import score_hand
from trettien.files import house_rules
from trettien.files.saves import games_folder
from trettien.files.storage import config_folder, log_folder
from trettien.files.typed_toml import to_toml
from trettien.problem import Problem, phrase, quoted
from trettien.text.rulebook import explain, score_sum, share_line
from trettien.text.words import Words


def rules(args: Namespace, shell: Shell) -> None:
    """List the games, explain one, or print it as a house-rules file."""
    if args.rules is None and not args.toml:
        _list_games(shell)
        return
    ruleset = house_rules.find(args.rules)
    if args.toml:
        shell.print_file(to_toml(ruleset.to_table()))
        return
    words = shell.words.for_game(ruleset.base)
    shell.print(_heading(words.title(ruleset), words))
    for heading, sentences in explain(ruleset, words):
        shell.print(f"\n{_heading(heading, words)}")
        for sentence in sentences:
            shell.paragraph(sentence)
    if ruleset.name or ruleset.differences:
        shell.print()
        shell.paragraph(shell.words("share.intro"), indent="")
        shell.print(share_line(ruleset, shell.words))


def _heading(text: str, words: Words) -> str:
    return f"{text}." if words.is_spoken else text


def _list_games(shell: Shell) -> None:
    words = shell.words
    for game in GAMES:
        title = words(f"game.{game}.title")
        shell.print(f"{game}: {title}." if words.is_spoken else f"{game:<15}{title}")
        shell.paragraph(words(f"game.{game}.about"), indent=" " * 15)
    saved, problems = house_rules.saved()
    for path, ruleset in saved.items():
        shell.print(words("cli.saved_rules", name=ruleset.name, file=path))
        shell.print(f"  {share_line(ruleset, shell.words)}")
    shell.warn_of(problems)
    shell.print(f"\n{words('cli.rules_more')}")


def score(args: Namespace, shell: Shell) -> None:
    """Print what a hand is worth."""
    rules = house_rules.find(args.rules).rules
    try:
        hand = parse_cards(_with_english_ranks(" ".join(args.cards), shell.words))
    except NotationError as error:
        raise Problem("unknown_card", text=quoted(error.text)) from None
    if repeated := first_repeated(hand):
        raise Problem("card_repeated", card=str(repeated))
    if strangers := [card for card in hand if card not in DECKS[rules.deck]]:
        deck = phrase(f"switch.deck.rule.{rules.deck}")
        raise Problem("card_not_in_deck", card=str(strangers[0]), deck=deck)
    if len(hand) != rules.hand_size:
        raise Problem("hand_size", size=rules.hand_size, given=len(hand))
    worth = score_hand(hand, rules)
    shell.print(str(worth.points))
    shell.print(score_sum(worth, shell.words))


def _with_english_ranks(text: str, words: Words) -> str:
    """Translate the rank letters that stand before a suit's symbol: Dutch H♥ becomes K♥."""
    for rank in "JQK":
        text = re.sub(rf"(?i)\b{words(f'corner.{rank}')}(?=[♣♦♥♠])", rank, text)
    return text


def files(args: Namespace, shell: Shell) -> None:
    """Print the folders of the saved games, the settings and the logs."""
    folders = {
        "games": _real(games_folder()),
        "config": _real(config_folder()),
        "logs": _real(log_folder()),
    }
    if args.json:
        shell.print(json.dumps(folders))
    else:
        shell.print(shell.words("cli.folders", **folders))


def _real(folder: Path) -> str:
    # The Microsoft Store's Python keeps its files elsewhere, which shows once the folder exists.
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return os.path.realpath(folder)
