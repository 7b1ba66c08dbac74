"""What a terminal sends, cut at every byte, means what it means whole, and never a stray key."""

from itertools import combinations

import pytest
from textual import events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS

from trettien.tui import driver
from trettien.tui.key_codes import ESC

# What follows the ESC, and what it is: a key's name, an event's name, or nothing.
CODES = {
    "[D": "left",
    "OA": "up",
    "[1;5D": "ctrl+left",
    "[3~": "delete",
    "[15~": "f5",
    "OP": "f1",
    "[[D": "f4",  # The Linux console.
    "Od": "ctrl+left",  # rxvt.
    "[7$": "shift+home",
    "O2P": None,  # Shift+F1 in Konsole.
    "[57441;2u": "left_shift",  # kitty.
    "[97:65;2u": None,
    "[99999999999999u": None,
    f"[0;;{'100:' * 9}100u": None,
    "[<35;40;12M": "MouseMove",
    "[<0;4;1M": "MouseDown",
    "[<0;4;1m": "MouseUp",
    "[<35;-1;12M": None,
    "[35;40;12M": None,  # urxvt's mouse.
    "[M d4": None,  # The X10 mouse.
    "[I": "AppFocus",
    "[O": "AppBlur",
    "[?2026;2$y": "TerminalSupportsSynchronizedOutput",
    "[?2048;2$y": None,  # Sizes in the input, which the game does not ask for.
    "[48;24;80;0;0t": None,
    "[?62;4;22c": None,
    "]11;rgb:dddd/1414/aaaa\x07": None,
    "P>|kitty(0.41)\x1b\\": None,
}
PASTE = "\x1b[200~d4 kk\r1\x1b[201~"
PAUSES = [0, 0.05, 0.25, 3, 3600]


@pytest.fixture
def read(monkeypatch):
    """What the app is sent for `parts`, each of which is followed by a pause."""

    def run(parts, pause=3):
        parser, messages = driver.WholeCodeParser(), []
        for number, part in enumerate(parts):
            monkeypatch.setattr(driver, "monotonic", lambda at=number * pause: at)
            messages += [*parser.tick(), *parser.feed(part)]
        monkeypatch.setattr(driver, "monotonic", lambda: len(parts) * pause + 1)
        return list(map(name, [*messages, *parser.tick()]))

    return run


def name(message):
    if isinstance(message, events.Paste):
        return f"text {message.text}"
    return message.key if isinstance(message, events.Key) else type(message).__name__


def cut(text, *places):
    return [text[start:end] for start, end in zip([0, *places], [*places, None], strict=True)]


def pressed(names):
    """Without what can make no move: Esc, pasted text, and the backslash of a cut ESC \\."""
    return [each for each in names if each not in ("escape", "backslash") and "text " not in each]


@pytest.mark.parametrize("code", CODES)
def test_a_cut_code_is_itself_or_nothing_and_the_next_key_counts(read, code):
    whole, meaning = ESC + code, [CODES[code]] if CODES[code] else []
    places = range(1, len(whole))
    is_unasked_for = code[0] in "P]"  # A P that comes by itself after Esc is that key.
    assert read([whole, "t"]) == [*meaning, "t"]
    for pause in PAUSES:
        for place in places:
            assert pressed(read([*cut(whole, place), "t"], pause)) == [*meaning, "t"]
        if not is_unasked_for:
            assert pressed(read([*whole, "t"], pause)) in ([*meaning, "t"], ["t"])
    for two in combinations(places[is_unasked_for:12], 2):
        assert pressed(read([*cut(whole, *two), "t"])) in ([*meaning, "t"], ["t"])


def test_no_key_that_textual_knows_falls_apart(read):
    codes = [code for code in ANSI_SEQUENCES_KEYS if code.startswith(("\x1b[", "\x1bO"))]
    assert len(codes) > 200
    for code in codes:
        for place in range(1, len(code)):
            assert pressed(read(cut(code, place))) == pressed(read([code])), code
        assert len(read([code])) <= 2, code


@pytest.mark.parametrize("pause", PAUSES)
def test_a_cut_paste_presses_nothing_and_keeps_its_text(read, pause):
    for place in range(1, len(PASTE)):
        names = read([*cut(PASTE, place), "t"], pause)
        assert pressed(names) == ["t"]
        assert "".join(each[5:] for each in names if "text " in each) == "d4 kk\r1"


def test_a_paste_that_trickles_in_presses_nothing(read):
    assert pressed(read([*PASTE, "t"], 0.5)) == ["t"]


@pytest.mark.parametrize(
    ("key", "pause", "meaning"),
    [("d", 1, "d"), ("\x03", 0, "ctrl+c"), ("\x1b[99;5u", 1, "ctrl+c"), (ESC, 1, "escape")],
)
def test_a_paste_without_an_end_gives_way_to_a_key(read, key, pause, meaning):
    assert read(["\x1b[200~abc", key], pause) == ["text abc", meaning]


@pytest.mark.parametrize("pause", [0.15, 3600])
def test_esc_is_esc_and_keys_after_it_are_themselves(read, pause):
    assert read([ESC], pause) == ["escape"]
    assert read([ESC, "d", "4", ESC, ESC, " "], pause) == [
        "escape",
        *"d4",
        *["escape"] * 2,
        "space",
    ]
    assert read([ESC, "\x1b[D"], pause) == ["escape", "left"]
    assert read([ESC, *"Oda"], pause) == ["escape", "text O", "text d", "a"]
    assert read([ESC, *"Per"], pause) == ["escape", "P", "e", "r"]


def test_shift_alone_in_an_old_console_is_no_key(read):
    assert read(["\0", " "]) == ["space"]


@pytest.mark.parametrize("code", ["\x1b\x7f", "\x1b\x08"])
def test_alt_backspace_deletes_a_word(read, code):
    assert read([code]) == ["ctrl+w"]


def test_alt_with_a_key_is_not_that_key(read):
    assert read(["\x1bd4"]) == ["4"]


@pytest.mark.parametrize("start", ["\x1b[", "\x1bO", "\x1b]", "\x1bP", "\x1b[<35;"])
def test_a_code_that_never_ends_costs_one_letter_at_most(read, start):
    assert read([start, "d", "t"])[-1] == "t"
    assert read([start, "\x03"]) == ["ctrl+c"]
    assert read([start, " "]) == ["space"]
