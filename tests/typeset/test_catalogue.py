import subprocess
import sys
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont

from rulepress.press.text.paragraphs import paragraph_ops, set_paragraph
from rulepress.typeset.catalogue import FAMILIES, typeface
from rulepress.typeset.fonts import FontError
from rulepress.typeset.own_fonts import own_family
from rulepress.typeset.text import TextStyle
from tests.press.rendering import one_page, render
from tests.typeset.specimens import square_font


def test_every_file_in_the_catalogue_is_installed():
    files = [file for family in FAMILIES.values() for file in family.files]
    assert [file.source for file in files if not (file.face and file.face.glyph_count)] == []


def test_names_are_found_in_any_case_and_a_slip_gets_a_hint():
    assert typeface("eb garamond") == typeface("EB Garamond")
    with pytest.raises(FontError, match="did you mean 'Oswald'"):
        typeface("Oswold")


def zeroed(font, tag):
    entry = font.index(tag)
    start, length = (int.from_bytes(font[at : at + 4]) for at in (entry + 8, entry + 12))
    return font[:start] + bytes(length) + font[start + length :]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "not a font"),
        (b"<html>Not found</html>", "not a font"),
        (b"wOF2" + bytes(99), "web font"),
        (square_font()[:20], "cut short"),
        (square_font()[:-40], "cut short"),
        (zeroed(square_font(), b"cmap"), "damaged"),
        (zeroed(square_font(), b"glyf"), "damaged"),
        (zeroed(square_font(cff=True), b"CFF "), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_corrupt_font_is_refused_with_the_reason(data, reason):
    with pytest.raises(FontError, match=f"bold font of 'Mine' cannot be used: .*{reason}"):
        own_family("Mine", square_font(), bold=data)


def web_font(flavor, cff=False):
    font, packed = TTFont(BytesIO(square_font(cff))), BytesIO()
    font.flavor = flavor
    font.save(packed)
    return packed.getvalue()


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
@pytest.mark.parametrize("cff", [False, True])
def test_a_web_font_prints_as_the_font_inside_it(flavor, cff):
    def printed(data):
        text = set_paragraph("A A", TextStyle((own_family("Mine", data),), 20))
        return render(one_page(lambda surface: paragraph_ops(surface, text, 5, 90)))

    assert printed(web_font(flavor, cff)).tobytes() == printed(square_font(cff)).tobytes()
    with pytest.raises(FontError, match="web font that is damaged"):
        own_family("Mine", web_font(flavor, cff)[:-40])


def python(code):
    command = [sys.executable, "-X", "utf8", "-c", code]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def test_fonts_are_opened_only_when_needed():
    opened = python(
        "from rulepress.typeset.catalogue import FAMILIES\n"
        "from rulepress.typeset.fitting import TextStyle, set_text\n"
        "set_text('Draw two cards\\nna\\xefvely.', TextStyle())\n"
        "print(sum('face' in vars(file) for f in FAMILIES.values() for file in f.files))"
    )
    assert opened.strip() == "1"


def test_without_the_extra_the_message_says_what_to_install():
    said = python(
        "import sys; sys.modules['justmytype_intl_cjk'] = None\n"
        "from rulepress.press.text.paragraphs import *\n"
        "report, style = Report(), TextStyle(typeface('Noto Sans JP'), language='ja')\n"
        "report_faults(set_paragraph('a\\u9375\\u3002', style), report, Location('a.csv'), 'it')\n"
        "print(*report.problems)"
    )
    assert said.count("error") == 1
    assert "'鍵' (U+9375)" in said
    assert 'pip install ".[cjk]"' in said
