import pytest

from tests.support import HIGH, LOW, MIDDLING, NAMES, game_after, quick_round, random_steps
from trettien.engine import RoundEnded
from trettien.files.ruleset import RuleSet
from trettien.players import Player
from trettien.text.catalogue import languages
from trettien.text.commentary import last_moves, tell
from trettien.text.narrator import Narrator
from trettien.text.words import Words

TIE = quick_round(MIDDLING, "KD 9D 7C")


def narrator(game):
    return Narrator(Words(), game.ruleset, game.players)


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (game_after(*quick_round(HIGH, LOW)), "Anne knocked with 29. Bram loses a life."),
        (
            game_after(*quick_round(LOW, HIGH)),
            "Anne knocked with the lowest hand and loses two lives.",
        ),
        (
            game_after(*quick_round(LOW, HIGH), lives=1),
            "Anne knocked with the lowest hand. Anne is out.",
        ),
        (
            game_after(*TIE, base="scat"),
            "Anne knocked, only ties for lowest, and is safe. Bram loses a life.",
        ),
        (game_after(*TIE, lives=1), "Everyone would be out, so the round does not count."),
        (game_after(*TIE, lives=1, all_out="comeback"), "all are back in the game, without lives."),
        (
            game_after(*quick_round(HIGH, LOW), base="eenendertigen", lives=1),
            "Bram is on the kip, and out at the next loss.",
        ),
        (
            game_after(*quick_round(HIGH, LOW), base="blakka", lives=1),
            "Bram is on blakka, and out at the next loss.",
        ),
        (
            game_after(*quick_round(HIGH, LOW), rounds=3),
            "Bram loses the round and gets 9 penalty points.",
        ),
        (game_after(*TIE), "Anne knocked, ties for lowest and loses two lives. Bram loses a life."),
        (
            game_after(*quick_round(HIGH, LOW), *quick_round(LOW, HIGH), base="scat", lives=1),
            "Bram knocked with the lowest hand. Bram is out.",
        ),
        (
            game_after(*quick_round(HIGH, LOW), *quick_round(HIGH, LOW), base="blakka", lives=1),
            "Bram loses again. Bram is out.",
        ),
        (
            game_after(f"shuffle {HIGH} AS KS 2D QS", "knock", "take", "discard 2D", base="blakka"),
            "Bram has 31! Anne knocked with 29. Anne loses a life.",
        ),
        (game_after("shuffle AS KS QS", seats=3), "Anne has 31! Bram and Cato lose a life."),
        (
            game_after("shuffle AS AH AD", fire=True),
            "Fire! Anne has three aces. Bram loses a life.",
        ),
        (
            game_after(*quick_round(HIGH, LOW) * 2, lives=1, last_chance="one-round"),
            "Bram came through and has a life again. Anne gets a last chance.",
        ),
    ],
)
def test_showdown_sentences(game, expected):
    assert " ".join(narrator(game).showdown(game.results[-1])).endswith(expected)


def test_a_last_move_names_only_cards_that_everyone_saw():
    game = game_after(f"shuffle {HIGH} {LOW} 2S 3S", "draw", "discard KH", "take", "discard 7H")
    assert last_moves(narrator(game), game.seen) == {0: "drew, threw K♥", 1: "took K♥, threw 7♥"}


@pytest.mark.parametrize("language", languages())
def test_everything_that_can_happen_can_be_told(language):
    for seed in range(25):
        for state, _, _, events in random_steps(seed):
            ruleset, players = RuleSet("scat", state.rules), list(map(Player, NAMES))
            teller = Narrator(Words(language), ruleset, players)
            for event in events:
                is_showdown = isinstance(event, RoundEnded)
                told = teller.showdown(event.result) if is_showdown else [tell(teller, event)]
                assert told and all(sentence[-1] in ".!" for sentence in told)
