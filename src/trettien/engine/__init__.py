"""The rules of 31: pure and immutable, with no chance, clock, files or text.

What `__all__` lists is public and keeps working; docs/library.md describes it.
"""

from trettien.engine.cards import Card, NotationError, parse_cards
from trettien.engine.events import (
    Called,
    DealerChose,
    Dealt,
    Discarded,
    Drew,
    Event,
    Knocked,
    PotRenewed,
    Pushed,
    Restocked,
    RoundEnded,
    StockRanOut,
    Stood,
    Swapped,
    Took,
)
from trettien.engine.legal import cards_to_shuffle, legal_moves
from trettien.engine.moves import (
    Chairs,
    Discard,
    Draw,
    Finish,
    Join,
    Knock,
    Leave,
    Move,
    Push,
    Shuffle,
    Stand,
    Swap,
    SwapAll,
    Take,
    parse_move,
)
from trettien.engine.phase import Phase
from trettien.engine.play import apply
from trettien.engine.presets import GAMES
from trettien.engine.refusal import IllegalMove
from trettien.engine.rules import Rules, RulesError
from trettien.engine.scoring import Score, score_hand
from trettien.engine.state import State, new_game
from trettien.engine.view import View, view_for

__all__ = [
    "GAMES",
    "Called",
    "Card",
    "Chairs",
    "DealerChose",
    "Dealt",
    "Discard",
    "Discarded",
    "Draw",
    "Drew",
    "Event",
    "Finish",
    "IllegalMove",
    "Join",
    "Knock",
    "Knocked",
    "Leave",
    "Move",
    "NotationError",
    "Phase",
    "PotRenewed",
    "Push",
    "Pushed",
    "Restocked",
    "RoundEnded",
    "Rules",
    "RulesError",
    "Score",
    "Shuffle",
    "Stand",
    "State",
    "StockRanOut",
    "Stood",
    "Swap",
    "SwapAll",
    "Swapped",
    "Take",
    "Took",
    "View",
    "apply",
    "cards_to_shuffle",
    "legal_moves",
    "new_game",
    "parse_cards",
    "parse_move",
    "score_hand",
    "view_for",
]
