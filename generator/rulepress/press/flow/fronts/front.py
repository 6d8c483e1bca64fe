"""What every treatment of a document's front has to provide, and the words that they all set."""

from collections.abc import Callable
from dataclasses import dataclass

from rulepress.compose.inline import RichText
from rulepress.definition.layouts.lengths import MM
from rulepress.press.flow.pen import PagePen, SetText
from rulepress.press.flow.slices import Slice
from rulepress.press.flow.typesetter import Typesetter
from rulepress.typeset.text import TextStyle


@dataclass(frozen=True, slots=True)
class Front:
    cover: Callable[[Typesetter, PagePen], None]
    masthead: Callable[[Typesetter, float], Slice]
    """Takes the width of the page's text."""
    head_rule: Callable[[Typesetter, PagePen, float, float, float], None]
    """Under the running head: takes x, y and the width."""


class TextStack:
    """Texts one above another."""

    def __init__(self, typesetter: Typesetter, width: float) -> None:
        self._typesetter = typesetter
        self._width = width
        self.texts: list[tuple[SetText, float]] = []

    def add(self, text: str | RichText, style: TextStyle, gap: float = 0) -> None:
        """Empty text is left out. Text shrinks rather than take over three lines."""
        if text:
            room = 3.2 * style.size * style.leading
            set_text = self._typesetter.evened(text, style, self._width, height=room)
            self.texts.append((set_text, gap if self.texts else 0))

    @property
    def height(self) -> float:
        return sum(gap + text.height for text, gap in self.texts)

    def draw(self, pen: PagePen, x: float, y: float) -> None:
        for text, gap in self.texts:
            pen.text(text, x, y + gap)
            y += gap + text.height


def check_room(typesetter: Typesetter, spare: float) -> None:
    """`spare` is what a cover's words leave over, once its picture is as small as it can be."""
    if spare < 0:
        fault = f"the words on the cover of {{}} are {-spare / MM:.1f} mm too tall"
        hint = "shorten them, or lower 'title' in the theme's sizes"
        typesetter.report_overflow(None, fault, hint)
