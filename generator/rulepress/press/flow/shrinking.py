"""Pictures that give up a little height where a column needs it. Words beside them never do."""

from dataclasses import replace

from rulepress.press.flow.pen import PagePen
from rulepress.press.flow.slices import Slice
from rulepress.press.flow.typesetter import Measure

GIVE = 0.2
"""As a share of a picture's height."""


def scale_of(pen: PagePen) -> float:
    """For the pictures of the slice that it is drawing."""
    return 1 - GIVE * pen.squeeze


def shrinkable(picture: Slice, measure: Measure) -> Slice:
    """For one that is centred, and has no link, whose place would not shrink with it."""

    def draw(pen: PagePen, x: float, y: float) -> None:
        with pen.shrunk(scale_of(pen), x + measure.inset + measure.width / 2, y):
            picture.draw(pen, x, y)

    return replace(picture, draw=draw, give=GIVE * picture.height)
