"""Saved games: continue one, look back at it, or delete it."""

from collections.abc import Callable, Iterator
from functools import partial

from trettien.history import archive
from trettien.history.archive import Summary
from trettien.pages.menu import Choice, Menu, Question
from trettien.pages.page import Preferences, Reply
from trettien.problem import Problem
from trettien.text.narrator import Narrator
from trettien.text.words import Words

_PAGE_SIZE = 20


def latest_to_continue(preferences: Preferences, problems: list[Problem]) -> Choice | None:
    """The start screen's row for the latest unfinished game. Adds the files at fault."""
    games, met = archive.unfinished(most=1)
    problems += met
    if not games:
        return None
    words, (game,) = preferences.words, games
    heading, standing = _lines(game, words)
    about = words("start.continue.about", date=game.date)
    resume = partial(_resume, preferences, game)
    return Choice(words("start.continue.label"), resume, about, f"{heading}\n{standing}")


class PastGames(Menu):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._saves = archive.SaveList()
        self._games, self._problems = self._saves.read(_PAGE_SIZE)

    def title(self) -> str:
        return self.words("start.past_games.label")

    def choices(self) -> Iterator[Choice]:
        words = self.words
        if self._problems:
            yield Choice(words("start.problems", count=len(self._problems)), self._list_problems)
        for game in self._games:
            offer, detail = partial(self._offer, game), "\n".join(_lines(game, words))
            yield Choice(words.date(game.date), offer, detail=detail, id=str(game.path))
        if self._saves.has_more:
            yield Choice(words("past.earlier"), self._read_on)
        if not self._games and not self._problems:
            yield Choice(words("past.none"))
        yield self.back_choice()

    def _read_on(self) -> None:
        games, problems = self._saves.read(_PAGE_SIZE)
        self._games += games
        self._problems += problems
        self.highlight = str(games[0].path)

    def _offer(self, game: Summary) -> Reply:
        words = self.words
        answers: list[tuple[str, Callable[[], Reply]]] = []
        if not game.winners:
            answers.append(("past.continue", partial(_resume, self.preferences, game)))
        if game.rounds:
            answers.append(("menu.look_back.label", partial(self._open_replay, game)))
            answers.append(("coach.ask", partial(self._ask_coach, game)))
        answers.append(("past.delete", partial(self._ask_to_delete, game)))
        choices = [Choice(words(key), run) for key, run in answers]
        return Question(self.preferences, "\n".join(_lines(game, words)), choices)

    def _open_replay(self, game: Summary) -> Reply:
        from trettien.host.replay import Replay
        from trettien.pages.history.replay import ReplayPage

        return ReplayPage(self.preferences, Replay.of_file(game.path))

    def _ask_coach(self, game: Summary) -> Reply:
        from trettien.host.replay import Replay
        from trettien.pages.history.replay import ReplayPage

        return ReplayPage.with_coach(self.preferences, Replay.of_file(game.path))

    def _ask_to_delete(self, game: Summary) -> Reply:
        answers = [
            Choice(self.words("past.keep"), lambda: None),
            Choice(self.words("past.delete_for_good"), partial(self._delete, game)),
        ]
        return Question(self.preferences, self.words("past.sure"), answers)

    def _delete(self, game: Summary) -> None:
        archive.delete(game.path)
        self._games.remove(game)

    def _list_problems(self) -> Reply:
        from trettien.pages.text_page import Problems

        return Problems(self.preferences, self._problems)


def _resume(preferences: Preferences, game: Summary) -> Reply:
    # Imported late: listing games needs none of what plays them.
    from trettien.host.host import Host
    from trettien.pages.table.table import TablePage

    return TablePage(preferences, Host.resume(game.path, can_hide=preferences.can_hide))


def _lines(game: Summary, words: Words) -> tuple[str, str]:
    """The rules with the winner or the round, and then how everyone stands."""
    narrator = Narrator(words, game.ruleset, game.players)
    state = narrator.round_title(len(game.rounds) + 1)
    if game.winners:
        state = narrator.winners(game.winners)
    seats = zip(narrator.names, game.standings, strict=True)
    standing = ", ".join(f"{name} {narrator.standing(seat, brief=True)}" for name, seat in seats)
    return f"{words.title(game.ruleset)} · {state}", standing
