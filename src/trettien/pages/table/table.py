"""The table: what its keys do, and what is said beside it."""

from collections.abc import Iterator
from functools import partial

from trettien.engine.moves import Move
from trettien.files.ruleset import RuleSet
from trettien.host.actions import Action, AskToPeek, Play, Step
from trettien.host.bot_jobs import BotJob
from trettien.host.host import Host
from trettien.pages import keys
from trettien.pages.keys import key_name
from trettien.pages.menu import Choice, Question
from trettien.pages.page import Binding, Go, Note, Offer, Page, Place, Preferences, Reply
from trettien.pages.table.description import Description
from trettien.pages.table.game_over import QuitQuestion, end_bindings
from trettien.pages.table.live_game import LiveGame
from trettien.pages.table.menu import TableMenu
from trettien.pages.table.move_input import MoveInput, attempted_move
from trettien.pages.table.notes import Tips, recap, remark_on, requests_told
from trettien.players import Player
from trettien.problem import phrase
from trettien.text.words import Words

IDLE_SECONDS = 45
"""How long a hand that others must not see stays open without a key."""

_PRESSED_IN_PASSING = ("space", "escape", "click")


class TablePage(Page):
    REPLACES_ALL = True

    def __init__(self, preferences: Preferences, host: Host) -> None:
        super().__init__(preferences)
        self.game = LiveGame(preferences, host)
        self._tips = Tips(preferences)
        self._input: MoveInput | None = None
        self._wanted_hint: BotJob | None = None
        self._followed = self.game.update
        self._follow_stage()
        self.note = recap(self.game) or self.note

    @property
    def ruleset(self) -> RuleSet:
        return self.game.table.ruleset

    @property
    def words(self) -> Words:
        return self.preferences.words.for_game(self.ruleset.base)

    @property
    def description(self) -> Description:
        return self.game.description

    @property
    def shows_a_secret(self) -> bool:
        """Whether a hand is open that another person in the game must not see."""
        return self.description.is_private

    @property
    def counts(self) -> bool:
        """Whether the open hand's score is counted for its owner."""
        return self.preferences.settings.counts_for(self._owner())

    @property
    def gives_hints(self) -> bool:
        """Whether the owner of the open hand may ask for a hint."""
        return self.preferences.settings.gives_hints_to(self._owner())

    def title(self) -> str:
        return self.words.title(self.ruleset)

    def prompt(self) -> str:
        """What to do now, in one short sentence."""
        key = self._input.prompt() if self._input else self.description.prompt
        offer = self.offer()
        pressed = key_name(offer.shown(offer.chosen or ""), self.words)
        return key and self.words(key, name=self._name(), key=pressed)

    def remark(self) -> Note:
        """The note to show under the table: news or a hint, or else a tip."""
        return remark_on(self.game) or self.tip()

    def tip(self) -> Note:
        """The note to show when there is no news."""
        tip = self._tips.for_stage(self.description, counts=self.counts)
        return Note(self.words(tip)) if tip else Note()

    def offer(self) -> Offer:
        if not self._input:
            return Offer()
        return self._input.offer(self.words, with_outcomes=self.counts)

    def who_may_peek(self) -> list[int]:
        """The seats of the people who can now ask to see their cards out of turn."""
        table = self.game.table
        if not self.description.is_between_turns or not table.has_secrets:
            return []
        return [seat for seat in table.people if seat != table.view.turn]

    def job(self) -> BotJob | None:
        """The job that is due, for a computer's move or a hint. Hand its answer to `do`."""
        return self._wanted_hint or self.game.host.job()

    def do(self, action: Action) -> None:
        """Hand `action` to the host. Raises `Problem`, and changes nothing, if it is refused."""
        self.game.do(action)
        self._follow_stage()

    def play(self, move: Move) -> Reply:
        """Make the move of the person whose hand is open."""
        self.do(Play(move))
        return None

    def take_back(self) -> Note:
        table = self.game.table
        self.do(Step.TAKE_BACK)
        assert table.take_back_seat is not None
        return self.news("table.taken_back", name=table.players[table.take_back_seat].name)

    def open_menu(self) -> Page:
        return TableMenu(self.preferences, self.game)

    def is_move_key(self, key: str) -> bool:
        """Whether `key` is one that makes a move in an open hand, though perhaps not now."""
        return self._attempted_move(key) is not None

    def step_away(self) -> None:
        if self.shows_a_secret:
            self.do(Step.STEP_AWAY)

    def farewell(self) -> Note:
        return self.game.farewell()

    def came_to_front(self) -> None:
        if self._followed is not self.game.update:  # The menu has changed something.
            self._follow_stage()
            if not self.game.update.notice and (requests := requests_told(self.game)):
                self.note = requests

    def ask_to_quit(self) -> Reply:
        self.game.save_again()
        is_done = self.description.end and not self.game.table.unsaved
        return Go.QUIT if is_done else QuitQuestion(self.preferences, self.game.table)

    def bindings(self) -> Iterator[Binding]:
        description = self.description
        if description.end:
            yield from end_bindings(self.preferences, self.game, description.end, self.do)
        if self._input:
            yield from self._turn_bindings(self._input)
        if self._input and self._input.chosen:
            yield Binding(keys.CANCEL, self._cancel_choice)
        else:
            for key, action, place in description.controls:
                yield Binding(
                    key, partial(self.do, action), place, self.words(key.label, name=self._name())
                )
        if description.is_between_turns:
            yield from self._watchers_bindings()
        is_peek = description.is_private and not description.turn
        if self.game.table.take_back_seat is not None and not is_peek:
            yield Binding(keys.TAKE_BACK, self.take_back)
        yield Binding(keys.RULES, lambda: Go.HELP)
        yield Binding(keys.MENU, self.open_menu, Place.UNLISTED if description.end else Place.BAR)
        yield Binding(keys.QUIT, lambda: Go.ASK_TO_QUIT)

    def unbound(self, key: str) -> Reply:
        """Say why `key` does nothing. For a move, the rules say why it is not allowed."""
        if key == keys.TAKE_BACK.name:
            return self.refusal(phrase("table.too_late"))
        if key == keys.HINT.name and self.description.turn:
            return self.refusal(phrase("table.no_hints", name=self._name()))
        if move := self._attempted_move(key):
            return self.play(move)
        answer = self.description.stray_key
        if not answer or key in _PRESSED_IN_PASSING:
            return None
        buttons = [each.key.name for each in self.bindings() if each.place is Place.BUTTON]
        moves = self.offer().all_shown()
        usable = [key_name(name, self.words) for name in [*moves, *buttons]]
        return self.refusal(phrase(answer, keys=", ".join(usable), name=self._name()))

    def _turn_bindings(self, move_input: MoveInput) -> Iterator[Binding]:
        for key in move_input.keys(self.words):
            yield Binding(key, partial(self._press_in_turn, key.name), Place.UNLISTED)
        if self.gives_hints:
            yield Binding(keys.HINT, self._ask_for_hint)

    def _watchers_bindings(self) -> Iterator[Binding]:
        seats = self.who_may_peek()
        for seat in seats:
            yield Binding(keys.seat_key(seat), partial(self.do, AskToPeek(seat)), Place.UNLISTED)
        if seats:
            yield Binding(keys.PEEK, self._ask_who_peeks)

    def _owner(self) -> Player:
        """The person whose hand is open, or else one who has no settings of their own."""
        seat = self.description.view.seat
        return Player("") if seat is None else self.game.table.players[seat]

    def _name(self) -> str:
        """The name of the player whom the stage addresses, if any."""
        seat = self.description.seat
        return "" if seat is None else self.game.table.players[seat].name

    def _attempted_move(self, key: str) -> Move | None:
        turn = self.description.turn
        return attempted_move(key, turn.view, self.words) if turn else None

    def _follow_stage(self) -> None:
        """Reset the note and any half-made move, since they may name a card of a closed hand."""
        description = self.description
        self._followed = self.game.update
        self._input = MoveInput(description.turn) if description.turn else None
        self._wanted_hint = None
        self.note = self.remark()

    def _press_in_turn(self, key: str) -> Reply:
        assert self._input
        move = self._input.press(key)
        return self.play(move) if move else self.remark()

    def _cancel_choice(self) -> Reply:
        assert self._input
        self._input.chosen = None
        return self.remark()

    def _ask_for_hint(self) -> None:
        self._wanted_hint = self.game.host.hint()

    def _ask_who_peeks(self) -> Reply:
        players = self.game.table.players
        answers = [
            Choice(players[seat].name, partial(self.do, AskToPeek(seat)))
            for seat in self.who_may_peek()
        ]
        if len(answers) == 1:
            return answers[0].choose()
        return Question(self.preferences, self.words("table.who_looks"), answers)
