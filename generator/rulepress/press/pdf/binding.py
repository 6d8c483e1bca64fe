"""Several PDFs as one job for a duplex printer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any, Literal

from pypdf import PdfReader, PdfWriter
from pypdf.generic import BooleanObject, DictionaryObject, NameObject, TextStringObject

from rulepress.press.pdf.bound_tags import keep_tags
from rulepress.press.pdf.rewriting import named, written
from rulepress.press.pdf.tags import Structure

_FLIPS = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


@dataclass(frozen=True, slots=True)
class PdfPart:
    title: str
    """Its bookmark, under which its own bookmarks go."""
    pdf: bytes = field(repr=False)
    duplex: bool = True
    """Whether its even pages are the backs of its odd ones. If not, each page gets a blank back."""
    structure: Structure | None = field(default=None, repr=False)
    """Of a tagged PDF."""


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
    readers = [PdfReader(BytesIO(part.pdf)) for part in parts]
    placements = place((len(r.pages), part.duplex) for r, part in zip(readers, parts, strict=True))
    writer = PdfWriter()
    for number, (part, reader) in enumerate(zip(parts, readers, strict=True), start=1):
        if "/AcroForm" in reader.root_object:
            # Fields of one name share one value, so each part's get a parent of their own.
            reader.add_form_topname(f"part{number}")
        writer.append(reader, outline_item=part.title)
        _keep_field_fonts(reader, writer)
    for placement in placements:
        for number in range(placement.first, placement.last + 1):
            if number not in placement.pages:
                front = writer.pages[number - 2].mediabox
                _insert_blank(writer, number - 1, front.width, front.height)
    keep_tags(
        writer, [(it.structure, at.pages) for it, at in zip(parts, placements, strict=True)], title
    )
    writer.page_mode = "/UseOutlines"
    return finish(writer, readers, title, language, right_to_left, flip)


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


def _insert_blank(writer: PdfWriter, index: int, width: float, height: float) -> None:
    if index == len(writer.pages):
        writer.add_blank_page(width, height)
    else:
        writer.insert_blank_page(width, height, index)


def _keep_field_fonts(reader: PdfReader, writer: PdfWriter) -> None:
    """pypdf keeps the fonts of the first form only, and a viewer needs them to show typing."""
    source: Any = reader.root_object
    form = source["/AcroForm"] if "/AcroForm" in source else {}  # noqa: SIM401 (`get` follows no link)
    if "/DR" in form and "/Font" in form["/DR"]:
        target: Any = writer.root_object
        for key in ("/AcroForm", "/DR", "/Font"):
            target = target.setdefault(NameObject(key), DictionaryObject()).get_object()
        for name, font in form["/DR"]["/Font"].items():
            if name not in target:
                target[name] = font.clone(writer)
