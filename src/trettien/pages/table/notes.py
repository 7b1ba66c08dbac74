"""What is said beside the table: the prompt, and the note under it."""

from trettien.engine.events import Dealt, PotRenewed, Restocked
from trettien.engine.moves import Chairs, Finish, Join, Leave
from trettien.host.stages import Comeback, Gather, HandOver, Look, Stage, Turn, Waiting
from trettien.pages.display import Note, Tone
from trettien.pages.table.live_game import LiveGame
from trettien.pages.table.move_input import Decision
from trettien.text.commentary import tell
from trettien.text.hints import hint_sentence
from trettien.text.words import Words


def prompt_for(stage: Stage, decision: Decision | None, words: Words) -> str:
    """What to do now; nothing where the picture says it all."""
    seat = stage.table.view.turn
    match stage:
        case HandOver(has_keyboard=True):
            key, seat = "prompt.hidden", stage.seat
        case HandOver():
            key, seat = "prompt.pass_to_look" if stage.out_of_turn else "prompt.pass", stage.seat
        case Turn() if decision:
            key = decision.prompt()
        case Look():
            key, seat = "prompt.look", stage.view.seat
        case Waiting():
            key = "prompt.skipping" if stage.skipping else "prompt.computer"
        case Gather():
            key = "prompt.gather"
        case Comeback():
            key, seat = "comeback.question", stage.seat
        case _:
            return ""
    return words(key, name="" if seat is None else stage.table.players[seat].name)


def remark_on(game: LiveGame) -> Note | None:
    """The most pressing thing that the latest action brought, if it brought any."""
    stage, narrator = game.stage, game.narrator
    if notice := game.update.notice:
        return Note(narrator.words.say(notice), Tone.REFUSAL)
    if isinstance(stage, Turn) and stage.hint:
        return Note(hint_sentence(narrator, stage.hint, stage.view), Tone.HINT)
    if news := [each for each in game.update.events if isinstance(each, PotRenewed | Restocked)]:
        return Note(" ".join(tell(narrator, event) for event in news), Tone.NEWS)
    return None


def recap(game: LiveGame) -> Note | None:
    """For a game that was left at a showdown, and goes on with the next deal: what it cost."""
    events, narrator = game.update.events, game.narrator
    was_dealt = any(isinstance(event, Dealt) for event in events)
    is_in_round = isinstance(game.stage, HandOver | Turn | Waiting)
    if game.update.notice or not (was_dealt and is_in_round and game.table.results):
        return None
    news = " ".join(narrator.showdown(game.table.results[-1]))
    return Note(narrator.words("table.last_round", news=news))


def requests_told(game: LiveGame) -> Note | None:
    """What will happen when the round is over, if the table has asked for anything."""
    narrator, pending = game.narrator, game.table.pending
    if Finish() in pending:
        return Note(narrator.words("table.will_finish"), Tone.NEWS)
    sentences = []
    if joining := [move.seat for move in pending if isinstance(move, Join)]:
        sentences.append(narrator.about("table.will_join", joining))
    if leaving := [move.seat for move in pending if isinstance(move, Leave)]:
        sentences.append(narrator.about("table.will_leave", leaving))
    if any(isinstance(move, Chairs) for move in pending):
        sentences.append(narrator.words("table.will_change_chairs"))
    return Note(" ".join(sentences), Tone.NEWS) if sentences else None
