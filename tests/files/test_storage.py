"""Writes beside other copies of the game, and beside other programs."""

import os
import subprocess
import sys
from argparse import Namespace
from threading import Timer

import pytest

from trettien.files import storage

COUNTING = """
import sys
from pathlib import Path
from trettien.files.storage import exclusive, write_atomically
path = Path(sys.argv[1])
print(flush=True), input()
for _ in range(20):
    with exclusive(path.parent):
        write_atomically(path, path.read_bytes() + b".")
"""


def test_two_copies_that_write_at_once_lose_nothing(tmp_path):
    path = tmp_path / "count"
    path.touch()
    command, pipe = [sys.executable, "-c", COUNTING, path], subprocess.PIPE
    copies = [subprocess.Popen(command, stdin=pipe, stdout=pipe) for _ in range(2)]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        os.write(copy.stdin.fileno(), b"\n")
    for copy in copies:
        copy.communicate()
    assert path.read_bytes() == b"." * 40


def test_a_save_waits_for_a_program_that_has_the_file_open(tmp_path):
    path = tmp_path / "game.json"
    path.touch()
    Timer(0.05, path.open("rb").close).start()
    storage.write_text(path, "saved")
    assert path.read_text() == "saved"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")
def test_macos_gets_a_full_sync_of_the_file_and_then_of_its_folder(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(storage, "sys", Namespace(platform="darwin"))
    monkeypatch.setattr(storage.fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(
        storage.fcntl, "fcntl", lambda file, _: synced.append(os.fstat(file).st_ino)
    )
    storage.write_text(tmp_path / "game.json", "saved")
    ours = [(tmp_path / "game.json").stat().st_ino, tmp_path.stat().st_ino]
    assert synced == ours
