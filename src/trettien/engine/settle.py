"""What happens between rounds: who is out, who comes in, who deals and who has won."""

from collections.abc import Collection, Mapping
from itertools import starmap

from trettien.engine.phase import Phase
from trettien.engine.rules import Rules
from trettien.engine.standing import (
    Ending,
    RoundResult,
    Standing,
    Standings,
    Status,
    joining,
    merit,
    seats_after,
)
from trettien.engine.state import State
from trettien.engine.verdict import Verdict, judge

_A_WIN = 2  # One point, in halves.


def showdown(state: State, ending: Ending) -> tuple[State, RoundResult]:
    """End the round in play, and return the new state and the round's result."""
    rules = state.rules
    before = state.standings
    hands = {seat: state.hands[seat] for seat in sorted(state.order)}
    verdict = judge(hands, ending, state.knocker, rules)
    after = before if ending is Ending.VOID else standings_after(before, verdict, rules)
    all_out = None if _count_in(after) else rules.all_out
    if all_out == "replay":
        after = before
    elif all_out == "comeback":
        after = _come_back(after)

    result = RoundResult(
        number=state.rounds_played + 1,
        dealer=state.dealer,
        ending=ending,
        knocker=state.knocker,
        hands=state.hands,
        middle=state.middle,
        scores=tuple(map(verdict.scores.get, range(len(after)))),
        losses=verdict.losses,
        spared=verdict.spared,
        before=before,
        after=after,
        all_out=all_out,
        wins=verdict.wins,
        tie_breaks=verdict.tie_breaks,
    )
    if all_out == "share":
        over = State(rules, after, state.chairs, state.dealer, Phase.OVER, result.number)
        return over._replace(winners=tuple(hands)), result
    dealer = _next_dealer(state, after, verdict.losses)
    between_rounds = State(rules, after, state.chairs, dealer, Phase.DEAL, result.number)
    if rules.game_ends == "first-out" and _count_in(after) < len(hands):
        return finish(between_rounds), result
    return _end_if_decided(between_rounds), result


def standings_after(standings: Standings, verdict: Verdict, rules: Rules) -> Standings:
    """Take the lives or add the points of `verdict`. It does not apply the `all_out` rule."""
    if not rules.for_points:
        return _take_lives(standings, verdict.losses, rules)
    if rules.for_wins:
        return _add_points(standings, dict.fromkeys(verdict.wins, _A_WIN))
    return _add_points(standings, {seat: verdict.scores[seat].halves for seat in verdict.losses})


def leave(state: State, seat: int) -> State:
    """Take `seat` from the table. Their deal passes left, and a last player wins."""
    gone = state.standings[seat]._replace(status=Status.LEFT)
    standings = _with_standing(state, seat, gone)
    dealer = seats_after(seat, standings, state.chairs)[0] if seat == state.dealer else state.dealer
    return _end_if_decided(state._replace(standings=standings, dealer=dealer))


def join(state: State, seat: int) -> State:
    """Bring `seat` in, level with whoever is doing worst."""
    joined = joining(state.standings[seat], state.standings, state.rules)
    return state._replace(standings=_with_standing(state, seat, joined))


def _with_standing(state: State, seat: int, standing: Standing) -> Standings:
    return *state.standings[:seat], standing, *state.standings[seat + 1 :]


def finish(state: State) -> State:
    """End the game: of those still in, whoever is doing best wins."""
    merits = {
        seat: merit(standing, state.rules)
        for seat, standing in enumerate(state.standings)
        if standing.is_in
    }
    winners = tuple(seat for seat in merits if merits[seat] == max(merits.values()))
    return state._replace(phase=Phase.OVER, winners=winners)


def _end_if_decided(state: State) -> State:
    one_remains = _count_in(state.standings) == 1
    last_round_played = state.rules.for_points and state.rounds_played == state.rules.rounds
    return finish(state) if one_remains or last_round_played else state


def _count_in(standings: Standings) -> int:
    return len([standing for standing in standings if standing.is_in])


def _add_points(standings: Standings, halves: Mapping[int, int]) -> Standings:
    return tuple(
        standing._replace(halves=standing.halves + halves.get(seat, 0))
        for seat, standing in enumerate(standings)
    )


def _take_lives(standings: Standings, losses: dict[int, int], rules: Rules) -> Standings:
    emptied = [seat for seat, loss in losses.items() if 0 < standings[seat].lives <= loss]
    first_alone = len(emptied) == 1 and not any(each.had_last_chance for each in standings)

    def after_round(seat: int, standing: Standing) -> Standing:
        if seat not in losses:
            came_through = (
                rules.last_chance == "one-round" and standing.status is Status.LAST_CHANCE
            )
            return standing._replace(lives=1, status=Status.PLAYING) if came_through else standing
        if standing.lives > losses[seat]:
            return standing._replace(lives=standing.lives - losses[seat])
        plays_on = {
            "none": False,
            "everyone": True,
            "first": first_alone,
            "one-round": not standing.had_last_chance,
        }[rules.last_chance]
        if seat in emptied and plays_on:
            return standing._replace(lives=0, status=Status.LAST_CHANCE, had_last_chance=True)
        return standing._replace(lives=0, status=Status.OUT, had_last_chance=True)

    return tuple(starmap(after_round, enumerate(standings)))


def _come_back(standings: Standings) -> Standings:
    return tuple(
        standing if standing.is_away else standing._replace(status=Status.CAME_BACK)
        for standing in standings
    )


def _next_dealer(state: State, standings: Standings, losers: Collection[int]) -> int:
    clockwise = seats_after(state.dealer, standings, state.chairs)
    if state.rules.next_dealer == "loser":
        return next((seat for seat in clockwise if seat in losers), clockwise[0])
    return clockwise[0]
