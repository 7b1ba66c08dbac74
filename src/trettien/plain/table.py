"""The table in lines: it tells what has changed, lists the choices, and wipes a closed hand."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from trettien.engine.events import Dealt, PotRenewed, Restocked
from trettien.engine.moves import PlayerMove
from trettien.host.actions import Update
from trettien.pages import keys
from trettien.pages.navigator import Navigator
from trettien.pages.page import Binding, Offer, Place, Reply, Tone
from trettien.pages.table.table import IDLE_SECONDS, TablePage
from trettien.plain import answers, stages
from trettien.plain.keys import Ask, binding_for, key_typed, listed, name_here, question_typed
from trettien.plain.pages import Teller
from trettien.plain.reporter import Reporter, passed_to
from trettien.plain.terminal import Terminal
from trettien.plain.wordings import move_typed
from trettien.text.commentary import tell


class Remark(NamedTuple):
    """The page's note, by where it is said. At least one of the two is empty."""

    news: str = ""
    """It comes before anything else."""
    advice: str = ""
    """It comes after the cards, just before the prompt."""


class TableTeller(Teller[TablePage]):
    def __init__(self, page: TablePage, navigator: Navigator, terminal: Terminal) -> None:
        super().__init__(page, navigator, terminal)
        self._reporter = Reporter(page)
        self._update_told: Update | None = None
        self._notes_told: set[str] = set()
        """The notes that need not be said again until the next update."""
        self._offer_told = Offer()
        self._seats_told_all_keys: set[int | None] = set()
        self._hand_of: int | None = None
        """Whose hand stands on the screen."""
        self._asked: Ask | None = None

    @property
    def patience(self) -> float | None:
        return IDLE_SECONDS if self.page.shows_a_secret else None

    def tell(self, *, afresh: bool) -> Iterator[str]:
        yield from self._let_computers_play()
        has_news = afresh or self._game_has_moved_on()
        remark = self._take_remark()
        self._guard_open_hand()
        if has_news and self._is_shared() and not self.page.description.turn:
            self.terminal.drop_typed_ahead()  # One person's keys must not answer for the next.
        yield remark.news
        if self._asked:
            yield from answers.answer(self._asked, self.page)
            self._asked = None
        if has_news:
            yield from self._reporter.report()
            yield self._unsaved_warning()
        yield remark.advice
        yield self.page.prompt()
        yield from self._moves(has_news=has_news)
        yield from self._other_keys()

    def understand(self, line: str) -> Reply:
        page = self.page
        is_turn = page.description.turn is not None
        move_or_key = move_typed(line, page.description.view, page.words)
        if isinstance(move_or_key, tuple):
            return self._play(*move_or_key)
        key = move_or_key if move_or_key and is_turn else key_typed(line, page)
        if binding := binding_for(key, page):
            return binding.run()
        is_hint = is_turn and key == keys.HINT.name
        if is_hint or key == keys.TAKE_BACK.name or page.is_move_key(key):
            return page.unbound(key)  # It says why not.
        ask = Ask.HAND if is_turn and key == "enter" else question_typed(line, page.words)
        if ask is None or ask is Ask.HELP:
            return super().understand(line)
        self._asked = ask
        return None

    def clear_secrets(self, *, leaving: bool = False) -> None:
        """Wipe a hand that has been closed, unless there is nobody to keep it from."""
        if self._hand_of is None:
            return
        if self.page.game.table.open_hands and not self.terminal.holds_a_secret:
            return
        is_closed = leaving or self.page.description.view.seat != self._hand_of
        is_passed_on = passed_to(self.page.game.stage) is not None
        is_secret = self.terminal.holds_a_secret or self._is_shared() or is_passed_on
        if is_closed and is_secret:
            self.terminal.wipe()
            self._hand_of = None
            self._reporter.forget_round_news()

    def listed_bindings(self) -> list[Binding]:
        """All but the moves, also those that the table's key bar has no room for."""
        moves = self.page.offer().labels
        labelled = (each for each in self.page.bindings() if each.key.label)
        return [each for each in labelled if each.key.name not in moves]

    def label(self, binding: Binding) -> str:
        """The key's label. Two of them say more than the key bar has room for."""
        seat = self.page.description.seat
        if binding.key.label == keys.SHOW_CARDS.label and seat is not None:
            return self.page.words("plain.show_cards", name=self.page.game.table.players[seat].name)
        if binding.key.label == keys.PEEK.label:
            return self.page.words("plain.peek")
        return super().label(binding)

    def _play(self, move: PlayerMove, then: PlayerMove | None = None) -> Reply:
        """Make `move`, and the throw that was typed with it if the turn is still open."""
        self.page.play(move)
        turn = self.page.description.turn
        return self.page.play(then) if then and turn and then in turn.view.legal else None

    def _let_computers_play(self) -> Iterator[str]:
        """Run every job that is due, for a move or a hint. Of the steps between, say only news."""
        while job := self.page.job():
            yield self._take_remark().news
            self.navigator.run(partial(self.page.do, job()))

    def _game_has_moved_on(self) -> bool:
        """Whether there is an update to tell. One that only brings a hint does not count."""
        turn = self.page.description.turn
        is_hint = turn is not None and turn.hint is not None
        return self.page.game.update is not self._update_told and not is_hint

    def _guard_open_hand(self) -> None:
        """Note whose hand is open, and keep it out of the scrollback if it is a secret."""
        description = self.page.description
        if description.view.hand:
            self._hand_of = description.view.seat
        if description.is_private:
            self.terminal.begin_secret()

    def _take_remark(self) -> Remark:
        """Catch up with the game's latest update, and take the page's note if it is new."""
        game = self.page.game
        is_resumed_later_round = self._update_told is None and bool(game.table.results)
        if game.update is not self._update_told:
            self._follow(game.update)
        note = self.take_note()
        is_repeat = note.text in self._notes_told and note.tone is not Tone.REFUSAL
        if is_repeat or note.text == self._unsaved_warning():
            return Remark()
        self._notes_told.add(note.text)
        is_tip = note.tone is Tone.PLAIN
        is_lesson = note.tone is Tone.NEWS and game.number == 0
        if (is_tip or is_lesson) and not is_resumed_later_round:  # Then it is the last result.
            return Remark(advice=note.text)
        return Remark(news=note.text)

    def _follow(self, update: Update) -> None:
        self._update_told = update
        if any(isinstance(event, Dealt) for event in update.events):
            self._reporter.begin_round()
        # The report covers these two notes: by its advice on headphones, and among the moves.
        renewals = (each for each in update.events if isinstance(each, PotRenewed | Restocked))
        renewed = " ".join(tell(self.page.game.narrator, event) for event in renewals)
        self._notes_told = {self.page.words("tip.hand_over"), renewed}

    def _unsaved_warning(self) -> str:
        cause = self.page.game.table.unsaved
        return self.page.words("saving.failed", cause=cause) if cause else ""

    def _moves(self, *, has_news: bool) -> Iterator[str]:
        """The moves on offer, unless they have just been listed."""
        offer = self.page.offer()
        before = self._offer_told
        self._offer_told = offer
        has_changed = offer.labels != before.labels or offer.chosen != before.chosen
        turn = self.page.description.turn
        if turn and (has_news or has_changed or self.wants_choices):
            named = self._reporter.just_named if has_news else {}
            yield from stages.moves(offer, turn.view, self.page.words, named)

    def _other_keys(self) -> Iterator[str]:
        """The buttons, and the keys that are new. Each person hears all in their first turn."""
        words = self.page.words
        bindings = self.listed_bindings()
        buttons = [each for each in bindings if each.place is Place.BUTTON]
        others = [each for each in bindings if each.place is not Place.BUTTON]
        for button in buttons:
            yield from listed([(name_here(button.key), self.label(button))], words)
        in_full = self.wants_choices
        turn = self.page.description.turn
        if turn and turn.view.seat not in self._seats_told_all_keys:
            self._seats_told_all_keys.add(turn.view.seat)
            in_full = True
        is_brief = in_full and not self.wants_choices
        questions = [ask for ask in Ask if ask is not Ask.MOVES] if is_brief else [Ask.HELP]
        yield from self.new_keys(others, in_full=in_full, questions=questions)
        if self.wants_choices:
            yield from stages.questions(words)

    def _is_shared(self) -> bool:
        return self.page.game.table.has_secrets
