"""A hint as one sentence: the move, then why."""

from trettien.bots import Hint
from trettien.engine.moves import Discard, Move, Swap, Take
from trettien.engine.view import View
from trettien.problem import Phrase, phrase
from trettien.text.narrator import Narrator


def hint_sentence(narrator: Narrator, hint: Hint, view: View) -> str:
    words, fields = narrator.words, dict(hint.why.fields)
    if isinstance(seat := fields.get("seat"), int):
        fields["name"] = narrator.names[seat]
    if isinstance(halves := fields.get("score"), int):
        fields["score"] = words.score(halves)
    if "suit" in fields:
        fields["suit"] = words(f"suit.{fields['suit']}")
    return words(hint.why.key, move=_advice(hint.move, view), **fields)


def _advice(move: Move, view: View) -> Phrase:
    match move:
        case Take():
            return phrase("advice.take", card=view.middle[-1])
        case Discard(card):
            return phrase("advice.discard", card=card)
        case Swap(mine, theirs):
            return phrase("advice.swap", mine=mine, theirs=theirs)
    return phrase(f"advice.{move}")
