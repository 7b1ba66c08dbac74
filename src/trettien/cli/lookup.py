"""`trettien rules`, `score`, `files` and `stats`: the commands that look something up."""

import json
import os
import re
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from trettien.cli.shell import Shell, program
from trettien.engine.cards import DECKS, NotationError, first_repeated, parse_cards
from trettien.engine.presets import GAMES
from trettien.engine.scoring import score_hand
from trettien.files import house_rules
from trettien.files.ruleset import to_line
from trettien.files.saves import games_folder
from trettien.files.storage import config_folder, log_folder
from trettien.history import archive
from trettien.history.archive import Summary
from trettien.history.stats import evenings, finished_games, player_stats
from trettien.players import renamed
from trettien.problem import Problem, phrase, quoted
from trettien.text.rulebook import explain, score_sum
from trettien.text.words import Words


def rules(args: Namespace, shell: Shell) -> None:
    """List the games, explain one, or print it as a house-rules file."""
    wanted = args.rules if args.game is None else args.game
    if wanted is None and not args.toml:
        _list_games(shell)
        return
    ruleset = house_rules.find(wanted)
    if args.toml:
        shell.print_file(house_rules.to_toml(ruleset.to_table()))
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
    shell.warn_of(problems)
    shell.print(f"\n{words('cli.rules_more', program=program())}")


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
        deck = phrase(f"rule.deck_{rules.deck}")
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
    games, config, logs = map(_real, (games_folder(), config_folder(), log_folder()))
    if args.json:
        shell.print(json.dumps({"games": games, "config": config, "logs": logs}))
    else:
        shell.print(shell.words("cli.folders", games=games, config=config, logs=logs))


def _real(folder: Path) -> str:
    # The Microsoft Store's Python keeps its files elsewhere, which shows once the folder exists.
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return os.path.realpath(folder)


def stats(args: Namespace, shell: Shell) -> None:
    """Print each player's results over all saved games, or correct a name in them."""
    if args.rename:
        old, new = args.rename
        name, count, problems = archive.rename(old, new)
        shell.warn_of(problems)
        shell.settings.change(players=renamed(shell.settings.current.players, old, name))
        shell.print(shell.words("stats.renamed", name=name, count=count))
        return
    games, problems = archive.everything()
    shell.warn_of(problems)
    computers = not args.no_computers
    if args.json:
        shell.print(json.dumps(_for_programs(games, computers=computers)))
    elif games or not problems:
        from trettien.text.charts import stats_report  # It loads rich, which `score` does without.

        words = shell.words.spoken() if args.plain or shell.settings.current.plain else shell.words
        for part in stats_report(games, words, accent="green", computers=computers):
            shell.show(part)


def _for_programs(games: Sequence[Summary], *, computers: bool) -> dict[str, object]:
    return {
        "games": len(finished_games(games, computers=computers)),
        "players": [asdict(each) for each in player_stats(games, computers=computers)],
        "evenings": [
            evening._asdict() | {"date": evening.date.isoformat(timespec="seconds")}
            for evening in evenings(games, computers=computers)
        ],
    }
