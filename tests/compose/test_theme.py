import re
from importlib.resources import files
from pathlib import Path

import pytest

from rulepress.compose.theme import bundled_themes, load_theme
from rulepress.diagnostics import ContentError, Report
from rulepress.files.folder import Folder
from rulepress.press.flow.document import print_document
from tests.press.flow.documents import A4, EVERYTHING, document, reader

MANUAL = (Path(__file__).parents[2] / "docs" / "themes.md").read_text(encoding="utf-8")
A_FONT = (files("fontpkg_cinzel") / "files" / "Cinzel[wght].ttf").read_bytes()


def theme_of(folder, text):
    (folder / "theme.yaml").write_text(text, encoding="utf-8")
    return load_theme(Folder(folder), "theme.yaml")


def faults(folder, text):
    with pytest.raises(ContentError) as caught:
        print_document(document(EVERYTHING), theme_of(folder, text), A4)
    return [(problem.at.line, problem.message, problem.hint) for problem in caught.value.problems]


def contrast(one, other):
    """As WCAG defines it."""

    def luminance(color):
        shares = [byte / 255 for byte in bytes.fromhex(color[1:])]
        linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
        return sum(w * s for w, s in zip((0.2126, 0.7152, 0.0722), linear, strict=True)) + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


@pytest.mark.parametrize("name", bundled_themes())
def test_every_ink_of_a_bundled_theme_is_legible_on_its_tint(name):
    colors = load_theme(None, name).colors
    assert min(contrast(colors[ink], colors["tint"]) for ink in ("ink", "accent", "muted")) >= 4.5


def test_a_theme_changes_only_what_it_names(tmp_path):
    theme = theme_of(
        tmp_path,
        "format: 1\nextends: tome\ncolors: {accent: '#A1c', sea: '003366'}\n"
        "fonts: {display: {weight: 900}, body: Literata, flavour: {tracking: 0.1}}\n"
        "sizes: {body: 12}",
    )
    tome = load_theme(None, "tome")
    assert theme.colors == {**tome.colors, "accent": "#aa11cc", "sea": "#003366"}
    assert theme.fonts["display"].families == tome.fonts["display"].families
    assert theme.fonts["display"].weight == 900
    assert theme.fonts["flavour"].families == ("Literata", *tome.fonts["body"].families[1:])
    assert (theme.sizes.body, theme.sizes.title) == (12, tome.sizes.title)
    assert theme.treatments == tome.treatments


def test_one_run_reports_every_fault_of_a_theme(tmp_path):
    found = faults(
        tmp_path,
        "format: 1\nextends: tomb\ncolors:\n  ink: #102030\nemblem: skul\n"
        "treatments: {cover: frames}\nfonts:\n  body: {files: ../x.ttf}\nsizes: {body: 900}",
    )
    assert [line for line, *_ in found] == [2, 4, 5, 6, 8, 9]
    assert [hint for *_, hint in found[:4]] == [
        "did you mean 'tome'?",
        "put the value in double quotes",
        "did you mean 'skull'?",
        "did you mean 'frame'?",
    ]


@pytest.mark.parametrize("typed", ["", "# later", "#102030 # dark", "red", "'#12345'"])
def test_what_is_no_colour_is_a_fault(tmp_path, typed):
    assert [line for line, *_ in faults(tmp_path, f"format: 1\ncolors:\n  ink: {typed}")] == [3]


def test_an_unusable_font_is_reported_where_it_was_named(tmp_path):
    (tmp_path / "a.ttf").write_bytes(b"no font")
    assert faults(tmp_path, "format: 1\nfonts:\n  body: Literatta") == [
        (3, "no font family called 'Literatta'", "did you mean 'Literata'?")
    ]
    ((line, message, _),) = faults(tmp_path, "format: 1\nfonts:\n  body:\n    files: a.ttf")
    assert (line, "not a font file" in message) == (4, True)


def test_the_manuals_sample_prints(tmp_path):
    (tmp_path / "fonts").mkdir()
    (tmp_path / "fonts" / "Harbour.ttf").write_bytes(A_FONT)
    theme = theme_of(tmp_path, re.search("```yaml\n(.*?)```", MANUAL, re.DOTALL)[1])
    report = Report()
    pdf = print_document(document(EVERYTHING), theme, A4, report).pdf
    assert report.problems == ()
    fonts = reader(pdf).pages[0]["/Resources"]["/Font"].values()
    assert any("Cinzel" in font.get_object()["/BaseFont"] for font in fonts)
