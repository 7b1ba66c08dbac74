"""What each stage means to the players: who is addressed, what they are told, and their keys."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from trettien.engine.phase import Phase
from trettien.engine.view import View
from trettien.host.actions import Action, ComeBack, Step
from trettien.host.stages import (
    Comeback,
    Ended,
    Gather,
    HandOver,
    Peek,
    Showdown,
    Stage,
    Turn,
    Waiting,
)
from trettien.pages import keys
from trettien.pages.keys import Key
from trettien.pages.page import Place


class Control(NamedTuple):
    """A key that does nothing but hand the host an action."""

    key: Key
    action: Action
    place: Place = Place.BUTTON


class Description(NamedTuple):
    """All that the table's page and the front ends need to know of a stage, but its picture."""

    view: View
    """That of the person whose hand is open, or else a watcher's."""
    seat: int | None = None
    """Who is addressed, or is playing. Their name fills the prompt and the keys' labels."""
    prompt: str = ""
    """The catalogue key of what to do now. In a turn, that depends on the keys pressed so far."""
    controls: Sequence[Control] = ()
    stray_key: str = ""
    """The catalogue key of the answer to a key that does nothing. Empty to say nothing."""
    tip: str = ""
    """The catalogue key of a tip for a first game. A turn's tips depend on its cards."""
    is_private: bool = False
    """Whether a hand is open that another person in the game must not see."""
    is_between_turns: bool = False
    """Whether a person may ask for a look at their cards."""
    pause: float = 0
    """How long a computer waits before it moves, as a share of the pace in the options."""
    is_skipping: bool = False
    """Whether the computers play on to the result, with nothing shown on the way."""
    rings_bell: bool = False
    turn: Turn | None = None
    """The stage, if a person is to choose a move."""
    end: Ended | None = None
    """The stage, if the game is over."""


def describe(stage: Stage) -> Description:
    view = stage.table.view
    is_shared = stage.table.has_secrets
    skip = [] if stage.table.people else [Control(keys.SKIP, Step.SKIP, Place.BAR)]
    may_hide = [] if stage.table.open_hands else [keys.HIDE]
    show_cards = Control(keys.SHOW_CARDS, Step.REVEAL)
    match stage:
        case HandOver(out_of_turn=True):
            controls = [show_cards, Control(keys.CANCEL, Step.HIDE, Place.BAR)]
            return Description(
                view, stage.seat, "prompt.pass_to_look", controls, "table.show_first"
            )
        case HandOver():
            prompt = "prompt.hidden" if stage.has_keyboard else "prompt.pass"
            return Description(
                view,
                stage.seat,
                prompt,
                [show_cards],
                "table.show_first",
                tip="tip.hand_over" if is_shared else "",
                is_between_turns=True,
            )
        case Turn():
            return Description(
                stage.view,
                view.turn,
                controls=[Control(key, Step.HIDE, Place.BAR) for key in may_hide],
                stray_key="table.which_keys",
                is_private=is_shared,
                turn=stage,
            )
        case Peek():
            controls = [Control(keys.DONE_PEEKING, Step.HIDE)]
            return Description(
                stage.view,
                stage.view.seat,
                "prompt.look",
                controls,
                "table.which_keys",
                is_private=is_shared,
            )
        case Waiting():
            prompt = "prompt.skipping" if stage.skipping else "prompt.computer"
            hide = [Control(key, Step.HIDE, Place.UNLISTED) for key in may_hide if stage.view.hand]
            return Description(
                stage.view,
                view.turn,
                prompt,
                [*hide, *skip],
                is_between_turns=True,
                pause=_pause_of(stage),
                is_skipping=stage.skipping,
            )
        case Gather():
            controls = [Control(keys.START_SHOWDOWN, Step.START_SHOWDOWN)]
            prompt = "prompt.gather_open" if stage.table.open_hands else "prompt.gather"
            return Description(view, None, prompt, controls, "table.which_keys")
        case Showdown():
            controls = [Control(keys.TO_RESULT, Step.GO_ON)]
            if not stage.is_last:
                controls = [Control(keys.NEXT_ROUND, Step.GO_ON), *skip]
            return Description(view, controls=controls, rings_bell=stage.result.ending.by_top_hand)
        case Comeback():
            controls = [
                Control(keys.PLAY_ON, ComeBack(plays_on=True)),
                Control(keys.WATCH, ComeBack(plays_on=False)),
            ]
            return Description(view, stage.seat, "comeback.question", controls, "table.which_keys")
        case Ended():
            return Description(view, rings_bell=True, end=stage)
    assert_never(stage)


def _pause_of(stage: Waiting) -> float:
    if stage.skipping:
        return 0
    if stage.table.take_back_seat is not None:
        return 1.5  # Time to notice a slip, and take it back.
    return 0.7 if stage.view.phase is Phase.DISCARD else 1
