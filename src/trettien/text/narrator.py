"""Standings and showdowns, in sentences that name the players."""

from collections.abc import Iterator, Sequence

from trettien.engine.scoring import THIRTY_ONE
from trettien.engine.standing import Ending, RoundResult, Standing, Status
from trettien.files.ruleset import RuleSet
from trettien.players import Player
from trettien.text.rulebook import last_chance_term
from trettien.text.words import Words

_MOST_NAMED = 4
_DIE_FACES = "⚀⚁⚂⚃⚄⚅"


class Narrator:
    def __init__(self, words: Words, ruleset: RuleSet, players: Sequence[Player]) -> None:
        self.words = words
        self.ruleset = ruleset
        self.rules = ruleset.rules
        self.names = [player.name for player in players]

    def round_title(self, number: int) -> str:
        key = "table.round_of" if self.rules.for_points else "table.round"
        return self.words(key, number=number, rounds=self.rules.rounds)

    def standing(self, standing: Standing, brief: bool = False) -> str:
        """Lives as dots or on a die, points, or the word for having neither."""
        length = "brief_state" if brief else "state"
        if not standing.is_in:
            return self.words(f"{length}.{standing.status}")
        if self.rules.for_points:
            return self.words("state.points", points=self.words.score(standing.halves))
        lives = standing.lives
        if not lives:
            return self.words(f"{length}.{last_chance_term(self.ruleset)}")
        if self.rules.lives == len(_DIE_FACES):
            return f"[{lives}]" if self.words.ascii_only else f"{_DIE_FACES[lives - 1]} {lives}"
        if brief and self.rules.lives > len(_DIE_FACES):
            return f"●×{lives}"
        return "●" * lives + "○" * (self.rules.lives - lives)

    def showdown(self, result: RoundResult) -> list[str]:
        """One sentence for each thing that happened."""
        if result.all_out == "replay":
            return [*self._ending(result), self.words("showdown.void")]
        return [*self._ending(result), *self._losses(result), *self._fates(result)]

    def winners(self, seats: Sequence[int]) -> str:
        return self.about("end.wins", seats)

    def about(self, key: str, seats: Sequence[int], **fields: object) -> str:
        names = self.words.listed([self.names[seat] for seat in seats])
        if len(seats) > _MOST_NAMED:
            names = self.words("showdown.many", number=len(seats))
        return self.words(key, names=names, count=len(seats), **fields)

    def _ending(self, result: RoundResult) -> Iterator[str]:
        scores = {seat: score.halves for seat, score in enumerate(result.scores) if score}
        best = max(THIRTY_ONE, *scores.values())
        if holders := [seat for seat in scores if scores[seat] == best]:
            top = "fire" if result.ending is Ending.FIRE else "thirty_one"
            yield self.about(f"showdown.{top}", holders)
        if result.ending is not Ending.KNOCK or result.knocker is None:
            return
        if result.spared is not None:
            yield self.about("showdown.spared", [result.spared])
        elif result.knocker not in holders and result.losses.get(result.knocker, 0) < 2:
            score = self.words.score(scores[result.knocker])
            yield self.about("showdown.knocked", [result.knocker], score=score)

    def _losses(self, result: RoundResult) -> Iterator[str]:
        losers = list(result.losses)
        if not losers:
            yield self.words("showdown.nobody_loses")
        elif self.rules.for_points:
            score = result.scores[losers[0]]
            assert score
            key = "showdown.add_hands" if len(losers) > 1 else "showdown.adds_points"
            yield self.about(key, losers, score=self.words.score(score.halves))
        else:
            for key in ("rash_knock", "rash_tie", "rash_knock_last", "lose_a_life", "lose_again"):
                if seats := [seat for seat in losers if _kind_of_loss(result, seat) == key]:
                    yield self.about(f"showdown.{key}", seats)

    def _fates(self, result: RoundResult) -> Iterator[str]:
        if result.all_out:
            yield self.words("showdown.comeback")
            return
        term = last_chance_term(self.ruleset)
        chance = {"last_chance": "one_more_round", "swimming": "swims"}.get(term, "last_chance")
        fates = {Status.PLAYING: "life_back", Status.LAST_CHANCE: chance, Status.OUT: "out"}
        for status, key in fates.items():
            pairs = enumerate(zip(result.before, result.after, strict=True))
            if seats := [seat for seat, (old, new) in pairs if old.status != new.status == status]:
                yield self.about(f"showdown.{key}", seats, state=self.words(f"state.{term}"))


def _kind_of_loss(result: RoundResult, seat: int) -> str:
    lives = result.before[seat].lives
    if result.losses[seat] == 1:
        return "lose_a_life" if lives else "lose_again"
    if lives < result.losses[seat]:
        return "rash_knock_last"
    return "rash_tie" if len(result.losses) > 1 else "rash_knock"
