"""A board typed as text: a line for each row, and a mark for each place."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import TypeVar

from rulepress.definition.boards.graph import BoardGraph
from rulepress.diagnostics import ContentError, did_you_mean, one_of
from rulepress.files.yaml.nodes import Scalar

BLANK = "."
T = TypeVar("T")
_INK = r"[^\s\u200b-\u200f\u2060\ufeff]"
"""Neither a space, nor one of the unseen characters that come along with pasted text."""


def marks_in(picture: Scalar, rows: Sequence[Sequence[int]]) -> dict[int, Scalar]:
    """By place. Where every mark of a row is one character, they need no spaces between them."""
    lines = list(re.finditer(rf"{_INK}[^\n]*", picture))
    if len(lines) != len(rows):
        message = f"the board has {len(rows)} rows, but this picture has {len(lines)}"
        hint = "type '|' after the colon, and below it a line for each row"
        raise ContentError.at(picture.at, message, hint, code="bad-board")
    marks = {}
    for line, row in zip(lines, rows, strict=True):
        found = list(re.compile(f"{_INK}+").finditer(picture, *line.span()))
        if len(found) == 1 and len(row) > 1:
            found = list(re.compile(_INK).finditer(picture, *line.span()))
        if len(found) != len(row):
            message = f"this row of the board has {len(row)} places, but {len(found)} marks"
            at, hint = picture.locate(line.start(), len(line[0])), f"an empty place is '{BLANK}'"
            if len(found) > len(row) and found[len(row)][0].startswith("#"):
                hint = "a picture can have no comment; put it above the key"
            raise ContentError.at(at, message, hint, code="bad-board")
        for place, mark in zip(row, found, strict=True):
            marks[place] = Scalar.made(mark[0], picture.locate(mark.start(), len(mark[0])))
    return marks


def meant_by(mark: Scalar, noun: str, options: Mapping[str, T]) -> T:
    """The option with that name, or else the only one whose name begins so, in either case."""
    if mark in options:
        return options[mark]
    begun = [name for name in options if name.casefold().startswith(mark.casefold())]
    if len({options[name] for name in begun}) == 1:
        return options[begun[0]]
    if begun:
        message = f"'{mark}' can stand for {one_of(begun[:8])}"
        raise ContentError.at(mark.at, message, "type more of its name", code="bad-board")
    hint = did_you_mean(mark, options) or "a mark is a name, or the beginning of one"
    if not mark.isalnum():
        hint = f"part the marks with spaces alone; an empty place is '{BLANK}'"
    raise ContentError.at(mark.at, f"'{mark}' stands for no {noun}", hint, code="bad-board")


def drawn(graph: BoardGraph, marks: Sequence[str]) -> list[str]:
    """The lines of a picture, with each mark about where its place is."""
    across = [[graph.places[it].centre[0] for it in row] for row in graph.rows]
    nearest = min((b - a for row in across for a, b in pairwise(row)), default=1)
    # Places that are evenly spaced, but not by a whole width, would round to uneven columns.
    pitch = (max(map(len, marks)) + 1) / (nearest if 1 < nearest < 2 else 1)
    left = min(place.centre[0] for place in graph.places)
    lines = []
    for row in graph.rows:
        line = ""
        for place in row:
            column = round((graph.places[place].centre[0] - left) * pitch)
            line = f"{line.ljust(column)}{marks[place]} "
        lines.append(line.rstrip())
    return lines
