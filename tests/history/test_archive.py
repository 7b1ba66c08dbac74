import json
import os
import time
from datetime import datetime

import pytest

from tests.support import HIGH, LOW, MIDDLING, game_after, played_out, quick_round, saved
from trettien.files.saves import games_folder
from trettien.files.settings import SettingsFile
from trettien.history import archive
from trettien.history.stats import PlayerStats, evenings, player_stats
from trettien.host import saved_game
from trettien.pages.navigator import Navigator
from trettien.pages.page import Preferences, Tone
from trettien.pages.setup.start import Start
from trettien.players import Player
from trettien.problem import Problem
from trettien.text.words import Words

MOVES = [*quick_round(HIGH, LOW), f"shuffle {HIGH} {LOW}", "draw"]
RECORD = {
    "format": 1,
    "rules": {"base": "trettien"},
    "players": [{"name": "Zoë"}, {"name": "Bjørn"}],
    "dealer": 1,
    "moves": MOVES,
}
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=2)


def changed(**keys):
    return json.dumps(RECORD | keys)


def write(content):
    games_folder().mkdir(parents=True, exist_ok=True)
    path = games_folder() / "mailed.json"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@pytest.mark.parametrize(
    "content",
    [
        *[TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")],
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("  ", "\xa0\xa0"),
        changed(rules={"base": "trettien", "name": None}),
        changed(moves=[move.lower() for move in MOVES]),
        changed(
            players=[{"name": "\x1b[31mZoe\u0308\x1b"}, {"name": " Bjørn\u202e", "hat": 1}],
            weather="snow",
        ),
        changed(rounds=[{"dealer": 1, "scores": [29, 9], "lives": [3, 2], "note": ""}], winners=[]),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_record_survives_editors_and_mail(content):
    game = saved_game.load(write(content)).game
    assert (game.players, list(game.record().moves)) == ((Player("Zoë"), Player("Bjørn")), MOVES)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TEXT[:150], "cut off"),
        (TEXT.encode("utf-16")[:150], "cut off"),
        ("", "empty"),
        ("Dear Anne,", "not a game record"),
        ('{"name": "a package"}', "not a Trettien game record"),
        ("[1]", "not a Trettien game record"),
        (changed(format=4), "format 4"),
        (changed(dealer=2), "dealer"),
        (changed(dealer=True), "dealer"),
        (changed(players="Anne"), "players"),
        (changed(players=[{"name": "A"}]), "at least 2"),
        (changed(players=[{"name": "A"}, {"name": "a"}]), "Two players are called"),
        (changed(players=[{"name": "A"}, {"name": "B" * 25}]), "24 characters"),
        (changed(players=[{"name": "A"}, {"name": "B", "computer": "god"}]), "god"),
        (changed(rules={"livs": 1}), "Did you mean “Lives”?"),
        (changed(moves=[*MOVES, "knock"]), "Move 6 (knock) is not legal. Throw a card away first."),
        (changed(moves=["shuffle 1X"]), "“1X” is not a card"),
        (changed(moves=[None]), "not a move"),
        (changed(rounds=[{"dealer": 1, "scores": [29, 9], "lives": [3, 3]}]), "disagree"),
        (changed(winners=[0]), "disagree"),
        (changed(moves=["draw"] * 100_001), "100000 moves"),
        (changed(moves=["shuffle" + " AS" * 1_000_000]), "Move 1"),
        (" " * 5_000_001, "5 MB"),
        ("[" + "[[]]," * 900_000 + "1]", "nested too deeply"),
        ("[" * 400_000, "nested too deeply"),
        ('{"format": ' + "9" * 10_000 + "}", "number"),
    ],
    ids=lambda value: repr(value)[-24:],
)
def test_a_bad_file_is_named_untouched_and_hides_no_other(content, cause):
    good, path = saved(game_after(*MOVES)), write(content)
    before = path.read_bytes()
    with pytest.raises(Problem) as problem:
        saved_game.load(path)
    for games, problems in (archive.unfinished(3), archive.everything()):
        assert [game.path for game in games] == [good]
        assert [each.phrase for each in problems] == [problem.value.phrase]
    message = Words().say(problem.value)
    assert "mailed.json" in message and cause in message
    assert path.read_bytes() == before


def test_stored_results_are_trusted_only_in_an_unchanged_file():
    path = saved(game_after(*MOVES))
    path.write_text(path.read_text().replace('"lives": [3, 2]', '"lives": [3, 3]'))
    games, problems = archive.everything()
    assert games == [] and "disagree" in Words().say(*problems)


def test_stored_results_equal_replayed_ones():
    path = saved(played_out(game_after(seats=4, base="schwimmen")))
    stored = archive.SaveList().read(1), archive.everything()
    path.write_text(json.dumps(json.loads(path.read_text())))
    assert (archive.SaveList().read(1), archive.everything()) == stored


def test_where_the_best_hand_wins_a_knock_with_the_second_best_did_not_hold():
    saved(game_after(*quick_round(MIDDLING, HIGH, LOW), seats=3, rounds=1, points="wins"))
    anne = next(each for each in player_stats(archive.everything().games) if each.name == "Anne")
    assert (anne.knocks, anne.knocks_held, anne.rounds_survived) == (1, 0, 0)


def test_statistics():
    anne_wins = quick_round(HIGH, LOW)
    bram_wins = quick_round(LOW, MIDDLING)
    dealt_31 = [f"shuffle AS KS QS {LOW}"]
    for day, moves in enumerate([anne_wins, dealt_31, bram_wins, anne_wins], start=1):
        path = saved(game_after(*moves, lives=1, seed=day))
        path.write_text(json.dumps(json.loads(path.read_text()) | {"date": f"2026-01-0{day}"}))
    saved(game_after(*anne_wins, players=[Player("ANNE"), Player("Bram")], seed=5))
    anne, bram = player_stats(archive.everything().games)
    assert anne == PlayerStats(
        "Anne",
        4,
        3,
        5,
        4,
        thirty_ones=1,
        knocks=4,
        knocks_held=3,
        streak=1,
        best_streak=2,
        unfinished=1,
    )
    assert bram == PlayerStats("Bram", 4, 1, 5, 1, best_streak=1, unfinished=1)


def test_no_number_of_broken_or_finished_files_hides_a_game():
    wanted = saved(game_after(*MOVES))
    os.utime(wanted, (0, 0))
    finished = saved(played_out(game_after())).read_bytes()
    for number in range(50):
        (games_folder() / f"broken-{number}.json").write_text("{")
    assert [game.path for game in archive.unfinished(3).games] == [wanted]
    for number in range(50):
        (games_folder() / f"copy-{number}.json").write_bytes(finished)
    assert [game.path for game in archive.unfinished(1).games] == [wanted]


YEAR = 365 * 24 * 3600


def saved_with_clock(game, ahead):
    """Save a game as a computer would whose clock is `ahead` seconds fast."""
    path = saved(game)
    then = time.time() + ahead
    date = datetime.fromtimestamp(then).astimezone().isoformat(timespec="seconds")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"date": date}))
    for stamped in (path, games_folder()):
        os.utime(stamped, (then, then))
    return path


@pytest.mark.parametrize("ahead", [3600, YEAR])
def test_the_game_played_last_is_the_latest_whatever_the_clock_said(ahead):
    old = saved_with_clock(game_after(*MOVES), -60)
    fast = saved_with_clock(game_after(*MOVES), ahead)
    assert [game.path for game in archive.unfinished(3).games] == [fast, old]
    new = saved(game_after(*MOVES))
    for games, _ in (archive.unfinished(3), archive.everything(), archive.SaveList().read(3)):
        assert games[0].path == new and len(games) == 3


def test_a_date_in_the_future_gives_way_to_the_files_time():
    old, fast, new = (saved_with_clock(game_after(*MOVES), ahead) for ahead in (-600, YEAR, -60))
    os.utime(fast, (time.time() - 300,) * 2)
    assert [game.path for game in archive.everything().games] == [new, fast, old]


def test_a_fresh_copy_of_an_old_game_is_not_the_latest():
    new, old = (saved_with_clock(game_after(*MOVES), ahead) for ahead in (-60, -YEAR))
    old.touch()
    assert [game.path for game in archive.everything().games] == [new, old]


def test_a_game_from_next_year_is_not_part_of_this_evening():
    for seed, ahead in enumerate([YEAR, 3600, 0]):
        saved_with_clock(game_after(*quick_round(HIGH, LOW), lives=1, seed=seed), ahead)
    assert len(archive.games_tonight(datetime.now())) == 2
    assert [evening.games for evening in evenings(archive.everything().games)] == [2, 1]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_among_the_games_holds_nothing_up():
    wanted = saved(game_after(*MOVES))
    os.mkfifo(games_folder() / "pipe.json")
    assert [game.path for game in archive.everything().games] == [wanted]


def test_text_added_after_the_checksum_counts_as_a_change():
    path = saved(game_after(*MOVES))
    path.write_text(path.read_text().removesuffix("\n}\n") + ', "rounds": 5}')
    assert "disagree" in Words().say(*archive.everything().problems)


def test_a_folder_that_cannot_be_read_is_named():
    games_folder().parent.mkdir(parents=True)
    games_folder().touch()
    assert Navigator(Start(Preferences(Words(), SettingsFile()))).top.note.tone is Tone.REFUSAL
    for games, problems in (
        archive.unfinished(3),
        archive.everything(),
        archive.SaveList().read(3),
    ):
        assert games == []
        assert Words().say(*problems).startswith(f"{games_folder()}: The folder cannot be read (")


def test_a_player_who_left_is_not_out():
    saved(game_after(*quick_round(HIGH, MIDDLING, LOW, "2C 3D 4H"), "leave 1", seats=4, lives=1))
    (game,) = archive.unfinished(3).games
    assert [each.status for each in game.standings] == ["playing", "left", "playing", "out"]
