"""A page of a PDF, as a picture and as text."""

import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from secrets import token_bytes
from typing import NamedTuple

import pypdfium2.raw
from PIL import Image

from rulepress.compose.pieces.faces import Face
from rulepress.diagnostics import Report
from rulepress.press.exports.raster import opened, page_image
from rulepress.press.faces.context import FaceContext
from rulepress.press.faces.painter import FacePainter
from rulepress.press.imposition.geometry import Area
from rulepress.press.pdf.surface import Surface

MOST_PIXELS_ACROSS = 4000
CHARACTERS_AROUND = 30
LEVELS_OF_HEADINGS = 2
SOFT_HYPHENS = "\x02\xad\ufffe"
"""What pdfium gives for a hyphen that ends a line."""

_THIS_RUN = token_bytes(16)


def id_of(*parts: object) -> str:
    """A browser keeps pictures by their ids, and another run may draw with other options."""
    data = b"\0".join(it if isinstance(it, bytes) else repr(it).encode() for it in parts)
    return blake2b(data, digest_size=8, key=_THIS_RUN).hexdigest()


class Heading(NamedTuple):
    title: str
    level: int
    page: int
    top: float
    """In points from the top of its page."""


@dataclass(frozen=True)
class Page:
    id: str
    """Changes whenever its look does."""
    size: tuple[float, float]
    pdf: bytes = field(repr=False)
    index: int

    def picture(self, width: int) -> Image.Image:
        scale = min(width / self.size[0], MOST_PIXELS_ACROSS / max(self.size))
        across, down = (max(1, round(side * scale)) for side in self.size)
        with opened(self.pdf) as document:
            return page_image(document, self.index, (across, down), on_paper=True)

    @cached_property
    def text(self) -> str:
        """One character for each of pdfium's, so that `boxes` can find them."""
        with opened(self.pdf) as document, closing(document[self.index].get_textpage()) as text:
            codes = (pypdfium2.raw.FPDFText_GetUnicode(text, n) for n in range(text.count_chars()))
            return "".join(map(chr, codes))

    def boxes(self, spans: Sequence[tuple[int, int]]) -> list[list[Area]]:
        """Where each span of `text` is printed."""
        if not spans:
            return []
        with opened(self.pdf) as document, closing(document[self.index].get_textpage()) as text:
            return [
                [self._area(*text.get_rect(n)) for n in range(text.count_rects(start, end - start))]
                for start, end in spans
            ]

    def excerpt(self, start: int, end: int) -> tuple[str, str, str]:
        """A span of `text`, between the words around it."""
        first, last = max(0, start - CHARACTERS_AROUND), end + CHARACTERS_AROUND
        parts = self.text[first:start], self.text[start:end], self.text[end:last]
        before, own, after = (re.sub(f"[{SOFT_HYPHENS}]", "", it) for it in parts)
        # Words that the edges cut are left out.
        before = re.sub(r"^(\S*\s+)?", "… ", before) if first else before
        after = re.sub(r"(\s+\S*)?\Z", " …", after, count=1) if last < len(self.text) else after
        return before, own, after

    def _area(self, left: float, bottom: float, right: float, top: float) -> Area:
        return Area(left, self.size[1] - top, right - left, top - bottom)


def pages_of(pdf: bytes) -> list[Page]:
    whole = id_of(pdf)
    with opened(pdf) as document:
        sizes = [document.get_page_size(index) for index in range(len(document))]
    return [Page(id_of(whole, index), size, pdf, index) for index, size in enumerate(sizes)]


def page_of_face(id_: str, face: Face, context: FaceContext, *, low_ink: bool) -> Page:
    """Unlike a miniature, it has its fields to type in, with what a ready-made copy puts there."""
    surface = Surface(images=context.images)
    surface.begin_page(*face.size)
    FacePainter(surface, context, Report(), low_ink=low_ink).draw(face, 0, 0)
    surface.end_page()
    return Page(id_, face.size, surface.finish(), 0)


def headings_of(pdf: bytes) -> list[Heading]:
    """From its bookmarks."""
    headings = []
    with opened(pdf) as document:
        for it in document.get_toc():
            if it.level < LEVELS_OF_HEADINGS:
                place = it.get_dest()
                index, (_, (_, top, *_)) = place.get_index(), place.get_view()
                top = document.get_page_size(index)[1] - top
                headings.append(Heading(it.get_title(), it.level, index + 1, top))
    return headings
