"""The tutorial: the real table with explanations, and the way on to a real game."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from trettien.engine.cards import Cards, parse_cards
from trettien.engine.moves import Discard, Draw, Knock, Move, Swap, SwapAll, Take
from trettien.engine.scoring import THREE_OF_A_KIND, score_hand
from trettien.engine.standing import RoundResult
from trettien.engine.view import View, hand_after
from trettien.files.ruleset import RuleSet
from trettien.host.actions import Step
from trettien.host.bot_jobs import BotJob
from trettien.host.stages import HandOver, Showdown, Turn, Waiting
from trettien.host.tutorial_game import (
    LEARNER,
    RIVAL,
    ROUNDS,
    move_to_teach,
    rules_to_teach,
    tutorial_host,
)
from trettien.pages import keys
from trettien.pages.keys import key_name
from trettien.pages.menu import AIR, Choice, Menu, MenuOverTable
from trettien.pages.page import (
    Binding,
    Go,
    Note,
    Offer,
    Page,
    Place,
    Preferences,
    Reply,
    Tone,
    standard_bindings,
)
from trettien.pages.setup.names import free_computer_name
from trettien.pages.setup.options import Options
from trettien.pages.table.game_over import QuitQuestion
from trettien.pages.table.move_input import keys_for
from trettien.pages.table.table import TablePage
from trettien.text.narrator import Narrator
from trettien.text.rulebook import score_sum

_ONE_OF_EACH_SUIT = parse_cards("AH AD AS AC")
_NAMED_RANKS = dict(zip(("ace", "king", "queen", "jack"), parse_cards("AH KH QH JH"), strict=True))


class Tutor:
    def __init__(self, narrator: Narrator, *, has_arrows: bool) -> None:
        self._words = narrator.words
        self._rules = narrator.rules
        self._learner = narrator.names[LEARNER]
        self._rival = narrator.names[RIVAL]
        self._has_arrows = has_arrows and not narrator.words.is_spoken

    def introduction(self, hand: Cards) -> list[str]:
        """Explain suits, values and counting. Just one card of `hand` must not count."""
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
        welcome = words("learn.welcome", name=self._learner, rival=self._rival)
        return [
            self._headed(welcome, words("learn.suits", suits=words.listed(suits))),
            self._headed(words("learn.values_heading"), words("learn.values", **letters)),
            self._headed(
                words("learn.count_heading"),
                words("learn.count", sum=self._sum(hand), card=odd_one),
            ),
        ]

    def instruction(self, view: View, chosen: str | None) -> str | None:
        """Which keys make the move to teach; None once any other key has been `chosen`."""
        words = self._words
        move = move_to_teach(view)
        to_press = [keys.in_language(key, words, view.rules) for key in keys_for(move, view)]
        names = [key_name(key.shown, words) for key in to_press]
        match move:
            # "Throw 2♣ with key 4" makes a child press 2, so a screen points at the key instead.
            case Discard(card) if not words.is_spoken:
                return words("learn.point.discard", card=card)
            case Swap(mine, theirs) if not words.is_spoken and chosen in (None, names[0]):
                return words(
                    "learn.point.take" if chosen else "learn.point.give",
                    card=theirs if chosen else mine,
                )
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

    def after_move(self, before: View, move: Move) -> str:
        """On a `move` that has ended the learner's turn, and can still be taken back."""
        remark = self._remark_on(before, move)
        if self._words.is_spoken:  # The heading would be heard before the learner's own move.
            return remark
        return self._headed(self._words("learn.rivals_turn", rival=self._rival), remark)

    def _remark_on(self, before: View, move: Move) -> str:
        words = self._words
        rival = self._rival
        hand = hand_after(before, move) or before.hand
        taught = hand_after(before, move_to_teach(before)) or before.hand
        if isinstance(move, Knock):
            return words("learn.knocked", rival=rival)
        if self._halves(hand) < self._halves(taught):
            score = self._score(hand)
            best = self._score(taught)
            key = key_name(keys.TAKE_BACK.name, words)
            return words("learn.slip", score=score, best=best, key=key)
        done = words("learn.done", sum=self._sum(hand))
        if before.rounds_played:
            return done
        if before.lap == 0:
            return words("learn.first_done", score=self._score(hand), rival=rival)
        return done if words.is_spoken else f"{done} {words('learn.lives')}"

    def moral(self, result: RoundResult) -> str:
        """The rule that a showdown is an example of."""
        if result.ending.by_top_hand:
            return self._words("learn.thirty_one")
        if result.knocker is not None and result.pays(result.knocker):
            name = self._learner if result.knocker == LEARNER else self._rival
            return self._words("learn.lost_bet", name=name)
        return self._words("learn.lowest_loses")

    def _reasons(self, view: View) -> Iterator[str]:
        words = self._words
        move = move_to_teach(view)
        after = hand_after(view, move) or view.hand
        is_first_turn = view.rounds_played == view.lap == 0
        if view.last_turn and not isinstance(move, Discard):
            yield words("learn.why.last_turn", rival=self._rival)
        elif is_first_turn and not isinstance(move, Discard):
            yield words("learn.why.pot" if view.rules.has_pot else "learn.why.piles")
        match move:
            case Draw():
                yield words("learn.why.draw", card=view.middle[-1])
                if is_first_turn and not words.is_spoken:
                    yield words("learn.why.stock", count=view.stock_size)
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

    def _headed(self, heading: str, text: str) -> str:
        return (" " if self._words.is_spoken else "\n").join((heading, text))

    def _halves(self, hand: Cards) -> int:
        return score_hand(hand, self._rules).halves

    def _score(self, hand: Cards) -> str:
        return self._words.score(self._halves(hand))

    def _sum(self, hand: Cards) -> str:
        return score_sum(score_hand(hand, self._rules), self._words)


class NextSteps(NamedTuple):
    """Where a learner can go from the tutorial."""

    ruleset: RuleSet
    """The rules of a real game."""
    start: Page
    against_the_computer: Callable[[], Reply]
    with_friends: Callable[[], Reply]


class Tutorial(TablePage):
    """Every legal move is allowed. The table only waits while there is something to read."""

    def __init__(self, preferences: Preferences, next_steps: NextSteps) -> None:
        self._next_steps = next_steps
        self._explanations_read = 0
        self._just_played: tuple[View, Move] | None = None
        """The move that ended the learner's turn, until they let the rival go on."""
        words = preferences.words
        ruleset = rules_to_teach(next_steps.ruleset.rules)._replace(name=words("learn.title"))
        host = tutorial_host(ruleset, words("learn.learner"), free_computer_name(()))
        super().__init__(preferences, host)
        self.game.number = 0

    def prompt(self) -> str:
        if self._explanation():
            return ""
        turn = self.description.turn
        instruction = turn and self._tutor.instruction(turn.view, self.offer().chosen)
        return instruction or super().prompt()

    def offer(self) -> Offer:
        turn = self.description.turn
        if self._explanation() or not turn:
            return Offer()
        starred = [key.name for key in keys_for(move_to_teach(turn.view), turn.view)]
        return super().offer()._replace(hinted=starred)

    def tip(self) -> Note:
        return Note(self._teaching(), Tone.TEACHING)

    def job(self) -> BotJob | None:
        return None if self._explanation() else super().job()

    def play(self, move: Move) -> Reply:
        before = self.description.view
        super().play(move)
        self._just_played = (before, move) if self.description.seat == RIVAL else None
        return self.tip()

    def take_back(self) -> Note:
        self.do(Step.TAKE_BACK)
        return self.tip()

    def came_to_front(self) -> None:
        """The options may have changed what there is to say, or its language."""
        self.note = self.remark()

    def bindings(self) -> Iterator[Binding]:
        left_out = {keys.HINT.name}  # The expert's finer points would contradict the tutorial.
        if self._explanation():
            left_out |= {*super().offer().labels}
            yield Binding(keys.READ_ON, self._read_on, Place.BUTTON)
        for binding in super().bindings():
            if binding.key in (keys.NEXT_ROUND, keys.TO_RESULT) and self._is_done:
                graduate = partial(TutorialEnd, self.preferences, self._next_steps)
                yield Binding(keys.END_TUTORIAL, graduate, Place.BUTTON)
            elif binding.key.name not in left_out:
                yield binding

    def unbound(self, key: str) -> Reply:
        """A stray key leaves the teaching where it is, since the prompt says which key to press."""
        if self._explanation() or (self.description.turn and not self.is_move_key(key)):
            return self.remark()
        return super().unbound(key)

    def open_menu(self) -> Page:
        return TutorialMenu(self.preferences, self._next_steps)

    def ask_to_quit(self) -> Reply:
        return QuitQuestion(self.preferences, self.game.table, "learn.quit")

    @property
    def _tutor(self) -> Tutor:
        return Tutor(self.game.narrator, has_arrows=self.preferences.settings.arrows)

    @property
    def _is_done(self) -> bool:
        return len(self.game.table.results) >= ROUNDS

    def _explanation(self) -> str | None:
        """What the table is waiting for the learner to read, if anything."""
        match self.game.stage:
            case Turn(table, view) if not table.results and len(table.seen) == 1:
                unread = self._tutor.introduction(view.hand)[self._explanations_read :]
                return unread[0] if unread else None
            case Waiting() if self._just_played:
                return self._tutor.after_move(*self._just_played)
        return None

    def _teaching(self) -> str:
        if explanation := self._explanation():
            return explanation
        match self.game.stage:
            case Turn(view=view):
                return self._tutor.reason(view)
            case Showdown(result=result):
                return self._tutor.moral(result)
            case HandOver():
                return self.words("learn.hidden")
        return ""

    def _read_on(self) -> Note:
        self._explanations_read += 1
        self._just_played = None
        return self.tip()


class TutorialMenu(MenuOverTable):
    def __init__(self, preferences: Preferences, next_steps: NextSteps) -> None:
        super().__init__(preferences)
        self._next_steps = next_steps

    def choices(self) -> Iterator[Choice]:
        yield Choice(self.words("learn.back"), lambda: Go.BACK, id="back")
        yield self.described("learn.again", partial(Tutorial, self.preferences, self._next_steps))
        yield self.described("start.options", partial(Options, self.preferences))
        yield self.described("learn.leave", lambda: self._next_steps.start)
        yield Choice(self.words("menu.quit"), lambda: Go.QUIT)


class TutorialEnd(Menu):
    """The end of the tutorial, which offers a real game."""

    REPLACES_ALL = True

    def __init__(self, preferences: Preferences, next_steps: NextSteps) -> None:
        super().__init__(preferences)
        self._next_steps = next_steps

    @property
    def ruleset(self) -> RuleSet:
        return self._next_steps.ruleset

    def title(self) -> str:
        return self.words.title(self.ruleset)

    def bindings(self) -> Iterator[Binding]:
        yield Binding(keys.BACK, lambda: self._next_steps.start)
        yield from standard_bindings()

    def choices(self) -> Iterator[Choice]:
        words = self.words
        next_steps = self._next_steps
        rules = self.ruleset.rules
        yield Choice(words("learn.well_done"))
        if rules != rules_to_teach(rules).rules:
            yield Choice(words("learn.other_rules", key=key_name(keys.RULES.name, words)))
        else:
            yield Choice(words("learn.three_of_a_kind", score=words.score(THREE_OF_A_KIND)))
        if rules.bad_knock_costs > 1:
            yield Choice(words("learn.bad_knock"))
        if self.preferences.settings.hints:
            yield Choice(words("learn.hints", key=key_name(keys.HINT.name, words)))
        yield AIR
        yield self.described("start.computer", next_steps.against_the_computer)
        yield self.described("start.friends", next_steps.with_friends)
        yield AIR
        yield self.described("learn.again", partial(Tutorial, self.preferences, next_steps))
        yield self.described("learn.leave", lambda: next_steps.start)
