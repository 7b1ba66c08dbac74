"""The private parts of Textual that the game relies on. Read this before allowing a new release."""

import re
from pathlib import Path

import pytest
import textual

import trettien

TEXTUAL, TUI = Path(textual.__file__).parent, Path(trettien.__file__).with_name("tui")

# Read as text, since Windows' driver cannot be imported elsewhere.
RELIED_ON = [
    ("app.py", "self._print_error_renderables()"),
    ("app.py", "self._exit_renderables.append("),
    ("app.py", "self._exception = error"),
    ("screen.py", "self.app._disable_tooltips"),
    ("screen.py", "self.app._disable_notifications"),
    ("driver.py", "self._app = app"),
    ("drivers/linux_driver.py", "WriterThread(self._file)"),
    ("drivers/linux_driver.py", "if not self._mouse:"),
    ("drivers/linux_driver.py", "self.run_input_thread()"),
    ("drivers/linux_driver.py", "self.exit_event.set()"),
    ("drivers/windows_driver.py", "win32.EventMonitor("),
    ("drivers/win32.py", "parser = XTermParser(debug="),
    ("drivers/win32.py", "parser.tick()"),
    ("_parser.py", "self._gen = self.parse("),
    ("_xterm_parser.py", "len(sequence) > _MAX_SEQUENCE_SEARCH_THRESHOLD"),
    ("drivers/windows_driver.py", "WriterThread(self._file)"),
]


@pytest.mark.parametrize(("file", "code"), RELIED_ON)
def test_the_part_is_still_there(file, code):
    assert code in (TEXTUAL / file).read_text("utf-8")


def private_names(*paths):
    source = "\n".join(path.read_text("utf-8") for path in paths)
    return set(re.findall(r"(?:\.|def )(_[a-z]\w*)", source))


def test_only_the_driver_uses_private_parts_and_all_are_listed():
    classes = ["app", "screen", "widget", "dom", "message_pump", "driver"]
    textuals = private_names(*(TEXTUAL / f"{name}.py" for name in classes))
    others = [path for path in TUI.rglob("*.py") if path.name != "driver.py"]
    with_textual = [path for path in others if re.search(r"class .*(App|Screen)", path.read_text())]
    assert not private_names(*with_textual) & textuals
    listed = set(re.findall(r"\w+", str(RELIED_ON)))
    assert private_names(TUI / "driver.py") & textuals <= listed
