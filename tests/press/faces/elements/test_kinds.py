"""The face is 60 × 40 mm."""

import re

import pytest
from PIL import Image

from rulepress.compose.pieces.faces import Grid, Track
from rulepress.press.faces.elements.pattern import PATTERNS
from tests.press.faces.proofs import BLACK, MM, RED, WHITE, proof

WORDS = "Each player passes one card to the left. "
TABLE = Grid(("Day", "Note"), (("One", "Rain"), ("Two", "")))


def test_text_shrinks_to_its_floor_and_then_names_the_piece_the_field_and_the_excess(tmp_path):
    element = '{text: "{rule}", inset: 5, size: 12, min_size: 7}'
    fitting = proof(tmp_path, element, values={"rule": WORDS * 8})
    assert fitting.messages == []
    assert fitting.text() == (WORDS * 8).strip()
    assert fitting.ink()[3] <= 35
    (problem,) = proof(tmp_path, element, values={"a": "", "rule": WORDS * 30}).problems
    assert str(problem.at) == "deck.csv:2:2"
    assert re.fullmatch(
        r"the rule of 'Key' does not fit at 7 pt: it is \d+\.\d mm too tall", problem.message
    )


def test_a_missing_glyph_names_the_piece_and_the_field(tmp_path):
    (message,) = proof(tmp_path, '{text: "{rule}"}', values={"rule": "\U00013000"}).messages
    assert "U+13000" in message
    assert "the rule of 'Key'" in message


def test_a_placeholder_that_names_nothing_is_an_error_even_where_it_is_hidden(tmp_path):
    (problem,) = proof(
        tmp_path, '{text: "a {titel}", when: "{title} = x"}', values={"title": "y"}
    ).problems
    assert (problem.message, problem.hint) == ("no field called 'titel'", "did you mean 'title'?")
    assert (problem.at.line, problem.at.column) == (4, 15)


@pytest.mark.parametrize(("fill", "is_light"), [("navy", True), ("yellow", False)])
def test_text_takes_the_colour_that_reads_on_its_ground(tmp_path, fill, is_light):
    ground = f"{{shape: rect, fill: {fill}}}"
    rule = "{shape: rect, height: 0.2, fill: grey}"
    printed = proof(tmp_path, ground, rule, "{text: I, size: 40, weight: 700}")
    assert (min(printed.color(*printed.place_of("I"))) > 200) == is_light


def test_words_outside_the_safe_area_are_reported_but_an_empty_part_of_their_box_is_not(tmp_path):
    centred = "{text: I, align: center, valign: middle}"
    assert proof(tmp_path, centred, safe_margin=3 * MM).messages == []
    assert proof(tmp_path, "{text: I, left: 1, top: 10}", safe_margin=3 * MM).messages == [
        "the text of 'Key' runs 2.0 mm beyond the safe area, 3.0 mm from the edge"
    ]
    assert proof(tmp_path, "{text: I, left: -1, top: 10}").messages == [
        "the text of 'Key' runs 1.0 mm beyond the edge"
    ]


@pytest.mark.parametrize(
    ("shape", "inside", "outside"),
    [
        ("shape: ellipse", (2, 20), (5, 5)),
        ("shape: circle", (12, 20), (8, 20)),
        ("shape: arch", (1, 39), (3, 3)),
        ("shape: diamond", (30, 2), (10, 10)),
        ("shape: rect, radius: [10, 0, 0, 0]", (59, 1), (1, 1)),
        ("path: M0 0H10V10Z, view_box: [10, 10]", (55, 5), (5, 35)),
    ],
)
def test_a_fill_takes_its_shape(tmp_path, shape, inside, outside):
    printed = proof(tmp_path, f"{{{shape}, fill: black}}")
    assert (printed.color(*inside), printed.color(*outside)) == (BLACK, WHITE)


def test_outlines_are_double_or_dashed_and_lie_inside_the_box(tmp_path):
    double = proof(tmp_path, "{shape: rect, stroke: black, stroke_width: 1mm, double: 1}")
    across = [double.color(x, 20) for x in (-0.3, 0.5, 1.5, 2.25, 3)]
    assert across == [WHITE, BLACK, WHITE, BLACK, WHITE]
    dashed = proof(tmp_path, "{line: horizontal, stroke: black, stroke_width: 3, dash: [4, 2]}")
    assert [dashed.color(x, 20) for x in (2, 5, 8)] == [BLACK, WHITE, BLACK]


@pytest.mark.parametrize("name", PATTERNS)
def test_a_pattern_covers_its_shape_and_no_more(tmp_path, name):
    element = f"{{pattern: {name}, shape: circle, color: black, spacing: 3}}"
    printed = proof(tmp_path, element)
    assert printed.ink() == pytest.approx((10, 0, 50, 40), abs=2)
    assert printed.image.crop((150, 50, 200, 100)).getcolors() == [(2500, WHITE)]
    assert proof(tmp_path, element, low_ink=True).ink() is None


def test_an_image_fits_or_fills_and_is_never_mirrored(tmp_path):
    picture = Image.new("RGB", (400, 400), BLACK)
    picture.paste(RED, (0, 0, 200, 400))
    picture.save(tmp_path / "art.png")
    fitted = proof(tmp_path, "{image: art.png}", rtl=True)
    assert fitted.ink() == pytest.approx((10, 0, 50, 40), abs=0.11)
    assert fitted.color(15, 20) == RED
    filled = proof(tmp_path, "{image: art.png, fit: fill}", bleed=3 * MM)
    assert filled.ink() == pytest.approx((-3, -3, 63, 43), abs=0.11)
    assert fitted.problems == filled.problems == ()


def test_a_coarse_image_is_a_warning(tmp_path):
    Image.new("RGB", (100, 100)).save(tmp_path / "art.png")
    (problem,) = proof(tmp_path, "{image: art.png, width: 1in}").problems
    assert (problem.severity, problem.hint) == ("warning", "150 dpi takes 150 × 150 pixels")
    assert "100 dpi" in problem.message


def test_a_track_reads_from_both_ends_marks_its_start_and_mirrors(tmp_path):
    element = "{track: '{t}', both_ends: yes, gap: 0, start_color: '#ff0000', fillable: yes}"
    values = {"t": Track(0, 4, start=1, marks=((4, "End"),))}
    printed = proof(tmp_path, element, values=values)
    assert printed.text().replace(" ", "") == "0413223140End"
    assert [printed.color(x + 0.4, 14) == RED for x in (0, 12, 24)] == [False, True, False]
    assert list(printed.form()) == [f"copy1-t-{number}" for number in range(5)]
    assert printed.place_of("End")[0] > 48
    assert proof(tmp_path, element, values=values, rtl=True).place_of("End")[0] < 12


def test_a_track_too_long_for_a_pencil_is_an_error_until_it_wraps(tmp_path):
    values = {"t": Track(1, 20)}
    assert proof(tmp_path, "{track: '{t}', gap: 0}", values=values).messages == [
        "the track 't' of 'Key' is 20.0 mm too wide"
    ]
    assert proof(tmp_path, "{track: '{t}', gap: 0, per_row: 10}", values=values).messages == []


def test_a_table_mirrors_and_its_blank_cells_are_fields(tmp_path):
    element = "{table: '{log}', columns: [20, auto], fillable: yes}"
    printed = proof(tmp_path, element, values={"log": TABLE})
    assert printed.text() == "DAY NOTE One Rain Two"
    assert printed.place_of("Rain")[0] == pytest.approx(20 + 1.4 + 1, abs=0.5)
    assert list(printed.form()) == ["copy1-log-2-2"]
    mirrored = proof(tmp_path, element, values={"log": TABLE}, rtl=True)
    assert mirrored.place_of("Rain")[0] < 40 < mirrored.place_of("One")[0]


def test_a_table_shrinks_and_then_overflows(tmp_path):
    def messages(rows):
        return proof(
            tmp_path, "{table: '{log}'}", values={"log": Grid((), (("a",),) * rows)}
        ).messages

    # A row takes 1.2 times its type and 2.8 mm: 7.03 mm at 10 pt, and 5.34 mm at 6 pt.
    assert messages(7) == []
    assert messages(10) == ["the table 'log' of 'Key' is 13.4 mm too tall"]
