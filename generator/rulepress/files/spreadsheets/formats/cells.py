"""What a cell shows, given its value and its format's code."""

import re
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from rulepress.files.spreadsheets.formats.dates import LAST_DAY, is_date, iso_date, show_date
from rulepress.files.spreadsheets.formats.numbers import general, show_size
from rulepress.files.spreadsheets.formats.sections import (
    PADDING,
    FormatSection,
    UnknownFormatError,
    keeps_minus,
    literal,
    section_for,
    sections_of,
)
from rulepress.files.spreadsheets.limits import LONGEST_CELL

EPOCH = datetime(1899, 12, 30)
MAC_EPOCH = datetime(1904, 1, 1)

# The formats that a workbook names by number alone. Any other number's is not known.
BUILT_IN = {
    0: "General",
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    5: "$#,##0;($#,##0)",
    6: "$#,##0;($#,##0)",
    7: "$#,##0.00;($#,##0.00)",
    8: "$#,##0.00;($#,##0.00)",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    48: "##0.0E+0",
    49: "@",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    41: "#,##0;(#,##0);-",
    42: "$* #,##0;$* (#,##0);$* -",
    43: "#,##0.00;(#,##0.00);-",
    44: "$* #,##0.00;$* (#,##0.00);$* -",
    # These dates take their form from the computer's region, which the file does not say.
    **dict.fromkeys([14, *range(27, 37), *range(50, 59)], "yyyy-mm-dd"),
    22: "yyyy-mm-dd hh:mm",
}


class ShownCell(NamedTuple):
    """A cell whose format was not followed has its plain value as its text."""

    text: str
    is_followed: bool = True
    is_date: bool = False


def plain_number(value: float) -> str:
    return general(_exact(value))


def show_number(value: float, code: str, epoch: datetime = EPOCH) -> ShownCell:
    number = _exact(value)
    try:
        index, section = section_for(number, code)
        if is_date(section):
            return _date(value, epoch, section)
        text, is_something = show_size(abs(number), section)
        if number < 0 and is_something and keeps_minus(index, code):
            text = f"-{_tidy(text)}"
    except UnknownFormatError:
        return ShownCell(general(number), is_followed=False)
    return ShownCell(_tidy(text))


def _date(days: float, epoch: datetime, section: FormatSection) -> ShownCell:
    if not 0 <= days < LAST_DAY:
        raise UnknownFormatError
    try:
        return ShownCell(_tidy(show_date(days, epoch, section)), is_date=True)
    except UnknownFormatError:
        # With a place for a digit, it is more likely a number with a word that lacks its quotes.
        if "0" in section.tokens:
            raise
        return ShownCell(iso_date(days, epoch), is_followed=False, is_date=True)


def show_text(text: str, code: str) -> ShownCell:
    # A text over the limit is refused later, and must not be multiplied first.
    if not text or len(text) > LONGEST_CELL:
        return ShownCell(text)
    try:
        for index, section in enumerate(sections_of(code)):
            if section.tokens != ("@",) and ("@" in section.tokens or index == 3):
                pieces = (text if token == "@" else literal(token) for token in section.tokens)
                return ShownCell(_tidy("".join(pieces)))
    except UnknownFormatError:
        return ShownCell(text, is_followed=False)
    return ShownCell(text)


def _exact(value: float) -> Decimal:
    """Spreadsheets keep fifteen digits; the rest is the noise of binary fractions."""
    number = Decimal(f"{value + 0.0:.15g}")
    if not number.is_finite():
        raise ValueError("no cell holds such a number")
    return number


def _tidy(text: str) -> str:
    return re.sub(f" ?{PADDING}[ {PADDING}]*", " ", text).strip()
