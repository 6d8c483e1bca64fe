"""`libreoffice.json` holds a format, a value, and what LibreOffice Calc 7.4 showed in US English.

To add a case, put it in an XLSX file, and have LibreOffice save that as CSV, as shown.
"""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.files.spreadsheets.formats.cells import show_number, show_text

JUDGED = json.loads(Path(__file__).with_name("libreoffice.json").read_text(encoding="utf-8"))


def show(code, value):
    return show_text(value, code) if isinstance(value, str) else show_number(value * 1.0, code)


def words(code, text):
    """LibreOffice's CSV leaves out the room that a `*` or a fraction takes on the screen."""
    return "".join(text.split()) if {"*", "/"} & set(code) else text.split()


def test_cells_show_as_in_libreoffice():
    shown = [(code, value, show(code, value)) for code, value, _ in JUDGED]
    assert all(cell.is_followed for _, _, cell in shown)
    assert [(code, value, words(code, cell.text)) for code, value, cell in shown] == [
        (code, value, words(code, text)) for code, value, text in JUDGED
    ]


def test_room_that_lines_a_column_up_is_one_space():
    assert show('_($* #,##0_);_($* (#,##0);_($* "-"??_)', 0).text == "$ -"


@pytest.mark.parametrize(
    ("code", "value", "plain"),
    [
        ('[=1]0" card";0" cards"', -1, "-1"),
        ("[$-407]#,##0.00", 1234.5, "1234.5"),
        ("[$-2000401]0", 12, "12"),
        ("[$-407]d mmmm", 45293, "2024-01-02"),
        ("[h]:mm", -0.5, "-0.5"),
        ("0.0.0", 1.23, "1.23"),
        ("0 gold", 3, "3"),
        ('0 "open', 3, "3"),
        ("0" * 300, 3, "3"),
    ],
)
def test_what_is_not_followed_is_the_plain_value(code, value, plain):
    assert show(code, value)[:2] == (plain, False)


MARKS = [*'0#?.,/%;@ "\\_*[]5dmsh', "E+", "General", "[<0]", "[>5]", "[$", "[s]", "AM/PM"]


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.lists(st.sampled_from(MARKS)).map("".join), st.floats(-1e300, 1e300))
def test_any_format_is_followed_or_keeps_the_value(code, value):
    cell = show(code, value)
    assert cell.is_followed or cell.is_date or float(cell.text) == pytest.approx(value)
    assert show(code, "word").is_followed or show(code, "word").text == "word"
