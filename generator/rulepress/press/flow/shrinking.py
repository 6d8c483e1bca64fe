"""A figure that is only a little too tall for what is left of a column is made to fit it."""

from collections.abc import Sequence
from dataclasses import replace

from rulepress.compose.blocks import Block, walk
from rulepress.compose.inline import Span
from rulepress.compose.mentions import own_texts
from rulepress.press.flow.breaks import Run
from rulepress.press.flow.columns import Column
from rulepress.press.flow.pen import PagePen
from rulepress.press.flow.slices import Slice
from rulepress.press.flow.typesetter import Measure

LEAST_SCALE = 0.84


def shrinkable(whole: Slice, block: Block, measure: Measure) -> Slice:
    """Unless it is inside another block, or has a link, whose place would not shrink with it."""
    texts = (text for it in walk([block]) for text in own_texts(it))
    has_link = any(isinstance(it, Span) and it.link for text in texts for it in text)
    if measure.is_outermost and not has_link:
        whole.middle = measure.inset + measure.width / 2
    return whole


def shrink_into_hole(slices: list[Slice], start: int, runs: Sequence[Run], room: float) -> bool:
    """Says whether it has shrunk one that follows a short column of this page."""
    for top, run in zip((start, *(it.stop for it in runs)), runs or [Run(start, 0)], strict=False):
        at = next((n for n in range(run.stop, len(slices)) if not slices[n].heading), None)
        if at is None or run.ratio(room) is not None or (figure := slices[at]).middle is None:
            continue
        last = next((n for n in range(at, len(slices)) if not slices[n].keeps), at)
        excess = Column(slices[top : last + 1]).height - room
        if LEAST_SCALE <= (scale := 1 - excess / figure.height) < 1:
            slices[at] = _shrunk(figure, figure.middle, scale)
            return True
    return False


def _shrunk(figure: Slice, middle: float, scale: float) -> Slice:
    def draw(pen: PagePen, x: float, y: float) -> None:
        with pen.shrunk(scale, x + middle, y):
            figure.draw(pen, x, y)

    return replace(figure, height=figure.height * scale, draw=draw, middle=None)
