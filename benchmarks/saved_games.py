"""What many saved games, and long ones, cost."""

import json
import os
import shutil
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import pyte

from benchmarks.stopwatch import TRETTIEN, Program, best_of, launch, report, run_time
from trettien.files.record import Record, to_json
from trettien.files.ruleset import RuleSet
from trettien.host import saved_game
from trettien.host.game import Game
from trettien.players import Player
from trettien.text.words import Words

GAMES = 2000
TIE = ["shuffle KS 9S 7D KD 9D 7C", "knock", "stand"]


def leave_unfinished(home, count):
    games = home / "trettien" / "games"
    games.mkdir(parents=True, exist_ok=True)
    for seed in range(count):
        game = Game.start(RuleSet.of_game(), list(map(Player, "ABCD")), seed)
        game.shuffle()
        (games / f"{seed}.json").write_text(to_json(game.record(), game.outcome()))


def many_games(folder):
    empty, full, edited, mixed, abandoned = (folder / str(number) for number in range(5))
    finished = Path("trettien", "games", "finished")
    table = ["--players", "normal,normal,normal,normal", "--seed", "1", "--games", str(GAMES)]
    run_time([*TRETTIEN, "simulate", *table, "--records", str(full / finished)], empty)
    shutil.copytree(full, edited)
    for path in (edited / finished).iterdir():
        path.write_text(json.dumps(json.loads(path.read_text())))

    shutil.copytree(full, mixed)
    leave_unfinished(mixed, 20)
    leave_unfinished(abandoned, GAMES)

    homes = {
        "none": empty,
        "all finished": full,
        "20 unfinished": mixed,
        "all unfinished": abandoned,
    }
    starts = {key: partial(launch, TRETTIEN, home, "Eenendertigen") for key, home in homes.items()}
    times = best_of(61, **starts)
    for key in list(homes)[1:]:
        what = f"start screen, {key} / none"
        report(what, 1000 * times[key], 1000 * times["none"], "ms", "at most 1.1")
    times = best_of(
        3,
        none=lambda: run_time([*TRETTIEN, "stats"], empty),
        many=lambda: run_time([*TRETTIEN, "stats"], full),
        edited=lambda: run_time([*TRETTIEN, "stats"], edited),
    )
    report(
        "stats, 2,000 games / none", 1000 * times["many"], 1000 * times["none"], "ms", "within 2 s"
    )
    report(
        "stats, every file edited / none",
        1000 * times["edited"],
        1000 * times["none"],
        "ms",
        "replays all",
    )


def open_past_games(home):
    """Seconds from a click on the start screen until the list is drawn."""
    label = Words()("start.past_games.label")
    with Program(TRETTIEN, home) as program:
        program.wait_for(label)
        screen = pyte.Screen(80, 24)
        pyte.ByteStream(screen).feed(program.output)
        row, line = next(each for each in enumerate(screen.display, 1) if label in each[1])
        program.idle(0.8)
        place = f"\x1b[<0;{line.index(label) + 1};{row}"
        return program.press(f"{place}M{place}m", "Bram")


def save_evenings(home, count):
    """One game a day, each of whose files is as old as its last move."""
    finished = home / "trettien" / "games" / "finished"
    finished.mkdir(parents=True)
    players = (Player("Anne"), Player("Bram"))
    for day in range(count):
        date = datetime.now().astimezone() - timedelta(days=day + 1)
        record = Record(RuleSet.of_game(), players, 0, [*TIE * 2, "leave 0"], day, date)
        path = finished / f"{day}.json"
        path.write_text(to_json(record, Game(record).outcome()))
        os.utime(path, (date.timestamp(), date.timestamp()))


def past_games(folder):
    homes = {name: folder / name for name in ("few", "many", "copied")}
    save_evenings(homes["few"], 20)
    save_evenings(homes["many"], GAMES)
    # A copy's files are all new, so that each must be opened for its date.
    shutil.copytree(homes["many"], homes["copied"], copy_function=shutil.copyfile)
    times = best_of(11, **{name: partial(open_past_games, home) for name, home in homes.items()})
    for name, what in (("many", "2,000 games"), ("copied", "2,000 just copied")):
        what = f"Past games, {what} / 20"
        report(what, 1000 * times[name], 1000 * times["few"], "ms", "at most 2")


def open_names(home, text):
    """Seconds from Enter on the start screen until `text` is drawn on the names screen."""
    with Program(TRETTIEN, home) as program:
        program.wait_for("Eenendertigen")
        program.idle(0.8)
        return program.press("\r", text)


def open_end(home):
    """Seconds from the key that leaves a game's last showdown until every place is drawn."""
    players = (Player("Anne"), Player("Bram"))
    moves = ["shuffle KH QH 9H 7H 8D 9C", "knock"]
    record = Record(RuleSet.of_game().changed({"lives": 1}), players, 1, moves)
    path = home / "last-turn.json"
    path.write_text(to_json(record, Game(record).outcome()))
    with Program([*TRETTIEN, "resume", str(path)], home) as program:
        program.wait_for("Bram")
        for key in " k ":
            program.idle(1)
            os.write(program.child.child_fd, key.encode())
        program.idle(4)
        return program.press("\r", Words()("end.wins_in_all"))


def names_and_end(folder):
    homes = {name: folder / f"family-{name}" for name in ("few", "many")}
    save_evenings(homes["few"], 20)
    save_evenings(homes["many"], GAMES)
    words = Words()
    screens = {
        "names screen": (partial(open_names, text=words("players.clear")), "at most 1.5"),
        "its companies": (partial(open_names, text=words("players.together")), "reads all"),
        "end screen": (open_end, "at most 1.5"),
    }
    for what, (measure, limit) in screens.items():
        times = best_of(5, **{name: partial(measure, home) for name, home in homes.items()})
        report(f"{what}, 2,000 games / 20", 1000 * times["many"], 1000 * times["few"], "ms", limit)


def long_games(folder):
    def load(rounds):
        """Two players with one life who always tie: every round is void."""
        path = folder / "long.json"
        players = [{"name": "Anne"}, {"name": "Bram"}]
        record = {"format": 1, "rules": {"lives": 1}, "players": players, "dealer": 0}
        path.write_text(json.dumps(record | {"moves": TIE * rounds}))
        started = perf_counter()
        saved_game.load(path)
        return perf_counter() - started

    times = best_of(7, short=lambda: load(3_000), long=lambda: load(30_000))
    report(
        "loading 90,000 moves / 9,000",
        1000 * times["long"],
        1000 * times["short"],
        "ms",
        "about 10",
    )


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        many_games(Path(name))
        past_games(Path(name))
        names_and_end(Path(name))
        long_games(Path(name))
