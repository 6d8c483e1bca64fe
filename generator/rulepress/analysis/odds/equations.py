"""Solves exactly where play that circles among some positions ends up, and how long it takes."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from heapq import heapify, heappop, heappush
from math import gcd
from typing import NamedTuple, TypeAlias

Place: TypeAlias = Hashable
"""An unknown by its number, or an end by its label, which is no number."""
Ways: TypeAlias = Mapping[tuple[Place, int], int]
"""How many equally likely ways lead to each place, by the rounds that they begin."""

_NEVER = object()
"""The end of play that has none."""


class Solution(NamedTuple):
    chances: dict[Hashable, Fraction]
    """Of each end. What they lack of one is play that never ends."""
    mean_rounds: Fraction | None
    """Of the play that ends, if any does."""


@dataclass(slots=True)
class _Row:
    ways: dict[Place, int]
    rounds: Fraction
    """How many begin on the way, on average."""

    @property
    def out_of(self) -> int:
        return sum(self.ways.values())


def solved(
    unknowns: Mapping[int, Ways], starts: list[int], spend: Callable[[int, int], None]
) -> list[Solution]:
    """From each start, to which nothing leads. `spend` hears of terms, and how large they are."""
    rows = _eliminated(unknowns, starts, spend, lambda _: 1)
    if any(_NEVER in rows[start].ways for start in starts):
        # Only the rounds of play that goes on to end count.
        ends = _chances_of_ending(rows)
        rows = _eliminated(unknowns, starts, spend, lambda place: ends.get(place, 1))
    return [_solution(rows[start]) for start in starts]


def _solution(row: _Row) -> Solution:
    out_of = row.out_of
    chances = {end: Fraction(ways, out_of) for end, ways in row.ways.items() if end is not _NEVER}
    return Solution(chances, row.rounds / sum(chances.values()) if chances else None)


def _eliminated(
    unknowns: Mapping[int, Ways],
    starts: list[int],
    spend: Callable[[int, int], None],
    counts_for: Callable[[Place], Fraction | int],
) -> dict[int, _Row]:
    """Rows that each refer only to those after them, and the starts' to none.

    The unknown that makes the fewest new terms goes first, which keeps the rows short (Markowitz).
    """
    rows = {number: _row(ways, counts_for) for number, ways in unknowns.items()}
    users: dict[Place, set[int]] = defaultdict(set)
    for user, row in rows.items():
        for place in row.ways:
            users[place].add(user)

    def cost(number: int) -> tuple[int, int]:
        return len(users[number]) * len(rows[number].ways), -number

    done: dict[int, _Row] = {}
    cheapest = [cost(number) for number in rows.keys() - starts]
    heapify(cheapest)
    while cheapest:
        known = heappop(cheapest)
        if (number := -known[1]) in done:
            continue
        if cost(number) > known:
            heappush(cheapest, cost(number))
            continue
        row = done[number] = _without_return(rows.pop(number), number)
        own_users, out_of = users.pop(number) - {number}, row.out_of
        for user in own_users:
            spend(len(row.ways) + len(rows[user].ways), out_of)
            _substitute(rows[user], number, row, out_of)
        for place in row.ways:
            users[place] = users[place] - {number} | own_users
        for changed in (rows.keys() & row.ways.keys() | own_users).difference(starts):
            heappush(cheapest, cost(changed))
    return done | rows


def _row(ways: Ways, counts_for: Callable[[Place], Fraction | int]) -> _Row:
    merged: dict[Place, int] = defaultdict(int)
    for (place, _), count in ways.items():
        merged[place] += count
    rounds = sum(count * begun * counts_for(place) for (place, begun), count in ways.items())
    return _Row(dict(merged), Fraction(rounds, sum(ways.values())))


def _without_return(row: _Row, own: int) -> _Row:
    """Where play goes once it has stopped coming back."""
    back = row.ways.pop(own, 0)
    if not row.ways:
        return _Row({_NEVER: 1}, Fraction(0))
    return _Row(row.ways, row.rounds * Fraction(row.out_of + back, row.out_of)) if back else row


def _substitute(into: _Row, number: int, row: _Row, out_of: int) -> None:
    into.rounds += Fraction(into.ways[number], into.out_of) * row.rounds
    there = into.ways.pop(number)
    common = gcd(there, out_of)
    there, scale = there // common, out_of // common
    ways = {place: count * scale for place, count in into.ways.items()}
    for place, count in row.ways.items():
        ways[place] = ways.get(place, 0) + there * count
    divisor = gcd(*ways.values())
    into.ways = {place: count // divisor for place, count in ways.items()} if divisor > 1 else ways


def _chances_of_ending(rows: Mapping[int, _Row]) -> dict[Place, Fraction]:
    ends: dict[Place, Fraction] = {_NEVER: Fraction(0)}
    for number, row in reversed(list(rows.items())):
        ways = sum(count * ends.get(place, 1) for place, count in row.ways.items())
        ends[number] = Fraction(ways, row.out_of)
    return ends
