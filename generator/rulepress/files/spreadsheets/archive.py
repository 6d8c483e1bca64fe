"""The ZIP of XML files that a workbook is, read as a stream and within limits."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from typing import Literal, TypeAlias
from xml.parsers import expat

from rulepress.diagnostics import ContentError, Location
from rulepress.files.folder import MEBIBYTE
from rulepress.files.spreadsheets import limits

DEEPEST = 64
CHUNK = 1 << 16

# What happened, the element's name or the text, and the attributes. Names lose their prefix.
Event: TypeAlias = tuple[Literal["start", "end", "text"], str, dict[str, str]]

# All that zipfile and expat raise on a damaged file, and what its numbers and indexes can.
DAMAGE = (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, OSError, RuntimeError)
DAMAGE_OR_NONSENSE = (*DAMAGE, LookupError, ValueError, ArithmeticError)


class Archive:
    def __init__(self, data: bytes, file: str) -> None:
        self.file = file
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._budget = min(limits.MOST_UNPACKED_BYTES, MEBIBYTE + len(data) * limits.MOST_EXPANSION)

    def has(self, part: str) -> bool:
        return part in self._zip.NameToInfo

    def events(self, part: str) -> Iterator[Event]:
        entry = self._zip.getinfo(part)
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
        pending: list[Event] = []
        parser = _parser(pending)
        with self._zip.open(entry) as stream:
            while chunk := stream.read(CHUNK):
                parser.Parse(chunk, False)
                yield from pending
                pending.clear()
        parser.Parse(b"", True)
        yield from pending

    def elements(self, part: str, name: str) -> Iterator[dict[str, str]]:
        """The attributes of each element of one name."""
        return (found for kind, tag, found in self.events(part) if kind == "start" and tag == name)


def _parser(pending: list[Event]) -> expat.XMLParserType:
    depth = 0
    nothing: dict[str, str] = {}

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > DEEPEST:
            raise ValueError("nested too deeply")
        plain = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        pending.append(("start", name.rpartition(":")[2], plain))

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1
        pending.append(("end", name.rpartition(":")[2], nothing))

    def doctype(*_: object) -> None:
        raise ValueError("no workbook declares entities")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = lambda text: pending.append(("text", text, nothing))
    parser.StartDoctypeDeclHandler = doctype
    return parser
