"""The replay, the coach, "try again" and practice, in lines of text."""

from collections.abc import Callable, Iterator
from threading import Thread

from trettien.engine.scoring import score_hand
from trettien.engine.view import next_seat
from trettien.pages.history.coach import CoachPage, CompareMoves, TryAgain, WorkingPage
from trettien.pages.history.replay import ReplayPage
from trettien.pages.navigator import Navigator
from trettien.pages.page import Page, Tone
from trettien.plain import stages
from trettien.text import advice
from trettien.text.rulebook import score_sum

_MOVES_A_LINE = 40


def do_the_work(page: Page, navigator: Navigator, say: Callable[[str], None]) -> None:
    """Let the coach finish, and say now and then how far it is. Ctrl+C stops only the coach."""
    if not isinstance(page, WorkingPage):
        return
    try:
        while page is navigator.top and (work := page.work()):
            if isinstance(page, ReplayPage):
                done, total = page.coach.progress
                if done % _MOVES_A_LINE == 0:
                    say(page.words("coach.looking_plain", done=done, total=total))
            navigator.run(work())
    except KeyboardInterrupt:
        if not isinstance(page, ReplayPage):
            raise
        page.stop()
    if page.work_ahead():
        Thread(target=_work_ahead, args=[page], daemon=True).start()


def _work_ahead(page: WorkingPage) -> None:
    while work := page.work_ahead():
        work()


def describe(page: CoachPage) -> Iterator[str]:
    """The page's own text, without its title and its keys."""
    if isinstance(page, ReplayPage):
        yield page.place()
        yield page.status()
        if page.current_mark:
            yield advice.position(page.narrator, page.current_mark.decision)
        yield from page.story()
        if not page.current_mark:
            yield from _hands(page)
    elif isinstance(page, TryAgain):
        view = page.turn.view
        words = page.words
        if not page.verdict and page.note.tone is not Tone.HINT:
            yield page.status()
            yield from _surroundings(page)
            yield from stages.hand(view, words, with_sum=page.counts)
            yield from stages.middle(view, words)
            yield from stages.moves(page.offer(), view, words)
        yield page.prompt()
    elif isinstance(page, CompareMoves):
        yield advice.position(page.narrator, page.decision)
        for move, odds, _, remark in page.rows:
            named = f"{move} ({remark})" if remark else move
            yield page.words("compare.row", move=named, lost=odds.lost)
        yield page.footnote()


def _surroundings(page: TryAgain) -> Iterator[str]:
    """What the seats of the drawn table show: the lives, any knock, and who plays next."""
    view = page.turn.view
    narrator = page.narrator
    yield narrator.standings(view.standings, view.order)
    yield narrator.round_news(page.turn.table.view)
    following = next_seat(view)
    if following is not None and len(view.order) > 2:
        yield page.words("coach.plays_next", name=narrator.names[following])


def _hands(page: ReplayPage) -> Iterator[str]:
    """The mover's hand, or everyone's at the start and the end of a round."""
    frame = page.frame
    words = page.words
    shows_all = frame is page.round.frames[0] or frame is page.round.frames[-1]
    for seat, hand in enumerate(frame.hands):
        if hand and (shows_all or (frame.decision and frame.decision.seat == seat)):
            total = score_sum(score_hand(hand, page.ruleset.rules), words)
            yield words(
                "plain.shows", name=page.narrator.names[seat], cards=words.cards(hand), sum=total
            )
