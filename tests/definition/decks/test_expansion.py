"""Decks from traits and from spreadsheets become ordinary cards."""

import textwrap

import pytest

from rulepress.definition.formulas import Formula
from rulepress.definition.messages import parse_message
from rulepress.definition.models.field_types import as_scalar
from rulepress.diagnostics import ContentError, UsageError
from rulepress.engine.machine import Machine
from rulepress.engine.table import Tabletop
from rulepress.rules.loader import load_game

HEAD = "format: 1\ntitle: Attic\n"
FROM_TABLE = "decks:\n  junk: {name: Junk, table: junk.csv}\n"
SHAPES = """\
decks:
  tiles:
    name: Tiles
    each_card: {name: "{Size} {shape} | plural: {Size} {shape:plural}", art: {image: "{shape}.svg"}}
    every:
      size:
        big: {name: big, facts: {weight: 5}}
        wee: {name: wee, count: 2, facts: {weight: 1}}
      shape:
        box: {name: "box | plural: boxes", icon: box}
        ring: {name: "ring | plural: rings", count: players, color: "#aa0000"}
    cards:
      blank: Blank
"""


def loaded(folder, yaml, csv=None):
    (folder / "game.yaml").write_text(HEAD + textwrap.dedent(yaml), encoding="utf-8")
    if csv is not None:
        (folder / "junk.csv").write_text(textwrap.dedent(csv), encoding="utf-8")
    return load_game(folder)


def faults(folder, yaml, csv=None):
    with pytest.raises(ContentError) as raised:
        loaded(folder, yaml, csv)
    return placed(raised.value.problems)


def placed(problems):
    return [(it.at.file[-8:], it.at.line, it.message) for it in problems]


def value_of(game, expression, players=None):
    table, formula = Tabletop(game, game.setup(players)), Formula(as_scalar(expression))
    return table.evaluate(game.scope().value(formula), formula.at, table.start)


def test_every_combination_is_a_card_with_a_whole_name_of_its_own(tmp_path):
    cards = loaded(tmp_path, SHAPES).file.decks["tiles"].cards
    assert list(cards) == ["big_box", "big_ring", "wee_box", "wee_ring", "blank"]
    assert cards["wee_box"].name.forms == {"": "Wee box", "plural": "Wee boxes"}
    assert cards["wee_box"].name.at.line == 6
    assert (cards["wee_box"].icon, cards["big_ring"].color) == ("box", "#aa0000")
    assert cards["big_ring"].art == {"image": "ring.svg"}


def test_traits_are_facts_and_counts_multiply(tmp_path):
    game = loaded(tmp_path, f"players: 3\n{SHAPES}")
    assert value_of(game, "count(tiles)") == 1 + 3 + 2 + 2 * 3 + 1
    assert value_of(game, "count(it for it in tiles if it.shape == ring)") == 3 + 2 * 3
    assert value_of(game, "total(tiles.weight)") == 4 * 5 + 8 * 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"{Size} {shape} | plural: {Size} {shape:plural}"', '"{shape}"', "differ in 'size'"),
        ("box | plural: boxes", "box", "this 'shape' has no form 'plural'"),
        ("{Size} {shape} |", "{Size} {shape} {shap} |", "the placeholder 'shap' names nothing"),
        ("    each_card:", "    # ", "'every' and 'each_card' go together"),
        ("decks:", "words: {big: large}\ndecks:", "two things are called 'big'"),
    ],
)
def test_a_fault_in_the_traits_is_named(tmp_path, old, new, message):
    assert all(message in it for _, _, it in faults(tmp_path, SHAPES.replace(old, new)))


def test_too_many_combinations_are_refused_before_they_are_made(tmp_path):
    values = ", ".join(f"v{n}: V{n}" for n in range(50))
    traits = ", ".join(f"t{n}: {{{values}}}" for n in range(6))
    ((_, _, message),) = faults(
        tmp_path, f"decks:\n  d: {{name: D, each_card: x, every: {{{traits}}}}}"
    )
    assert "15,625,000,000 cards, over the limit" in message


def test_a_tables_columns_are_facts_for_rules(tmp_path):
    csv = """\
        Name;Qty;Cost;Kind;Colour
        Old Lamp;2;3;tool;#A33
        Rope;;;tool;
        Moth;0;9;pest;accent
        """
    terms = "terms:\n  tools: [it for it in junk if it.kind == 'tool']\n"
    game = loaded(tmp_path, FROM_TABLE + terms, csv)
    assert value_of(game, "tools") == ("old_lamp", "old_lamp", "rope")
    assert value_of(game, "total(junk.cost) + moth.cost") == 2 * 3 + 9
    assert game.names.cards["old_lamp"].color == "#aa3333"
    assert not game.warnings


def test_cells_stay_as_typed_and_know_their_place(tmp_path):
    csv = 'title,text,cost\nA|B {x},"Gain {players} #1, **twice**.",007\n'
    (card,) = loaded(tmp_path, FROM_TABLE, csv).names.cards.values()
    assert [parse_message(it) for it in card.name.forms.values()] == [("A\\|B {x}",)]
    assert parse_message(card.text.text) == ("Gain {players} #1, **twice**.",)
    assert card.facts["cost"] == "007"
    assert (card.text.at.file[-8:], card.text.at.line, card.text.at.column) == ("junk.csv", 2, 9)


def test_only_the_words_that_a_layout_prints_are_passages(tmp_path):
    (tmp_path / "layouts").mkdir()
    (tmp_path / "layouts" / "card.yaml").write_text(
        "format: 1\nextends: card\ndefaults: {foot_note: '{class}'}\n"
        "elements: [{text: '{foot_note}'}, {icon: '{sign}'}]\n"
    )
    game = loaded(tmp_path, FROM_TABLE, "title,class,sign,cost\nRope,Gear,anchor,2\n")
    passages = {key: it.text for key, it in game.names.cards["rope"].words.items()}
    assert passages == {"title": "Rope", "class": "Gear"}


def test_every_row_gets_an_id_that_rules_can_use(tmp_path):
    csv = "id,title\n,Rope\n,Rope\n,Pass\n,Junk\n007,Spy\n,Bo’s Épée\n,!!\n,鍵\n"
    game = loaded(tmp_path, FROM_TABLE, csv)
    ids = ["rope", "rope_2", "pass_2", "junk_2", "card_007", "bos_épée", "card", "鍵"]
    assert list(game.names.cards) == ids
    assert value_of(game, f"[{', '.join(ids)}]") == tuple(ids)


def test_one_run_reports_every_bad_cell_at_its_line(tmp_path):
    csv = "id,title,count,color\na,Rope,many,\nb,,1,\na,Lamp,1,\nc,Moth,1,#12\n"
    assert faults(tmp_path, FROM_TABLE, csv) == [
        ("junk.csv", 2, "the count 'many' is not a whole number"),
        ("junk.csv", 3, "this card has no name"),
        ("junk.csv", 4, "two cards have the id 'a'"),
        ("junk.csv", 5, "'#12' is not a colour"),
    ]


def test_a_stray_word_among_a_rules_numbers_is_pointed_out(tmp_path):
    yaml = FROM_TABLE + "terms: {outlay: total(junk.cost)}\n"
    found = faults(tmp_path, yaml, "title,cost\nRope,1\nLamp,2\nMoth,l0\n")
    cause = "'l0' is not a whole number, so rules read every 'cost' as a word"
    assert ("junk.csv", 4, cause) in found
    found = faults(tmp_path, yaml, "title,cost\nRope,1.0\nLamp,2.0\n")
    assert ("junk.csv", 2, cause.replace("l0", "1.0")) in found


def test_a_column_that_nothing_uses_is_mentioned(tmp_path):
    yaml = FROM_TABLE.replace("table:", "layout: card, table:")
    (warning,) = loaded(tmp_path, yaml, "title,cots\nRope,1\n").warnings
    assert warning.message == "neither a rule nor the layout 'card' uses the column 'cots'"
    assert (warning.at.line, warning.at.column, warning.hint) == (1, 7, "did you mean 'cost'?")


@pytest.mark.parametrize(
    ("name", "csv", "message"),
    [
        ("junk.csv", "cost,text\n1,Long\n", "no column says what the cards are called"),
        ("junk.csv", "title,text\n", "the table has no cards"),
        ("lost.csv", "", "lost.csv"),
        ("../junk.csv", "", "outside"),
    ],
)
def test_a_table_that_gives_no_deck_is_the_only_fault(tmp_path, name, csv, message):
    yaml = FROM_TABLE.replace("junk.csv", name) + "terms: {best: rope}\n"
    ((_, _, found),) = faults(tmp_path, yaml, csv)
    assert message in found


def test_a_game_may_be_only_cards_and_prose(tmp_path):
    prose = "chapters:\n  play: {title: How to play, text: 'Whoever draws the {rope} wins.'}\n"
    game = loaded(tmp_path, FROM_TABLE + prose, "title\nRope\nLamp\n")
    assert not game.has_logic
    with pytest.raises(UsageError, match="cannot be played"):
        Machine(Tabletop(game, game.setup()))


def test_a_deck_says_which_column_is_which(tmp_path):
    table = "Titel,Wirkung,Menge\nRuder,Ziehe eine Karte.,3\n"
    with pytest.raises(ContentError, match='title: "Titel", text: "Wirkung"'):
        loaded(tmp_path, FROM_TABLE, table)
    named = FROM_TABLE.replace("}", ", columns: {title: Titel, text: Wirkung, count: Menge}}")
    game = loaded(tmp_path, named)
    assert game.file.decks["junk"].cards["ruder"].text.text == "Ziehe eine Karte."
    assert (value_of(game, "count(junk)"), game.warnings) == (3, ())
    (fault,) = faults(tmp_path, named.replace("Menge", "Mange"))
    assert fault == ("ame.yaml", 4, "no column is headed 'Mange'")


def test_twins_and_likely_counts_depend_on_what_rules_read(tmp_path):
    table = "name,Amount,Wood,Wood\nOar,4,1,2\n"
    codes = [it.code for it in loaded(tmp_path, FROM_TABLE, table).warnings]
    assert codes == ["likely-count", "unused-field", "duplicate-name"]
    with pytest.raises(ContentError) as raised:
        loaded(tmp_path, FROM_TABLE + "terms: {worth: total(junk.amount) + total(junk.wood)}")
    assert [(it.severity, it.code) for it in raised.value.problems] == [("error", "duplicate-name")]
