"""`text`: words that wrap, and shrink to fit."""

from dataclasses import dataclass, replace
from typing import Any

from rulepress.compose.inline import Span, lines_of
from rulepress.compose.pieces.faces import Face
from rulepress.compose.pieces.field_values import BLANKS, FieldValues, words_of
from rulepress.compose.pieces.fields import Field, Value, Words
from rulepress.definition.layouts.kinds import TextElement
from rulepress.definition.layouts.placeholders import Template
from rulepress.diagnostics import ContentError
from rulepress.press.faces.drawing.lettering import READABLE, Aside, Lettering, TextBox
from rulepress.press.faces.drawing.pen import FacePen
from rulepress.press.faces.drawing.placing import Extents, content_size, draw_content
from rulepress.press.pdf.geometry import UNMOVED, Box
from rulepress.typeset.lines import indent

MOST_REMEMBERED = 64
"""Enough for a deck's costs and kinds, which come again and again."""

SLOT_STEPS = 200
"""A slot works again for every face, so it counts for much against the limit."""

ASIDE_SHARE = 0.75

_MIRRORED = {"left": "right", "right": "left"}


@content_size.register
def _size(element: TextElement, width: float, height: float, pen: FacePen) -> Extents:
    paragraph = _lettering(element, pen).set(words_of(pen.scope.value(element.text)), width)
    pen.scope.reads.step(element.at, len(paragraph.lines))
    return paragraph.width, paragraph.height


@draw_content.register
def _draw(element: TextElement, box: Box, pen: FacePen) -> None:
    lettering = _lettering(element, pen, color=pen.ink(element.color, box))
    names = [placeholder.name for placeholder in element.text.placeholders]
    frame = TextBox(lettering, box, pen, " and ".join(names) or "text")
    asides = _Asides.of(element, lettering, pen)
    names += (placeholder.name for placeholder in asides.template.placeholders) if asides else ()
    if pen.scope.record or pen.scope.reads.values.issuperset(names):
        found = pen.scope.value(element.text)
        frame.draw(words_of(found), found, asides.at(pen.scope) if asides else None)
    else:
        pen.scope.reads.step(element.at, SLOT_STEPS)
        own = _OwnWords(element, frame, pen, asides)
        pen.plan.steps.append(own)
        pen.note_words(box, own.words)


def words_in(element: TextElement, box: Box, pen: FacePen) -> Box:
    """The part of its box that they take."""
    lettering, needed = _lettering(element, pen), _size(element, box.width, box.height, pen)
    width, height = (min(own or most, most) for own, most in zip(needed, box[2:], strict=True))
    across = (box.width - width) * indent(lettering.style.align, pen.resources.rtl)
    return box.part(across, (box.height - height) * lettering.share_above, width, height, False)


def _lettering(element: TextElement, pen: FacePen, **look: Any) -> Lettering:
    hyphenate = element.hyphenate
    if hyphenate is None:
        is_prose = element.font in (None, "body") and element.align != "center"
        hyphenate = is_prose and element.max_lines != 1 and pen.resources.hyphenates
    align = _MIRRORED.get(element.align, element.align) if pen.mirrored else element.align
    lettering = Lettering.of(element, pen, align=align, hyphenate=hyphenate, **look)
    return replace(lettering, max_lines=element.max_lines, valign=element.valign)


@dataclass(frozen=True, slots=True)
class _Asides:
    template: Template
    lettering: Lettering

    @classmethod
    def of(cls, element: TextElement, text: Lettering, pen: FacePen) -> "_Asides | None":
        if element.aside is None or pen.scope.is_blank(element.aside):
            return None
        usual = max(READABLE, text.style.size * ASIDE_SHARE)
        size = pen.type_points(element.aside_size, usual, pen.plan.trim.shorter_side)
        if size < 1:
            at = element.where("aside_size")
            raise ContentError.at(at, "type must be 1 pt or more", code="bad-value")
        return cls(element.aside, text.styled(size=size, italic=True))

    def at(self, scope: FieldValues) -> Aside:
        found = scope.value(self.template)
        words = words_of(found)
        lines = lines_of((Span(words),) if isinstance(words, str) else words)
        return Aside(self.lettering, lines, found)


class _OwnWords:
    """Sets each face's own words. This is all the work that a card of a large deck takes."""

    def __init__(
        self, element: TextElement, frame: TextBox, pen: FacePen, asides: _Asides | None
    ) -> None:
        self._template, self._frame, self._pen, self._asides = element.text, frame, pen, asides
        lone = element.text.lone
        self._name = lone.name if lone and not lone.filter else ""
        self._is_plain = pen.matrix == UNMOVED and pen.opacity == 1
        self._remembered: dict[Value, str] = {}

    def words(self, face: Face) -> list[Words]:
        try:
            _, words, aside = self._read(face)
        except ContentError:
            return []  # Drawing reports it.
        return [words, *aside.lines] if aside else [words]

    def _read(self, face: Face) -> tuple[Field, Words, Aside | None]:
        found = face.fields.get(self._name)
        if found is None or found.value in BLANKS:
            found = FieldValues(face.layout, face.fields).value(self._template)
        words = found.value if isinstance(found.value, str) else words_of(found)
        aside = self._asides.at(FieldValues(face.layout, face.fields)) if self._asides else None
        return found, words, aside

    def __call__(self, face: Face) -> str:
        report = self._pen.resources.report
        try:
            found, words, aside = self._read(face)
        except ContentError as error:
            report.extend(error.problems)
            return ""
        if not aside and (known := self._remembered.get(words)):
            return known
        ops, is_well = self._frame.ops(words, found, face, report, aside)
        ops = ops if self._is_plain else self._pen.wrapped(ops)
        if is_well and not aside and len(self._remembered) < MOST_REMEMBERED:
            self._remembered[words] = ops
        return ops
