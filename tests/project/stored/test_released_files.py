"""Files that a release stored must open in every later one. Never edit or renew them.

In `0.1.0/ferry`, that release wrote all but the author's own files, by these commands:

    check --accept
    translate . --locale de
    build . --locale en,de
    build . --only amber
    cards goods.csv --layout crate --back-layout lid --theme theme.yaml
    play . --players 2 --seed 5 --ruling empty_boat=free --save evening.json

Of what they printed, only `reprint.pdf` is kept. `ferry-nl.po` is what `translate . --locale nl`
wrote, without its comments and with each original copied as its translation.
"""

import json
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

import rulepress
from tests.cli.manual import run
from tests.press.rendering import copied_text, render

STORED = Path(__file__).parent / "0.1.0" / "ferry"
CARDS = ("cards", "goods.csv", "--layout", "crate", "--back-layout", "lid", "--theme", "theme.yaml")
KIT = Path("build/ferry/en")


@pytest.fixture(autouse=True)
def ferry(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(STORED, tmp_path / "ferry"))


def replace(file, old, new):
    text = Path(file).read_text(encoding="utf-8")
    assert text.count(old) == 1
    Path(file).write_text(text.replace(old, new), encoding="utf-8")


def goods_in(pdf):
    text = copied_text(pdf.read_bytes())
    return [text.count(name) for name in ("Salt", "Wool", "Amber")]


def test_the_game_passes_with_its_lock_file_and_catalog_up_to_date():
    checked = rulepress.check(".", strict=True)
    assert (checked.passed, checked.failed) == (2, 0)
    assert [it for it in checked.problems if it.severity != "note"] == []


def test_a_catalog_with_all_the_tools_words_is_still_complete():
    shutil.copy(STORED.with_name("ferry-nl.po"), "locales/nl.po")
    checked = run("check", "--locale", "nl", "--strict")
    assert (checked.exit_code, "warning" in checked.output) == (0, False)


def test_the_lock_file_still_sees_a_change_of_logic():
    replace("game.yaml", "between(0, 1)", "between(0, 2)")
    (error,) = (it for it in rulepress.check(".").problems if it.severity == "error")
    assert (error.code, "cross" in error.message) == ("logic-changed", True)


def test_the_catalog_template_layouts_and_theme_reach_the_kit_and_its_record_holds():
    assert run("build", "--locale", "de", "--changed").exit_code == 0
    kit = KIT.with_name("de")
    assert not (kit / "reprint.pdf").exists()
    assert "~ ÜBER DEN FLUSS ~" in copied_text((kit / "reference.pdf").read_bytes())
    assert "Der Zoll beträgt 1." in copied_text((kit / "sheets.pdf").read_bytes())
    cards = (kit / "cards.pdf").read_bytes()
    assert copied_text(cards).count("Leicht und sperrig.") == 2
    accent = (0x8A, 0x4B, 0x12)
    assert accent in {color for _, color in render(cards).getcolors(1 << 20)}


def test_the_saved_game_replays_under_its_ruling():
    play = rulepress.resume(".", "evening.json")
    # Ann sells two wools and Ben a wool and a salt. Each pays two tolls, and crosses once for free.
    assert play.view(None).values["purse"] == {1: 3 + 2 + 2 - 2, 2: 3 + 2 + 1 - 2}
    assert (play.ending, play.winners) == ("richest", (1,))


def test_nothing_of_the_kit_has_changed_and_the_manifest_s_stale_file_is_cleared():
    assert "reprint.pdf" in json.loads((KIT / "manifest.json").read_bytes())["written"]
    assert "No piece needs printing again." in run("build", "--changed").stdout
    assert not (KIT / "reprint.pdf").exists()


def test_after_an_edit_the_kit_reprints_only_that_piece():
    replace("goods.csv", "Light and bulky", "Soft")
    assert run("build", "--changed").exit_code == 0
    assert goods_in(KIT / "reprint.pdf") == [0, 2, 0]
    assert "toll" not in "".join(
        page.extract_text() for page in PdfReader(KIT / "reprint.pdf").pages
    )


def test_the_table_reprints_nothing_and_after_an_edit_only_that_card():
    assert "No card has changed" in run(*CARDS, "--changed").stdout
    replace("goods.csv", "Light and bulky", "Soft")
    assert "2 cards" in run(*CARDS, "--changed", "--out", "again.pdf").stdout
    assert goods_in(Path("again.pdf")) == [0, 2, 0]
