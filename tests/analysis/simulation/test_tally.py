import statistics
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.analysis.simulation.tally import Tally


@pytest.mark.parametrize(
    ("count", "games", "low", "high"),
    # Newcombe, "Two-sided confidence intervals for the single proportion" (1998), method 3.
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611)],
)
def test_a_share_has_wilsons_interval(count, games, low, high):
    assert Tally(games).share(count) == pytest.approx((count / games, low, high), abs=5e-5)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.integers(0, 3000), min_size=2, max_size=40))
def test_lengths_are_summed_up_as_the_standard_library_does(lengths):
    tally = sum((Tally(1, lengths=Counter([rounds])) for rounds in lengths), Tally())
    assert tally.mean_rounds.value == pytest.approx(statistics.mean(lengths))
    assert tally.median_rounds == statistics.median(lengths)
    assert tally.deviation == pytest.approx(statistics.stdev(lengths))
    bars = tally.histogram(12)
    assert len(bars) <= 12
    assert sum(games for _, games in bars) == len(lengths)
    assert all(games == sum(it in rounds for it in lengths) for rounds, games in bars)
