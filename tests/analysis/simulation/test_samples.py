from random import Random

import pytest

from rulepress.analysis.simulation.samples import Samples, Sums


@pytest.mark.parametrize(
    ("count", "games", "low", "high"),
    # Newcombe, "Two-sided confidence intervals for the single proportion" (1998), method 3.
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611)],
)
def test_a_share_has_wilsons_interval(count, games, low, high):
    assert Sums.counting(count, games).share == pytest.approx((count / games, low, high), abs=5e-5)


def test_players_who_win_together_count_as_one():
    samples = Samples()
    samples.note((), 4, 4, games=81)
    samples.note((), 0, 4, games=263 - 81)
    assert samples[()].share == pytest.approx(Sums.counting(81, 263).share)


def test_an_interval_holds_the_truth_95_times_in_100_though_games_differ():
    random, held = Random(0), 0
    for _ in range(400):
        samples = Samples()
        for _ in range(80):
            offers, chance = random.randint(1, 8), random.choice([0.1, 0.5])
            samples.note((), sum(random.random() < chance for _ in range(offers)), offers)
        held += samples[()].share.low <= 0.3 <= samples[()].share.high
    assert held / 400 == pytest.approx(0.95, abs=0.03)
