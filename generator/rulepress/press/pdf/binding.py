"""Several PDFs as one job for a duplex printer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, BooleanObject, NameObject, NumberObject, TextStringObject

from rulepress.press.pdf.bound_parts import blank_behind, form, outline, structure
from rulepress.press.pdf.copying import CopiedPdf
from rulepress.press.pdf.metadata import ACCESSIBLE, xmp_packet
from rulepress.press.pdf.rewriting import add_metadata, add_written, named, written

_FLIPS = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


@dataclass(frozen=True, slots=True)
class PdfPart:
    title: str
    """Its bookmark, under which its own bookmarks go."""
    pdf: bytes = field(repr=False)
    duplex: bool = True
    """Whether its even pages are the backs of its odd ones. If not, each page gets a blank back."""


@dataclass(frozen=True, slots=True)
class Placement:
    """Where a part lies in the whole. Pages count from 1."""

    pages: range
    """The page that each of its own became."""
    last: int
    """The back of its last sheet, blank or not."""

    @property
    def first(self) -> int:
        return self.pages.start


def place(parts: Iterable[tuple[int, bool]]) -> tuple[Placement, ...]:
    """Where `bind` will put parts, from each one's page count and whether it is duplex."""
    placements: list[Placement] = []
    for count, duplex in parts:
        before = placements[-1].last if placements else 0
        last = before + (count + count % 2 if duplex else 2 * count)
        pages = range(before + 1, last + 1, 1 if duplex else 2)[:count]
        placements.append(Placement(pages, last))
    return tuple(placements)


def bind(
    parts: Sequence[PdfPart],
    title: str,
    language: str = "en",
    *,
    right_to_left: bool = False,
    flip: Literal["long", "short"] = "long",
) -> bytes:
    """Every part starts on a sheet of its own, and keeps its links, bookmarks, fields and tags."""
    writer, first_key = PdfWriter(), 0
    catalog: Any = writer.root_object
    tags, copies, bookmarks = add_written(writer), [], []
    for part in parts:
        bookmark = add_written(writer)
        merged = {"/Pages": catalog["/Pages"], "/StructTreeRoot": tags, "/Outlines": bookmark}
        copies.append(copy := CopiedPdf(part.pdf, writer, merged, first_key))
        bookmarks.append((bookmark, part.title, copy))
        first_key += copy.key_count
    placements = place((len(it.pages), part.duplex) for it, part in zip(copies, parts, strict=True))
    _list_pages(writer, catalog["/Pages"], zip(copies, placements, strict=True))
    entries: dict[str, Any] = {"/Outlines": outline(writer, bookmarks).indirect_reference}
    if fields := form(writer, copies):
        entries["/AcroForm"] = fields.indirect_reference
    if tagged := [it for it in copies if it.is_tagged]:
        tags.source = structure(tagged)
        entries["/StructTreeRoot"] = tags.indirect_reference
        entries["/MarkInfo"] = named({"/Marked": BooleanObject(True)})
    if len(tagged) == len(copies):
        add_metadata(writer, xmp_packet(title, ACCESSIBLE))
    catalog.update(named(entries))
    writer.page_mode = "/UseOutlines"
    return finish(writer, [it.reader for it in copies], title, language, right_to_left, flip)


def _list_pages(writer: PdfWriter, tree: Any, parts: Iterable[tuple[CopiedPdf, Placement]]) -> None:
    kids = ArrayObject()
    for copy, placement in parts:
        own = dict(zip(placement.pages, copy.pages, strict=True))
        for number in range(placement.first, placement.last + 1):
            page = own.get(number) or blank_behind(writer, own[number - 1], tree.indirect_reference)
            kids.append(page.indirect_reference)
    tree.update(named({"/Kids": kids, "/Count": NumberObject(len(kids))}))


def finish(
    writer: PdfWriter,
    sources: Sequence[PdfReader],
    title: str,
    language: str,
    right_to_left: bool,
    flip: Literal["long", "short"],
) -> bytes:
    """Says again what copying pages leaves behind: the version, the language and how to print."""
    writer.pdf_header = max((source.pdf_header for source in sources), default="%PDF-1.7")
    writer.metadata = {"/Title": title, "/Creator": "Rulepress"}
    preferences = {
        "/PrintScaling": NameObject("/None"),
        "/Duplex": NameObject(_FLIPS[flip]),
        "/Direction": NameObject("/R2L" if right_to_left else "/L2R"),
        "/DisplayDocTitle": BooleanObject(True),
    }
    writer.root_object[NameObject("/Lang")] = TextStringObject(language.replace("_", "-"))
    writer.root_object[NameObject("/ViewerPreferences")] = named(preferences)
    return written(writer)
