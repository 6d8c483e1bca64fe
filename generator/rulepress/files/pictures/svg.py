"""An SVG file as a tree of elements, and back."""

import re
import zlib
from collections.abc import Iterator
from html import unescape
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from rulepress.files.pictures.kinds import GZIP, PictureError

MOST_ELEMENTS = 100_000
MOST_DEPTH = 100
MOST_CHARACTERS = 128 << 20
LONGEST_ENTITY = 1000
PICTURE_TAGS = ("image", "feImage")
_SVG = "http://www.w3.org/2000/svg"
_ENCODING = re.compile(rb"""<\?xml [^>]*encoding=["'](?!(?i:utf))([\w-]+)""")
_OLD_HREF = "http://www.w3.org/1999/xlink}href"


def svg_tree(data: bytes) -> Element:
    """SVG's own names come without their namespace, and `xlink:href` as `href`."""
    root = _SvgParser().parse(_unzipped(data) if data.startswith(GZIP) else data)
    if root.tag != "svg":
        raise PictureError("is XML, but not SVG", "save it as SVG")
    return root


def svg_text(root: Element) -> str:
    return tostring(root, "unicode").replace("<svg", f'<svg xmlns="{_SVG}"', 1)


def pictures_in(root: Element) -> Iterator[Element]:
    """The elements that hold another picture, or link to one."""
    return (it for it in root.iter() if it.tag in PICTURE_TAGS and it.get("href"))


def _unzipped(svgz: bytes) -> bytes:
    try:
        return zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(svgz, MOST_CHARACTERS)
    except zlib.error:
        raise PictureError("is damaged", "save it again, as plain SVG") from None


class _SvgParser:
    def __init__(self) -> None:
        self._builder = TreeBuilder()
        self._elements = self._depth = self._characters = 0
        self._style_sheets: list[str] = []

    def parse(self, data: bytes) -> Element:
        parser = expat.ParserCreate(namespace_separator="}")
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._entity
        parser.SkippedEntityHandler = lambda name, _: self._text(unescape(f"&{name};"))
        parser.ProcessingInstructionHandler = lambda target, _: self._style_sheets.append(target)
        try:
            # Expat itself knows no East Asian encoding.
            declared = _ENCODING.match(data)
            parser.Parse(data.decode(declared[1].decode()) if declared else data, True)
        except PictureError:
            raise
        except (LookupError, ValueError):
            raise PictureError("is not in the encoding that it names", "save it as UTF-8") from None
        except expat.ExpatError:
            reason = f"{expat.ErrorString(parser.ErrorCode)} on its line {parser.ErrorLineNumber}"
            raise PictureError(f"is not sound XML: {reason}", "save it again, as UTF-8") from None
        root = self._builder.close()
        if "xml-stylesheet" in self._style_sheets:
            # In CSS's own words, so that there is one way to ask for a style sheet.
            root.append(sheet := Element("style"))
            sheet.text = "@import '';"
        return root

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        self._depth += 1
        self._count(sum(map(len, attributes.values())))
        if _OLD_HREF in attributes:
            attributes.setdefault("href", attributes.pop(_OLD_HREF))
        self._builder.start(_tag(name), {_name(key): it.strip() for key, it in attributes.items()})

    def _end(self, name: str) -> None:
        self._depth -= 1
        self._builder.end(_tag(name))

    def _text(self, text: str) -> None:
        self._count(len(text))
        self._builder.data(text)

    def _count(self, characters: int) -> None:
        self._characters += characters
        is_too_large = self._elements > MOST_ELEMENTS or self._characters > MOST_CHARACTERS
        if is_too_large or self._depth > MOST_DEPTH:
            message = f"is over the limit of {MOST_ELEMENTS:,} parts or {MOST_DEPTH} levels"
            raise PictureError(message, "simplify it, or export it as a PNG", code="over-limit")

    def _entity(self, name: str, _: bool, value: str | None, *__: object) -> None:
        """Illustrator names its namespaces and styles by entities. Those are short and plain."""
        if value is None or "&" in value or len(value) > LONGEST_ENTITY:
            message = f"declares an entity, '{name[:40]}', that is more than a short text"
            raise PictureError(message, "save it as plain SVG")


def _tag(name: str) -> str:
    return _name(name.removeprefix(_SVG + "}"))


def _name(name: str) -> str:
    return "{" + name if "}" in name else name
