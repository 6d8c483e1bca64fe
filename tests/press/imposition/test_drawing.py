import ctypes
import io
from contextlib import closing

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageOps
from pypdf import PdfReader

from rulepress.diagnostics import Report
from rulepress.press.imposition.calibration import calibration_sheet
from rulepress.press.imposition.drawing import SheetWords, print_pieces
from rulepress.press.imposition.options import PrintOptions
from tests.press.imposition.swatches import Swatches, extent
from tests.press.rendering import copied_text, ink_box, render

MM = 72 / 25.4
RED, GREEN, BLUE, WHITE = (200, 0, 0), (0, 150, 0), (0, 0, 200), (255, 255, 255)
WORDS = SheetWords("Deck", lambda number, total: f"Blatt {number} von {total}", "50 mm lang")


@pytest.fixture(scope="module")
def swatches(tmp_path_factory):
    return Swatches(tmp_path_factory.mktemp("layouts"))


def printed(swatches, pieces, **options):
    report = Report()
    result = print_pieces(pieces, PrintOptions(**options), swatches.context, WORDS, report)
    assert report.problems == ()
    return result


def page_at(pdf, page, pixels_a_mm):
    return render(pdf, page, dpi=25.4 * pixels_a_mm)


def through_the_paper(image, backs):
    return ImageOps.mirror(image) if backs == "long-edge" else ImageOps.flip(image)


def paths(pdf, page):
    """As PDFium reads them: each path's points in mm from the top left, and any fill."""
    raw = pypdfium2.raw
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        sheet = document[page]
        matrices = [pypdfium2.PdfMatrix(1 / MM, 0, 0, -1 / MM, 0, sheet.get_height() / MM)]
        for each in sheet.get_objects():
            matrices[each.level + 1 :] = [each.get_matrix().multiply(matrices[each.level])]
            if each.type != raw.FPDF_PAGEOBJ_PATH:
                continue
            points = []
            for index in range(raw.FPDFPath_CountSegments(each)):
                x, y = ctypes.c_float(), ctypes.c_float()
                raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(each, index), x, y)
                points.append(matrices[-1].on_point(x.value, y.value))
            is_filled, is_stroked = ctypes.c_int(), ctypes.c_int()
            raw.FPDFPath_GetDrawMode(each, is_filled, is_stroked)
            channels = [ctypes.c_uint() for _ in range(4)]
            raw.FPDFPageObj_GetFillColor(each, *channels)
            yield points, tuple(c.value for c in channels[:3]) if is_filled.value else None


def bounds(points):
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def fills(pdf, page):
    return {fill: bounds(points) for points, fill in paths(pdf, page) if fill}


@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(
    st.integers(1, 12),
    st.sampled_from([(63.5, 88.9), (41, 63), (69.85, 120.65), (88.9, 63.5), (250, 30)]),
    st.sampled_from([("a4", 210, 297), ("letter", 215.9, 279.4)]),
    st.sampled_from(["long-edge", "short-edge"]),
)
def test_trim_and_backs_hold_to_a_tenth_of_a_millimetre(swatches, count, size, paper, backs):
    name, width, height = paper
    pieces = [swatches.piece((9 * n, 0, 9), (9 * n, 0, 99), size) for n in range(count)]
    result = printed(swatches, pieces, paper=name, backs=backs)
    for n, record in enumerate(result.plan.manifest()):
        (place,) = record["places"]
        left, top, right, bottom = fills(result.pdf, place["page"] - 1)[9 * n, 0, 9]
        assert sorted([right - left, bottom - top]) == pytest.approx(sorted(size), abs=0.1)
        assert (left, top) == pytest.approx((place["x"], place["y"]), abs=0.1)
        x0, y0, x1, y1 = fills(result.pdf, place["page"])[9 * n, 0, 99]
        x, y = (x0 + x1) / 2, (y0 + y1) / 2
        behind = (width - x, y) if backs == "long-edge" else (x, height - y)
        assert behind == pytest.approx(((left + right) / 2, (top + bottom) / 2), abs=0.1)


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
@pytest.mark.parametrize("size", [(60, 90), (250, 60)])
def test_a_cut_card_turns_over_like_a_page(swatches, backs, size):
    pdf = printed(swatches, [swatches.piece(RED, BLUE, size)], backs=backs).pdf
    front, back = page_at(pdf, 0, 2), through_the_paper(page_at(pdf, 1, 2), backs)
    front, back = (page.crop(extent(front, RED)) for page in (front, back))
    if size[0] > 200:
        front, back = (side.rotate(90, expand=True) for side in (front, back))
    assert (front.getpixel((12, 12)), back.getpixel((12, 12))) == (WHITE, BLUE)
    assert back.getpixel((back.width - 12, 12)) == WHITE


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("bleed", [0, 3.175])
def test_no_ink_is_in_the_unprintable_margin(swatches, paper, bleed):
    tokens = swatches.piece(GREEN, GREEN, (25, 25), count=3, outline="ellipse")
    pieces = [swatches.piece(RED, BLUE, count=10), tokens]
    result = printed(swatches, pieces, paper=paper, bleed=bleed)
    for number in range(result.plan.page_count):
        page = page_at(result.pdf, number, 4)
        left, top, right, bottom = ink_box(page)
        assert min(left, top, page.width - right, page.height - bottom) >= 25


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_secret_cards_look_alike_round_their_edges_however_the_back_shifts(swatches, paper):
    decks = [(BLUE, 10), (GREEN, 2), (None, 2)]
    pieces = [
        swatches.piece((n, index, 0), back)
        for index, (back, count) in enumerate(decks)
        for n in range(count)
    ]
    result = printed(swatches, pieces, paper=paper)
    pages = {
        n: ImageOps.mirror(page_at(result.pdf, n, 4))
        for n in range(1, 6, 2)[: result.plan.page_count // 2]
    }
    expected = [back or WHITE for back, count in decks for _ in range(count)]
    for color, record in zip(expected, result.plan.manifest(), strict=True):
        (place,) = record["places"]
        xs = (place["x"] - 2.5, place["x"] + 15, place["x"] + place["width"] + 2.5)
        ys = (place["y"] - 2.5, place["y"] + 15, place["y"] + place["height"] + 2.5)
        seen = {pages[place["page"]].getpixel((x * 4, y * 4)) for x in xs for y in ys}
        assert seen == {color}


def test_back_pages_carry_nothing_but_backs(swatches):
    pdf = printed(swatches, [swatches.piece(RED, count=9), swatches.piece(GREEN, BLUE)]).pdf
    assert list(paths(pdf, 1)) == []
    assert {fill for _, fill in paths(pdf, 3)} == {BLUE, WHITE}
    assert copied_text(pdf, 1) == copied_text(pdf, 3) == ""


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_ruler_is_fifty_millimetres_and_the_words_are_the_callers(swatches, paper):
    pdf = printed(swatches, [swatches.piece(RED, count=10)], paper=paper).pdf
    boxes = [bounds(points) for points, fill in paths(pdf, 0) if not fill]
    sizes = [sorted([right - left, bottom - top]) for left, top, right, bottom in boxes]
    assert [long for short, long in sizes if short < 4] == [pytest.approx(50, abs=0.1)]
    assert sorted(copied_text(pdf, 1).split()) == sorted(
        ["50", "mm", "lang", "Blatt", "2", "von", "2"]
    )


def test_bleed_and_offset_are_what_was_asked(swatches):
    pdf = printed(swatches, [swatches.piece(RED, BLUE)], bleed=3, back_offset=(1.5, -2)).pdf
    left, top, right, bottom = fills(pdf, 0)[RED]
    assert (right - left, bottom - top) == pytest.approx((69.5, 94.9), abs=0.1)
    assert fills(pdf, 1)[BLUE][:2] == pytest.approx((210 - right + 1.5, top - 2), abs=0.1)


def test_folded_pairs_share_one_side_and_a_large_pair_is_printed_apart(swatches):
    pdf = printed(swatches, [swatches.piece(RED, BLUE)], backs="fold").pdf
    found = fills(pdf, 0)
    assert found[BLUE][:2] == pytest.approx((found[RED][2], found[RED][1]), abs=0.1)
    pdf = printed(swatches, [swatches.piece(RED, BLUE, (190, 250))], backs="fold").pdf
    assert (RED in fills(pdf, 0), BLUE in fills(pdf, 1)) == (True, True)


@pytest.mark.parametrize(
    ("backs", "hint", "pages"),
    [
        ("long-edge", "/DuplexFlipLongEdge", 2),
        ("short-edge", "/DuplexFlipShortEdge", 2),
        ("none", "/Simplex", 1),
    ],
)
def test_the_pdf_tells_the_printer_how_to_flip(swatches, backs, hint, pages):
    reader = PdfReader(io.BytesIO(printed(swatches, [swatches.piece(RED, RED)], backs=backs).pdf))
    assert (reader.root_object["/ViewerPreferences"]["/Duplex"], len(reader.pages)) == (hint, pages)


def test_a_piece_of_too_many_tiles_is_an_error(swatches):
    report = Report()
    piece = swatches.piece(RED, size=(3000, 3000))
    print_pieces([piece], PrintOptions(), swatches.context, WORDS, report)
    assert "3000.0 × 3000.0 mm would take over 100 sheets" in report.problems[0].message


def test_each_calibration_tick_is_as_far_from_the_cross_as_its_number_says():
    pdf = calibration_sheet(PrintOptions())
    ((cross, _),) = paths(pdf, 0)
    assert (cross[0][1], cross[2][0]) == pytest.approx((148.5, 105), abs=0.01)
    ((ticks, _),) = paths(pdf, 1)
    numbers = [float(word) for word in copied_text(pdf, 1).split() if word not in "XY"]
    assert sorted(set(numbers)) == [step / 2 for step in range(-10, 11)]
    assert [x - 105 for x, _ in ticks[0::4]] == pytest.approx(numbers[0::2], abs=0.01)
    assert [y - 148.5 for _, y in ticks[2::4]] == pytest.approx(numbers[1::2], abs=0.01)
