from dataclasses import replace
from functools import partial

import pytest

from rulepress.compose.book import Book
from rulepress.compose.documents.lookups import Lookups
from rulepress.compose.pieces.fields import Field
from rulepress.compose.pieces.maker import kit_pieces
from rulepress.diagnostics import Location, Report
from rulepress.press.faces.miniatures import MiniaturePainter, Miniatures
from rulepress.press.flow.document import print_document
from rulepress.press.imposition.cover import draw_cover
from rulepress.press.pdf.surface import Surface
from rulepress.project.kits.editions import edition_of, face_context_of
from rulepress.rules.loader import load_game
from tests.press.flow.documents import box_of, document
from tests.press.rendering import render

MM = 72 / 25.4
GAME = """\
format: 1
title: T
pieces: {tag: {name: tag, layout: tag, words: {west: W, east: E, near: N}}}
"""
LAYOUT = """\
format: 1
size: 100mm x 140mm
defaults: {rare: ""}
elements:
  - {group: [], fill: "#00ff00"}
  - {text: "{west}", left: 5, y: 30, width: 20, height: 10, valign: middle}
  - {text: "{near}", left: 30, y: 30, width: 10, height: 10, valign: middle}
  - {text: "{east}", right: 5, y: 100, width: 20, height: 10, align: right, valign: middle}
  - {text: "{rare}", when: "{rare}"}
"""


@pytest.fixture(scope="module")
def lookups(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marks")
    (folder / "layouts").mkdir()
    (folder / "game.yaml").write_text(GAME, encoding="utf-8")
    (folder / "layouts/tag.yaml").write_text(LAYOUT, encoding="utf-8")
    edition = edition_of(load_game(folder), None, None, {}, Report())
    return Lookups(edition, kit_pieces(edition, Report()))


def marked(lookups, *fields):
    at = Location("rules.md")
    face = lookups.marked(lookups.face("tag", at), [(it, at) for it in fields])
    return face.id, Miniatures(lookups.drawings, face_context_of(lookups.edition))


def test_a_line_leads_to_its_own_faces_words_though_another_was_laid_out_first(lookups):
    id_, miniatures = marked(lookups, "east")
    drawn = miniatures.faces[id_]
    longer = {**drawn.face.fields, "east": Field("Eastward", Location("game.yaml"))}
    faces = {"other": replace(drawn, face=replace(drawn.face, fields=longer)), id_: drawn}
    both = replace(miniatures, faces=faces).pdf(*faces)
    assert render(both, 1).tobytes() == render(miniatures.pdf(id_)).tobytes()


def test_each_number_is_level_with_its_field_on_the_nearer_side_or_makes_way(lookups):
    id_, miniatures = marked(lookups, "east", "near", "west")
    pdf, drawn = miniatures.pdf(id_), miniatures.faces[id_]
    boxes = [box_of(pdf, digit) for digit in "123"]
    (x1, y1), (x2, y2), (x3, y3) = (((a + c) / 2, (b + d) / 2) for a, b, c, d in boxes)
    assert max(x2, x3) < drawn.margin < drawn.margin + 100 * MM < x1
    assert (y1 / MM, y3 / MM) == pytest.approx((140 - 100, 140 - 30), abs=0.5)
    assert abs(y2 - y3) > 2 * drawn.mark_radius


def test_a_call_out_to_a_field_that_this_face_does_not_show_is_a_fault(lookups):
    (id_, miniatures), report = marked(lookups, "rare"), Report()
    MiniaturePainter(miniatures, Surface(), report).draw(id_, 0, 0, 1)
    assert [it.message for it in report.problems] == ["nothing on 'tag' shows its field 'rare'"]


@pytest.mark.parametrize(("height", "fills"), [(210, True), (240, False)])
def test_a_cover_of_the_book_s_own_shape_fills_it_and_bleeds(lookups, height, fills):
    edition, face = lookups.edition, lookups.pieces[0].piece.front
    how = {"low_ink": False, "bleed": 3 * MM}
    cover = partial(draw_cover, face, face_context_of(edition), Report(), **how)
    page = (150 * MM, height * MM)
    made = print_document(document("a"), edition.theme, page, cover=cover, book=Book(3 * MM))
    image = render(made.pdf, dpi=72)
    corners = {image.getpixel((1, 1)), image.getpixel((image.width - 2, image.height - 2))}
    assert corners == {(0, 255, 0) if fills else (255, 255, 255)}
