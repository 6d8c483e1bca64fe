"""Which column of a bare spreadsheet fills which field of its layouts, and what is left over."""

import re
from collections.abc import Collection, Mapping

from rulepress.definition.decks.table_review import TableReview
from rulepress.definition.layouts.layout import Layout
from rulepress.diagnostics import Report, did_you_mean
from rulepress.files.spreadsheets.header import COUNT, SYNONYMS
from rulepress.files.spreadsheets.spreadsheet import Spreadsheet, SpreadsheetColumn


def columns_for(fields: Collection[str], keys: Collection[str]) -> dict[str, str]:
    """The key of the column that fills each field."""
    found = {}
    for field in sorted(fields):
        choices = (field, *(name for name in SYNONYMS.get(field, ()) if name not in fields))
        if name := next((name for name in choices if name in keys), None):
            found[field] = name
    return found


def back_columns_for(back: Layout, keys: Collection[str]) -> dict[str, str]:
    """The front's colour must not reach the back, where it would give the card away."""
    found = columns_for({"back_color" if it == "color" else it for it in back.fields}, keys)
    if "color" in back.fields and "back_color" in found:
        found["color"] = found["back_color"]
    return found


def review_columns(
    table: Spreadsheet,
    layout: Layout,
    columns: Mapping[str, str],
    used: Collection[str],
    report: Report,
) -> None:
    """`columns` are those of the front. Raises if no card would show anything."""
    review = TableReview(table, used, _as_options, report)
    unfilled = sorted(layout.fields - columns.keys())
    if unfilled and not used:
        message = f"no column fills the layout '{layout.name}', so every card would be blank"
        names = f"put a header first, naming any of: {', '.join(unfilled)}"
        hint = review.naming_hint(unfilled) or names
        report.error(table.at, message, hint, code="missing-column")
        report.raise_if_failed()
    review.twin_headings()
    likely_counts, guesses = review.likely_counts(), review.guesses(unfilled)
    for column in (it for it in review.unused if it.key not in likely_counts):
        message = f"the layout '{layout.name}' does not use the column '{column.heading}'"
        hint = did_you_mean(column.key, unfilled)
        if near := next((it for it in unfilled if hint == f"did you mean '{it}'?"), None):
            hint += f" Rename it, or {_as_options({near: column.heading})}"
        else:
            hint = _way_to_use(column, guesses, review)
        report.warning(column.at, message, hint, code="unused-field")
    if columns:
        review.wordless_cards(layout, columns)


def _way_to_use(column: SpreadsheetColumn, guesses: Mapping[str, str], review: TableReview) -> str:
    own_layout = f"a layout of your own can print it as {{{column.key}}}"
    field = next((field for field, heading in guesses.items() if heading == column.heading), None)
    field = field or (COUNT if review.holds_counts(column) else None)
    if field is None:
        return own_layout
    return f"if it is the {field}, {_as_options({field: column.heading})}; or {own_layout}"


def _as_options(headings: dict[str, str]) -> str:
    pairs = (f"{field}={heading}" for field, heading in headings.items())
    quoted = (pair if re.fullmatch(r"[\w=]+", pair) else f'"{pair}"' for pair in pairs)
    return "add " + " ".join(f"--column {pair}" for pair in quoted)
