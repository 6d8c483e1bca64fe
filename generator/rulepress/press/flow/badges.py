"""A number in a disc, which leads from a picture to its key."""

from dataclasses import dataclass

from rulepress.press.flow.pen import LineStyle, PagePen, SetText
from rulepress.press.flow.typesetter import Typesetter

FIGURE_HEIGHT = 0.66
"""As a share of the type size."""


@dataclass(frozen=True, slots=True)
class Badge:
    number: SetText
    radius: float
    fill: str
    rim: str

    def draw(self, pen: PagePen, x: float, y: float) -> None:
        """About its centre."""
        number = self.number
        pen.circle(x, y, self.radius, self.fill, LineStyle(self.rim, 0.7))
        baseline = y + number.paragraph.size * FIGURE_HEIGHT / 2
        pen.text(number, x - number.width / 2, baseline - number.baseline)


def badge(number: str, typesetter: Typesetter) -> Badge:
    em, paper = typesetter.em, typesetter.paper
    style = typesetter.style(
        "body", em * 0.74, weight=700, color=paper, align="center", features=("lnum",)
    )
    return Badge(typesetter.set(number, style, 3 * em), em * 0.56, typesetter.accent, paper)
