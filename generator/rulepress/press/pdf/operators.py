"""Drawing as strings of PDF operators, in points with y upwards.

Strings join with `+`, and cost far less than a canvas call for each stroke. Whatever paints
leaves the graphics state as it found it.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

# How far along its tangents a cubic curve's handles lie, for a quarter of a circle.
_HANDLE = 0.5522847498


def number(value: float, places: int = 3) -> str:
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(*values: float, places: int = 3) -> str:
    return trimmed(f"%.{places}f " * len(values) % values, places)[:-1]


def trimmed(text: str, places: int) -> str:
    """As `number` would write them: numbers that each have so many places, and then a space."""
    for _ in range(places):
        text = text.replace("0 ", " ")
    return text.replace(". ", " ").replace("-0 ", "0 ")


def text_string(text: str) -> str:
    """Any text, as the value of an entry. ASCII takes a quarter of the room that the rest does."""
    escaped = text.replace("\\", r"\\").replace("(", r"\(").replace(")", r"\)").replace("\n", r"\n")
    if escaped.isascii() and escaped.isprintable():
        return f"({escaped})"
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


def array(items: Iterable[object]) -> str:
    return f"[{' '.join(map(str, items))}]"


def rgb(color: str) -> tuple[float, float, float]:
    """'#rrggbb' as shares from 0 to 1."""
    red, green, blue = bytes.fromhex(color[1:])
    return red / 255, green / 255, blue / 255


@lru_cache(maxsize=1024)
def fill_color(color: str) -> str:
    red, green, blue = rgb(color)
    # A grey given as grey prints with black ink alone.
    return f"{number(red)} g " if red == green == blue else f"{numbers(red, green, blue)} rg "


def stroke_color(color: str) -> str:
    return fill_color(color).upper()


def lightness(color: str) -> float:
    """How light a colour prints in grey, from 0 to 1."""
    red, green, blue = rgb(color)
    return 0.299 * red + 0.587 * green + 0.114 * blue


def contrasting(color: str) -> str:
    """Black or white, whichever reads better on the colour."""
    return "#000000" if lightness(color) > 0.55 else "#ffffff"


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    radius = min(radius, width / 2, height / 2)
    if radius <= 0:
        return f"{numbers(x, y, width, height)} re "
    right, top, inset = x + width, y + height, radius * (1 - _HANDLE)
    return (
        f"{numbers(x + radius, y)} m {numbers(right - radius, y)} l "
        f"{numbers(right - inset, y, right, y + inset, right, y + radius)} c "
        f"{numbers(right, top - radius)} l "
        f"{numbers(right, top - inset, right - inset, top, right - radius, top)} c "
        f"{numbers(x + radius, top)} l "
        f"{numbers(x + inset, top, x, top - inset, x, top - radius)} c "
        f"{numbers(x, y + radius)} l {numbers(x, y + inset, x + inset, y, x + radius, y)} c h "
    )


def ellipse(cx: float, cy: float, rx: float, ry: float | None = None) -> str:
    ry = rx if ry is None else ry
    dx, dy = rx * _HANDLE, ry * _HANDLE
    return (
        f"{numbers(cx + rx, cy)} m "
        f"{numbers(cx + rx, cy + dy, cx + dx, cy + ry, cx, cy + ry)} c "
        f"{numbers(cx - dx, cy + ry, cx - rx, cy + dy, cx - rx, cy)} c "
        f"{numbers(cx - rx, cy - dy, cx - dx, cy - ry, cx, cy - ry)} c "
        f"{numbers(cx + dx, cy - ry, cx + rx, cy - dy, cx + rx, cy)} c h "
    )


def polyline(points: Iterable[tuple[float, float]], closed: bool = False) -> str:
    path = "".join(f"{numbers(x, y)} {'l' if n else 'm'} " for n, (x, y) in enumerate(points))
    return path + "h " if closed and path else path


def paint(
    path: str,
    fill: str | None = None,
    stroke: str | None = None,
    width: float = 1,
    dash: Sequence[float] = (),
    rounded: bool = False,
) -> str:
    if not path or not (fill or stroke):
        return ""
    state = fill_color(fill) if fill else ""
    if stroke:
        state += f"{stroke_color(stroke)}{number(width)} w "
        state += f"[{numbers(*dash)}] 0 d " if dash else ""
        state += "1 J 1 j " if rounded else ""
    return f"q {state}{path}{'B' if fill and stroke else 'f' if fill else 'S'} Q\n"


def clipped(path: str, ops: str) -> str:
    return f"q {path}W n {ops} Q\n"


def transformed(ops: str, a: float, b: float, c: float, d: float, e: float, f: float) -> str:
    return f"q {_matrix(a, b, c, d, e, f)} cm {ops} Q\n"


@lru_cache(maxsize=256)
def _matrix(a: float, b: float, c: float, d: float, e: float, f: float) -> str:
    return f"{numbers(a, b, c, d, places=6)} {numbers(e, f)}"


def moved(ops: str, x: float, y: float, scale: float = 1) -> str:
    return transformed(ops, scale, 0, 0, scale, x, y)
