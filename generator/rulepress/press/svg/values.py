"""The values in an SVG's attributes. One that is not plain raises ValueError."""

import re
from collections.abc import Mapping
from contextlib import suppress
from math import hypot, radians, sqrt

from fontTools.misc.transform import Identity, Transform

from rulepress.press.pdf.operators import numbers
from rulepress.press.svg.paths import bounded, numbers_in

Size = tuple[float, float]

_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_ACROSS = ("x", "x1", "x2", "cx", "rx", "width")
_DOWN = ("y", "y1", "y2", "cy", "ry", "height")
_LONGEST_VALUE = 10_000
_LEAST_SIZE = 0.01
_ALIGNMENT = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}


def length(name: str, value: str, viewport: Size) -> float:
    digits = value.rstrip("abcdefghijklmnopqrstuvwxyz%")
    unit = value[len(digits) :]
    width, height = viewport
    whole = width if name in _ACROSS else height if name in _DOWN else hypot(*viewport) / sqrt(2)
    if unit not in (*_PIXELS, "%"):
        raise ValueError(value)
    return bounded(float(digits) * (whole / 100 if unit == "%" else _PIXELS[unit]))


def opacity(value: str) -> float:
    return min(1.0, max(0.0, length("opacity", value, (1, 1))))


def color(value: str, current: str) -> tuple[str, float]:
    """As '#rrggbb', and its opacity, from a value whose style has been settled."""
    value = current if value == "currentColor" else value
    if value == "none":
        return "#000000", 0
    if not re.fullmatch("#[0-9a-f]{8}", value):
        raise ValueError(value)
    return value[:7], int(value[7:], 16) / 255


def reference(value: str) -> tuple[str, str]:
    """What a `url()` names, and what follows it."""
    address, _, rest = value.removeprefix("url(").partition(")")
    return address.strip("'\" "), rest.strip()


def transform(value: str) -> Transform:
    matrix = Identity
    *steps, rest = value.split(")")
    if rest.strip() not in ("", "none") or len(value) > _LONGEST_VALUE:
        raise ValueError(value)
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
                raise ValueError(value)
    return matrix


def matrix_ops(matrix: Transform) -> str:
    return "" if matrix == Identity else f"{numbers(*map(bounded, matrix), places=8)} cm "


def view_box(attributes: Mapping[str, str]) -> list[float]:
    box = numbers_in(attributes.get("viewBox", ""))
    if box and (len(box) != 4 or min(box[2:]) <= 0):
        raise ValueError(box)
    return box


def stated_size(attributes: Mapping[str, str]) -> Size | None:
    """A drawing's width and height, or else those of its view box."""
    with suppress(ValueError):
        width, height = (length(n, attributes.get(n, ""), (0, 0)) for n in ("width", "height"))
        if min(width, height) >= _LEAST_SIZE:
            return width, height
    with suppress(ValueError):
        width, height = view_box(attributes)[2:]
        if min(width, height) >= _LEAST_SIZE:
            return width, height
    return None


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
