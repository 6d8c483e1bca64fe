"""Pages in the four inks, with nothing see-through.

Type and shapes stay as they are, in new colours. Images and all that is see-through are replaced
by pixels: a picture of the page so far, painted only where they were.
"""

import zlib
from collections.abc import Callable, Hashable, Sequence
from hashlib import sha256
from itertools import groupby
from math import floor
from operator import attrgetter
from typing import Any

from PIL import Image
from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import IndirectObject, NameObject

from rulepress.press.exports.display_list import DisplayLists, Painting
from rulepress.press.exports.inks import Inks, Rgb
from rulepress.press.exports.raster import PIXEL, page_images
from rulepress.press.pdf.operators import numbers, transformed
from rulepress.press.pdf.rewriting import add_stream, add_written, named, written

_COMPRESSION = 3


class Separator:
    """Makes the contents of `writer`'s pages from those of `source`'s."""

    def __init__(self, source: PdfReader, writer: PdfWriter, inks: Inks) -> None:
        self._writer, self._inks = writer, inks
        self._lists = DisplayLists(source)
        self._images: dict[bytes, tuple[str, IndirectObject]] = {}
        """By a digest of their pixels, since cards share their art."""
        self._patches: dict[Hashable, tuple[str, dict[str, IndirectObject]]] = {}

    def separated(self, page: PageObject) -> dict[str, Any]:
        """The entries of a page that shows the same."""
        size = (round(page.mediabox.width / PIXEL), round(page.mediabox.height / PIXEL))
        ops, images, so_far = "", dict[str, IndirectObject](), list[Painting]()
        for needs_pixels, alike in groupby(self._lists.of(page), key=attrgetter("needs_pixels")):
            so_far += (run := list(alike))
            if not needs_pixels:
                ops += "".join(map(self._in_inks, run))
                continue
            if (key := (size, *so_far)) not in self._patches:
                self._patches[key] = self._patch(so_far, run, size)
            shown, its_images = self._patches[key]
            ops += shown
            images |= its_images
        fonts = named(self._lists.resources["/Font"]).clone(self._writer)
        return {
            "/Contents": add_stream(self._writer, ops.encode("latin-1"), {}),
            "/Resources": named({"/Font": fonts, "/XObject": named(images)}),
        }

    def _in_inks(self, painting: Painting) -> str:
        inks = self._inks
        filling = inks.line if painting.is_text else inks.area

        def filled(color: Rgb) -> str:
            return f"{_amounts(filling(color))} k "

        return _ops(painting, filled, f"{_amounts(inks.line(painting.stroke))} K ")

    def _patch(
        self, so_far: Sequence[Painting], run: Sequence[Painting], size: tuple[int, int]
    ) -> tuple[str, dict[str, IndirectObject]]:
        """The operators that stand in for the run, and the image that they name."""
        whole, alone = page_images(self._proof([so_far, run], size), size)
        covered = alone.getchannel("A").point(lambda alpha: 255 * (alpha > 0))
        if (box := covered.getbbox()) is None:
            return "", {}
        on_paper = Image.alpha_composite(Image.new("RGBA", size, "white"), whole).convert("RGB")
        name, image = self._image(on_paper.crop(box), covered.crop(box))
        left, top, right, bottom = (side * PIXEL for side in box)
        place = (right - left, 0, 0, bottom - top, left, size[1] * PIXEL - bottom)
        return transformed(f"{name} Do", *place), {name: image}

    def _proof(self, pages: Sequence[Sequence[Painting]], size: tuple[int, int]) -> bytes:
        """A PDF of these paintings in their own colours."""
        proof = PdfWriter()
        sources = ["".join(map(_in_rgb, paintings)) for paintings in pages]
        names = set(sources[0].split())
        resources = {
            kind: named({name: it for name, it in entries.items() if name in names})
            for kind, entries in self._lists.resources.items()
        }
        for source in sources:
            page = proof.add_blank_page(size[0] * PIXEL, size[1] * PIXEL)
            page[NameObject("/Resources")] = named(resources).clone(proof)
            page[NameObject("/Contents")] = add_stream(
                proof, source.encode("latin-1"), {}, compressed=False
            )
        return written(proof)

    def _image(self, pixels: Image.Image, covered: Image.Image) -> tuple[str, IndirectObject]:
        # What the mask hides would only keep like images apart.
        pixels = Image.composite(pixels, Image.new("RGB", pixels.size, "white"), covered)
        key = sha256(repr(pixels.size).encode() + pixels.tobytes() + covered.tobytes()).digest()
        if key not in self._images:
            entries = "/ColorSpace/DeviceCMYK/BitsPerComponent 8"
            if covered.getextrema()[0] == 0:
                mask = self._add_image(covered.convert("1"), "/ImageMask true/Decode[1 0]")
                entries += f"/Mask {mask.idnum} 0 R"
            image = self._add_image(self._inks.image(pixels), entries)
            self._images[key] = f"/I{len(self._images) + 1}", image
        return self._images[key]

    def _add_image(self, image: Image.Image, entries: str) -> IndirectObject:
        """With no loss: JPEG would move a pixel over the ink limit."""
        data = zlib.compress(image.tobytes(), _COMPRESSION)
        head = (
            f"<</Type/XObject/Subtype/Image/Width {image.width}/Height {image.height}{entries}"
            f"/Filter/FlateDecode/Length {len(data)}>>"
        )
        source = b"%b\nstream\n%b\nendstream" % (head.encode(), data)
        return add_written(self._writer, source).indirect_reference


def _in_rgb(painting: Painting) -> str:
    return _ops(painting, lambda it: f"{numbers(*it)} rg ", f"{numbers(*painting.stroke)} RG ")


def _ops(painting: Painting, filled: Callable[[Rgb], str], stroked: str) -> str:
    steps = "".join(it if isinstance(it, str) else filled(it) for it in painting.steps)
    return f"q {painting.state}{filled(painting.fill)}{stroked}{steps}Q\n"


def _amounts(inks: Sequence[float]) -> str:
    """Rounded down, to stay within the limit."""
    return numbers(*(floor(it * 1000) / 1000 for it in inks))
