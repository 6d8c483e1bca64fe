"""Slices stacked into columns, and columns on a page."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import NamedTuple

from rulepress.press.flow.pen import PagePen
from rulepress.press.flow.slices import Frame, Slice

STRETCH, HEADING_STRETCH, SHRINK = 0.45, 0.8, 0.22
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
    squeeze: float = 0
    """The share of their give that its slices do without."""

    @property
    def height(self) -> float:
        *_, (last, y) = self.placed()
        return y + self._height_of(last) + tail(last) - self.top

    def placed(self) -> Iterator[tuple[Slice, float]]:
        """Each slice, with its top on the page."""
        y, above = self.top + lead(self.slices[0]), None
        if header := self.slices[0].header:
            yield header, y - header.height
        for part in self.slices:
            y += self._height_of(above) + gap_between(above, part).at(self.ratio) if above else 0
            yield part, y
            above = part

    def draw(self, pen: PagePen, x: float) -> None:
        placed, extents = list(self.placed()), dict[Frame, tuple[float, float]]()
        for part, y in placed:
            for depth, frame in enumerate(part.frames):
                top = y - sum(inner.padding_top for inner in part.frames[depth:])
                padding = sum(inner.padding_bottom for inner in part.frames[depth:])
                extents[frame] = (
                    extents.get(frame, (top,))[0],
                    y + self._height_of(part) + padding,
                )
        with pen.artifact():
            for frame, (top, bottom) in extents.items():
                frame.draw(pen, x, top, bottom - top)
        for part, y in placed:
            squeeze = self.squeeze if part.give else 0
            own = pen if squeeze == pen.squeeze else replace(pen, squeeze=squeeze)
            stand_in = part.draw_stranded if self.galley and part is self.slices[0] else None
            shown = replace(part, draw=stand_in) if stand_in else part
            # A repeated header was read where it first stood.
            with pen.artifact() if part is self.slices[0].header else nullcontext():
                shown.drawn(own, x, y)

    def _height_of(self, part: Slice) -> float:
        return part.height - part.give * self.squeeze


def stacked(slices: Sequence[Slice]) -> Slice:
    """As one slice, which no column can break."""
    if not slices:
        return Slice(0, lambda pen, x, y: None)
    whole = Column(slices)
    return Slice(
        whole.height,
        lambda pen, x, y: Column(slices, y, squeeze=pen.squeeze).draw(pen, x),
        slices[0].before,
        slices[-1].after,
        give=sum(part.give for part in slices),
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
