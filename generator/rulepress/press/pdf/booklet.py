"""A document as sheets to fold in half and staple through the fold."""

from io import BytesIO
from itertools import product
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import NameObject, RectangleObject

from rulepress.definition.layouts.lengths import MM
from rulepress.press.pdf.binding import finish
from rulepress.press.pdf.geometry import Box
from rulepress.press.pdf.operators import clipped, moved, paint, polyline, rectangle
from rulepress.press.pdf.rewriting import add_stream, named

SLACK = 0.1 * MM
LEAST_CUT = 4 * MM
MARK_GAP, MARK_LENGTH = 1.5 * MM, 7 * MM
HAIRLINE, MARK_COLOR = 0.25, "#808080"


def booklet_page(paper: tuple[float, float]) -> tuple[float, float]:
    """The largest page that `booklet` has room for."""
    return max(paper) / 2, min(paper)


def fits_booklet(page: tuple[float, float], paper: tuple[float, float]) -> bool:
    return all(own <= most + SLACK for own, most in zip(page, booklet_page(paper), strict=True))


def sides(page_count: int, *, right_to_left: bool = False) -> list[tuple[int, int]]:
    """The left and right page of each sheet's front, then back. Pages past the end are blank."""
    padded = -(-page_count // 4) * 4
    pairs = []
    for done in range(0, padded // 2, 2):
        pairs += [(padded - done, done + 1), (done + 2, padded - done - 1)]
    return [(right, left) for left, right in pairs] if right_to_left else pairs


def booklet(pdf: bytes, paper: tuple[float, float], *, right_to_left: bool = False) -> bytes:
    """Landscape sheets, to be printed on both sides and flipped on the short edge.

    Pages keep their size and meet at the fold. Marks show where to cut, if there is paper to cut.
    """
    reader, writer = PdfReader(BytesIO(pdf)), PdfWriter()
    (fold, tall), trim = booklet_page(paper), reader.pages[0].trimbox
    width, foot = float(trim.width), (tall - trim.height) / 2
    spread = Box(fold - width, foot, 2 * width, trim.height)
    marks = _cut_marks(spread, Box(0, 0, 2 * fold, tall), bleed=trim.left)
    for pair in sides(len(reader.pages), right_to_left=right_to_left):
        forms, ops = {}, ""
        for half, left, number in zip((0, fold), (spread.x, fold), pair, strict=True):
            if number <= len(reader.pages):
                forms[f"/P{number}"] = _as_form(reader.pages[number - 1], writer)
                page = moved(f"/P{number} Do", left - trim.left, foot - trim.bottom)
                # A bleed must not cross the fold.
                ops += clipped(rectangle(half, 0, fold, tall), page)
        side = writer.add_blank_page(2 * fold, tall)
        side.trimbox = RectangleObject([max(0, round(it, 3)) for it in spread.edges])
        side[NameObject("/Resources")] = named({"/XObject": named(forms)})
        side[NameObject("/Contents")] = add_stream(writer, (ops + marks).encode(), {})
    title = (reader.metadata and reader.metadata.title) or ""
    language = str(reader.root_object.get("/Lang", ""))
    return finish(writer, [reader], title, language, right_to_left, "short")


def _cut_marks(spread: Box, sheet: Box, bleed: float) -> str:
    """Outside each corner, in line with each edge that is worth cutting."""
    near, far = bleed + MARK_GAP, bleed + MARK_GAP + MARK_LENGTH
    cuts_across, cuts_down = (
        sheet.height - spread.height > LEAST_CUT,
        sheet.width - spread.width > LEAST_CUT,
    )
    path = ""
    for (x, right), (y, up) in product(
        ((spread.x, -1), (spread.right, 1)), ((spread.y, -1), (spread.top, 1))
    ):
        # With no paper beyond the other edge, a mark reaches in from the side of the sheet.
        if cuts_across:
            ends = (near, far) if cuts_down else (0, -far)
            path += polyline([(x + right * it, y + up * HAIRLINE) for it in ends])
        if cuts_down:
            ends = (near, far) if cuts_across else (0, -far)
            path += polyline([(x + right * HAIRLINE, y + up * it) for it in ends])
    return paint(path, None, MARK_COLOR, HAIRLINE) if path else ""


def _as_form(page: PageObject, writer: PdfWriter) -> Any:
    """Showing a page as a form spares parsing its contents, as merging pages would."""
    contents = page.get_contents()
    entries = {
        "/Type": NameObject("/XObject"),
        "/Subtype": NameObject("/Form"),
        "/BBox": page.mediabox,
        "/Resources": page.raw_get("/Resources").clone(writer),
    }
    return add_stream(writer, b"" if contents is None else contents.get_data(), entries)
