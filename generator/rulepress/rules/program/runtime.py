"""What translated expressions and steps call while a game is played."""

from bisect import bisect_left, bisect_right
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
MOST_CHAIN = 100
"""How many keywords, cards and events may be under way within each other."""
CALL_WORK = 20

_FEW = 32
"""Up to this many, searching a list is faster than counting its items."""

T = TypeVar("T")
S = TypeVar("S", bound=Sized)

CALLABLE: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (abs, all, any, bisect_left, bool, len, list, max, min, sorted, sum, tuple, zip)
}


class PlayError(Exception):
    """The rules asked for something impossible. The engine adds the place."""

    def __init__(self, message: str, hint: str = "", card: str = "") -> None:
        """`card` is one that is at fault as a whole, and not for one of its steps."""
        super().__init__(message)
        self.message, self.hint, self.card = message, hint, card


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

    def deeper(self, chain: tuple[str, ...], routine: str) -> tuple[str, ...]:
        """The routines that are under way, once this one begins."""
        self.left -= CALL_WORK
        if len(chain) == MOST_CHAIN or self.left < 0:
            raise _endless((*chain, routine))
        return (*chain, routine)

    def spend_nested(self, items: tuple[Any, ...]) -> tuple[Any, ...]:
        """Lists share their items, so a list of lists can be far larger than the work it took."""
        for item in self.spend(items):
            if isinstance(item, tuple):
                self.spend_nested(item)
        return items


def cards_in(chain: tuple[str, ...]) -> list[str]:
    return [routine.split(".")[1] for routine in chain if routine.startswith("cards.")]


def _endless(chain: tuple[str, ...]) -> PlayError:
    """Those that keep coming back are to blame: the cards, if there are any."""
    counts = Counter(cards_in(chain) or [routine.split(".")[1] for routine in chain])
    often = [name for name, count in counts.items() if 4 * count > max(counts.values())]
    message = f"effects set each other off without end: {' → '.join([*often, often[0]])}"
    card = often[0] if cards_in(chain) else ""
    return PlayError(message, "give one of them a condition or a price", card)


def callable_in_play(function: Callable[..., T]) -> Callable[..., T]:
    CALLABLE[function.__name__] = function
    return function


def _within_limit(size: int) -> None:
    if size > MOST_ITEMS:
        raise PlayError(f"a list of {size:,} items is over the limit of {MOST_ITEMS:,}")


@callable_in_play
def fail(message: str, hint: str = "") -> None:
    raise PlayError(message, hint)


@callable_in_play
def short(items: tuple[T, ...]) -> tuple[T, ...]:
    _within_limit(len(items))
    return items


@callable_in_play
def small(number: int) -> int:
    if abs(number) > MOST_NUMBER:
        raise PlayError(f"a number grew past the limit of {MOST_NUMBER:,}")
    return number


@callable_in_play
@lru_cache(maxsize=64)
def times(count: int) -> tuple[int, ...]:
    """Equal items, so that states differ only in how many are left."""
    _within_limit(count)
    return (0,) * count


@callable_in_play
@lru_cache(maxsize=64)
def between(low: int, high: int) -> tuple[int, ...]:
    _within_limit(high - low + 1)
    return tuple(range(low, high + 1))


@callable_in_play
def sets_of(size: int, items: tuple[T, ...]) -> tuple[tuple[T, ...], ...]:
    if not 0 <= size <= len(items):
        return ()
    if min(size, len(items) - size) > _FEW or comb(len(items), size) * size > MOST_ITEMS * 10:
        raise PlayError(f"there are too many sets of {size} out of {len(items)}")
    return short(tuple(combinations(items, size)))


@callable_in_play
def distinct(items: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(items))


@callable_in_play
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


@callable_in_play
def common_start(one: tuple[T, ...], other: tuple[T, ...]) -> tuple[T, ...]:
    length, most = 0, min(len(one), len(other))
    while length < most and one[length] == other[length]:
        length += 1
    return one[:length]


@callable_in_play
def most_common(items: tuple[T, ...]) -> tuple[T, ...]:
    counts = dict.fromkeys(items, 0)
    for item in items:
        counts[item] += 1
    most = max(counts.values()) if counts else 0
    return tuple([item for item, count in counts.items() if count == most])


@callable_in_play
def some(items: tuple[T, ...]) -> tuple[T, ...]:
    if not items:
        raise PlayError("this list is empty", "put the step under an 'if' that tests the list")
    return items


@callable_in_play
def row_from(keys: tuple[int, ...], key: int, table: str) -> int:
    """A row holds from its own number up to the next row's, and the last one from there on."""
    return bisect_right(keys, key) - 1 if key >= keys[0] else row_of(keys, key, table)


@callable_in_play
def row_of(keys: tuple[T, ...], key: T, table: str) -> int:
    if key not in keys:
        shown = "nothing" if key is None else repr(key)
        raise PlayError(f"the table '{table}' has no row for {shown}", "add one to its 'rows'")
    return keys.index(key)


@callable_in_play
def alone(seat: int | None) -> tuple[int, ...]:
    return () if seat is None else (seat,)


@callable_in_play
def seated(owners: tuple[int | None, ...], seats: int) -> tuple[int | None, ...]:
    """The place of a seat that is empty is nobody's."""
    return tuple(seat if seat is not None and seat < seats else None for seat in owners)


@callable_in_play
def neighbour(seat: int, among: tuple[int, ...], direction: int, seats: int) -> int | None:
    for distance in range(1, seats + 1):
        if (other := (seat + direction * distance) % seats) in among:
            return other
    return None


@callable_in_play
def starting_with(seat: int, everyone: tuple[int, ...]) -> tuple[int, ...]:
    index = everyone.index(seat)
    return everyone[index:] + everyone[:index]


@callable_in_play
def deck_of(copies: tuple[tuple[tuple[str, ...], int], ...]) -> tuple[str, ...]:
    """From groups of cards, each with the count that all of its cards have."""
    _within_limit(sum(len(cards) * max(0, count) for cards, count in copies))
    return tuple(sorted(card for cards, count in copies for card in cards * max(0, count)))


@callable_in_play
def take(zone: tuple[T, ...], cards: tuple[T, ...]) -> tuple[T, ...]:
    left = without(zone, cards)
    if len(left) + len(cards) != len(zone):
        raise _not_there(without(cards, zone))
    return left


@callable_in_play
def take_card(zone: tuple[T, ...], card: T) -> tuple[T, ...]:
    left = list(zone)
    try:
        left.remove(card)
    except ValueError:
        raise _not_there((card,)) from None
    return tuple(left)


def _not_there(cards: tuple[T, ...]) -> PlayError:
    return PlayError(f"the card to move is not there: {', '.join(map(str, cards))}")


@callable_in_play
def members(group: tuple[int | None, ...]) -> tuple[int, ...]:
    """A list of players can have one twice, or a stat that holds nobody."""
    seats: dict[Any, None] = dict.fromkeys(group)
    seats.pop(None, None)
    return tuple(seats)


@callable_in_play
def both(one: tuple[int, ...], other: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat in one if seat in other)


@callable_in_play
def audience(*groups: tuple[int | None, ...]) -> frozenset[int]:
    return frozenset(seat for group in groups for seat in group if seat is not None)
