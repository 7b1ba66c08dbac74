"""Every key, declared once for its handler, the key bar and the help page."""

from collections.abc import Iterator
from typing import NamedTuple

from trettien.engine.rules import POT_SIZE, Rules
from trettien.pages.debounce import Debounce
from trettien.text.words import Words

_SPELT_OUT = {
    "space": "keys.space",
    "enter": "keys.enter",
    "escape": "keys.escape",
    "backspace": "keys.backspace",
}
_SYMBOLS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}


class Key(NamedTuple):
    name: str
    """As a front end reports it: a character in lower case, or a word such as "space"."""
    label: str
    """The catalogue key of its label in the key bar."""
    help: str = ""
    """The catalogue key of its line on the help page."""
    debounce: Debounce = Debounce.NONE
    also: tuple[str, ...] = ()
    """Other keys that do the same."""
    letter: str = ""
    """The one of those to show in its place, since its label begins with it."""

    @property
    def shown(self) -> str:
        return self.letter or self.name


SHOW_CARDS = Key("space", "table.show_cards", "key_help.space", Debounce.QUIET)
START_SHOWDOWN = Key("space", "table.start_showdown", debounce=Debounce.QUIET)
HIDE = Key("escape", "keys.hide", "key_help.hide")
CANCEL = Key("escape", "keys.cancel")
DONE_PEEKING = Key("escape", "table.done_looking", also=("enter",))

DRAW = Key("d", "action.draw", "key_help.draw", Debounce.ONCE)
TAKE = Key("t", "action.take", "key_help.take", Debounce.ONCE)
SWAP_ALL = Key("a", "action.swap_all", "key_help.swap_all", Debounce.ONCE)
PUSH = Key("p", "action.push", "key_help.push", Debounce.ONCE)
KNOCK = Key("k", "action.knock", "key_help.knock", Debounce.ONCE)
STAND = Key("k", "action.stand", debounce=Debounce.ONCE)

TAKE_BACK = Key("u", "keys.take_back", "key_help.take_back", Debounce.ONCE)
HINT = Key("h", "keys.hint", "key_help.hint")
PEEK = Key("l", "keys.look", "key_help.look", Debounce.ONCE)
SKIP = Key("s", "keys.skip", debounce=Debounce.ONCE)

# Space goes on wherever the whole table looks, as it does at a hand-over.
NEXT_ROUND = Key("space", "showdown.next_round", debounce=Debounce.QUIET, also=("enter",))
TO_RESULT = Key("space", "showdown.to_result", debounce=Debounce.QUIET, also=("enter",))
PLAY_ON = Key("space", "comeback.yes", debounce=Debounce.QUIET, also=("enter", "y", "j"))
WATCH = Key("n", "comeback.no", debounce=Debounce.QUIET)
REMATCH = Key("space", "end.rematch", debounce=Debounce.QUIET, also=("enter",))
CHANGE = Key("c", "end.change")
REPLAY = Key("l", "keys.look_back")
STATISTICS = Key("s", "keys.stats")
READ_ON = Key("space", "learn.read_on", debounce=Debounce.ONCE, also=("enter",))
END_TUTORIAL = Key("space", "learn.read_on", debounce=Debounce.QUIET, also=("enter",))

HURRY = Key("enter", "keys.hurry")
CHOOSE = Key("enter", "keys.choose")
SUBMIT = Key("enter", "keys.submit")
NEXT_VALUE = Key("right", "keys.change", also=("space",))
MORE = Key("down", "keys.more")
LANGUAGE = Key("l", "keys.language")
MOVE_UP = Key("+", "keys.up", also=("shift+up",))
MOVE_DOWN = Key("-", "keys.down", also=("shift+down",))
REMOVE = Key("backspace", "keys.remove", debounce=Debounce.ONCE, also=("delete",))
PLAY = Key("p", "keys.play")
SAVE = Key("s", "keys.save")
NO_COMPUTERS = Key("c", "keys.no_computers")
WITH_COMPUTERS = Key("c", "keys.with_computers")
CORRECT_NAME = Key("n", "keys.correct_name")
NEXT_MOVE = Key("right", "keys.next_move", also=("enter", "space"))
EARLIER_MOVE = Key("left", "keys.earlier")
LATER_ROUND = Key("down", "keys.next_round")
EARLIER_ROUND = Key("up", "keys.last_round")
ASK_COACH = Key("h", "keys.ask_coach")
STOP_COACH = Key("s", "keys.stop_coach")
NEXT_MARK = Key("n", "keys.next_mark", debounce=Debounce.ONCE)
EARLIER_MARK = Key("p", "keys.earlier_mark")
COACH_REPORT = Key("n", "keys.coach_report", debounce=Debounce.ONCE)
TRY_AGAIN = Key("t", "keys.try_again", debounce=Debounce.ONCE)
DONE_READING = Key("escape", "keys.back", also=("enter",))

RULES = Key("?", "keys.rules", "key_help.rules")
MENU = Key("m", "keys.menu", "key_help.menu")
BACK = Key("escape", "keys.back")
QUIT = Key("q", "keys.quit", "key_help.quit", Debounce.ONCE)

# `--plain` has S for Space and R for the round's moves, and the coach has N for the next mark.
_KEPT_LETTERS = ("s", "r", "n", *(key.name for key in (TAKE_BACK, HINT, PEEK, MENU, QUIT)))


def hand_key(index: int) -> str:
    """The digit of the hand's card at `index`."""
    return str(index + 1)


def pot_key(index: int) -> str:
    """The digit of the pot's card at `index`."""
    return str(POT_SIZE + index + 1)


def card_key(digit: str) -> Key:
    return Key(digit, "", debounce=Debounce.ONCE)


def seat_key(seat: int) -> Key:
    """What a click on a seat counts as. No key on the keyboard has this name."""
    return Key(f"seat:{seat}", "", debounce=Debounce.ONCE)


def in_language(key: Key, words: Words, rules: Rules) -> Key:
    """A move's key, which also answers to the first letter of its label if no other key does."""
    if key not in (DRAW, TAKE, SWAP_ALL, PUSH, KNOCK, STAND):
        return key
    in_use = [SWAP_ALL, KNOCK] if rules.has_pot else [DRAW, TAKE, KNOCK]
    if rules.has_pot and rules.push:
        in_use.append(PUSH)
    taken = {*_KEPT_LETTERS, *(each.name for each in in_use)}

    def first_letter(of: Key) -> str:
        return words(of.label)[0].lower()

    if key == KNOCK and first_letter(KNOCK) == PUSH.name and PUSH in in_use:
        return key._replace(label="action.knock_beside_push")
    # Knocking and keeping one's hand share a key, so either letter does both.
    sharing = (KNOCK, STAND) if key.name == KNOCK.name else (key,)
    free = tuple(dict.fromkeys(each for each in map(first_letter, sharing) if each not in taken))
    shown = (each for each in (first_letter(key), first_letter(sharing[0])) if each in free)
    return key._replace(also=free, letter=next(shown, ""))


def keys_explained(rules: Rules) -> Iterator[Key]:
    """The keys of a game under `rules`, for the help page."""
    yield SHOW_CARDS
    if rules.has_pot:
        hand, pot = (f"{digit(0)}-{digit(POT_SIZE - 1)}" for digit in (hand_key, pot_key))
        yield Key(f"{hand}, {pot}", "", "key_help.swap")
        if rules.swap_all != "never":
            yield SWAP_ALL
        if rules.push:
            yield PUSH
    else:
        yield from (DRAW, TAKE)
        yield Key(f"{hand_key(0)}-{hand_key(rules.hand_size)}", "", "key_help.discard")
    yield from (KNOCK, HIDE, TAKE_BACK, HINT, PEEK, RULES, MENU, QUIT)


def key_name(name: str, words: Words) -> str:
    """What a key is called on the screen."""
    return words(_SPELT_OUT[name]) if name in _SPELT_OUT else _SYMBOLS.get(name, name.upper())
