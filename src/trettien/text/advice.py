"""Hints and the coach's remarks, in sentences."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from rich.cells import cell_len
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from trettien.bots.advice import (
    BLOCKING,
    BUILDING,
    Comparison,
    Fault,
    Grade,
    Hint,
    Judgement,
    Odds,
    Reason,
)
from trettien.bots.expert.opponents.observed import RoundLog
from trettien.engine.events import Events
from trettien.engine.moves import Discard, Move, Swap, Take
from trettien.engine.phase import Phase
from trettien.engine.standing import seats_after
from trettien.engine.view import View
from trettien.history.coach import BadHabit, Coach, Figures, Luck
from trettien.host.replay import Decision, FinishedRound
from trettien.problem import Phrase, phrase
from trettien.text.narrator import Narrator

_LONGEST_NAME = 16
_SCORES = ("now", "score", "made", "most", "points", "reach")
_HANDS = ("kept", "hand")
# What surely fits in two rows.
_RECAP_LENGTH = 140
_LATEST_THROWS = 3
# Mistakes and blunders in 100 moves, from benchmarks/coaching.py.
_NORMAL_MISTAKES = {"piles": 7, "pot": 15}
_VERDICT_BY_GRADE = ("coach.best", "coach.good", "coach.slip", "coach.mistake", "coach.blunder")
_GRADE_NAMES = {
    Grade.SLIP: "compare.slip",
    Grade.MISTAKE: "compare.mistake",
    Grade.BLUNDER: "compare.blunder",
}
_COLUMNS = ("coach.moves", "coach.slips", "coach.mistakes", "coach.blunders")
_WORTH_THE_POINTS = {
    BadHabit.FEEDS: "fault.worth_blocking",
    BadHabit.KEEPS_WRONG_CARDS: "fault.worth_building",
    BadHabit.KNOCKS_LATE: "fault.worth_knocking",
}
_REMEDIES = {
    BadHabit.KNOCKS_EARLY: "remedy.knocks_early",
    BadHabit.KNOCKS_LATE: "remedy.knocks_late",
    BadHabit.FEEDS: "remedy.feeds",
    BadHabit.TAKES_TOO_LITTLE: "remedy.takes_too_little",
    BadHabit.MISSES_POINTS: "remedy.misses_points",
    BadHabit.KEEPS_WRONG_CARDS: "remedy.keeps_wrong_cards",
}


class ComparedMove(NamedTuple):
    """One row of a comparison."""

    move: str
    odds: Odds
    grade: Grade
    remark: str
    """Whether it is the hint or a poor move, and whether it was played."""


def hint_sentence(narrator: Narrator, hint: Hint, view: View) -> str:
    """The move, its reason and its cost. `view` is any seat's, or a watcher's, of the position."""
    words = narrator.words
    sentences = [_told(narrator, hint.why, move=_advised(hint, view))]
    reason = Reason.of(hint.why)
    if reason in (Reason.COMPLETES_HAND, Reason.FITS_SUIT, Reason.FITS_RANK):
        card = hint.why.fields["card"]
        sentences.append(
            words("hint.so_take" if card in view.middle else "hint.so_keep", card=card)
        )
    if hint.cost:
        if hint.cost.key == "cost.building":
            sentences.append(_told(narrator, Phrase("hint.then_you_have", hint.cost.fields)))
        instead = hint.cost.fields.get("instead")
        richer = choice(instead, view) if isinstance(instead, Move) else ""
        sentences.append(_told(narrator, hint.cost, choice=richer))
    elif reason in (*BLOCKING, *BUILDING) and "score" in hint.why.fields:
        sentences.append(_told(narrator, Phrase("hint.then_you_have", hint.why.fields)))
    return " ".join(sentences)


def hint_against_knock(narrator: Narrator, knock: Judgement, view: View) -> str:
    """The better move, with what is wrong with the early `knock` as its reason.

    A hint that gives up points, or a card that is sure to help, has to say why instead.
    """
    assert knock.better and knock.fault
    hint = knock.better
    if hint.cost or Reason.of(hint.why) is Reason.DRAW_PROMISES_MORE:
        return hint_sentence(narrator, hint, view)
    sentences = [f"{narrator.words.say(_advised(hint, view))}."]
    score = knock.fault.fields["most"]
    if score != knock.fault.fields["now"]:
        sentences.append(_told(narrator, phrase("hint.then_you_have", score=score)))
    return " ".join([*sentences, fault_sentence(narrator, knock)])


def fault_sentence(narrator: Narrator, poor_move: Judgement) -> str:
    """What is wrong with the move, and that the better one scores less if it does."""
    assert poor_move.fault
    fields = poor_move.fault.fields
    sentence = _told(narrator, poor_move.fault)
    key = _WORTH_THE_POINTS.get(BadHabit.of(poor_move))
    if key and cast(int, fields["most"]) < cast(int, fields["score"]):
        sentence += " " + _told(narrator, Phrase(key, fields))
    return sentence


def _told(narrator: Narrator, said: Phrase, **more: object) -> str:
    """Put the expert's phrase into words. Its fields hold half-points, cards and a seat."""
    words = narrator.words
    fields = said.fields | more
    for field, value in said.fields.items():
        if field in _SCORES and isinstance(value, int):
            fields[field] = words.score(value)
        elif field in _HANDS and isinstance(value, tuple):
            fields[field] = words.cards(value)
        elif field == "seat" and isinstance(value, int):
            name = Text(narrator.names[value])
            if not words.is_spoken and not words.ascii_only:
                name.truncate(_LONGEST_NAME, overflow="ellipsis")
            fields["name"] = name.plain
    return words(said.key, **fields)


def _advised(hint: Hint, view: View) -> Phrase:
    if then := hint.why.fields.get("then"):
        if then == view.middle[-1]:
            return phrase("advice.take_and_return", card=then)
        return phrase("advice.take_and_throw", card=view.middle[-1], then=then)
    return _move_in_words("advice", hint.move, view)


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


def answer(narrator: Narrator, move: Move, judgement: Judgement, view: View) -> tuple[str, str]:
    """What is wrong with a slip or worse, and then what is better."""
    assert judgement.better
    grade = grade_sentence(narrator, move, judgement, view)
    better = narrator.words("coach.better", move=_advised(judgement.better, view))
    wrong = f"{grade} {_fault_with_stake(narrator, judgement)}"
    return wrong, f"{better} {_losses(narrator, judgement)}".rstrip()


def _fault_with_stake(narrator: Narrator, poor_move: Judgement) -> str:
    """What is wrong with the move, and that it costs double if its grade rests on that."""
    assert poor_move.fault
    is_said = poor_move.fault.key == Fault.UNSURE_KNOCK
    if poor_move.odds.counts_twice and poor_move.stake_changes_grade and not is_said:
        # There is no room for the better move's score as well.
        return f"{_told(narrator, poor_move.fault)} {narrator.words('coach.counts_twice')}"
    return fault_sentence(narrator, poor_move)


def _losses(narrator: Narrator, poor_move: Judgement) -> str:
    """How many rounds the better move loses. Empty if the figures would speak for the poor one."""
    words = narrator.words
    odds = poor_move.odds
    better = poor_move.better_odds
    assert better and poor_move.fault
    if better.counts_twice and not odds.counts_twice and poor_move.stake_changes_grade:
        return words("coach.fewer_double_losses", fewer=better.lost, lost=odds.lost)
    if not poor_move.is_for_the_stake:
        return words("coach.fewer_losses", fewer=better.lost, lost=odds.lost)
    if poor_move.fault.key == Fault.UNSURE_KNOCK and not better.counts_twice:
        return words("coach.cheaper_losses", lost=better.lost)
    return ""


def compared_moves(
    narrator: Narrator, comparison: Comparison, decision: Decision
) -> list[ComparedMove]:
    """The hint's move first, and then the others from good to bad."""
    words = narrator.words
    rows = []
    for move, judgement in sorted(
        comparison.judgements.items(),
        key=lambda each: (each[0] != comparison.hint.move, each[1].odds.weight),
    ):
        kind = "compare.hint" if move == comparison.hint.move else _GRADE_NAMES.get(judgement.grade)
        remarks = filter(None, [kind, "compare.played" if move == decision.move else None])
        name = words.say(_move_in_words("advice", move, decision.view))
        remark = ", ".join(map(words, remarks))
        rows.append(ComparedMove(name, judgement.odds, judgement.grade, remark))
    return rows


def fortune_sentences(narrator: Narrator, coach: Coach, round_: FinishedRound) -> Iterator[str]:
    """A round's verdicts, which own up to every marked move. A computer's bad luck is left out."""
    for seat, luck, worst in coach.fortunes(round_) or ():
        key = f"luck.{luck}"
        if luck not in (Luck.OWN_DOING, Luck.GOT_AWAY):
            if coach.replay.players[seat].computer:
                continue
            if worst >= Grade.SLIP:
                key = "luck.despite_slip" if worst is Grade.SLIP else "luck.despite_mistake"
        yield narrator.words(key, name=narrator.names[seat])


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
    words = narrator.words
    if habit := figures.habit:
        named = words("coach.habit", name=narrator.names[figures.seat], habit=words(habit))
        return f"{named} {words.say(remedy(habit))}"
    has_marks = max(figures.grades, default=Grade.BEST) >= Grade.SLIP
    return words("coach.no_habit" if has_marks else "coach.flawless")


def remedy(habit: BadHabit) -> Phrase:
    return phrase(_REMEDIES[habit])


def figures_table(narrator: Narrator, figures: Sequence[Figures]) -> RenderableType:
    """For a screen reader, each row is a sentence that names its columns."""
    words = narrator.words
    headings = [words(key) for key in _COLUMNS]
    table = Table(box=None, pad_edge=False)
    table.add_column(words("simulate.player"), overflow="fold")
    for heading in headings:
        table.add_column(heading, justify="right", no_wrap=True)
    lines = []
    for seat, grades, *_ in figures:
        counts = (grades.total(), grades[Grade.SLIP], grades[Grade.MISTAKE], grades[Grade.BLUNDER])
        name = narrator.names[seat]
        cells = list(map(str, counts))
        table.add_row(Text(name), *cells)
        named = (f"{heading}: {cell}." for heading, cell in zip(headings, cells, strict=True))
        lines.append(f"{name}. {' '.join(named)}")
    return Text("\n".join(lines)) if words.is_spoken else table
