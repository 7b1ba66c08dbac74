"""Why an action has no place in a stage."""

from trettien.host.stages import Comeback, Gather, HandOver, Look, Showdown, Stage, Turn, Waiting
from trettien.problem import Phrase, phrase


def why_not(stage: Stage) -> Phrase:
    match stage:
        case HandOver(table, seat):
            return phrase("refused.hand_over", name=table.players[seat].name)
        case Turn():
            return phrase("refused.turn")
        case Look():
            return phrase("refused.look")
        case Waiting():
            return phrase("refused.waiting")
        case Gather() | Showdown():
            return phrase("refused.round_over")
        case Comeback(table, seat):
            return phrase("refused.comeback", name=table.players[seat].name)
    return phrase("refusal.game_over")
