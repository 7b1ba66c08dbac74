"""The coach's summary of a game."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from trettien.history.coach import Coach
from trettien.pages.preferences import Preferences
from trettien.pages.text_page import Reading
from trettien.text import advice
from trettien.text.coach_table import figures_table
from trettien.text.narrator import Narrator


class CoachReport(Reading):
    def __init__(self, preferences: Preferences, coach: Coach) -> None:
        super().__init__(preferences)
        self._coach = coach

    def title(self) -> str:
        return self.words("coach.report")

    def parts(self, accent: str) -> Iterator[RenderableType]:
        coach, review = self._coach, self._coach.review
        narrator, figures = Narrator(self.words, review.ruleset, review.players), coach.figures()
        yield from (Text(advice.luck_summary(narrator, each), "bold") for each in figures)
        yield Text()
        yield figures_table(narrator, figures)
        yield Text(f"{self.words('coach.loss_is')}\n")
        for round_ in review.rounds:
            for fortune in coach.fortunes(round_) or ():
                title = narrator.round_title(round_.result.number)
                yield Text.assemble(
                    (f"{title}. ", accent), advice.fortune_sentence(narrator, fortune)
                )
