"""How far long work has got. Any stage counts its steps here, and a terminal may show them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from operator import length_hint
from typing import TypeVar

T = TypeVar("T")


@dataclass(slots=True, eq=False)
class Tracking:
    label: str
    total: int
    """0 if it is not known."""
    done: int = 0


UNDER_WAY: list[Tracking] = []
"""In this process, the outermost first."""


def tracked(
    items: Iterable[T], label: str, total: int = 0, worth: Callable[[T], int] = lambda _: 1
) -> Iterator[T]:
    """The items, counted as they are used: `for sheet in tracked(sheets, "Drawing sheets")`."""
    tracking = Tracking(label, total or length_hint(items))
    UNDER_WAY.append(tracking)
    try:
        for item in items:
            yield item
            tracking.done += worth(item)
    finally:
        UNDER_WAY.remove(tracking)
