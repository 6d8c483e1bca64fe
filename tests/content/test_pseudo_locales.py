"""Longer and mirrored words show what escapes translation, and which layouts would not hold."""

import re

import pytest

from rulepress.project.kits.build import BuildOptions, build
from tests.press.flow.documents import page_texts, reader

ACCENTED_AWAY = set("acdeghiklnoprstuwyz")
# A command to type, a paper's name, and the conjunction that CLDR supplies.
NOT_TRANSLATED = re.compile(r"rulepress\s+play\s+[\w-]+(\s+--\w+\s+[\w=-]+)*|\bA4\b|\band\b")


@pytest.fixture(scope="module", params=["closed-door", "lockd-up"])
def built(request, tmp_path_factory):
    options = BuildOptions(locales=("en-XA", "ar-XB"), strict=True)
    return build([request.param], tmp_path_factory.mktemp("kits"), options)


def kit(built, locale):
    return next(it.folder / "kit.pdf" for it in built.kits if it.folder.name == locale).read_bytes()


def test_no_printed_word_escapes_translation(built):
    text = NOT_TRANSLATED.sub("", "\n".join(page_texts(kit(built, "en-XA"))))
    words = set(re.findall(r"\w+", text))
    assert len(words) > 500
    assert {word for word in words if ACCENTED_AWAY & set(word.lower())} == set()


def test_every_layout_holds(built):
    assert [str(it) for it in built.problems if re.search("en-XA|ar-XB", it.message)] == []


def test_each_kit_declares_its_language_and_direction(built):
    for locale, direction in (("en-XA", "/L2R"), ("ar-XB", "/R2L")):
        root = reader(kit(built, locale)).root_object
        assert root["/Lang"] == locale
        assert root["/ViewerPreferences"].get("/Direction", "/L2R") == direction
