"""What every treatment of a document's front has to provide, and the words that they all set."""

from collections.abc import Callable, Sequence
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


@dataclass(frozen=True, slots=True)
class TextStack:
    """Texts one above another, each with the gap that it wants above it."""

    texts: tuple[tuple[SetText, float], ...]

    @classmethod
    def of(
        cls,
        typesetter: Typesetter,
        width: float,
        rows: Sequence[tuple[str | RichText, TextStyle, float]],
    ) -> "TextStack":
        """Empty rows are left out. A row shrinks rather than take over three lines."""
        texts: list[tuple[SetText, float]] = []
        for text, style, gap in rows:
            if text:
                room = 3.2 * style.size * style.leading
                set_text = typesetter.evened(text, style, width, height=room)
                texts.append((set_text, gap if texts else 0))
        return cls(tuple(texts))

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
        origin = typesetter.document.origin
        message = f"the words on the cover of {origin.name} are {-spare / MM:.1f} mm too tall"
        hint = "shorten them, or lower 'title' in the theme's sizes"
        typesetter.report.error(origin.at, message, hint, code="overflow")


def title_style(typesetter: Typesetter, size: float, **changes: object) -> TextStyle:
    return typesetter.style("display", size, leading=typesetter.tight - 0.06, **changes)


def masthead_size(typesetter: Typesetter) -> float:
    return typesetter.theme.sizes.chapter * 1.5 * (1 + typesetter.scale) / 2
