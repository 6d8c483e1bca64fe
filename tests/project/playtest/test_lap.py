import json

import pytest

from rulepress.engine.match import Match
from rulepress.project.playtest.secret_turns import secret_turns
from rulepress.project.playtest.sitting import Sitter, Sitting
from rulepress.rules.loader import find_game, load_game
from tests.project.playtest.asked import Page
from tests.project.playtest.bags import bags
from tests.project.starter import edit

SEATS = 8


@pytest.fixture(scope="module")
def village():
    return Page("werewolf", SEATS)


def deal(page, wolves, seer, at_random=()):
    roles = dict.fromkeys(wolves, "werewolf") | {seer: "seer"}
    match = Match(page.playtest.sitting.match.machine)
    while match.question.is_chance:
        match.take(roles.get(len(match.answers), "villager"))
    sitters = [Sitter.RANDOM if it in at_random else Sitter.PERSON for it in range(SEATS)]
    page.playtest.sitting = Sitting(match, 1, sitters)
    page.send(goOn=True)


def through_the_night(page):
    """What is sent to each cover, and to each person as they pass the screen on."""
    covers, held = [], {}
    while page.shown["waits"].get("isLap"):
        covers.append(json.dumps(page.shown | {"moment": ""}))
        seat = page.shown["waits"]["seat"]
        page.send(view=seat)
        if page.shown["waits"]["for"] == "answer":
            page.send(answer=0)
        held.setdefault(seat, []).append(json.dumps(page.shown | {"moment": ""}))
        assert page.send(passOn=True)[0] == 200
    return covers, held


def test_who_wakes_at_night_makes_no_difference_to_the_covers_or_to_those_who_sleep(village):
    deal(village, wolves=(1, 2), seer=3)
    covers, held = through_the_night(village)
    assert len(covers) == 2 * SEATS
    assert "who turns out to be harmless" in held[3][-1]
    assert "Alma is found dead" in village.story[-1]

    deal(village, wolves=(5, 7), seer=6)
    other_covers, other_held = through_the_night(village)
    assert (other_covers, other_held[0], other_held[4]) == (covers, held[0], held[4])


def test_the_screen_goes_round_even_if_no_person_is_asked(village):
    deal(village, wolves=(1, 2), seer=3, at_random=(1, 2, 3))
    assert len(through_the_night(village)[0]) == 2 * (SEATS - 3)


def test_a_narrator_is_asked_at_once_and_an_undo_begins_the_lap_again(village):
    deal(village, wolves=(1, 2), seer=3)
    through_the_night(village)
    village.send(undo=True)
    assert (village.shown["waits"]["seat"], village.shown["waits"]["isLap"]) == (0, True)
    assert village.send(passOn=True)[0] == 422
    village.send(view="narrator")
    assert (village.shown["waits"]["for"], village.shown["waits"]["seat"]) == ("answer", 3)


@pytest.mark.parametrize(
    ("steps", "is_secret"),
    [
        ("{if: spender.spy, then: [ASK spender}]}", True),
        ("{let: spies, be: '[it for it in everyone if it.spy]'}, ASK spies}", True),
        ("{if: spender.spy, then: [{use: wake}]}", True),
        ("{if: spender.bag, then: [ASK spender}]}", False),
        ("{if: spender.points > 0, then: [ASK spender}]}", False),
    ],
)
def test_a_turn_is_secret_if_a_hidden_stat_decides_whose_it_is(steps, is_secret, tmp_path):
    game, ask = bags(tmp_path), "{choose: sign, from: [1, 2], by:"
    wake = f"keywords:\n  wake: {{text: Wake., do: [{ask} everyone}}]}}\n" * ("wake" in steps)
    edit(game, "stats:", f"{wake}stats:\n  spy: {{of: player, holds: yes_no, seen_by: owner}}")
    added = f"- {{if: yes, then: [{steps.replace('ASK', ask)}]}}"
    edit(game, "- {change:", f"{added}\n          - {{change:")
    assert len(secret_turns(load_game(find_game(game)).program)) == is_secret
