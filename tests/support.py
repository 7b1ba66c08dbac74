"""Games to test with."""

import json
from functools import partial
from pathlib import Path
from random import Random

from trettien.engine import Rules, Shuffle, apply, cards_to_shuffle, legal_moves, new_game
from trettien.engine.moves import Chairs, Finish, Join, Knock, Leave
from trettien.engine.phase import Phase
from trettien.engine.rules import SWITCHES
from trettien.files.record import Record
from trettien.files.ruleset import RuleSet
from trettien.files.saves import SaveFile
from trettien.files.settings import SettingsFile
from trettien.host.actions import ComeBack, Play, Step
from trettien.host.game import Game
from trettien.host.host import Host
from trettien.host.saved_game import SavedGame
from trettien.host.stages import Comeback, Gather, HandOver, Peek, Turn
from trettien.pages.navigator import Navigator
from trettien.pages.page import Preferences
from trettien.pages.table.table import TablePage
from trettien.players import Player
from trettien.text.words import Words

FIXTURES = Path(__file__).with_name("fixtures")
CASES = [
    case
    for name in ("cases.json", "cases-format-2.json")
    for case in json.loads((FIXTURES / name).read_text("utf-8"))
]
NAMES = ["Anne", "Bram", "Cato", "Dina", "Eli", "Finn", "Gro", "Henk", "Ida", "Jan", "Kari", "Lars"]

HIGH, MIDDLING, LOW = "KH QH 9H", "KS 9S 7D", "7H 8D 9C"  # 29, 19 and 9


def random_rules(rng):
    switches = {name: rng.choice(switch.values) for name, switch in SWITCHES.items()}
    switches |= {"rounds": rng.choice([0, 0, 0, 1, 3]), "lives": rng.randint(1, 3)}
    switches["knock_needs"] = rng.choice([0, 0, 12, 21, 30])
    if switches["middle"] == "pot":
        switches["hand_size"] = 3
    return Rules(**switches)


def random_steps(seed):
    """Each (state, move, next state, events) of a random game under random rules.

    People get head starts, come late, leave, join and change chairs.
    """
    rng = Random(seed)
    rules = random_rules(rng)
    seats = rng.choice([2, 3, 4, rules.max_players])
    dealer, _, *others = rng.sample(range(seats), seats)
    late = [seat for seat in others if rng.random() < 0.15]
    lives = rng.choices([None, 1, 4], [8, 1, 1], k=seats)
    state = new_game(rules, seats, dealer, late, lives)
    while state.phase is not Phase.OVER:
        move = _random_move(state, rng)
        after, events = apply(state, move)
        yield state, move, after, events
        state = after


def _random_move(state, rng):
    if state.phase is Phase.DEAL and rng.random() < 0.2:
        seats = dict(enumerate(state.standings))
        leaving = [Leave(seat) for seat in seats if not seats[seat].is_away]
        joining = [Join(seat) for seat in seats if not seats[seat].is_in]
        chairs = Chairs(rng.sample(list(seats), len(seats)))
        return rng.choice([Finish(), chairs, chairs, *leaving, *joining, *joining])
    if due := cards_to_shuffle(state):
        return Shuffle(tuple(rng.sample(due, rng.choice([len(due), len(due), len(due) // 2]))))
    moves = legal_moves(state)
    # Knocking seldom lets stocks run out and pots be renewed.
    return rng.choices(moves, [0.3 if move == Knock() else 1 for move in moves])[0]


def game_after(*moves, base="trettien", seats=2, players=None, seed=1, **switches):
    """A game that the last seat deals, so that seat 0 gets the first cards and starts."""
    players = tuple(players or map(Player, NAMES[:seats]))
    ruleset = RuleSet.of_game(base).changed(switches)
    return Game(Record(ruleset, players, len(players) - 1, moves, seed))


def quick_round(*hands):
    """The moves of a round in which the first player knocks and the others stand."""
    return [f"shuffle {' '.join(hands)}", "knock", *["stand"] * (len(hands) - 1)]


def saved_game_of(game):
    return SavedGame(game, SaveFile())


def hosted(game, **options):
    return Host(saved_game_of(game), **options)


def next_action(stage, rng):
    """What takes a table of people one step on, with any legal move."""
    match stage:
        case HandOver():
            return Step.REVEAL
        case Turn():
            return Play(rng.choice(stage.view.legal))
        case Peek():
            return Step.HIDE
        case Gather():
            return Step.START_SHOWDOWN
        case Comeback():
            return ComeBack(plays_on=True)
    return Step.GO_ON


def saved(game):
    saved_game = saved_game_of(game)
    saved_game.save()
    return saved_game.file.path


def played_out(game, seed=0):
    rng = Random(seed)
    while game.phase is not Phase.OVER:
        game.shuffle() if game.turn is None else game.play(rng.choice(game.view(game.turn).legal))
    return game


def open_table(host, language="en"):
    """A navigator with the table in front, as a front end has it."""
    return Navigator(TablePage(Preferences(Words(language), SettingsFile()), host))


def press(navigator, *keys):
    for key in keys:
        navigator.run(navigator.top.binding_for(key).run)
    return navigator


def pick(navigator, *labels):
    """In each menu that comes up, choose the first row whose label holds the next of `labels`."""
    for label in labels:
        menu = navigator.top
        row = next(row for row in menu.choices() if label in row.label and not row.is_heading)
        navigator.run(partial(menu.answer, row.choose))
    return navigator


def type_in(navigator, text):
    form = navigator.top
    navigator.run(partial(form.answer, partial(form.submit, text)))
    return navigator
