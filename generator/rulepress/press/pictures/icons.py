"""Lucide's icons, drawn as strokes in any size and colour."""

from functools import cache
from xml.etree import ElementTree

from rulepress.definition.icons import icon_svg
from rulepress.press.pdf.operators import fill_color, moved, number, stroke_color, transformed
from rulepress.press.pdf.surface import Form, Surface
from rulepress.press.svg.paths import SvgOutline

GRID = 24


def icon_ops(
    surface: Surface,
    name: str,
    x: float,
    y: float,
    size: float,
    color: str,
    stroke: float = 2.0,
    fill: str | None = None,
) -> str:
    """The icon with its lower left corner at x, y. `stroke` is in 24ths of its size."""

    def make() -> Form:
        ops = f"{stroke_color(color)}{number(stroke)} w 1 J 1 j [] 0 d "
        shapes = _shapes(name)
        if fill:
            # All the fills go first, so that none covers a stroke.
            ops += fill_color(fill) + "".join(f"{path}f " for path, _ in shapes)
        ops += fill_color(color) + "".join(path + ("B " if dot else "S ") for path, dot in shapes)
        box = (-stroke, -stroke, GRID + stroke, GRID + stroke)
        return surface.form(transformed(ops, 1, 0, 0, -1, 0, GRID), box)

    return moved(surface.once(("icon", name, color, stroke, fill), make).ops, x, y, size / GRID)


@cache
def _shapes(name: str) -> tuple[tuple[str, bool], ...]:
    """Each path of an icon, and whether it is solid."""
    return tuple(
        (
            SvgOutline(
                shape.tag.rpartition("}")[2], shape.attrib, lambda _, value: float(value)
            ).ops,
            shape.get("fill", "none") != "none",
        )
        for shape in ElementTree.fromstring(icon_svg(name))
    )
