"""run.py, and the Windows download's lock."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent
DEPENDENCIES = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"][
    "dependencies"
]
on_posix = pytest.mark.skipif(sys.platform == "win32", reason=".ci/windows tries these")


def download(folder):
    """A copy of the game that has been set up. It borrows the tests' libraries."""
    shutil.copytree(ROOT / "src", folder / "src")
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    venv.create(folder / ".venv", symlinks=True)
    libraries = Path(sysconfig.get_path("purelib", vars={"base": folder / ".venv"}))
    for library in Path(metadata.distribution("platformdirs").locate_file("")).iterdir():
        if (
            library.name in ("platformdirs", "rich", "charset_normalizer", "pyperclip")
            or "mypyc" in library.name
        ):
            (libraries / library.name).symlink_to(library)
    receipt = "\n".join(map(json.dumps, DEPENDENCIES))
    (folder / ".venv" / "trettien-requirements.txt").write_text(receipt)
    return folder


def started(*command, folder=None):
    environment = os.environ | {"PIP_NO_INDEX": "1"}
    options = {"input": "", "capture_output": True, "encoding": "utf-8", "env": environment}
    return subprocess.run(command, cwd=folder, **options)


@on_posix
def test_a_moved_folder_starts_offline(tmp_path):
    moved = download(tmp_path / "trettien").rename(tmp_path / "Bjørns spill")
    (tmp_path / "random.py").write_text("raise SystemExit('Not the real one.')")
    game = ("--plain", "--players", "Anne,Robo:easy", "--seed", "1")
    first = started(sys.executable, f"{moved.name}/run.py", *game, folder=tmp_path)
    assert (first.returncode, first.stderr) == (0, "")
    again = started(sys.executable, f"{moved.name}/run.py", "resume", "--plain", folder=tmp_path)
    assert "Anne" in again.stdout


@on_posix
def test_a_colon_in_the_path_is_named(tmp_path):
    (tmp_path / "a:b").mkdir()
    result = started(sys.executable, shutil.copy(ROOT / "run.py", tmp_path / "a:b"))
    assert result.returncode == 1 and result.stderr.startswith(
        'Python cannot work in a folder with ":"'
    )


def test_the_windows_lock_fits_the_dependencies():
    lines = (ROOT / "tools" / "windows.lock").read_text().splitlines()[1:]
    locked = dict(line.split()[0].split("==") for line in lines)
    for wanted in map(Requirement, DEPENDENCIES):
        assert locked[wanted.name] in wanted.specifier, "Run tools/build_windows.py --lock."
