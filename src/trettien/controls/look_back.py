"""Stepping through finished rounds with every hand open."""

from collections.abc import Iterator
from functools import partial

from trettien.controls import keys
from trettien.controls.page import Binding, Go, Kind, Page, Place, standard_bindings
from trettien.controls.preferences import Preferences
from trettien.files.ruleset import RuleSet
from trettien.host.review import Frame, Review
from trettien.text.commentary import tell
from trettien.text.narrator import Narrator


class LookBack(Page):
    KIND = Kind.LOOK_BACK

    def __init__(
        self, preferences: Preferences, review: Review, *, from_the_end: bool = False
    ) -> None:
        super().__init__(preferences)
        self.review = review
        self._round = len(review.rounds) - 1 if from_the_end else 0
        self._move = 0

    @property
    def ruleset(self) -> RuleSet:
        return self.review.ruleset

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.words, self.review.ruleset, self.review.players)

    @property
    def frame(self) -> Frame:
        return self.review.rounds[self._round].frames[self._move]

    def title(self) -> str:
        return self.words.title(self.review.ruleset)

    def place(self) -> str:
        """Which move of which round this is."""
        frames, result, _ = self.review.rounds[self._round]
        return self.words(
            "review.place", round=result.number, move=self._move + 1, moves=len(frames)
        )

    def story(self) -> str:
        """What has just happened, with the verdict after a round's last move."""
        frames, result, _ = self.review.rounds[self._round]
        sentences = [tell(self.narrator, event, self.frame.hands) for event in self.frame.events]
        if self.frame is frames[-1]:
            sentences += self.narrator.showdown(result)
        return " ".join(sentences)

    def bindings(self) -> Iterator[Binding]:
        yield Binding(keys.NEXT_MOVE, partial(self._step, 1))
        yield Binding(keys.EARLIER_MOVE, partial(self._step, -1))
        if self._round < len(self.review.rounds) - 1:
            yield Binding(keys.LATER_ROUND, partial(self._go_to_round, self._round + 1))
        if self._round > 0:
            yield Binding(keys.EARLIER_ROUND, partial(self._go_to_round, self._round - 1))
        yield Binding(keys.BACK, lambda: Go.BACK)
        yield from (each._replace(place=Place.UNLISTED) for each in standard_bindings())

    def _step(self, step: int) -> None:
        rounds = self.review.rounds
        if 0 <= self._move + step < len(rounds[self._round].frames):
            self._move += step
        elif 0 <= self._round + step < len(rounds):
            self._round += step
            self._move = 0 if step > 0 else len(rounds[self._round].frames) - 1

    def _go_to_round(self, index: int) -> None:
        self._round, self._move = index, 0
