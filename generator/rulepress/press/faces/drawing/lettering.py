"""Words in a box: their style, their fit and their faults. Shared by all that prints words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from math import ceil, inf, log
from typing import Any, NamedTuple

from rulepress.compose.inline import RichText
from rulepress.compose.pieces.faces import Face
from rulepress.compose.pieces.field_lists import with_bullets
from rulepress.compose.pieces.fields import Field, Words
from rulepress.compose.pieces.offsets import SLACK
from rulepress.definition.layouts.kinds import LetteredElement
from rulepress.diagnostics import ContentError, Report, did_you_mean
from rulepress.press.faces.drawing.pen import FacePen, millimetres, piece_name
from rulepress.press.faces.drawing.shapes import Shape
from rulepress.press.pdf.geometry import Box
from rulepress.press.text.paragraphs import (
    InlineLook,
    paragraph_ops,
    report_faults,
    set_paragraph,
    unstyled,
)
from rulepress.press.text.plain_box import PlainBox
from rulepress.press.text.type_styles import inline_look, role_style
from rulepress.typeset.fonts import EM
from rulepress.typeset.lines import SetParagraph
from rulepress.typeset.text import TextStyle

SIZE = 10.0
READABLE = 6.0
"""Type shrinks no further than this, unless a layout says so."""
SHRINKS_TO = 0.6
TYPE_SIZES = (1, 1000)
SHRINK_STEP = 0.95
BOX_SHARES = (1, 0.97, 0.94, 0.9, 0.85, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3)
ASIDE_GAP = 0.5
"""Above each line of an aside, as a share of its size."""

_SHARE_ABOVE = {"top": 0, "middle": 0.5, "bottom": 1}


@dataclass(frozen=True, slots=True)
class Lettering:
    style: TextStyle
    min_size: float
    look: InlineLook
    max_lines: int | None = None
    valign: str = "middle"

    @classmethod
    def of(
        cls,
        element: LetteredElement,
        pen: FacePen,
        role: str = "body",
        size: float = SIZE,
        **look: Any,
    ) -> "Lettering":
        """`role` and `size` hold where the element names none. `look` is more of its style."""
        theme, resources = pen.resources.theme, pen.resources
        if element.font and element.font not in theme.fonts:
            message = f"the theme has no font role called '{element.font}'"
            hint = did_you_mean(element.font, theme.fonts)
            raise ContentError.at(
                element.font.at, message, hint, code="unknown-name", subject=element.font
            )
        whole = pen.plan.trim.shorter_side
        size = pen.type_points(element.size, size, whole)
        least = pen.type_points(element.min_size, max(READABLE, size * SHRINKS_TO), whole)
        if not TYPE_SIZES[0] <= min(size, least) <= size <= TYPE_SIZES[1]:
            message = "type must be from {} to {} pt".format(*TYPE_SIZES)
            raise ContentError.at(
                element.where("size" if least >= 1 else "min_size"), message, code="bad-value"
            )
        if element.weight:
            look["weight"] = element.weight
        if element.tracking is not None:
            look["tracking"] = element.tracking
        if element.case:
            look["uppercase"] = element.case == "upper"
            look["features"] = ("smcp",) if element.case == "small-caps" else ()
        style = role_style(
            theme,
            element.font or role,
            size,
            language=resources.language,
            italic=element.italic,
            leading=element.leading,
            direction="rtl" if resources.rtl else "auto",
            **look,
        )
        return cls(style, min(size, least), replace(inline_look(theme), link_color=""))

    @property
    def share_above(self) -> float:
        """Of the height that the words leave spare."""
        return _SHARE_ABOVE[self.valign]

    def styled(self, **changes: Any) -> "Lettering":
        return replace(self, style=replace(self.style, **changes))

    def set(self, words: Words, width: float = inf, height: float = inf) -> SetParagraph:
        return set_paragraph(
            with_bullets(words),
            self.style,
            width + SLACK,
            height + SLACK,
            min_size=self.min_size,
            max_lines=self.max_lines,
            look=self.look,
        )


class Aside(NamedTuple):
    """Lines that follow a text as far as it leaves room for them."""

    lettering: Lettering
    lines: list[RichText]
    source: Field


class PlacedParagraph(NamedTuple):
    paragraph: SetParagraph
    x: float
    top: float

    @property
    def bounds(self) -> Box:
        lines, height = self.paragraph.lines, self.paragraph.height
        left = min((line.x for line in lines), default=0)
        right = max((line.x + line.width for line in lines), default=0)
        return Box(self.x + left, self.top - height, right - left, height)

    def ink(self) -> Iterator[Box]:
        """Round each line, as high and as deep as its glyphs and pictures reach."""
        top, scale = self.top, self.paragraph.size / EM
        for line in self.paragraph.lines:
            reaches = [
                (rise + edge) * scale
                for fragment in line.fragments
                for word in fragment.words
                for glyph, _, _, rise, _ in word.glyphs
                for edge in (word.font.ink(glyph)[0], -word.font.ink(glyph)[1])
            ]
            for _, rise, box, _ in line.boxes:
                reaches += rise, rise + box.height * self.paragraph.size
            if reaches:
                low, high = min(reaches), max(reaches)
                yield Box(self.x + line.x, top - line.baseline + low, line.width, high - low)
            top -= line.height


class TextBox:
    """A box that words are set in, for one face or for thousands."""

    def __init__(self, lettering: Lettering, box: Box, pen: FacePen, label: str) -> None:
        self._lettering, self._box, self._pen, self._label = lettering, box, pen, label
        self._share_above = lettering.share_above
        self._is_safe = pen.plan.is_overfull or self._excess(box) <= SLACK
        self._shape = pen.shape_under(box)

    def ops(
        self, words: Words, source: Field, face: Face, report: Report, aside: Aside | None = None
    ) -> tuple[str, bool]:
        """The drawing, and whether all is well. Faults are reported where `source` was written."""
        words = unstyled(words)
        is_simple = self._is_safe and not self._shape and not aside
        if is_simple and isinstance(words, str) and (ops := self._plain.ops(words)):
            return ops, True
        placed, spill = self._placed(words, self._lettering, self._box), 0.0
        if self._shape and not placed.paragraph.overflow:
            placed, spill = self._within(self._shape, words, placed)
        paragraph = placed.paragraph
        excess = 0.0 if self._is_safe else self._excess(placed.bounds)
        is_well = paragraph.ok and max(excess, spill) <= SLACK
        if not is_well or paragraph.stand_ins:
            what = f"the {self._label} of {piece_name(face)}"
            report_faults(paragraph, report, source.at, what)
            if spill > SLACK:
                message = (
                    f"{what} does not fit at {paragraph.size:.3g} pt: "
                    f"it runs {millimetres(spill)} outside its shape"
                )
                hint = "shorten the text, or give it a larger shape"
                report.error(source.at, message, hint, code="overflow")
            elif excess > SLACK and not paragraph.overflow:
                margin = self._pen.plan.safe_margin
                area = (
                    f"the safe area, {millimetres(margin)} from the edge" if margin else "the edge"
                )
                message = f"{what} runs {millimetres(excess)} beyond {area}"
                hint = "move its box inwards in the layout"
                report.error(source.at, message, hint, code="overflow")
        stack = [placed]
        if aside and is_well:
            stack = self._followed(placed, aside)
            for it in stack[1:]:
                what = f"the aside of {piece_name(face)}"
                report_faults(it.paragraph, report, aside.source.at, what)
        return "".join(paragraph_ops(self._pen.resources.surface, *it) for it in stack), is_well

    def _followed(self, text: PlacedParagraph, aside: Aside) -> list[PlacedParagraph]:
        """The text keeps its size, and moves up only as its `valign` asks."""
        size = min(aside.lettering.style.size, text.paragraph.size)
        lettering = replace(aside.lettering.styled(size=size), min_size=size, max_lines=None)
        stack, gap = [text], ASIDE_GAP * size
        for line in aside.lines:
            paragraph = lettering.set(line, self._box.width)
            below = PlacedParagraph(paragraph, self._box.x, stack[-1].bounds.y - gap)
            rise = (gap + paragraph.height) * self._share_above
            tried = [it._replace(top=it.top + rise) for it in (*stack, below)]
            if not paragraph.overflow and all(map(self._holds, tried)):
                stack = tried
        return stack

    def _holds(self, placed: PlacedParagraph) -> bool:
        bounds, shape = placed.bounds, self._shape
        excesses = [self._box.y - bounds.y, bounds.top - self._box.top]
        if not self._is_safe:
            excesses.append(self._excess(bounds))
        if shape:
            excesses += (shape.excess(it, self._pen.matrix) for it in placed.ink())
        return max(excesses) <= SLACK

    def _placed(self, words: Words, lettering: Lettering, box: Box) -> PlacedParagraph:
        paragraph = lettering.set(words, box.width, box.height)
        top = box.top - (box.height - paragraph.height) * self._share_above
        return PlacedParagraph(paragraph, box.x, top)

    def _within(
        self, shape: Shape, words: Words, first: PlacedParagraph
    ) -> tuple[PlacedParagraph, float]:
        """The largest setting that is inside the shape; else the nearest, with its excess."""
        nearest = first, inf
        for placed in chain([first], self._tighter(words, first.paragraph.size)):
            spill = max((shape.excess(it, self._pen.matrix) for it in placed.ink()), default=0)
            if spill <= SLACK:
                return placed, 0
            nearest = min(nearest, (placed, spill), key=lambda it: it[1])
        return nearest

    def _tighter(self, words: Words, largest: float) -> Iterator[PlacedParagraph]:
        """At each size down to the least, in ever smaller boxes about the same centre."""
        least, (_, _, width, height) = self._lettering.min_size, self._box
        steps = ceil(log(least / largest, SHRINK_STEP))
        for size in (max(least, largest * SHRINK_STEP**step) for step in range(steps + 1)):
            lettering = replace(self._lettering.styled(size=size), min_size=size)
            for share in BOX_SHARES:
                tall = height if lettering.valign == "middle" else height * share
                placed = self._placed(words, lettering, self._box.centred(width * share, tall))
                if placed.paragraph.overflow:
                    break
                yield placed

    def draw(self, words: Words, source: Field, aside: Aside | None = None) -> None:
        self._pen.note_words(self._box, lambda _: [words, *(aside.lines if aside else ())])
        self._pen.add(self.ops(words, source, self._pen.face, self._pen.plan.faults, aside)[0])

    @cached_property
    def _plain(self) -> PlainBox:
        return PlainBox(
            self._pen.resources.surface,
            self._lettering.style,
            self._box,
            slack=SLACK,
            share_above=self._share_above,
            max_lines=self._lettering.max_lines,
        )

    def _excess(self, box: Box) -> float:
        plan = self._pen.plan
        return plan.safe_margin - plan.trim.margin_around(self._pen.matrix.around(box))
