"""The outline of each SVG shape, as PDF path operators in the shape's own coordinates."""

import re
from collections.abc import Callable, Mapping
from math import isfinite

from fontTools.misc.transform import Identity, Transform
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from rulepress.press.operators import numbers

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
LARGEST_NUMBER = 1e9
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")

Point = tuple[float, float]
Measure = Callable[[str, str], float]
"""Gives the length that an attribute's value stands for, from its name and that value."""


def bounded(value: float) -> float:
    if not isfinite(value) or abs(value) > LARGEST_NUMBER:
        raise ValueError("a number is too large")
    return value


def numbers_in(text: str) -> list[float]:
    if _NUMBER.sub("", text).strip(", \t\r\n"):
        raise ValueError(f"'{text[:40]}' is not a list of numbers")
    return [bounded(float(found)) for found in _NUMBER.findall(text)]


class Outline(BasePen):  # type: ignore[misc]
    """A shape's path, and the box around it."""

    def __init__(
        self,
        tag: str,
        attributes: Mapping[str, str],
        measure: Measure,
        matrix: Transform = Identity,
    ) -> None:
        super().__init__()
        self._matrix = matrix
        self._ops: list[str] = []
        self._points_since_move = 0
        self.has_area = False
        self._data = _path_data(tag, attributes, measure)
        try:
            parse_path(self._data, self)
        except (ValueError, IndexError, TypeError, ArithmeticError, AttributeError):
            raise ValueError(f"the outline of a <{tag}> is malformed") from None

    @property
    def ops(self) -> str:
        return "".join(self._ops)

    def bounds(self) -> tuple[float, float, float, float]:
        from fontTools.pens.boundsPen import BoundsPen

        pen = BoundsPen(None)
        parse_path(self._data, pen)
        return pen.bounds or (0, 0, 0, 0)

    def _add(self, operator: str, *points: Point) -> None:
        self._points_since_move = 0 if operator == "m" else self._points_since_move + len(points)
        self.has_area |= self._points_since_move > 1
        values = (
            bounded(value) for point in points for value in self._matrix.transformPoint(point)
        )
        self._ops.append(f"{numbers(*values, places=4)} {operator} ")

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self._add("m", point)

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self._add("l", point)

    def _curveToOne(self, *points: Point) -> None:  # noqa: N802
        self._add("c", *points)

    def _closePath(self) -> None:  # noqa: N802
        self._ops.append("h ")


def _path_data(tag: str, attributes: Mapping[str, str], measure: Measure) -> str:
    def lengths(*names: str) -> list[float]:
        return [measure(name, attributes.get(name, "0")) for name in names]

    def radii() -> list[float]:
        """One radius stands for both."""
        rx, ry = attributes.get("rx"), attributes.get("ry")
        return [measure("rx", rx or ry or "0"), measure("ry", ry or rx or "0")]

    if tag == "path":
        return attributes.get("d", "")
    if tag == "line":
        return "M{} {}L{} {}".format(*lengths("x1", "y1", "x2", "y2"))
    if tag in ("polyline", "polygon"):
        points = " ".join(map(str, numbers_in(attributes.get("points", ""))))
        return f"M{points}{'Z' * (tag == 'polygon')}" if points else ""
    if tag == "rect":
        return _rectangle(*lengths("x", "y", "width", "height"), *radii())
    cx, cy = lengths("cx", "cy")
    rx, ry = lengths("r", "r") if tag == "circle" else radii()
    arc = f"A{rx} {ry} 0 0 1"
    return f"M{cx + rx} {cy}{arc} {cx - rx} {cy}{arc} {cx + rx} {cy}Z" if min(rx, ry) > 0 else ""


def _rectangle(*sizes: float) -> str:
    x, y, width, height, rx, ry = sizes
    if min(width, height) <= 0:
        return ""
    right, bottom, rx, ry = x + width, y + height, min(rx, width / 2), min(ry, height / 2)
    if min(rx, ry) <= 0:
        return f"M{x} {y}H{right}V{bottom}H{x}Z"
    arc = f"A{rx} {ry} 0 0 1"
    return (
        f"M{x + rx} {y}H{right - rx}{arc} {right} {y + ry}V{bottom - ry}{arc} {right - rx} {bottom}"
        f"H{x + rx}{arc} {x} {bottom - ry}V{y + ry}{arc} {x + rx} {y}Z"
    )
