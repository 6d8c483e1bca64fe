"""Numbers of which only a range is known, so that a count without end has few states.

Past a ceiling, a number is only "more than the ceiling". The rules compute with it as with any
other. As long as each test that they make holds for its whole range or for none of it, no chance
can depend on the number itself. Any other use raises `UndecidedError`.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, NoReturn

from rulepress.rules.program.runtime import MOST_NUMBER


class UndecidedError(Exception):
    """It takes a higher ceiling to tell."""


class Bounds(NamedTuple):
    """A `Range` at rest in a position, where equal bounds are equal."""

    low: int
    high: int


class Range:
    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high

    def __add__(self, other: "Range | int") -> "Range | int":
        low, high = _bounds(other)
        return _spanning(self.low + low, self.high + high)

    def __sub__(self, other: "Range | int") -> "Range | int":
        return self + -other

    def __rsub__(self, other: int) -> "Range | int":
        return -self + other

    def __neg__(self) -> "Range":
        return Range(-self.high, -self.low)

    def __abs__(self) -> "Range":
        return self if self >= 0 else -self

    def __mul__(self, other: "Range | int") -> "Range | int":
        return _spanning(*(own * end for own in _bounds(self) for end in _bounds(other)))

    def __floordiv__(self, other: "Range | int") -> "Range | int":
        return _spanning(self.low // int(other), self.high // int(other))

    def __lt__(self, other: "Range | int") -> bool:
        low, high = _bounds(other)
        if self.high >= low and self.low < high:
            raise UndecidedError
        return self.high < low

    def __gt__(self, other: "Range | int") -> bool:
        return -self < -other

    def __le__(self, other: "Range | int") -> bool:
        return not self > other

    def __ge__(self, other: "Range | int") -> bool:
        return not self < other

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Range | int) and not (self < other or self > other)

    def __bool__(self) -> bool:
        return self != 0

    def _undecided(self, *_: object) -> NoReturn:
        raise UndecidedError

    __radd__, __rmul__ = __add__, __mul__
    __hash__ = __index__ = __repr__ = __mod__ = __rmod__ = __rfloordiv__ = _undecided


def is_within(value: object, ceiling: int) -> bool:
    """Whether every number in it, at any depth, is known and not past the ceiling."""
    if type(value) is tuple:
        return all(is_within(item, ceiling) for item in value)
    return abs(value) <= ceiling if type(value) is int else type(value) is not Range


def widened(value: Any, ceiling: int) -> Any:
    """With `Bounds` for each `Range`, and for each number past the ceiling, at any depth."""
    if type(value) is tuple:
        return tuple([widened(item, ceiling) for item in value])
    if not isinstance(value, Range | int):
        return value
    low, high = _bounds(value)
    if high > ceiling:
        low, high = min(low, ceiling + 1), MOST_NUMBER
    if low < -ceiling:
        low, high = -MOST_NUMBER, max(high, -ceiling - 1)
    return value if low == high else Bounds(low, high)


def in_play(value: Any) -> Any:
    """With a `Range` for all `Bounds`, at any depth."""
    if type(value) is tuple:
        return tuple(map(in_play, value))
    return Range(*value) if type(value) is Bounds else value


def _bounds(number: object) -> tuple[int, int]:
    if isinstance(number, Range):
        return number.low, number.high
    if not isinstance(number, int):
        raise UndecidedError
    return number, number


def _spanning(*numbers: int) -> Range | int:
    low, high = max(min(numbers), -MOST_NUMBER), min(max(numbers), MOST_NUMBER)
    return low if low == high else Range(low, high)


def _sorted(items: Iterable[Any], *, reverse: bool = False) -> list[Any]:
    """Whichever of two ranges is the higher, each place in the order has bounds of its own."""
    items = list(items)
    if Range not in map(type, items):
        return sorted(items, reverse=reverse)
    lows, highs = (sorted(ends, reverse=reverse) for ends in zip(*map(_bounds, items), strict=True))
    return list(map(_spanning, lows, highs))


def _at(place: int) -> Callable[..., Any]:
    return lambda *items: _sorted(items if len(items) > 1 else items[0])[place]


ORDERING = {"sorted": _sorted, "min": _at(0), "max": _at(-1)}
"""For the rules to call in the place of Python's own."""
