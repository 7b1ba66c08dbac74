"""Decides whose hand may be open, and builds the stage that shows it."""

from trettien.bots.advice import Hint
from trettien.engine.cards import by_suit
from trettien.engine.events import RoundEnded
from trettien.engine.moves import Join, Leave, Move
from trettien.engine.view import View, counts_as_knock
from trettien.host.actions import Refused
from trettien.host.game import reveals_cards
from trettien.host.roster import rematch_players
from trettien.host.saved_game import SavedGame
from trettien.host.stages import (
    Comeback,
    Ended,
    Gather,
    HandOver,
    Peek,
    Showdown,
    Stage,
    Table,
    Turn,
    Waiting,
)


class HandVisibility:
    """Follows who has the keyboard. A hand is open only while its owner is known to have it."""

    def __init__(self) -> None:
        self.holder: int | None = None
        """The person who opened their hand last, unless it may have been passed on since."""
        self.asked_by: int | None = None
        """Who has asked for a peek."""
        self.is_covered = False
        """Whether a lone person has covered their hand."""

    def owner(self, table: Table) -> int | None:
        """The only seat whose hand may be opened now."""
        people = table.people
        if len(people) == 1:
            return people[0]
        wanted = table.view.turn if self.asked_by is None else self.asked_by
        return wanted if wanted in people else None

    def cover(self, table: Table) -> None:
        """Close the hand. Only a lone person is taken to keep the keyboard."""
        if len(table.people) == 1:
            self.is_covered = True
        else:
            self.put_down()

    def put_down(self) -> None:
        """Forget who has the keyboard, so that the next hand needs a hand-over."""
        self.holder = None
        self.asked_by = None
        self.is_covered = False


class StageBuilder:
    """Builds the stage from the game and from what is not saved, such as who has the keyboard."""

    def __init__(self, saved_game: SavedGame) -> None:
        self._saved_game = saved_game
        self.visibility = HandVisibility()
        self.hint: Hint | None = None
        self.at_showdown = False
        self.to_ask: list[int] = []
        """The people who are back in the game, and have not yet said whether they play on."""
        self.skipping = False
        self._peeked: list[int] = []

    def table(self) -> Table:
        saved_game = self._saved_game
        table = saved_game.table()._replace(peeked=tuple(self._peeked))
        if not table.open_hands or saved_game.game.turn is None:
            return table
        hands = {seat: saved_game.game.view(seat).hand for seat in table.people}
        return table._replace(face_up=hands)

    def stage(self) -> Stage:
        """Build the current stage, and note that the keyboard is passed on if it asks for that."""
        saved_game = self._saved_game
        table = self.table()
        if saved_game.showdown_due:
            self.visibility.put_down()
            return Gather(table)
        if self.at_showdown:
            return Showdown(table, table.results[-1], is_last=not saved_game.has_next_round)
        if self.to_ask:
            return Comeback(table, self.to_ask[0])
        if saved_game.is_over:
            return Ended(table._replace(pending=()), *rematch_players(table))
        return self._round_stage(table)

    def reveal(self, hand_over: HandOver) -> None:
        """Open the hand of the person who has answered `hand_over`."""
        self.visibility.holder = hand_over.seat
        self.visibility.is_covered = False
        if hand_over.out_of_turn and hand_over.seat not in self._peeked:
            self._peeked.append(hand_over.seat)

    def forget_peek(self, seat: int | None) -> None:
        self._peeked = [other for other in self._peeked if other != seat]

    def ask_to_peek(self, seat: int, table: Table) -> None:
        if seat not in table.people:
            raise Refused("refused.no_hand")
        if table.has_secrets:
            self.visibility.asked_by = None if seat == table.view.turn else seat

    def leave_showdown(self) -> None:
        saved_game = self._saved_game
        table = self.table()
        returned = table.results[-1].returned if table.results and saved_game.has_next_round else []
        self.at_showdown = False
        decided = [move.seat for move in table.pending if isinstance(move, Join | Leave)]
        self.to_ask = [seat for seat in table.people if seat in returned and seat not in decided]
        if self.to_ask:
            self.visibility.put_down()

    def begin_round(self) -> None:
        self._peeked = []
        people = self.table().people
        self.skipping = self.skipping and not people
        if len(people) > 1:
            self.visibility.put_down()

    def _round_stage(self, table: Table) -> Stage:
        visibility = self.visibility
        game = self._saved_game.game
        seat = visibility.owner(table)
        is_peek = visibility.asked_by is not None
        people = [player for player in game.players if not player.computer]
        has_been_alone = len(people) == 1 and not self._saved_game.seats_changed
        if has_been_alone or table.open_hands:
            visibility.holder = seat  # There is nobody to hide a hand from.
        elif visibility.holder != seat:  # Another hand is due, so the keyboard is passed on.
            visibility.holder = None
        if seat is None:
            return Waiting(table, table.view, self.skipping)
        if visibility.holder != seat or visibility.is_covered:
            self.hint = None
            return HandOver(table, seat, is_peek, has_keyboard=visibility.holder == seat)
        view = with_sorted_hand(game.view(seat))
        if seat != game.turn:
            return Peek(table, view) if is_peek else Waiting(table, view)
        if not table.open_hands:
            # The last move is final now: this player's face could tell whether to take it back.
            game.make_final(unless_by=seat)
        table = self.table()
        knocks = (move for move in view.legal if counts_as_knock(view, move))
        final_knocks = tuple(move for move in knocks if self._is_final(move, table))
        return Turn(table, view, final_knocks, self.hint)

    def _is_final(self, move: Move, table: Table) -> bool:
        """Whether `move` could not be taken back."""
        after, events = self._saved_game.game.foresee(move)
        if isinstance(events[-1], RoundEnded):
            return len(table.people) == 1
        return reveals_cards(events) or (after.turn is not None and after.turn not in table.people)


def with_sorted_hand(view: View) -> View:
    """Sort the view's hand by suit, and leave a card that was just picked up last."""
    size = view.rules.hand_size
    return view._replace(hand=(*by_suit(view.hand[:size]), *view.hand[size:]))
