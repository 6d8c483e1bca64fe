import io
import os
import subprocess
import sys

import pytest
from pypdf import PdfReader, PdfWriter

from rulepress.compose.inline import DieFigure, Icon, Span
from rulepress.press.pdf.operators import paint, rectangle
from rulepress.press.pdf.surface import Surface
from rulepress.press.text.paragraphs import paragraph_ops, set_paragraph
from rulepress.typeset.text import TextStyle
from tests.press.rendering import copied_text, ink_box, one_page, render
from tests.typeset.specimens import SENTENCES


def read(pdf):
    return PdfReader(io.BytesIO(pdf), strict=True)


def specimen():
    text = (*map(Span, SENTENCES.values()), Icon("key"), DieFigure(8, 10))
    paragraph = set_paragraph(text, TextStyle(), 280)
    return one_page(lambda surface: paragraph_ops(surface, paragraph, 10, 190), 300, 200)


def test_the_bytes_do_not_depend_on_the_process_or_on_what_it_did_before():
    one_page(lambda s: paragraph_ops(s, set_paragraph("zyx 引く", TextStyle()), 0, 50))
    code = f"import sys, {__name__} as t; sys.stdout.buffer.write(t.specimen())"
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
    fresh = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True)
    assert fresh.stdout == specimen()


def test_every_font_is_an_embedded_subset():
    pdf = specimen()
    fonts = [font.get_object() for font in read(pdf).pages[0]["/Resources"]["/Font"].values()]
    assert len(fonts) >= 5
    for font in fonts:
        descriptor = font["/DescendantFonts"][0].get_object()["/FontDescriptor"]
        assert 0 < len(descriptor["/FontFile2"].get_data()) < 30_000
    assert b"Helvetica" not in pdf
    assert b"ASCII85" not in pdf


def test_pages_survive_being_merged():
    other = one_page(lambda s: paragraph_ops(s, set_paragraph("other", TextStyle()), 9, 50))
    writer, merged = PdfWriter(), io.BytesIO()
    writer.append(read(other))
    writer.append(read(specimen()))
    writer.write(merged)
    assert copied_text(merged.getvalue()) == "other"
    assert render(merged.getvalue(), 1) == render(specimen())


def test_a_pdf_says_what_it_is_and_how_to_print_it():
    surface = Surface("الباب (1)", "pt_BR", duplex="short", rtl=True)
    surface.begin_page(198, 270, trim=(9, 9, 189, 261), bleed=(0, 0, 198, 270))
    surface.end_page()
    surface.begin_page(50, 60)
    surface.end_page()
    pdf = read(surface.finish())
    assert (pdf.metadata.title, pdf.root_object["/Lang"]) == ("الباب (1)", "pt-BR")
    viewer = pdf.viewer_preferences
    assert (viewer.print_scaling, viewer.direction) == ("/None", "/R2L")
    assert viewer.duplex == "/DuplexFlipShortEdge"
    first, second = pdf.pages
    assert (first["/TrimBox"], first["/BleedBox"]) == ([9, 9, 189, 261], [0, 0, 198, 270])
    assert second["/MediaBox"] == [0, 0, 50, 60]
    assert "/TrimBox" not in second


def test_bookmarks_nest_and_links_reach_a_later_page():
    surface = Surface()
    surface.begin_page(100, 100)
    surface.bookmark("Rules")
    for target in ("#end", "file:notes.txt", "javascript:void(0)"):
        surface.link((0, 0, 9, 9), target)
    surface.end_page()
    surface.begin_page(100, 100)
    surface.bookmark("終わり", level=2, top=40)
    surface.anchor("end", 40)
    surface.end_page()
    pdf = read(surface.finish())
    rules, (end,) = pdf.outline
    assert (rules.title, end.title, pdf.get_destination_page_number(end)) == ("Rules", "終わり", 1)
    (link,) = pdf.pages[0].annotations
    page, _, _, top, _ = link.get_object()["/Dest"]
    assert (page, top) == (pdf.pages[1].indirect_reference, 40)


def test_a_form_is_stored_once_and_brings_its_own_resources():
    def draw(surface):
        square = surface.opacity(0.5) + paint(rectangle(0, 0, 10, 10), "#000000")
        inner = [surface.form(square, (0, 0, 10, 10)) for _ in range(2)]
        return surface.form(inner[0].ops + inner[1].at(20, 0), (0, 0, 30, 10)).at(10, 10)

    pdf = one_page(draw)
    page = render(pdf, dpi=72)
    assert pdf.count(b"/Subtype /Form") == 2
    assert ink_box(page) == (10, 80, 40, 90)
    assert page.getpixel((35, 85)) == pytest.approx((127,) * 3, abs=2)
