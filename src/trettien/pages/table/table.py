"""The table: which keys each stage has, and what is said beside it.

The menu and the end of a game are imported late. They lead to rich, which `--plain` starts without.
"""

from collections.abc import Iterator
from functools import partial

from trettien.engine.moves import Move
from trettien.files.ruleset import RuleSet
from trettien.host.actions import Action, AskToPeek, ComeBack, Play, Step
from trettien.host.bot_jobs import BotJob
from trettien.host.host import Host
from trettien.host.stages import Comeback, Ended, Gather, HandOver, Peek, Showdown, Turn, Waiting
from trettien.pages import keys
from trettien.pages.keys import Key, key_name
from trettien.pages.menu import Choice, Question
from trettien.pages.page import Binding, Go, Kind, Note, Offer, Page, Place, Preferences, Reply
from trettien.pages.table.live_game import LiveGame
from trettien.pages.table.move_input import MoveInput, attempted_move
from trettien.pages.table.notes import Tips, prompt_for, recap, remark_on, requests_told
from trettien.problem import phrase

IDLE_SECONDS = 45
"""How long a hand that others must not see stays open without a key."""


class TablePage(Page):
    KIND = Kind.TABLE
    REPLACES_ALL = True

    def __init__(self, preferences: Preferences, host: Host) -> None:
        super().__init__(preferences)
        self.game = LiveGame(preferences, host)
        self.shows_log = False
        self._tips = Tips(preferences)
        self._input: MoveInput | None = None
        self._wanted_hint: BotJob | None = None
        self._follow_stage()
        self.note = recap(self.game) or self.note
        self._followed = self.game.update

    @property
    def ruleset(self) -> RuleSet:
        return self.game.table.ruleset

    @property
    def shows_a_secret(self) -> bool:
        """Whether a hand is open that another person in the game must not see."""
        return isinstance(self.game.stage, Turn | Peek) and len(self.game.table.people) > 1

    def title(self) -> str:
        return self.words.title(self.ruleset)

    def prompt(self) -> str:
        """What to do now, in one short sentence."""
        return prompt_for(self.game.stage, self._input, self.words)

    def remark(self) -> Note:
        """The note to show under the table: news or a hint, or else a tip."""
        return remark_on(self.game) or self.tip()

    def tip(self) -> Note:
        """The note to show when there is no news."""
        tip = self._tips.for_stage(self.game.stage)
        return Note(self.words(tip)) if tip else Note()

    def offer(self) -> Offer:
        with_outcomes = self.preferences.settings.arrows
        move_input = self._input
        return move_input.offer(self.words, with_outcomes=with_outcomes) if move_input else Offer()

    def peek_keys(self) -> dict[int, str]:
        """For each person who can peek now, the key that asks for it: their seat's number."""
        stage, table, people = self.game.stage, self.game.table, self.game.table.people
        is_between_turns = isinstance(stage, Waiting) or (
            isinstance(stage, HandOver) and not stage.out_of_turn
        )
        if not is_between_turns or len(people) < 2:
            return {}
        return {
            seat: str(number)
            for number, seat in enumerate(table.seated, start=1)
            if seat in people and seat != table.view.turn
        }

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

    def is_move_key(self, key: str) -> bool:
        """Whether `key` is one that makes a move in an open hand, though perhaps not now."""
        stage = self.game.stage
        return isinstance(stage, Turn) and attempted_move(key, stage.view) is not None

    def step_away(self) -> None:
        if self.shows_a_secret:
            self.do(Step.STEP_AWAY)

    def farewell(self, command: str) -> Note:
        return self.game.farewell(command)

    def came_to_front(self) -> None:
        if self._followed is not self.game.update:  # The menu has changed something.
            self._follow_stage()
            if not self.game.update.notice and (requests := requests_told(self.game)):
                self.note = requests

    def ask_to_quit(self) -> Reply:
        from trettien.pages.table.game_over import QuitQuestion

        self.game.save_again()
        is_done = isinstance(self.game.stage, Ended) and not self.game.table.unsaved
        return Go.QUIT if is_done else QuitQuestion(self.preferences, self.game.table)

    def bindings(self) -> Iterator[Binding]:
        stage = self.game.stage
        if isinstance(stage, Ended):
            from trettien.pages.table.game_over import end_bindings

            yield from end_bindings(self.preferences, self.game, stage, self.do)
        else:
            yield from self._stage_bindings()
        if stage.table.take_back_seat is not None and not isinstance(stage, Peek):
            yield Binding(keys.TAKE_BACK, self.take_back)
        is_spare = isinstance(stage, Ended | Peek)
        yield Binding(keys.RULES, lambda: Go.HELP)
        yield Binding(keys.MENU, self.open_menu, Place.UNLISTED if is_spare else Place.BAR)
        yield Binding(keys.QUIT, lambda: Go.ASK_TO_QUIT)

    def unbound(self, key: str) -> Reply:
        stage = self.game.stage
        if key == keys.TAKE_BACK.name:
            return self.refusal(phrase("table.too_late"))
        if isinstance(stage, HandOver):
            return None if key in ("enter", "click") else self.news("table.show_first")
        if isinstance(stage, Waiting | Showdown) or key in ("space", "escape", "click"):
            return None
        if isinstance(stage, Turn) and (move := attempted_move(key, stage.view)):
            return self.play(move)
        buttons = [each.key.name for each in self.bindings() if each.place is Place.BUTTON]
        usable = [*sorted(self.offer().labels), *buttons]
        names = ", ".join(key_name(name, self.words) for name in usable)
        return self.refusal(phrase("table.which_keys", keys=names))

    def _stage_bindings(self) -> Iterator[Binding]:
        stage = self.game.stage
        match stage:
            case HandOver():
                yield self._bind(keys.SHOW_CARDS, Step.REVEAL, Place.BUTTON)
                if stage.out_of_turn:
                    yield self._bind(keys.CANCEL, Step.HIDE)
                else:
                    yield from self._watchers_bindings()
            case Turn():
                yield from self._turn_bindings()
            case Peek():
                yield self._bind(keys.DONE_PEEKING, Step.HIDE, Place.BUTTON)
            case Waiting():
                if stage.view.hand:
                    yield self._bind(keys.HIDE, Step.HIDE, Place.UNLISTED)
                yield from self._watchers_bindings()
            case Gather():
                yield self._bind(keys.START_SHOWDOWN, Step.START_SHOWDOWN, Place.BUTTON)
            case Showdown():
                go_on = keys.TO_RESULT if stage.is_last else keys.NEXT_ROUND
                yield self._bind(go_on, Step.GO_ON, Place.BUTTON)
            case Comeback():
                yield self._bind(keys.PLAY_ON, ComeBack(plays_on=True), Place.BUTTON)
                yield self._bind(keys.WATCH, ComeBack(plays_on=False), Place.BUTTON)
        can_skip = isinstance(stage, Waiting) or (isinstance(stage, Showdown) and not stage.is_last)
        if can_skip and not stage.table.people:
            yield self._bind(keys.SKIP, Step.SKIP)

    def _turn_bindings(self) -> Iterator[Binding]:
        assert self._input
        for key in self._input.keys(self.words):
            yield Binding(key, partial(self._press_in_turn, key.name), Place.UNLISTED)
        if self.preferences.settings.hints:
            yield Binding(keys.HINT, self._ask_for_hint)
        if self._input.chosen:
            yield Binding(keys.CANCEL, partial(self._press_in_turn, None))
        else:
            yield self._bind(keys.HIDE, Step.HIDE)
        yield Binding(keys.MOVES, self._toggle_log, Place.UNLISTED)

    def _watchers_bindings(self) -> Iterator[Binding]:
        peek_keys = self.peek_keys()
        for seat, number in peek_keys.items():
            yield self._bind(keys.seat_key(number), AskToPeek(seat), Place.UNLISTED)
        if peek_keys:
            yield Binding(keys.PEEK, self._ask_who_peeks)
        yield Binding(keys.MOVES, self._toggle_log)

    def _bind(self, key: Key, action: Action, place: Place = Place.BAR) -> Binding:
        return Binding(key, partial(self.do, action), place)

    def _follow_stage(self) -> None:
        """Reset the note and any half-made move, since they may name a card of a closed hand."""
        stage, self._followed = self.game.stage, self.game.update
        self._input = MoveInput(stage) if isinstance(stage, Turn) else None
        self._wanted_hint = None
        self.shows_log = self.shows_log and isinstance(stage, Waiting)
        self.note = self.remark()

    def _press_in_turn(self, key: str | None) -> Reply:
        assert self._input
        if key and (move := self._input.press(key)):
            return self.play(move)
        if key is None:
            self._input.chosen = None
        return self.remark()

    def _ask_for_hint(self) -> None:
        self._wanted_hint = self.game.host.hint()

    def _toggle_log(self) -> None:
        self.shows_log = not self.shows_log

    def take_back(self) -> Note:
        table = self.game.table
        self.do(Step.TAKE_BACK)
        assert table.take_back_seat is not None
        return self.news("table.taken_back", name=table.players[table.take_back_seat].name)

    def _ask_who_peeks(self) -> Reply:
        table = self.game.table
        answers = [
            Choice(table.players[seat].name, partial(self.do, AskToPeek(seat)))
            for seat in self.peek_keys()
        ]
        if len(answers) == 1:
            return answers[0].choose()
        return Question(self.preferences, self.words("table.who_looks"), answers)

    def open_menu(self) -> Page:
        from trettien.pages.table.menu import TableMenu

        return TableMenu(self.preferences, self.game)
