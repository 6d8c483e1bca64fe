import shutil

import pytest
from PIL import Image

from tests.press.looks.references import (
    GAME,
    LOCALES,
    PAGES,
    assert_looks_as_before,
    changed_pixels,
    printed,
    reference,
)
from tests.project.starter import edit


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    return printed(GAME, LOCALES, tmp_path_factory.mktemp("kits"))


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("page", PAGES)
def test_a_page_looks_like_its_reference_image(pages, page, locale, tmp_path):
    assert_looks_as_before(f"{page}-{locale}", pages[f"{page}-{locale}"], tmp_path)


SLIGHT_CHANGES = {
    "a line 0.1 mm lower": (
        "layouts/sheet.yaml",
        "extends: sheet\nchange: {subtitle: {padding: [0.1mm, 0, 0, 0]}}",
        {"sheet", "rules"},
    ),
    "the next weight": (
        "theme.yaml",
        "fonts: {heading: {weight: 600}}",
        {"card", "sheet", "rules"},
    ),
    "another blue": ("theme.yaml", 'colors: {accent: "#175a8e"}', {"sheet", "rules"}),
    "a paler tint": ("theme.yaml", 'colors: {tint: "#f3f7f9"}', {"rules"}),
}


@pytest.mark.parametrize("change", SLIGHT_CHANGES)
def test_a_slight_change_is_seen_on_the_pages_that_it_reaches(pages, change, tmp_path):
    file, text, reached = SLIGHT_CHANGES[change]
    game = shutil.copytree(GAME, tmp_path / "game")
    (game / "layouts").mkdir()
    (game / file).write_text(f"format: 1\n{text}", encoding="utf-8")
    if file == "theme.yaml":
        edit(game, "players:", "theme: theme.yaml\nplayers:")
    after = printed(game, ["en"], tmp_path)
    seen = {it for it in PAGES if changed_pixels(pages[f"{it}-en"], after[f"{it}-en"]).getbbox()}
    assert seen == reached


def test_a_failure_leaves_a_picture_with_the_difference_in_red(tmp_path):
    blotted = reference("card-en")
    blotted.paste("black", (400, 400, 408, 408))
    with pytest.raises(AssertionError, match=r"card-en-difference\.png"):
        assert_looks_as_before("card-en", blotted, tmp_path)
    with Image.open(tmp_path / "card-en-difference.png") as picture:
        panels = [picture.getpixel((n * blotted.width + 404, 404)) for n in range(3)]
    assert panels == [(255, 255, 255), (0, 0, 0), (255, 0, 0)]
