"""What the coach says."""

from trettien.bots.grading import Grade, Judgement, grade_for
from trettien.engine.moves import Move
from trettien.engine.phase import Phase
from trettien.engine.view import View
from trettien.history.coach import Figures, Fortune, Luck
from trettien.host.replay import Decision
from trettien.text.hints import choice, hint_sentence
from trettien.text.narrator import Narrator

_VERDICTS = {
    Grade.BEST: "coach.best",
    Grade.GOOD: "coach.good",
    Grade.SLIP: "coach.slip",
    Grade.MISTAKE: "coach.mistake",
    Grade.BLUNDER: "coach.blunder",
}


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
