"""The tags of several PDFs in the one that binds them. Copying pages leaves them behind."""

from collections.abc import Sequence
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import BooleanObject, NameObject, NumberObject

from rulepress.press.pdf.metadata import ACCESSIBLE, xmp_packet
from rulepress.press.pdf.rewriting import add_metadata, add_object, named, next_number
from rulepress.press.pdf.structure_tree import PlacedStructure, structure_objects
from rulepress.press.pdf.tags import Structure


def keep_tags(
    writer: PdfWriter, parts: Sequence[tuple[Structure | None, range]], title: str
) -> None:
    """Each part comes with the pages that its own became, counting from 1."""
    placed, first_key = [], 0
    for structure, numbers in parts:
        if structure:
            placed.append(_rekeyed(structure, [writer.pages[it - 1] for it in numbers], first_key))
            first_key += len(structure.owners)
    if not placed:
        return
    root, *_ = [add_object(writer, it) for it in structure_objects(placed, next_number(writer))]
    marked = named({"/Marked": BooleanObject(True)})
    writer.root_object.update(named({"/StructTreeRoot": root, "/MarkInfo": marked}))
    if len(placed) == len(parts):
        add_metadata(writer, xmp_packet(title, ACCESSIBLE))


def _rekeyed(structure: Structure, pages: Sequence[Any], first_key: int) -> PlacedStructure:
    annotations = {}
    for page, key in zip(pages, structure.page_keys, strict=True):
        page[NameObject("/StructParents")] = NumberObject(first_key + key)
        for reference in page.get("/Annots", ()):
            annotation = reference.get_object()
            own_key = annotation["/StructParent"]
            annotations[own_key] = reference.idnum
            annotation[NameObject("/StructParent")] = NumberObject(first_key + own_key)
    return PlacedStructure(structure, [it.indirect_reference.idnum for it in pages], annotations)
