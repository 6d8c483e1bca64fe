"""The smallest workbooks that hold the XML under test."""

import io
import zipfile

RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(parts, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in parts.items():
            archive.writestr(zipfile.ZipInfo(name), text, compression)
    return buffer.getvalue()


def xlsx_row(*cells):
    """Strings become inline text, unless they are a cell's XML already."""
    inline = '<c t="inlineStr"><is><t>{}</t></is></c>'
    return f"<row>{''.join(c if c.startswith('<c') else inline.format(c) for c in cells)}</row>"


def xlsx_parts(sheets, strings="", formats=(), hidden=(), after_rows=""):
    links = {"s": "sharedStrings", "f": "styles"} | dict.fromkeys(sheets, "worksheet")
    tabs = "".join(
        f'<sheet name="{name}" r:id="{name}" state="{"hidden" if name in hidden else "visible"}"/>'
        for name in sheets
    )
    codes = "".join(
        f"<numFmt numFmtId='{164 + n}' formatCode='{code}'/>" for n, code in enumerate(formats)
    )
    styles = "".join(f'<xf numFmtId="{n}"/>' for n in [0, *range(164, 164 + len(formats))])
    targets = "".join(
        f'<Relationship Id="{name}" Type="{RELATIONSHIP}/{kind}" Target="{name}.xml"/>'
        for name, kind in links.items()
    )
    return {
        "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONSHIP}"><sheets>{tabs}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{targets}</Relationships>",
        "xl/s.xml": f"<sst>{strings}</sst>",
        "xl/f.xml": f"<styleSheet>{codes}<cellXfs>{styles}</cellXfs></styleSheet>",
    } | {
        f"xl/{name}.xml": f"<worksheet><sheetData>{rows}</sheetData>{after_rows}</worksheet>"
        for name, rows in sheets.items()
    }


def xlsx(rows, **parts):
    return zipped(xlsx_parts({"Cards": rows}, **parts))


def ods_cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def ods_row(*cells, repeats=1):
    inside = "".join(cell if cell.startswith("<table:") else ods_cell(cell) for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{repeats}">{inside}</table:table-row>'


def ods_parts(rows):
    table = f'<table:table table:name="Cards">{rows}</table:table>'
    prefixes = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text"))
    return {"content.xml": f"<office:document-content {prefixes}>{table}</office:document-content>"}


def ods(rows):
    return zipped(ods_parts(rows))
