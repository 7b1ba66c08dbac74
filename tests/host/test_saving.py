import errno
import os
from concurrent.futures import ThreadPoolExecutor

from tests.support import HIGH, LOW, game_after, played_out, quick_round, saved
from trettien.engine import parse_move
from trettien.engine.moves import Finish, Leave
from trettien.files.saves import finished_folder, games_folder
from trettien.host import archive, loading
from trettien.host.sitting import Sitting

DEAL = f"shuffle {HIGH} {LOW}"


def last_move(path):
    return loading.load(path).record.moves[-1]


def test_a_game_resumes_between_a_draw_and_its_discard():
    sitting = Sitting(game_after(DEAL))
    sitting.play(parse_move("draw"))
    resumed = Sitting.resume(sitting.file.path).game
    assert (resumed.view(0), resumed.seen) == (sitting.game.view(0), sitting.game.seen)


def test_later_deals_are_the_same_after_a_resume():
    game = game_after(*quick_round(HIGH, LOW), seed=7)
    resumed = Sitting.resume(saved(game)).game
    assert played_out(resumed).record() == played_out(game).record()


def test_a_full_disk_warns_once_keeps_the_old_save_and_recovers(monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    sitting = Sitting.resume(saved(game_after(DEAL)))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        sitting.play(parse_move("draw"))
        assert sitting.notice == ("saving.failed", {"cause": ("cause.disk_full", {})})
        sitting.notice = None
        sitting.play(parse_move("discard KH"))
        assert sitting.notice is None and sitting.unsaved
    assert last_move(sitting.file.path).startswith(DEAL)
    assert list(games_folder().iterdir()) == [sitting.file.path]
    sitting.play(parse_move("take"))
    assert (last_move(sitting.file.path), sitting.notice.key) == ("take", "saving.again")


def test_two_copies_of_one_game_both_keep_their_moves():
    for _ in range(20):
        path = saved(game_after(DEAL))
        copies = [Sitting.resume(path), Sitting.resume(path)]
        with ThreadPoolExecutor() as pool:
            list(pool.map(Sitting.play, copies, map(parse_move, ["draw", "knock"])))
        assert [last_move(copy.file.path) for copy in copies] == ["draw", "knock"]
        assert [copy.notice.key for copy in copies if copy.notice] == ["saving.forked"]


def test_a_finished_game_is_filed_away_unless_it_is_the_users_own_file(tmp_path):
    own = saved(game_after(DEAL, "knock", lives=1)).rename(tmp_path / "mine.json")
    Sitting.resume(own).play(parse_move("stand"))
    assert last_move(own) == "stand"
    assert saved(played_out(game_after())).parent == finished_folder()
    assert archive.unfinished(3).games == []


def test_wishes_wait_for_the_end_of_the_round_and_survive_a_resume():
    sitting = Sitting(game_after(DEAL, "knock", "stand", seats=3))
    sitting.request(Leave(0), True)
    sitting.request(Finish(), True)
    sitting = Sitting.resume(sitting.file.path)
    sitting.play(parse_move("stand"))
    sitting.next_round()
    assert sitting.game.record().moves[-1] == "finish"
    assert sitting.game.view().winners == (0,), "the leaver played to the end, and can win"


def test_a_rematch_has_the_same_seats_the_next_dealer_and_its_own_file():
    first = Sitting(game_after(seats=3))
    second = first.rematch()
    assert (second.game.players, second.game.first_dealer) == (first.game.players, 0)
    third = first.rematch(without=[0]).game
    assert (third.players, third.first_dealer) == (first.game.players[1:], 0)
    assert second.file.path != first.file.path and second.game.seed != first.game.seed
