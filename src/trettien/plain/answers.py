"""The answers to what can be asked at the table."""

from collections.abc import Iterator

from trettien.engine.cards import by_suit
from trettien.host.stages import Comeback, Ended, Showdown
from trettien.pages.table.live_game import LiveGame
from trettien.pages.table.table import TablePage
from trettien.plain import stages
from trettien.plain.keys import Ask
from trettien.text.commentary import turn_log


def answer(ask: Ask, page: TablePage) -> Iterator[str]:
    game = page.game
    view = page.description.view
    match ask, game.stage:
        case Ask.HAND | Ask.TABLE, Showdown() as showdown:
            yield from stages.shown_hands(showdown, game.narrator)
        case Ask.HAND, _ if view.hand:
            yield from stages.hand(view, page.words, with_sum=page.counts)
        case Ask.HAND, _:
            yield page.words("plain.no_hand")
        case (Ask.LIVES, _) | (Ask.TABLE, Comeback() | Ended()):
            yield stages.standings(game)
        case Ask.TABLE, _:
            yield stages.heading(game)
            yield from stages.middle(game.table.view, page.words)
            yield game.narrator.round_news(game.table.view)
            yield from _known_cards(page)
        case Ask.MOVES, _:
            yield from _turns(game) or [page.words("plain.no_moves")]
        case Ask.LAST, Showdown() | Ended():
            yield from _latest_turns(game)
            yield from _latest_result(game)
        case Ask.LAST, _:
            yield from _latest_turns(game) or _latest_result(game) or [page.words("plain.no_moves")]


def _known_cards(page: TablePage) -> Iterator[str]:
    """What the seats of the drawn table show: open hands, and cards that were seen to be taken."""
    table = page.game.table
    known = table.known_cards() if page.preferences.settings.arrows else {}
    for seat in table.seated:
        if cards := table.face_up.get(seat) or known.get(seat):
            name = table.players[seat].name
            yield page.words("plain.holds", name=name, cards=page.words.cards(by_suit(cards)))


def _turns(game: LiveGame) -> list[str]:
    """A line for each turn of the round."""
    return [f"{line}." for _, line in turn_log(game.narrator, game.table.seen)]


def _latest_turns(game: LiveGame) -> list[str]:
    """One turn for each player."""
    return _turns(game)[-len(game.table.seats_in) :]


def _latest_result(game: LiveGame) -> list[str]:
    results = game.table.results
    return list(game.narrator.showdown(results[-1])) if results else []
