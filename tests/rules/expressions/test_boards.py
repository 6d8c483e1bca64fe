from itertools import product

import pytest

from rulepress.analysis.examples.notation import written
from rulepress.definition.formulas import as_formula
from rulepress.diagnostics import ContentError
from rulepress.engine.table import Tabletop
from tests.rules.games import HEAD, loaded

BOARDS = {
    "rook": "{grid: 4 x 4}",
    "king": "{grid: 4 x 4, diagonals: yes}",
    "hexes": "{hexes: 4 x 4}",
    "track": "{track: 6, places: {goal: {at: 6, owner: 3}}}",
    "ring": "{ring: 5}",
}


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    things = "dice: {d4: {name: die}}\n"
    games = {
        name: loaded(tmp_path_factory.mktemp(name), f"{HEAD}{things}board: {board}\n")
        for name, board in BOARDS.items()
    }
    return {name: Tabletop(game, game.setup()) for name, game in games.items()}


def value_of(table, text):
    typed = table.game.scope().value(as_formula(text))
    return table.evaluate(typed, table.game.file.at, table.start), typed.type


def hex_distance(row, column, other_row, other_column):
    """By axial coordinates."""
    down, along = row - other_row, column - row // 2 - (other_column - other_row // 2)
    return max(abs(down), abs(along), abs(down + along))


@pytest.mark.parametrize(
    ("board", "formula"),
    [
        ("rook", lambda a, b, c, d: abs(a - c) + abs(b - d)),
        ("king", lambda a, b, c, d: max(abs(a - c), abs(b - d))),
        ("hexes", hex_distance),
    ],
)
def test_distances_and_paths_are_those_of_geometry(tables, board, formula):
    expected = tuple(formula(*it) for it in product(range(4), repeat=4))
    for measure in ("distance(a, b)", "count(path(a, b))"):
        assert value_of(tables[board], f"[{measure} for a in board for b in board]")[0] == expected
    near = value_of(tables[board], "[b in within(a, 2) for a in board for b in board]")[0]
    assert near == tuple(0 < it <= 2 for it in expected)


@pytest.mark.parametrize(
    ("board", "text", "expected"),
    [
        ("rook", "neighbours(a1)", "[b1, a2]"),
        ("rook", "around([a1, b1])", "[c1, a2, b2]"),
        ("rook", "[b2.north, b1.north]", "[b1, nowhere]"),
        ("rook", "[c2.column, c2.row]", "[3, 2]"),
        ("rook", "line(b2, south)", "[b3, b4]"),
        ("rook", "line(a1, east, [b1])", "[b1, c1]"),
        ("rook", "lines(a3, [a2])", "[[a2, a1], [b3], [a4]]"),
        ("rook", "jumps(a3, [a2, a4, b3, c3])", "[[a2, a1], [b3, c3, d3]]"),
        ("rook", "path(a1, c1, [a2, b2, c2])", "[a2, b2, c2, c1]"),
        ("rook", "path(a1, c1, [a2])", "[]"),
        ("rook", "within(a1, 2, [a2])", "[b1, a2, b2, a3]"),
        ("rook", "connected(a1, [b1, b2, c3])", "[a1, b1, b2]"),
        ("rook", "groups([c3, a1, b2, b1, c3])", "[[a1, b1, b2], [c3]]"),
        ("king", "groups([c3, a1, b2])", "[[a1, b2, c3]]"),
        ("king", "last(line(a1, south_east))", "'d4'"),
        ("king", "['d4'.row, count(d4)]", "[4, 6]"),
        ("king", "count(directions)", "8"),
        ("hexes", "line(a1, south_east)", "[a2, b3, b4]"),
        ("track", "[ahead(p2, forward, n) for n in [-3, -1, 0, 3, 9]]", "[p1, p1, p2, p5, goal]"),
        ("track", "walk(p4, forward, 5)", "[p5, goal]"),
        ("track", "[p6 == goal, not goal.owner]", "[yes, yes]"),
        ("ring", "walk(p4, forward, 7)", "[p5, p1, p2, p3, p4, p5, p1]"),
        ("ring", "walk(p4, back, 3, [p1, p3])", "[p3, p1, p3]"),
        ("ring", "walk(p4, forward, 3, [])", "[]"),
        ("ring", "line(p4, forward)", "[p5, p1, p2, p3]"),
        ("ring", "distance(p1, p5)", "1"),
    ],
)
def test_an_expression_finds_its_places(tables, board, text, expected):
    assert written(*value_of(tables[board], text), tables[board].game) == expected


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("distance(a1, c1, [])", "there is no way from 'a1' to 'c1'"),
        ("a1.north.row", "a place where there is none"),
        ("line(a1.north, east)", "a place where there is none"),
        ("ahead(nowhere, east, 0)", "a place where there is none"),
        ("path(a1, nowhere)", "a place where there is none"),
        ("distance(nowhere, nowhere)", "a place where there is none"),
        ("walk(a1, east, 1000000)", "over the limit"),
        ("[distance(a, b) for a in board for b in board for n in between(1, 600)]", "in one go"),
    ],
)
def test_what_has_no_answer_is_a_fault(tables, text, said):
    with pytest.raises(ContentError, match=said):
        value_of(tables["rook"], text)


def test_a_game_without_a_board_keeps_its_words_for_itself(tmp_path):
    things = "stats: {board: {start: 2}}\nterms: {distance: {takes: place, is: place + board}}\n"
    game = loaded(tmp_path, HEAD + things)
    assert value_of(Tabletop(game, game.setup()), "distance(3)")[0] == 5
