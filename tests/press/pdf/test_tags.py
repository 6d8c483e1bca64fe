"""What a screen reader gets from a document. veraPDF judges whole kits in tests/project."""

from io import BytesIO

import pytest
from fontTools.ttLib import TTFont

from rulepress.compose.blocks import Bar, Chart
from rulepress.compose.inline import CardFigure, DieFigure
from rulepress.compose.markdown.tokens import embed
from rulepress.press.pdf.binding import PdfPart, bind
from tests.press.flow.documents import EVERYTHING, THEMES, printed
from tests.press.listening import Heard, roles_of


def heard(markdown, **fields):
    return Heard(printed(markdown, **{"front": "none", **fields}).pdf)


def shape(markdown):
    (document,) = heard(markdown).tree
    return " ".join(map(roles_of, document[1:]))


@pytest.mark.parametrize(
    ("markdown", "roles"),
    [
        ("### a\n\n# b\n\n### c\n\n## d\n\n### e", "H1 H1 H2 H2 H3"),
        ("1. a\n    - b\n2. c", "L(LI(Lbl LBody(P L(LI(LBody(P))))) LI(Lbl LBody(P)))"),
        ("| | b |\n|-|-|\n| c | |", "Table(TR(TH TH) TR(TD TD))"),
        ("> a\n\n```\nb\nc\n```\n\n---", "BlockQuote(P) P(Code)"),
        ('!!! note "a"\n    b', "Div(P P)"),
        ("::: contents\n\n# a", "TOC(TOCI(Link)) H1"),
    ],
)
def test_each_block_has_its_standard_elements(markdown, roles):
    assert shape(markdown) == roles


def test_columns_and_pages_are_read_in_order_without_their_heads_and_folios():
    sentences = [
        f"Rule {number} " + "holds for all who play " * 9 + "here." for number in range(50)
    ]
    document = heard("\n\n".join(sentences), columns=2, title="Running")
    assert len(document.pdf.pages) > 1
    assert [it.replace("\xad", "") for it in document.texts("P")] == sentences
    assert "running" in document.artifacts.lower()


def test_a_table_over_several_pages_is_one_table_with_one_header():
    document = heard("| Roll |\n|-|\n" + "".join(f"| {number} |\n" for number in range(70)))
    assert len(document.pdf.pages) > 1
    assert (len(document.all("Table")), len(document.all("TH"))) == (1, 1)
    assert document.texts("TD") == [str(number) for number in range(70)]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "The office staff shuffles a well-worn deck. "),
        ("de", "Spielkartenverteilungsregeln bestimmen Siegpunktewertungen. "),
        ("ar", "يسحب اللاعب 12 بطاقة (من Rulepress) ثم لا يُلقي النرد. "),
        ("he", "השחקן מושך 12 קלפים (מן Rulepress) ומטיל קובייה. "),
        ("hi", "खिलाड़ी किसी स्थिति में कार्ड खींचता है। "),
        ("ja", "プレイヤーはカードを2枚引き、サイコロを振る。"),
    ],
)
def test_a_paragraph_is_heard_as_it_was_typed(language, text):
    typed = (text * 9).strip()
    document = heard(typed, language=language, right_to_left=language in ("ar", "he"), columns=2)
    (paragraph,) = document.texts("P")
    assert paragraph.replace("\xad", "") == typed
    assert "\xad" in paragraph or language != "de"
    assert document.pdf.root_object["/Lang"] == language


@pytest.mark.parametrize(
    ("before", "link", "after"), [("a", "b c", "d"), ("باب", "مفتاح 12", "قفل")]
)
def test_links_and_figures_are_heard_in_their_places(before, link, after):
    figures = embed(DieFigure(5, struck=True, kind="red die")) + embed(CardFigure("Oak"))
    markdown = f"{before} [{link}](https://example.org) :key-round: {after} {figures}"
    document = heard(
        markdown, right_to_left=before != "a", language="en" if before == "a" else "ar"
    )
    assert document.texts("P") == [f"{before} {link} [key round] {after} [red die 5 ❌][Oak]"]
    assert document.texts("Link") == [link]
    assert {(role, it["/Contents"]) for role, it in document.annotations} == {("/Link", link)}


def test_a_chart_is_heard_as_its_figures():
    chart = Chart((Bar("North", 2, "40%"), Bar("South", 3, "60%")), caption="Wins")
    assert heard("", blocks=(chart,)).texts("Figure", "Caption") == [
        "[North: 40%; South: 60%]",
        "Wins",
    ]


@pytest.fixture(scope="module", params=THEMES)
def book(request):
    return printed(EVERYTHING, request.param, front="cover", title="R&D")


def test_a_document_says_that_it_is_tagged_and_its_cover_is_read_first(book):
    document = Heard(book.pdf)
    assert document.pdf.root_object["/MarkInfo"]["/Marked"].value
    assert document.pdf.xmp_metadata.dc_title["x-default"].startswith("R&D")
    assert b"<pdfuaid:part>1<" in book.pdf
    assert "R&D" in document.texts("Div")[0]
    assert {page["/Tabs"] for page in document.pdf.pages} == {"/S"}


def test_a_font_has_the_widths_that_the_pdf_gives_it(book):
    for font in Heard(book.pdf).pdf.pages[0]["/Resources"]["/Font"].values():
        font = font["/DescendantFonts"][0]
        program = TTFont(BytesIO(font["/FontDescriptor"]["/FontFile2"].get_data()))
        glyphs, scale = font["/CIDToGIDMap"].get_data(), 1000 / program["head"].unitsPerEm
        for code, width in enumerate(font["/W"][1]):
            if glyph := int.from_bytes(glyphs[2 * code : 2 * code + 2]):
                own = program["hmtx"][program.getGlyphName(glyph)][0] * scale
                assert own == pytest.approx(width, abs=1)


def test_bound_documents_keep_their_tags():
    made = [printed(EVERYTHING), printed("# One\n\n[Up](#one)")]
    parts = [PdfPart("Part", it.pdf, duplex=False) for it in made]
    assert Heard(bind(parts, "Kit")).tree == [Heard(it.pdf).tree[0] for it in made]


def test_an_icons_english_name_is_marked_as_english():
    (document,) = heard("Schlüssel :key:", language="de").root["/K"]
    _, icon = document["/K"][0]["/K"]
    assert (icon["/Alt"], icon["/Lang"]) == ("key", "en")
