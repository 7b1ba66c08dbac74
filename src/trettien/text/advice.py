"""Hints and the coach's remarks, in sentences."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from trettien.bots import Hint
from trettien.bots.advice import Grade, Judgement, grade_for
from trettien.engine.moves import Discard, Move, Swap, Take
from trettien.engine.phase import Phase
from trettien.engine.view import View
from trettien.history.coach import Figures, Fortune, Luck
from trettien.host.replay import Decision
from trettien.problem import Phrase, phrase
from trettien.text.narrator import Narrator
from trettien.text.words import tenths

_VERDICTS = {
    Grade.BEST: "coach.best",
    Grade.GOOD: "coach.good",
    Grade.SLIP: "coach.slip",
    Grade.MISTAKE: "coach.mistake",
    Grade.BLUNDER: "coach.blunder",
}
_COLUMNS = ("coach.moves", "coach.slips", "coach.mistakes", "coach.blunders", "coach.loss")


def hint_sentence(narrator: Narrator, hint: Hint, view: View) -> str:
    """`view` is any seat's, or a watcher's, at the moment for which `hint` was asked."""
    move = Phrase(f"advice.{_verb(hint.move)}", _cards_of(hint.move, view))
    key, fields = _in_words(narrator, hint.why, view)
    return narrator.words(key, move=move, **fields)


def choice(move: Move, view: View) -> Phrase:
    """The move as the subject that opens a sentence, such as "Throwing 4♦"."""
    return Phrase(f"choice.{_verb(move)}", _cards_of(move, view))


def _in_words(narrator: Narrator, why: Phrase, view: View) -> Phrase:
    fields: dict[str, object] = {}
    for name, value in why.fields.items():
        match name, value:
            case "seat", int():
                fields["name"] = narrator.names[value]
            case "score" | "other_score", int():
                fields[name] = narrator.words.score(value)
            case "suit", _:
                fields[name] = phrase(f"suit.{value}")
            case "because", Phrase():
                fields[name] = _in_words(narrator, value, view)
            case _:
                fields[name] = choice(value, view) if isinstance(value, Move) else value
    return Phrase(why.key, fields)


def _verb(move: Move) -> str:
    return str(move).split()[0]


def _cards_of(move: Move, view: View) -> dict[str, object]:
    match move:
        case Take():
            return {"card": view.middle[-1]}
        case Discard(card):
            return {"card": card}
        case Swap(mine, theirs):
            return {"mine": mine, "theirs": theirs}
    return {}


def position(narrator: Narrator, decision: Decision) -> str:
    """What the player saw: their hand, the open cards, and who had knocked."""
    words, view = narrator.words, decision.view
    name, hand = narrator.names[decision.seat], words.cards(sorted(view.hand))
    sentences = [words("coach.held", name=name, cards=hand)]
    if view.rules.has_pot and view.middle:
        sentences.append(words("coach.pot", cards=words.cards(view.middle)))
    elif view.middle and view.phase is not Phase.DISCARD:
        sentences.append(words("coach.top_card", card=view.middle[-1]))
    if view.knocker is not None:
        sentences.append(words("coach.had_knocked", name=narrator.names[view.knocker]))
    return " ".join(sentences)


def grade_sentence(narrator: Narrator, move: Move, judgement: Judgement, view: View) -> str:
    return narrator.words(_VERDICTS[judgement.grade], choice=choice(move, view))


def verdict(narrator: Narrator, move: Move, judgement: Judgement, view: View) -> str:
    """How good `move` is, and what it costs if that is much."""
    words, sentence = narrator.words, grade_sentence(narrator, move, judgement, view)
    if judgement.grade < Grade.SLIP:
        return sentence
    # The cost is told in whichever measure earned the grade.
    if grade_for(judgement.loss, lives=0) >= judgement.grade:
        return f"{sentence} {words('coach.costs', count=round(judgement.loss))}"
    key = "coach.costs_rounds" if view.rules.for_points else "coach.costs_lives"
    return f"{sentence} {words(key, count=round(100 * judgement.lives))}"


def advice(narrator: Narrator, judgement: Judgement, view: View) -> str:
    """The better move and why, or nothing if there is none."""
    if judgement.better is None:
        return ""
    return narrator.words("coach.says", hint=hint_sentence(narrator, judgement.better, view))


def fortune_sentence(narrator: Narrator, fortune: Fortune) -> str:
    name, risk = narrator.names[fortune.seat], max(1, round(100 * fortune.risk))
    return narrator.words(f"luck.{fortune.luck}", name=name, risk=risk)


def luck_summary(narrator: Narrator, figures: Figures) -> str:
    """How many of a player's lost rounds were bad luck."""
    words, luck = narrator.words, figures.luck
    lost = luck.total() - luck[Luck.GOT_AWAY]
    name, own = narrator.names[figures.seat], luck[Luck.OWN_DOING]
    if not lost:
        return words("coach.never_lost", name=name)
    return words("coach.lost_rounds", name=name, count=lost, unlucky=lost - own, own=own)


def figures_table(narrator: Narrator, figures: Sequence[Figures]) -> RenderableType:
    """For a screen reader, each row is a sentence that names its columns."""
    words = narrator.words
    headings = [words(key) for key in _COLUMNS]
    table, lines = Table(box=None, pad_edge=False), []
    table.add_column(words("simulate.player"), overflow="fold")
    for heading in headings:
        table.add_column(heading, justify="right", no_wrap=True)
    for seat, grades, loss, _ in figures:
        counts = (grades.total(), grades[Grade.SLIP], grades[Grade.MISTAKE], grades[Grade.BLUNDER])
        name, cells = narrator.names[seat], [*map(str, counts), tenths(words, loss)]
        table.add_row(Text(name), *cells)
        named = (f"{heading}: {cell}." for heading, cell in zip(headings, cells, strict=True))
        lines.append(f"{name}. {' '.join(named)}")
    return Text("\n".join(lines)) if words.is_spoken else table
