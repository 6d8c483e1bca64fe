import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.press.flow.tables import column_widths

needs = st.lists(st.tuples(st.floats(1, 60), st.floats(0, 3000)), min_size=1, max_size=8)


@settings(derandomize=True, database=None)
@given(needs)
def test_columns_fill_the_room_and_hold_their_longest_words(drawn):
    widths = column_widths([(word, word + more) for word, more in drawn], 500)
    assert sum(widths) == pytest.approx(500, abs=0.01)
    assert all(width >= word for width, (word, _) in zip(widths, drawn, strict=True))


def test_a_short_column_is_not_wrapped_to_make_way_for_a_long_one():
    assert column_widths([(20, 50), (40, 2000)], 250) == pytest.approx([50, 200], abs=0.01)
