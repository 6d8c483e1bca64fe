"""The outline of each SVG shape, as PDF path operators in the shape's own coordinates."""

import re
from collections.abc import Callable, Mapping
from math import isfinite

from fontTools.misc.transform import Identity, Transform
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from rulepress.press.pdf.operators import trimmed

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
LARGEST_NUMBER = 1e9
_HAIR = 0.001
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


class SvgOutline(BasePen):  # type: ignore[misc]
    """A shape's path."""

    def __init__(
        self,
        tag: str,
        attributes: Mapping[str, str],
        measure: Measure,
        matrix: Transform = Identity,
    ) -> None:
        super().__init__()
        self._values: list[float] = []
        self._pattern: list[str] = []
        self._points_since_move = 0
        self.has_area = False
        data = _path_data(tag, attributes, measure)
        try:
            parse_path(data, self)
            self.ops = self._written(matrix)
        except (ValueError, IndexError, TypeError, ArithmeticError, AttributeError):
            raise ValueError(f"the outline of a <{tag}> is malformed") from None

    def _written(self, matrix: Transform) -> str:
        """All the numbers at once, which is several times faster than one by one."""
        values = self._values
        if matrix != Identity:
            points = matrix.transformPoints(zip(values[::2], values[1::2], strict=True))
            values = [value for point in points for value in point]
        if values:
            # The mean is there to catch what is not a number.
            for extreme in (min(values), max(values), sum(values) / len(values)):
                bounded(extreme)
        return trimmed("".join(self._pattern) % tuple(values), 4)

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self._values += point
        self._pattern.append("%.4f %.4f m ")
        self._points_since_move = 0

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        if not self._points_since_move and list(point) == self._values[-2:]:
            # A line of no length is a dot if its ends are round, but PDF readers pass over it.
            point = (point[0] + _HAIR, point[1])
        self._values += point
        self._pattern.append("%.4f %.4f l ")
        self._points_since_move += 1
        self.has_area |= self._points_since_move > 1

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:  # noqa: N802
        self._values += (*first, *second, *end)
        self._pattern.append("%.4f %.4f %.4f %.4f %.4f %.4f c ")
        self._points_since_move += 1
        self.has_area = True

    def _closePath(self) -> None:  # noqa: N802
        if self._values and not self._points_since_move:
            self._lineTo((self._values[-2], self._values[-1]))
        else:
            self._pattern.append("h ")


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
