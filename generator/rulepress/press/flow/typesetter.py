"""One attempt at setting a document: its theme's styles at one size, and the faults met."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any, TypeAlias

from rulepress.compose.blocks import Block, Document, Index, Origin
from rulepress.compose.index import TermFinder
from rulepress.compose.inline import PageReference, RichText, Span
from rulepress.compose.theme import Theme
from rulepress.diagnostics import Report
from rulepress.press.flow.formats import TextArea
from rulepress.press.flow.page_numbers import PageNumbers
from rulepress.press.flow.pen import LineStyle, PagePen, SetText
from rulepress.press.flow.slices import Slice
from rulepress.press.text.paragraphs import paragraph_widths, report_faults, set_paragraph
from rulepress.press.text.type_styles import inline_look, role_style
from rulepress.typeset.scripts import subtags
from rulepress.typeset.text import TextStyle

CardSizes: TypeAlias = Mapping[str, tuple[float, float]]


@dataclass(frozen=True, slots=True)
class ScriptProportions:
    """Themes are measured for alphabets. Other scripts need other proportions to look as good."""

    least_leading: float = 1
    largest_body: float = math.inf
    label_scale: float = 1


_LONG_RUN = re.compile(
    r"(?<![!-,.0-~\u2500-\u259f])(?![A-Za-z]++[.,]?(?!\S))[!-,.0-~\u2500-\u259f]{32,}"
)
_DENSE = ScriptProportions(least_leading=1.65, largest_body=9.5, label_scale=1.1)
_TALL = ScriptProportions(least_leading=1.6, label_scale=1.2)
_BY_LANGUAGE = {
    **dict.fromkeys(("ja", "ko", "zh"), _DENSE),
    **dict.fromkeys(("ar", "fa", "ur", "hi", "mr", "ne"), _TALL),
}


def proportions_for(language: str) -> ScriptProportions:
    return _BY_LANGUAGE.get(subtags(language)[0], ScriptProportions())


class Typesetter:
    def __init__(
        self,
        document: Document,
        theme: Theme,
        body_size: float,
        area: TextArea,
        card_sizes: CardSizes,
    ) -> None:
        self.card_sizes = card_sizes
        self.document = document
        self.theme = theme
        self.area, self.room = area, area.height
        """The height of a whole column."""
        self.report = Report()
        self.numbers, self.page_numbers_asked = PageNumbers(), 0
        entries = [entry for it in document.blocks if isinstance(it, Index) for entry in it.entries]
        self.terms = TermFinder(entries) if entries else None
        names = ("ink", "paper", "accent", "muted", "tint")
        self.ink, self.paper, self.accent, self.muted, self.tint = (theme.colors[n] for n in names)
        self.hairline = LineStyle(self.muted, 0.35)
        self.look = inline_look(theme)
        # Tables repeat their cells.
        self._set = cache(partial(set_paragraph, look=self.look))
        self.widths = cache(
            lambda text, style: paragraph_widths(_breakable(self._numbered(text)), style, self.look)
        )
        proportions = proportions_for(document.language)
        self.em = body_size
        self.scale = body_size / theme.sizes.body
        self.leading = max(theme.sizes.leading, proportions.least_leading)
        self.line = self.em * self.leading
        self.body = self.style("body", self.em, leading=self.leading)
        self.label_size = theme.sizes.label * proportions.label_scale * (1 + self.scale) / 2
        self.tight = max(1.12, proportions.least_leading - 0.25)
        """The leading of headings and labels."""
        self.masthead_size = theme.sizes.chapter * 1.5 * (1 + self.scale) / 2

    def style(self, role: str, size: float, **changes: Any) -> TextStyle:
        changes["direction"] = "rtl" if self.document.right_to_left else "ltr"
        return role_style(self.theme, role, size, language=self.document.language, **changes)

    def title(self, size: float, **changes: Any) -> TextStyle:
        return self.style("display", size, leading=self.tight - 0.06, **changes)

    def label(self, **changes: Any) -> TextStyle:
        return self.style("label", self.label_size, leading=self.tight + 0.1, **changes)

    def set(
        self,
        text: str | RichText,
        style: TextStyle,
        width: float,
        origin: Origin | None = None,
        height: float = math.inf,
        *,
        least: float = 0.7,
    ) -> SetText:
        """Text that does not fit shrinks, to the share `least` of its size, and is then a fault."""
        text = _breakable(self._numbered(text))
        paragraph = self._set(text, style, width, height, min_size=style.size * least)
        if not paragraph.ok or paragraph.stand_ins:
            origin = origin or self.document.origin
            report_faults(paragraph, self.report, origin.at, origin.name, origin.lines)
        return SetText(paragraph, width)

    def evened(
        self,
        text: str | RichText,
        style: TextStyle,
        width: float,
        origin: Origin | None = None,
        height: float = math.inf,
    ) -> SetText:
        """For titles: in lines of like length, so that no word is left alone on the last."""
        text = self._numbered(text)
        full = self.set(text, style, width, origin, height, least=0.35)
        count = len(full.paragraph.lines)
        if count < 2 or not full.paragraph.ok:
            return full
        style = replace(style, size=full.paragraph.size)
        too_narrow, best = width / 2, full
        while best.width - too_narrow > 2:
            middle = (too_narrow + best.width) / 2
            tried = self._set(text, style, middle, max_lines=count)
            if tried.ok:
                best = SetText(tried, middle, (width - middle) / 2 * (style.align == "center"))
            else:
                too_narrow = middle
        return best

    def page_numbers(self) -> PageNumbers:
        """As the last pass over the document found them."""
        self.page_numbers_asked += 1
        return self.numbers

    def _numbered(self, text: str | RichText) -> str | RichText:
        if isinstance(text, str) or not any(isinstance(it, PageReference) for it in text):
            return text
        return self.page_numbers().filled(text, self.document)

    def unwrapped_width(self, text: str | RichText, style: TextStyle) -> float:
        return self.widths(text, style)[1]

    def report_overflow(self, origin: Origin | None, fault: str, hint: str) -> None:
        """`fault` has `{}` where the origin's name goes."""
        origin = origin or self.document.origin
        self.report.error(origin.at, fault.format(origin.name), hint, code="overflow")

    def ink_line(self, width: float) -> LineStyle:
        return LineStyle(self.ink, width)

    def emblem(self, pen: PagePen, x: float, y: float, size: float, line: float) -> None:
        pen.icon(self.theme.emblem, x, y, size, self.accent, line)

    def ornament(
        self, pen: PagePen, x: float, y: float, radius: float, *, open: bool = False
    ) -> None:
        fill, stroke = (self.paper, LineStyle(self.accent, 0.6)) if open else (self.accent, None)
        if self.theme.treatments.ornament == "dot":
            pen.circle(x, y, radius, fill, stroke)
        elif self.theme.treatments.ornament == "square":
            pen.box((x - radius, y - radius, 2 * radius, 2 * radius), fill, stroke)
        else:
            reach = radius * 1.35
            corners = [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)]
            pen.polygon(corners, fill, stroke)

    def flourish(self, pen: PagePen, middle: float, y: float, width: float) -> None:
        """Three ornaments between two rules that taper away."""
        for side in (-1, 1):
            near, far = middle + side * 13, middle + side * width / 2
            pen.polygon([(near, y - 0.45), (far, y), (near, y + 0.45)], self.accent)
            self.ornament(pen, middle + side * 7.5, y, 1.1)
        self.ornament(pen, middle, y, 2.1)


def _breakable(text: str | RichText) -> str | RichText:
    """An address, a key or a row of signs may break anywhere, once it is longer than any word."""
    if isinstance(text, str):
        return _LONG_RUN.sub(lambda run: "\u200b".join(re.findall(".{1,8}", run[0])), text)
    return tuple(
        replace(part, text=str(_breakable(part.text)))
        if isinstance(part, Span) and _LONG_RUN.search(part.text)
        else part
        for part in text
    )


@dataclass(frozen=True, slots=True)
class Measure:
    """The part of a column that a block is set in."""

    typesetter: Typesetter
    inset: float
    width: float
    body: TextStyle
    cut: Callable[[Sequence[Block], "Measure"], list[Slice]]
    """Sets the blocks inside a block."""
    list_depth: int = 0
    is_outermost: bool = False
    subject: RichText = ()
    """The heading of the section that it is in."""

    def narrowed(self, start: float, end: float = 0) -> "Measure":
        return replace(self, inset=self.inset + start, width=self.width - start - end)
