"""Pieces on a board: their moves, what places do to them, and who sees what."""

import pytest

from rulepress.engine.match import Match
from rulepress.engine.standing import on_places
from rulepress.engine.table import Tabletop
from tests.rules.games import loaded, shown, with_steps

THINGS = """\
board:
  track: 5
  per_row: 5
  kinds:
    slope: {at: [2, 3], does: slide}
  places:
    den: {at: 5, owner: 2, text: Score., do: [{change: you.score, by: 1}]}
stats:
  score: {of: player}
  pawn: {name: pawn, of: player, holds: place, start: p1}
  herd: {name: herd, of: player, holds: places, start: "[p1, p1]"}
  spy: {name: spy, of: player, holds: place, seen_by: owner}
  flag: {name: flag, of: place, holds: player}
  sand: {name: sand, of: place, start: place.number}
  trap: {name: trap, of: place, holds: yes_no, seen_by: place.flag}
  wet: {of: place, holds: yes_no, lasts: round}
decks:
  fruit: {name: fruit, cards: {apple: {name: Apple, count: 2}, apricot: Apricot}}
zones:
  hoard: {name: hoard, of: place, holds: fruit, seen_by: owner}
keywords:
  slide: {phrase: Slide., do: [{move: you.pawn, to: you.pawn.forward}]}
  heap: {takes: {pile: stat}, do: [{change: pile, by: 10}]}
endings: {done: Done}
"""
ANN = "- {let: you, be: first(everyone)}\n"


@pytest.mark.parametrize(
    ("steps", "example"),
    [
        ("- {move: you.pawn, to: p2}", 'then: {pawn: "B . . A ."}'),
        ("- {set: you.pawn, to: p2}", 'then: {pawn: "B A . . ."}'),
        (
            "- {move: everyone.pawn, to: den}",
            'then: {pawn: ". . . . Ben+Ann", everyone.score: [1, 1]}',
        ),
        ("- {move: you.pawn, to: nowhere}", 'then: {pawn: "B....", Ann.pawn: nowhere}'),
        ("- {resolve: you.pawn}", 'given: {pawn: "....A"}, then: {everyone.score: [1, 0]}'),
        ("- {move: you.herd, from: p1, to: p4}", 'then: {herd: "A+B+B . . A ."}'),
        ("- {move: you.herd, from: p1, to: nowhere}", "then: {Ann.herd: [p1]}"),
        ("- {move: p1.sand, to: p4.sand}", 'then: {sand: ". 2 3 5 5"}'),
        ("- {move: p1.flag, to: p2}", 'given: {flag: ".A..."}, then: {flag: ".A..."}'),
        ("- {move: p4.sand, to: p4}", 'then: {sand: "1 2 3 4 5"}'),
        (
            "- {move: p1.flag, to: den}",
            'given: {flag: "B...A"}, then: {flag: "....B", everyone.score: [0, 1]}',
        ),
        ("- {use: heap, with: {pile: p2.sand}}", 'then: {sand: "1 12 3 4 5"}'),
        ("- {swap: p1.wet, with: p2.wet}", 'given: {wet: "x...x"}, then: {wet: ".x..x"}'),
        (
            "- {move: p1.hoard, to: den.hoard}",
            'given: {hoard: "apr+app . . . ."}, seen_by: {den.hoard: Ben},'
            ' then: {hoard: ". . . . app+apr", fruit: [apple]}',
        ),
        ("- {set: p2.trap, to: yes}", "given: {p2.flag: Ben}, seen_by: {p2.trap: Ben}"),
        (
            "- {choose: spot, from: neighbours(p1), by: you, may_pass: yes}",
            "legal: [p2, nowhere]",
        ),
    ],
)
def test_a_step_leaves_the_board_as_pictured(tmp_path, steps, example):
    text = with_steps(f"{ANN}{steps}\n- {{resolve: p1}}", THINGS, f"- {{{example}}}")
    assert shown(tmp_path, text) == ""


@pytest.fixture(scope="module")
def match(tmp_path_factory):
    steps = """\
- {set: p4.flag, to: you}
- {set: p4.trap, to: yes}
- {move: apricot, from: fruit, to: den.hoard}
- {move: you.spy, to: den}
- {move: you.herd, from: p1, to: p4}
- {set: board.sand, to: 0}
"""
    game = loaded(tmp_path_factory.mktemp("pieces"), with_steps(ANN + steps, THINGS))
    return Match.at(Tabletop(game, game.setup()))


def test_a_seat_sees_on_the_board_only_what_it_may(match):
    def seen_by(seat):
        standing = on_places(match.machine.table, match.state.stats, seat)
        return {(it.slot.name, it.place, it.value) for it in standing}

    open_ = {("pawn", 0, 0), ("pawn", 0, 1), ("herd", 0, 0), ("herd", 3, 0), ("herd", 0, 1)}
    open_.add(("flag", 3, 0))
    anns, bens = {("spy", 4, 0), ("trap", 3, True)}, {("hoard", 4, ("apricot",))}
    assert seen_by(None) == open_ | anns | bens
    assert seen_by(0) == open_ | anns | {("hoard", 4, (None,))}
    assert seen_by(1) == open_ | bens


def test_a_secret_move_and_what_it_sets_off_are_told_only_to_the_owner(match):
    def told(seat):
        events = (it for it in match.view(seat).events if it.site.kind in ("go", "resolve"))
        return [(it.site.subjects, it.values) for it in events]

    herd = (("herd",), (0, 0, 3))
    assert told(0) == [(("spy",), (0, None, 4)), ((), (0, "den")), herd]
    assert told(1) == [herd]
