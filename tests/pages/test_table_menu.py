"""The table menu's questions about who joins and who leaves."""

import pytest

from tests.support import (
    HIGH,
    LOW,
    MIDDLING,
    game_after,
    hosted,
    open_table,
    pick,
    press,
    quick_round,
    type_in,
)
from trettien.engine import Join
from trettien.pages.menu import Form
from trettien.players import parse_players


def who_joins(*moves, **options):
    return pick(press(open_table(hosted(game_after(*moves, **options))), "m"), "Someone joins")


def next_round(navigator):
    table = navigator.top.game.table
    return [table.players[seat].name for seat in table.seats_present]


def heading(navigator):
    return next(iter(navigator.top.choices())).label


def test_a_name_is_typed_straight_away():
    navigator = who_joins()
    assert isinstance(navigator.top, Form)
    assert next_round(pick(type_in(navigator, "Monique"), "After Anne")) == [
        "Anne",
        "Monique",
        "Bram",
    ]


def test_a_person_can_join_by_rows_alone_under_a_name_that_is_free():
    navigator = pick(
        who_joins(players=parse_players("Anne,Player 3")), "Add a person", "After Anne"
    )
    assert next_round(navigator) == ["Anne", "Player 4", "Player 3"]


@pytest.mark.parametrize("labels", [[], ["Add a person"], ["Add a computer"]])
def test_every_step_has_a_row_that_leads_back(labels):
    assert pick(who_joins(), *labels, "Back").top.title() == "Table menu"


def test_a_name_that_is_taken_is_refused_and_that_of_someone_out_brings_them_back():
    navigator = type_in(who_joins(*quick_round(LOW, HIGH, MIDDLING), seats=3, lives=2), "bram")
    assert "Two players are called" in navigator.top.note.text
    assert type_in(navigator, "anne").top.game.table.pending == (Join(0),)


@pytest.mark.parametrize(
    ("rules", "terms"),
    [
        ({}, "with fewest, and at least one. For Carl that is now 2 lives."),
        ({"lives": 1, "last_chance": "everyone"}, "For Carl that is now 1 life."),
        ({"rounds": 5}, "in last place. For Carl that is now 9 pts"),
    ],
)
def test_a_latecomer_is_told_what_they_get_and_why(rules, terms):
    assert terms in heading(type_in(who_joins(*quick_round(HIGH, LOW), **rules), "Carl"))


def test_someone_who_is_out_can_leave():
    game = game_after(*quick_round(LOW, HIGH, MIDDLING), seats=3, lives=2)
    navigator = pick(press(open_table(hosted(game)), "m"), "A player leaves", "Anne leaves")
    assert navigator.top.note.text == "Anne leaves after this round."
