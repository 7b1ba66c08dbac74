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
    turn: int | None = None
    """The seat to move; None while a shuffle is due."""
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

    def next_step(
        self,
        phase: Phase,
        turns_taken: int,
        hands: tuple[Cards, ...],
        stock: Cards,
        middle: Cards,
        pushes: int = 0,
        taken: Card | None = None,
    ) -> "State":
        """The round one move on. Whose turn it is follows from `turns_taken`."""
        return State(
            self.rules,
            self.standings,
            self.dealer,
            phase,
            self.rounds_played,
            self.winners,
            self.order[turns_taken % len(self.order)],
            self.order,
            hands,
            stock,
            middle,
            turns_taken,
            pushes,
            self.knocker,
            taken,
        )


def new_game(rules: Rules, players: int, dealer: int = 0) -> State:
    """A game that waits for its first shuffle."""
    if not MIN_PLAYERS <= players <= rules.max_players:
        raise RulesError("players", players)
    if not 0 <= dealer < players:
        raise RulesError("dealer", dealer)
    lives = 0 if rules.for_points else rules.lives
    return State(rules, (Standing(lives),) * players, dealer)
