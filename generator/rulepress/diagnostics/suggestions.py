"""Hints for a name that is not known."""

from collections.abc import Iterable
from difflib import get_close_matches

MOST_LISTED = 12


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """The nearest known name, else all of them if they are few, else nothing."""
    by_folded = {name.casefold(): name for name in known}
    if near := get_close_matches(typed[:100].casefold(), by_folded, n=1):
        return f"did you mean '{by_folded[near[0]]}'?"
    if 0 < len(by_folded) <= MOST_LISTED:
        return f"use {one_of(by_folded.values())}"
    return ""


def one_of(names: Iterable[str]) -> str:
    """'a', 'b' or 'c'."""
    *others, last = (f"'{name}'" for name in names)
    return f"{', '.join(others)} or {last}" if others else last
