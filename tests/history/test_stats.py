"""Statistics over many saved games: copies, latecomers, evenings and corrected names."""

import json
import os
import re
from datetime import UTC, datetime, timedelta
from itertools import count
from shutil import copy

import pytest

from tests.support import CASES, FIXTURES, HIGH, LOW, MIDDLING, quick_round
from trettien.catalogue import languages
from trettien.files.record import Record, to_json
from trettien.files.ruleset import RuleSet
from trettien.files.saves import games_folder
from trettien.history import archive
from trettien.history.memory import wins_in
from trettien.history.stats import evenings, finished_games, player_stats, tonight
from trettien.host import saved_game
from trettien.host.game import Game
from trettien.players import parse_players
from trettien.problem import Problem
from trettien.text.words import Words

EIGHT = datetime(2026, 3, 7, 20, tzinfo=UTC)
# The player left of the dealer is dealt first and knocks. The last seat deals first.
KNOCKER_WINS, KNOCKER_LOSES = quick_round(HIGH, LOW), quick_round(LOW, MIDDLING)
_numbers = count()


def save(names, *moves, hours=0, seed=None, rules=(), **fields):
    """Save a game with one life each, whose last move was `hours` after eight."""
    number, date = next(_numbers), EIGHT + timedelta(hours=hours)
    ruleset = RuleSet.of_game().changed({"lives": 1} | dict(rules))
    players, seed = tuple(parse_players(names)), number if seed is None else seed
    record = Record(ruleset, players, 1, moves, seed, date, **fields)
    path = games_folder() / f"{number}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(to_json(record, Game(record).outcome()).encode())
    os.utime(path, (date.timestamp(), date.timestamp()))
    return path


def figures(*keys, **options):
    everyone = player_stats(archive.everything().games, **options)
    return {stats.name: tuple(getattr(stats, key) for key in keys) for stats in everyone}


def wins_tonight(hours, names="Anne,Bram"):
    """How many games the evening of those players has had by then, and who won them."""
    now = EIGHT + timedelta(hours=hours)
    games = tonight(archive.until(now), archive.people_among(parse_players(names)), now)
    return len(games), wins_in(games)


def test_what_two_windows_share_counts_once():
    game = {"seed": 1, "rules": {"lives": 2}}
    save("Anne,Bram", *KNOCKER_WINS, hours=0, **game)
    save("Anne,Bram", *KNOCKER_WINS, *KNOCKER_LOSES, hours=1, **game)
    save("Anne,Bram", *KNOCKER_WINS, *KNOCKER_LOSES, hours=2, **game)
    assert figures("games", "wins", "rounds") == {"Anne": (1, 1, 2), "Bram": (1, 0, 2)}
    save("Anne,Bram", *KNOCKER_WINS, *quick_round(LOW, HIGH), hours=3, **game)
    assert figures("games", "wins", "rounds") == {"Anne": (1, 1, 3), "Bram": (1, 0, 3)}
    assert wins_tonight(3) == (1, {"anne": 1})


def test_one_seed_played_in_two_ways_is_two_games():
    save("Anne,Bram", *KNOCKER_WINS, seed=1)
    save("Anne,Bram", KNOCKER_WINS[0], "knock", "draw", "discard 7H", seed=1)
    save("Anne,Cato", *KNOCKER_WINS, seed=1)
    assert figures("wins")["Anne"] == (3,)


def test_copies_are_known_by_their_id_whatever_else_differs():
    save("Anne,Bram", *KNOCKER_WINS, hours=0, game_id="one")
    save("Anne,Bram", *KNOCKER_LOSES, hours=1, game_id="one")
    assert figures("games", "wins") == {"Bram": (1, 1), "Anne": (1, 0)}


def test_a_showdown_that_nobody_has_seen_gives_nothing_away(trettien):
    path = save("Anne,Bram", *KNOCKER_WINS, showdown_due=True)
    path.write_text(json.dumps(json.loads(path.read_text())))
    (game,) = archive.unfinished(1).games
    assert (game.rounds, game.winners, [each.lives for each in game.standings]) == ((), (), [1, 1])
    assert figures("games", "rounds") == {"Anne": (0, 0), "Bram": (0, 0)}
    assert wins_tonight(0) == (0, {}) and "No round" in trettien("stats")[1]


def test_a_late_player_counts_from_joining():
    rules = {"lives": 2}
    save("Anne,Bram,Tante", *KNOCKER_WINS, "finish", rules=rules, late=(2,))
    assert "Tante" not in figures()
    three = quick_round(HIGH, MIDDLING, LOW)
    save("Anne,Bram,Tante", *KNOCKER_WINS, "join 2", *three, "finish", rules=rules, late=(2,))
    assert figures("games", "rounds") == {"Anne": (2, 3), "Bram": (2, 3), "Tante": (1, 1)}


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_every_worked_game_is_summed_up_as_its_report_says(case, trettien):
    games_folder().mkdir(parents=True)
    (games_folder() / "game.json").write_text(json.dumps(case["record"]))
    (game,), expected = archive.SaveList().read(1).games, case["expect"]
    totals = [report.get("lives", report.get("points")) for report in expected["rounds"]]
    assert [list(played.totals) for played in game.rounds] == totals
    winners = {game.players[seat].name for seat in expected["winners"]}
    assert {name for name, (wins,) in figures("wins").items() if wins} == winners
    assert trettien("stats")[0] == 0


def test_an_evening_lasts_until_six_hours_pass_without_a_move():
    save("Anne,Bram", *KNOCKER_LOSES, hours=-6)
    save("Anne,Bram", *KNOCKER_WINS, hours=0)
    save("Anne,Bram", hours=5)
    save("ANNE,Cato", *KNOCKER_WINS, hours=10)
    save("Anne,Cato", *KNOCKER_LOSES, hours=11)
    late, early = evenings(archive.everything().games)
    assert late == (EIGHT, 3, {"Anne": 2, "Cato": 1, "Bram": 0})
    assert (late.winners, early.winners) == (["Anne"], ["Bram"])
    assert wins_tonight(16.9) == (3, {"anne": 2, "cato": 1})
    assert wins_tonight(17) == (0, {})


def test_an_evenings_games_share_a_person():
    save("Anne,Bram,Robo:easy", *KNOCKER_WINS, late=(2,), hours=0)
    save("Cato,Robo:easy", *KNOCKER_WINS, hours=1)
    save("Bram,Dina", *KNOCKER_WINS, hours=2)
    assert wins_tonight(3, "Anne,Eli") == (2, {"anne": 1, "bram": 1})
    assert wins_tonight(3, "Eli,Robo:easy") == (0, {})
    assert [each.games for each in evenings(archive.everything().games)] == [2, 1]
    save("Cato,Dina", *KNOCKER_WINS, hours=3)
    assert [each.games for each in evenings(archive.everything().games)] == [4]


def test_apostrophes_make_no_new_person_and_case_no_new_order():
    save("O'Neil,Bram", *KNOCKER_WINS)
    save("o’neil,anne", *KNOCKER_WINS, hours=1)
    assert list(figures("wins").items()) == [("O'Neil", (2,)), ("anne", (0,)), ("Bram", (0,))]


def test_an_old_table_with_two_spellings_opens_and_can_be_corrected():
    save("O'Neil,O’Neil", *KNOCKER_WINS)
    archive.rename("O’Neil", "Bram")
    assert figures("wins") == {"O'Neil": (1,), "Bram": (0,)}


def test_a_game_that_is_left_ends_a_streak_unless_no_round_was_played(trettien):
    save("Anne,Bram", *KNOCKER_WINS, hours=0)
    save("Anne,Bram", "shuffle", hours=1)
    save("Anne,Bram", *KNOCKER_WINS, hours=2)
    going_badly = {"rules": {"lives": 3}, "game_id": "one"}
    save("Anne,Bram", *KNOCKER_LOSES, hours=3, **going_badly)
    save("Anne,Bram", *KNOCKER_LOSES, hours=3.5, **going_badly)
    save("Anne,Bram", *KNOCKER_WINS, hours=4)
    assert figures("games", "unfinished", "streak", "best_streak")["Anne"] == (3, 1, 1, 2)
    assert "left unfinished: Anne 1, Bram 1." in trettien("stats")[1]
    save("Anne,Bram", *KNOCKER_LOSES, "leave 1", hours=5, **going_badly)
    assert figures("games", "unfinished", "streak")["Anne"] == (4, 0, 4)


def test_tonight_and_a_page_read_only_the_latest_files(monkeypatch):
    paths = [save("Anne,Bram", *KNOCKER_WINS, hours=-24 * day) for day in range(9)]
    opened, read = [], archive.read_bytes
    monkeypatch.setattr(archive, "read_bytes", lambda *args: opened.append(args[0]) or read(*args))
    assert wins_tonight(0)[0] == 1 and opened == paths[:2]
    opened.clear()
    assert len(archive.SaveList().read(3).games) == 3 and opened == paths[:4]


def test_pages_keep_their_order_when_the_files_are_copied():
    paths = [save("Anne,Bram", hours=-hour) for hour in range(5)]
    for place, path in enumerate(paths):
        os.utime(path, (0, EIGHT.timestamp() + 60 + place))
    pages, found = archive.SaveList(), []
    while pages.has_more:
        found.append([game.path for game in pages.read(2).games])
    assert found == [paths[:2], paths[2:4], paths[4:]]


def test_computers_can_be_left_out(trettien):
    save("Anne,Robo:easy", *KNOCKER_LOSES, hours=0)
    save("Robo:easy,Data:easy", *KNOCKER_WINS, hours=1)
    assert figures("games", "wins", computers=False) == {"Anne": (1, 0)}
    assert len(finished_games(archive.everything().games)) == 2
    assert trettien("stats")[1].count("1 game  ★ Robo 1") == 2
    assert "Robo" not in trettien("stats", "--no-computers")[1]
    report = json.loads(trettien("stats", "--no-computers", "--json")[1])
    assert report["games"] == 1 and report["evenings"][0]["wins"] == {"Anne": 0}


def against_computers():
    save("Anne,Robo:easy", *KNOCKER_WINS)
    save("Anne,Robo:easy", *KNOCKER_WINS)
    save("Anne,Robo:expert,Chip:easy", *quick_round(HIGH, MIDDLING, LOW), "finish")
    save("Anne,Robo:normal")
    save("Anne,Bram,Robo:normal", *KNOCKER_WINS, late=(2,), hours=1)


def test_finished_games_count_against_the_strongest_other_level_that_played(trettien):
    against_computers()
    players = json.loads(trettien("stats", "--json")[1])["players"]
    once, twice = {"games": 1, "wins": 1}, {"games": 2, "wins": 2}
    assert {player["name"]: player["against"] for player in players} == {
        "Anne": {"easy": twice, "expert": once},
        "Bram": {},
        "Chip": {"expert": once},
        "Robo": {"easy": {"games": 1, "wins": 0}},
    }
    released = "name games wins rounds rounds_survived thirty_ones knocks knocks_held streak"
    assert list(players[0]) == [*released.split(), "best_streak", "against", "unfinished"]


def test_each_level_has_its_own_row_and_each_person_a_record_against_it(trettien):
    against_computers()
    lines = [" ".join(line.split()) for line in trettien("stats")[1].splitlines()]
    assert "Robo (easy) 2 0 0/2 0 0/0 0" in lines and "Robo (expert) 1 0 0/1 0 0/0 0" in lines
    assert lines[lines.index("easy expert") + 1 :][:2] == ["Anne 2 of 2 1 of 1", ""]
    assert "Anne: easy 2 of 2, expert 1 of 1." in trettien("stats", "--plain")[1]


def test_the_chart_has_a_row_for_each_player_and_a_column_for_each_round(trettien):
    rounds = *KNOCKER_WINS, *quick_round(HIGH, LOW), *KNOCKER_WINS
    save("Anne,Bram", *rounds, rules={"lives": 2})
    assert """
After round         0  1  2  3
Anne                2  2  1  1 ★
Bram                2  1  1  ✕
""" in re.sub(" +\n", "\n", trettien("stats")[1])
    assert "Bram: 2, 1, 1, out." in trettien("stats", "--plain")[1]


@pytest.mark.parametrize("language", languages())
def test_a_long_game_fits_in_76_columns_and_in_ascii(language, trettien, monkeypatch):
    monkeypatch.setenv("COLUMNS", "76")
    save(f"{'W' * 24},Gizmo:easy", *KNOCKER_WINS * 99, rules={"rounds": 99})
    text = trettien("stats", "--ascii", "--lang", language)[1]
    assert text.isascii() and max(map(len, text.splitlines())) <= 76
    assert "441 441 450" in text


def test_a_screen_reader_gets_sentences(trettien):
    save("Anne,Bram", *KNOCKER_WINS)
    lines = " ".join(trettien("stats", "--plain")[1].split())
    assert lines.startswith("Anne. Games won: 1 of 1, at most 1 in a row. Rounds survived: 1 of 1.")
    assert lines.endswith(", 1 game: Anne 1.") and lines.isascii()


def test_two_spellings_are_joined_and_nothing_else_changes(trettien):
    paths = [save(names, *KNOCKER_WINS) for names in ("Ane,Bram", "Anne,Bram", "Bram,ANE")]
    edited = json.loads(paths[2].read_text()) | {"weather": "snow", "date": None}
    paths[2].write_text(json.dumps(edited))
    paths.append(copy(FIXTURES / "format-1" / "game.json", games_folder()))
    before = [(game.path, game.date) for game in archive.everything().games]
    status, output, _ = trettien("stats", "--rename", "ane", " Anne ")
    assert (status, output) == (0, "The name is now Anne in 2 saved games.\n")
    assert archive.rename("Anne", 'Ånne "\\1"').games == 4
    assert figures("games", "wins")['Ånne "\\1"'] == (3, 2)
    assert [(game.path, game.date) for game in archive.everything().games] == before
    assert json.loads(paths[2].read_text("utf-8"))["weather"] == "snow"
    assert saved_game.load(games_folder() / "game.json").content.startswith(b'{\n  "format": 1,')


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Ane", "cato", "Ane and cato both sat in the game of 2026-03-0"),
        ("Brom", "Dina", "No saved game has a player called Brom. Did you mean Bram?"),
        ("Ane", " ", "empty"),
        ("Ane", "A" * 25, "too long"),
    ],
)
def test_a_refused_name_changes_nothing(old, new, cause):
    paths = [save("Ane,Bram", hours=1), save("Ane,Cato", hours=0)]
    before = [path.read_bytes() for path in paths]
    with pytest.raises(Problem) as problem:
        archive.rename(old, new)
    assert cause in Words().say(problem.value)
    assert [path.read_bytes() for path in paths] == before


def test_a_correction_that_is_stopped_halfway_can_be_made_again(monkeypatch):
    for hour in range(3):
        save("Ane,Bram", *KNOCKER_WINS, hours=hour)
    replace, calls = os.replace, count()

    def killed_at_the_second(*paths):
        if next(calls) == 1:
            raise SystemExit
        replace(*paths)

    monkeypatch.setattr(os, "replace", killed_at_the_second)
    with pytest.raises(SystemExit):
        archive.rename("Ane", "Anne")
    assert figures("wins") == {"Ane": (2,), "Anne": (1,), "Bram": (0,)}
    assert archive.rename("Ane", "Anne").games == 2
    assert figures("wins") == {"Anne": (3,), "Bram": (0,)}
    assert len(list(games_folder().iterdir())) == 3


def test_a_correction_at_the_table_reaches_only_this_evenings_other_games():
    tables = {"Ane,Bram": -9, "Ane,Cato": 0, "Ane,Anne": 1, "Ane,Dina": 2}
    *_, live = [save(names, hours=hours) for names, hours in tables.items()]
    archive.rename_tonight("Ane", "Anne", EIGHT + timedelta(hours=2), live)
    names = [game.players[0].name for game in archive.everything().games]
    assert names == ["Ane", "Ane", "Anne", "Ane"]
