from random import Random
from textwrap import dedent

import pytest

from rulepress.analysis.examples.from_play import examples_of_stretch
from rulepress.analysis.examples.pasting import faults_of, read_example
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.rules.loader import bundled_games, load_game


def played(name, rounds=3):
    game = load_game(name)
    return Match.at(Tabletop(game, game.setup())).play_out(1, rounds)


def faults(match, example, corrections=None):
    item = example.written(corrections).partition("\n")[2].replace("-", " ", 1)
    found = faults_of(match.machine.table.game, example.rule, read_example(dedent(item)))
    return [it.message for it in found]


@pytest.mark.parametrize("name", bundled_games())
def test_any_stretch_gives_examples_that_pass(name):
    match, random = played(name), Random(0)
    told = [at for at, it in enumerate(match.events) if it.audience and it.site.kind != "round"]
    for length in (1, 4, 30):
        stretch = told[random.randrange(len(told)) :][:length]
        examples = examples_of_stretch(match, stretch[0], stretch[-1])
        assert examples
        assert [faults(match, it) for it in examples] == [[]] * len(examples)


def test_a_stretch_within_a_rule_begins_there_and_stops_at_the_next_choice():
    match = played("hearts")
    plays = [at for at, it in enumerate(match.events) if it.site.kind == "choose"]
    (example,) = examples_of_stretch(match, plays[9], plays[9])
    assert example.rule == match.events[plays[9]].site.rule
    assert sum(line.startswith("  - ") for line in example.scene) <= 4


def test_a_corrected_outcome_fails_and_names_both_values():
    match = played("pig", rounds=500)
    scored = max(at for at, it in enumerate(match.events) if it.site.subjects == ("score",))
    (example,) = examples_of_stretch(match, scored, len(match.events) - 1)
    (key, score), *_ = ((k, v) for k, v in example.expected.items() if k[1].endswith(".score"))
    assert faults(match, example, {key: "7"}) == [
        f"example failed: expected {key[1]} to be 7, but it is {score}"
    ]
    (message,) = faults(match, example, {("ending", ""): ""})
    assert "expected the game to go on" in message
