"""The positions that the engine draws in a kit's documents."""

import re
from itertools import pairwise

import pytest

from rulepress.analysis.playthroughs import choose_playthroughs
from rulepress.compose.blocks import CardRow, Figure, Paragraph, plain_text, walk
from rulepress.compose.diagram import Diagram
from rulepress.compose.inline import CardFigure
from rulepress.compose.markdown.writer import write_markdown
from rulepress.compose.table_plan import TablePlan
from rulepress.diagnostics import Report
from rulepress.press.faces.miniatures import Miniatures
from rulepress.press.flow.document import print_document
from tests.compose.pieces.boards.printing import kit_maker, written
from tests.press.listening import Heard

WALK = """\
board: {track: 6, per_row: 6}
decks: {loot: {name: loot, cards: {gem: {name: Gem, count: 2}}}}
zones: {hoard: {name: hoard, of: place, holds: loot, seen_by: nobody}}
stats:
  pawn: {name: pawn, of: player, holds: place, start: p1}
  trap: {name: trap, holds: place, start: p5, seen_by: nobody}
endings: {home: Home}
setup:
  - {rule: hide, title: Hide, text: Hide a gem., do: [{deal: loot, to: p6.hoard}]}
each_round:
  - rule: walk
    title: Walk
    text: Walk on.
    do:
      - {move: first(everyone).pawn, to: p3}
      - end: home
    examples: [{ending: home}]
"""


@pytest.fixture(scope="module")
def reversi():
    return kit_maker("reversi")


@pytest.fixture(scope="module")
def walk_on(tmp_path_factory):
    return kit_maker(written(tmp_path_factory.mktemp("walk"), WALK))


def shown(document, kind):
    figures = (it.content for it in walk(document.blocks) if isinstance(it, Figure))
    return [it for it in figures if isinstance(it, kind)]


def drawn(maker, face):
    """Its tokens' colours, arrows and changed places, by the ids of the places."""
    position = maker.documents.lookups.drawings[face.id].face.fields["board"].value.position
    ids = maker.edition.game.names.board.graph.ids
    return (
        [(ids[place], look) for place, look in position.tokens],
        {(ids[source], ids[target]) for source, target in position.arrows},
        {ids[it] for it in position.changed},
    )


def test_an_example_has_an_arrow_along_each_turned_line_and_marks_what_changed(reversi):
    before, after = shown(reversi.documents.rulebook(), Diagram)[0].faces
    tokens, arrows, changed = drawn(reversi, after)
    assert (arrows, changed) == ({("d3", "d5"), ("d3", "c4")}, {"d3", "d4", "d5", "c4"})
    assert dict(tokens)["d4"].color != dict(drawn(reversi, before)[0])["d4"].color == "#ffffff"


def test_an_arrow_follows_a_sowing_past_the_place_that_it_leaves_out():
    kalah = kit_maker("kalah")
    _, arrows, _ = drawn(kalah, shown(kalah.documents.rulebook(), Diagram)[1].faces[1])
    way = ["n6", "north", "s1", "s2", "s3", "s4", "s5", "s6", "n1", "n2"]
    assert arrows == set(pairwise(way))
    (table,) = shown(kalah.documents.rulebook(), TablePlan)
    assert [plain_text(it.title) for it in table.seats] == ["North", "South"]


def test_a_pawns_move_takes_one_picture(walk_on):
    (face,) = shown(walk_on.documents.rulebook(), Diagram)[-1].faces
    assert drawn(walk_on, face)[1:] == ({("p1", "p3")}, {"p1", "p3"})
    assert "An arrow leads from 1 to 3." in face.text


def test_the_set_up_shows_the_first_position_and_what_is_left_over(reversi):
    (table,) = shown(reversi.documents.rulebook(), TablePlan)
    tokens, _, _ = drawn(reversi, table.board.faces[0])
    assert {place for place, look in tokens if look.color == "#ffffff"} == {"d4", "e5"}
    assert len(tokens) == 4
    assert "60" in plain_text(table.middle[1].label)


def test_the_set_up_keeps_secrets(walk_on):
    (table,) = shown(walk_on.documents.rulebook(), TablePlan)
    tokens, _, _ = drawn(walk_on, face := table.board.faces[0])
    seen = sorted((place, look.shape, look.mark) for place, look in tokens)
    assert seen == [("p1", "pawn", ""), ("p1", "pawn", ""), ("p6", "card", "")]
    assert not re.search("Gem|Trap", face.text)


def test_a_worked_game_ends_with_as_many_discs_as_it_counts(reversi):
    played = choose_playthroughs(reversi.edition.game, {}, Report())[:1]
    document = reversi.documents.examples(played)
    tokens, _, _ = drawn(reversi, shown(document, Diagram)[-1].faces[0])
    light = sum(look.color == "#ffffff" for _, look in tokens)
    text = write_markdown(document)
    assert f"{len(tokens) - light} for Dark" in text
    assert f"{light} for Light" in text


def test_a_diagram_is_described_in_the_pdf_the_web_page_and_markdown(walk_on):
    rulebook, words = walk_on.documents.rulebook(), "Ann’s pawn on 3."
    cards = Miniatures(walk_on.documents.lookups.drawings, walk_on.context)
    printed = print_document(rulebook, walk_on.edition.theme, (595, 842), Report(), cards=cards)
    assert any(words in it for it in Heard(printed.pdf).texts("Figure"))
    assert re.search(f'<img [^>]*alt="[^"]*{words}', walk_on.html())
    assert re.search(r"\[B\] +\. +\[A\] +\. +T +\.", write_markdown(rulebook))


def test_a_place_that_acts_is_named_in_ink_and_is_not_shown_as_a_card(tmp_path):
    pit = 'places: {pit: {at: 3, name: Pit, color: "#eeffee", text: Wait., do: [say: Wait.]}}'
    maker = kit_maker(written(tmp_path, WALK.replace("per_row: 6", pit)))
    blocks = list(walk(maker.documents.rulebook().blocks))
    words = (word for it in blocks if isinstance(it, Paragraph) for word in it.text)
    (chip,) = (it for it in words if isinstance(it, CardFigure))
    assert (chip.label, chip.color) == ("Pit", maker.edition.words.color("ink"))
    assert not any(isinstance(it, CardRow) for it in blocks)
