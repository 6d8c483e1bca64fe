"""Drawing on a page in reading order: x from where lines start, y down from the top.

Right-to-left documents are mirrored here and nowhere else. Places mirror; text and art do not.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from typing import TypeAlias

from rulepress.press.faces.miniatures import MiniaturePainter
from rulepress.press.pdf import operators
from rulepress.press.pdf.geometry import Point
from rulepress.press.pdf.surface import Surface
from rulepress.press.pdf.tags import Tag
from rulepress.press.pictures.art import Art, Fit, art_ops
from rulepress.press.pictures.icons import icon_ops
from rulepress.press.text.paragraphs import ALL_LINES
from rulepress.press.text.reading import draw_paragraph
from rulepress.typeset.lines import SetParagraph

Area: TypeAlias = tuple[float, float, float, float]
"""x, y, width and height."""


@dataclass(frozen=True, slots=True)
class LineStyle:
    color: str
    width: float = 0.5
    dash: tuple[float, ...] = ()


@dataclass(frozen=True, slots=True)
class SetText:
    """A paragraph, and the width that it was set to."""

    paragraph: SetParagraph
    width: float
    inset: float = 0

    @property
    def baseline(self) -> float:
        """Of the first line, down from the top."""
        return self.paragraph.lines[0].baseline if self.paragraph.lines else 0

    @property
    def last_baseline(self) -> float:
        lines = self.paragraph.lines
        return self.height - lines[-1].height + lines[-1].baseline if lines else 0

    @property
    def height(self) -> float:
        return self.paragraph.height

    @property
    def used(self) -> float:
        return self.paragraph.width


@dataclass(frozen=True, slots=True)
class PagePen:
    surface: Surface
    width: float
    height: float
    mirrored: bool
    pages: Mapping[str, int]
    """The page number of each anchor."""
    cards: MiniaturePainter | None = None
    bleed: float = 0
    """How far the sheet reaches beyond the page on each side."""
    squeeze: float = 0
    """The share of its `give` that the slice being drawn must do without."""

    @property
    def sheet(self) -> Area:
        return -self.bleed, -self.bleed, self.width + 2 * self.bleed, self.height + 2 * self.bleed

    def up(self, y: float) -> float:
        """From the foot of the sheet."""
        return self.bleed + self.height - y

    def text(self, text: SetText, x: float, y: float, only: slice = ALL_LINES) -> None:
        left = self._left(x + text.inset, text.width)
        draw_paragraph(self.surface, text.paragraph, left, self.up(y), only)

    def hidden_text(self, text: SetText, x: float, y: float) -> None:
        """For searching and copying only. It starts a word, so no space follows it."""
        lines = tuple(line._replace(spaced=False) for line in text.paragraph.lines)
        with self.surface.saved("3 Tr"):
            self.text(replace(text, paragraph=text.paragraph._replace(lines=lines)), x, y)

    def tagged(self, *tags: Tag, parent: Tag | None = None) -> AbstractContextManager[None]:
        """What is drawn meanwhile is part of these elements."""
        return self.surface.tagger.within(*tags, parent=parent)

    def artifact(self) -> AbstractContextManager[None]:
        """What is drawn meanwhile is not read out."""
        return self.surface.tagger.artifact()

    def box(
        self,
        area: Area,
        fill: str | None = None,
        stroke: LineStyle | None = None,
        radius: float = 0,
    ) -> None:
        self._paint(operators.rectangle(*self._placed(area), radius), fill, stroke)

    def circle(
        self, x: float, y: float, radius: float, fill: str | None, stroke: LineStyle | None = None
    ) -> None:
        self._paint(operators.ellipse(self._left(x), self.up(y), radius), fill, stroke)

    def rule(self, x: float, y: float, length: float, stroke: LineStyle) -> None:
        self.lines([[(x, y), (x + length, y)]], stroke)

    def lines(self, lines: Iterable[Iterable[Point]], stroke: LineStyle) -> None:
        path = "".join(operators.polyline(self._points(line)) for line in lines)
        if path:
            self._paint(path, None, stroke)

    def polygon(
        self, points: Iterable[Point], fill: str | None, stroke: LineStyle | None = None
    ) -> None:
        self._paint(operators.polyline(self._points(points), closed=True), fill, stroke)

    def icon(self, name: str, x: float, y: float, size: float, color: str, line: float = 2) -> None:
        """Centred on x and y. `line` is the stroke, in 24ths of the size."""
        left, bottom = self._left(x) - size / 2, self.up(y) - size / 2
        self.surface.add(icon_ops(self.surface, name, left, bottom, size, color, stroke=line))

    def art(self, art: Art, area: Area, fit: Fit = "fit") -> None:
        self.surface.add(art_ops(self.surface, art, *self._placed(area), fit))

    def card(self, id_: str, area: Area, scale: float, *, blank: bool = False) -> None:
        assert self.cards
        self.cards.draw(id_, *self._placed(area)[:2], scale, blank=blank)

    def link(self, area: Area, target: str, description: str = "") -> None:
        left, bottom, width, height = self._placed(area)
        self.surface.link((left, bottom, left + width, bottom + height), target, description)

    @contextmanager
    def scaled(self, scale: float) -> Iterator["PagePen"]:
        """A pen for a larger page, whose drawing shrinks to this one."""
        with self.surface.saved(f"{operators.numbers(scale, 0, 0, scale, 0, 0, places=5)} cm"):
            width, height, bleed = (it / scale for it in (self.width, self.height, self.bleed))
            yield replace(self, width=width, height=height, bleed=bleed)

    @contextmanager
    def shrunk(self, scale: float, x: float, y: float) -> Iterator[None]:
        """What is drawn meanwhile shrinks towards a point. Its links do not."""
        if scale == 1:
            yield
            return
        x, y = self._left(x) * (1 - scale), self.up(y) * (1 - scale)
        with self.surface.saved(f"{operators.numbers(scale, 0, 0, scale, x, y, places=5)} cm"):
            yield

    @contextmanager
    def turned(self, degrees: float, x: float, y: float) -> Iterator[None]:
        """What is drawn meanwhile is turned about a point."""
        angle = math.radians(-degrees if self.mirrored else degrees)
        cos, sin = math.cos(angle), math.sin(angle)
        x, y = self._left(x), self.up(y)
        matrix = (cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)
        with self.surface.saved(f"{operators.numbers(*matrix, places=5)} cm"):
            yield

    def _left(self, x: float, width: float = 0) -> float:
        return self.bleed + (self.width - x - width if self.mirrored else x)

    def _placed(self, area: Area) -> Area:
        x, y, width, height = area
        return self._left(x, width), self.up(y) - height, width, height

    def _points(self, points: Iterable[Point]) -> list[Point]:
        return [(self._left(x), self.up(y)) for x, y in points]

    def _paint(self, path: str, fill: str | None, stroke: LineStyle | None) -> None:
        if stroke is None:
            ops = operators.paint(path, fill)
        else:
            # A dash of no length shows only by its round caps, as a dot.
            dotted = stroke.dash[:1] == (0,)
            ops = operators.paint(path, fill, stroke.color, stroke.width, stroke.dash, dotted)
        self.surface.add(ops)
