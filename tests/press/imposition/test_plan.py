from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.diagnostics import UsageError
from rulepress.press.imposition.geometry import Area, PieceFormat
from rulepress.press.imposition.guides import guides
from rulepress.press.imposition.options import PrintOptions
from rulepress.press.imposition.plan import PieceToPlace, impose

MM = 72 / 25.4
PAPER_MM = {"a4": (210, 297), "letter": (215.9, 279.4)}
POKER = PieceFormat(63.5 * MM, 88.9 * MM)
TOKEN = PieceFormat(25 * MM, 25 * MM, "ellipse")
NOISE = 0.01

piece_formats = st.one_of(
    st.sampled_from([POKER, TOKEN, PieceFormat(197 * MM, 266 * MM, "page")]),
    st.builds(
        PieceFormat,
        st.floats(20 * MM, 260 * MM),
        st.floats(20 * MM, 190 * MM),
        st.sampled_from(["rectangle", "rectangle", "ellipse", "drawn"]),
        st.booleans(),
        st.sampled_from([None, "a", "b"]),
    ),
)
entries = st.lists(st.tuples(st.integers(0, 20), piece_formats, st.booleans()), max_size=6).map(
    lambda found: [PieceToPlace(f"piece-{index}", *rest) for index, rest in enumerate(found)]
)
options = st.builds(
    PrintOptions,
    st.sampled_from(["a4", "letter"]),
    st.sampled_from(["long-edge", "short-edge", "fold", "none"]),
    st.sampled_from([0, 0, 1, 3.175]),
)
plans = st.builds(impose, entries, options)
seeded = settings(derandomize=True, max_examples=120, deadline=None, database=None)


def overlap(a, b):
    return (
        min(a.right, b.right) - max(a.left, b.left) > NOISE
        and min(a.bottom, b.bottom) - max(a.top, b.top) > NOISE
    )


def assert_printable(box, sheet):
    edges = (box.left, box.top, sheet.width - box.right, sheet.height - box.bottom)
    assert min(edges) >= 6.35 * MM - NOISE


def rooms(sheet):
    return [grid.room(slot) for grid in sheet.grids for slot in range(grid.count)]


def on_first_sheet(piece_format, **chosen):
    return (
        impose([PieceToPlace("card", 99, piece_format, True)], PrintOptions(**chosen))
        .sheets[0]
        .grids[0]
        .count
    )


@seeded
@given(plans)
def test_every_copy_is_placed_once_at_its_own_size(plan):
    assert not plan.too_large
    for entry, record in zip(plan.entries, plan.manifest(), strict=True):
        assert len(record["places"]) == record["count"] == entry.copies
        for place in record["places"]:
            size = [place["width"] * MM, place["height"] * MM]
            upright = size[::-1] if place["angle"] == 90 else size
            assert upright == pytest.approx(entry.piece_format[:2], abs=0.02)
            assert ("back" in place) == (entry.has_back and plan.options.backs != "none")


@seeded
@given(plans)
def test_nothing_overlaps_or_enters_the_unprintable_margin(plan):
    for sheet in plan.sheets:
        boxes = rooms(sheet) + ([sheet.caption] if sheet.caption else [])
        for box in boxes + [grid.bounds for grid in sheet.grids]:
            assert_printable(box, sheet)
        assert not any(overlap(a, b) for a, b in combinations(boxes, 2))


@seeded
@given(plans)
def test_guides_are_printable_and_enter_no_piece(plan):
    for sheet in plan.sheets[:2] + plan.sheets[-1:]:
        trims = [box for g in sheet.grids for slot in range(g.count) for box in g.trims(slot)]
        found = guides(sheet)
        for x0, y0, x1, y1 in found.cuts + found.creases:
            stroke = Area(x0, y0, x1 - x0, y1 - y0)
            assert_printable(stroke, sheet)
            assert not any(overlap(stroke.grown(NOISE), box.grown(-NOISE)) for box in trims)


@seeded
@given(entries, st.sampled_from(["a4", "letter"]), st.sampled_from(["long-edge", "short-edge"]))
def test_each_back_lies_behind_its_front_with_its_top_at_the_same_end(entries, paper, backs):
    width, height = (side * MM for side in PAPER_MM[paper])
    top_points = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}
    for _, front, back in impose(entries, PrintOptions(paper, backs)).places():
        if back is None:
            continue
        assert (front.page % 2, back.page) == (1, front.page + 1)
        x, y = top_points[back.angle]
        if backs == "long-edge":
            seen_through = (width - back.box.right, back.box.top), (-x, y)
        else:
            seen_through = (back.box.left, height - back.box.bottom), (x, -y)
        assert seen_through[0] == pytest.approx(front.box[:2], abs=NOISE)
        assert seen_through[1] == top_points[front.angle]


@seeded
@given(plans)
def test_a_back_shifted_three_millimetres_shows_no_ink_of_another_grid(plan):
    for sheet in plan.sheets:
        for one in sheet.grids:
            inks = [g.reach(slot) for g in sheet.grids if g is not one for slot in range(g.count)]
            for slot in range(one.count):
                assert not any(overlap(one.room(slot).grown(3 * MM), ink) for ink in inks)


@pytest.mark.parametrize(
    ("paper", "bleed", "cards"),
    [("a4", 0, 9), ("letter", 0, 9), ("a4", 3.175, 8), ("letter", 3.175, 6)],
)
def test_poker_cards_take_the_densest_grid(paper, bleed, cards):
    assert on_first_sheet(POKER, paper=paper, bleed=bleed) == cards


def test_inked_backs_keep_room_to_run_on_even_at_the_cost_of_a_card():
    inked = POKER._replace(inked_back=True)
    assert on_first_sheet(inked, paper="a4") == 9
    assert on_first_sheet(inked, paper="letter") == 8
    assert on_first_sheet(inked, paper="letter", backs="none") == 9


@pytest.mark.parametrize("paper", PAPER_MM)
@pytest.mark.parametrize("bleed", [0, 3.175])
def test_guides_touch_every_corner_and_there_is_room_for_the_ruler(paper, bleed):
    (sheet, *_) = impose([PieceToPlace("card", 9, POKER)], PrintOptions(paper, bleed=bleed)).sheets
    assert sheet.caption
    (grid,) = sheet.grids
    for slot in range(grid.count):
        (card,) = grid.trims(slot)
        # These points are on the card's own edge, so no cut elsewhere can take them away.
        for x, y in [(card.left + 2, card.top), (card.right, card.bottom - 2)]:
            assert any(
                x0 - NOISE < x < x1 + NOISE and y0 - NOISE < y < y1 + NOISE
                for x0, y0, x1, y1 in guides(sheet).cuts
            )


def test_sizes_share_a_sheet_only_when_that_saves_one():
    def sheets(tokens):
        plan = impose(
            [PieceToPlace("token", tokens, TOKEN), PieceToPlace("card", 4, POKER)], PrintOptions()
        )
        return [[grid.count for grid in sheet.grids] for sheet in plan.sheets]

    assert sheets(5) == [[4, 5]]
    assert sheets(70) == [[4], [70]]


def test_a_piece_that_fits_only_turned_is_turned_or_its_page_is():
    strip = PieceFormat(250 * MM, 30 * MM)
    (sheet,) = impose([PieceToPlace("strip", 1, strip, True)], PrintOptions()).sheets
    assert sheet.grids[0].angle == 90
    (sheet,) = impose([PieceToPlace("strip", 1, strip)], PrintOptions()).sheets
    assert (sheet.grids[0].angle, round(sheet.width / MM)) == (0, 297)


def test_a_piece_of_too_many_tiles_has_no_place():
    plan = impose(
        [PieceToPlace("a", 1, POKER), PieceToPlace("b", 1, PieceFormat(3000 * MM, 3000 * MM))],
        PrintOptions(),
    )
    assert plan.too_large == (1,)


def test_a_job_is_duplex_only_when_something_printed_has_a_back():
    plain, backed = PieceToPlace("a", 10, POKER), PieceToPlace("b", 1, POKER, True)
    assert impose([plain, backed._replace(copies=0)], PrintOptions()).page_count == 2
    assert impose([plain, backed], PrintOptions()).page_count == 4
    assert not impose([plain, backed], PrintOptions(backs="none")).duplex


def test_the_offset_moves_backs_right_and_down_and_fronts_not_at_all():
    plan = impose([PieceToPlace("a", 1, POKER, True)], PrintOptions(back_offset=(1.5, -2)))
    (place,) = plan.manifest()[0]["places"]
    assert (place["x"], place["y"]) == (9.75, 15.15)
    assert (place["back"]["x"], place["back"]["y"]) == (210 - 9.75 - 63.5 + 1.5, 13.15)


def test_a_folded_back_joins_its_front_along_a_side():
    plan = impose([PieceToPlace("a", 1, POKER, True)], PrintOptions(backs="fold"))
    ((_, front, back),) = plan.places()
    assert back.box == pytest.approx(front.box.moved(63.5 * MM, 0))
    (crease,) = guides(plan.sheets[0]).creases
    assert crease.x0 == crease.x1 == pytest.approx(front.box.right)


@pytest.mark.parametrize(
    "wrong",
    [{"paper": "a5"}, {"backs": "up"}, {"bleed": -1}, {"back_offset": (float("nan"), 0)}],
)
def test_impossible_options_are_refused(wrong):
    with pytest.raises(UsageError):
        PrintOptions(**wrong)
