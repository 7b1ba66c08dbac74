"""Each player's results over all saved games."""

from rich.text import Text

from trettien.host import archive
from trettien.text.charts import stats_report
from trettien.text.words import Words
from trettien.tui.screens.reading import Reading


class Stats(Reading):
    def __init__(self, words: Words, accent: str) -> None:
        games, problems = archive.everything()
        left_out = [Text(f"\n{words.say(problem)}") for problem in problems]
        super().__init__(words("start.stats"), [*stats_report(games, words, accent), *left_out])
