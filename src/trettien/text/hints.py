"""A hint in a sentence or two: the move, and why it beats the other."""

from trettien.bots import Hint
from trettien.engine.moves import Discard, Move, Swap, Take
from trettien.engine.view import View
from trettien.problem import Phrase, phrase
from trettien.text.narrator import Narrator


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
