"""A board and its tokens, from the game's file to paper."""

import pytest

import rulepress
from rulepress.compose.palette import EVERYDAY
from rulepress.diagnostics import ContentError
from tests.compose.pieces.boards.printing import MM, kit_maker, written
from tests.press.imposition.swatches import extent
from tests.press.rendering import copied_text, render

RED, BLUE = (200, 0, 0), (0, 0, 200)
CORNERS = """\
board:
  grid: 3 x 2
  place_size: 30mm
  places: {a1: {color: "#c80000"}, c2: {color: "#0000c8"}}
"""
RACE = """\
words: {ladder: Ladder}
board:
  track: 6
  kinds:
    bog: {name: Bog, icon: droplets, at: [2, 3], text: Miss a turn.}
  places:
    inn: {at: 4, name: Inn, does: rest 2}
    well: {at: 5, name: Well, text: Stay here until another player comes by and pulls you out.}
  links: {ladder: 1 > 6}
stats:
  pawn: {name: pawn, of: player, holds: place}
  naps: {of: player}
keywords:
  rest:
    takes: {turns: number}
    phrase: "Rest for {turns} turns."
    do: [{change: you.naps, by: turns}]
"""


def board_pdf(folder):
    maker = kit_maker(folder)
    pdf = maker.print_pieces([maker.pieces[0].piece], "Board").pdf
    assert [it for it in maker.report.problems if it.severity == "error"] == []
    return pdf


def counts(folder):
    return {it.piece.id: it.needed for it in kit_maker(folder).pieces if it.part != "board"}


@pytest.mark.parametrize("language", ["en", "ar"])
def test_places_have_their_size_and_are_never_mirrored(tmp_path, language):
    page = render(board_pdf(written(tmp_path, f"language: {language}\n{CORNERS}")), dpi=50.8)
    first, last = ([edge / 2 for edge in extent(page, it)] for it in (RED, BLUE))
    assert [b - a for a, b in zip(first, last, strict=True)] == pytest.approx([60, 30] * 2, abs=1)
    assert first[2] - first[0] == pytest.approx(30, abs=1.5)


def test_a_board_says_what_its_places_and_links_are_and_do(tmp_path):
    text = " ".join(copied_text(board_pdf(written(tmp_path, RACE))).split())
    assert "Inn Rest for 2 turns." in text
    assert "Bog Miss a turn. Well Stay here until another player comes by" in text
    assert text.count("Stay here") == 1
    assert "Ladder" in text


@pytest.mark.parametrize(
    "shape",
    [
        "hexes: 4 x 3",
        "ring: 7",
        "ring: 8",
        "grid: 1 x 1",
        "places: {a: {at: [0, 0], name: Aa}, b: {at: [1, 0], size: [1, 3]}}, links: {way: a > b}",
    ],
)
def test_a_small_board_of_any_shape_takes_one_sheet(tmp_path, shape):
    maker = kit_maker(written(tmp_path, f"board: {{{shape}}}"))
    printed = maker.print_pieces([maker.pieces[0].piece], "Board")
    assert (printed.plan.page_count, printed.plan.has_tiles) == (1, False)
    assert maker.report.problems == ()


def test_tokens_are_counted_from_the_declaration(tmp_path):
    game = """\
words: {rye: rye, oats: oats}
board: {grid: 3 x 2, tokens: {coins: {count: 5 * players}}}
stats:
  pawn: {name: pawn, of: player, holds: place}
  guards: {name: guards, holds: places, start: "[a1, a1, b2]"}
  flag: {name: flag, of: place, holds: player}
  seeds: {name: seeds, of: place, start: 4}
  coins: {name: coins, of: place}
  crop: {name: crop, of: place, one_of: [rye, oats]}
  visits: {of: place}
"""
    assert counts(written(tmp_path, game, "{from: 2, to: 3}")) == {
        "pawn-1": {2: 1, 3: 1},
        "pawn-2": {2: 1, 3: 1},
        "pawn-3": {2: 0, 3: 1},
        "guards": {2: 3, 3: 3},
        "flag-1": {2: 6, 3: 6},
        "flag-2": {2: 6, 3: 6},
        "flag-3": {2: 0, 3: 6},
        "seeds": {2: 24, 3: 24},
        "coins": {2: 10, 3: 15},
        "crop-1": {2: 6, 3: 6},
        "crop-2": {2: 6, 3: 6},
    }


def test_a_disc_for_two_has_a_side_in_each_seats_colour():
    _, disc = (it.piece for it in kit_maker("reversi").pieces)
    sides = [it.fields["color"].value for it in (disc.front, disc.back)]
    assert (disc.count, sides) == (64, ["#1b1f24", "#ffffff"])


def test_a_pawn_folds_into_two_equal_sides_and_two_feet(tmp_path):
    game = "board: {track: 4, seat_colors: [pink], tokens: {pawn: {size: 20mm}}}\n"
    game += "stats: {pawn: {name: pawn, of: player, holds: place}}"
    _, first, second = (it.piece for it in kit_maker(written(tmp_path, game)).pieces)
    assert [it.offset / MM for it in first.folds] == pytest.approx([14, 44, 74])
    assert first.size[1] / MM == pytest.approx(88)
    colors = [it.front.fields["color"].value for it in (first, second)]
    assert colors == [EVERYDAY["pink"], EVERYDAY["blue"]]


def test_a_games_own_piece_or_supply_stands_in(tmp_path):
    game = CORNERS + "stats: {seeds: {name: seeds, of: place}}\nbring: {seeds: Beans}\n"
    game += "pieces: {chart: {name: Chart, layout: chart}}"
    chart = 'format: 1\nsize: 100 x 100\nelements: [{board: "{board}", labels: no}]'
    folder = written(tmp_path, game, chart=chart)
    assert [it.piece.id for it in kit_maker(folder).pieces] == ["chart"]
    assert extent(render(board_pdf(folder), dpi=50.8), RED)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("place_size: 3mm", "3 mm is too small"),
        ("place_size: 900mm", "over 100 sheets"),
        ("color: bleu", "no colour called 'bleu'"),
        ("seat_colors: [rde]", "no colour called 'rde'"),
        ("tokens: {pwan: pawn}", "no stat on the board called 'pwan'"),
        ("tokens: {pawn: two-sided}", "in a game for two"),
        ("tokens: {pawn: {count: lots}}", "'lots'"),
        ("tokens: {pawn: {count: 9000}}", "over the limit"),
        ("place_size: 8mm, places: {a1: Llanfairpwllgwyngyllgogerych}", "does not fit"),
    ],
)
def test_a_fault_points_at_the_boards_line(tmp_path, keys, message):
    game = f"board: {{grid: 4 x 4, {keys}}}\n"
    game += "stats: {pawn: {name: pawn, of: player, holds: place}}"
    try:
        maker = kit_maker(written(tmp_path, game, "3"))
        maker.print_pieces([it.piece for it in maker.pieces], "All")
        problems = maker.report.problems
    except ContentError as error:
        problems = error.problems
    assert message in problems[0].message
    assert (problems[0].at.file, problems[0].at.line) == (str(tmp_path / "game.yaml"), 4)


@pytest.mark.parametrize(
    ("board", "hint"),
    [
        ("{grid: 5 x 4, place_size: 2000mm}", "give a smaller 'place_size'"),
        ("{places: {a: {at: [0, 0]}, b: {at: [2, 0]}, c: {at: [400, 0]}}}", "places closer"),
    ],
)
def test_a_board_too_long_to_print_is_one_error_with_a_way_out(tmp_path, board, hint):
    problems = rulepress.check(written(tmp_path, f"board: {board}")).problems
    (error,) = (it for it in problems if it.severity == "error")
    assert "at most 5000 mm can be printed" in error.message and hint in error.hint
