"""Runs a table: it takes actions and gives the stage to show. It never waits or draws."""

from collections.abc import Sequence
from pathlib import Path

from trettien.engine.events import Events
from trettien.engine.moves import Leave, Move, Stand
from trettien.engine.phase import Phase
from trettien.engine.refusal import IllegalMove
from trettien.engine.scoring import reaches_thirty_one
from trettien.files.ruleset import RuleSet
from trettien.files.saves import SaveFile
from trettien.host import bot_jobs, roster
from trettien.host.actions import (
    Action,
    Advice,
    AskToPeek,
    ComeBack,
    ComputerMove,
    HandSeatTo,
    Play,
    Refused,
    Rematch,
    RosterChange,
    Step,
    Update,
)
from trettien.host.game import Game, refusal
from trettien.host.replay import Replay
from trettien.host.saved_game import SavedGame
from trettien.host.stages import (
    Comeback,
    Ended,
    Gather,
    HandOver,
    Peek,
    Showdown,
    Stage,
    Turn,
    Waiting,
)
from trettien.host.visibility import StageBuilder
from trettien.players import Player, seat_players


class Host:
    """Owns one table: its game, whose hand may open, the history and the saving.

    `stage` is all that may be shown. `do` is the only way to change anything, and saves every
    change before it returns.
    """

    def __init__(self, saved_game: SavedGame, *, can_hide: bool = True) -> None:
        """Open a game. Unless the front end `can_hide` a hand, only one person may play."""
        self._can_hide = can_hide
        self._position = 0
        """Counts the changes to the game, so that a stale job's answer can be refused."""
        self._open(saved_game)
        is_between_rounds = saved_game.game.phase is Phase.DEAL and not saved_game.showdown_due
        events = self._leave_showdown() if is_between_rounds else ()
        self.opening = self._conclude(events, save=is_between_rounds)
        """What happened as the game was opened, such as the deal."""

    @classmethod
    def start(
        cls,
        ruleset: RuleSet,
        players: Sequence[Player],
        seed: int | None = None,
        *,
        can_hide: bool = True,
        open_hands: bool = False,
    ) -> "Host":
        """Deal a new game. Raises `Problem` if these players cannot play these rules."""
        game = Game.start(ruleset, seat_players(players, ruleset.rules), seed)
        return cls(SavedGame(game, SaveFile(), open_hands=open_hands), can_hide=can_hide)

    @classmethod
    def resume(cls, path: Path, *, can_hide: bool = True) -> "Host":
        """Continue a saved game. Raises `Problem` if the file is damaged or the game is over."""
        return cls(SavedGame.resume(path), can_hide=can_hide)

    @property
    def stage(self) -> Stage:
        return self._stage

    @property
    def file(self) -> Path | None:
        """Where the game is saved; None for the tutorial."""
        return self._saved_game.file.path if self._saved_game.file else None

    def do(self, action: Action) -> Update:
        """Carry out `action`. Raises `Problem`, and changes nothing, if it is not allowed now."""
        before = self._position
        events = self._carry_out(action)
        must_save = self._position != before or action is Step.SAVE or isinstance(action, Advice)
        update = self._conclude(events, save=must_save)
        notice = action.notice if isinstance(action, ComputerMove | Advice) else None
        return update._replace(notice=update.notice or notice)

    def job(self) -> bot_jobs.BotJob | None:
        """The job that chooses a computer's move, if the stage waits for one."""
        game = self._saved_game.game
        if not isinstance(self._stage, Waiting) or game.turn is None:
            return None
        return bot_jobs.computer_move(game, str(game.players[game.turn].computer), self._position)

    def hint(self) -> bot_jobs.BotJob:
        """The job that finds a hint. Raises `Problem` unless a person's turn is open."""
        if not isinstance(self._stage, Turn):
            raise _why_not(self._stage)
        return bot_jobs.advice(self._saved_game.game, self._position)

    def replay(self) -> Replay:
        """A replay of the rounds whose showdowns have been shown."""
        return Replay(self._saved_game.record())

    def _carry_out(self, action: Action) -> Events:
        builder = self._builder
        stage = self._stage
        can_take_back = stage.table.take_back_seat is not None
        match action, stage:
            case ComputerMove() | Advice() as job, _ if job.position != self._position:
                raise Refused("refused.stale")
            case (Play(move), Turn()) | (ComputerMove(move), Waiting()):
                return self._play(move)
            case Advice(hint), Turn():
                if hint and builder.hint is None:  # Asking twice is still one hint.
                    assert stage.view.seat is not None
                    self._saved_game.count_hint(stage.view.seat)
                builder.hint = hint
            case Step.REVEAL, HandOver():
                builder.reveal(stage)
            case Step.HIDE, Turn() | Peek() | Waiting() | HandOver():
                builder.visibility.cover(stage.table)
            case Step.STEP_AWAY, _:
                if len(stage.table.people) > 1:
                    builder.visibility.put_down()
            case AskToPeek(seat), HandOver() | Waiting():
                builder.ask_to_peek(seat, stage.table)
            case Step.TAKE_BACK, HandOver() | Turn() | Waiting() | Gather() if can_take_back:
                self._saved_game.take_back()
                builder.visibility.asked_by = None
                self._changed()
            case Step.TAKE_BACK, _:
                raise Refused("table.too_late")
            case Step.START_SHOWDOWN, Gather():
                self._start_showdown()
            case Step.GO_ON, Showdown():
                return self._leave_showdown()
            case Step.SKIP, Waiting() | Showdown() if not stage.table.people:
                builder.skipping = True
            case ComeBack(plays_on), Comeback(seat=seat):
                if not plays_on:
                    self._saved_game.game.play(Leave(seat))
                builder.to_ask.remove(seat)
                return self._deal_unless_asking()
            case Rematch() as rematch, _:
                return self._rematch(rematch)
            case Step.SAVE, _:
                pass
            case _ if isinstance(action, RosterChange) and not isinstance(stage, Ended | Comeback):
                self._change_roster(action)
            case _:
                raise _why_not(stage)
        return ()

    def _conclude(self, events: Events, save: bool) -> Update:
        """Take every step that needs no player's input, then save and build the next stage."""
        saved_game = self._saved_game
        builder = self._builder
        before = self._position
        while True:
            if _dealer_holds_thirty_one(saved_game.game):
                events += self._play(Stand())
            elif saved_game.showdown_due and len(builder.table().people) < 2:
                self._start_showdown()
            elif builder.at_showdown and builder.skipping and not builder.table().people:
                events = self._leave_showdown()
            else:
                break
        notice = saved_game.save() if save or self._position != before else None
        self._stage = builder.stage()
        return Update(events, notice)

    def _open(self, saved_game: SavedGame) -> None:
        self._admit(saved_game, saved_game.table().people_present)
        self._people_so_far: set[int] = set()
        """The seats at which a person has played, even one who has gone since."""
        self._saved_game = saved_game
        self._builder = StageBuilder(saved_game)

    def _admit(self, saved_game: SavedGame, people: set[int]) -> None:
        if len(people) > 1 and not (self._can_hide or saved_game.open_hands):
            raise Refused("refused.cannot_hide")

    def _changed(self) -> None:
        self._position += 1
        self._builder.hint = None

    def _play(self, move: Move) -> Events:
        seat = self._saved_game.game.turn
        try:
            events = self._saved_game.play(move)
        except IllegalMove as error:
            raise refusal(error) from None
        self._builder.forget_peek(seat)
        self._changed()
        return events

    def _start_showdown(self) -> None:
        self._saved_game.showdown_due = False
        self._saved_game.game.make_final()
        self._builder.at_showdown = True
        self._changed()

    def _leave_showdown(self) -> Events:
        self._builder.leave_showdown()
        return self._deal_unless_asking()

    def _deal_unless_asking(self) -> Events:
        self._changed()
        if self._builder.to_ask:
            return ()
        events = self._saved_game.next_round()
        self._builder.begin_round()
        return events

    def _change_roster(self, action: RosterChange) -> None:
        saved_game = self._saved_game
        people = self._people_so_far | saved_game.table().people_present
        self._admit(saved_game, people | roster.people_brought(saved_game, action))
        guests = roster.guests(saved_game)
        roster.change_roster(saved_game, action)
        # A guest who withdraws has seen no cards, and their seat's number is used again.
        self._people_so_far = people - guests
        if isinstance(action, HandSeatTo):
            self._builder.visibility.put_down()
            self._builder.skipping = False
        self._changed()

    def _rematch(self, rematch: Rematch) -> Events:
        old = self._saved_game
        game = roster.next_game(old, rematch)
        open_hands = old.open_hands if rematch.open_hands is None else rematch.open_hands
        self._open(SavedGame(game, old.file and SaveFile(), open_hands=open_hands))
        return self._deal_unless_asking()


def _dealer_holds_thirty_one(game: Game) -> bool:
    """Whether the dealer is to choose while holding 31, in which case the host stands for them."""
    if game.phase is not Phase.DEALER_CHOICE:
        return False
    return reaches_thirty_one(game.view(game.turn).hand, game.ruleset.rules)


def _why_not(stage: Stage) -> Refused:
    """The error for an action that `stage` does not allow."""
    match stage:
        case HandOver(table, seat):
            return Refused("refused.hand_over", name=table.players[seat].name)
        case Turn():
            return Refused("refused.turn")
        case Peek():
            return Refused("refused.look")
        case Waiting():
            return Refused("refused.waiting")
        case Gather() | Showdown():
            return Refused("refused.round_over")
        case Comeback(table, seat):
            return Refused("refused.comeback", name=table.players[seat].name)
    return Refused("refusal.game_over")
