"""The shapes that a box can take, as PDF paths."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import cos, pi, sin
from typing import TypeAlias

from rulepress.definition.layouts.elements import Element
from rulepress.diagnostics import ContentError, unknown_name
from rulepress.files.yaml.nodes import Scalar
from rulepress.press.faces.drawing.pen import FacePen
from rulepress.press.pdf.geometry import Box, Point
from rulepress.press.pdf.operators import ellipse, numbers
from rulepress.press.svg.paths import SvgOutline

Segments: TypeAlias = tuple[tuple[str, tuple[Point, ...]], ...]
"""Operators, with their points as shares of a box from its top left corner."""

FARTHEST = 1e6
_HANDLE = 1 - 0.5522847498
"""How far from a corner the handles of a quarter circle lie."""


def _closed(corners: Iterable[Point]) -> Segments:
    return (*(("l" if n else "m", (corner,)) for n, corner in enumerate(corners)), ("h", ()))


_POLYGONS = {
    "diamond": _closed([(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)]),
    "triangle": _closed([(0.5, 0), (1, 1), (0, 1)]),
    "hexagon": _closed([(0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)]),
    "star": _closed(
        (0.5 + reach * sin(n * pi / 5) / 1.902, (1 - reach * cos(n * pi / 5)) / 1.809)
        for n, reach in enumerate([1, 0.42] * 5)
    ),
}
SHAPES = ("rect", "pill", "ellipse", "circle", "arch", *_POLYGONS)


@dataclass(frozen=True, slots=True)
class Outline:
    kind: str = "rect"
    radii: tuple[float, ...] = (0, 0, 0, 0)
    segments: Segments = ()

    def path(self, box: Box, inset: float = 0, bled: Box | None = None) -> str:
        """`bled` is the box with the sides that lie on the trim moved outwards."""
        if self.segments:
            return _stretched(self.segments, box.inset(inset), (bled or box).inset(inset))
        grown = (bled or box).inset(inset)
        if self.kind == "ellipse":
            return ellipse(*grown.centre, grown.width / 2, grown.height / 2)
        if self.kind == "circle":
            return ellipse(*grown.centre, grown.shorter_side / 2)
        if self.kind == "arch":
            radius = min(grown.width / 2, grown.height)
            return _rounded(grown, radius, radius, 0, 0)
        radii = (grown.width,) * 4 if self.kind == "pill" else self.radii
        return _rounded(grown, *(min(max(0, r - inset), grown.shorter_side / 2) for r in radii))


def outline_of(element: Element, box: Box, pen: FacePen) -> Outline:
    if data := element.path or element.polygon:
        text = pen.scope.plain(data)
        try:
            segments = (_parsed if element.path else _corners)(str(text), *element.view_box)
        except (ValueError, IndexError, TypeError, ArithmeticError, AttributeError):
            example = "M 0 100 L 50 0 L 100 100 Z" if element.path else "0 100, 50 0, 100 100"
            message = f"'{text[:40]}' is not an outline"
            hint = f"write it like {example}"
            raise ContentError.at(text.at, message, hint, code="bad-value") from None
        if element.mirror and pen.mirrored:
            segments = tuple((op, tuple((1 - x, y) for x, y in points)) for op, points in segments)
        return Outline(segments=segments)
    radii = [pen.points(radius, box.shorter_side) for radius in element.radius or (None,) * 4]
    if pen.mirrored:
        radii = [radii[1], radii[0], radii[3], radii[2]]
    return named_outline(pen.name(element.shape), *radii)


def path_outline(data: str) -> Outline:
    """From SVG path data, drawn in a square of 100."""
    return Outline(segments=_parsed(data, 100, 100))


def named_outline(name: Scalar, *radii: float) -> Outline:
    kind = name.lower() if name else "rect"
    if kind not in SHAPES:
        raise unknown_name(name.at, "shape", name, SHAPES)
    return Outline(kind, radii, _POLYGONS.get(kind, ()))


def _corners(data: str, width: float, height: float) -> Segments:
    values = [float(value) for value in data.replace(",", " ").split()]
    if len(values) < 6 or not all(abs(value) < FARTHEST for value in values):
        raise ValueError(data)
    return _closed((x / width, y / height) for x, y in zip(values[::2], values[1::2], strict=True))


@lru_cache(maxsize=256)
def _parsed(data: str, width: float, height: float) -> Segments:
    # The parser skips what it does not know, which would draw a typing slip as a wrong shape.
    if not re.fullmatch(r"[Mm][-+.,\d\seMmLlHhVvCcSsQqTtAaZz]+", data):
        raise ValueError(data)
    ops = SvgOutline("path", {"d": data}, lambda _, value: float(value)).ops
    segments = []
    for values, operator in re.findall(r"([^mlch]*)([mlch])", ops):
        shares = [float(v) / (height if n % 2 else width) for n, v in enumerate(values.split())]
        segments.append((operator, tuple(zip(shares[::2], shares[1::2], strict=True))))
    return tuple(segments)


def _stretched(segments: Segments, box: Box, bled: Box) -> str:
    """Only the points on the box's edge move into the bleed, so the rest keeps its place."""

    def along(start: float, end: float, first: float, last: float) -> Callable[[float], float]:
        return lambda s: first if s == 0 else last if s == 1 else start + s * (end - start)

    across, down = (
        along(box.x, box.right, bled.x, bled.right),
        along(box.top, box.y, bled.top, bled.y),
    )
    return "".join(
        "".join(f"{numbers(across(x), down(y))} " for x, y in points) + f"{operator} "
        for operator, points in segments
    )


def _rounded(box: Box, *radii: float) -> str:
    if not any(radii):
        return f"{numbers(*box)} re "
    left, bottom, right, top = box.edges
    corners = (left, top, 0, 1), (right, top, 1, 0), (right, bottom, 0, -1), (left, bottom, -1, 0)
    path = ""
    # The path comes to each corner in the direction dx, dy, and turns right.
    for (x, y, dx, dy), radius in zip(corners, radii, strict=True):
        path += f"{numbers(x - dx * radius, y - dy * radius)} {'l' if path else 'm'} "
        if radius:
            near = radius * _HANDLE
            handles = x - dx * near, y - dy * near, x + dy * near, y - dx * near
            path += f"{numbers(*handles, x + dy * radius, y - dx * radius)} c "
    return path + "h "
