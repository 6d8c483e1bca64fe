from contextlib import closing

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.press.flow.tables import column_widths
from tests.press.flow.documents import A4, box_of, numbered_words, printed

needs = st.lists(st.tuples(st.floats(1, 60), st.floats(0, 3000)), min_size=1, max_size=8)


@settings(derandomize=True, database=None)
@given(needs)
def test_columns_fill_the_room_and_hold_their_longest_words(drawn):
    widths = column_widths([(word, word + more) for word, more in drawn], 500)
    assert sum(widths) == pytest.approx(500, abs=0.01)
    assert all(width >= word for width, (word, _) in zip(widths, drawn, strict=True))


def test_a_short_column_is_not_wrapped_to_make_way_for_a_long_one():
    assert column_widths([(20, 50), (40, 2000)], 250) == pytest.approx([50, 200], abs=0.01)


def table(*rows):
    header, *body = (f"| {' | '.join(row)} |\n" for row in rows)
    return f"{header}{'|-' * len(rows[0])}|\n{''.join(body)}"


@pytest.mark.parametrize(
    ("wide", "spans"),
    [
        (table(["Level"] * 12, [*["10"] * 11, "Last"]), True),
        (table(["A"] * 5, [*["one of us may go on to the far end"] * 4, "Last"]), True),
        (f"```\n{'-+' * 36} Last\n```", True),
        (table(["A", "B"], ["one", "Last"]), False),
    ],
)
def test_what_is_cramped_in_a_column_spans_the_page(wide, spans):
    pdf = printed(f"{wide}\n\n{numbered_words(400)}", columns=2).pdf
    assert (box_of(pdf, "Last")[0] > A4[0] / 2) == spans
    assert box_of(pdf, "w399")[0] > A4[0] / 2


def test_code_keeps_its_spaces_in_a_font_of_one_width():
    pdf = printed("```\nWWWW X\n  i  X\n```").pdf
    with closing(pypdfium2.PdfDocument(pdf)) as opened:
        text = opened[0].get_textpage()
        search = text.search("X", match_case=True)
        first, second = (text.get_charbox(search.get_next()[0]) for _ in range(2))
    assert first[0] == pytest.approx(second[0], abs=0.01)
    assert first[1] > second[3]
