"""The outline by which players know each kind of die, for paper and for the web alike."""

from dataclasses import dataclass, replace
from math import cos, radians, sin

from rulepress.compose.inline import DieFigure

Point = tuple[float, float]

_CENTRE, _ACROSS = ((0, 0),), ((-1, 0), (1, 0))
_RISING, _FALLING = ((-1, -1), (1, 1)), ((-1, 1), (1, -1))
_PIPS = {
    1: _CENTRE,
    2: _RISING,
    3: _RISING + _CENTRE,
    4: _RISING + _FALLING,
    5: _RISING + _FALLING + _CENTRE,
    6: _RISING + _FALLING + _ACROSS,
}


@dataclass(frozen=True, slots=True)
class DieShape:
    """Lengths are in sides of a cube. Points are from the middle, and y runs up."""

    corners: tuple[Point, ...] = ()
    """With none, it is a square with corners of this `radius`."""
    radius: float = 0.2
    width: float = 1
    room: float = 0.8
    """The width that its mark may have."""
    drop: float = 0
    """How far below the middle its mark stands."""
    scale: float = 1
    """Of its mark."""

    def holding(self, width: float) -> "DieShape":
        """Drawn out in the middle, for a mark that is too wide."""
        if (more := width - self.room) <= 0:
            return self
        corners = []
        for x, y in self.corners:
            # Corners run anticlockwise, so one at the top becomes a right and then a left one.
            sides = (1 if x > 0 else -1,) if abs(x) > 0.01 else (1, -1) if y > 0 else (-1, 1)
            corners += [(x + side * more / 2, y) for side in sides]
        return replace(self, corners=tuple(corners), width=self.width + more, room=width)


def _regular(count: int, radius: float, drop: float = 0) -> tuple[Point, ...]:
    angles = (radians(90 + 360 * corner / count) for corner in range(count))
    return tuple((radius * cos(it), radius * sin(it) - drop) for it in angles)


_CUBE = DieShape()
_ROUND = DieShape(radius=0.5, room=0.72, scale=0.92)
_KITE = DieShape(
    ((0, 0.58), (-0.6, 0.02), (-0.6, -0.2), (0, -0.56), (0.6, -0.2), (0.6, 0.02)),
    width=1.2,
    room=0.72,
    drop=0.05,
    scale=0.82,
)
_SHAPES = {
    3: _CUBE,
    4: DieShape(_regular(3, 0.72, 0.14), width=1.25, room=0.46, drop=0.14, scale=0.8),
    6: _CUBE,
    8: DieShape(_regular(4, 0.6), width=1.2, room=0.56, scale=0.86),
    10: _KITE,
    12: DieShape(_regular(5, 0.6, 0.03), width=1.15, room=0.72, drop=0.03, scale=0.88),
    20: DieShape(_regular(6, 0.59), width=1.04, room=0.76, scale=0.9),
    100: _KITE,
}


def shape_of(die: DieFigure) -> DieShape:
    """A coin is round, and so is a die that has no usual shape."""
    return _SHAPES.get(die.sides, _ROUND)


def pips_of(die: DieFigure) -> tuple[Point, ...]:
    """On a grid from -1 to 1. Only an ordinary cube has any."""
    is_ordinary = shape_of(die) is _CUBE and die.mark is None and not die.icon
    return _PIPS.get(die.face, ()) if is_ordinary and isinstance(die.face, int) else ()
