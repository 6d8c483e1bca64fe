"""How many copies of each row a table asks for."""

import re

from rulepress.diagnostics import Report
from rulepress.files.spreadsheets.header import COUNT
from rulepress.files.spreadsheets.limits import MOST_COPIES, MOST_COPIES_OF_ONE
from rulepress.files.spreadsheets.spreadsheet import Spreadsheet

WHOLE = "write a whole number: 0 for none, nothing for one"


def row_counts(table: Spreadsheet, report: Report) -> list[int]:
    """One count a row. A faulty cell is reported and counts as one, so that checks go on."""
    if COUNT not in table.keys:
        return [1] * len(table.rows)
    counts = []
    total = 0
    for row in table.rows:
        try:
            count = parse_count(row[COUNT])
        except ValueError as fault:
            report.error(row.at(COUNT), *fault.args, code="bad-count")
            count = 1
        if total <= MOST_COPIES < total + count:
            message = f"the counts add up to over the limit of {MOST_COPIES:,} copies"
            report.error(row.at(COUNT), message, "split the table in two", code="over-limit")
        total += count
        counts.append(count)
    return counts


def parse_count(cell: str) -> int:
    """Blank is 1; '2', '2.0', '2,0' and '2x' are 2. Else a ValueError of message and hint."""
    if not cell:
        return 1
    if len(cell) < 4 and cell.isdecimal():
        return int(cell)
    shown = cell if len(cell) < 30 else f"{cell[:30]}…"
    plain = re.sub(r"(?<=\d)[\s'’](?=\d{3}\b)", "", cell).strip("xX×+' ")
    if grouped := re.fullmatch(r"([1-9]\d{0,2})[.,]000", plain):
        message = f"the count '{shown}' could mean {grouped[1]} or {grouped[1]}000"
        raise ValueError(message, "write it without the mark")
    if re.fullmatch(r"\d(\.\d{1,20})?[eE]\+?\d\d?", plain):
        plain = f"{float(plain):f}"
    if whole := re.fullmatch(r"(\d+)(?:[.,]0*)?", plain):
        if len(whole[1]) > 20 or int(whole[1]) > MOST_COPIES_OF_ONE:
            message = f"the count '{shown}' is over the limit of {MOST_COPIES_OF_ONE:,} copies"
            raise ValueError(message, "if this is an id, move it to a column of its own")
        return int(whole[1])
    if re.fullmatch(r"[-−][\d.,]+", plain):
        raise ValueError(f"the count '{shown}' is negative", WHOLE)
    raise ValueError(f"the count '{shown}' is not a whole number", WHOLE)
