from functools import partial
from types import SimpleNamespace

import pytest

from trettien.pages.debounce import Debounce, Debouncer


def taken(presses, debounce, stage_begins=0):
    """The times of those presses that count. A press is its time, or a time and another key."""
    timers = {}
    counted = []

    def set_timer(delay, callback):
        ends = at + delay
        timers[ends] = callback
        return SimpleNamespace(stop=partial(timers.pop, ends))

    debouncer = Debouncer(set_timer)
    presses = [press if isinstance(press, tuple) else (press, "x") for press in presses]
    for at, key in sorted([*presses, (stage_begins, "stage"), (1e9, "y")]):
        for callback in [callback for ends, callback in timers.items() if ends <= at]:
            callback()
        if key == "stage":
            debouncer.begin_stage(at)
            continue
        debouncer.end_doubt(key)
        if key == "x":
            debouncer.press(key, at, debounce, partial(counted.append, at))
        else:
            debouncer.press(key, at, Debounce.NONE, lambda: None)
    return counted


def held(start, delay, interval):
    return [start, *(start + delay + interval * repeat for repeat in range(40))]


@pytest.mark.parametrize("delay", [0.25, 0.66, 1, 2])
@pytest.mark.parametrize("interval", [0.02, 0.1, 0.2])
def test_a_held_key_is_one_press(delay, interval):
    assert taken(held(5, delay, interval), Debounce.ONCE) == [5]


@pytest.mark.parametrize("delay", [0.25, 0.66, 1, 2])
@pytest.mark.parametrize("interval", [0.02, 0.1, 0.2])
def test_a_key_held_from_before_the_quiet_moment_opens_nothing(delay, interval):
    assert taken(held(0.1, delay, interval), Debounce.QUIET) == []


def test_a_key_that_bounces_counts_once_and_one_pressed_twice_counts_twice():
    assert taken([5, 5.03], Debounce.ONCE) == [5]
    assert taken([5, 5.4], Debounce.ONCE) == [5, 5.4]


def test_any_key_breaks_the_silence():
    assert taken([(5, "y"), 5.6], Debounce.QUIET) == []
    assert taken([(5, "y"), 5.8], Debounce.QUIET) == [5.8]


def test_a_press_that_came_too_soon_can_be_made_again():
    assert taken([0.3, 1.2], Debounce.QUIET) == [1.2]


def taps(start, gap, count=12):
    return [start + gap * tap for tap in range(count)]


def test_two_or_three_quick_presses_are_no_tapping():
    assert taken(taps(0.1, 0.4, count=3), Debounce.QUIET) == []


def test_taps_count_after_two_seconds_if_they_began_at_this_stage():
    assert taken(taps(0.25, 0.5), Debounce.QUIET)[0] == 2.25


def test_taps_from_an_earlier_stage_never_count():
    assert taken(taps(0, 0.5), Debounce.QUIET, stage_begins=0.1) == [0]


def test_a_doubtful_press_does_not_reach_into_the_next_stage():
    assert taken([0, 1], Debounce.QUIET, stage_begins=1.2) == [0]
