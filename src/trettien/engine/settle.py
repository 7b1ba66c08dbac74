"""What happens between rounds: who loses, who is out, who deals and who has won."""

from collections.abc import Collection

from trettien.engine.phase import Phase
from trettien.engine.rules import Rules
from trettien.engine.scoring import THIRTY_ONE, Score, score_hand
from trettien.engine.standing import Ending, RoundResult, Standing, Standings, Status, seats_after
from trettien.engine.state import State


def showdown(state: State, ending: Ending) -> tuple[State, RoundResult]:
    rules = state.rules
    scores = {seat: score_hand(state.hands[seat], rules) for seat in sorted(state.order)}
    losses = dict.fromkeys(_losers(scores, ending, rules), 1)
    spared = None
    if ending is Ending.KNOCK and state.knocker in losses:
        losses[state.knocker] = _knocker_loss(rules, tied=len(losses) > 1)
        if not losses[state.knocker]:
            spared = state.knocker
            del losses[spared]

    if rules.for_points:
        after = _add_points(state.standings, {seat: scores[seat] for seat in losses})
    else:
        after = _take_lives(state.standings, losses, rules)
    all_out = None if any(standing.is_in for standing in after) else rules.all_out
    if all_out:
        after = state.standings if all_out == "replay" else _come_back(after)

    result = RoundResult(
        number=state.rounds_played + 1,
        dealer=state.dealer,
        ending=ending,
        knocker=state.knocker,
        hands=state.hands,
        middle=state.middle,
        scores=tuple(scores.get(seat) for seat in range(len(after))),
        losses=losses,
        spared=spared,
        before=state.standings,
        after=after,
        all_out=all_out,
    )
    dealer = _next_dealer(state, after, losses)
    return _end_if_decided(
        State(rules, after, state.chairs, dealer, rounds_played=result.number)
    ), result


def leave(state: State, seat: int) -> State:
    gone = state.standings[seat]._replace(status=Status.LEFT)
    standings = _with_standing(state, seat, gone)
    dealer = seats_after(seat, standings, state.chairs)[0] if seat == state.dealer else state.dealer
    return _end_if_decided(state._replace(standings=standings, dealer=dealer))


def join(state: State, seat: int) -> State:
    """Bring `seat` in, level with whoever is doing worst."""
    others = [standing for standing in state.standings if standing.is_in]
    joined = state.standings[seat]._replace(status=Status.PLAYING)
    if state.rules.for_points:
        joined = joined._replace(halves=max(other.halves for other in others))
    else:
        joined = joined._replace(lives=max(1, min(other.lives for other in others)))
    return state._replace(standings=_with_standing(state, seat, joined))


def _with_standing(state: State, seat: int, standing: Standing) -> Standings:
    return *state.standings[:seat], standing, *state.standings[seat + 1 :]


def finish(state: State) -> State:
    """End the game: of those still in, most lives or fewest points win."""
    merit = {
        seat: -standing.halves if state.rules.for_points else standing.lives
        for seat, standing in enumerate(state.standings)
        if standing.is_in
    }
    winners = tuple(seat for seat in merit if merit[seat] == max(merit.values()))
    return state._replace(phase=Phase.OVER, winners=winners)


def _end_if_decided(state: State) -> State:
    one_remains = sum(standing.is_in for standing in state.standings) == 1
    last_round_played = state.rules.for_points and state.rounds_played == state.rules.rounds
    return finish(state) if one_remains or last_round_played else state


def _losers(scores: dict[int, Score], ending: Ending, rules: Rules) -> list[int]:
    if ending is not Ending.KNOCK:
        best = max(score.halves for score in scores.values())
        assert best >= THIRTY_ONE
        scores = {seat: score for seat, score in scores.items() if score.halves < best}
        if ending is Ending.FIRE or rules.thirty_one_costs == "others":
            return list(scores)
    lowest = min((score.strength for score in scores.values()), default=None)
    return [seat for seat, score in scores.items() if score.strength == lowest]


def _knocker_loss(rules: Rules, tied: bool) -> int:
    if tied and rules.knocker_tie != "lowest":
        return 0 if rules.knocker_tie == "safe" else 1
    return 2 if rules.knocker_penalty and not rules.for_points else 1


def _add_points(standings: Standings, losing: dict[int, Score]) -> Standings:
    return tuple(
        standing._replace(halves=standing.halves + losing[seat].halves)
        if seat in losing
        else standing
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

    return tuple(after_round(seat, standing) for seat, standing in enumerate(standings))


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
