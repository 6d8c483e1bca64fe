"""Copies one of our own PDFs into a larger one.

Its objects stay as they were written, but for their numbers. pypdf would parse each, clone it and
write it again, so it reads only the catalog and what that lists.
"""

import re
from collections.abc import Mapping
from functools import cached_property
from io import BytesIO
from itertools import count, pairwise
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import IndirectObject

from rulepress.press.pdf.rewriting import WrittenObject, add_written, next_number

# Strings are matched only to pass over them. Ours have every bracket escaped.
_NUMBERED = re.compile(
    rb"\((?:[^\\)]++|\\.)*+\)|<\w*+>|(?P<object>\d++) 0 R|(?P<entry>/StructParents? )(?P<key>\d+)"
)
_STREAM = b"\nstream\n"


class CopiedPdf:
    def __init__(
        self, pdf: bytes, writer: PdfWriter, merged: Mapping[str, Any], first_key: int
    ) -> None:
        """What its catalog lists is left behind, and `merged` has what stands for some of that.

        The keys of its tags' parent tree move up to `first_key`.
        """
        self.reader = PdfReader(BytesIO(pdf), strict=True)
        self.catalog: Any = self.reader.root_object
        self._writer, self._first_key = writer, first_key
        listed = (*self.reader.trailer.values(), *self.catalog.values())
        left_behind = {it.idnum for it in listed if isinstance(it, IndirectObject)}
        starts = sorted((offset, number) for number, offset in self.reader.xref[0].items())
        sources = {
            number: pdf[pdf.index(b"obj", start) + 3 : pdf.rindex(b"endobj", start, end)].strip()
            for (start, number), (end, _) in pairwise([*starts, (len(pdf), 0)])
            if number not in left_behind
        }
        self._numbers = dict(zip(sources, count(next_number(writer))))
        for key in merged.keys() & self.catalog.keys():
            self._numbers[self.catalog.raw_get(key).idnum] = merged[key].indirect_reference.idnum
        for source in sources.values():
            entries, opening, stream = source.partition(_STREAM)
            add_written(writer, _NUMBERED.sub(self._renumbered, entries) + opening + stream)

    @cached_property
    def pages(self) -> list[WrittenObject]:
        return list(map(self.copy_of, self.catalog["/Pages"]["/Kids"]))

    @property
    def is_tagged(self) -> bool:
        return "/StructTreeRoot" in self.catalog

    @property
    def key_count(self) -> int:
        return self.catalog["/StructTreeRoot"]["/ParentTreeNextKey"] if self.is_tagged else 0

    def copy_of(self, reference: IndirectObject) -> WrittenObject:
        copy = self._writer.get_object(self._numbers[reference.idnum])
        assert isinstance(copy, WrittenObject)
        return copy

    def text(self, value: Any) -> str:
        """Anything that was read from it, as it is to be written in the larger PDF."""
        value.write_to_stream(source := BytesIO())
        return _NUMBERED.sub(self._renumbered, source.getvalue()).decode("latin-1")

    def _renumbered(self, found: re.Match[bytes]) -> bytes:
        if found["object"]:
            return b"%d 0 R" % self._numbers[int(found["object"])]
        if found["key"]:
            return b"%b%d" % (found["entry"], self._first_key + int(found["key"]))
        return found[0]
