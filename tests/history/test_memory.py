"""What the saved games tell about people, and how a record keeps a person's own settings."""

import json
from datetime import timedelta

import pytest

from tests.history.test_stats import KNOCKER_LOSES, KNOCKER_WINS, save
from tests.support import HIGH, LOW, game_after, quick_round, saved, saved_game_of
from trettien.files.record import from_json
from trettien.history.memory import Memory
from trettien.host.replay import Replay
from trettien.host.saved_game import SavedGame, load
from trettien.players import Player, parse_players, seat_players
from trettien.problem import Problem
from trettien.text.words import Words

CHILD = Player("Åse", lives=5, hints=True, counts=False, colour=7)


def record_with(entry, version=3):
    players = [{"name": "Åse"} | entry, {"name": "Bram"}]
    return from_json({"format": version, "rules": {}, "players": players, "dealer": 0, "moves": []})


def test_own_settings_and_hints_taken_survive_a_resumed_game():
    saved_game = saved_game_of(game_after("shuffle", players=[CHILD, Player("Bram")]))
    saved_game.count_hint(0)
    saved_game.save()
    resumed = SavedGame.resume(saved_game.file.path)
    resumed.count_hint(0)
    resumed.save()
    record = load(resumed.file.path).record
    assert (record.players, record.hints_taken) == ((CHILD, Player("Bram")), {0: 2})


def test_a_head_start_holds_in_the_report_the_replay_and_the_chart(trettien):
    path = saved(game_after(*quick_round(LOW, HIGH), players=[CHILD, Player("Bram")]))
    assert json.loads(trettien("replay", "--json", path)[1])["rounds"][0]["lives"] == [3, 3]
    assert [each.lives for each in Replay.of_file(path).rounds[0].result.before] == [5, 3]
    assert "Åse: 5, 3. Bram: 3, 3." in " ".join(trettien("stats", "--plain")[1].split())


@pytest.mark.parametrize("lives", [0, 10, -1, 2.5, True, "many", [5], ""])
def test_a_bad_number_of_lives_names_the_player_and_what_is_allowed(lives):
    with pytest.raises(Problem) as problem:
        record_with({"lives": lives})
    text = Words().say(problem.value)
    assert text.startswith("For Åse: ") and "lives" in text and "1-9" in text


@pytest.mark.parametrize("lives", [5, 5.0, "5", " 5 "])
def test_a_number_of_lives_may_be_spelt_as_editors_do(lives):
    assert record_with({"lives": lives}).players[0].lives == 5


def test_an_old_record_may_hold_anything_under_the_new_keys():
    assert record_with({"lives": "many", "colour": "red"}, version=2).players[0] == Player("Åse")


def test_two_spellings_of_a_name_cannot_sit_at_a_new_table():
    with pytest.raises(Problem):
        seat_players(parse_players("O'Neil,O’Neil"), game_after().ruleset.rules)


def test_a_company_is_its_people_in_any_order_and_with_any_computers():
    save("Anne,Bram", *KNOCKER_WINS, hours=0)
    save("Cato,Dina", *KNOCKER_WINS, hours=1)
    save("Robo:easy,Chip:easy", *KNOCKER_WINS, hours=2)
    save("Bram,anne,Robo:easy", hours=3)
    save("Bram,Anne,Eli", *KNOCKER_WINS, hours=4, late=(2,))
    memory = Memory.read()
    names = [[player.name for player in company] for company in memory.companies(9)]
    assert names == [["Bram", "Anne"], ["Cato", "Dina"]]
    assert memory.wins(parse_players("Anne,Bram,Chip:expert")) == {"anne": 1, "bram": 1}
    assert not memory.wins(parse_players("Anne,Bram,Cato"))


def test_a_person_is_as_they_last_played_in_any_company():
    saved(game_after(players=[Player("Bram"), CHILD]))
    save("Cato,Åse", hours=-9000)
    memory = Memory.read()
    assert memory.recalled(Player("åse")) == CHILD == memory.companies(2)[1][1]
    assert memory.recalled(Player("Åse", "easy")) == Player("Åse", "easy")


def test_the_crown_is_from_the_last_game_that_most_of_the_table_finished():
    save("Anne,Bram", *KNOCKER_LOSES, hours=0)
    save("Anne,Robo:easy", *KNOCKER_WINS, hours=1)
    save("Anne,Bram", hours=2)
    crowned = Memory.read().crowned
    assert crowned(parse_players("Cato,Anne,Bram")) == [2]
    assert crowned(parse_players("Anne,Robo:easy")) == [0]
    assert crowned(parse_players("Bram,Cato")) == []


def began(days_ago, players):
    """Save a game that began some days ago, and whose last move was made just now."""
    game = saved_game_of(game_after("shuffle", players=players))
    game.started = None if days_ago is None else game.started - timedelta(days=days_ago)
    game.save()
    return game


@pytest.mark.parametrize("days_ago", [7, None, -365])
def test_continuing_an_older_game_does_not_undo_a_persons_settings(days_ago):
    older = began(days_ago, [Player("Bram"), Player(CHILD.name)])
    began(1, [Player("Cato"), CHILD])
    SavedGame.resume(older.file.path).save()
    assert Memory.read().recalled(Player(CHILD.name)) == CHILD


def test_a_person_keeps_their_settings_when_a_computer_takes_their_seat():
    began(0, [Player("Bram"), CHILD._replace(computer="easy"), Player("Robo", "easy")])
    memory = Memory.read()
    assert memory.recalled(Player(CHILD.name)) == CHILD
    assert [player.name for player in memory.people()] == ["Bram", CHILD.name]


def test_a_players_key_may_have_a_capital():
    assert record_with({"Lives": 5}).players[0].lives == 5
