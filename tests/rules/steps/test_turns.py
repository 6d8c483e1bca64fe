import pytest

from tests.rules.games import shown, with_steps
from tests.rules.steps import table
from tests.rules.steps.table import holds, match_of, told

THINGS = table.THINGS.replace(
    "stats:\n", "stats:\n  you: {holds: player, start: first(everyone)}\n"
)
THINGS += "keywords:\n  turn_back: {do: [{reverse: turns}, {next_turn: you}]}\n"
TURNS = "- {repeat: 5, do: [{next_turn: you%s}, {set: trail, to: trail * 10 + seat_of(you)}]}"


@pytest.mark.parametrize(
    ("before", "among", "seats"),
    [
        ("", "", 23412),
        ("- {reverse: turns}", "", 43214),
        ("- {reverse: turns}\n- {reverse: turns}", "", 23412),
        ("- {skip: left_of(you)}", "", 34123),
        ("- {skip: left_of(you)}\n- {skip: left_of(you)}", "", 34134),
        ("- {skip: right_of(you)}\n- {reverse: turns}", "", 32143),
        ("- {skip: everyone}", "", 23412),
        ("- {use: turn_back}", "", 32143),
        ("- {skip: last(everyone)}", ", among: [it for it in everyone if seat_of(it) > 2]", 33434),
    ],
)
def test_the_seats_that_have_the_next_five_turns(tmp_path, before, among, seats):
    steps = f"{before}\n{TURNS % among}"
    holds(tmp_path, steps, f"players: 4, then: {{trail: {seats}}}", THINGS)


def test_an_example_can_give_and_test_the_order(tmp_path):
    example = "players: 3, given: {turns_reversed: yes, Cleo.turns_to_miss: 2}, "
    example += "then: {you: Ben, everyone.turns_to_miss: [0, 0, 1]}"
    holds(tmp_path, "- {next_turn: you}", example, THINGS)


def test_it_is_told_in_plain_words(tmp_path):
    steps = "- {skip: right_of(you)}\n- {use: turn_back}"
    assert told(match_of(tmp_path, steps, players=3, things=THINGS)) == (
        "Cleo will miss a turn. Play now goes the other way. It is Ben’s turn."
    )


@pytest.mark.parametrize(
    ("step", "fault"),
    [
        ("- {next_turn: trail}", "'trail' cannot say whose turn it is"),
        ("- {next_turn: you, among: nobody}", "this list is empty"),
        ("- {skip: 2}", "expected a group of players here, but this is a number"),
    ],
)
def test_faults(tmp_path, step, fault):
    assert fault in shown(tmp_path, with_steps(step, THINGS))
