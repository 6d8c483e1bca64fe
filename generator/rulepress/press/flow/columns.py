"""Where columns and pages break. This is arithmetic on heights, and draws nothing."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from rulepress.press.flow.pen import PagePen
from rulepress.press.flow.slices import Frame, Slice

BALANCE_TOLERANCE = 1.0
SLIVER = 0.24
"""With less than this share of a page left, what must run on to the next starts there."""


class Galley:
    """Slices stacked into one endless column, to be set `count` columns to the page."""

    def __init__(self, slices: Sequence[Slice], count: int) -> None:
        self.slices = slices
        self.count = count
        self.tops: list[float] = []
        self.bottoms: list[float] = []
        for index, part in enumerate(slices):
            top = self.bottoms[-1] + _gap(slices[index - 1], part) if index else 0
            self.tops.append(top)
            self.bottoms.append(top + part.height)

    def lead(self, start: int) -> float:
        """What comes above a slice that starts a column."""
        first = self.slices[start]
        repeated = first.header.height if first.header else 0
        return repeated + sum(frame.padding_top for frame in first.frames)

    def height(self, start: int, stop: int) -> float:
        tail = sum(frame.padding_bottom for frame in self.slices[stop - 1].frames)
        return self.lead(start) + self.bottoms[stop - 1] - self.tops[start] + tail

    def stop(self, start: int, room: float, *, forced: bool) -> int:
        """The furthest good break within the room. If there is none: `start`, unless forced."""
        furthest = bisect_right(self.bottoms, self.tops[start] + room)
        while furthest > start and self.height(start, furthest) > room:
            furthest -= 1
        for stop in range(furthest, start, -1):
            if stop == len(self.slices) or not self.slices[stop - 1].keeps:
                return stop
        return max(furthest, start + 1) if forced else start

    def fill(self, start: int, room: float, *, forced: bool = False) -> list[range]:
        """One page's columns."""
        columns: list[range] = []
        while len(columns) < self.count and start < len(self.slices):
            stop = self.stop(start, room, forced=forced)
            if stop == start:
                break
            columns.append(range(start, stop))
            start = stop
        return columns

    def without_stray_end(self, columns: list[range], short: float) -> list[range]:
        """Where only the end of a short last section would run over, all of that section does."""
        if columns and columns[-1].stop < len(self.slices):
            last = columns[-1]
            for start in reversed(last[1:]):
                if self.height(start, len(self.slices)) > short:
                    break
                if self.slices[start].heading and not self.slices[start - 1].keeps:
                    return [*columns[:-1], range(last.start, start)]
        return columns

    def balanced(self, columns: list[range], room: float) -> list[range]:
        """The last page's columns, as short as they can be."""
        too_short = 0.0
        while self.count > 1 and room - too_short > BALANCE_TOLERANCE:
            tried = self.fill(columns[0].start, middle := (too_short + room) / 2)
            if tried and tried[-1].stop == len(self.slices):
                columns, room = tried, middle
            else:
                too_short = middle
        return columns


@dataclass(frozen=True, slots=True)
class Column:
    galley: Galley
    span: range
    position: int
    top: float

    @property
    def height(self) -> float:
        return self.galley.height(self.span.start, self.span.stop)

    def placed(self) -> Iterator[tuple[Slice, float]]:
        """Each slice, with its top on the page."""
        galley, start = self.galley, self.span.start
        top = self.top + galley.lead(start)
        if header := galley.slices[start].header:
            yield header, top - header.height
        for index in self.span:
            yield galley.slices[index], top + galley.tops[index] - galley.tops[start]

    def draw(self, pen: PagePen, x: float) -> None:
        extents: dict[Frame, tuple[float, float]] = {}
        for part, y in self.placed():
            for depth, frame in enumerate(part.frames):
                top = y - sum(inner.padding_top for inner in part.frames[depth:])
                padding = sum(inner.padding_bottom for inner in part.frames[depth:])
                extents[frame] = (extents.get(frame, (top,))[0], y + part.height + padding)
        for frame, (top, bottom) in extents.items():
            frame.draw(pen, x, top, bottom - top)
        for part, y in self.placed():
            if part is self.galley.slices[self.span.start].header:
                # A repeated header was read where it first stood.
                with pen.artifact():
                    part.drawn(pen, x, y)
            else:
                part.drawn(pen, x, y)


@dataclass(slots=True)
class Page:
    columns: list[Column] = field(default_factory=list)

    @property
    def bottom(self) -> float:
        return max((column.top + column.height for column in self.columns), default=0)


def paginate(galleys: Sequence[Galley | None], top: float, bottom: float) -> list[Page]:
    """None stands for a page break."""
    pages = [Page()]
    space = 0.0
    for galley in galleys:
        if galley is None:
            pages += [Page()] if pages[-1].columns else []
            continue
        start = 0
        while start < len(galley.slices):
            page = pages[-1]
            y = page.bottom + max(space, galley.slices[0].before) if page.columns else top
            spans = galley.fill(start, bottom - y, forced=not page.columns)
            if spans and page.columns and bottom - y < SLIVER * (bottom - top):
                opens_more = galley.slices[0].heading and galley is not galleys[-1]
                spans = [] if opens_more or spans[-1].stop < len(galley.slices) else spans
            spans = galley.without_stray_end(spans, SLIVER * (bottom - top))
            start = spans[-1].stop if spans else start
            if start == len(galley.slices):
                spans = galley.balanced(spans, bottom - y)
                space = galley.slices[-1].after
            else:
                pages.append(Page())
            page.columns += [Column(galley, span, at, y) for at, span in enumerate(spans)]
    return pages if pages[-1].columns else pages[:-1] or pages


def _gap(above: Slice, below: Slice) -> float:
    pairs = zip(above.frames, below.frames, strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] is pair[1], pairs)))
    closing = sum(frame.padding_bottom for frame in above.frames[shared:])
    opening = sum(frame.padding_top for frame in below.frames[shared:])
    return closing + max(above.after, below.before) + opening
