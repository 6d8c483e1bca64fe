"""Sheets that are filled in from rows, read back from the files that `build` writes."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from rulepress.compose.pieces.maker import kit_pieces
from rulepress.diagnostics import Report
from rulepress.i18n.originals import game_originals
from rulepress.project.kits.editions import edition_of
from rulepress.rules.loader import load_game
from tests.cli.manual import follow_with_gaps, run
from tests.rules.games import HEAD, saved

SHEET = """pieces:
  scout:
    name: scout
    layout: sheet
    words: {name_label: Name}
    lists:
      details: [{words: {label: Look}, filled_from: look}]
      clocks:
        {words: {label: Storm}, tracks: {clock: {from: 1, to: 6, start: 1}}, filled_from: storm}
      boxes: [{words: {label: Gear}, filled_from: gear}]
    ready_made: """
ROWS = "{rows: {mara: {name: Mara, look: Tall, gear: [Rope, Lamp], storm: 3}, oz: {name: Oz}}}"
TABLE = 'Name,Look,Gear,Storm\nMara,Tall,"- Rope\n- Lamp",3\nOz,,,\n'


def game_with(folder, rows, table=TABLE):
    (folder / "scouts.csv").write_text(table, encoding="utf-8")
    return saved(folder, f"{HEAD}{SHEET}{rows}\n")


@pytest.mark.parametrize("rows", [ROWS, "scouts.csv"])
def test_each_row_fills_a_sheet_after_the_blank_one(tmp_path, rows):
    result = run("build", game_with(tmp_path, rows), "--out", tmp_path / "out")
    assert "warning" not in result.output
    (file,) = (tmp_path / "out").rglob("cards.pdf")
    filled = [
        [value for it in page["/Annots"] if (value := it.get_object()["/V"]) not in ("", "/Off")]
        for page in PdfReader(file).pages
    ]
    assert filled == [[], ["Mara", "Tall", "• Rope\n• Lamp"], ["Oz"]]


def test_the_manuals_sheet_builds(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow_with_gaps("sheets.md")


def test_words_go_to_translators_by_their_row_and_numbers_do_not(tmp_path):
    originals = game_originals(load_game(game_with(tmp_path, "scouts.csv")))
    prefix = "pieces.scout.ready_made.copies."
    found = {it.context.removeprefix(prefix) for it in originals if it.context.startswith(prefix)}
    assert found == {"mara.name", "mara.look", "mara.gear", "oz.name"}


@pytest.mark.parametrize(
    ("table", "line", "cause"),
    [
        (TABLE.replace(",3", ",7"), 3, "'7' is not on this track, which runs from 1 to 6"),
        (TABLE.replace("Oz", "Mara"), 4, "two rows have the id 'mara'"),
        (TABLE.replace("Tall", "{tall}"), 2, "tall"),
        (TABLE.replace("Tall", "#REF!"), 2, "holds a formula's error"),
        (TABLE.replace("Look", "Lok"), 1, "does not print the field 'lok'"),
    ],
)
def test_a_fault_in_a_row_is_told_at_its_cell(tmp_path, table, line, cause):
    report = Report()
    with report.catching():
        game = load_game(game_with(tmp_path, "scouts.csv", table))
        report.extend(game.warnings)
        kit_pieces(edition_of(game, None, None, {}, report), report)
    found = [(Path(it.at.file).name, it.at.line) for it in report.problems if cause in it.message]
    assert found == [("scouts.csv", line)]


def test_a_row_says_where_a_track_starts_and_a_record_has_lists(tmp_path):
    inner = "boxes: [{lists: {items: {for_each: n, in: 'between(1, 2)', values: {value: n}}}, "
    path = saved(tmp_path, f"{HEAD}{SHEET}{ROWS}\n".replace("boxes: [{", inner))
    edition = edition_of(load_game(path), None, None, {}, Report())
    sheets = [it.piece.front.fields for it in kit_pieces(edition, Report())]
    assert [it["clocks"].value.records[0]["clock"].value.start for it in sheets] == [1, 3, 1]
    items = sheets[0]["boxes"].value.records[0]["items"].value.records
    assert [it["value"].value for it in items] == [1, 2]


def test_a_row_of_totals_is_no_character(tmp_path):
    game = load_game(game_with(tmp_path, "scouts.csv", f"{TABLE}Ida,,,2\nTotal,,,5\n"))
    assert list(game.file.pieces["scout"].ready_made.copies) == ["mara", "oz", "ida"]
    assert [(it.code, it.at.line) for it in game.warnings] == [("row-left-out", 6)]


def test_a_record_with_the_field_of_another_list_is_told_which_to_use(tmp_path):
    path = game_with(tmp_path, ROWS)
    saved(tmp_path, f"{HEAD}{SHEET.replace('{clock:', '{track:')}{ROWS}\n")
    said = run("check", path).output
    assert "does not print the field 'track' in a record of 'clocks'" in said
    assert "use 'clock', " in said and "a record has no field called 'clock'" in said
