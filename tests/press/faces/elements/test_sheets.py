"""Clocks, filled tracks, lines that start at one edge, and lists inside fields."""

from io import BytesIO
from itertools import combinations

import pytest
from pypdf import PdfReader

from rulepress.compose.pieces.fields import Records, Track
from tests.press.faces.proofs import MM, RED, WHITE, proof

SHADE = 'filled_color: "#f00"'


def boxes(printed):
    widgets = PdfReader(BytesIO(printed.pdf)).pages[0]["/Annots"]
    return [[float(edge) / MM for edge in it.get_object()["/Rect"]] for it in widgets]


@pytest.mark.parametrize(
    ("keys", "track", "count"),
    [
        ("", 4, 0),
        (", filled: 2", Records(({},) * 4), 2),
        (", filled: 3", 4, 3),
        ("", Track(0, 4, 1), 1),
        (", filled: no", Track(1, 4, 2), 0),
    ],
)
def test_a_clock_fills_clockwise_from_the_top(tmp_path, keys, track, count):
    printed = proof(tmp_path, f'{{clock: "{{it}}", {SHADE}{keys}}}', values={"it": track})
    quarters = [printed.color(x, y) for x, y in ((38, 12), (38, 28), (22, 28), (22, 12))]
    assert quarters == [RED] * count + [WHITE] * (4 - count)
    assert printed.ink() == pytest.approx((10, 0, 50, 40), abs=0.2)


@pytest.mark.parametrize("count", [2, 6, 8])
def test_each_segment_has_a_check_box_that_no_other_covers(tmp_path, count):
    found = boxes(proof(tmp_path, f"{{clock: {count}, fillable: yes}}"))
    assert len(found) == count
    for a, b in combinations(found, 2):
        assert min(a[2], b[2]) <= max(a[0], b[0]) or min(a[3], b[3]) <= max(a[1], b[1])


@pytest.mark.parametrize(
    ("element", "cause"),
    [
        ("{clock: 1}", "a clock has 2 to 24 segments, not 1"),
        ("{clock: 4, filled: 5}", "'5' is not on this track, which runs from 1 to 4"),
        ("{track: 4, filled: 1.5}", "'1.5' is not on this track, which runs from 1 to 4"),
    ],
)
def test_what_a_clock_or_a_track_cannot_show_is_a_fault(tmp_path, element, cause):
    assert proof(tmp_path, element).messages == [cause]


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize(
    ("filled", "track", "shaded"),
    [("yes", Track(0, 3, 2), "-xx-"), ("yes", 4, "xxxx"), ("1.0", 4, "x---"), (0, 4, "----")],
)
def test_a_track_starts_filled(tmp_path, filled, track, shaded, low_ink):
    element = f'{{track: "{{it}}", filled: {filled}, {SHADE}, cell_size: 15mm, gap: 0}}'
    printed = proof(tmp_path, element, values={"it": track}, low_ink=low_ink)
    assert "".join("-x"[printed.color(15 * cell + 3, 20) == RED] for cell in range(4)) == shaded


@pytest.mark.parametrize("rtl", [False, True])
def test_lines_start_at_one_edge_whatever_their_labels(tmp_path, rtl):
    rows = '{repeat: "{labels|items}", row: [{text: "{item}"}, {write_in: line, lines: 1}]}'
    values = {"labels": "- Age\n- Place of birth"}
    short, long = boxes(proof(tmp_path, f"{{column: [{rows}]}}", values=values, rtl=rtl))
    lined_up = boxes(proof(tmp_path, f"{{column: [{rows}], line_up: yes}}", values=values, rtl=rtl))
    assert short[::2] != long[::2]
    assert [it[::2] for it in lined_up] == [pytest.approx(long[::2], abs=0.01)] * 2


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("Take:\n- rope\n* lamp", "Take: • rope • lamp"), ("Hit\n- 2 to parry", "Hit - 2 to parry")],
)
def test_dashes_that_start_a_fields_lines_are_bullets(tmp_path, typed, shown):
    assert proof(tmp_path, '{text: "{it}"}', values={"it": typed}).text() == shown


@pytest.mark.parametrize("word", ["Hn", "山川"])
def test_a_prefilled_list_keeps_to_its_lines_in_any_script(tmp_path, word):
    element = '{write_in: gear, value: "{it}", lines: 4, fillable: no}'
    printed = proof(tmp_path, element, values={"it": f"- A{word}\n- B{word}\n- C{word}"})
    assert printed.place_of("C")[1] - printed.place_of("A")[1] == pytest.approx(20, abs=0.1)
