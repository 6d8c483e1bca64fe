"""Lucide's icons, drawn as strokes in any size and colour."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from rulepress.definition.icon_names import icon_names
from rulepress.press.operators import fill_color, moved, number, stroke_color, transformed
from rulepress.press.surface import Form, Surface

if TYPE_CHECKING:
    from zipfile import ZipFile

__all__ = ["has_icon", "icon_names", "icon_ops", "icon_svg"]

GRID = 24


@cache
def _archive() -> "ZipFile":
    from io import BytesIO
    from zipfile import ZipFile

    spec = find_spec("lucide")
    assert spec is not None and spec.origin is not None, "lucide is a dependency"
    return ZipFile(BytesIO(Path(spec.origin).with_name("lucide.zip").read_bytes()))


def has_icon(name: str) -> bool:
    return name in icon_names()


def icon_svg(name: str) -> str:
    """The icon's own markup, on one line. It takes the colour of the text around it."""
    return " ".join(_archive().read(f"{name}.svg").decode().split())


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
    from xml.etree import ElementTree

    from rulepress.press.svg_paths import Outline

    return tuple(
        (
            Outline(shape.tag.rpartition("}")[2], shape.attrib, lambda _, value: float(value)).ops,
            shape.get("fill", "none") != "none",
        )
        for shape in ElementTree.fromstring(icon_svg(name))
    )
