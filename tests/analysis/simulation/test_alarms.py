import pytest

from rulepress.project.statistics.records import as_json
from rulepress.project.statistics.simulate import simulate
from tests.analysis.dice_games import bundled
from tests.analysis.simulation.fair import fair


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return fair(tmp_path_factory.mktemp("fair"))


def alarms(game, **options):
    found = as_json(simulate(game, **options))["alarms"]
    return [(it["kind"], it["card"] or it["seat"]) for it in found]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, []),
        ({"harp.cost": 0}, [("strong-card", "harp")]),
        ({"horn.worth": 0}, [("weak-card", "horn")]),
        ({"head_start": 2}, [("strong-seat", 1)]),
    ],
)
def test_a_planted_fault_is_found_and_nothing_else(game, changes, expected):
    assert alarms(game, changes=changes) == expected


def test_a_card_that_nobody_passes_up_is_judged_against_those_who_never_could(game):
    changes = {"harp.cost": 0, "harp.worth": 9}
    assert ("coveted-card", "harp") in alarms(game, games=400, changes=changes, strategy="greedy")


def test_a_seat_that_plays_better_is_no_fault_of_the_game(game):
    found = as_json(simulate(game, games=300, strategy={1: "keen", 2: "miser"}))
    assert found["assumes"] == 'the strategy "Keen" in seat 1, the strategy "Miser" in seat 2'
    assert found["measures"]["bags"]["value"] == 1.5
    assert found["seats"]["1"]["wins"]["interval"][0] > 0.6
    assert found["alarms"] == []


def test_bots_shun_a_useless_card_and_beat_random_play(game):
    options = {"bots": "all", "train": 300, "trainings": 2, "changes": {"horn.worth": -3}}
    found = as_json(simulate(game, games=200, **options))
    assert [it["card"] for it in found["alarms"]] == ["horn"]
    assert found["bots"] == {"seats": [1, 2], "trainings": 2, "training_games": 300}
    assert found["skill"]["bot_wins"]["spread"][0] > found["skill"]["random_wins"]["interval"][1]


def test_hidden_teams_get_no_verdict_from_bots():
    found = as_json(simulate(bundled("lockd-up"), 5, games=20, bots=[1], train=4, trainings=2))
    assert [it["kind"] for it in found["alarms"]] == ["hidden-teams"]
    assert not found["roles"]["role.blue"]["wins"]["verdict"]
    assert not found["skill"]["bot_wins"]["verdict"]
    assert found["assumes"].endswith("in seat 1, random play in seats 2, 3, and 4")
