"""Sets Trettien up in .venv if that is needed, and runs it.

    python3 run.py [ARGUMENT...]            plays, like the `trettien` command
    python3 run.py --tests [ARGUMENT...]    runs the tests, like `pytest`

An old Python must get as far as the message below, so this file keeps to the syntax of 3.6.
"""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

OLDEST = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / "python"
RECEIPT = VENV / "trettien-receipt.txt"
# After an upgrade of the system's Python, an old .venv still starts, but has no packages for it.
IS_FIT = f"""
import os, sys, sysconfig
sys.exit(sys.version_info < {OLDEST} or not os.path.isdir(sysconfig.get_path("purelib")))
"""


def main(arguments):
    if sys.version_info < OLDEST:
        sys.exit(
            f"Trettien needs Python {OLDEST[0]}.{OLDEST[1]} or newer, and this is "
            f"{sys.version.split()[0]}: install one from python.org, then run this in a new window."
        )
    if arguments[:1] == ["--tests"]:
        set_up(".[test]")
        os.chdir(ROOT)
        # More workers than two cores have, since the tests in a real terminal mostly wait.
        hand_over(PYTHON, "-m", "pytest", "-q", "-n", "4", "--dist", "worksteal", *arguments[1:])
    else:
        set_up(".")
        hand_over(PROGRAMS / "trettien", *arguments)


def set_up(requirement):
    """Install the project in .venv, unless this folder's present dependencies are there."""
    if not python_can("-c", IS_FIT):
        make_venv()
    receipt = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    # What the tests need is enough to play with, too.
    enough = [receipt + each.encode() for each in (requirement, ".[test]")]
    if RECEIPT.exists() and RECEIPT.read_bytes() in enough:
        return
    print("Setting Trettien up in .venv. This takes a minute, once.", file=sys.stderr)
    if not python_can("-c", "import pip") and not python_can("-m", "ensurepip"):
        sys.exit("This Python lacks pip. On Debian and Ubuntu: sudo apt install python3-venv")
    install = ["-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", requirement]
    if subprocess.call([PYTHON, *install], cwd=ROOT):
        sys.exit("The set-up failed, as pip says above. It needs the internet the first time.")
    RECEIPT.write_bytes(receipt + requirement.encode())


def make_venv():
    """Start afresh: one that an older or a removed Python made cannot be mended."""
    venv.create(VENV, clear=(VENV / "pyvenv.cfg").exists(), symlinks=sys.platform != "win32")


def python_can(*arguments):
    try:
        return subprocess.run([PYTHON, *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def hand_over(program, *arguments):
    if sys.platform != "win32":
        os.execv(program, [program, *arguments])
    # Windows cannot replace a process, so this one waits, and leaves the keys to the other.
    for number in (signal.SIGINT, signal.SIGBREAK):
        signal.signal(number, lambda *_: None)
    sys.exit(subprocess.call([program, *arguments]))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Trettien cannot be set up in {VENV} ({error.strerror}).")
