"""The table in lines: it tells what has changed, answers questions, and wipes a closed hand."""

from collections.abc import Iterator
from functools import partial

from trettien.engine.cards import Card
from trettien.engine.events import (
    Called,
    Dealt,
    Discarded,
    Drew,
    Event,
    Events,
    Knocked,
    PotRenewed,
    Restocked,
    Took,
)
from trettien.engine.moves import PlayerMove
from trettien.host.actions import Update
from trettien.host.stages import Ended, Gather, HandOver, Peek, Showdown, Turn, Waiting
from trettien.pages import keys
from trettien.pages.navigator import Navigator
from trettien.pages.page import Binding, Place, Reply, Tone
from trettien.pages.table.table import IDLE_SECONDS, TablePage
from trettien.plain import stages
from trettien.plain.keys import Ask, binding_for, key_typed, listed, name_here, question_typed
from trettien.plain.pages import Teller
from trettien.plain.stages import move_typed
from trettien.plain.terminal import Terminal
from trettien.text.commentary import tell, turn_log


class TableTeller(Teller[TablePage]):
    def __init__(self, page: TablePage, navigator: Navigator, terminal: Terminal) -> None:
        super().__init__(page, navigator, terminal)
        self._update: Update | None = None
        """The latest update that has been told."""
        self._events_told: int | None = None
        """How many of the round's events have been told; None if not even its heading has."""
        self._notes_told: set[str] = set()
        """The notes that have been told since that update."""
        self._told: dict[str, object] = {}
        """What was last said on each topic that is spoken of only when it changes."""
        self._hand_of: int | None = None
        """Whose hand stands on the screen."""

    @property
    def patience(self) -> float | None:
        return IDLE_SECONDS if self.page.shows_a_secret else None

    def clear_secrets(self, *, leaving: bool = False) -> None:
        """Wipe a hand that has been closed, unless there is nobody to keep it from."""
        stage = self.page.game.stage
        is_shared = len(stage.table.people) > 1
        is_passed_on = isinstance(stage, HandOver) and not stage.has_keyboard
        is_open = isinstance(stage, Turn | Peek) and stage.view.seat == self._hand_of
        if (
            self._hand_of is not None
            and (leaving or not is_open)
            and (is_shared or is_passed_on or self.terminal.holds_a_secret)
        ):
            self.terminal.wipe()
            self._hand_of = self._told["round news"] = None

    def tell(self, *, afresh: bool) -> Iterator[str]:
        page, game = self.page, self.page.game
        is_news = self._update is not game.update
        news, advice = self._follow_update()
        while job := page.job():
            yield news
            self.navigator.run(partial(page.do, job()))
            is_news, (news, advice) = True, self._follow_update()
        stage = game.stage
        if page.shows_a_secret:
            self.terminal.begin_secret()
        is_news = afresh or (is_news and not (isinstance(stage, Turn) and stage.hint))
        if is_news and len(stage.table.people) > 1 and not isinstance(stage, Turn):
            self.terminal.drop_typed_ahead()
        yield news
        if is_news:
            yield self._unsaved_warning()
        if page.shows_log:
            page.shows_log = False
            yield from self._log() or [page.words("plain.no_moves")]
        named: dict[Card, str] = {}
        if is_news and isinstance(stage, Ended):
            yield from stages.ending(game)
        elif is_news:
            yield from self._heading()
            events = self._untold_events()
            yield from (self._sentence(event) for event in events)
            named = self._just_named(events)
            yield from self._position(named)
        yield from (advice, page.prompt())
        yield from self._choices(named, is_news=is_news)

    def understand(self, line: str) -> Reply:
        page, stage, words = self.page, self.page.game.stage, self.page.words
        is_turn = isinstance(stage, Turn)
        move = move_typed(line, stage.view if isinstance(stage, Turn) else stage.table.view, words)
        if isinstance(move, PlayerMove):
            return page.play(move)
        key = move if move and is_turn else key_typed(line, page)
        if binding := binding_for(key, page):
            return binding.run()
        if key == keys.TAKE_BACK.name or page.is_move_key(key):
            return page.unbound(key)
        ask = Ask.HAND if is_turn and key == "enter" else question_typed(line, words)
        if ask is None or ask is Ask.HELP:
            return super().understand(line)
        for text in filter(None, self._answer(ask)):
            self.terminal.say(text)
        return None

    def listed_bindings(self) -> list[Binding]:
        """All but the moves, also those that the table's key bar has no room for."""
        moves, bindings = self.page.offer().labels, self.page.bindings()
        return [each for each in bindings if each.key.label and each.key.name not in moves]

    def label(self, binding: Binding) -> str:
        """The key's label. Those for showing cards and for a peek also say whose cards."""
        stage = self.page.game.stage
        if isinstance(stage, HandOver) and binding.key.label == keys.SHOW_CARDS.label:
            return self.page.words("plain.show_cards", name=stage.table.players[stage.seat].name)
        if binding.key.label == keys.PEEK.label:
            return self.page.words("plain.peek")
        return super().label(binding)

    def _follow_update(self) -> tuple[str, str]:
        """Catch up with the game. Return its note as (news, advice), of which one is empty."""
        game, note = self.page.game, self.take_note()
        is_recap = self._update is None and bool(game.table.results)
        if self._update is not game.update:
            self._update, events = game.update, game.update.events
            # These are said in another way: in the heading, and among the events.
            renewals = (each for each in events if isinstance(each, PotRenewed | Restocked))
            renewed = " ".join(map(self._sentence, renewals))
            self._notes_told = {self.page.words("tip.hand_over"), renewed}
            if any(isinstance(event, Dealt) for event in events):
                self._events_told = self._told["round news"] = None
        if note.text == self._unsaved_warning():
            return "", ""
        if note.tone is not Tone.REFUSAL and note.text in self._notes_told:
            return "", ""
        self._notes_told.add(note.text)
        is_advice = note.tone is Tone.PLAIN or (note.tone is Tone.NEWS and not game.number)
        return ("", note.text) if is_advice and not is_recap else (note.text, "")

    def _unsaved_warning(self) -> str:
        cause = self.page.game.table.unsaved
        return self.page.words("saving.failed", cause=cause) if cause else ""

    def _has_changed(self, topic: str, value: object) -> bool:
        before, self._told[topic] = self._told.get(topic), value
        return value != before

    def _is_first(self, topic: str) -> bool:
        return self._has_changed(topic, True)

    def _heading(self) -> Iterator[str]:
        """At the start of a round: its number, and what is new of the game and the standings."""
        game, table = self.page.game, self.page.game.table
        if self._events_told is None and isinstance(game.stage, Showdown):
            yield f"{game.narrator.round_title(game.stage.result.number)}."
        elif self._events_told is None:
            is_new_game = self._has_changed("game", (table.ruleset, game.number))
            round_title = game.narrator.round_title(table.view.rounds_played + 1)
            yield stages.heading(game) if is_new_game else f"{round_title}."
            standings = self._standings()
            if self._has_changed("standings", standings):
                yield standings
        if len(table.people) > 1 and self._is_first("secrecy"):
            yield self.page.words("plain.headphones")

    def _untold_events(self) -> Events:
        """The moves that whoever reads this has not been told of, or is not about to be."""
        stage, seen = self.page.game.stage, self.page.game.table.seen
        start, self._events_told = self._events_told or 0, len(seen)
        if isinstance(stage, HandOver) and not stage.has_keyboard:
            movers = enumerate((getattr(event, "seat", None) for event in seen), start=1)
            start = max((count for count, seat in movers if seat == stage.seat), default=0)
        events = seen[start:]
        if not isinstance(stage, Turn):
            return events
        if stages.new_card(stage.view) and events and isinstance(events[-1], Drew | Took):
            events = events[:-1]
        return tuple(event for event in events if not isinstance(event, Knocked | Called))

    def _sentence(self, event: Event) -> str:
        narrator = self.page.game.narrator
        if isinstance(event, Dealt):  # The middle is named when someone can choose from it.
            return narrator.words("plain.dealt", name=narrator.names[event.dealer])
        return tell(narrator, event)

    def _just_named(self, events: Events) -> dict[Card, str]:
        stage, words = self.page.game.stage, self.page.words
        if isinstance(stage, Turn) and (card := stages.new_card(stage.view)):
            return {card: words("plain.the_new_card")}
        thrown = (event.card for event in events[-1:] if isinstance(event, Discarded))
        return dict.fromkeys(thrown, words("plain.the_open_card"))

    def _position(self, named: dict[Card, str]) -> Iterator[str]:
        """How things stand, without the cards that the list of moves is about to name."""
        page, stage, narrator = self.page, self.page.game.stage, self.page.game.narrator
        words, table, offered = page.words, stage.table, page.offer().labels
        if isinstance(stage, Showdown):
            yield from narrator.showdown(stage.result)
            yield from stages.shown_hands(stage, narrator)
            self._told["standings"] = standings = self._standings()
            yield standings
        if isinstance(stage, HandOver | Gather) and table.peeked:
            yield narrator.about("plain.looked", table.peeked)
        if not isinstance(stage, Turn | Peek):
            return
        self._hand_of = stage.view.seat
        if self._has_changed("round news", news := narrator.round_news(table.view)):
            yield news
        if card := stages.new_card(stage.view):
            yield words("plain.new_card", card=card)
            return
        lists_cards = any(key.isdecimal() for key in offered)
        if not lists_cards:
            yield from stages.hand(stage.view, words, with_sum=False)
        if page.preferences.settings.arrows:
            yield stages.own_score(stage.view, words)
        if not (lists_cards or keys.TAKE.name in offered):
            yield from stages.middle(stage.view, words)

    def _choices(self, named: dict[Card, str], *, is_news: bool) -> Iterator[str]:
        """The moves if they have changed, the buttons, and the other keys if they are new."""
        page, stage, words = self.page, self.page.game.stage, self.page.words
        offer = page.offer()
        has_changed = self._has_changed("offer", (offer.labels, offer.chosen))
        if isinstance(stage, Turn) and (has_changed or is_news or self.wants_choices):
            yield from stages.moves(offer, stage.view, words, named)
        bindings = self.listed_bindings()
        for button in (each for each in bindings if each.place is Place.BUTTON):
            yield listed([(name_here(button.key), self.label(button))], words)
        others = (each for each in bindings if each.place is not Place.BUTTON)
        is_first_turn = isinstance(stage, Turn) and self._is_first(f"seat {stage.view.seat}")
        in_full = is_first_turn or self.wants_choices
        yield self.new_keys(others, in_full=in_full)
        if in_full:
            yield ", ".join(stages.questions(words))

    def _answer(self, ask: Ask) -> Iterator[str]:
        game, stage, words = self.page.game, self.page.game.stage, self.page.words
        table, narrator = stage.table, game.narrator
        match ask, stage:
            case Ask.HAND, Turn() | Peek() | Waiting() if stage.view.hand:
                with_sum = self.page.preferences.settings.arrows
                yield from stages.hand(stage.view, words, with_sum=with_sum)
            case Ask.HAND | Ask.TABLE, Showdown():
                yield from stages.shown_hands(stage, narrator)
            case Ask.HAND, _:
                yield words("plain.no_hand")
            case Ask.TABLE, Turn() | Peek() | Waiting() | HandOver() | Gather():
                yield from (stages.heading(game), *stages.middle(table.view, words))
                yield narrator.round_news(table.view)
            case Ask.LAST, _:
                yield from (log := self._log()[-len(table.seats_in) :])
                if table.results and (isinstance(stage, Showdown | Ended) or not log):
                    yield from narrator.showdown(table.results[-1])
                elif not log:
                    yield words("plain.no_moves")
            case _:
                yield self._standings()

    def _standings(self) -> str:
        view = self.page.game.table.view
        return self.page.game.narrator.standings(view.standings, view.chairs)

    def _log(self) -> list[str]:
        game = self.page.game
        return [f"{line}." for _, line in turn_log(game.narrator, game.table.seen)]
