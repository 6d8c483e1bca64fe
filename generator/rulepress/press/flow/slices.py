"""The strips that a column is stacked from. A column breaks between slices, never within one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from rulepress.compose.blocks import Heading, Origin
from rulepress.press.flow.pen import PagePen
from rulepress.press.pdf.tags import Tag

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
    frames: tuple[Frame, ...] = ()
    """Outermost first."""
    header: "Slice | None" = None
    """Repeated above it, should it start a column."""
    heading: Heading | None = None
    baseline: float | None = None
    origin: Origin | None = None
    tags: tuple[Tag, ...] = ()
    """The elements that it is part of, outermost first. With none, its words are paragraphs."""

    def drawn(self, pen: PagePen, x: float, y: float) -> None:
        """`draw`, within its tags."""
        with pen.tagged(*self.tags or [Tag("Div")]):
            self.draw(pen, x, y)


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
    """A short block reads better in one piece; a long one would leave a hole."""
    if sum(part.height for part in slices) <= up_to:
        for part in slices[:-1]:
            part.keeps = True
    return slices


def overlaid(first: Drawing, second: Drawing) -> Drawing:
    def draw(pen: PagePen, x: float, y: float) -> None:
        first(pen, x, y)
        second(pen, x, y)

    return draw
