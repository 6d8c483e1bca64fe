"""Gets back the range that a spreadsheet took for a date: 2-5 from `5-Feb` or `02/05/2025`."""

import re
from datetime import date, timedelta
from functools import cache

from babel.dates import get_month_names

from rulepress.definition.random_tables.ranges import Range

_LANGUAGES = ("en", "de", "es", "fr", "it", "nl", "pl", "pt", "ru", "sv")
_DAY_ZERO = date(1899, 12, 30)
_SERIALS = range(36_526, 73_051)
"""This century's days, as a cell shows them once its format is cleared."""
_TIME = re.compile(r"[ T](?:0?0:00(?::00(?:\.0+)?Z?)?|12:00(?::00)?\sAM)$")
_SHAPE = re.compile(r"\w+(?:[-/. ,年月년월]+\w+){1,2}[.日일]?")
_PART = re.compile(r"\d+|[^\W\d年月日년월일]+")


def range_in_date(typed: str) -> Range | None:
    """Whichever of its numbers became the month, the lower one came first."""
    text = _TIME.sub("", typed.strip()).casefold()
    if text.isdecimal() and len(text) == 5 and int(text) in _SERIALS:
        text = str(_DAY_ZERO + timedelta(int(text)))
    if not _SHAPE.fullmatch(text):
        return None
    parts = _PART.findall(text)
    numbers = [int(it) if it.isdecimal() else _months().get(it, 0) for it in parts]
    if len(numbers) == 3:
        year = numbers.pop(0 if numbers[0] > 999 else 2) % 100
        # What is too high for a day becomes the year, of which the first day is shown.
        if year > 31 and 1 in numbers:
            numbers = [max(numbers), year]
    elif all(map(str.isdecimal, parts)) and not re.search("[/.月월]", text):
        return None
    if len(numbers) != 2 or not 1 <= min(numbers) <= 12 or max(numbers) > 99:
        return None
    return Range(min(numbers), max(numbers))


@cache
def _months() -> dict[str, int]:
    names = {
        name.casefold().rstrip("."): month
        for language in _LANGUAGES
        for width in ("wide", "abbreviated")
        for context in ("format", "stand-alone")
        for month, name in get_month_names(width, context, language).items()
    }
    # Excel's German March, and its three letters where CLDR has four.
    return (
        {"mrz": 3} | {name[:3]: month for name, month in names.items() if name[:3] != "jui"} | names
    )
