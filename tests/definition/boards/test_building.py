from itertools import combinations
from math import dist, pi, sqrt

import pytest

from rulepress.definition.boards.text_pictures import drawn
from tests.rules.games import HEAD, loaded, shown


@pytest.fixture
def graph_of(tmp_path):
    return lambda board: loaded(tmp_path, f"{HEAD}board:\n{board}\n").names.board.graph


def area(outline):
    pairs = zip(outline, outline[1:] + outline[:1], strict=True)
    return sum(x * y2 - x2 * y for (x, y), (x2, y2) in pairs) / 2


def picture(graph):
    return drawn(graph, [place.label or place.id for place in graph.places])


@pytest.mark.parametrize("shape", ["grid: 4 x 3", "hexes: 4 x 3", "hexes: 3 by 4"])
@pytest.mark.parametrize("first_row", ["top", "bottom"])
def test_two_places_are_linked_just_if_they_share_a_side(graph_of, shape, first_row):
    graph = graph_of(f"  {shape}\n  first_row: {first_row}")
    corners = [{(round(x, 6), round(y, 6)) for x, y in it.outline} for it in graph.places]
    touching = {(a, b) for a, b in combinations(range(12), 2) if len(corners[a] & corners[b]) == 2}
    assert {it[:2] for it in graph.links} == touching | {(b, a) for a, b in touching}
    for source, target, name, _ in graph.links:
        (x, y), (x2, y2) = graph.places[source].centre, graph.places[target].centre
        compass = ["north" * (y2 < y) + "south" * (y2 > y), "east" * (x2 > x) + "west" * (x2 < x)]
        assert name == "_".join(filter(None, compass))


def test_hexagons_are_regular_and_fill_their_size(graph_of):
    graph = graph_of("  hexes: 4 x 3")
    outline = graph.places[0].outline
    sides = [dist(it, outline[n - 1]) for n, it in enumerate(outline)]
    assert sides == pytest.approx([1 / sqrt(3)] * 6)
    assert graph.size == pytest.approx((4.5, 5 / sqrt(3)))


def test_rows_are_numbered_from_either_end(graph_of):
    assert picture(graph_of("  grid: 2 x 2")) == ["a1 b1", "a2 b2"]
    assert picture(graph_of("  grid: 2×2\n  first_row: bottom")) == ["a2 b2", "a1 b1"]


def test_a_track_winds_upwards_and_a_ring_runs_clockwise(graph_of):
    assert picture(graph_of("  track: 8\n  per_row: 3")) == ["7 8", "6 5 4", "1 2 3"]
    assert picture(graph_of("  ring: 8")) == ["1 2 3", "8   4", "7 6 5"]


@pytest.mark.parametrize(
    "shape", ["track: 2", "track: 31", "ring: 3", "ring: 4", "ring: 22", "ring: 9"]
)
def test_each_place_of_a_track_or_a_ring_is_beside_the_next_and_covers_no_other(graph_of, shape):
    graph = graph_of(f"  {shape}")
    count, centres = len(graph.places), [it.centre for it in graph.places]
    steps = [it[:2] for it in graph.links if it.name == "forward"]
    assert steps == [(n, (n + 1) % count) for n in range(count - shape.startswith("track"))]
    assert all(dist(centres[a], centres[b]) < 1.11 for a, b in steps)
    assert min(dist(*pair) for pair in combinations(centres, 2)) > 0.99


def test_a_free_map_begins_at_its_corner_and_has_round_places(graph_of):
    graph = graph_of("  places:\n    a: {at: [-2, 5]}\n    b: {at: [1, 5], size: [1, 3]}")
    assert [it.centre for it in graph.places] == [(0.5, 1.5), (3.5, 1.5)]
    assert graph.size == (4, 3)
    areas = [area(it.outline) for it in graph.places]
    assert areas == pytest.approx([pi / 4, pi / 4 + 2], abs=0.01)


def test_a_map_leaves_places_out_and_a_place_has_what_it_lacks_from_its_kind(graph_of):
    graph = graph_of("""\
  grid: 3 x 2
  kinds:
    wood: {mark: T, icon: trees, facts: {cost: 2, cover: 1}}
    water: {color: "#0000ff"}
  map: |
    T # wa
    . T wa
  places:
    hut: {at: B2, facts: {cost: 1}}""")
    assert [(it.id, it.kind) for it in graph.places] == [
        ("a1", "wood"),
        ("c1", "water"),
        ("a2", ""),
        ("hut", "wood"),
        ("c2", "water"),
    ]
    hut = graph.places[graph.index["b2"]]
    assert (hut.icon, hut.facts) == (
        "trees",
        {"column": "2", "row": "2", "cost": "1", "cover": "1"},
    )
    assert graph.leads() == ((2,), (4,), (0, 3), (2, 4), (1, 3))


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("track: 0, kinds: {pit: {at: 3}}, places: {goal: {at: 9}}", "'track': it should be"),
        ("track: 9, places: {pit: {at: 9}, goal: {at: 9}}", "a place called 'pit' already"),
        ("track: 16, places: {goal: {at: 77}}", "one by one, from 1 to 16"),
        ("grid: 4 x 4, kinds: {pit: {at: a1-a3}}, places: {goal: {at: c3}}", "from a1 to d4"),
        ("places: {pit: {at: [0, 0]}, goal: Goal}, links: [pit - goal]", "unclear where 'goal'"),
        ("track: 9, kinds: {pit: {at: []}}, places: {goal: {at: 9}}", "no place the kind 'pit'"),
        ("track: 9, places: {p3: {at: []}, goal: {at: 9}}", "unclear which place 'p3' is"),
        ("track: 9, places: {goal: {at: 9, owner: 40}}", "there is no seat 40"),
    ],
)
def test_a_lost_place_or_shape_is_one_fault_however_often_it_is_mentioned(tmp_path, board, cause):
    stats = "stats: {pawn: {holds: place, start: goal}}"
    said = shown(tmp_path, f"{HEAD}board: {{{board}}}\n{stats}\n")
    assert cause in said
    assert said.count("error:") == 1


@pytest.mark.parametrize(
    ("second", "warnings"),
    [
        ("at: [0.5, 0.5]", ["'b' overlaps 'a'"]),
        ("at: [0, 1], size: [1, 3]", ["'b' overlaps 'a'"]),
        ("at: [30, 40]", ["even the nearest places are 50 widths apart, so the board is huge"]),
        ("at: [1, 0]", []),
        ("at: [0.5, 0.87]", []),
    ],
)
def test_places_that_overlap_or_are_all_far_apart_get_a_warning(tmp_path, second, warnings):
    game = loaded(
        tmp_path, f"{HEAD}board:\n  places:\n    a: {{at: [0, 0]}}\n    b: {{{second}}}\n"
    )
    assert [it.message for it in game.warnings] == warnings


MAP = "  grid: 2 x 2\n  kinds: {fen: {facts: {cost: 2}}}\n  map: |\n    %s\n    . f"


@pytest.mark.parametrize("row", ["f\t.", "f\u00a0. ", "f .\u200b", "f\u3000.\r"])
def test_any_kind_of_space_parts_the_marks_of_a_picture(graph_of, row):
    assert [it.kind for it in graph_of(MAP % row).places] == ["fen", "", "", "fen"]


@pytest.mark.parametrize(
    ("row", "way_out"),
    [("f . # wet", "no comment"), ("f, .", "spaces alone"), ("\tf .", "indented with a tab")],
)
def test_a_slip_in_a_map_is_one_fault_with_its_cause(tmp_path, row, way_out):
    said = shown(tmp_path, f"{HEAD}board:\n{MAP % row}\nterms: {{dear: a1.cost > 1}}\n")
    assert way_out in said and said.count("error:") == 1


def test_evenly_spaced_places_are_drawn_evenly(graph_of):
    places = "".join(f"\n    {id_}: {{at: [{1.3 * n}, 0]}}" for n, id_ in enumerate("abcd"))
    assert picture(graph_of(f"  places:{places}")) == ["a b c d"]
