"""What translated expressions and steps call while a game is played."""

from collections import Counter
from collections.abc import Callable, Sized
from functools import lru_cache
from itertools import combinations
from math import comb
from typing import Any, TypeVar

from rulepress.definition.game.declarations import MOST_ITEMS

MOST_NUMBER = 10**15
MOST_WORK = 2_000_000
"""How many items of lists the rules may go through between two questions, or in one round."""

_FEW = 32
"""Up to this many, searching a list is faster than counting its items."""

T = TypeVar("T")
S = TypeVar("S", bound=Sized)

CALLABLE: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (abs, all, any, bool, len, list, max, min, sorted, sum, tuple, zip)
}


class PlayError(Exception):
    """The rules asked for something impossible. The engine adds the place."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.message, self.hint = message, hint


class Budget:
    """Stops lists nested in lists from running for hours."""

    def __init__(self) -> None:
        self.left = MOST_WORK

    def spend(self, items: S) -> S:
        self.left -= len(items)
        if self.left < 0:
            message = f"the rules went through more than {MOST_WORK:,} items of lists in one go"
            raise PlayError(message, "use shorter lists, or fewer lists within lists")
        return items

    def spend_nested(self, items: tuple[Any, ...]) -> tuple[Any, ...]:
        """Lists share their items, so a list of lists can be far larger than the work it took."""
        for item in self.spend(items):
            if isinstance(item, tuple):
                self.spend_nested(item)
        return items


def _callable(function: Callable[..., T]) -> Callable[..., T]:
    CALLABLE[function.__name__] = function
    return function


def _within_limit(size: int) -> None:
    if size > MOST_ITEMS:
        raise PlayError(f"a list of {size:,} items is over the limit of {MOST_ITEMS:,}")


@_callable
def fail(message: str, hint: str = "") -> None:
    raise PlayError(message, hint)


@_callable
def short(items: tuple[T, ...]) -> tuple[T, ...]:
    _within_limit(len(items))
    return items


@_callable
def small(number: int) -> int:
    if abs(number) > MOST_NUMBER:
        raise PlayError(f"a number grew past the limit of {MOST_NUMBER:,}")
    return number


@_callable
@lru_cache(maxsize=64)
def times(count: int) -> tuple[int, ...]:
    """Equal items, so that states differ only in how many are left."""
    _within_limit(count)
    return (0,) * count


@_callable
@lru_cache(maxsize=64)
def between(low: int, high: int) -> tuple[int, ...]:
    _within_limit(high - low + 1)
    return tuple(range(low, high + 1))


@_callable
def sets_of(size: int, items: tuple[T, ...]) -> tuple[tuple[T, ...], ...]:
    if not 0 <= size <= len(items):
        return ()
    if min(size, len(items) - size) > _FEW or comb(len(items), size) * size > MOST_ITEMS * 10:
        raise PlayError(f"there are too many sets of {size} out of {len(items)}")
    return short(tuple(combinations(items, size)))


@_callable
def distinct(items: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(items))


@_callable
def without(items: tuple[T, ...], others: tuple[T, ...]) -> tuple[T, ...]:
    if len(others) > _FEW:
        unwanted, left = Counter(others), []
        for item in items:
            unwanted[item] -= 1
            if unwanted[item] < 0:
                left.append(item)
        return tuple(left)
    left = list(items)
    for other in others:
        if other in left:
            left.remove(other)
    return tuple(left)


@_callable
def common_start(one: tuple[T, ...], other: tuple[T, ...]) -> tuple[T, ...]:
    length, most = 0, min(len(one), len(other))
    while length < most and one[length] == other[length]:
        length += 1
    return one[:length]


@_callable
def most_common(items: tuple[T, ...]) -> tuple[T, ...]:
    counts = dict.fromkeys(items, 0)
    for item in items:
        counts[item] += 1
    most = max(counts.values()) if counts else 0
    return tuple([item for item, count in counts.items() if count == most])


@_callable
def some(items: tuple[T, ...]) -> tuple[T, ...]:
    if not items:
        raise PlayError("this list is empty", "put the step under an 'if' that tests the list")
    return items


@_callable
def alone(seat: int | None) -> tuple[int, ...]:
    return () if seat is None else (seat,)


@_callable
def neighbour(seat: int, among: tuple[int, ...], direction: int, seats: int) -> int | None:
    for distance in range(1, seats + 1):
        if (other := (seat + direction * distance) % seats) in among:
            return other
    return None


@_callable
def starting_with(seat: int, everyone: tuple[int, ...]) -> tuple[int, ...]:
    index = everyone.index(seat)
    return everyone[index:] + everyone[:index]


@_callable
def deck_of(copies: tuple[tuple[tuple[str, ...], int], ...]) -> tuple[str, ...]:
    """From groups of cards, each with the count that all of its cards have."""
    _within_limit(sum(len(cards) * max(0, count) for cards, count in copies))
    return tuple(sorted(card for cards, count in copies for card in cards * max(0, count)))


@_callable
def take(zone: tuple[T, ...], cards: tuple[T, ...]) -> tuple[T, ...]:
    left = without(zone, cards)
    if len(left) + len(cards) != len(zone):
        missing = ", ".join(map(str, without(cards, zone)))
        raise PlayError(f"the card to move is not there: {missing}")
    return left


@_callable
def members(group: tuple[int | None, ...]) -> tuple[int, ...]:
    """A list of players can have one twice, or a stat that holds nobody."""
    seats: dict[Any, None] = dict.fromkeys(group)
    seats.pop(None, None)
    return tuple(seats)


@_callable
def both(one: tuple[int, ...], other: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat in one if seat in other)


@_callable
def audience(*groups: tuple[int | None, ...]) -> frozenset[int]:
    return frozenset(seat for group in groups for seat in group if seat is not None)
