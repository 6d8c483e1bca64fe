"""The face is 60 × 40 mm."""

import pytest

from rulepress.compose.pieces.faces import Records
from tests.press.faces.proofs import BLACK, MM, RED, WHITE, fields, proof

DARK = "shape: rect, fill: black"


def near(*edges):
    return pytest.approx(edges, abs=0.11)


@pytest.mark.parametrize(
    ("place", "edges"),
    [
        ("left: 5, top: 1cm, width: 1in, height: 36pt", (5, 10, 30.4, 22.7)),
        ("right: 5, bottom: 10%, width: 50%, height: 6", (25, 30, 55, 36)),
        ("inset: 4, top: 10", (4, 10, 56, 36)),
        ("width: 100% - 2 * 10mm, height: 20 / 2", (10, 15, 50, 25)),
        ("x: 25%, y: 30, width: 10, aspect: 2", (10, 27.5, 20, 32.5)),
        ('left: 0, width: "2 * {n} + {extra}"', (0, 0, 39.4, 40)),
        ("width: 20, height: 10, rotate: 90", (20, 15, 40, 25)),
        ("width: 10, height: 10, rotate: 45", (22.93, 12.93, 37.07, 27.07)),
    ],
)
def test_a_box_is_placed_from_any_edge_and_mirrored(tmp_path, place, edges):
    element, values = f"{{{DARK}, {place}}}", {"n": 7, "extra": "1in"}
    left, top, right, bottom = edges
    assert proof(tmp_path, element, values=values).ink() == pytest.approx(edges, abs=0.15)
    mirrored = proof(tmp_path, element, values=values, rtl=True)
    assert mirrored.ink() == pytest.approx((60 - right, top, 60 - left, bottom), abs=0.15)


@pytest.mark.parametrize(
    ("stack", "edges"),
    [
        ("gap: 2, padding: 3, row: [{shape: rect, width: 10}, {X}]", (15, 3, 57, 37)),
        ("row: [{shape: rect, grow: 2}, {X, grow: 1}]", (40, 0, 60, 40)),
        ("justify: center, column: [{X, height: 10, width: 20}]", (20, 15, 40, 25)),
        ("justify: end, align: start, column: [{X, height: 10, width: 20}]", (0, 30, 20, 40)),
        ("justify: spread, row: [{shape: rect, width: 5}, {X, width: 5}]", (55, 0, 60, 40)),
        ("row: [{shape: rect, when: '{no}'}, {X, width: 10}]", (0, 0, 10, 40)),
        ("row: [{text: '{blank}', width: 30}, {X, aspect: 1}]", (0, 0, 40, 40)),
        ("gap: 1, row: [{X, width: 5, repeat: 3}]", (0, 0, 17, 40)),
        ("column: [{shape: rect, height: 9}, {X, top: 1, height: 2}]", (0, 1, 60, 3)),
        ("columns: 3, gap: 3, grid: [{shape: rect, repeat: 4}, {X}]", (21, 21.5, 39, 40)),
        ("fill: black, height: auto, padding: 1, column: [{X, height: 8}]", (0, 15, 60, 25)),
    ],
)
def test_stacks_share_their_room(tmp_path, stack, edges):
    element = "{" + stack.replace("X", DARK) + "}"
    assert proof(tmp_path, element, values={"no": False, "blank": ""}).ink() == near(*edges)


def test_a_default_counts_as_one_length_in_a_sum(tmp_path):
    head = 'size: 60mm x 40mm\ndefaults: {a: 2 + 3, b: "{a} * 2"}'
    element = f'{{{DARK}, left: 0, width: "50 - {{b}}"}}'
    assert proof(tmp_path, element, head=head).ink() == near(0, 0, 40, 40)


def test_a_lookup_chooses_by_a_field_and_names_the_cell_that_it_lacks(tmp_path):
    head = 'size: 60mm x 40mm\nlookups: {hue: {by: "{kind}", values: {fire: "#f00"}}}'
    element = '{shape: rect, fill: "{hue}"}'
    assert proof(tmp_path, element, head=head, values={"kind": "Fire"}).color(9, 9) == RED
    (problem,) = proof(tmp_path, element, head=head, values={"kind": "fier"}).problems
    assert (str(problem.at), problem.hint) == ("deck.csv:2:1", "did you mean 'fire'?")


def test_a_stack_that_is_too_full_says_by_how_much(tmp_path):
    printed = proof(tmp_path, "{gap: 2, column: [{shape: rect, height: 15, repeat: 3}]}")
    assert printed.messages == ["a column of 'Key' is 9.0 mm too tall"]


def test_a_repeat_sees_each_record_and_its_index(tmp_path):
    items = Records((fields(name="Rope"), fields(name="Lamp")))
    element = '{column: [{repeat: "{items}", text: "{index}. {name} {of}"}]}'
    printed = proof(tmp_path, element, values={"items": items, "of": "x"})
    assert printed.text() == "1. Rope x 2. Lamp x"


@pytest.mark.parametrize(
    ("condition", "value", "shown"),
    [
        ("{a}", "x", True),
        ("{a}", "No", False),
        ("{a}", 0, False),
        ("{a|given}", "No", True),
        ("{a|given}", 0, True),
        ("{a|given}", "", False),
        ("{a} = spell or trap", "Trap", True),
        ("{a} != spell or trap", "trap", False),
        ("{a} > 2", "10", True),
        ("{a} <= 2", 3, False),
        ("{a|image}", "Back.PNG", True),
        ("{a|words}", "Back.PNG", False),
    ],
)
def test_a_condition_shows_or_hides(tmp_path, condition, value, shown):
    for key, expected in (("when", shown), ("unless", not shown)):
        printed = proof(tmp_path, f'{{{DARK}, {key}: "{condition}"}}', values={"a": value})
        assert bool(printed.ink()) == expected


def test_only_sides_on_the_trim_run_into_the_bleed(tmp_path):
    band = f"{DARK}, top: 0, height: 10, left: 0, width: 30"
    assert proof(tmp_path, f"{{{band}}}", bleed=3 * MM).ink() == near(-3, -3, 30, 10)
    turned = f"{{rotate: 180, group: [{{{band}}}]}}"
    assert proof(tmp_path, turned, bleed=3 * MM).ink() == near(30, 30, 63, 43)


def test_nothing_is_drawn_beyond_the_bleed(tmp_path):
    assert proof(tmp_path, f"{{{DARK}, inset: -20}}", bleed=2 * MM).ink() == near(-2, -2, 62, 42)


def test_drawings_are_not_mirrored_unless_they_ask(tmp_path):
    wedge = 'polygon: "0 0, 100 0, 0 100", fill: black'
    assert proof(tmp_path, f"{{{wedge}}}", rtl=True).color(2, 30) == BLACK
    assert proof(tmp_path, f"{{{wedge}, mirror: yes}}", rtl=True).color(2, 30) == WHITE
    kept = f"{{mirror: no, group: [{{{DARK}, left: 0, width: 5}}]}}"
    assert proof(tmp_path, kept, rtl=True).ink() == near(0, 0, 5, 40)


def test_low_ink_drops_large_fills_and_keeps_their_words_legible(tmp_path):
    band = '{text: "{a}", fill: "#ff0000", color: white, inset: 5, padding: 5, size: 30}'
    assert proof(tmp_path, band, values={"a": "I"}).color(50, 30) == RED
    light = proof(tmp_path, band, values={"a": "I"}, low_ink=True)
    assert light.color(50, 30) == WHITE
    assert light.color(5.12, 20) == RED
    assert sum(light.color(*light.place_of("I"))) < 200
    kept = proof(tmp_path, f"{{{DARK}, low_ink: keep}}", low_ink=True)
    assert kept.color(30, 20) == BLACK
    assert proof(tmp_path, "{line: rising, low_ink: hide}", low_ink=True).ink() is None


@pytest.mark.parametrize(
    ("element", "message"),
    [
        ("{shape: elipse}", "no shape called 'elipse'"),
        ("{shape: rect, fill: acent}", "no colour called 'acent'"),
        ("{icon: hart}", "no icon called 'hart'"),
        ("{pattern: strips}", "no pattern called 'strips'"),
        ("{pattern: dots, spacing: 0}", "a pattern's spacing is at least 0.5 mm"),
        ("{text: '1', font: bdy}", "the theme has no font role called 'bdy'"),
        ("{text: '1', size: 0}", "type must be from 1 to 1000 pt"),
        ("{path: M 0 0 X 1}", "'M 0 0 X 1' is not an outline"),
        ("{polygon: 0 0 1}", "'0 0 1' is not an outline"),
        ("{shape: rect, width: 1 / 0}", "this length divides by zero"),
        ("{shape: rect, width: 999in}", "this length is over 5000 mm"),
        ("{text: '{loop}'}", "'loop' is defined by itself"),
        ("{image: ../x.png}", "'../x.png' leads outside the game's folder"),
        ("{table: 3}", "'table' needs a field that is a table"),
        (
            "{shape: rect, repeat: 5000}",
            "the layout needs a whole number from 0 to 1,000 here, not 5000",
        ),
        (
            "{repeat: 1000, group: [{pattern: dots, spacing: '0.5 + {index} / 999'}]}",
            "one face takes more than 200,000 steps to lay out",
        ),
    ],
)
def test_a_bad_value_is_a_message(tmp_path, element, message):
    head = "size: 60mm x 40mm\ndefaults: {loop: '{loop}'}"
    assert proof(tmp_path, element, head=head).messages == [message]


def test_a_field_may_be_given_its_unit(tmp_path):
    box = '{shape: rect, fill: black, left: "{x}%", top: "{y}cm", width: "{y}in", height: "{x}mm"}'
    inked = proof(tmp_path, box, values={"x": 25, "y": "0.5"}).ink()
    assert inked == pytest.approx((15, 5, 15 + 12.7, 30), abs=0.15)
