"""Writes out reportlab's document. Its own way holds every stream twice more in memory."""

from io import BytesIO
from typing import Any

from reportlab.pdfbase import pdfdoc


def assembled(document: Any) -> bytes:
    parts: Any = pdfdoc
    file, names = BytesIO(), list[str]()
    file.write(parts.PDFFile(document._pdfVersion).format(document))
    # Writing an object can add others.
    while name := document.numberToId.get(len(names) + 1):
        names.append(name)
        document.idToOffset[name] = file.tell()
        file.write(parts.PDFIndirectObject(name, document.idToObject[name]).format(document))
    table = parts.PDFCrossReferenceTable()
    table.addsection(0, names)
    trailer = parts.PDFTrailer(
        startxref=file.tell(),
        Size=len(names) + 1,
        Root=document.Reference(document.Catalog),
        Info=document.Reference(document.info),
        ID=document.ID(),
    )
    file.write(table.format(document) + trailer.format(document))
    return file.getvalue()
