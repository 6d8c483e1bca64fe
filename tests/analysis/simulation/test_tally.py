import statistics
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.analysis.simulation.tally import Tally


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.integers(0, 3000), min_size=2, max_size=40))
def test_lengths_are_summed_up_as_the_standard_library_does(lengths):
    tally = sum((Tally(1, lengths=Counter([rounds])) for rounds in lengths), Tally())
    assert tally.rounds.mean.value == pytest.approx(statistics.mean(lengths))
    assert tally.median_rounds == statistics.median(lengths)
    assert tally.rounds.deviation == pytest.approx(statistics.stdev(lengths))
    bars = tally.histogram(12)
    assert len(bars) <= 12
    assert sum(games for _, games in bars) == len(lengths)
    assert all(games == sum(it in rounds for it in lengths) for rounds, games in bars)
