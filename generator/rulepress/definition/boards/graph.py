"""A board as plain data. Lengths are in widths of a place, rightwards and down from its corner."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from math import cos, pi, sin
from typing import Literal, NamedTuple, TypeAlias

from rulepress.definition.game.board import Board
from rulepress.definition.messages import Message

Point: TypeAlias = tuple[float, float]
Shape: TypeAlias = Literal["square", "hexagon", "round"]

_CORNERS: dict[Shape, tuple[Point, ...]] = {
    "square": ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)),
    "hexagon": ((0, -0.5), (0.5, -0.25), (0.5, 0.25), (0, 0.5), (-0.5, 0.25), (-0.5, -0.25)),
}
_POINTS_IN_A_CURVE = 12


@dataclass(frozen=True, slots=True)
class BoardPlace:
    id: str
    centre: Point
    shape: Shape
    size: Point = (1, 1)
    label: str = ""
    """Its column and row, or its number. On a free map it has none."""
    name: Message | None = None
    kind: str = ""
    owner: int | None = None
    """A seat, from 0."""
    icon: str = ""
    color: str = ""
    facts: Mapping[str, str] = field(default_factory=dict)
    card: str = ""
    """The id of the place or kind whose effect it has. To the rules, that is a card."""

    @property
    def outline(self) -> tuple[Point, ...]:
        """Clockwise. A round place that is longer than it is wide has two straight sides."""
        (x, y), (width, height) = self.centre, self.size
        if self.shape in _CORNERS:
            return tuple((x + dx * width, y + dy * height) for dx, dy in _CORNERS[self.shape])
        radius = min(self.size) / 2
        return tuple(
            (
                x + dx * (width - 2 * radius) + radius * cos(angle),
                y + dy * (height - 2 * radius) + radius * sin(angle),
            )
            for quarter, (dx, dy) in enumerate(_CORNERS["square"])
            for step in range(_POINTS_IN_A_CURVE + 1)
            for angle in [pi + (quarter + step / _POINTS_IN_A_CURVE) * pi / 2]
        )


class Link(NamedTuple):
    """One way from a place to another, by their indexes."""

    source: int
    target: int
    name: str
    """That of its direction, or of its kind of link."""
    is_declared: bool = False
    """It was typed, and does not follow from the board's shape."""


@dataclass(frozen=True, eq=False)
class BoardGraph:
    declared: Board
    places: tuple[BoardPlace, ...]
    """In play, a place is its index here."""
    links: tuple[Link, ...]
    directions: tuple[str, ...]
    index: Mapping[str, int]
    """By id. A square or a space that was given an id of its own has both."""

    @cached_property
    def ids(self) -> tuple[str, ...]:
        return tuple(place.id for place in self.places)

    @cached_property
    def size(self) -> Point:
        right, bottom = (
            max((it.centre[axis] + it.size[axis] / 2 for it in self.places), default=0)
            for axis in (0, 1)
        )
        return right, bottom

    @cached_property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        return rows_of(self.places)

    def leads(self, name: str = "") -> tuple[tuple[int, ...], ...]:
        """For each place, those to which that direction or kind of link leads, or any does."""
        targets: list[set[int]] = [set() for _ in self.places]
        for link in (it for it in self.links if name in ("", it.name)):
            targets[link.source].add(link.target)
        return tuple(tuple(sorted(it)) for it in targets)


def rows_of(places: Sequence[BoardPlace]) -> tuple[tuple[int, ...], ...]:
    """Their indexes as a picture in text has them: those at one height, from left to right."""
    in_order = sorted((round(it.centre[1], 3), it.centre[0], n) for n, it in enumerate(places))
    return tuple(tuple(it[2] for it in row) for _, row in groupby(in_order, key=lambda it: it[0]))
