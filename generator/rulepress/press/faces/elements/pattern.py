"""`pattern`: a repeating ornament. It spreads from one point, so that it is symmetrical."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import ceil, cos, hypot, pi, sin

from rulepress.definition.layouts.kinds import PatternElement
from rulepress.definition.layouts.lengths import MM
from rulepress.diagnostics import ContentError, unknown_name
from rulepress.press.faces.drawing.outlines import outline_of
from rulepress.press.faces.drawing.pen import FacePen
from rulepress.press.faces.drawing.placing import draw_content
from rulepress.press.faces.elements.icon import icon_named
from rulepress.press.pdf.geometry import Box, Matrix, Point
from rulepress.press.pdf.operators import clipped, ellipse, paint, polyline, transformed
from rulepress.press.pdf.surface import Form
from rulepress.press.pictures.icons import icon_ops

SPACING = 4 * MM
FINEST = 0.5 * MM
MOST_REPEATS = 50_000


@dataclass(frozen=True, slots=True)
class _AreaToCover:
    """What to cover, with the pattern's origin at 0, 0."""

    area: Box
    spacing: float
    thickness: float
    color: str
    element: PatternElement
    pen: FacePen

    @property
    def reach(self) -> float:
        left, bottom, right, top = self.area.edges
        return hypot(max(-left, right), max(-bottom, top))

    def steps(self, start: float, end: float, step: float) -> range:
        return range(-ceil(-start / step) - 1, ceil(end / step) + 2)

    def staggered(self) -> Iterator[Point]:
        left, bottom, right, top = self.area.edges
        rows = self.steps(bottom, top, self.spacing / 2)
        columns = self.steps(left, right, self.spacing)
        if len(rows) * len(columns) > MOST_REPEATS:
            message = f"this pattern repeats more than {MOST_REPEATS:,} times"
            hint = "widen its spacing"
            raise ContentError.at(self.element.where("spacing"), message, hint, code="over-limit")
        for row in rows:
            for column in columns:
                yield (column + row % 2 / 2) * self.spacing, row * self.spacing / 2

    def stroked(self, path: str, rounded: bool = False) -> str:
        return paint(path, None, self.color, self.thickness, rounded=rounded)


def _bars(spread: _AreaToCover) -> str:
    left, bottom, right, top = spread.area.edges
    xs = (step * spread.spacing for step in spread.steps(left, right, spread.spacing))
    return spread.stroked("".join(polyline([(x, bottom), (x, top)]) for x in xs))


def _lattice(spread: _AreaToCover) -> str:
    left, bottom, right, top = spread.area.edges
    ys = (step * spread.spacing for step in spread.steps(bottom, top, spread.spacing))
    return _bars(spread) + spread.stroked("".join(polyline([(left, y), (right, y)]) for y in ys))


def _dots(spread: _AreaToCover) -> str:
    # A line of no length with round ends is a dot, in a tenth of a circle's bytes.
    return spread.stroked("".join(polyline([at, at]) for at in spread.staggered()), rounded=True)


def _rings(spread: _AreaToCover) -> str:
    steps = range(1, ceil(spread.reach / spread.spacing) + 2)
    return spread.stroked("".join(ellipse(0, 0, step * spread.spacing) for step in steps))


def _rays(spread: _AreaToCover) -> str:
    """Spacing and thickness hold at 25 mm from the origin."""
    count = 4 * max(1, round(2 * pi * 25 * MM / spread.spacing / 4))
    half, far = min(spread.thickness / spread.spacing, 0.9) * pi / count, 2 * spread.reach
    wedges = (
        [(0.0, 0.0), *((far * sin(a), far * cos(a)) for a in (angle - half, angle + half))]
        for angle in (2 * pi * ray / count for ray in range(count))
    )
    return paint("".join(polyline(wedge, closed=True) for wedge in wedges), spread.color)


def _icons(spread: _AreaToCover) -> str:
    pen, size = spread.pen, spread.thickness
    name = _tile(spread.element, pen)
    return "".join(
        icon_ops(pen.resources.surface, name, x - size / 2, y - size / 2, size, spread.color)
        for x, y in spread.staggered()
    )


@dataclass(frozen=True, slots=True)
class _Kind:
    ops: Callable[[_AreaToCover], str]
    thickness: float
    """As a share of the spacing, where the layout gives none."""
    angle: float = 0
    spacing: float = SPACING


PATTERNS = {
    "stripes": _Kind(_bars, 0.4, angle=45),
    "bars": _Kind(_bars, 0.25),
    "lattice": _Kind(_lattice, 0.06, angle=45),
    "dots": _Kind(_dots, 0.22),
    "rings": _Kind(_rings, 0.08),
    "rays": _Kind(_rays, 0.5),
    "icons": _Kind(_icons, 0.4, spacing=3 * SPACING),
}


@draw_content.register
def _draw(element: PatternElement, box: Box, pen: FacePen) -> None:
    name = pen.scope.plain(element.pattern)
    if (kind := PATTERNS.get(name.lower())) is None:
        raise unknown_name(name.at, "pattern", name, PATTERNS)
    spacing = pen.points(element.spacing, box.shorter_side, kind.spacing)
    if spacing < FINEST:
        message = "a pattern's spacing is at least 0.5 mm"
        raise ContentError.at(element.where("spacing"), message, code="bad-value")
    if pen.low_ink:
        return
    across = pen.points(element.origin_x, box.width, box.width / 2)
    down = pen.points(element.origin_y, box.height, box.height / 2)
    x, y, _, _ = box.part(across, down, 0, 0, pen.mirrored)
    angle, bled = kind.angle if element.angle is None else element.angle, pen.bled(box)
    area = Matrix(e=-x, f=-y).then(Matrix.turn(-angle)).around(bled)
    thickness = max(0, pen.points(element.thickness, spacing, spacing * kind.thickness))
    spread = _AreaToCover(area, spacing, thickness, pen.ink(element.color, box), element, pen)

    def make() -> Form:
        pen.note_work(drawn := kind.ops(spread))
        return pen.resources.surface.form(drawn, area.inset(-1).edges)

    key = kind, *area, spacing, thickness, spread.color, _tile(element, pen)
    form = pen.resources.surface.once(key, make)
    ops = transformed(form.ops, *Matrix.turn(angle).then(Matrix(e=x, f=y)))
    pen.add(clipped(outline_of(element, box, pen).path(box, bled=bled), ops))


def _tile(element: PatternElement, pen: FacePen) -> str:
    return icon_named(pen.name(element.tile), pen)
