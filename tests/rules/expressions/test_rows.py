"""Tables that rules read and the rulebook prints."""

import pytest
from pypdf import PdfReader

import rulepress
from rulepress.analysis.meaning import Meaning
from rulepress.analysis.mutation.mutants import mutants_of
from tests.cli.manual import run
from tests.rules.games import THINGS, loaded, saved, shown, with_steps
from tests.rules.steps.table import holds

SETS = "{1: 1, 2: bonus, 5: 15}"


def things(rows=SETS, columns="[Size, Points]"):
    table = f"set-points: {{title: Sets, columns: {columns}, rows: {rows}}}"
    chapter = "sets: {title: Scoring, text: See below., tables: set-points}"
    return f"{THINGS}numbers: {{bonus: 4}}\ntables: {{{table}}}\nchapters: {{{chapter}}}\n"


def reading(key):
    return f"- {{set: total_picked, to: set_points({key})}}"


@pytest.mark.parametrize(
    ("rows", "key", "value"),
    [
        *((SETS, size, points) for size, points in [(1, 1), (2, 4), (4, 4), (5, 15), (99, 15)]),
        ("{-3: -1, 0: 2}", -1, -1),
        ("{plum: 2, pear: 3}", "pear", 3),
        ("{apple: 2, fig: 7}", "last(fruit)", 7),
    ],
)
def test_a_row_holds_until_the_next(tmp_path, rows, key, value):
    holds(tmp_path, reading(key), f"then: {{total_picked: {value}}}", things(rows))


@pytest.mark.parametrize(
    ("declared", "key", "fault"),
    [
        (things(), "0", "the table 'set_points' has no row for 0"),
        (things("{apple: 2}"), "last(fruit)", "the table 'set_points' has no row for 'fig'"),
        (things(), "plum", "expected a number here, but this is a word"),
        (things(), "1, 2", "write set_points(key)"),
        (things("{3: 1, 2: 2}"), "3", "expected a number over 3 here"),
        (things("{1: 1, 2+: 2}"), "3", "give each row its lowest number alone"),
        (things("{plum: 1, peer: 2}"), "plum", "did you mean 'pear'?"),
        (things("{1: 1, 2: plum}"), "1", "as in the rows above"),
        (things("{1: total_picked}"), "1", "changes during play"),
        (things("{1: players}"), "1", "differs with the number of players"),
        (things("{1: set_points(1)}"), "1", "'set_points' is defined by itself"),
        (things(columns="[Size]"), "1", "has two headings"),
        (things().replace("set-points", "score"), "1", "'score' already means something"),
    ],
    ids=lambda it: it[-20:],
)
def test_faults(tmp_path, declared, key, fault):
    assert fault in shown(tmp_path, with_steps(reading(key), declared))


def test_the_rulebook_prints_what_each_row_covers(tmp_path):
    game = rulepress.load(saved(tmp_path, with_steps(reading(1), things())))
    rulepress.build(game, out=tmp_path / "kit")
    (book,) = (tmp_path / "kit").rglob("rulebook.pdf")
    text = " ".join(" ".join(page.extract_text() for page in PdfReader(book).pages).split())
    assert "1 1 2–4 4 5+ 15" in text


@pytest.mark.parametrize(("named", "warnings"), [(", tables: set-points", 0), ("", 1)])
def test_a_table_that_players_never_see_is_reported(tmp_path, named, warnings):
    declared = things().replace(", tables: set-points", named)
    problems = rulepress.check(saved(tmp_path, with_steps(reading(1), declared))).problems
    assert [it.code for it in problems].count("unprinted-table") == warnings


@pytest.mark.parametrize(("tables", "is_ok"), [("set-points", True), ("[]", False)])
def test_a_row_can_change_freely_under_the_rule_that_prints_it(tmp_path, tables, is_ok):
    game = with_steps(reading(1), things()).replace(
        "rule: only\n", f"rule: only\n  tables: {tables}\n"
    )
    run("check", saved(tmp_path, game), "--accept")
    assert rulepress.check(saved(tmp_path, game.replace("5: 15", "5: 16"))).ok == is_ok


def test_its_rows_are_logic(tmp_path):
    game = loaded(tmp_path, with_steps(reading(1), things()))
    meaning = Meaning(game)
    assert {"tables.set_points", "numbers.bonus"} <= set(meaning.reach(["rules.only"]))
    mutants = [it for it in mutants_of(game, meaning) if it.part == "tables.set_points"]
    assert {it.after for it in mutants} == {"1: 2", "1: 0", "3: bonus", "5: 16", "5: 14", "6: 15"}
    assert all(it.applied_to(game, meaning.parts) for it in mutants)
