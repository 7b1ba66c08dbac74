"""Fetches Trettien's libraries into .venv if they are missing, and runs the game from src.

    python3 run.py [ARGUMENT...]            plays, like the `trettien` command
    python3 run.py --tests [ARGUMENT...]    runs the tests, like `pytest`

An old Python must get as far as the message below, so this file keeps to the syntax of 3.6.
"""

import json
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

OLDEST = (3, 11)
ON_WINDOWS = sys.platform == "win32"
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts" if ON_WINDOWS else "bin") / "python"
RECEIPT = VENV / "trettien-requirements.txt"
# After an upgrade of the system's Python, an old .venv still starts, but has no packages for it.
IS_FIT = f"""
import os, sys, sysconfig
sys.exit(sys.version_info < {OLDEST} or not os.path.isdir(sysconfig.get_path("purelib")))
"""


def main(arguments):
    if sys.version_info < OLDEST:
        sys.exit(
            f"Trettien needs Python {OLDEST[0]}.{OLDEST[1]} or newer, and this is "
            f"{sys.version.split()[0]}. docs/installing.md says how to get one."
        )
    if os.pathsep in str(ROOT):
        sys.exit(f'Python cannot work in a folder with "{os.pathsep}" in its path. Rename {ROOT}')
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = project["dependencies"]
    # Not a .pth file: that is misread if the path has an ø in it, and is wrong after a move.
    put_first("PYTHONPATH", ROOT / "src")
    if arguments[:1] != ["--tests"]:
        set_up(requirements)
        hand_over("-P", "-m", "trettien", *arguments)
    requirements += project["optional-dependencies"]["test"]
    # The tests in a real terminal start the `trettien` command. Windows skips them.
    set_up(requirements if ON_WINDOWS else [*requirements, f"--editable={ROOT}"])
    put_first("PATH", PYTHON.parent)
    os.chdir(ROOT)
    # More workers than two cores have, since the tests in a real terminal mostly wait.
    hand_over("-m", "pytest", "-q", "-n", "4", "--dist", "worksteal", *arguments[1:])


def put_first(variable, folder):
    os.environ[variable] = os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))


def set_up(requirements):
    """Install `requirements` in .venv, unless its receipt says that they are there."""
    if not python_can("-c", IS_FIT):
        # One that an older or a removed Python made cannot be mended.
        venv.create(VENV, clear=(VENV / "pyvenv.cfg").exists(), symlinks=not ON_WINDOWS)
    lines = [json.dumps(each) for each in requirements]
    if RECEIPT.exists() and set(lines) <= set(RECEIPT.read_text().splitlines()):
        return
    print("Setting Trettien up in .venv. This takes a minute, once.", file=sys.stderr)
    if not python_can("-c", "import pip") and not python_can("-m", "ensurepip"):
        sys.exit("This Python lacks pip. On Debian and Ubuntu: sudo apt install python3-venv")
    install = ["-m", "pip", "install", "-q", "--disable-pip-version-check", *requirements]
    if subprocess.call([PYTHON, "-I", *install]):
        sys.exit("The set-up failed, as pip says above. It needs the internet the first time.")
    RECEIPT.write_text("\n".join(lines))


def python_can(*arguments):
    try:
        return subprocess.run([PYTHON, "-I", *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def hand_over(*arguments):
    """Run .venv's Python in place of this one. It never returns."""
    if not ON_WINDOWS:
        os.execv(PYTHON, [PYTHON, *arguments])
    # Windows cannot replace a process, so this one waits, and leaves the keys to the other.
    for number in (signal.SIGINT, signal.SIGBREAK):
        signal.signal(number, lambda *_: None)
    sys.exit(subprocess.call([PYTHON, *arguments]))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Trettien cannot be set up in {VENV} ({error.strerror}).")
