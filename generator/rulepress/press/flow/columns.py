"""Slices stacked into columns, and columns on a page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from rulepress.press.flow.pen import PagePen
from rulepress.press.flow.slices import Frame, Slice

STRETCH, HEADING_STRETCH, SHRINK = 0.45, 0.8, 0.15
"""The share of itself by which a space easily grows, above a heading too, or shrinks."""
FEATHER = 0.012
"""The same for the height of a line of text."""


class Gap(NamedTuple):
    height: float
    stretch: float = 0
    shrink: float = 0

    def at(self, ratio: float) -> float:
        """A ratio of 1 takes all of its stretch, and one of -1 all of its shrink."""
        return self.height + ratio * (self.stretch if ratio > 0 else self.shrink)


def gap_between(above: Slice, below: Slice) -> Gap:
    space, padding = max(above.after, below.before), 0.0
    if above.frames != below.frames:
        pairs = zip(above.frames, below.frames, strict=False)
        shared = len(list(takewhile(lambda pair: pair[0] is pair[1], pairs)))
        padding += sum(frame.padding_bottom for frame in above.frames[shared:])
        padding += sum(frame.padding_top for frame in below.frames[shared:])
    if above.is_rigid or above.heading:
        return Gap(padding + space)
    feather = FEATHER * above.height if above.line and below.line else 0
    stretch = HEADING_STRETCH if below.heading else STRETCH
    return Gap(padding + space, space * stretch + feather, space * SHRINK)


def lead(first: Slice) -> float:
    """What comes above a slice that starts a column."""
    repeated = first.header.height if first.header else 0
    return repeated + sum(frame.padding_top for frame in first.frames)


def tail(last: Slice) -> float:
    return sum(frame.padding_bottom for frame in last.frames)


@dataclass(frozen=True, slots=True, eq=False)
class Galley:
    """Slices for one endless column, to be set `count` columns to the page."""

    slices: Sequence[Slice]
    count: int


@dataclass(slots=True)
class Column:
    slices: Sequence[Slice]
    top: float = 0
    ratio: float = 0
    """How far its gaps are stretched, or shrunk."""
    position: int = 0
    galley: Galley | None = None

    @property
    def height(self) -> float:
        *_, (last, y) = self.placed()
        return y + last.height + tail(last) - self.top

    def placed(self) -> Iterator[tuple[Slice, float]]:
        """Each slice, with its top on the page."""
        y, above = self.top + lead(self.slices[0]), None
        if header := self.slices[0].header:
            yield header, y - header.height
        for part in self.slices:
            y += above.height + gap_between(above, part).at(self.ratio) if above else 0
            yield part, y
            above = part

    def draw(self, pen: PagePen, x: float) -> None:
        placed, extents = list(self.placed()), dict[Frame, tuple[float, float]]()
        for part, y in placed:
            for depth, frame in enumerate(part.frames):
                top = y - sum(inner.padding_top for inner in part.frames[depth:])
                padding = sum(inner.padding_bottom for inner in part.frames[depth:])
                extents[frame] = (extents.get(frame, (top,))[0], y + part.height + padding)
        with pen.artifact():
            for frame, (top, bottom) in extents.items():
                frame.draw(pen, x, top, bottom - top)
        for part, y in placed:
            if part is self.slices[0].header:
                # A repeated header was read where it first stood.
                with pen.artifact():
                    part.drawn(pen, x, y)
            else:
                part.drawn(pen, x, y)


def stacked(slices: Sequence[Slice]) -> Slice:
    """As one slice, which no column can break."""
    if not slices:
        return Slice(0, lambda pen, x, y: None)
    whole = Column(slices)
    return Slice(
        whole.height,
        lambda pen, x, y: Column(slices, y).draw(pen, x),
        slices[0].before,
        slices[-1].after,
        inner=tuple(whole.placed()),
    )


@dataclass(slots=True)
class Page:
    columns: list[Column] = field(default_factory=list)

    @property
    def bottom(self) -> float:
        return max((column.top + column.height for column in self.columns), default=0)

    @property
    def is_bare(self) -> bool:
        """A picture fills it, and leaves no room for a running head or a folio."""
        return any(column.slices[0].bleeds for column in self.columns)

    def placed(self) -> Iterator[tuple[Slice, float]]:
        """Each slice with its top, those inside others too."""
        for column in self.columns:
            yield from _with_inner(column.placed(), 0)


def _with_inner(placed: Iterator[tuple[Slice, float]], top: float) -> Iterator[tuple[Slice, float]]:
    for part, y in placed:
        yield part, top + y
        if part.inner:
            yield from _with_inner(iter(part.inner), top + y)
