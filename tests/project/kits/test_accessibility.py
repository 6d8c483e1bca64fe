"""Whole kits in Latin, Arabic and Japanese, as screen readers and validators meet them."""

import os
import re
import shutil
import subprocess

import pytest

import rulepress
from tests.press.listening import Heard
from tests.press.looks.references import GAME, LOCALES


@pytest.fixture(scope="module")
def kits(tmp_path_factory):
    built = rulepress.build(GAME, tmp_path_factory.mktemp("kits"), locales=LOCALES)
    return {folder.name: folder for folder in built.folders}


@pytest.fixture(scope="module")
def kit(kits):
    return Heard((kits["en"] / "kit.pdf").read_bytes())


def test_the_kit_keeps_the_tags_of_its_parts(kits, kit):
    for name in ("rulebook", "cards", "sheets"):
        (part,) = Heard((kits["en"] / f"{name}.pdf").read_bytes()).tree
        assert part in kit.tree


def test_a_card_is_heard_as_its_words(kit):
    assert any(
        re.search("Paper lantern.*Gain 3 Light", it, re.DOTALL) for it in kit.texts("Figure")
    )


def test_a_sheets_fields_are_named_and_reached_from_the_top_down(kit):
    fields = [it for role, it in kit.annotations if role == "/Form"]
    names = [it["/TU"] for it in fields]
    assert names[:15] == ["Name", *(f"Light {number}" for number in range(13)), "Wishes 1"]


def test_the_web_page_has_the_words_of_cards_and_sheets(kits):
    html = (kits["en"] / "rulebook.html").read_text(encoding="utf-8")
    card, sheet = re.findall('(?s)<div class="piece">.*?</div>', html)
    assert "If the wind is <em>still</em>, draw another card." in card
    assert all(words in sheet for words in ("Name", "Wishes", "0 · 1 · 2"))


@pytest.mark.skipif(
    not shutil.which("verapdf") and not os.environ.get("CI"), reason="veraPDF is not installed"
)
def test_verapdf_passes_them_as_pdf_ua_1(kits):
    files = [kits["en"] / "rulebook.pdf", *(folder / "kit.pdf" for folder in kits.values())]
    # Java's optimising compiler would take longer than the check.
    quick = os.environ | {"JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"}
    command = ["verapdf", "--flavour", "ua1", "--format", "text", "--verbose", *files]
    said = subprocess.run(command, capture_output=True, text=True, env=quick, check=False).stdout
    assert [line.split()[0] for line in said.splitlines()] == ["PASS"] * len(files), said
