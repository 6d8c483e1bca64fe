"""What a table will not print as its author meant, whether it is a game's deck or stands alone."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from rulepress.definition.layouts.layout import Layout
from rulepress.diagnostics import Report
from rulepress.files.spreadsheets.counts import parse_count
from rulepress.files.spreadsheets.header import COUNT
from rulepress.files.spreadsheets.naming import may_say_count
from rulepress.files.spreadsheets.spreadsheet import Spreadsheet, SpreadsheetColumn, SpreadsheetRow


@dataclass(frozen=True, slots=True)
class TableReview:
    table: Spreadsheet
    used: Collection[str]
    """The keys that a layout or a rule reads."""
    how_to_name: Callable[[dict[str, str]], str]
    """What the user types to give each of these fields the column with that heading."""
    report: Report

    @property
    def unused(self) -> list[SpreadsheetColumn]:
        return [it for it in self.table.columns if it.key not in (*self.used, "id", COUNT)]

    def twin_headings(self) -> None:
        unused = {column.key for column in self.unused}
        for column in self.table.columns:
            tell = self.report.warning if column.key in unused else self.report.error
            for twin in column.twins:
                message = (
                    f"'{column.heading}' and '{twin.heading}' both name the column '{twin.key}'"
                )
                tell(twin.at, message, "rename one of them", code="duplicate-name")

    def likely_counts(self) -> set[str]:
        """Names each unused column that may say how many copies, and returns their keys."""
        likely = set()
        for column in self.unused:
            if may_say_count(column.heading) and self.holds_counts(column):
                likely.add(column.key)
                message = (
                    f"the column '{column.heading}' may be the count, but each card prints once"
                )
                hint = f"if it is, {self.how_to_name({COUNT: column.heading})}"
                self.report.warning(column.at, message, hint, code="likely-count")
        return likely

    def holds_counts(self, column: SpreadsheetColumn) -> bool:
        """Whether its cells could be the counts that the table lacks."""
        cells = (row[column.key] for row in self.table.rows)
        return COUNT not in self.table.keys and _are_counts(cells)

    def wordless_cards(self, layout: Layout, columns: Mapping[str, str]) -> None:
        """`columns` has the column that fills each of the layout's fields."""
        # A cost or a colour alone does not tell one what a card is.
        worded = layout.printed_fields - {"cost"} or layout.printed_fields
        printed = [key for field, key in columns.items() if field in worded]
        shown = [key for field, key in columns.items() if field not in ("cost", "color")] + printed
        unused = [column.key for column in self.unused]
        rows = [
            row
            for row in self.table.rows
            if not any(row[key] for key in printed)
            and row.get(COUNT) != "0"
            and (not any(row[key] for key in shown) or _has_letters(row, unused))
        ]
        if rows and worded:
            more = len(rows) - 1
            others = f", and so {'does' if more == 1 else 'do'} {more:,} more" if more else ""
            hint = self.naming_hint(worded - columns.keys()) or "fill it in, or delete the row"
            message = f"this card comes out with no words{others}"
            self.report.warning(rows[0].at(), message, hint, code="wordless-card")

    def naming_hint(self, unfilled: Collection[str]) -> str:
        guess = self.guesses(unfilled)
        return f"to say which column is which, {self.how_to_name(guess)}" if guess else ""

    def guesses(self, unfilled: Collection[str]) -> dict[str, str]:
        """The title's and the text's likely headings: the first with words, and the longest."""
        rows = self.table.rows[:100]
        worded = [it for it in self.unused if any(_has_letters(row, [it.key]) for row in rows)]
        guess = {}
        if worded and "title" in unfilled:
            guess["title"] = worded.pop(0).heading
        if worded and "text" in unfilled:
            guess["text"] = max(worded, key=lambda it: sum(len(r[it.key]) for r in rows)).heading
        return guess


def _has_letters(row: SpreadsheetRow, keys: Iterable[str]) -> bool:
    return any(character.isalpha() for key in keys for character in row[key])


def _are_counts(cells: Iterable[str]) -> bool:
    """Whether most are counts that would change the deck, and do not just number its rows."""
    filled, counts = 0, []
    for cell in filter(None, cells):
        filled += 1
        with suppress(ValueError):
            counts.append(parse_count(cell))
    numbers_rows = len(counts) > 4 and counts == [*range(counts[0], counts[0] + len(counts))]
    return 2 * len(counts) >= filled and bool(set(counts) - {1}) and not numbers_rows
