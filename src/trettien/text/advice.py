"""Hints and the coach's remarks, in sentences."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.cells import cell_len
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from trettien.bots.advice import Grade, Hint, Judgement, grade_for
from trettien.bots.expert.opponents.observed import RoundLog
from trettien.engine.events import Events
from trettien.engine.moves import Discard, Move, Swap, Take
from trettien.engine.phase import Phase
from trettien.engine.standing import seats_after
from trettien.engine.view import View
from trettien.history.coach import Figures, Fortune, Graded, Luck
from trettien.host.replay import Decision
from trettien.problem import Phrase, phrase
from trettien.text.narrator import Narrator
from trettien.text.words import tenths

_HINT_WIDTH = 76
_SCORES = ("now", "score", "made")
# What surely fits in two rows.
_RECAP_LENGTH = 140
_LATEST_THROWS = 3
# Mistakes and blunders in 100 moves, from benchmarks/coaching.py.
_NORMAL_MISTAKES = {"piles": 4, "pot": 18}
_VERDICT_BY_GRADE = ("coach.best", "coach.good", "coach.slip", "coach.mistake", "coach.blunder")
_COLUMNS = ("coach.moves", "coach.slips", "coach.mistakes", "coach.blunders", "coach.loss")


def hint_sentence(narrator: Narrator, hint: Hint, view: View) -> str:
    """The hint on one row. `view` is any seat's, or a watcher's, of the position that it is for."""
    words = narrator.words
    key, given = hint.why
    fields = {
        name: words.score(value) if name in _SCORES and isinstance(value, int) else value
        for name, value in given.items()
    }
    move = _move_in_words("advice", hint.move, view)
    if "then" in given:
        move = phrase("advice.take_and_throw", card=view.middle[-1], then=given["then"])
    say = partial(words, key, move=move, **fields)
    if not isinstance(seat := given.get("seat"), int):
        return say()
    name = Text(narrator.names[seat])
    if not words.is_spoken and not words.ascii_only:
        name.truncate(_HINT_WIDTH - cell_len(say(name="")), overflow="ellipsis")
    return say(name=name.plain)


def choice(move: Move, view: View) -> Phrase:
    """The move as the subject that opens a sentence, such as "Throwing 4♦"."""
    return _move_in_words("choice", move, view)


def _move_in_words(section: str, move: Move, view: View) -> Phrase:
    key = f"{section}.{str(move).split()[0]}"
    match move:
        case Take():
            return phrase(key, card=view.middle[-1])
        case Discard(card):
            return phrase(key, card=card)
        case Swap(mine, theirs):
            return phrase(key, mine=mine, theirs=theirs)
    return phrase(key)


def position(narrator: Narrator, decision: Decision) -> str:
    """What the player saw: their hand, the open cards, and who had knocked."""
    words = narrator.words
    view = decision.view
    name = narrator.names[decision.seat]
    hand = words.cards(sorted(view.hand))
    sentences = [words("coach.held", name=name, cards=hand)]
    if view.rules.has_pot and view.middle:
        sentences.append(words("coach.pot", cards=words.cards(view.middle)))
    elif view.middle and view.phase is not Phase.DISCARD:
        sentences.append(words("coach.top_card", card=view.middle[-1]))
    if view.knocker is not None:
        sentences.append(words("coach.had_knocked", name=narrator.names[view.knocker]))
    return " ".join(sentences)


def recap(narrator: Narrator, view: View, seen: Events) -> str:
    """What the rivals had picked up and given up, for as many as fit, the next player first."""
    words = narrator.words
    rivals = RoundLog(view.rules, view.order, seen).seats
    assert view.seat is not None
    following, *others = seats_after(view.seat, view.standings, view.chairs)[:-1]
    text = ""
    for seat in (following, *sorted(others, key=lambda seat: -len(rivals[seat].holds))):
        took = sorted(rivals[seat].holds)
        ever_gave = dict.fromkeys(card for turn in rivals[seat].exchanges for card in turn.gave)
        gave = [card for card in ever_gave if card not in took][-_LATEST_THROWS:]
        key = "coach.took_and_gave" if took else "coach.gave"
        name = narrator.names[seat]
        sentence = words(key, name=name, took=words.cards(took), gave=words.cards(gave))
        if gave and (words.is_spoken or cell_len(text + sentence) < _RECAP_LENGTH):
            text += f" {sentence}"
    return text.strip()


def grade_sentence(narrator: Narrator, move: Move, judgement: Judgement, view: View) -> str:
    return narrator.words(_VERDICT_BY_GRADE[judgement.grade], choice=choice(move, view))


def verdict(narrator: Narrator, move: Move, judgement: Judgement, view: View) -> str:
    """How good `move` is, and what it costs if that is much."""
    words = narrator.words
    sentence = grade_sentence(narrator, move, judgement, view)
    if judgement.grade < Grade.SLIP:
        return sentence
    # The cost is told in whichever measure earned the grade.
    if grade_for(judgement.loss, lives=0) >= judgement.grade:
        return f"{sentence} {words('coach.costs', count=round(judgement.loss))}"
    key = "coach.costs_rounds" if view.rules.for_points else "coach.costs_lives"
    return f"{sentence} {words(key, count=round(100 * judgement.lives))}"


def answer(narrator: Narrator, mark: Graded) -> list[str]:
    """The verdict on a marked move, and then the better move with its reason."""
    decision, judgement = mark
    view = decision.view
    assert judgement.better
    hint = hint_sentence(narrator, judgement.better, view)
    return [verdict(narrator, decision.move, judgement, view), hint]


def fortune_sentence(narrator: Narrator, fortune: Fortune) -> str:
    name = narrator.names[fortune.seat]
    risk = max(1, round(100 * fortune.risk))
    return narrator.words(f"luck.{fortune.luck}", name=name, risk=risk)


def summary(narrator: Narrator, figures: Figures) -> Iterator[str]:
    """How many lost rounds were bad luck, and how the player's mistakes compare with `normal`'s."""
    words = narrator.words
    name = narrator.names[figures.seat]
    luck = figures.luck
    lost = luck.total() - luck[Luck.GOT_AWAY]
    own = luck[Luck.OWN_DOING]
    key = "coach.lost_rounds" if lost else "coach.never_lost"
    yield words(key, name=name, count=lost, unlucky=lost - own, own=own)
    if moves := figures.grades.total():
        mistakes = figures.grades[Grade.MISTAKE] + figures.grades[Grade.BLUNDER]
        usual = _NORMAL_MISTAKES[narrator.rules.middle]
        yield words("coach.yardstick", mistakes=mistakes, count=moves, usual=usual)


def lesson(narrator: Narrator, figures: Figures) -> str:
    """The habit that cost the player most, and what to do about it."""
    return narrator.words(figures.habit or "coach.flawless", name=narrator.names[figures.seat])


def figures_table(narrator: Narrator, figures: Sequence[Figures]) -> RenderableType:
    """For a screen reader, each row is a sentence that names its columns."""
    words = narrator.words
    headings = [words(key) for key in _COLUMNS]
    table = Table(box=None, pad_edge=False)
    table.add_column(words("simulate.player"), overflow="fold")
    for heading in headings:
        table.add_column(heading, justify="right", no_wrap=True)
    lines = []
    for seat, grades, loss, *_ in figures:
        counts = (grades.total(), grades[Grade.SLIP], grades[Grade.MISTAKE], grades[Grade.BLUNDER])
        name = narrator.names[seat]
        cells = [*map(str, counts), tenths(words, loss)]
        table.add_row(Text(name), *cells)
        named = (f"{heading}: {cell}." for heading, cell in zip(headings, cells, strict=True))
        lines.append(f"{name}. {' '.join(named)}")
    return Text("\n".join(lines)) if words.is_spoken else table
