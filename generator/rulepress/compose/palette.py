"""Colours as a layout or a spreadsheet names them, and how well one reads on another."""

import re
from collections.abc import Mapping
from functools import lru_cache

from PIL import ImageColor

from rulepress.diagnostics import unknown_name
from rulepress.files.yaml.nodes import Scalar

WHITE = "#ffffff"

# The screen's pure red, green and blue print harshly, so the everyday names get printers' shades.
EVERYDAY = {
    "black": "#000000",
    "white": WHITE,
    "grey": "#6b7078",
    "gray": "#6b7078",
    "red": "#b3282d",
    "orange": "#e8842a",
    "yellow": "#f2c630",
    "green": "#2c7448",
    "blue": "#235a9f",
    "purple": "#673f8f",
    "pink": "#ec92b4",
    "brown": "#74492c",
}

_HEX = re.compile(r"#([0-9a-f]{3})|#?([0-9a-f]{6})")
_MIX = re.compile(r"(.*\S) (100|\d\d?(?:\.\d+)?)% ?(.*)")


def resolve_color(text: Scalar, named: Mapping[str, str]) -> str | None:
    """`accent`, `#a33`, `accent 20%` (on white) or `accent 70% ink`. None for no colour."""
    typed = " ".join(text.lower().split())[:200]
    return None if typed in ("", "none") else _resolved(typed, text, named)


def _resolved(typed: str, whole: Scalar, named: Mapping[str, str]) -> str:
    if mixed := _MIX.fullmatch(typed):
        base = _resolved(mixed[3] or "white", whole, named)
        return mix(_resolved(mixed[1], whole, named), base, float(mixed[2]) / 100)
    if known := named.get(typed) or EVERYDAY.get(typed):
        return known
    if digits := _HEX.fullmatch(typed):
        return "#" + (digits[2] or "".join(digit * 2 for digit in digits[1]))
    if typed.replace(" ", "") in ImageColor.colormap:
        return "#" + bytes(ImageColor.getrgb(typed.replace(" ", ""))).hex()
    hint = "use a name like 'red', or a code like #b3282d"
    raise unknown_name(whole.at, "colour", typed, [*named, *EVERYDAY, *ImageColor.colormap], hint)


def mix(color: str, base: str, share: float) -> str:
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(base[1:]), strict=True)
    return "#" + bytes(round(a * share + b * (1 - share)) for a, b in pairs).hex()


def contrast(one: str, other: str) -> float:
    """The WCAG ratio: 1 for equal colours, 21 for black on white."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=1024)
def _luminance(color: str) -> float:
    shares = (channel / 255 for channel in bytes.fromhex(color[1:]))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
