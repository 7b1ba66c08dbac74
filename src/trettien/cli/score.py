"""`trettien score`: what a hand is worth."""

import re
from argparse import Namespace

from trettien.cli.shell import Shell
from trettien.engine.cards import DECKS, NotationError, first_repeated, parse_cards
from trettien.engine.scoring import score_hand
from trettien.files import house_rules
from trettien.problem import Problem, phrase, quoted
from trettien.text.rulebook import score_sum
from trettien.text.words import Words


def run(args: Namespace, shell: Shell) -> None:
    rules = house_rules.find(args.rules).rules
    try:
        hand = parse_cards(_with_english_ranks(" ".join(args.cards), shell.words))
    except NotationError as error:
        raise Problem("unknown_card", text=quoted(error.text)) from None
    if repeated := first_repeated(hand):
        raise Problem("card_repeated", card=str(repeated))
    if strangers := [card for card in hand if card not in DECKS[rules.deck]]:
        deck = phrase(f"rule.deck_{rules.deck}")
        raise Problem("card_not_in_deck", card=str(strangers[0]), deck=deck)
    if len(hand) != rules.hand_size:
        raise Problem("hand_size", size=rules.hand_size, given=len(hand))
    score = score_hand(hand, rules)
    shell.print(str(score.points))
    shell.print(score_sum(score, shell.words))


def _with_english_ranks(text: str, words: Words) -> str:
    """Cards as the screen shows them: before a suit's symbol, Dutch H can only be the king."""
    for rank in "JQK":
        text = re.sub(rf"(?i)\b{words(f'corner.{rank}')}(?=[♣♦♥♠])", rank, text)
    return text
