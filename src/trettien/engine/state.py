"""The whole truth about a game, hidden cards included."""

from typing import NamedTuple

from trettien.engine.cards import Card, Cards
from trettien.engine.phase import Phase
from trettien.engine.rules import MIN_PLAYERS, Rules, RulesError
from trettien.engine.standing import Standing, Standings


class State(NamedTuple):
    """Opaque to users of the engine: read it through `view_for`."""

    rules: Rules
    standings: Standings
    dealer: int
    phase: Phase = Phase.DEAL
    rounds_played: int = 0
    winners: tuple[int, ...] = ()

    # The round in play; all at their defaults between rounds.
    order: tuple[int, ...] = ()
    """The seats that were dealt in, from the dealer's left round to the dealer."""
    hands: tuple[Cards, ...] = ()
    stock: Cards = ()
    """Top card first."""
    middle: Cards = ()
    """The pot, or the discard pile with its top card last."""
    turns_taken: int = 0
    pushes: int = 0
    knocker: int | None = None
    taken: Card | None = None
    """The discard that the player to move has just picked up."""

    @property
    def turn(self) -> int | None:
        """The seat to move; None when a shuffle is due or the game is over."""
        if self.phase in _IN_A_TURN:
            return self.order[self.turns_taken % len(self.order)]
        return self.dealer if self.phase is Phase.DEALER_CHOICE else None


_IN_A_TURN = (Phase.TURN, Phase.DISCARD)


def new_game(rules: Rules, players: int, dealer: int = 0) -> State:
    """A game that waits for its first shuffle."""
    if not MIN_PLAYERS <= players <= rules.max_players:
        raise RulesError("players", players)
    if not 0 <= dealer < players:
        raise RulesError("dealer", dealer)
    lives = 0 if rules.for_points else rules.lives
    return State(rules, (Standing(lives),) * players, dealer)
