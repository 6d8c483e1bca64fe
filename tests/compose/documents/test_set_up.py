"""The pictures of a game's parts and of its set-up."""

from contextlib import closing
from dataclasses import replace

import pypdfium2
import pytest

from rulepress.compose.blocks import Figure, Steps, plain_text, walk
from rulepress.compose.documents.kit import Documents
from rulepress.compose.figures import Gallery
from rulepress.compose.inline import Icon
from rulepress.compose.pieces.maker import kit_pieces
from rulepress.compose.prose.rules import RulesInWords
from rulepress.compose.table_plan import TablePlan
from rulepress.diagnostics import ContentError, Report
from rulepress.press.imposition.options import PrintOptions
from rulepress.project.games import as_game
from rulepress.project.kits.editions import edition_of
from rulepress.project.kits.maker import KitMaker
from tests.project.starter import starter
from tests.rules.games import HEAD, saved


def edition(game, players=None, locale=None):
    game = as_game(game)
    return edition_of(game, locale, players, dict(game.chosen()), Report())


def blocks(game, players=None):
    made, report = edition(game, players), Report()
    book = Documents(made, RulesInWords(made, ()), kit_pieces(made, report), report).rulebook()
    assert report.problems == ()
    return list(walk(book.blocks))


def first(kind, book):
    return next(it.content for it in book if isinstance(it, Figure) and type(it.content) is kind)


def plan(game, players=None):
    return first(TablePlan, blocks(game, players))


def labels(piles):
    return [plain_text(it.label) for it in piles]


@pytest.mark.parametrize(("people", "jailed"), [(5, [0, 2]), (8, [0, 2, 4, 6])])
def test_every_other_seat_is_jailed_and_no_role_or_supply_shows_its_face(people, jailed):
    table = plan("lockd-up", people)
    faces = [[face.id for pile in seat.piles for face in pile.faces] for seat in table.seats]
    assert len(faces) == people - 1
    assert [seat for seat, ids in enumerate(faces) if "locked_up" in ids] == jailed
    assert {tuple(ids[:2]) for ids in faces} == {("aid", "blue.back")}
    assert not {it.id for it in table.faces} & {"blue", "red", "contraband", "treatment"}
    assert "Contraband and Treatment cards × 10 Face down." in labels(table.middle)
    assert "Narrator’s screen × 2" in labels(table.narrator.piles)
    lying = {labels(table.middle)[it.pile]: labels(table.middle)[it.on] for it in table.spots}
    assert lying["Round marker"] == lying["Pile Empty at first."] == "Table mat"


def test_dice_and_sheets_are_shared_out_and_what_stays_in_the_box_is_left_out():
    table = plan("closed-door", 3)
    own = ["Character sheet", "Black dice × 3", "White dice × 3", "Pencils"]
    assert [labels(it.piles) for it in table.seats] == [own] * 3
    assert labels(table.middle) == ["Last-confessor token", "Lots × 3"]
    assert [plain_text(it.title) for it in table.groups] == ["", "Ann, Beth, and Carl"]


@pytest.mark.parametrize(
    ("seen_by", "is_shown"), [("everyone", True), ("owner", False), ("leaders", False)]
)
def test_dealt_cards_lie_face_up_only_if_everyone_sees_them(tmp_path, seen_by, is_shown):
    deal = '- deal: sea\n        count: 2\n        to: everyone.catch\n      - say: "{everyone} put'
    changes = ('- say: "{everyone} put', deal), ("seen_by: everyone", f"seen_by: {seen_by}")
    table = plan(starter(tmp_path, *changes))
    # Three players have 12 pearls, 3 great pearls and 3 sharks, less two cards each.
    assert labels(table.middle) == ["Sea cards × 12 Face down."]
    held = [face.id for seat in table.seats for face in seat.piles[1].faces]
    assert {not it.endswith(".back") for it in held} == {is_shown}


def test_a_deck_of_one_kind_lies_face_up_and_a_supply_is_drawn_as_its_id_says(tmp_path):
    deck = "decks:\n  air: {name: Air, back: sea-back, cards: {breath: {name: Breath, count: 5}}}\n"
    table = plan(starter(tmp_path, ("decks:\n", deck)))
    assert labels(table.middle)[0] == "Air × 5 Face up."
    assert table.seats[0].piles[-1].symbol == (Icon("pencil"),)


def test_cards_with_no_back_lie_blank_side_up(tmp_path):
    (deck,) = plan(starter(tmp_path, ("    back: sea-back\n", ""))).middle
    assert [(it.name, it.text) for it in deck.faces] == [("Sea cards", "")]
    assert deck.faces[0].id not in ("pearl", "great_pearl", "shark")


def test_a_lone_deck_is_pictured_card_by_card_and_the_round_step_by_step(tmp_path):
    book = blocks(starter(tmp_path))
    parts = first(Gallery, book)
    assert [it.id for it in parts.faces] == ["pearl.back", "pearl", "great_pearl", "shark", "sheet"]
    assert labels(parts.piles)[1:4] == ["Pearl × 16", "Great pearl × 4", "Shark × 3"]
    assert labels(parts.piles)[-1] == "Pencils × 2–4 From home"
    (steps,) = (it for it in book if isinstance(it, Steps))
    assert [plain_text(item[0].text).split()[0] for item in steps.items] == ["Dive", "Surface"]


@pytest.mark.parametrize(
    ("key", "message"),
    [("spots: {see: [5, 5]}", "did you mean 'sea'"), ("starts: narrator", "has no narrator")],
)
def test_a_piece_that_cannot_be_laid_out_is_a_fault(tmp_path, key, message):
    with pytest.raises(ContentError, match=message):
        plan(starter(tmp_path, ("layout: log", f"layout: log\n    {key}")))


@pytest.mark.parametrize("right_to_left", [False, True])
def test_the_seats_go_clockwise_on_the_page_whichever_way_it_reads(tmp_path, right_to_left):
    made = edition(starter(tmp_path), 4)
    made = replace(made, language=replace(made.language, right_to_left=right_to_left))
    pdfs = KitMaker(made, (), PrintOptions(), Report()).pdfs(())
    places = {}
    with closing(pypdfium2.PdfDocument(pdfs[1].part.pdf)) as book:
        for text in (page.get_textpage() for page in book):
            for name in ("ANN", "BEN", "CLEO", "DEV"):
                if found := text.search(name, match_case=True).get_next():
                    places.setdefault(name, text.get_charbox(found[0]))
    ann, ben, cleo, dev = (places[it] for it in ("ANN", "BEN", "CLEO", "DEV"))
    assert ann[0] < ben[0] and dev[0] < cleo[0]
    assert ben[1] > cleo[1] and ann[1] > dev[1]


def test_a_released_template_that_replaces_blocks_by_name_still_prints(tmp_path):
    game = starter(tmp_path)
    (game / "templates").mkdir()
    (game / "templates/rulebook.md.j2").write_text(
        '{% extends "bundled/rulebook.md.j2" %}'
        '{% block parts_list %}{{ parts_list("Ours", printed) }}{% endblock %}'
        "{% block rules %}{{ full_rule(sections[1].rules[0], 1) }}{% endblock %}"
    )
    kinds = [type(it).__name__ for it in blocks(game)]
    assert (kinds.count("Table"), kinds.count("Steps")) == (1, 0)


def test_a_link_in_the_text_of_a_piece_finds_its_heading(tmp_path):
    game = starter(tmp_path, ("after each dive.", "after each [dive](#dive)."))
    parts = first(Gallery, blocks(game))
    assert "#dive" in [span.link for span in parts.piles[-2].label]


STICKERS = f"""{HEAD}dice: {{odd: {{name: odd die, faces: [1, 3]}}}}
decks: {{lots: {{name: Lots, cards: {{lot: Lot}}}}}}
pieces: {{stickers: {{name: Stickers, layout: sticker, faces_of: odd}}}}
setup: [{{rule: start, title: Start, text: Shuffle., do: [say: Go.]}}]
"""


@pytest.mark.parametrize(("starts", "is_drawn"), [("", False), (", starts: table", True)])
def test_stickers_for_a_die_lie_on_the_table_only_if_the_game_says_so(tmp_path, starts, is_drawn):
    game = saved(tmp_path, STICKERS.replace("faces_of: odd", f"faces_of: odd{starts}"))
    assert ("Stickers × 2" in labels(plan(game).middle)) == is_drawn
