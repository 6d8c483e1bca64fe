"""Werewolf's odds by arithmetic, and its secrets."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import sqrt
from random import Random

import pytest

from rulepress.engine.machine import Machine
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.rules.loader import load_game


@pytest.fixture(scope="module")
def game():
    return load_game("werewolf")


def chance_of_a_verdict(voters):
    ballots = list(product(*([it for it in range(voters) if it != own] for own in range(voters))))
    tallies = ([*sorted(Counter(ballot).values(), reverse=True), 0] for ballot in ballots)
    return Fraction(sum(tally[0] > tally[1] for tally in tallies), len(ballots))


def village_wins(wolves, others, verdict):
    """From nightfall. By symmetry, a random vote falls on each of the living alike."""
    if not wolves or wolves >= others - 1:
        return int(not wolves)
    others -= 1
    caught = Fraction(wolves, wolves + others)
    after_a_death = caught * village_wins(wolves - 1, others, verdict)
    after_a_death += (1 - caught) * village_wins(wolves, others - 1, verdict)
    decided = verdict(wolves + others)
    return decided * after_a_death + (1 - decided) * village_wins(wolves, others, verdict)


@pytest.mark.parametrize(
    ("players", "wolves", "tie"),
    [(5, 1, "spared"), (7, 1, "spared"), (8, 2, "lot"), (12, 3, "lot")],
)
def test_random_play_saves_the_village_as_often_as_arithmetic_says(game, players, wolves, tie):
    expected = village_wins(
        wolves, players - wolves, (lambda _: 1) if tie == "lot" else chance_of_a_verdict
    )
    machine, random, games = (
        Machine(Tabletop(game, game.setup(players, {"tie": tie}))),
        Random(1),
        3000,
    )
    saved = sum(machine.playout(random.random).ending == "village-saved" for _ in range(games))
    assert saved / games == pytest.approx(expected, abs=4 * sqrt(expected * (1 - expected) / games))


def views_of_a_day(game, wolves, seer, suspect, night_votes=(1, 1)):
    """Each seat’s events and question, once seat 1 is killed and seat 2 voted out."""
    match = Match.at(Tabletop(game, game.setup(8)))
    roles = [
        "werewolf" if it in wolves else "seer" if it == seer else "villager" for it in range(8)
    ]
    answers = [
        *({"roles": role} for role in roles),
        *({"victim": victim} for victim in night_votes),
        *([{"victim": 1}] if len(set(night_votes)) > 1 else []),
        {"suspect": suspect},
        *({"vote": 0 if voter == 2 else 2} for voter in range(8) if voter != 1),
        {"condemned": 2},
    ]
    for answer in answers:
        match.answer(answer)
    views = [match.view(seat) for seat in range(8)]
    return [view.events for view in views], [view.question for view in views]


def plainly(events):
    return [(it.site.at, it.site.kind, it.audience, it.values) for it in events]


def test_a_villager_sees_the_same_whoever_the_werewolves_and_the_seer_are(game):
    one, asked = views_of_a_day(game, wolves=(3, 4), seer=5, suspect=3)
    other, also_asked = views_of_a_day(game, wolves=(5, 7), seer=3, suspect=0, night_votes=(0, 1))
    for villager in (0, 1, 2, 6):
        assert plainly(one[villager]) == plainly(other[villager])
        assert asked[villager] is also_asked[villager] is None
    assert plainly(one[4]) != plainly(other[4])


def test_a_werewolf_learns_nothing_of_the_seer(game):
    one, _ = views_of_a_day(game, wolves=(3, 4), seer=5, suspect=3)
    other, _ = views_of_a_day(game, wolves=(3, 4), seer=7, suspect=0)
    assert [plainly(one[wolf]) for wolf in (3, 4)] == [plainly(other[wolf]) for wolf in (3, 4)]


def test_the_seer_learns_of_the_suspect_alone(game):
    one, _ = views_of_a_day(game, wolves=(3, 4), seer=5, suspect=3)
    other, _ = views_of_a_day(game, wolves=(3, 7), seer=5, suspect=3, night_votes=(6, 1))
    innocent, _ = views_of_a_day(game, wolves=(4, 7), seer=5, suspect=3)
    assert plainly(one[5]) == plainly(other[5]) != plainly(innocent[5])
