"""The strips that a column is stacked from. A column breaks between slices, never within one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from rulepress.compose.blocks import Heading, Origin
from rulepress.compose.index import IndexEntry
from rulepress.press.flow.pen import PagePen
from rulepress.press.pdf.tags import Tag
from rulepress.typeset.lines import Line

DIVIDING = 13
"""The penalty for breaking a short block: as much as for a hole of four lines or so."""
SCRAP = 0.3
"""As a share of the tallest block of its kind that is short."""

Drawing: TypeAlias = Callable[[PagePen, float, float], None]
"""Draws from the column's start edge and the slice's top."""


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    """What surrounds a run of slices. It is drawn anew, padded, in each column that they reach."""

    padding_top: float
    padding_bottom: float
    draw: Callable[[PagePen, float, float, float], None]
    """Takes the column's start edge, and the top and height of the run."""


@dataclass(slots=True, eq=False)
class Slice:
    height: float
    draw: Drawing
    before: float = 0
    after: float = 0
    """The gap between two slices is the greater of `after` and `before`."""
    keeps: bool = False
    """Whether it must share a column with the next."""
    penalty: float = 0
    """How much a break after it is to be avoided, short of that."""
    is_rigid: bool = False
    """The gap after it neither stretches nor shrinks."""
    floats: bool = False
    """The text after it may go first, to fill a column."""
    is_sequel: bool = False
    """It makes sense only after what is above it, so it is a poor start for a column."""
    draw_stranded: Drawing | None = None
    """Takes the place of `draw`, should it start one all the same."""
    give: float = 0
    """How much height its pictures can spare. The pen's `squeeze` is the share that they do."""
    frames: tuple[Frame, ...] = ()
    """Outermost first."""
    header: "Slice | None" = None
    """Repeated above it, should it start a column."""
    heading: Heading | None = None
    baseline: float | None = None
    line: Line | None = None
    origin: Origin | None = None
    terms: tuple[IndexEntry, ...] = ()
    inner: tuple[tuple["Slice", float], ...] = ()
    """Those that it draws within itself, and how far down."""
    plates: tuple["Slice", ...] = ()
    """Each has a page of its own, after the one that this is on."""
    bleeds: bool = False
    tags: tuple[Tag, ...] = ()
    """The elements that it is part of, outermost first. With none, its words are paragraphs."""

    @property
    def opens_chapter(self) -> bool:
        return self.heading is not None and self.heading.level == 1

    def holds(self, following: "Slice") -> bool:
        """Whether they must share a column. Whatever ends a chapter has no claim on the next."""
        return self.keeps and (self.heading is not None or not following.opens_chapter)

    def drawn(self, pen: PagePen, x: float, y: float) -> None:
        """`draw`, within its tags."""
        with pen.tagged(*self.tags or [Tag("Div")]):
            self.draw(pen, x, y)


def may_break(slices: Sequence[Slice], stop: int) -> bool:
    """Whether a column may end with the slices before that one."""
    if stop == len(slices):
        return True
    last, following = slices[stop - 1], slices[stop]
    # A paragraph of one line is too little of a section to leave under its heading.
    above = slices[stop - 2].heading if last.line and stop > 1 else None
    is_lone = above and (not following.heading or following.heading.level > above.level)
    return not (is_lone or last.holds(following))


def spaced(slices: list[Slice], before: float, after: float) -> list[Slice]:
    if slices:
        slices[0].before, slices[-1].after = before, after
    return slices


def framed(slices: list[Slice], frame: Frame) -> list[Slice]:
    for part in slices:
        part.frames = (frame, *part.frames)
    return slices


def tagged(slices: list[Slice], *tags: Tag) -> list[Slice]:
    for part in slices:
        part.tags = (*tags, *part.tags)
    return slices


def kept_whole(slices: list[Slice], up_to: float) -> list[Slice]:
    """A short block reads better in one piece, and no block well with a scrap of it cut off."""
    whole, above = sum(part.height for part in slices), 0.0
    for part in slices[:-1]:
        above += part.height
        if min(above, whole - above) < up_to * SCRAP:
            part.penalty = max(part.penalty, 3 * DIVIDING if whole <= up_to else DIVIDING)
        elif whole <= up_to:
            part.penalty = max(part.penalty, DIVIDING)
    return slices


def overlaid(first: Drawing, second: Drawing) -> Drawing:
    def draw(pen: PagePen, x: float, y: float) -> None:
        first(pen, x, y)
        second(pen, x, y)

    return draw
