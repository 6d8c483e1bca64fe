"""Boxes and turns on a face, in points, with y upwards from its lower left corner."""

from math import cos, radians, sin
from typing import NamedTuple, TypeAlias

from rulepress.compose.pieces.offsets import SLACK
from rulepress.press.pdf.operators import transformed

Point: TypeAlias = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def edges(self) -> tuple[float, float, float, float]:
        return self.x, self.y, self.right, self.top

    @property
    def shorter_side(self) -> float:
        return min(self.width, self.height)

    def inset(self, amount: float) -> "Box":
        return self.padded(amount, amount, amount, amount)

    def padded(self, top: float, right: float, bottom: float, left: float) -> "Box":
        width, height = self.width - left - right, self.height - top - bottom
        return Box(self.x + left, self.y + bottom, max(0, width), max(0, height))

    def centred(self, width: float, height: float) -> "Box":
        x, y = self.centre
        return Box(x - width / 2, y - height / 2, width, height)

    def part(
        self, across: float, down: float, width: float, height: float, mirrored: bool
    ) -> "Box":
        """A box inside, measured from the corner where reading starts."""
        x = self.right - across - width if mirrored else self.x + across
        return Box(x, self.top - down - height, width, height)

    def margin_around(self, other: "Box") -> float:
        """The narrowest gap between this box and one inside it; negative if that sticks out."""
        gaps = other.x - self.x, other.y - self.y, self.right - other.right, self.top - other.top
        return min(gaps)

    def holds(self, other: "Box") -> bool:
        return self.margin_around(other) >= -SLACK


class Matrix(NamedTuple):
    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def turn(cls, degrees: float, about: Point = (0, 0)) -> "Matrix":
        """Clockwise."""
        (x, y), c, s = about, round(cos(radians(degrees)), 9), round(-sin(radians(degrees)), 9)
        return cls(c, s, -s, c, x - c * x + s * y, y - s * x - c * y)

    def then(self, outer: "Matrix") -> "Matrix":
        a, b, c, d, _, _ = outer
        return Matrix(
            a * self.a + c * self.b,
            b * self.a + d * self.b,
            a * self.c + c * self.d,
            b * self.c + d * self.d,
            *outer.point(self.e, self.f),
        )

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def around(self, box: Box) -> Box:
        """The upright box that holds a box after it has been moved."""
        if self == UNMOVED:
            return box
        corners = [self.point(x, y) for x in (box.x, box.right) for y in (box.y, box.top)]
        xs, ys = zip(*corners, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def applied(self, ops: str) -> str:
        return ops if self == UNMOVED else transformed(ops, *self)


UNMOVED = Matrix()
