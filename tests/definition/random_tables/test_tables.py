from fractions import Fraction

import pytest

from rulepress.definition.random_tables.dates import range_in_date
from rulepress.definition.random_tables.ranges import Range, read_range
from rulepress.definition.random_tables.rolls import plain_roll
from rulepress.i18n.originals import game_originals
from rulepress.project.statistics.odds import odds
from tests.files.spreadsheets.workbooks import xlsx, xlsx_row
from tests.rules.games import HEAD, loaded, problems_of, saved, shown
from tests.rules.steps.table import game_of, match_of, told


def with_table(keys):
    dice = "dice: {luck: {name: luck, faces: [-1, 0, 1]}}"
    return f"{HEAD}{dice}\nrandom_tables:\n  road: {{title: Road, {keys}}}\n"


def rows_of(game):
    rows = game.file.random_tables["road"].rows
    return {str(key): [cell.text for cell in row.text] for key, row in rows.items()}


@pytest.mark.parametrize(
    ("low", "high", "spellings"),
    [
        (
            2,
            5,
            [
                "2–5",
                "2-5",
                "2 - 5",
                "2—5",
                "2−5",
                "2 to 5",
                "2..5",
                "２～５",
                "02-05",
                "'2-5",
                '="2-5"',
            ],
        ),
        (7, 7, ["7", "07", "7.0", " 7. ", "+7"]),
        (10, None, ["10+", "10 +", "10 or more", "≥10", ">= 10", ">9"]),
        (None, 6, ["6-", "6–", "6 or less", "6 Or Lower", "≤6", "<7"]),
        (-4, -2, ["-4--2", "−4 – −2", "-4 to -2"]),
        (96, 100, ["96–00", "96-100"]),
        (100, 100, ["00"]),
        (0, 5, ["00-05"]),
        (1, 3, ["1, 2, 3", "1,2 or 3"]),
    ],
)
def test_a_range_is_read_however_it_is_typed(low, high, spellings):
    assert {read_range(it, plain_roll(100)) for it in spellings} == {Range(low, high)}


@pytest.mark.parametrize("typed", ["", "Rain", "1, 3", "2-5-7", "1.5", "2/5"])
def test_anything_else_is_no_range(typed):
    assert read_range(typed, plain_roll(6)) is None


@pytest.mark.parametrize(
    ("low", "high", "spellings"),
    [
        (
            2,
            5,
            [
                "5-Feb",
                "02-May",
                "Feb 5",
                "2/5/2025",
                "05.02.2025",
                "2025-02-05 00:00:00",
                "02. Mai",
            ],
        ),
        (2, 5, ["2月5日", "5-févr.", "2/5", "45693"]),
        (2, 5, ["02.май", "02월 05일", "2/5/2025 12:00:00 AM", "2025-02-05T00:00:00.000Z"]),
        (6, 8, ["June 8, 2025"]),
        (11, 16, ["16-Nov", "Nov-16", "11/16/25"]),
        (1, 50, ["Jan-50", "01/01/1950"]),
        (6, 35, ["Jun-35", "1935-06-01"]),
    ],
)
def test_a_date_gives_back_the_range_that_was_typed(low, high, spellings):
    assert {range_in_date(it) for it in spellings} == {Range(low, high)}


@pytest.mark.parametrize(
    ("name", "text", "more"),
    [
        ("plain", "2d6,Result\n2–5,Rain\n6–12,Sun\n", ""),
        ("unsorted", "Roll (2d6);Result\r\n6-12;Sun\r\n\r\n2-5;Rain\r\n", ""),
        ("titled", "The road,\n,\n2W6,Result\n2-5,Rain\n6-12,Sun\n", ""),
        ("ranges last", "Result,Roll 2d6\nRain,2-5\nSun,6-12\n", ""),
        ("headless", "2-5,Rain\n6-12,Sun\n", ", roll: 2d6"),
        ("two ends", "From,To,Result\n2,5,Rain\n6,12,Sun\n", ", roll: 2d6"),
        ("two ends apart", "To,Result,From\n5,Rain,2\n12,Sun,6\n", ", roll: 2d6"),
        ("dates", "2d6,Result\n5-Feb,Rain\n12-Jun,Sun\n", ""),
    ],
)
def test_a_spreadsheet_gives_the_same_rows_however_it_is_laid_out(tmp_path, name, text, more):
    (tmp_path / "road.csv").write_text(text, encoding="utf-8", newline="")
    game = loaded(tmp_path, with_table(f"file: road.csv{more}"))
    assert rows_of(game) == {"2–5": ["Rain"], "6–12": ["Sun"]}
    assert [it.code for it in game.warnings] == ["doubtful-cell"] * (name == "dates")
    assert {"Rain", "Sun"} <= {it.message.text for it in game_originals(game)}


def test_a_workbooks_dates_are_read_as_ranges_in_any_format(tmp_path):
    # The 5th of January, the 10th of June and the 20th of November 2025.
    days = (f'<c s="{n}"><v>{day}</v></c>' for n, day in enumerate((45662, 45818, 45981), 1))
    rows = xlsx_row("d20", "Result") + "".join(map(xlsx_row, days, "ABC"))
    (tmp_path / "road.xlsx").write_bytes(xlsx(rows, formats=("d-mmm", "mm-dd-yy", "dd/mm/yyyy")))
    game = loaded(tmp_path, with_table("file: road.xlsx"))
    assert rows_of(game) == {"1–5": ["A"], "6–10": ["B"], "11–20": ["C"]}


def test_weights_are_not_taken_for_rows_that_are_equally_likely(tmp_path):
    (tmp_path / "road.csv").write_text("Result,Weight\nRain,1\nSun,5\n", encoding="utf-8")
    assert "rows have ranges, not weights" in shown(tmp_path, with_table("file: road.csv"))


def test_a_plain_list_is_numbered_as_its_dice_are(tmp_path):
    results = ", ".join(f"Row {number}" for number in range(36))
    rows = rows_of(loaded(tmp_path, with_table(f"roll: d66, results: [{results}]")))
    assert (rows["16"], rows["21"], rows["66"]) == (["Row 5"], ["Row 6"], ["Row 35"])


@pytest.mark.parametrize(
    "keys",
    [
        "roll: d66, rows: {11-36: A, 41-66: B}",
        "roll: d%, rows: {01-99: A, 00: B}",
        "roll: d10, rows: {1-9: A, 0: B}",
        "roll: 4 luck, rows: {-4 to -1: A, 0+: B}",
        "roll: 1d6+2, rows: {3-8: A, 9-10: B}",
        "results: [[A, B]], columns: [One, Two]",
    ],
)
def test_a_whole_table_has_no_fault(tmp_path, keys):
    assert shown(tmp_path, with_table(keys)) == ""


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("roll: 2d6, rows: {2-5: A, 8-12: B}", "no row is for a roll of 6–7"),
        ("roll: 2d6, rows: {3-11: A}", "no row is for a roll of 2, 12"),
        ("roll: d6, rows: {1-6: A, 9+: B}", "no row is for a roll of 7–8"),
        ("roll: d66, rows: {11-25: A, 32-66: B}", "no row is for a roll of 26–31"),
        ("roll: 2d6, rows: {2-7: A, 7-12: B}", "the range 7–12 overlaps 2–7"),
        ("roll: d6, rows: {1+: A, 6: B}", "the range 6 overlaps 1+"),
        ("roll: d6, rows: {3-: A, 5-: B, 6: C}", "the range 5 or less overlaps 3 or less"),
        ("roll: d6, rows: {1-6: A, 1–6: B}", "the range 1–6 overlaps 1–6"),
        ("roll: d66, rows: {11-16: A, 17-20: B, 21-66: C}", "no roll of d66 gives 17–20"),
        ("roll: d6, rows: {6-1: A}", "this range runs backwards"),
        ("roll: d6, rows: {1-5: A, six: B}", "'six' is not a range"),
        ("roll: d6, rows: {1-5: A, 6: {text: [[B]]}}", "expected text here"),
        ("roll: d6, rows: {1-6: [A, B]}", "this row has 2 cells for 1 'columns'"),
        ("roll: d6, results: [A, B]", "these dice have 6 results, but the table has 2 rows"),
        ("rows: {1: A}", "it is unclear what is rolled"),
        ("roll: lots, rows: {1: A}", "'lots' names no dice"),
        ("roll: 9999d9999, rows: {1+: A}", "at most 20,000 ways"),
        ("roll: d0, rows: {1+: A}", "nothing to roll"),
        ("roll: d6", "needs one of 'rows', 'results' and 'file'"),
        ("file: ../road.csv", "outside"),
    ],
)
def test_a_fault_of_a_table_is_one_error(tmp_path, keys, said):
    printed = shown(tmp_path, with_table(keys))
    assert said in printed and printed.count("error:") == 1


def test_a_gap_in_a_spreadsheet_is_reported_at_the_row_after_it(tmp_path):
    (tmp_path / "road.csv").write_text("d6,Result\n1-2,A\n4-6,B\n", encoding="utf-8")
    (problem,) = problems_of(saved(tmp_path, with_table("file: road.csv")))
    assert (problem.code, problem.at.line) == ("bad-range", 3)
    assert problem.at.file.endswith("road.csv")


THINGS = """\
stats: {miles: {name: miles}}
endings: {done: Done}
random_tables:
  road:
    title: Road
    roll: 2d6
    rows:
      2-5: Rain
      6-10: Dust everywhere!
      11-12: {text: "A lift, so roll again.", do: [{change: miles, by: 1}, {roll_on: road}]}
"""


def test_the_engine_tells_the_row_and_takes_its_steps(tmp_path):
    match = match_of(
        tmp_path, "- {roll_on: road, plus: 3}\n- {roll_on: road}", 12, 5, 6, things=THINGS
    )
    assert told(match) == (
        "Road (15): A lift, so roll again. Miles: now 1. Road (5): Rain. Road (6): Dust everywhere!"
    )


def test_a_row_comes_up_as_often_as_its_dice_say(tmp_path):
    game = game_of(
        tmp_path, "- {roll_on: road, as: it}", things=THINGS.replace(", {roll_on: road}", "")
    )
    for that, ways in (("it == 7", 6), ("miles == 1", 3)):
        assert odds(game, rule="only", that=that).chances[that] == Fraction(ways, 36)
