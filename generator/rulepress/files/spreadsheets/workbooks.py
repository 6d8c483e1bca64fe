"""Opens a workbook and picks the sheet to read."""

from collections.abc import Collection
from dataclasses import replace

from rulepress.diagnostics import ContentError, Location, Problem, did_you_mean, one_of
from rulepress.files.spreadsheets import limits, ods, xlsx
from rulepress.files.spreadsheets.archive import DAMAGE_OR_NONSENSE, Archive
from rulepress.files.spreadsheets.header import find_header, known_headings
from rulepress.files.spreadsheets.raw_sheet import RawSheet, SheetPlaces


def read_workbook(data: bytes, file: str, sheet: str, expected: Collection[str]) -> RawSheet:
    """The sheet of that name; with no name, the first of those that name most known columns."""
    at = Location(file)
    names: list[str] = []
    best = RawSheet([], SheetPlaces(file))
    try:
        archive = Archive(data, file)
        grids = ods.read_ods(archive) if archive.has(ods.CONTENT) else xlsx.read_xlsx(archive)
        for number, grid in enumerate(grids):
            if number == limits.MOST_SHEETS:
                message = f"the workbook is over the limit of {limits.MOST_SHEETS} sheets"
                raise ContentError.at(at, message, "save the sheet as CSV", code="over-limit")
            if sheet and grid.sheet.casefold() == sheet.casefold():
                return grid
            if grid.records:
                names.append(grid.sheet)
                best = max(best, grid, key=lambda grid: _likeness(grid, expected))
    except DAMAGE_OR_NONSENSE:
        message = "this is not an XLSX or ODS workbook, or it is damaged"
        hint = "save it again as XLSX, ODS or CSV"
        raise ContentError.at(at, message, hint, code="unreadable-file") from None
    if sheet:
        message = f"no sheet called '{sheet}'"
        hint = did_you_mean(sheet, names)
        raise ContentError.at(at, message, hint, code="unknown-name", subject=sheet)
    if others := [name for name in names if name != best.sheet]:
        message = f"read the sheet '{best.sheet}', not {one_of(others)}"
        hint = f"to choose, add a sheet's name to the file's: '{file}#{others[0]}'"
        return replace(
            best,
            problems=(*best.problems, Problem("warning", at, message, hint, code="which-sheet")),
        )
    return best


def _likeness(grid: RawSheet, expected: Collection[str]) -> int:
    if not grid.records:
        return -1
    return known_headings(grid.records[find_header(grid.records, expected)], expected)
