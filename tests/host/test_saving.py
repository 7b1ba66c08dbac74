import errno
import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.host.test_flow import do
from tests.support import HIGH, LOW, game_after, played_out, quick_round, saved
from trettien.engine import parse_move
from trettien.files import record
from trettien.files.saves import finished_folder, games_folder
from trettien.history import archive
from trettien.host.actions import Play, Step
from trettien.host.host import Host
from trettien.host.saved_game import SavedGame, load
from trettien.problem import Problem
from trettien.text.words import Words

DEAL = f"shuffle {HIGH} {LOW}"


def last_move(path):
    return load(path).record.moves[-1]


def opened(path):
    return do(Host.resume(path), Step.REVEAL)


def test_a_game_resumes_between_a_draw_and_its_discard():
    host = do(opened(saved(game_after(DEAL))), "draw")
    assert opened(host.file).stage == host.stage


def test_later_deals_are_the_same_after_a_resume():
    game = game_after(*quick_round(HIGH, LOW), seed=7)
    resumed = SavedGame.resume(saved(game)).game
    assert played_out(resumed).record() == played_out(game).record()


def test_a_full_disk_warns_once_keeps_the_old_save_and_recovers(monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    host = opened(saved(game_after(DEAL)))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        assert "the disk is full" in Words().say(host.do(Play(parse_move("draw"))).notice)
        assert host.do(Play(parse_move("discard KH"))).notice is None and host.stage.table.unsaved
    assert last_move(host.file).startswith(DEAL)
    assert [path for path in games_folder().iterdir() if ".json" in path.name] == [host.file]
    assert host.do(Step.SAVE).notice.key == "saving.again"
    assert last_move(host.file) == "discard KH" and not host.stage.table.unsaved


@pytest.mark.parametrize("limit", ["MAX_MOVES", "MAX_JSON_BYTES"])
def test_it_never_writes_what_it_could_not_read(monkeypatch, limit):
    host = do(opened(saved(game_after(DEAL))), "draw")
    monkeypatch.setattr(record, limit, 2 if limit == "MAX_MOVES" else host.file.stat().st_size)
    assert "too long" in Words().say(host.do(Play(parse_move("discard KH"))).notice)
    assert last_move(host.file) == "draw"


@pytest.mark.parametrize(
    "pending", [["leave 2"], ["join 9"], ["chairs 0"], ["draw"], ["nonsense"], [None], "finish", 5]
)
def test_what_waits_for_the_end_of_the_round_is_checked(pending):
    path = saved(game_after(DEAL))
    path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | {"pending": pending}))
    with pytest.raises(Problem) as problem:
        Host.resume(path)
    assert "“pending” is missing or wrong" in Words().say(problem.value)


def test_two_copies_of_one_game_both_keep_their_moves():
    for _ in range(20):
        path = saved(game_after(DEAL))
        copies = [opened(path), opened(path)]
        with ThreadPoolExecutor() as pool:
            updates = pool.map(Host.do, copies, [Play(parse_move(m)) for m in ("draw", "knock")])
            notices = [update.notice.key for update in updates if update.notice]
        assert [last_move(copy.file) for copy in copies] == ["draw", "knock"]
        assert notices == ["saving.forked"]


def test_a_name_that_is_corrected_while_the_game_is_open_comes_to_the_table(trettien):
    host = do(opened(saved(game_after(DEAL))), "draw")
    assert trettien("stats", "--rename", "Bram", "Bjørn")[0] == 0
    assert host.do(Play(parse_move("discard KH"))).notice is None
    (game,) = archive.everything().games
    assert game.players == host.stage.table.players and game.players[1].name == "Bjørn"
    assert last_move(game.path) == "discard KH"


def test_a_file_that_was_damaged_meanwhile_is_not_overwritten():
    host = opened(path := saved(game_after(DEAL)))
    path.write_text("my notes")
    assert last_move(do(host, "draw").file) == "draw" and path.read_text() == "my notes"


def test_a_game_that_cannot_be_filed_as_finished_is_still_saved():
    host = do(opened(saved(game_after(DEAL, "knock", lives=1))), "stand")
    finished_folder().write_text("in the way")
    notice = Words().say(host.do(Step.START_SHOWDOWN).notice)
    assert notice.startswith("The game is saved, but could not be moved")
    assert not host.stage.table.unsaved and archive.summary_of(host.file).winners == (0,)


def test_a_finished_game_is_filed_away_unless_it_is_the_users_own_file(tmp_path):
    own = saved(game_after(DEAL, "knock", lives=1)).rename(tmp_path / "mine.json")
    do(opened(own), "stand", Step.START_SHOWDOWN)
    assert last_move(own) == "stand"
    assert saved(played_out(game_after())).parent == finished_folder()
    assert archive.unfinished(3).games == []
