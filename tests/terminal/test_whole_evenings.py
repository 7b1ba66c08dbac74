"""Whole games by keys, at the table and by lines."""

import json
import re
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.terminal.pseudo_terminal import Terminal
from trettien.engine import GAMES
from trettien.files.ruleset import RuleSet
from trettien.files.settings import SettingsFile
from trettien.history import archive
from trettien.players import Player

VERDICTS = ("next round", "see who won")


def play_against_the_computer(game):
    """Anne knocks as soon as she can, which keeps the game short."""
    keys = {"K  knock": "k", "K  keep": "k", "Press K again": "k", "P  push": "p"}
    keys |= dict.fromkeys(VERDICTS, "\r")
    with Terminal("--rules", game, "--players", "Anne,Robo:easy", "--seed", 1) as terminal:
        for _ in range(100):
            if (shown := terminal.expect("wins!", *keys)) == "wins!":
                terminal.send("q")
                return terminal.finish()
            terminal.read(0.8 if shown in VERDICTS else 0.4)
            if shown in terminal.text:  # It may have been the picture from before the last key.
                terminal.send(keys[shown])
                terminal.read(0.4)
        raise AssertionError(terminal.text)


def test_the_five_games_are_played_to_their_end_at_the_table():
    SettingsFile().change(motion=False, pace="fast")
    with ThreadPoolExecutor(len(GAMES)) as side_by_side:
        assert set(side_by_side.map(play_against_the_computer, GAMES)) == {0}
    winners = {game.ruleset.base: len(game.winners) for game in archive.everything().games}
    assert winners == dict.fromkeys(GAMES, 1)


@pytest.mark.parametrize("game", GAMES)
def test_the_five_games_are_played_to_their_end_by_lines(game):
    with Terminal("--plain", "--rules", game, "--players", "Anne,Bram", "--seed", 1) as terminal:
        said = terminal.answer(None)
        for _ in range(200):
            said = terminal.answer(next((key for key in "skp" if f"\n{key}: " in said), ""))
            if "wins!" in said:
                break
        terminal.send("\x04")
        assert terminal.finish() == 0
    (played,) = archive.everything().games
    assert played.ruleset.base == game and len(played.winners) == 1


def knock_and_stand(terminal):
    """Play a round up to its gathering, and return who played, in order."""
    order = []
    while terminal.expect("Pass to", "Turn the screen") == "Pass to":
        order.append(terminal.text.split("Pass to ")[1].split(".")[0])
        terminal.send_when_quiet(" ", "H hint")
        terminal.send("k")
        terminal.expect("’s cards", "Turn the screen")
    return order


def show_hands_and_go_on(terminal):
    terminal.send_when_quiet(" ", *VERDICTS)
    return terminal.send_when_quiet("\r", "Pass to", "play again")


def ask(terminal, *answers):
    terminal.send("m")
    for answer in answers:
        terminal.choose(answer)


def test_an_evening_of_coming_and_going(trettien):
    two_rounds = RuleSet.of_game().changed({"rounds": 2})
    SettingsFile().change(motion=False, rules=two_rounds, players=(Player("Mor"),))
    with Terminal("--seed", 1) as terminal:
        terminal.choose("Play with friends")
        terminal.expect("Who is playing?")
        terminal.send("Far\rEma\rBjørn\r")
        terminal.choose("Deal the cards")
        terminal.expect("Pass to")
        ask(terminal, "Someone joins")
        terminal.expect("Who joins")
        terminal.send("Tante\r")
        terminal.choose("After Bjørn")
        terminal.expect("Tante joins after this round")
        ask(terminal, "Change chairs")
        terminal.expect("Who changes")
        terminal.choose("Mor")
        terminal.expect("With whom")
        terminal.choose("Far")
        terminal.expect("Pass to")
        ask(terminal, "Correct a name")
        terminal.expect("Whose name")
        terminal.choose("Ema")
        terminal.expect("be called")
        terminal.send("\x15Emma\r")
        assert sorted(knock_and_stand(terminal)) == ["Bjørn", "Emma", "Far", "Mor"]
        terminal.child.kill(signal.SIGKILL)
        terminal.finish()

    with Terminal("resume") as terminal:
        terminal.expect("Turn the screen")
        show_hands_and_go_on(terminal)
        assert "Far Mor Emma Bjørn Tante" in " ".join(knock_and_stand(terminal) * 2)
        show_hands_and_go_on(terminal)
        terminal.send_when_quiet("\r", "Game 2")
        ask(terminal, "Finish after this round")
        assert len(knock_and_stand(terminal)) == 5
        show_hands_and_go_on(terminal)
        last_screen = terminal.text

    wins = []
    for game in archive.everything().games:
        report = json.loads(trettien("replay", "--json", game.path)[1])
        wins += [game.players[seat].name for seat in report["winners"]]
    assert len(archive.everything().games) == 2 <= len(wins)
    places = re.findall(r"\d\. (\w+) .* (\d) +\d *$", last_screen, re.MULTILINE)
    tonight = {name: int(count) for name, count in places}
    everyone = ("Far", "Mor", "Emma", "Bjørn", "Tante")
    assert tonight == {name: wins.count(name) for name in everyone}, last_screen
