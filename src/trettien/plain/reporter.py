"""What has happened at the table and how things stand, in sentences that are each said once."""

from collections.abc import Iterator

from trettien.engine.cards import Card
from trettien.engine.events import Called, Dealt, Discarded, Drew, Event, Events, Knocked, Took
from trettien.engine.view import View
from trettien.host.stages import Ended, Gather, HandOver, Peek, Showdown, Stage, Turn
from trettien.pages import keys
from trettien.pages.table.table import TablePage
from trettien.plain import stages
from trettien.plain.end import ending
from trettien.text.commentary import tell


def passed_to(stage: Stage) -> int | None:
    """The seat that is asked to take the keyboard from somebody else, if any is."""
    if isinstance(stage, HandOver) and not stage.has_keyboard:
        return stage.seat
    return None


class Reporter:
    def __init__(self, page: TablePage) -> None:
        self._page = page
        self._game = page.game
        self.just_named: dict[Card, str] = {}
        """The card that the latest report ended on, and what the list of moves is to call it."""
        self._has_opened_round = False
        self._has_advised_headphones = False
        self._events_told = 0
        self._game_told: object = None
        self._standings_told = ""
        self._round_news_told = ""

    def begin_round(self) -> None:
        """Make the next report open with the round's heading."""
        self._has_opened_round = False
        self._events_told = 0
        self.forget_round_news()

    def forget_round_news(self) -> None:
        """Tell the next person again who has knocked, and the like."""
        self._round_news_told = ""

    def report(self) -> Iterator[str]:
        """Tell what is new since the last report, and then what the stage shows."""
        self.just_named = {}
        match stage := self._game.stage:
            case HandOver() | Gather():
                yield from self._round_so_far()
                if stage.table.peeked:
                    yield self._game.narrator.about("plain.looked", stage.table.peeked)
            case Turn() | Peek():
                yield from self._round_so_far()
                yield from self._open_hand(stage.view)
            case Showdown():
                yield from self._showdown(stage)
            case Ended():
                yield from ending(self._game)
            case _:
                yield from self._round_so_far()

    def _round_so_far(self) -> Iterator[str]:
        if not self._has_opened_round:
            yield from self._opening()
        yield from self._untold_moves()

    def _opening(self) -> Iterator[str]:
        """The round's number, with the game and the standings if those have changed."""
        game = self._game
        self._has_opened_round = True
        this_game = (game.table.ruleset, game.number)
        if this_game != self._game_told:
            self._game_told = this_game
            yield stages.heading(game)
            if game.table.open_hands:
                yield f"{self._page.words('picture.open_hands')}."
            if game.crowned:
                yield game.narrator.about("plain.crowned", game.crowned)
        else:
            yield f"{game.narrator.round_title(game.table.view.rounds_played + 1)}."
        standings = stages.standings(game)
        if standings != self._standings_told:
            self._standings_told = standings
            yield standings

    def _untold_moves(self) -> Iterator[str]:
        if self._game.table.has_secrets and not self._has_advised_headphones:
            self._has_advised_headphones = True
            yield self._page.words("plain.headphones")
        events = self._untold_events()
        self._events_told = len(self._game.table.seen)
        if events and isinstance(events[-1], Discarded):
            self.just_named = {events[-1].card: self._page.words("plain.the_open_card")}
        yield from map(self._sentence, events)

    def _untold_events(self) -> Events:
        """The events that whoever has the keyboard now has not heard of, and is not about to."""
        seen = self._game.table.seen
        seat = passed_to(self._game.stage)
        if seat is not None:
            missed = _since_last_move(seat, seen)
            is_deal_old = self._events_told > 0
            return tuple(each for each in missed if not (is_deal_old and isinstance(each, Dealt)))
        events = seen[self._events_told :]
        turn = self._page.description.turn
        if not turn:
            return events
        # An open hand tells of the new card and of a knock in its own words.
        if stages.new_card(turn.view) and events and isinstance(events[-1], Drew | Took):
            events = events[:-1]
        return tuple(event for event in events if not isinstance(event, Knocked | Called))

    def _sentence(self, event: Event) -> str:
        narrator = self._game.narrator
        if isinstance(event, Dealt):  # The middle is named when someone can choose from it.
            return narrator.words("plain.dealt", name=narrator.names[event.dealer])
        return tell(narrator, event)

    def _open_hand(self, view: View) -> Iterator[str]:
        """The hand and the middle, without the cards that the list of moves is about to name."""
        words = self._page.words
        round_news = self._game.narrator.round_news(self._game.table.view)
        if round_news != self._round_news_told:
            self._round_news_told = round_news
            yield round_news
        if card := stages.new_card(view):
            self.just_named = {card: words("plain.the_new_card")}
            yield words("plain.new_card", card=card)
            return
        offered = self._page.offer().labels
        moves_name_all_cards = any(key.isdecimal() for key in offered)
        if not moves_name_all_cards:
            yield from stages.hand(view, words, with_sum=False)
        if self._page.counts:
            yield stages.own_score(view, words)
        if not moves_name_all_cards and keys.TAKE.name not in offered:
            yield from stages.middle(view, words)

    def _showdown(self, showdown: Showdown) -> Iterator[str]:
        narrator = self._game.narrator
        if not self._has_opened_round:
            self._has_opened_round = True
            yield f"{narrator.round_title(showdown.result.number)}."
        yield from self._untold_moves()
        yield from narrator.showdown(showdown.result)
        yield from stages.shown_hands(showdown, narrator)
        self._standings_told = stages.standings(self._game)
        yield self._standings_told


def _since_last_move(seat: int, events: Events) -> Events:
    start = 0
    for count, event in enumerate(events, start=1):
        if getattr(event, "seat", None) == seat:
            start = count
    return events[start:]
