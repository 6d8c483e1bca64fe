"""The numbers that a row of a random table stands for, as people type them."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise

from rulepress.definition.random_tables.rolls import TableRoll

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−ー", "-") | {"〜": "~"})
_NUMBER = r"([+-]?\d{1,9})(?:\.0+)?"
_ONE = re.compile(rf"{_NUMBER}\.?")
_BETWEEN = re.compile(rf"{_NUMBER} ?(?:-|~|\.\.\.?|to) ?{_NUMBER}")
_UP = re.compile(rf"{_NUMBER} ?(?:\+|(?:or|and) (?:more|higher|above|over|up))|(?:≥|>=) ?{_NUMBER}")
_DOWN = re.compile(
    rf"{_NUMBER} ?(?:-|(?:or|and) (?:less|lower|below|under|fewer))|(?:≤|<=|up to) ?{_NUMBER}"
)
_PAST = re.compile(rf"([<>]) ?{_NUMBER}")
_LISTED = re.compile(r"\d{1,9}(?: ?(?:[,;]|or|&) ?\d{1,9})+")


@dataclass(frozen=True, slots=True)
class Range:
    """An end that is None is open."""

    low: int | None
    high: int | None

    def __contains__(self, number: int) -> bool:
        from_low = self.low is None or self.low <= number
        return from_low and (self.high is None or number <= self.high)

    def __str__(self) -> str:
        if self.low is None or self.high is None:
            return f"{self.low}+" if self.high is None else f"{self.high} or less"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


def read_range(typed: str, roll: TableRoll) -> Range | None:
    # A leading apostrophe, or ="...", is how people keep a spreadsheet from seeing a date.
    text = " ".join(unicodedata.normalize("NFKC", typed).translate(_DASHES).lower().split())
    text = text.removeprefix('="').strip("'\"’ ")

    def number(digits: str) -> int:
        """Dice show 0 for 10, and 00 for 100."""
        is_top = roll.count == 1 and not roll.bonus and roll.sides in (10, 100, 1000)
        return roll.sides if is_top and digits == str(roll.sides)[1:] else int(digits)

    if found := _ONE.fullmatch(text):
        return Range(number(found[1]), number(found[1]))
    if found := _BETWEEN.fullmatch(text):
        return Range(int(found[1]), number(found[2]))
    if found := _UP.fullmatch(text):
        return Range(int(found[1] or found[2]), None)
    if found := _DOWN.fullmatch(text):
        return Range(None, int(found[1] or found[2]))
    if found := _PAST.fullmatch(text):
        bound = int(found[2])
        return Range(None, bound - 1) if found[1] == "<" else Range(bound + 1, None)
    if _LISTED.fullmatch(text):
        listed = list(map(number, re.findall(r"\d+", text)))
        if all(after == before + 1 for before, after in pairwise(listed)):
            return Range(listed[0], listed[-1])
    return None
