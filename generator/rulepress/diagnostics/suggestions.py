"""Hints for a name that is not known."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from heapq import nlargest

from rulepress.diagnostics.problems import ContentError, Location

MOST_LISTED = 12
MOST_COMPARED = 100


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """The nearest known name, else all of them if they are few, else nothing."""
    by_folded = {name.casefold(): name for name in known}
    folded = typed[:100].casefold()
    if near := get_close_matches(folded, _shortlist(folded, by_folded), n=1):
        return f"did you mean '{by_folded[near[0]]}'?"
    if 0 < len(by_folded) <= MOST_LISTED:
        return f"use {one_of(by_folded.values())}"
    return ""


def unknown_name(
    at: Location, noun: str, typed: str, known: Iterable[str], otherwise: str = ""
) -> ContentError:
    """`otherwise` is the hint if no known name is near."""
    message, hint = f"no {noun} called '{typed[:40]}'", did_you_mean(typed, known) or otherwise
    return ContentError.at(at, message, hint, code="unknown-name", subject=typed)


def _shortlist(typed: str, known: Collection[str]) -> Iterable[str]:
    """Of very many names, those that share most pairs of letters: comparing closely is slow."""
    if len(known) <= MOST_COMPARED:
        return known
    pairs = {typed[index : index + 2] for index in range(len(typed) - 1)}
    return nlargest(10, known, key=lambda name: sum(map(name.__contains__, pairs)) - len(name) / 4)


def one_of(names: Iterable[str]) -> str:
    """'a', 'b' or 'c'."""
    *others, last = (f"'{name}'" for name in names)
    return f"{', '.join(others)} or {last}" if others else last
