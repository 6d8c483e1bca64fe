"""All that is drawn of a board, in one language. Lengths are in widths of a place, y downwards."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rulepress.compose.inline import RichText
from rulepress.definition.boards.graph import Point, Shape
from rulepress.diagnostics import Location

DASHES = ((), (0.14, 0.14), (0, 0.13), (0.22, 0.13, 0, 0.13))
"""Each kind of link has the next of these."""


@dataclass(frozen=True, slots=True)
class PlacePicture:
    centre: Point
    size: Point
    shape: Shape
    at: Location = field(compare=False)
    label: str = ""
    name: RichText | str = ""
    text: RichText | str = ""
    icon: str = ""
    color: str = ""
    owner_color: str = ""


class LinkPicture(NamedTuple):
    """Between two places, by their indexes."""

    source: int
    target: int
    is_one_way: bool
    dash: tuple[float, ...] = ()


class EdgeLabel(NamedTuple):
    """A column's letter or a row's number."""

    centre: Point
    text: str


class TokenLook(NamedTuple):
    shape: Literal["disc", "pawn", "counter", "card"]
    color: str
    icon: str = ""
    mark: str = ""


@dataclass(frozen=True, slots=True)
class Position:
    """What stands on a board, and what has just happened there. Places go by their indexes."""

    tokens: tuple[tuple[int, TokenLook], ...] = ()
    arrows: tuple[tuple[int, int], ...] = ()
    changed: tuple[int, ...] = ()
    chosen: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class BoardPicture:
    size: Point
    """With its margins."""
    corner: Point
    """Where the places' 0, 0 lies within that."""
    places: tuple[PlacePicture, ...]
    links: tuple[LinkPicture, ...]
    route: tuple[LinkPicture, ...]
    """The steps of a track or a ring."""
    edge_labels: tuple[EdgeLabel, ...]
    is_free: bool
    """Its links run under its places. On any other board there would be no room there."""
    is_diagram: bool = False
    position: Position = Position()
