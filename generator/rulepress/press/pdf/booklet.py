"""A document as sheets to fold in half and staple through the fold."""

from io import BytesIO
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import NameObject

from rulepress.press.pdf.binding import finish
from rulepress.press.pdf.operators import moved
from rulepress.press.pdf.rewriting import add_stream, named


def booklet_page(paper: tuple[float, float]) -> tuple[float, float]:
    """The size to set a document in, so that `booklet` need not shrink its type."""
    return max(paper) / 2, min(paper)


def sides(page_count: int, *, right_to_left: bool = False) -> list[tuple[int, int]]:
    """The left and right page of each sheet's front, then back. Pages past the end are blank."""
    padded = -(-page_count // 4) * 4
    pairs = []
    for done in range(0, padded // 2, 2):
        pairs += [(padded - done, done + 1), (done + 2, padded - done - 1)]
    return [(right, left) for left, right in pairs] if right_to_left else pairs


def booklet(pdf: bytes, paper: tuple[float, float], *, right_to_left: bool = False) -> bytes:
    """Landscape sheets, to be printed on both sides and flipped on the short edge."""
    reader, writer = PdfReader(BytesIO(pdf)), PdfWriter()
    width, height = booklet_page(paper)
    for pair in sides(len(reader.pages), right_to_left=right_to_left):
        forms, ops = {}, ""
        for left, number in zip((0, width), pair, strict=True):
            if number <= len(reader.pages):
                page = reader.pages[number - 1]
                box = page.mediabox
                scale = min(width / box.width, height / box.height)
                x = left + width / 2 - scale * (box.left + box.right) / 2
                y = height / 2 - scale * (box.bottom + box.top) / 2
                forms[f"/P{number}"] = _as_form(page, writer)
                ops += moved(f"/P{number} Do", x, y, scale)
        side = writer.add_blank_page(2 * width, height)
        side[NameObject("/Resources")] = named({"/XObject": named(forms)})
        side[NameObject("/Contents")] = add_stream(writer, ops.encode(), {})
    title = (reader.metadata and reader.metadata.title) or ""
    language = str(reader.root_object.get("/Lang", ""))
    return finish(writer, [reader], title, language, right_to_left, "short")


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
