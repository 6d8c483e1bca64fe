from io import BytesIO

import pytest
from fontTools.ttLib import TTFont
from pypdf import PdfReader, PdfWriter

from rulepress.compose.pieces.faces import Face
from tests.press.faces.proofs import fields, layout_of, print_faces, proof
from tests.press.rendering import copied_text

NAME = "{write_in: name, value: '{name}', lines: 1, rule_color: white, height: 10, top: 0}"


@pytest.mark.parametrize("name", ["Zoë Łąka", "Ключ (1) \\", "مفتاح"])
@pytest.mark.parametrize("angle", [0, 90, 180])
def test_a_prefill_in_any_script_shows_just_as_printed_words_would(tmp_path, name, angle):
    filled = proof(tmp_path, NAME, values={"name": name}, angle=angle)
    flat = proof(tmp_path, NAME[:-1] + ", fillable: no}", values={"name": name}, angle=angle)
    assert filled.form()["copy1-name"]["/V"] == name
    assert flat.form() == {}
    assert flat.ink() is not None
    assert filled.ink() == pytest.approx(flat.ink(), abs=0.25)


def test_a_field_takes_long_text(tmp_path):
    story = "A long story. " * 20
    printed = proof(tmp_path, "{write_in: story, lines: 0, value: '{s}'}", values={"s": story})
    (widget,) = PdfReader(BytesIO(printed.pdf)).pages[0]["/Annots"]
    assert printed.messages == []
    assert widget["/V"] == story.strip()
    assert "/MaxLen" not in widget.get_object()


def test_every_copy_and_every_line_has_a_field_of_its_own(tmp_path):
    text = "format: 1\nsize: poker\nelements: [{write_in: a.b, lines: 2}]"
    face = Face(layout_of(tmp_path, text), fields())
    assert list(print_faces([face, face], repeated=True).form()) == [
        "copy1-a-b", "copy1-a-b-2", "copy2-a-b", "copy2-a-b-2",
    ]  # fmt: skip


@pytest.mark.parametrize(("checked", "state"), [(True, "/Yes"), (False, "/Off")])
def test_a_check_box_shows_its_state(tmp_path, checked, state):
    element = "{check_box: done, checked: '{done}', stroke: white}"
    printed = proof(tmp_path, element, values={"done": checked})
    assert printed.form()["copy1-done"]["/V"] == state
    assert bool(printed.ink()) == checked


def filled_in(pdf, words):
    """pypdf stands in for a viewer. PDFium would take some letters from the computer's fonts."""
    writer = PdfWriter(clone_from=BytesIO(pdf))
    (field,) = writer.get_fields()
    writer.update_page_form_field_values(writer.pages[0], {field: words}, flatten=True)
    writer.write(saved := BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    ("language", "name"),
    [
        ("en", "Иван Łódź Ζωή Việt"),
        ("ru", "Иван Ivan"),
        ("he", "דנה Dana"),
        ("ar", "ليلى Leila"),
        ("th", "สมชาย Zoë 12"),
        ("ja", "山田たろう Taro"),
        ("zh-Hant", "陳鐵"),
    ],
)
def test_a_field_has_an_embedded_font_for_its_language(tmp_path, language, name):
    blank = proof(tmp_path, "{write_in: name, lines: 1}", language=language).pdf
    reader = PdfReader(BytesIO(blank))
    chosen = reader.pages[0]["/Annots"][0]["/DA"].split()[0]
    font = reader.root_object["/AcroForm"]["/DR"]["/Font"][chosen]
    (inner,) = font["/DescendantFonts"]
    program = TTFont(BytesIO(inner["/FontDescriptor"]["/FontFile2"].get_data()))
    to_unicode = font["/ToUnicode"].get_data().decode()
    assert inner["/CIDToGIDMap"] == "/Identity"
    for letter in name:
        glyph = program.getGlyphID(program.getBestCmap()[ord(letter)])
        assert f"<{glyph:04x}><{ord(letter):04x}>" in to_unicode
    assert sorted(copied_text(filled_in(blank, name))) == sorted(name)


def test_check_boxes_alone_need_no_font(tmp_path):
    assert b"/FontFile" not in proof(tmp_path, "{check_box: done}").pdf
