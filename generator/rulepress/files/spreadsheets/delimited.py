"""CSV and TSV.

The `csv` module is not used: it gives no cell's position, drops the quotation marks from
`"Halt" he said`, and lets an unclosed one swallow the rows below.
"""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import lru_cache

from rulepress.diagnostics import ContentError, Location, Report
from rulepress.files.spreadsheets import limits
from rulepress.files.spreadsheets.header import SEARCHED_ROWS, find_header, known_headings
from rulepress.files.spreadsheets.raw_sheet import RawRow, RawSheet, too_wide, within_limits
from rulepress.files.text import decode

SEPARATORS = ",;\t|"
# Spreadsheets write this many empty cells in a row when a whole row has been formatted.
WIDEST_SHEET = 16_384


def read_delimited(data: bytes, file: str, expected: Collection[str]) -> RawSheet:
    report = Report()
    text = decode(data, file, report)
    if not text.strip(f"{SEPARATORS} \n"):
        text = ""
    elif text.startswith("```"):
        # Pasted from Markdown. Its fences become empty lines, which keeps the numbering.
        text = re.sub(r"(?m)^```\w*$", "", text)
    if declared := re.match(r'"?sep=([^\w\n"])"?[,;\t]*\n', text, re.IGNORECASE):
        reading = _Reading(text, file, declared[1], declared.end())
    else:
        separators = "\t" + SEPARATORS if file.lower().endswith(".tsv") else SEPARATORS
        readings = [_Reading(text, file, separator) for separator in separators]
        reading = max(readings, key=lambda reading: _plausibility(reading, expected))
    records = within_limits(reading.records(), reading)
    return RawSheet(records, reading, separator=reading.separator, problems=report.problems)


class _Reading:
    """The text, as split by one separator."""

    def __init__(self, text: str, file: str, separator: str, start: int = 0) -> None:
        self.text = text
        self.file = file
        self.separator = separator
        self.start = start
        mark = re.escape(separator)
        self._cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *+(?![^{mark}\n])|[^{mark}\n]*+')
        self._empty_rows = re.compile(rf"(?:[{mark} \t]*+\n)++")
        # A row's cells are located one after another.
        self._cells_at = lru_cache(maxsize=1)(lambda offset: list(self._matches(offset)))

    def records(self) -> Iterator[RawRow]:
        text, separator, size = self.text, self.separator, len(self.text)
        start, line = self.start, 2 if self.start else 1
        while start < size:
            end = text.find("\n", start)
            if end < 0:
                end = size
            lines = 1
            if text.find('"', start, end) < 0:
                cells = [cell.strip() for cell in text[start:end].split(separator, WIDEST_SHEET)]
            else:
                cells, end = self._quoted_cells(start)
                lines += text.count("\n", start, end)
            if any(cells):
                yield RawRow(line, cells, start)
            elif empty := self._empty_rows.match(text, start):
                end = empty.end() - 1
                lines = text.count("\n", start, end) + 1
            start = end + 1
            line += lines

    def _quoted_cells(self, start: int) -> tuple[list[str], int]:
        cells = []
        for match in self._matches(start):
            if match[1] is not None:
                cells.append(match[1].replace('""', '"').strip())
                continue
            cell = match[0].strip()
            if cell[:1] == '"' and cell.count('"') % 2:
                message = "this cell opens a quotation mark that does not close at the cell's end"
                hint = 'close it, and write each quotation mark inside the cell twice: ""'
                raise ContentError.at(
                    self._at(*match.span()), message, hint, code="unreadable-file"
                )
            cells.append(cell)
        if len(cells) > WIDEST_SHEET:
            raise too_wide(self._at(start, start))
        return cells, match.end()

    def _matches(self, position: int) -> Iterator[re.Match[str]]:
        """Each cell of the record that starts at a position."""
        for _ in range(WIDEST_SHEET + 1):
            match = self._cell.match(self.text, position)
            assert match, "an unquoted cell may be empty, so the pattern always matches"
            yield match
            position = match.end() + 1
            if not self.text.startswith(self.separator, position - 1):
                return

    def locate(self, record: RawRow, index: int) -> Location:
        matches = self._cells_at(record.offset)
        start, end = matches[index].span() if index < len(matches) else (matches[-1].end(),) * 2
        return self._at(start, end, record.offset, record.line)

    def _at(self, start: int, end: int, known_offset: int = 0, known_line: int = 1) -> Location:
        line = known_line + self.text.count("\n", known_offset, start)
        line_start = self.text.rfind("\n", 0, start) + 1
        furthest = start + limits.LONGEST_CELL
        line_end = self.text.find("\n", line_start, furthest)
        shown = self.text[line_start : furthest if line_end < 0 else line_end]
        column = start - line_start
        return Location(self.file, line, column + 1, min(end - start, len(shown) - column), shown)


def _plausibility(reading: _Reading, expected: Collection[str]) -> tuple[int, ...]:
    """How much the first rows look like a table when they are split this way."""
    first: list[RawRow] = []
    with suppress(ContentError):
        for record in reading.records():
            first.append(record)
            if len(first) == SEARCHED_ROWS:
                break
    if not first:
        return ()
    index = find_header(first, expected)
    width = len(first[index].cells)
    matching = sum(len(record.cells) == width for record in first[index:])
    splits = width > 1 and (index == 0 or matching * 2 > len(first))
    return known_headings(first[index], expected), splits, matching, width
