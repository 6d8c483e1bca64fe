"""A fault that a user's value causes points into the user's file, never into a bundled one."""

import re
from pathlib import Path

import pytest

from tests.cli.manual import run

GAME = "format: 1\ntitle: Moor\nplayers: 2\n"
BUILD = "build . --out out"
VENDOR = "export . --to thegamecrafter"
MANY_ROWS = "{rows: [{for_each: n, in: 'between(1, 150)', words: {label: Row}}]}"


def piece(keys, **files):
    """A sound piece, and the one in question on line 6."""
    pieces = f"pieces:\n  sound: {{name: sound, layout: card}}\n  it: {{name: it, {keys}}}\n"
    return {"game.yaml": GAME + pieces, **files}


def own_layout(text):
    return piece("layout: mine") | {"layouts/mine.yaml": f"format: 1\nextends: card\n{text}"}


def table(column, value):
    return {"deck.csv": f"title,{column}\nSound,\nOther,{value}\n"}


# The user's files, the command, what it says, and the one place that all its faults are at.
CASES = {
    "too large for the paper": (
        piece("layout: sheet, size: 3000 x 3000"), BUILD, "over 100 sheets", "game.yaml:6",
    ),
    "too small for its layout": (
        piece("layout: sheet, size: 30mm x 30mm"), BUILD, "too tall", "game.yaml:6",
    ),
    "a back too small for its layout": (
        piece("layout: token, back: sheet"), BUILD, "too tall", "game.yaml:6",
    ),
    "a box too large for the paper": (
        piece("layout: tuck-box, values: {cards: 3500}"), BUILD, "over 100 sheets", "game.yaml:6",
    ),
    "a length out of all bounds": (
        piece("layout: tuck-box, values: {cards: 999999}"), BUILD, "length is over", "game.yaml:6",
    ),
    "too many rows": (
        piece(f"layout: score-sheet, lists: {MANY_ROWS}"), BUILD, "too tall", "game.yaml:6",
    ),
    "a field that is not given": (
        piece("layout: playing-card"), BUILD, "no field called", "game.yaml:6",
    ),
    "a colour": (piece("layout: token, art: {color: bleu}"), BUILD, "no colour", "game.yaml:6"),
    "an icon": (piece("layout: token, art: {icon: nosuch}"), BUILD, "no icon", "game.yaml:6"),
    "left out of an export": (
        piece("layout: token"), VENDOR, "is left out", "game.yaml:6",
    ),
    "a size that a vendor lacks": (
        piece("layout: card, size: square"), VENDOR, "is not known", "game.yaml:6",
    ),
    "too many pixels": (
        piece("layout: card, size: 2000mm x 2000mm"), "export . --to png", "pixels", "game.yaml:6",
    ),
    "a changed element that overflows": (
        own_layout("change: {heading: {row: [{shape: rect, width: 90mm}]}}"),
        BUILD, "too wide", "layouts/mine.yaml:3",
    ),
    "an id that is inherited too": (
        own_layout("elements: [{id: title, shape: rect, before: frame}]"),
        BUILD, "two elements", "layouts/mine.yaml:2",
    ),
    "a template that breaks the one it extends": (
        piece("layout: card") | {
            "templates/rulebook.md.j2": '{% set t = 1 %}\n{% extends "bundled/rulebook.md.j2" %}'
        },
        BUILD, "in rulebook.md.j2", "templates/rulebook.md.j2:2",
    ),
    "a cell's length": (table("band_height", "200mm"), "cards deck.csv", "too tall", "deck.csv:3"),
    "a column that is missing": (
        {"deck.csv": "rank\nA\n"}, "cards deck.csv --layout playing-card", "'suit'", "deck.csv:2",
    ),
    "a size that is too large": (
        table("text", "x"), "cards deck.csv --size 4000x4000", "over 100 sheets", "--size:1",
    ),
    "a size that is too small": (
        table("text", "x"), "cards deck.csv --size 2x2", "too small to cut", "--size:1",
    ),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_a_fault_points_at_what_the_user_wrote(case, tmp_path, monkeypatch):
    files, command, said, place = CASES[case]
    monkeypatch.chdir(tmp_path)
    for name, text in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
    output = run(*command.split()).output
    assert said in output
    assert set(re.findall(r"(?m)^(.*:\d+):\d+: (?:error|warning)", output)) == {place}, output
