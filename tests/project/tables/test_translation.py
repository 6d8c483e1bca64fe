"""A table in other languages, read back from the PDFs and the exports."""

import json
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

import rulepress
from tests.cli.manual import run
from tests.press.rendering import copied_text, render

GERMAN = "Title,Text,Title (de),Text (de)\nKey,Open it.,Schlüssel,Öffne sie.\n"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def printed(table, locale=None, **options):
    """The words on the page, and the problems."""
    save("deck.csv", table)
    problems = rulepress.cards("deck.csv", "deck.pdf", locale=locale, **options).problems
    return words("deck.pdf"), problems


def words(name):
    return " ".join(copied_text(Path(name).read_bytes()).split())


def has_color(color):
    image = render(Path("deck.pdf").read_bytes(), dpi=30).convert("RGB")
    return color in {it for _, it in image.getcolors(1 << 20)}


@pytest.mark.parametrize(
    "header",
    [
        "Title,Title (de)",
        "title,title_de",
        "Name,Title [DE]",
        "title,de title",
        "title,Title (German)",
        "title,Title - Deutsch",
        "name.en,name.de",
        "Card Name (EN),Card Name (DE)",
    ],
)
def test_a_language_column_however_it_is_headed(header):
    for locale, title in (("de-AT", "Seil "), ("en", "Rope ")):
        text, problems = printed(f"{header}\nRope,Seil\n", locale)
        assert (text[:5], problems) == (title, ())


def test_a_heading_that_only_looks_like_a_language_stays_a_column():
    table = "title,cost,card_no,title_id,cost_lo\nRope,2,A1,rope_name,1\n"
    assert [it.code for it in printed(table, "all")[1]] == ["unused-field"] * 3
    assert printed(table, "id")[0].startswith("rope_name")


def test_all_gives_each_language_with_its_margin_in_that_language():
    save("deck.csv", GERMAN)
    result = rulepress.cards("deck.csv", "out.pdf", locale="all", only=["Key"])
    assert [it.path.name for it in result.files] == ["out-en.pdf", "out-de.pdf"]
    assert "Key Open it." in words("out-en.pdf")
    assert "Schlüssel Öffne sie." in words("out-de.pdf")
    assert "Bogen 1 von 1" in words("out-de.pdf")
    assert PdfReader("out-de.pdf").root_object["/Lang"] == "de"
    assert rulepress.cards("deck.csv", "out.pdf", locale="all", changed=True).files == ()


def test_a_column_with_no_translation_is_named_once_and_numbers_need_none():
    table = "title,cost,text,title_de,count\n"
    table += "Key,X,Open.,Dietrich,1\nOar,2,Row.,Ruder,1\nOld,,Go.,,0\n"
    text, (total, column) = printed(table, "de")
    assert "Dietrich X Open." in text
    assert total.message == "the translation into German lacks 2 of 4 cells"
    assert (column.at.column, column.hint) == (12, "add a column 'text (de)'")


def test_a_locale_that_a_table_lacks_is_never_passed_over():
    with pytest.raises(rulepress.UsageError, match="no locale 'fr'; use 'en' or 'de'"):
        printed(GERMAN, "fr")
    with pytest.raises(rulepress.UsageError, match="not a locale"):
        printed("title\nKey\n", "klingon")
    assert "no translation for fr" in printed("title\nKey\n", "fr")[1][0].message
    assert printed("title\nClé\n", "fr", language="fr")[1] == ()
    assert "also in de" in printed(GERMAN)[1][0].message


def test_a_catalog_is_made_filled_and_goes_stale():
    table = "title,text,color\nKey,Pay {T}: open a door.,red\nPick,Pay {T}: open a door.,red\n"
    save("deck.csv", table)
    assert (
        "0 translated, 0 stale, 3 missing" in run("translate", "deck.csv", "--locale", "de").output
    )
    catalog = Path("locales/deck/de.po").read_text(encoding="utf-8")
    for original, translation in (("Key", "Dietrich"), ("Pay {T}: open a door.", "Zahle {T}.")):
        entry = f'msgid "{original}"\nmsgstr "'
        catalog = catalog.replace(entry, entry + translation)
    save("locales/deck/de.po", catalog)
    text, problems = printed(table, "de")
    assert text.startswith("Dietrich Zahle {T}. Pick Zahle {T}.")
    assert (problems[-1].at.file, problems[-1].code) == (
        "locales/deck/de.po",
        "missing-translation",
    )
    text, problems = printed(table.replace("a door", "the door"), "de")
    assert "Dietrich Pay {T}: open the door." in text
    assert "stale-translation" in [it.code for it in problems]


def test_a_lookup_sees_the_original_of_a_translated_word():
    save(
        "kinds.yaml",
        "format: 1\nsize: poker\nlookups: {tint: {by: '{kind}', values: {Tool: '#ff0000'}}}\n"
        "elements: [{text: '{kind}', fill: '{tint}', inset: 9}]",
    )
    text, _ = printed("kind,kind (de)\nTool,Werkzeug\n", "de", layout="kinds.yaml")
    assert (text.split()[0], has_color((255, 0, 0))) == ("Werkzeug", True)


def test_the_locale_decides_capitals_and_quotation_marks():
    save("upper.yaml", "format: 1\nextends: card\nchange: {title: {case: upper}}")
    table = 'title,text\niğne ışık,"Say ""go"" at 3"" or so."\n'
    assert printed(table, "tr", layout="upper.yaml")[0].startswith('İĞNE IŞIK Say “go” at 3" or')
    assert "Say „go“ at" in printed(table, "de")[0]
    assert 'Say "go" at' in printed(table)[0]


def test_a_locale_has_its_own_pictures_and_fonts():
    save("locales/de/theme.yaml", "format: 1\nfonts: {heading: Oswald}")
    Image.new("RGB", (600, 600), "#ff0000").save("sign.png")
    Image.new("RGB", (600, 600), "#00ff00").save("locales/de/sign.png")
    for locale, is_german in (("en", False), ("de-CH", True)):
        printed("title,title_de,image\nKey,Dietrich,sign.png\n", locale)
        assert (has_color((0, 255, 0)), has_color((255, 0, 0))) == (is_german, not is_german)
        assert (b"Oswald" in Path("deck.pdf").read_bytes()) == is_german


def test_each_language_is_exported_to_its_own_folder():
    save("deck.csv", GERMAN)
    rulepress.export("deck.csv", "thegamecrafter", locale="all")
    for locale, name in (("en", "Key"), ("de", "Schlüssel")):
        manifest = Path("build/deck", locale, "thegamecrafter/manifest.json")
        assert json.loads(manifest.read_bytes())["pieces"][0]["name"] == name
