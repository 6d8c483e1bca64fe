"""The ZIP of XML files that a workbook is, read as a stream and within limits."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from rulepress.diagnostics import ContentError, Location
from rulepress.files.folder import MEBIBYTE
from rulepress.files.spreadsheets import limits

DEEPEST = 64
MOST_CHILDREN = 300_000
CHUNK = 1 << 16

# All that zipfile and the XML parser raise on a damaged file, and what its numbers and indexes can.
DAMAGE = (zipfile.BadZipFile, zlib.error, ParseError, EOFError, OSError, RuntimeError)
DAMAGE_OR_NONSENSE = (*DAMAGE, LookupError, ValueError, ArithmeticError)


class Archive:
    def __init__(self, data: bytes, file: str) -> None:
        self.file = file
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        # Parts are named without regard to case, and some writers use Windows' slashes.
        self._entries = {_folded(entry.filename): entry for entry in self._zip.infolist()}
        self._budget = min(limits.MOST_UNPACKED_BYTES, MEBIBYTE + len(data) * limits.MOST_EXPANSION)

    def has(self, part: str) -> bool:
        return _folded(part) in self._entries

    def elements(self, part: str, *names: str, opening: str = "") -> Iterator[Element]:
        """Each outermost element of these names, whole and with no namespaces, one at a time.

        An element that `opening` names comes as it starts, for its attributes.
        """
        entry = self._entries[_folded(part)]
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("only deflate can be unpacked a little at a time")
        # zipfile yields no more than the declared size, so that is the size to check.
        self._budget -= entry.file_size
        if self._budget < 0:
            raise ContentError.at(
                Location(self.file),
                f"the workbook unpacks to over {limits.MOST_UNPACKED_BYTES // MEBIBYTE} MiB, "
                f"or to over {limits.MOST_EXPANSION} times its size",
                "save the sheet as CSV",
                code="over-limit",
            )
        picker = _ElementPicker(names, opening)
        parser = XMLParser(target=picker)
        with self._zip.open(entry) as stream:
            while chunk := stream.read(CHUNK):
                parser.feed(chunk)
                yield from picker.picked
                picker.picked.clear()
        parser.close()
        yield from picker.picked


def _folded(part: str) -> str:
    return unquote(part).replace("\\", "/").lstrip("/").lower()


class _ElementPicker:
    """Stands in for `iterparse`, which cannot refuse entities and keeps what it has read."""

    def __init__(self, names: tuple[str, ...], opening: str) -> None:
        self.picked: list[Element] = []
        self._names, self._opening = names, opening
        self._tree: TreeBuilder | None = None
        self._depth = self._size = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition("}")[2]
        attributes = {key.rpartition("}")[2]: value for key, value in attributes.items()}
        self._depth += 1
        if self._depth > DEEPEST or self._size > MOST_CHILDREN:
            raise ValueError("no workbook has so large an element")
        if self._tree:
            self._size += 1
            self._tree.start(tag, attributes)
        elif tag in self._names:
            self._tree, self._size = TreeBuilder(), 0
            self._root = self._tree.start(tag, attributes)
        elif tag == self._opening:
            self.picked.append(Element(tag, attributes))

    def data(self, text: str) -> None:
        if self._tree:
            self._tree.data(text)

    def end(self, tag: str) -> None:
        self._depth -= 1
        if self._tree and self._tree.end(tag.rpartition("}")[2]) is self._root:
            self.picked.append(self._root)
            self._tree = None

    def doctype(self, *_: object) -> None:
        raise ValueError("no workbook declares entities")
