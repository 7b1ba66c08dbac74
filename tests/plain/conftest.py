import io
import sys

import pytest

from tests.support import saved
from trettien.history import archive
from trettien.host import saved_game


@pytest.fixture
def typing(trettien, monkeypatch):
    """Run a command line with `lines` as its input."""

    def run(lines, *arguments):
        typed = "".join(f"{line}\n" for line in lines).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
        monkeypatch.setattr("trettien.plain.dialogue._call_when_told_to_end", lambda handler: None)
        return trettien(*arguments)

    return run


@pytest.fixture
def play(typing):
    """Continue a game by `lines`, and return what was said and the moves that were added."""

    def run(game, *lines, language="en"):
        path = saved(game)
        status, said, errors = typing(lines, "resume", path, "--plain", "--lang", language)
        assert (status, errors) == (0, "")
        path = path if path.exists() else archive.everything().games[0].path
        return said, list(saved_game.load(path).record.moves[game.moves_made :])

    return run
