"""Typing and correcting a line."""

import pytest

from trettien.plain.line import Line


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("Bjørn\r", "Bjørn"),
        ("Annn\x7fe\n", "Anne"),
        ("\b\bd\r", "d"),
        ("knock\x15draw\r", "draw"),
        ("throw 4 of clubs \x17spades\r", "throw 4 of spades"),
        ("\x1b\r", "esc"),
        ("\x1b\x1b\r", "esc"),
        ("dra\x1b\r", "esc"),
        ("\x1b[\r", ""),
    ],
)
def test_editing(keys, text):
    line = Line()
    for character in keys:
        assert not line.is_entered
        line.press(character)
    assert line.is_entered and line.text == text


@pytest.mark.parametrize(
    "key", ["\x1b[15~", "\x1bOP", "\x1b[[A", "\x1b[1;2P", "\x1b[D", "\x1bd", "\t", "\0", "\x13"]
)
def test_a_key_without_a_use_types_nothing(key):
    line = Line()
    for character in f"An{key}ne":
        line.press(character)
    assert line.text == "Anne"
