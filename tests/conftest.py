import asyncio
import inspect
import sys
from random import Random

import pytest

from trettien.cli import main
from trettien.files.storage import config_folder, data_folder, log_folder

# Windows has no pseudo-terminals of this kind.
collect_ignore = ["terminal"] if sys.platform == "win32" else []


def pytest_addoption(parser):
    parser.addoption("--monkey-events", type=int, default=700, help="length of the monkey test")
    parser.addoption("--kills", type=int, default=3, help="how often the game is killed")
    parser.addoption("--deals", type=int, default=0, help="seed of the games that name none")
    parser.addoption("--update-snapshots", action="store_true", help="accept changed screens")


def pytest_collection_modifyitems(items):
    """Start the longest tests first, so that no core is left waiting for them at the end."""
    items.sort(key=lambda item: item.path.stem not in ("test_whole_evenings", "test_monkey"))


def pytest_pyfunc_call(pyfuncitem):
    """Run `async def` tests."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    asyncio.run(test(*(pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters)))
    return True


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets folders of its own, and an English, colourful UTF-8 terminal."""
    folder = tmp_path / "home"
    for name in ("DATA", "CONFIG", "STATE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(folder / name.lower()))
    for name in ("LC_ALL", "LC_MESSAGES", "LANGUAGE", "NO_COLOR", "COLUMNS", "LINES", "STY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(folder))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("USERPROFILE", str(folder))
    # Before 4.8, platformdirs cannot be moved on Windows, and the tests would use the real saves.
    if not all(own().is_relative_to(folder) for own in (config_folder, data_folder, log_folder)):
        pytest.exit("The tests cannot get folders of their own. Update platformdirs.", 1)
    return folder


@pytest.fixture(autouse=True)
def same_deals(request, monkeypatch):
    """A game that names no seed gets the same deals at every run."""
    rng = Random(request.config.getoption("--deals"))
    monkeypatch.setattr("trettien.host.game.SystemRandom", lambda: rng)


@pytest.fixture
def trettien(capsys):
    """Run a command line, and return its exit status, output and errors."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run
