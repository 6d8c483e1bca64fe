"""Each file in `faults/` has bad inputs beside all that is said of them."""

from pathlib import Path

import pytest

from rulepress.diagnostics import UsageError
from rulepress.rules.loader import find_game, load_game
from tests.rules.games import HEAD, cases, loaded, shown, with_steps

CASES = [
    pytest.param(with_steps(text) if path.stem == "steps" else HEAD + text, expected, id=name)
    for path in sorted(Path(__file__).with_name("faults").glob("*.txt"))
    for name, text, expected in cases(path)
]


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_a_bad_input_gets_exactly_its_diagnostic(tmp_path, text, expected):
    assert shown(tmp_path, text) == expected


def test_the_game_around_those_steps_has_no_fault_of_its_own(tmp_path):
    assert shown(tmp_path, with_steps("- say: Hello.")) == ""


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "this file is empty"),
        ("- a list", "expected keys with values here"),
        ("title: Orchard", "'format' is missing"),
        ("format: 2\ntitle: Orchard", "unknown format '2'"),
        ("format: 1\ntitle: Orchard\nplayers: {from: 4, to: 2}", "'to' is less than 'from'"),
        ("format: 1\ntitle: Orchard\nplayers: 101", "less than or equal to 100"),
        ("format: 1\ntitle: A\nnarrator: {name: Host, counted: yes}", "nobody is left to play"),
        ("format: 1\ntitle: A\nplayers: 2-4", "a range reads {from: 2, to: 4}"),
        ("format: 1\ntitle: A\x1b[2J", "2:9: error: a control character, U+001B"),
    ],
)
def test_a_file_that_is_no_game_is_told_why(tmp_path, text, said):
    assert said in shown(tmp_path, text)


@pytest.mark.parametrize("players", [0, 1, 5])
def test_a_player_count_outside_the_range_is_refused_with_the_range(tmp_path, players):
    with pytest.raises(UsageError, match=f"is for 2 to 4 players, not {players}"):
        loaded(tmp_path, HEAD).setup(players)


def test_a_mistyped_ruling_or_option_gets_a_suggestion():
    game = load_game("closed-door")
    with pytest.raises(UsageError, match="did you mean 'spare-die'"):
        game.setup(rulings={"spare_die": "ties"})
    with pytest.raises(UsageError, match="did you mean 'ties'"):
        game.setup(rulings={"spare-die": "tie"})


def test_a_game_that_is_not_there_gets_a_suggestion(tmp_path):
    with pytest.raises(UsageError, match="did you mean 'closed-door'"):
        find_game("closed-dor")
    with pytest.raises(UsageError, match=r"has no game\.yaml"):
        find_game(tmp_path)
