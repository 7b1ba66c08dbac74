import json

import pytest

from tests.support import CASES, HIGH, LOW, MIDDLING, NAMES, game_after, quick_round, random_steps
from trettien.catalogue import languages
from trettien.engine import RoundEnded, view_for
from trettien.files.record import from_json
from trettien.files.ruleset import RuleSet
from trettien.host.game import Game
from trettien.players import Player
from trettien.text.commentary import last_turns, tell, turn_in_brief, turn_log
from trettien.text.narrator import Narrator
from trettien.text.words import Words

TIE = quick_round(MIDDLING, "KD 9D 7C")


def case(about):
    return next(case for case in CASES if case["about"].startswith(about))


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
        (
            game_after(*quick_round(MIDDLING, "QD 9D 7C"), ties="high-card"),
            "Both have 19, but Anne’s K♠ beats Bram’s Q♦. Bram loses a life.",
        ),
        (game_after(*TIE, ties="suit"), "Anne’s spades beat Bram’s diamonds. Bram loses a life."),
        (
            game_after(*quick_round("KH QH JH", "7C 7D 7S"), ties="suit", three_of_a_kind="thirty"),
            "Anne has it in hearts, and Bram in no suit. Bram loses a life.",
        ),
        (
            game_after(*quick_round(MIDDLING, HIGH, LOW), seats=3, who_loses="lowest-and-knocker"),
            "Anne knocked with 19, and was beaten. Anne and Cato lose a life.",
        ),
        (
            game_after(*quick_round(LOW, HIGH, MIDDLING), seats=3, who_loses="all-but-best"),
            "Anne knocked with the lowest hand and loses two lives. Cato loses a life.",
        ),
        (
            game_after(*TIE, knocker_tie="alone", knocker_penalty=False),
            "In a tie for lowest, only the knocker loses. Anne loses a life.",
        ),
        (
            game_after(*quick_round(LOW, HIGH), rounds=3, points="wins"),
            "Anne knocked with 9. Bram has the best hand and scores a point.",
        ),
        (
            game_after(*TIE, lives=1, all_out="share"),
            "Anne and Bram go out together, and share the win.",
        ),
        (
            game_after("shuffle AS AH AD", three_aces="thirty-two"),
            "Anne has three aces: 32! Bram loses a life.",
        ),
        (
            Game(from_json(case("The stock runs out")["record"])),
            "The stock has run out. Nobody loses.",
        ),
    ],
)
def test_showdown_sentences(game, expected):
    assert " ".join(narrator(game).showdown(game.results[-1])).endswith(expected)


def test_a_last_move_names_only_cards_that_everyone_saw():
    game = game_after(f"shuffle {HIGH} {LOW} 2S 3S", "draw", "discard KH", "take", "discard 7H")
    turns = last_turns(game.seen)
    assert turn_in_brief(narrator(game), turns[0])[0] == "drew, threw K♥"
    assert turn_in_brief(narrator(game), turns[1])[0] == "took K♥, threw 7♥"


def test_the_log_has_one_line_a_turn_and_nothing_of_the_showdown():
    moves = (
        f"shuffle {HIGH} {LOW} 2S 3S",
        "take",
        "discard 2S",
        "draw",
        "knock",
        "discard 7H",
        "stand",
    )
    game = game_after(*moves, knock_and_move=True)
    assert turn_log(narrator(game), game.seen) == [
        (0, "Anne took 2♠, threw 2♠"),
        (1, "Bram drew, threw 7♥, knocked"),
        (0, "Anne kept the hand"),
    ]


@pytest.mark.parametrize(
    ("moves", "switches", "news"),
    [
        ([], {}, ""),
        ([], {"knock_needs": 21}, "A knock needs 21."),
        ([], {"first_lap_knock": False}, "No knocking on your first turn."),
        (["take", "discard AH"] * 3, {"first_lap_knock": False}, ""),
        (["knock"], {"knock_needs": 21}, "Anne has knocked."),
        (["knock", "knock"], {"after_knock": "play-on"}, "Anne and Bram have knocked and wait."),
        (["take", "discard 9H"], {"thirty_one_ends": "last-turn"}, "Anne has called 31!"),
    ],
)
def test_the_news_of_a_round(moves, switches, news):
    game = game_after(f"shuffle {HIGH} {MIDDLING} {LOW} AH", *moves, seats=3, **switches)
    assert narrator(game).round_news(game.view()) == news


def test_replay_tells_who_came_and_who_changed_chairs(trettien, tmp_path):
    path = tmp_path / "game.json"
    record = case("A latecomer")["record"]
    path.write_text(json.dumps(record | {"moves": [*record["moves"], "chairs 2 1 0"]}))
    output = trettien("replay", path)[1]
    assert "Cato loses a life.\n\nBram joined the game.\n\nRound 2" in output
    assert "New chairs, clockwise: Cato, Bram, Anne." in output


@pytest.mark.parametrize("language", languages())
def test_everything_that_can_happen_can_be_told(language):
    for seed in range(25):
        seen = []
        for state, _, _, events in random_steps(seed):
            ruleset = RuleSet("scat", state.rules)
            players = list(map(Player, NAMES))
            teller = Narrator(Words(language), ruleset, players)
            for event in events:
                is_showdown = isinstance(event, RoundEnded)
                told = teller.showdown(event.result) if is_showdown else [tell(teller, event)]
                assert told and all(sentence[-1] in ".!" for sentence in told)
            seen += events
            assert len(teller.round_news(view_for(state))) < 70
        assert all(len(line) < 60 for _, line in turn_log(teller, seen))
