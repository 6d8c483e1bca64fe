"""Finds the header among a sheet's first rows, and turns headings into keys."""

import re
import unicodedata
from collections.abc import Collection, Sequence

from rulepress.files.spreadsheets.raw_sheet import RawRow

SEARCHED_ROWS = 40
COUNT = "count"
COUNT_HEADINGS = frozenset(
    {"count", "qty", "quantity", "copies", "anzahl", "cantidad", "quantité", "quantità"}
)
USUAL_HEADINGS = COUNT_HEADINGS | {"id", "name", "title", "text", "cost", "color", "image", "back"}
# Headings that stand in for a field which has no column of its own name.
SYNONYMS = {
    "title": ("name", "card", "card_name"),
    "text": ("description", "effect", "body", "rules"),
    "color": ("colour",),
    "image": ("art", "picture"),
    "back_color": ("back_colour",),
}


def column_key(heading: str) -> str:
    """Lower case, with one underscore between words."""
    folded = unicodedata.normalize("NFKC", heading).casefold()
    visible = "".join(c for c in folded if unicodedata.category(c) != "Cf")
    return re.sub(r"[\s_-]+", "_", visible.strip(" \t\n:.*")) or visible.strip()


def known_headings(record: RawRow, expected: Collection[str]) -> int:
    keys = {column_key(cell) for cell in record.cells if 0 < len(cell) < 100}
    return sum(key in USUAL_HEADINGS or key in expected for key in keys)


def filled(record: RawRow) -> int:
    return len(record.cells) - record.cells.count("")


def find_header(records: Sequence[RawRow], expected: Collection[str]) -> int:
    """The header's index: the row that names known columns, else the first that is no title."""
    first = records[:SEARCHED_ROWS]
    known = [known_headings(record, expected) for record in first]
    by_shape = next(index for index in range(len(first)) if not _is_title(first, index))
    by_names = max(range(len(first)), key=lambda i: (known[i], filled(first[i]), -i))
    if known[by_names] >= 2:
        return by_names
    if not known[by_names] or (known[by_shape] and filled(first[by_shape]) > 1):
        return by_shape
    # One known word proves little: a card may be called 'Count'.
    candidate = first[by_names]
    stands_out = all(filled(above) < filled(candidate) for above in first[:by_names])
    if stands_out or "title" in map(column_key, candidate.cells):
        return by_names
    return by_names if not known[by_shape] and _gap_before(first, by_names) else by_shape


def _gap_before(records: Sequence[RawRow], index: int) -> bool:
    above = records[index - 1]
    return records[index].line > above.line + 1 + sum(cell.count("\n") for cell in above.cells)


def _is_title(records: Sequence[RawRow], index: int) -> bool:
    """Whether a row is too narrow to head the rows below it."""
    if index + 1 == len(records):
        return False
    width = filled(records[index])
    if width == 1:
        return any(filled(below) > 1 for below in records[index + 1 :])
    return width < filled(records[index + 1]) and _gap_before(records, index + 1)
