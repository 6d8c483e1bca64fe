"""A user's pictures: PNG, JPEG and SVG, fitted to a box and stored once in each PDF."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from typing import Literal, TypeAlias

from rulepress.diagnostics import ContentError, Location
from rulepress.press.pdf.operators import clipped, rectangle, transformed
from rulepress.press.pdf.surface import Form, Surface

LEAST_DPI = 150
MOST_ART_BYTES = 64 << 20
Fit: TypeAlias = Literal["fit", "fill"]


@dataclass(frozen=True, slots=True)
class Art:
    digest: bytes
    width: float
    """As it is seen, in pixels; for an SVG, in its own units."""
    height: float
    vector: bool
    store: Callable[[Surface], Form] = field(compare=False, repr=False)
    """Adds it to a PDF, as a drawing that covers the unit square."""

    def scale(self, width: float, height: float, fit: Fit) -> float:
        return (max if fit == "fill" else min)(width / self.width, height / self.height)

    def dpi(self, width: float, height: float, fit: Fit = "fit") -> float:
        """How finely it prints in a box of this many points."""
        scale = self.scale(width, height, fit)
        return inf if self.vector or scale <= 0 else 72 / scale


def load_art(data: bytes, name: str, at: Location) -> Art:
    """The kind is told from the content, since files are often misnamed."""
    digest = hashlib.sha256(data).digest()
    if data.startswith((b"\x89PNG", b"\xff\xd8")):
        from rulepress.press.pictures.bitmaps import read_bitmap

        bitmap = read_bitmap(data, name, at)
        return Art(digest, *bitmap.upright_size, False, bitmap.store)
    if data[:1024].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        from rulepress.press.svg.drawing import read_svg

        drawing = read_svg(data, name, at)
        return Art(digest, drawing.width, drawing.height, True, drawing.store)
    message = f"'{name}' is not a PNG, JPEG or SVG picture"
    raise ContentError.at(at, message, "save it as one of those", code="bad-picture")


def art_ops(
    surface: Surface, art: Art, x: float, y: float, width: float, height: float, fit: Fit = "fit"
) -> str:
    """Centred in the box: whole if it is to fit, and cropped if it is to fill."""
    form = surface.once(art.digest, lambda: art.store(surface))
    scale = art.scale(width, height, fit)
    wide, high = art.width * scale, art.height * scale
    ops = transformed(form.ops, wide, 0, 0, high, x + (width - wide) / 2, y + (height - high) / 2)
    return clipped(rectangle(x, y, width, height), ops) if fit == "fill" else ops
