"""The values in an SVG's attributes: lengths, colours, transforms and view boxes."""

import re
from collections.abc import Mapping
from math import hypot, radians, sqrt

from fontTools.misc.transform import Identity, Transform
from PIL import ImageColor

from rulepress.press.pdf.operators import numbers
from rulepress.press.svg.paths import bounded, numbers_in
from rulepress.press.svg.tree import SvgError

Size = tuple[float, float]

_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_ACROSS = ("x", "x1", "x2", "cx", "fx", "rx", "width")
_DOWN = ("y", "y1", "y2", "cy", "fy", "ry", "height")
_LONGEST_VALUE = 10_000
_ALIGNMENT = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}


def length(name: str, value: str, viewport: Size) -> float:
    digits = value.rstrip("abcdefghijklmnopqrstuvwxyz%")
    unit = value[len(digits) :]
    width, height = viewport
    whole = width if name in _ACROSS else height if name in _DOWN else hypot(*viewport) / sqrt(2)
    try:
        return bounded(float(digits) * (whole / 100 if unit == "%" else _PIXELS[unit]))
    except (KeyError, ValueError):
        raise SvgError(f"the {name} '{value[:40]}' is not supported") from None


def share(name: str, value: str) -> float:
    """An opacity or an offset, from 0 to 1."""
    return min(1.0, max(0.0, length(name, value, (1, 1))))


def color(value: str, current: str) -> tuple[str, float]:
    """As '#rrggbb', and its opacity."""
    value = (current if value.lower() == "currentcolor" else value).lower()
    if value in ("none", "transparent"):
        return "#000000", 0
    opacity = 1.0
    if with_alpha := re.fullmatch(r"(rgb|hsl)a?\(([^,]*,[^,]*,[^,]*),([^,]*)\)", value):
        value = f"{with_alpha[1]}({with_alpha[2]})"
        opacity = share("opacity", with_alpha[3].strip())
    try:
        red, green, blue, *alpha = ImageColor.getrgb(value)
        return "#" + bytes((red, green, blue)).hex(), alpha[0] / 255 if alpha else opacity
    except ValueError:
        raise SvgError(f"the colour '{value[:40]}' is not supported") from None


def transform(value: str) -> Transform:
    matrix = Identity
    *steps, rest = value.split(")")
    if rest.strip() not in ("", "none") or len(value) > _LONGEST_VALUE:
        raise SvgError(f"the transform '{value[:40]}' is not supported")
    for step in steps:
        name, _, arguments = step.partition("(")
        match name.strip(", \t\r\n"), numbers_in(arguments):
            case "matrix", [_, _, _, _, _, _] as six:
                matrix = matrix.transform(six)
            case "translate", [_] | [_, _] as offset:
                matrix = matrix.translate(*offset)
            case "scale", [_] | [_, _] as factors:
                matrix = matrix.scale(*factors)
            case "rotate", [angle]:
                matrix = matrix.rotate(radians(angle))
            case "rotate", [angle, x, y]:
                matrix = matrix.translate(x, y).rotate(radians(angle)).translate(-x, -y)
            case "skewX", [angle]:
                matrix = matrix.skew(radians(angle), 0)
            case "skewY", [angle]:
                matrix = matrix.skew(0, radians(angle))
            case _:
                raise SvgError(f"the transform '{step[:40]})' is not supported")
    return matrix


def matrix_ops(matrix: Transform) -> str:
    return "" if matrix == Identity else f"{numbers(*map(bounded, matrix), places=8)} cm "


def view_box(attributes: Mapping[str, str]) -> list[float]:
    box = numbers_in(attributes.get("viewBox", ""))
    if box and (len(box) != 4 or min(box[2:]) <= 0):
        raise SvgError("its viewBox is not four numbers with a width and a height")
    return box


def view(attributes: Mapping[str, str], size: Size) -> tuple[Transform, Size]:
    """What brings an element's view box into a viewport, and the size of that box."""
    if not (box := view_box(attributes)):
        return Identity, size
    x, y, width, height = box
    across, down = size[0] / width, size[1] / height
    rule = attributes.get("preserveAspectRatio", "")
    if "none" not in rule:
        across = down = (max if "slice" in rule else min)(across, down)
    left, top, *_ = (_ALIGNMENT[edge] for edge in [*re.findall("Min|Mid|Max", rule), "Mid", "Mid"])
    offset = (size[0] - width * across) * left, (size[1] - height * down) * top
    return Identity.translate(*offset).scale(across, down).translate(-x, -y), (width, height)
