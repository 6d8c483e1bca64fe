import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

import rulepress
from rulepress.project.authoring.translate import translate_game
from tests.cli.manual import follow, run
from tests.i18n.orchard import line_with, orchard, translated
from tests.press.flow.documents import page_texts

PLUM = "decks.fruit.cards.plum.text"
WITHOUT_CJK = (
    "import sys; sys.modules['justmytype_intl_cjk'] = None\n"
    "from rulepress.cli.main import main; main()"
)


@pytest.fixture(autouse=True)
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("rulepress.project.workers.cores", lambda: 1)
    Path("orchard").mkdir()
    return orchard(Path("orchard"))


def problems(*options):
    found = json.loads(run("check", "orchard", "--json", *options).stdout)["problems"]
    return [(it["file"], it["line"], it["message"]) for it in found if it["severity"] == "error"]


def test_the_manual_shows_what_the_commands_print(monkeypatch):
    monkeypatch.chdir("orchard")
    # The manual's counts are the game's own, as they are when the bundled catalog is complete.
    for module in ("authoring.translate", "languages"):
        monkeypatch.setattr(f"rulepress.project.{module}.tool_originals", list)
    for printed, shown in follow("translating.md"):
        assert re.sub(r"\d+ pages", "", printed) == re.sub(r"\d+ pages", "", shown)


def test_an_unfinished_translation_builds_with_its_credit_unless_strict(game):
    translated(game, "de", {"title": "Obstgarten"})
    translate_game(game, "de", credit="Von einem Modell übersetzt.")
    refused = run("build", "orchard", "--locale", "de", "--strict")
    assert (refused.exit_code, Path("build").exists()) == (1, False)
    done = run("build", "orchard", "--locale", "DE")
    assert done.exit_code == 0
    assert "warning: German has" in done.stderr
    text = " ".join(" ".join(page_texts(Path("build/orchard/de/kit.pdf").read_bytes())).split())
    for words in ("Obstgarten", "Pick 5 apples.", "Von einem Modell übersetzt."):
        assert words in text


@pytest.mark.parametrize(
    ("translation", "cause"),
    [("{score} \U00013000", "U+13000"), ("{score}" + " viel" * 900, "fit")],
)
def test_what_cannot_be_printed_is_blamed_on_the_catalog_and_the_piece(game, translation, cause):
    path = translated(game, "de", {PLUM: translation})
    ((file, line, message),) = problems()
    assert (file, line) == ("orchard/locales/de.po", line_with(path, "Worth a") + 1)
    assert cause in message
    assert "'plum'" in message
    assert problems("--locale", "en") == []


def test_a_broken_catalog_fails_the_check(game):
    translated(game, "de", {}).write_text('msgid "Orchard\n')
    assert [place for *place, _ in problems()] == [["orchard/locales/de.po", 1]]


def test_an_unknown_locale_is_a_wrong_call():
    result = run("build", "orchard", "--locale", "de")
    assert (result.exit_code, "use 'en'" in result.stderr) == (2, True)


def test_without_the_east_asian_fonts_a_locale_is_left_out_or_refused(game):
    translated(game, "ja", {"title": "果樹園"})
    for locale, status, said in (("ja", 1, "no font for ja"), ("all", 0, "ja (Japanese) is left")):
        command = [sys.executable, "-c", WITHOUT_CJK, "build", "orchard", "--locale", locale]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        assert result.returncode == status
        assert said in result.stderr
        assert "pip install" in result.stderr
    assert [folder.name for folder in Path("build/orchard").iterdir()] == ["en"]


def test_play_and_simulate_leave_no_english_in_russian(tmp_path):
    game = ("closed-door", "--players", "2", "--locale", "ru")
    report = tmp_path / "report.pdf"
    told = [
        run("play", *game, "--seed", "1").output,
        run("play", *game, "--seed", "1", "--as", "1", typed="?\n1\nq\n").output,
        run("simulate", *game, "--games", "20", "--report", report).output.rpartition("Wrote")[0],
        *(page.extract_text() for page in PdfReader(report).pages),
    ]
    assert [re.findall("[A-Za-z]{2,}", it) for it in told] == [[]] * len(told)
    assert "Концовка: " in told[0]
    assert re.search(r"20 партий.*\d,\d\s%", told[3], re.DOTALL)


def test_a_games_locale_has_its_own_fonts_pictures_and_quotation_marks(tmp_path):
    (own := tmp_path / "locales" / "de").mkdir(parents=True)
    Image.new("RGB", (600, 600), "#ff0000").save(tmp_path / "map.png")
    Image.new("RGB", (600, 600), "#00ff00").save(own / "map.png")
    (own / "theme.yaml").write_text("format: 1\nfonts: {body: Oswald}", encoding="utf-8")
    (tmp_path / "game.yaml").write_text(
        "format: 1\ntitle: Karte\nlanguage: de\n"
        'chapters: {a: {title: Weg, text: "Sag \\"Los\\".\\n\\n![](map.png)"}}',
        encoding="utf-8",
    )
    (kit,) = rulepress.build(tmp_path, tmp_path / "build").folders
    pages = PdfReader(kit / "rulebook.pdf").pages
    assert any("Sag „Los“." in page.extract_text() for page in pages)
    assert [it.image.getpixel((0, 0)) for page in pages for it in page.images] == [(0, 255, 0)]
    assert b"Oswald" in (kit / "rulebook.pdf").read_bytes()
