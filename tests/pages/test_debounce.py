import pytest

from trettien.pages.debounce import Debounce, Debouncer, Press


def taken(presses, debounce):
    """The times of those presses that count. A press is its time, or a time and another key."""
    debouncer, counted = Debouncer(), []
    debouncer.restart(0)
    presses = [press if isinstance(press, tuple) else (press, "x") for press in presses]
    for (at, key), (following, next_key) in zip(presses, [*presses[1:], (1e9, "")], strict=True):
        press = debouncer.judge(key, at, debounce if key == "x" else Debounce.NONE)
        is_borne_out = following >= debouncer.doubt_ends or (
            next_key != key and debounce is Debounce.ONCE
        )
        if key == "x" and (press is Press.MEANT or (press is Press.DOUBTFUL and is_borne_out)):
            counted.append(at)
    return counted


def held(start, delay, interval):
    return [start, *(start + delay + interval * repeat for repeat in range(40))]


@pytest.mark.parametrize("delay", [0.25, 0.66, 1, 2])
@pytest.mark.parametrize("interval", [0.02, 0.1, 0.2])
def test_a_held_key_is_one_press(delay, interval):
    assert taken(held(5, delay, interval), Debounce.ONCE) == [5]


@pytest.mark.parametrize("delay", [0.25, 0.66, 1, 2])
@pytest.mark.parametrize("interval", [0.02, 0.1, 0.5])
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
