"""Draws what a sheet carries besides its pieces: guides, a ruler and a label."""

from collections.abc import Iterable

from rulepress.definition.layouts.lengths import MM
from rulepress.diagnostics import Location, Report
from rulepress.press.imposition.geometry import Area, Sheet
from rulepress.press.imposition.guides import GuideLine, guides
from rulepress.press.pdf.operators import ellipse, paint, polyline, transformed
from rulepress.press.pdf.surface import Surface
from rulepress.press.text.paragraphs import paragraph_ops, report_faults, set_paragraph
from rulepress.typeset.text import TextStyle

# Under a tenth of a millimetre, so the blade takes it; mid grey shows on dark and light alike.
HAIRLINE = 0.25
GUIDE_COLOR = "#808080"
INK = "#404040"
RULER_MM = 50
NOTE_WIDTH = 48 * MM


def lines(strokes: Iterable[GuideLine], page_height: float) -> str:
    return "".join(
        polyline([(x0, page_height - y0), (x1, page_height - y1)]) for x0, y0, x1, y1 in strokes
    )


def guide_ops(sheet: Sheet) -> str:
    found = guides(sheet)
    path = lines(found.cuts, sheet.height) + "".join(
        ellipse(left + width / 2, sheet.height - top - height / 2, width / 2, height / 2)
        for left, top, width, height in found.ellipses
    )
    ops = paint(path, stroke=GUIDE_COLOR, width=HAIRLINE) if path else ""
    if creases := lines(found.creases, sheet.height):
        ops += paint(creases, stroke=GUIDE_COLOR, width=HAIRLINE, dash=(4, 3))
    return ops


class Captions:
    """Sets the strip under the pieces: a ruler, what it should measure, and the sheet's label."""

    def __init__(self, surface: Surface, style: TextStyle, report: Report, at: Location) -> None:
        self._surface = surface
        self._style = style
        self._report = report
        self._at = at

    def ruler(self, sheet: Sheet, strip: Area, note: str) -> str:
        # Ticks end on the ruler's ends, so their middles are what is measured.
        path = polyline([(0, 1 * MM), (RULER_MM * MM, 1 * MM)]) + "".join(
            polyline([(n * MM, 1 * MM), (n * MM, (2 + (n % 5 == 0) / 2 + (n % 10 == 0)) * MM)])
            for n in range(RULER_MM + 1)
        )
        words = self._words(note, strip, (RULER_MM + 2) * MM, NOTE_WIDTH)
        return _into(sheet, strip, paint(path, stroke=INK, width=0.35) + words)

    def label(self, sheet: Sheet, strip: Area, label: str) -> str:
        start = (RULER_MM + 5) * MM + NOTE_WIDTH
        room = max(strip.width, strip.height) - start
        return _into(sheet, strip, self._words(label, strip, start, room, at_end=True))

    def _words(
        self, text: str, strip: Area, start: float, room: float, at_end: bool = False
    ) -> str:
        paragraph = set_paragraph(text, self._style)
        if not paragraph.ok:
            report_faults(paragraph, self._report, self._at, "the caption of a sheet")
        # A caption is a courtesy: one that is too long for the strip is made small, not refused.
        scale = min(1.0, room / (paragraph.width or 1))
        left = start + (room - paragraph.width * scale if at_end else 0)
        top = (min(strip.width, strip.height) + paragraph.height * scale) / 2
        ops = paragraph_ops(self._surface, paragraph, 0, 0)
        return transformed(ops, scale, 0, 0, scale, left, top)


def _into(sheet: Sheet, strip: Area, ops: str) -> str:
    if strip.width > strip.height:
        return transformed(ops, 1, 0, 0, 1, strip.left, sheet.height - strip.bottom)
    return transformed(ops, 0, 1, -1, 0, strip.right, sheet.height - strip.bottom)
