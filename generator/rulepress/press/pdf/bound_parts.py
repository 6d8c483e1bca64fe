"""What bound PDFs have only one of between them: the pages, the outline, the form and the tags."""

import re
from collections.abc import Sequence

from pypdf import PdfWriter
from pypdf.generic import IndirectObject

from rulepress.press.pdf.copying import CopiedPdf
from rulepress.press.pdf.operators import array, text_string
from rulepress.press.pdf.rewriting import WrittenObject, add_written
from rulepress.press.pdf.structure_tree import tree_root

_MEDIA_BOX = re.compile(rb"/MediaBox ?\[[^\]]*\]")


def blank_behind(writer: PdfWriter, page: WrittenObject, tree: IndirectObject) -> WrittenObject:
    (size,) = _MEDIA_BOX.findall(page.source)
    return add_written(writer, b"<</Type/Page/Parent %d 0 R/Resources<<>>%b>>" % (tree.idnum, size))


def outline(
    writer: PdfWriter, items: Sequence[tuple[WrittenObject, str, CopiedPdf]]
) -> WrittenObject:
    """From each copy's bookmark and its title. The copy's own bookmarks go under it."""
    root, shown = add_written(writer), len(items)
    for index, (item, title, copy) in enumerate(items):
        entries = f"/Title{text_string(title)}/Parent {root}/Dest[{copy.pages[0]}/Fit]"
        if index > 0:
            entries += f"/Prev {items[index - 1][0]}"
        if index + 1 < len(items):
            entries += f"/Next {items[index + 1][0]}"
        if "/Outlines" in copy.catalog and "/First" in (own := copy.catalog["/Outlines"]):
            for key in ("/First", "/Last", "/Count"):
                entries += f"{key} {copy.text(own.raw_get(key))}"
            shown += own["/Count"]
        item.source = f"<<{entries}>>".encode()
    ends = f"/First {items[0][0]}/Last {items[-1][0]}"
    root.source = f"<</Type/Outlines{ends}/Count {shown}>>".encode()
    return root


def form(writer: PdfWriter, copies: Sequence[CopiedPdf]) -> WrittenObject | None:
    """Fields of one name share one value, so those of each copy get a parent of their own."""
    parents, typing = [], ""
    fonts: dict[str, str] = {}
    for number, copy in enumerate(copies, start=1):
        if "/AcroForm" not in copy.catalog:
            continue
        own = copy.catalog["/AcroForm"]
        fields = list(map(copy.copy_of, own["/Fields"]))
        parents.append(add_written(writer, f"<</T(part{number})/Kids{array(fields)}>>".encode()))
        for field in fields:
            field.source = f"<</Parent {parents[-1]}".encode() + field.source.removeprefix(b"<<")
        if "/DR" in own:
            fonts |= {name: copy.text(font) for name, font in own["/DR"]["/Font"].items()}
            named = "".join(f"{name} {font}" for name, font in fonts.items())
            typing = f"/DA{text_string(own['/DA'])}/DR<</Font<<{named}>>>>"
    source = f"<</Fields{array(parents)}{typing}>>"
    return add_written(writer, source.encode()) if parents else None


def structure(copies: Sequence[CopiedPdf]) -> bytes:
    """The root of all their tags. Each copy's keys follow the last one's."""
    roots = {copy: copy.catalog["/StructTreeRoot"] for copy in copies}
    documents = [copy.text(it) for copy, root in roots.items() for it in root["/K"]]
    owners = [
        copy.text(it) for copy, root in roots.items() for it in root["/ParentTree"]["/Nums"][1::2]
    ]
    return tree_root(documents, owners)
