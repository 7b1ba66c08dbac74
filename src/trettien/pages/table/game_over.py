"""The keys of the end screen, and the question before quitting."""

from collections.abc import Callable, Iterator
from functools import partial

from trettien.files.ruleset import RuleSet
from trettien.host.actions import Action, Rematch, Step
from trettien.host.stages import Ended, Table
from trettien.pages import keys
from trettien.pages.history.replay import ReplayPage
from trettien.pages.history.statistics import Statistics
from trettien.pages.house_rules.games import Games
from trettien.pages.menu import Choice, Question
from trettien.pages.page import Binding, Go, Place, Preferences, Reply
from trettien.pages.setup.names import Names
from trettien.pages.table.live_game import LiveGame
from trettien.players import Player, with_colours


class QuitQuestion(Question):
    """Asks whether to quit, and warns of unsaved moves. A second Q confirms."""

    def __init__(self, preferences: Preferences, table: Table, key: str = "saving.quit") -> None:
        words = preferences.words
        text = words("saving.would_be_lost", cause=table.unsaved) if table.unsaved else words(key)
        super().__init__(preferences, text, [Choice(words("menu.quit"), lambda: Go.QUIT)], "back")

    def bindings(self) -> Iterator[Binding]:
        yield Binding(keys.QUIT, lambda: Go.QUIT)
        yield Binding(keys.BACK, lambda: Go.BACK)


def end_bindings(
    preferences: Preferences, game: LiveGame, end: Ended, do: Callable[[Action], None]
) -> Iterator[Binding]:
    """List the end screen's buttons."""
    words = preferences.words
    rules_now = end.table.ruleset
    staying = end.staying
    left = set(end.everyone) - set(staying)
    gone = [seat for seat, player in enumerate(end.table.players) if player in left]

    def deal(rematch: Rematch) -> Reply:
        do(rematch)
        preferences.change(players=rematch.players, rules=rematch.ruleset)
        return Go.HOME

    def rematch(
        ruleset: RuleSet, players: tuple[Player, ...], open_hands: bool | None = None
    ) -> Reply:
        return game.leave(partial(deal, Rematch(with_colours(players), ruleset, open_hands)))

    def change_players(ruleset: RuleSet = rules_now) -> Reply:
        return Names(preferences, ruleset, staying, partial(rematch, ruleset), end.table.open_hands)

    def with_new_rules(ruleset: RuleSet) -> Reply:
        fits = len(staying) <= ruleset.rules.max_players
        return rematch(ruleset, staying) if fits else change_players(ruleset)

    def to_start() -> Reply:
        return game.leave(lambda: Go.START)

    def ask_what_changes() -> Reply:
        answers = [
            Choice(words("end.other_players"), change_players),
            Choice(
                words("end.other_rules"), partial(Games, preferences, rules_now, with_new_rules)
            ),
            Choice(words("end.to_start"), to_start),
        ]
        if gone:
            with_all = game.narrator.about("end.with_all", gone)
            answers.append(Choice(with_all, partial(rematch, rules_now, end.everyone)))
        return Question(preferences, words("end.what_changes"), answers)

    # Saving takes over a name that has been corrected in the file.
    statistics = partial(Statistics, preferences, on_rename=partial(game.do, Step.SAVE))

    yield Binding(keys.REMATCH, partial(rematch, rules_now, staying), Place.BUTTON)
    yield Binding(keys.CHANGE, ask_what_changes, Place.BUTTON)
    if end.table.results:
        yield Binding(
            keys.REPLAY, lambda: ReplayPage(preferences, game.host.replay()), Place.BUTTON
        )
    yield Binding(keys.STATISTICS, statistics, Place.BUTTON)
