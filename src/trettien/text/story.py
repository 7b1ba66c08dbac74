"""A finished game's best moments, in a few sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from trettien.engine.standing import Ending, RoundResult
from trettien.text.narrator import Narrator

_MOST_LINES = 3


def story(narrator: Narrator, results: Sequence[RoundResult], first_wins: list[int]) -> list[str]:
    """Tell a finished game's best moments. `first_wins` beat the expert for the first time."""
    lines = [narrator.about("story.beat_expert", [seat]) for seat in first_wins]
    lines += _hands(narrator, results)
    lines += _longest_stay(narrator, results)
    if len(lines) == 1:
        lines.append(narrator.words("story.length", count=len(results)))
    return lines[:_MOST_LINES]


def _hands(narrator: Narrator, results: Sequence[RoundResult]) -> Iterator[str]:
    hands = [(score, seat, result) for result in results for seat, score in result.best_first]
    best = max(hands, key=lambda hand: hand[0].strength, default=None)
    knocks = [(score, seat, result) for score, seat, result in hands if _knock_held(result, seat)]
    boldest = min(knocks, key=lambda hand: hand[0].strength, default=None)
    told = {"story.best_hand": best, "story.boldest_knock": None if boldest == best else boldest}
    for key, hand in told.items():
        if hand:
            score, seat, result = hand
            points = narrator.words.score(score.halves)
            yield narrator.about(key, [seat], score=points, round=result.number)


def _knock_held(result: RoundResult, seat: int) -> bool:
    held = seat in result.wins if result.wins else seat not in result.losses
    return held and seat == result.knocker and result.ending is Ending.KNOCK


def _longest_stay(narrator: Narrator, results: Sequence[RoundResult]) -> Iterator[str]:
    """The most rounds in a row that anyone came through, once down to one life or none."""
    stays = [
        (len(list(rounds)), lives, seat)
        for seat in range(len(narrator.names))
        for lives, rounds in groupby(_lives_kept(result, seat) for result in results)
        if lives in (0, 1) and lives < narrator.first_lives[seat]
    ]
    if stays and not narrator.rules.for_points:
        count, lives, seat = max(stays)
        key = "story.last_life" if lives else "story.no_life"
        yield narrator.words(key, name=narrator.names[seat], count=count)


def _lives_kept(result: RoundResult, seat: int) -> int | None:
    """The lives with which `seat` came through the round; None if they lost or did not play."""
    return result.before[seat].lives if result.hands[seat] and not result.pays(seat) else None
