"""Standings, showdowns and hints, in sentences that name the players."""

from collections.abc import Iterator, Sequence

from trettien.engine.scoring import THIRTY_ONE
from trettien.engine.standing import Ending, RoundResult, Standing, Status
from trettien.files.ruleset import RuleSet
from trettien.players import Player
from trettien.problem import Phrase
from trettien.text.rulebook import last_chance_word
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
            return last_chance_word(self.ruleset, self.words, length)
        if self.rules.lives == len(_DIE_FACES):
            return f"[{lives}]" if self.words.ascii_only else f"{_DIE_FACES[lives - 1]} {lives}"
        if brief and self.rules.lives > len(_DIE_FACES):
            return f"●×{lives}"
        return "●" * lives + "○" * (self.rules.lives - lives)

    def hint(self, why: Phrase) -> str:
        fields = dict(why.fields)
        if isinstance(seat := fields.get("seat"), int):
            fields["name"] = self.names[seat]
        if isinstance(halves := fields.get("score"), int):
            fields["score"] = self.words.score(halves)
        if "suit" in fields:
            fields["suit"] = self.words(f"suit.{fields['suit']}")
        return self.words(why.key, **fields)

    def showdown(self, result: RoundResult) -> list[str]:
        """One sentence for each thing that happened."""
        if result.all_out == "replay":
            return [*self._ending(result), self.words("showdown.void")]
        return [*self._ending(result), *self._losses(result), *self._fates(result)]

    def winners(self, seats: Sequence[int]) -> str:
        return self.about("end.wins", seats)

    def _ending(self, result: RoundResult) -> Iterator[str]:
        scores = {seat: score.halves for seat, score in enumerate(result.scores) if score}
        if result.ending is not Ending.KNOCK:
            best = max(THIRTY_ONE, *scores.values())
            holders = [seat for seat in scores if scores[seat] == best]
            yield self.about(f"showdown.{result.ending}", holders)
        elif result.spared is not None:
            yield self.about("showdown.spared", [result.spared])
        elif result.knocker is not None and result.losses.get(result.knocker, 0) < 2:
            score = self.words.score(scores[result.knocker])
            yield self.about("showdown.knocked", [result.knocker], score=score)

    def _losses(self, result: RoundResult) -> Iterator[str]:
        if not result.losses:
            yield self.words("showdown.nobody_loses")
        elif self.rules.for_points:
            score = result.scores[next(iter(result.losses))]
            assert score
            several = len(result.losses) > 1
            key = "showdown.add_hands" if several else "showdown.adds_points"
            yield self.about(key, list(result.losses), score=self.words.score(score.halves))
        else:
            lost = {
                seat: min(cost, result.before[seat].lives) for seat, cost in result.losses.items()
            }
            for seat, cost in result.losses.items():
                if cost == 2:
                    key = "showdown.rash_knock" if lost[seat] == 2 else "showdown.rash_knock_last"
                    yield self.about(key, [seat])
            if single := [seat for seat, cost in result.losses.items() if cost == lost[seat] == 1]:
                yield self.about("showdown.lose_a_life", single)

    def _fates(self, result: RoundResult) -> Iterator[str]:
        state = last_chance_word(self.ruleset, self.words)
        if result.all_out:
            yield self.words("showdown.comeback")
            return
        chance = "one_more_round" if self.rules.last_chance == "one-round" else "last_chance"
        fates = {Status.PLAYING: "life_back", Status.LAST_CHANCE: chance, Status.OUT: "out"}
        for status, key in fates.items():
            pairs = enumerate(zip(result.before, result.after, strict=True))
            if seats := [seat for seat, (old, new) in pairs if old.status != new.status == status]:
                yield self.about(f"showdown.{key}", seats, state=state)

    def about(self, key: str, seats: Sequence[int], **fields: object) -> str:
        names = self.words.listed([self.names[seat] for seat in seats])
        if len(seats) > _MOST_NAMED:
            names = self.words("showdown.many", number=len(seats))
        return self.words(key, names=names, count=len(seats), **fields)
