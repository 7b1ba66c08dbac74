"""What a lesson says. It is all worked out from the cards, so it holds whatever was played."""

from collections.abc import Iterator
from typing import NamedTuple

from trettien.engine.cards import Cards, parse_cards
from trettien.engine.moves import Discard, Draw, Knock, Move, Swap, SwapAll, Take
from trettien.engine.scoring import score_hand
from trettien.engine.standing import RoundResult
from trettien.engine.view import View, hand_after
from trettien.host.tutorial_game import LEARNER, RIVAL, move_to_teach
from trettien.pages import keys
from trettien.pages.keys import key_name
from trettien.pages.table.move_input import keys_for
from trettien.text.narrator import Narrator
from trettien.text.rulebook import score_sum

_ONE_OF_EACH_SUIT = parse_cards("AH AD AS AC")
_NAMED_RANKS = dict(zip(("ace", "king", "queen", "jack"), parse_cards("AH KH QH JH"), strict=True))


class Talk(NamedTuple):
    """Something to read before play goes on."""

    heading: str
    text: str


class Teacher:
    def __init__(self, narrator: Narrator, *, has_arrows: bool) -> None:
        self._words = narrator.words
        self._rules = narrator.rules
        self._learner, self._rival = narrator.names[LEARNER], narrator.names[RIVAL]
        self._has_arrows = has_arrows and not narrator.words.is_spoken

    def introduction(self, hand: Cards) -> list[Talk]:
        """Suits, values and counting. Just one card of `hand` must be left out of its score."""
        words = self._words
        (odd_one,) = set(hand) - set(score_hand(hand, self._rules).cards)
        letters = {
            name: "" if words.is_spoken else f" ({words.rank(card)})"
            for name, card in _NAMED_RANKS.items()
        }
        suits = [
            words(f"suit.{card.suit}") + ("" if words.is_spoken else f" {words.suit(card)}")
            for card in _ONE_OF_EACH_SUIT
        ]
        talks = [
            Talk(
                words("learn.welcome", name=self._learner, rival=self._rival),
                words("learn.suits", suits=words.listed(suits)),
            ),
            Talk(words("learn.values_heading"), words("learn.values", **letters)),
            Talk(
                words("learn.count_heading"),
                words("learn.count", sum=self._sum(hand), card=odd_one),
            ),
        ]
        # Read aloud, a heading would come after its text, where the prompt does.
        return [Talk("", " ".join(talk)) for talk in talks] if words.is_spoken else talks

    def instruction(self, view: View, chosen: str | None) -> str | None:
        """Which keys make the move to teach; None once any other key has been `chosen`."""
        words, move = self._words, move_to_teach(view)
        names = [key_name(key.name, words) for key in keys_for(move, view)]
        match move:
            case Swap(mine, theirs) if chosen is None:
                first, second = names
                return words("learn.do.swap", mine=mine, theirs=theirs, first=first, second=second)
            case Swap(_, theirs) if chosen == names[0]:
                return words("learn.do.take", card=theirs, key=names[1])
            case _ if chosen:
                return None
            case Draw():
                return words("learn.do.draw", key=names[0])
            case Take():
                return words("learn.do.take", card=view.middle[-1], key=names[0])
            case Discard(card):
                return words("learn.do.discard", card=card, key=names[0])
            case SwapAll():
                return words("learn.do.swap_all", key=names[0])
            case Knock():
                return words("learn.do.knock", key=names[0])
        return words("learn.do.stand", key=names[0])

    def reason(self, view: View) -> str:
        """Why `move_to_teach` is the move to make."""
        return " ".join(self._reasons(view))

    def after_move(self, before: View, move: Move) -> Talk:
        """On a `move` that has ended the learner's turn, and can still be taken back."""
        words, rival = self._words, self._rival
        heading = words("learn.rivals_turn", rival=rival)
        hand = hand_after(before, move) or before.hand
        taught = hand_after(before, move_to_teach(before)) or before.hand
        if isinstance(move, Knock):
            return Talk(heading, words("learn.knocked", rival=rival))
        if self._halves(hand) < self._halves(taught):
            score, best = self._score(hand), self._score(taught)
            key = key_name(keys.TAKE_BACK.name, words)
            return Talk(heading, words("learn.slip", score=score, best=best, key=key))
        if before.lap == 0:
            return Talk(heading, words("learn.first_done", score=self._score(hand), rival=rival))
        return Talk(heading, words("learn.done", sum=self._sum(hand)))

    def moral(self, result: RoundResult) -> str:
        """The rule that a showdown is an example of."""
        if result.ending.by_top_hand:
            return self._words("learn.thirty_one")
        if result.knocker is not None and result.pays(result.knocker):
            name = self._learner if result.knocker == LEARNER else self._rival
            return self._words("learn.lost_bet", name=name)
        return self._words("learn.lowest_loses")

    def _reasons(self, view: View) -> Iterator[str]:
        words, move = self._words, move_to_teach(view)
        after = hand_after(view, move) or view.hand
        is_first_turn = view.rounds_played == view.lap == 0
        if view.last_turn and not isinstance(move, Discard):
            yield words("learn.why.last_turn", rival=self._rival)
        elif is_first_turn and not isinstance(move, Discard):
            yield words("learn.why.pot" if view.rules.has_pot else "learn.why.piles")
        match move:
            case Draw():
                yield words("learn.why.draw", card=view.middle[-1])
            case Take():
                yield words("learn.why.take", card=view.middle[-1], sum=self._sum(after))
            case Discard(card):
                yield words("learn.why.discard", card=card, sum=self._sum(after))
                if self._has_arrows and is_first_turn:
                    yield words("learn.why.arrows")
            case Swap() | SwapAll() if self._halves(after) <= self._halves(view.hand):
                yield words("learn.why.must_swap", score=self._score(after))
            case Swap(_, theirs):
                yield words("learn.why.swap", card=theirs, sum=self._sum(after))
            case SwapAll():
                yield words("learn.why.swap_all", sum=self._sum(after))
            case Knock():
                yield words("learn.why.knock", score=self._score(after), rival=self._rival)
            case _:
                yield words("learn.why.stand", score=self._score(after))

    def _halves(self, hand: Cards) -> int:
        return score_hand(hand, self._rules).halves

    def _score(self, hand: Cards) -> str:
        return self._words.score(self._halves(hand))

    def _sum(self, hand: Cards) -> str:
        return score_sum(score_hand(hand, self._rules), self._words)
