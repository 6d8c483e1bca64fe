from fractions import Fraction
from itertools import product

import pytest

from rulepress.analysis.mutation.scoring import score_examples
from rulepress.project.statistics.odds import odds
from rulepress.rules.loader import load_game


@pytest.fixture(scope="module")
def game():
    return load_game("long-road")


def test_every_mutant_is_noticed(game):
    score = score_examples(game)
    assert (score.percent, [str(it) for it in score.problems]) == (100, [])


def test_a_drover_hits_as_often_as_the_best_two_of_three_dice_do(game):
    hits = sum(sum(dice) - min(dice) + 1 >= 10 for dice in product(range(1, 7), repeat=3))
    given, that = (
        {"ability": "grit", "Wren.grit": 1, "Wren.calling": "drover"},
        "result == strong_hit",
    )
    assert odds(game, rule="face_danger", given=given, that=that).chances[that] == Fraction(
        hits, 216
    )
