"""Pieces that are larger than the paper, joined again as the first page says."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageFilter, ImageOps

from rulepress.compose.pieces.faces import Face, Field, Piece
from rulepress.definition.layouts.sizes import parse_size
from rulepress.diagnostics import Location, Report
from rulepress.press.imposition.drawing import print_pieces
from rulepress.press.imposition.geometry import PieceFormat
from rulepress.press.imposition.options import PrintOptions
from rulepress.press.imposition.plan import PieceToPlace, impose
from tests.press.imposition.swatches import Swatches
from tests.press.imposition.test_drawing import BLUE, MM, RED, WHITE, WORDS, page_at, printed
from tests.press.rendering import copied_text

OVERLAP, PIXELS = 10, 2
PAPERS = ("a4", "letter")


@pytest.fixture(scope="module")
def swatches(tmp_path_factory):
    return Swatches(tmp_path_factory.mktemp("layouts"))


def cut_out(image, place):
    left, top = place["x"], place["y"]
    box = [round(it * PIXELS) for it in (left, top, left + place["width"], top + place["height"])]
    return image.crop(box).rotate(place["angle"], expand=True)


def joined(result, size, side=lambda tile: tile, seen=lambda part: part):
    whole = Image.new("RGB", (size[0] * PIXELS, size[1] * PIXELS))
    for tile in result.plan.manifest()[0]["places"][0]["tiles"]:
        part = cut_out(page_at(result.pdf, side(tile)["page"] - 1, PIXELS), side(tile))
        steps = (length - OVERLAP * PIXELS for length in part.size)
        corner = [
            (tile[key] - 1) * step for key, step in zip(("column", "row"), steps, strict=True)
        ]
        whole.paste(seen(part), tuple(corner))
    return seen(whole)


def is_whole_swatch(image, color):
    """All of its colour, but for the white square 4 mm from its top left corner."""
    expected = Image.new("RGB", image.size, color)
    expected.paste(WHITE, (4 * PIXELS, 4 * PIXELS, 8 * PIXELS, 8 * PIXELS))
    wrong = ImageChops.difference(image, expected).convert("L").point(lambda it: 255 * (it > 70))
    # Hairlines and ticks are too thin to outlast this.
    return wrong.filter(ImageFilter.MinFilter(3)).getbbox() is None


@pytest.mark.parametrize("size", [(400, 400), (520, 120)])
def test_joined_tiles_are_the_piece_with_no_flap_or_number_in_sight(swatches, size):
    result = printed(swatches, [swatches.piece(RED, size=size)])
    assert is_whole_swatch(joined(result, size), RED)


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_the_backs_of_joined_tiles_are_the_back(swatches, backs):
    size = (400, 250)
    result = printed(swatches, [swatches.piece(RED, BLUE, size=size)], backs=backs)
    assert is_whole_swatch(joined(result, size, lambda it: it["back"], ImageOps.mirror), BLUE)


def test_a_flap_has_the_number_of_the_tile_that_covers_it(swatches):
    result = printed(swatches, [swatches.piece(RED, size=(400, 400))])
    # Three across and two down: tile 2 lies under 3 and 5.
    assert copied_text(result.pdf, 1).split()[:5] == ["3", "5", "2", "/", "6"]


@settings(max_examples=40, deadline=None)
@given(st.integers(290, 1200), st.integers(20, 1200), st.sampled_from(PAPERS), st.integers(0, 5))
def test_tiles_print_whole_and_add_up_to_the_piece(width, height, paper, bleed):
    entry = PieceToPlace("map", 1, PieceFormat(width * MM, height * MM))
    plan = impose([entry], PrintOptions(paper, bleed=bleed))
    tiles = [copy.tile for copy, _, _ in plan.places()]
    last = max(tiles, key=lambda it: it.number)
    assert sorted(it.number for it in tiles) == list(range(1, len(tiles) + 1))
    across = last.columns * (last.area.width / MM - OVERLAP) + OVERLAP
    down = last.rows * (last.area.height / MM - OVERLAP) + OVERLAP
    assert (across, down) == pytest.approx((width, height))
    for sheet in plan.sheets:
        bounds = sheet.grids[0].bounds
        margins = bounds.left, bounds.top, sheet.width - bounds.right, sheet.height - bounds.bottom
        assert min(margins) / MM > 6.34


def test_what_a_form_field_holds_is_printed_on_a_tile(swatches):
    layout = swatches.library.get("sheet")
    texts = {"name_label": "Name", "name": "Zoë Łąka"}
    fields = {key: Field(it, Location("test")) for key, it in texts.items()}
    large = layout.resized(parse_size("300mm x 400mm"))
    result = printed(swatches, [Piece("sheet", "Sheet", 1, Face(large, fields))])
    assert "Zoë Łąka" in copied_text(result.pdf, 0)


def test_a_second_side_is_not_left_out_silently(swatches):
    report, options = Report(), PrintOptions(backs="none")
    print_pieces([swatches.piece(RED, BLUE)], options, swatches.context, WORDS, report)
    assert [it.code for it in report.problems] == ["back-left-out"]
