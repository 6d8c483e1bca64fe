import pytest

import rulepress
from rulepress.compose.blocks import plain_text
from rulepress.compose.pieces.maker import kit_pieces
from rulepress.definition.layouts.lengths import MM
from rulepress.diagnostics import Report
from rulepress.project.kits.editions import edition_of
from tests.rules.games import HEAD, loaded, saved

GAME = """\
dice:
  odd: {name: odd die, faces: [%s], symbols: {sun: %s, dud: ""}}
pieces:
  stickers: {name: stickers, layout: sticker, faces_of: odd, count: 2, art: {width: 20mm}}
"""
DISC = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>'


def stickers(folder, faces, symbol="sun"):
    report = Report()
    edition = edition_of(loaded(folder, HEAD + GAME % (faces, symbol)), None, None, {}, report)
    return [it.piece for it in kit_pieces(edition, report)], report.problems


def test_each_face_gets_a_sticker_for_each_die_in_the_shape_of_that_face(tmp_path):
    pieces, problems = stickers(tmp_path, "sun, sun, thick_fog, dud")
    fields = [it.front.fields for it in pieces]
    marks = [it["icon"].value or plain_text(it["mark"].value) for it in fields]
    assert (marks, problems) == (["sun", "sun", "thick fog", ""], ())
    assert [it.count for it in pieces] == [2] * 4
    # An equilateral triangle.
    assert pieces[0].size == pytest.approx((20 * MM, 20 * MM * 3**0.5 / 2), abs=0.01)


def test_a_symbol_can_be_one_of_the_games_own_icons(tmp_path):
    _, (problem,) = stickers(tmp_path, "sun, dud", "sol-disc")
    assert (problem.message, problem.at.line) == ("no icon called 'sol-disc'", 5)
    (tmp_path / "icons").mkdir()
    (tmp_path / "icons" / "sol-disc.svg").write_text(DISC, encoding="utf-8")
    pieces, problems = stickers(tmp_path, "sun, dud", "sol-disc")
    assert (pieces[0].front.fields["image"].value, problems) == ("icons/sol-disc.svg", ())


def test_a_word_too_long_for_its_sticker_is_told_at_its_face_with_a_way_out(tmp_path):
    game = saved(tmp_path, HEAD + GAME % ("sun, dud, " + "thunder" * 4, "sun"))
    (problem,) = (it for it in rulepress.check(game).problems if it.code == "overflow")
    assert problem.at.source_line[problem.at.column - 1 :].startswith("thunder")
    assert problem.hint.endswith("for more room, give the piece a larger 'width' under 'art'")
