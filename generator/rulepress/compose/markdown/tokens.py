"""Carrying values and figures through Markdown unharmed, by way of Unicode's noncharacters.

In a value, one stands in for each sign that could be markup: a backslash would show in code.
A figure is JSON, in hexadecimal, between two. Neither needs a table beside the text.
"""

import json
import re
from dataclasses import fields
from functools import lru_cache

from rulepress.compose.inline import CardFigure, DieFigure, Icon
from rulepress.definition.icons import icon_names

FIGURE = re.compile("\ufdd0([0-9a-fA-F]*)\ufdd1")
ORIGIN = re.compile("\ufdd2([0-9]{1,9})\ufdd3")
"""Starts a piece of text, with the number by which it is traced to where it came from."""
RESERVED = re.compile("[\ufdd0-\ufdef\x02\x03]")
QUOTED = {False: ("\u2066", "\u200e\u2069"), True: ("\u2067", "\u200f\u2069")}
"""What encloses a passage that runs against its kit, by whether it runs from right to left."""

_BETWEEN_QUOTED = re.compile(
    "|".join(rf"{end}([ *_\\.,:·—]{{0,20}}){start}" for start, end in QUOTED.values())
)
_STAND_INS = {sign: chr(0xFDD4 + index) for index, sign in enumerate('\\`*_{}[]()<>#+-.!|:="&~$')}
_SIGNS = {stand_in: sign for sign, stand_in in _STAND_INS.items()}
_MARK_IN_NAME = re.compile(
    r"(?m)(?P<icon>:[^\W_][\w-]*:)|\\(?P<escaped>[!-/:-@\[-`{-~])"
    r"|[\\`*_\[\]{<&~|$]|^[-+#>=!:(]|[#!]$|(?<=\d)[.)](?= |$)"
)
_COLOR = re.compile("#[0-9a-fA-F]{6}")


def escape(text: str) -> str:
    """Markdown that reads as exactly this text, on one line, wherever it is put."""
    return _stood_in(re.sub(r"[ \t\r\n]+", " ", RESERVED.sub("", text)).strip(" "))


def origin_mark(number: int) -> str:
    """What `ORIGIN` finds."""
    return f"\ufdd2{number}\ufdd3"


def escape_name(name: str) -> str:
    """Like `escape`, but a name keeps its icons, and what its author has escaped already."""
    return _MARK_IN_NAME.sub(lambda it: it["icon"] or _stood_in(it["escaped"] or it[0]), name)


def unescaped(words: str) -> str:
    """Words that have been read, with each sign back in its place and no trace of a token."""
    return RESERVED.sub(lambda found: _SIGNS.get(found[0], ""), words)


def _stood_in(text: str) -> str:
    return "".join(_STAND_INS.get(character, character) for character in text)


def with_quoted_joined(markdown: str) -> str:
    """Neighbours that run against the kit are one stretch, or they would swap places."""
    return _BETWEEN_QUOTED.sub(r"\1\2", markdown) if "\u2069" in markdown else markdown


def embed(figure: Icon | DieFigure | CardFigure) -> str:
    """Markdown that reads as this figure, in a paragraph, a heading, a title or a cell."""
    return f"\ufdd0{_pack(type(figure).__name__, *_values(figure))}\ufdd1"


@lru_cache(maxsize=1024)
def read_figure(payload: str) -> Icon | DieFigure | CardFigure | None:
    """Anyone can type a token, so one that `embed` would not make gives nothing."""
    match _unpack(payload):
        case ["Icon", str(name)] if name in icon_names():
            return Icon(name)
        case [
            "DieFigure",
            int() | str() as face,
            int(sides),
            str(color),
            bool(struck),
            str(icon),
            str() | None as mark,
            None,
            str(kind),
        ] if _COLOR.fullmatch(color):
            return DieFigure(face, sides, color, struck, icon, mark, kind=kind)
        case ["CardFigure", str(label), str(icon), str(color), bool(struck)]:
            if _COLOR.fullmatch(color) and (not icon or icon in icon_names()):
                return CardFigure(label, icon, color, struck)
    return None


def _values(part: Icon | DieFigure | CardFigure) -> list[object]:
    return [getattr(part, field.name) for field in fields(part)]


def _pack(*values: object) -> str:
    return json.dumps(values, separators=(",", ":")).encode().hex()


def _unpack(payload: str) -> object:
    try:
        return json.loads(bytes.fromhex(payload))
    except (ValueError, RecursionError):
        return None
