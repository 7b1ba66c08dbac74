"""The tutorial's game: two rounds against a computer, on fixed deals, and never saved."""

from random import Random

from trettien.bots.simple import plain_move
from trettien.engine.cards import DECKS, parse_cards
from trettien.engine.events import Events
from trettien.engine.moves import Move, Shuffle, Stand
from trettien.engine.phase import Phase
from trettien.engine.rules import Rules
from trettien.engine.scoring import score_hand
from trettien.engine.view import View, hand_after
from trettien.files.record import Record
from trettien.files.ruleset import RuleSet
from trettien.host.game import Game
from trettien.host.host import Host
from trettien.host.saved_game import SavedGame
from trettien.players import Player

ROUNDS = 2
LEARNER = 0
RIVAL = 1

_POINTS_TO_KNOCK_WITH = 26
_SEED = 31

# Each deal is the first player's hand, the dealer's, the middle, and the top of the stock.
# In round one the learner begins, improves twice and knocks. In round two the rival knocks, and
# the learner makes 31 on the last turn, at the pot after swapping all three.
# Neither round is an exception to any rule.
_DEALS = {
    "piles": ("KH 4H 6D  8S 5S 3S  2C  7H QH 9S JC", "9C 8C JC  AS KS 5D  QS  4C"),
    "pot": ("KH 7H JD  QH 10S JC  8H 9S 7S", "9C 8C 7S  AS 8D 9H  KS QS JC"),
}


class _StackedGame(Game):
    def shuffle(self) -> Events:
        rules = self.ruleset.rules
        if self.phase is not Phase.DEAL or len(self.results) >= ROUNDS:
            return super().shuffle()
        top = parse_cards(_DEALS[rules.middle][len(self.results)])
        rest = [card for card in DECKS[rules.deck] if card not in top]
        Random(_SEED).shuffle(rest)
        return self.play(Shuffle((*top, *rest)))


def rules_to_teach(wanted: Rules) -> RuleSet:
    """The simplest game with the same middle, pot or piles, as the `wanted` rules."""
    return RuleSet.of_game("eenendertigen" if wanted.has_pot else "trettien")


def tutorial_host(ruleset: RuleSet, learner: str, rival: str) -> Host:
    """Deal the first round. `ruleset` is one of `rules_to_teach`, under any name."""
    players = Player(learner), Player(rival, "normal")
    return Host(SavedGame(_StackedGame(Record(ruleset, players, RIVAL, seed=_SEED)), file=None))


def move_to_teach(view: View) -> Move:
    """A sound move in any position, for a reason that a child can see in the cards."""
    move = plain_move(view, _POINTS_TO_KNOCK_WITH)
    if Stand() in view.legal and (after := hand_after(view, move)):
        gain = score_hand(after, view.rules).halves - score_hand(view.hand, view.rules).halves
        return move if gain > 0 else Stand()
    return move
