from io import BytesIO

import pytest
from pypdf import PdfWriter
from reportlab.pdfgen.canvas import Canvas

from rulepress.press.pdf.binding import PdfPart, bind, place
from rulepress.press.pdf.form_fields import FormFields, Widget
from rulepress.press.pdf.geometry import UNMOVED, Box
from rulepress.press.pdf.operators import paint, rectangle
from rulepress.press.pdf.surface import Surface
from rulepress.press.pdf.tags import Tag
from tests.press.flow.documents import link_targets, outline, page_texts, printed, reader
from tests.press.listening import Heard
from tests.press.rendering import ink_box, render


def plain(*texts, size=(200, 300), field_font=None):
    canvas = Canvas("", pagesize=size, invariant=1)
    for number, text in enumerate(texts):
        canvas.drawString(20, 20, text)
        if field_font:
            canvas.acroForm.textfield(name=f"name{number}", x=20, y=50, fontName=field_font)
        canvas.showPage()
    return canvas.getpdfdata()


def test_fronts_fall_on_odd_pages_where_they_were_said_to():
    parts = [
        PdfPart("Odd", plain("a1", "a2", "a3")),
        PdfPart("Single", plain("b1", "b2", size=(300, 200)), duplex=False),
        PdfPart("Paired", plain("c1", "c2")),
        PdfPart("Last", plain("d1")),
    ]
    bound = bind(parts, "Kit")
    assert page_texts(bound) == ["a1", "a2", "a3", "", "b1", "", "b2", "", "c1", "c2", "d1", ""]
    placements = place([(3, True), (2, False), (2, True), (1, True)])
    assert [(list(p.pages), p.last) for p in placements] == [
        ([1, 2, 3], 4),
        ([5, 7], 8),
        ([9, 10], 10),
        ([11], 12),
    ]
    widths = [page.mediabox.width for page in reader(bound).pages]
    assert widths == [200] * 4 + [300] * 4 + [200] * 4
    assert bind(parts, "Kit") == bound


@pytest.mark.parametrize(("duplex", "one", "two"), [(True, 4, 5), (False, 5, 7)])
def test_links_and_bookmarks_follow_their_pages(duplex, one, two):
    text = (
        "::: contents\n[web](https://example.org/)\n::: page-break\n# One\n::: page-break\n## Two"
    )
    parts = [PdfPart("Start", plain("a")), PdfPart("Règles", printed(text).pdf, duplex)]
    pdf = bind(parts, "Kit")
    assert outline(pdf) == [(0, "Start", 1), (0, "Règles", 3), (1, "One", one), (2, "Two", two)]
    assert link_targets(pdf, 2) == [one, two, "https://example.org/"]


@pytest.mark.parametrize(
    "words", ["3 0 R", "a) 3 0 R (b", "\\) /StructParent 0", "\nstream\n3 0 R endobj", "é) 3 0 R"]
)
def test_words_that_look_like_a_pdfs_own_syntax_are_bound_as_they_are(words):
    surface = Surface("Title", tagged=True)
    surface.begin_page(100, 100)
    surface.bookmark(words)
    with surface.tagger.within(Tag("Figure", alt=words)):
        surface.add(paint(rectangle(10, 10, 20, 20), "#000000"))
    surface.link((10, 10, 30, 30), "https://example.org/", words)
    surface.end_page()
    part = PdfPart(words, surface.finish())
    pdf = bind([part, part], "Kit")
    title = words.replace("\n", " ")
    assert outline(pdf) == [(0, title, 1), (1, title, 1), (0, title, 3), (1, title, 3)]
    heard = Heard(pdf)
    assert heard.texts("Figure") == [f"[{words}]"] * 2
    assert [link["/Contents"] for _, link in heard.annotations] == [words] * 2


def test_typing_in_one_copy_of_a_sheet_leaves_the_others_blank():
    sheet = plain("a", "b", field_font="Helvetica")
    parts = [PdfPart("A", sheet, duplex=False), PdfPart("B", sheet, duplex=False)]
    writer, filled = PdfWriter(clone_from=BytesIO(bind(parts, "Kit"))), BytesIO()
    writer.update_page_form_field_values(None, {"part2.name0": "Ada"})
    writer.write(filled)
    opened = reader(filled.getvalue())
    widgets = [w.get_object() for page in opened.pages for w in page.get("/Annots", [])]
    assert [widget["/V"] for widget in widgets] == ["", "", "Ada", ""]
    assert opened.get_form_text_fields(full_qualified_name=True) == {
        "part1.name0": "",
        "part1.name1": "",
        "part2.name0": "Ada",
        "part2.name1": "",
    }


def test_our_own_fields_are_still_listed_and_still_show():
    surface = Surface()
    surface.begin_page(100, 100)
    tick = paint(rectangle(10, 10, 20, 20), "#000000")
    FormFields(surface).add(Widget("done", Box(10, 10, 20, 20), tick, checked=True), UNMOVED, "")
    surface.end_page()
    sheet = surface.finish()
    pdf = bind([PdfPart("A", sheet), PdfPart("B", sheet)], "Kit")
    assert set(reader(pdf).get_fields()) == {"part1", "part1.done", "part2", "part2.done"}
    assert ink_box(render(pdf, 2)) == ink_box(render(sheet)) is not None


def test_every_form_keeps_the_font_that_it_is_typed_in():
    parts = [PdfPart(font, plain("a", field_font=font)) for font in ("Helvetica", "Courier")]
    fonts = reader(bind(parts, "Kit")).root_object["/AcroForm"]["/DR"]["/Font"]
    assert {font.get_object()["/BaseFont"] for font in fonts.values()} == {"/Helvetica", "/Courier"}


def test_the_whole_says_its_version_its_language_and_how_to_print_it():
    parts = [PdfPart("Old", plain("a")), PdfPart("New", printed("a").pdf)]
    opened = reader(bind(parts, "عدة", "ar_EG", right_to_left=True, flip="short"))
    assert (opened.pdf_header, opened.metadata.title) == ("%PDF-1.7", "عدة")
    assert opened.root_object["/Lang"] == "ar-EG"
    preferences = opened.viewer_preferences
    assert (preferences.print_scaling, preferences.duplex, preferences.direction) == (
        "/None",
        "/DuplexFlipShortEdge",
        "/R2L",
    )
