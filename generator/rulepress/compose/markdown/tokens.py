"""Carrying values, figures and places through Markdown unharmed.

A token is JSON, in hexadecimal, between two Unicode noncharacters. It holds nothing that Markdown
or a message format reads as syntax, and needs no table beside the text.
"""

import json
import re
from dataclasses import fields
from functools import lru_cache
from typing import TYPE_CHECKING

from rulepress.compose.inline import CardFigure, DieFigure, Icon
from rulepress.definition.icons import icon_names
from rulepress.diagnostics import Location

if TYPE_CHECKING:
    from rulepress.compose.blocks import Origin

FIGURE = re.compile("\ufdd0([0-9a-fA-F]*)\ufdd1")
ORIGIN = re.compile("\ufdd2([0-9a-fA-F]*)\ufdd3")
"""Opens a passage; when empty, closes the last one opened."""
RESERVED = re.compile("[\ufdd0-\ufdd5\x02\x03]")
QUOTED = {False: ("\u2066", "\u200e\u2069"), True: ("\u2067", "\u200f\u2069")}
"""What encloses a passage that runs against its kit, by whether it runs from right to left."""

_BETWEEN_QUOTED = re.compile(
    "|".join(rf"{end}([ *_\\.,:·—]{{0,20}}){start}" for start, end in QUOTED.values())
)
_SYNTAX = '\\`*_{}[]()<>#+-.!|:="'
_ESCAPES = {ord(character): f"\\{character}" for character in _SYNTAX}
_COLOR = re.compile("#[0-9a-fA-F]{6}")


def escape(text: str) -> str:
    """Markdown that reads as exactly this text, on one line, wherever it is put."""
    return re.sub(r"[ \t\r\n]+", " ", RESERVED.sub("", text)).strip(" ").translate(_ESCAPES)


def with_quoted_joined(markdown: str) -> str:
    """Neighbours that run against the kit are one stretch, or they would swap places."""
    return _BETWEEN_QUOTED.sub(r"\1\2", markdown) if "\u2069" in markdown else markdown


def embed(figure: Icon | DieFigure | CardFigure) -> str:
    """Markdown that reads as this figure, in a paragraph, a heading, a title or a cell."""
    return f"\ufdd0{_pack(type(figure).__name__, *_values(figure))}\ufdd1"


def attributed(markdown: str, at: Location, name: str) -> str:
    """The same Markdown, for `parse_blocks`, with its blocks' faults blamed on `name` at `at`."""
    return f"\ufdd2{_pack(name, *_values(at))}\ufdd3{markdown}\ufdd2\ufdd3"


@lru_cache(maxsize=1024)
def read_figure(payload: str) -> Icon | DieFigure | CardFigure | None:
    """Anyone can type a token, so one that `embed` would not make gives nothing."""
    match _unpack(payload):
        case ["Icon", str(name)] if name in icon_names():
            return Icon(name)
        case ["DieFigure", int(face), int(sides), str(color), bool(struck)]:
            return DieFigure(face, sides, color, struck) if _COLOR.fullmatch(color) else None
        case ["CardFigure", str(label), str(icon), str(color), bool(struck)]:
            if _COLOR.fullmatch(color) and (not icon or icon in icon_names()):
                return CardFigure(label, icon, color, struck)
    return None


def read_origin(payload: str) -> "Origin | None":
    from rulepress.compose.blocks import Origin  # A bare deck has no use for blocks.

    match _unpack(payload):
        case [str(name), str(file), int(line), int(column), int(length), str(source_line)]:
            if 0 <= length <= 1_000_000 and column >= 0:
                return Origin(Location(file, line, column, length, source_line), name)
    return None


def _values(part: Icon | DieFigure | CardFigure | Location) -> list[object]:
    return [getattr(part, field.name) for field in fields(part)]


def _pack(*values: object) -> str:
    return json.dumps(values, separators=(",", ":")).encode().hex()


def _unpack(payload: str) -> object:
    try:
        return json.loads(bytes.fromhex(payload))
    except (ValueError, RecursionError):
        return None
