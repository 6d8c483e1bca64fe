"""Words in a box: their style, their fit and their faults. Shared by all that prints words."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

from rulepress.compose.pieces.faces import Face
from rulepress.compose.pieces.fields import Field, Words
from rulepress.compose.pieces.offsets import SLACK
from rulepress.definition.layouts.kinds import LetteredElement
from rulepress.diagnostics import ContentError, Report, did_you_mean
from rulepress.press.faces.drawing.pen import FacePen, millimetres, piece_name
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
from rulepress.typeset.lines import SetParagraph
from rulepress.typeset.text import TextStyle

SIZE = 10.0
READABLE = 6.0
"""Type shrinks no further than this, unless a layout says so."""
SHRINKS_TO = 0.6
TYPE_SIZES = (1, 1000)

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
        cls, element: LetteredElement, pen: FacePen, role: str = "body", size: float = SIZE
    ) -> "Lettering":
        """`role` and `size` hold where the element names none."""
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
        style = role_style(theme, element.font or role, size, language=resources.language)
        style = replace(
            style,
            weight=element.weight or style.weight,
            italic=element.italic,
            leading=element.leading,
            tracking=style.tracking if element.tracking is None else element.tracking,
            direction="rtl" if resources.rtl else "auto",
        )
        if element.case:
            features = ("smcp",) if element.case == "small-caps" else ()
            style = replace(style, uppercase=element.case == "upper", features=features)
        return cls(style, min(size, least), replace(inline_look(theme), link_color=""))

    def styled(self, **changes: object) -> "Lettering":
        return replace(self, style=replace(self.style, **changes))  # type: ignore[arg-type]

    def set(self, words: Words, width: float = inf, height: float = inf) -> SetParagraph:
        return set_paragraph(
            words,
            self.style,
            width + SLACK,
            height + SLACK,
            min_size=self.min_size,
            max_lines=self.max_lines,
            look=self.look,
        )


class TextBox:
    """A box that words are set in, for one face or for thousands."""

    def __init__(self, lettering: Lettering, box: Box, pen: FacePen, label: str) -> None:
        self._lettering, self._box, self._pen, self._label = lettering, box, pen, label
        self._share_above = _SHARE_ABOVE[lettering.valign]
        self._is_safe = pen.plan.is_overfull or self._excess(box) <= SLACK

    def ops(self, words: Words, source: Field, face: Face, report: Report) -> tuple[str, bool]:
        """The drawing, and whether all is well. Faults are reported where `source` was written."""
        words = unstyled(words)
        if self._is_safe and isinstance(words, str) and (ops := self._plain.ops(words)):
            return ops, True
        x, y, width, height = self._box
        paragraph = self._lettering.set(words, width, height)
        top = y + height - (height - paragraph.height) * self._share_above
        excess = 0.0 if self._is_safe else self._excess(_inked(paragraph, x, top))
        is_well = paragraph.ok and excess <= SLACK
        if not is_well or paragraph.stand_ins:
            what = f"the {self._label} of {piece_name(face)}"
            report_faults(paragraph, report, source.at, what)
            if excess > SLACK and not paragraph.overflow:
                margin = self._pen.plan.safe_margin
                area = (
                    f"the safe area, {millimetres(margin)} from the edge" if margin else "the edge"
                )
                message = f"{what} runs {millimetres(excess)} beyond {area}"
                hint = "move its box inwards in the layout"
                report.error(source.at, message, hint, code="overflow")
        return paragraph_ops(self._pen.resources.surface, paragraph, x, top), is_well

    def draw(self, words: Words, source: Field) -> None:
        self._pen.add(self.ops(words, source, self._pen.face, self._pen.plan.faults)[0])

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


def _inked(paragraph: SetParagraph, x: float, top: float) -> Box:
    left = min((line.x for line in paragraph.lines), default=0)
    right = max((line.x + line.width for line in paragraph.lines), default=0)
    return Box(x + left, top - paragraph.height, right - left, paragraph.height)
