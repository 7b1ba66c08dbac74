"""What the coach's pages share: a review, and work that is too slow for a key press."""

from collections.abc import Callable

from trettien.files.ruleset import RuleSet
from trettien.history.coach import Coach
from trettien.pages.page import Page, Reply
from trettien.pages.preferences import Preferences
from trettien.text.narrator import Narrator

Work = Callable[[], Callable[[], Reply]]
"""Call it in any thread, and hand what it returns to `Navigator.run`."""


class Coached(Page):
    def __init__(self, preferences: Preferences, coach: Coach) -> None:
        super().__init__(preferences)
        self.coach = coach

    @property
    def ruleset(self) -> RuleSet:
        return self.coach.review.ruleset

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.words, self.ruleset, self.coach.review.players)

    def title(self) -> str:
        return self.words.title(self.ruleset)

    def work(self) -> Work | None:
        """The next few milliseconds of the coach's work, if any is due."""
        raise NotImplementedError
