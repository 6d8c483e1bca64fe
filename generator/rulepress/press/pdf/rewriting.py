"""What pypdf needs for making one PDF from others. Only this touches its private parts."""

from hashlib import sha256
from io import BytesIO
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import (
    DecodedStreamObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    PdfObject,
)


class WrittenObject(PdfObject):
    """An object in PDF's own syntax. As a string, it is a reference to that."""

    indirect_reference: IndirectObject

    def __init__(self, source: bytes) -> None:
        self.source = source

    def __str__(self) -> str:
        return f"{self.indirect_reference.idnum} 0 R"

    def write_to_stream(self, stream: Any, encryption_key: object = None) -> None:
        stream.write(self.source)


def named(entries: dict[str, Any]) -> DictionaryObject:
    return DictionaryObject({NameObject(key): value for key, value in entries.items()})


def next_number(writer: PdfWriter) -> int:
    """Of the next object to be added."""
    return len(writer._objects) + 1


def add_written(writer: PdfWriter, source: bytes = b"null") -> WrittenObject:
    """Others can refer to it before its source is known."""
    writer._add_object(added := WrittenObject(source))
    return added


def add_stream(
    writer: PdfWriter, data: bytes, entries: dict[str, Any], *, compressed: bool = True
) -> IndirectObject:
    stream = DecodedStreamObject()
    stream.update(named(entries))
    stream.set_data(data)
    return writer._add_object(stream.flate_encode() if compressed else stream)


def add_metadata(writer: PdfWriter, xmp: bytes) -> None:
    kind = {"/Type": NameObject("/Metadata"), "/Subtype": NameObject("/XML")}
    writer.root_object[NameObject("/Metadata")] = add_stream(writer, xmp, kind, compressed=False)


def set_info(writer: PdfWriter, entries: dict[str, Any]) -> None:
    """pypdf's own way makes a string of every value."""
    writer._info = named(entries)


def with_id(pdf: bytes) -> bytes:
    """Its id is a digest. pypdf's is random, and the same job should give the same bytes."""
    body, opening, trailer = pdf.rpartition(b"trailer\n<<")
    digest = sha256(pdf).hexdigest()[:32]
    return body + opening + f"/ID[<{digest}><{digest}>]".encode() + trailer


def written(writer: PdfWriter) -> bytes:
    output = BytesIO()
    writer.write(output)
    return output.getvalue()
