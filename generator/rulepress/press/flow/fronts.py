"""What every treatment of a document's front has to provide, and the words that they all set."""

from collections.abc import Callable, Sequence

from rulepress.compose.inline import RichText
from rulepress.frozen import frozen
from rulepress.press.flow.pen import Pen, SetText
from rulepress.press.flow.setting import Setting
from rulepress.press.flow.slices import Slice
from rulepress.typeset.text import TextStyle


@frozen
class Front:
    cover: Callable[[Setting, Pen], None]
    masthead: Callable[[Setting, float], Slice]
    """Takes the width of the page's text."""
    head_rule: Callable[[Setting, Pen, float, float, float], None]
    """Under the running head: takes x, y and the width."""


@frozen
class Stack:
    """Texts one above another, each with the gap that it wants above it."""

    texts: tuple[tuple[SetText, float], ...]

    @classmethod
    def of(
        cls, setting: Setting, width: float, rows: Sequence[tuple[str | RichText, TextStyle, float]]
    ) -> "Stack":
        """Empty rows are left out. A row shrinks rather than take over three lines."""
        texts: list[tuple[SetText, float]] = []
        for text, style, gap in rows:
            if text:
                room = 3.2 * style.size * style.leading
                set_text = setting.evened(text, style, width, height=room)
                texts.append((set_text, gap if texts else 0))
        return cls(tuple(texts))

    @property
    def height(self) -> float:
        return sum(gap + text.height for text, gap in self.texts)

    def draw(self, pen: Pen, x: float, y: float) -> None:
        for text, gap in self.texts:
            pen.text(text, x, y + gap)
            y += gap + text.height


def check_room(setting: Setting, spare: float) -> None:
    """`spare` is what a cover's words leave over, once its picture is as small as it can be."""
    if spare < 0:
        origin = setting.document.origin
        setting.report.error(
            origin.at,
            f"the words on the cover of {origin.name} are {-spare * 25.4 / 72:.1f} mm too tall",
            "shorten them, or lower 'title' in the theme's sizes",
        )


def title_style(setting: Setting, size: float, **changes: object) -> TextStyle:
    return setting.style("display", size, leading=setting.tight - 0.06, **changes)


def masthead_size(setting: Setting) -> float:
    return setting.theme.sizes.chapter * 1.5 * (1 + setting.scale) / 2
