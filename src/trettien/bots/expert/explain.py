"""Puts the expert's reason for a move into a phrase."""

from trettien.bots.expert.search import Analysis
from trettien.bots.reasons import Reason
from trettien.problem import Phrase


def explain(analysis: Analysis) -> Phrase:
    return Reason.BEST_ODDS.given()
