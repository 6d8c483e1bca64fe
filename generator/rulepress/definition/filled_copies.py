"""Reads the rows of every piece's `ready_made`, so that later stages know only one kind."""

from collections.abc import Collection, Iterator

from rulepress.definition.game.declarations import MOST_ITEMS
from rulepress.definition.game.file import GameFile
from rulepress.definition.game.printed_parts import DeclaredPiece
from rulepress.definition.game.ready_made import FilledCopies, ReadyMade
from rulepress.definition.layouts.library import LayoutLibrary
from rulepress.definition.messages import Message
from rulepress.diagnostics import ContentError, Report, did_you_mean
from rulepress.files.folder import Folder
from rulepress.files.spreadsheets.header import column_key
from rulepress.files.spreadsheets.naming import ColumnNaming
from rulepress.files.spreadsheets.reader import read_table
from rulepress.files.yaml.nodes import Scalar, place_of

_Row = tuple[str, dict[str, Scalar]]


def with_filled_copies(file: GameFile, folder: Folder, report: Report) -> GameFile:
    pieces = dict(file.pieces)
    for id_, piece in file.pieces.items():
        if piece.ready_made:
            with report.catching():
                copies = _read(piece, piece.ready_made, folder, report)
                pieces[id_] = piece.replacing(ready_made=copies)
    if file.cover and file.cover.ready_made:
        at, message = file.cover.where("ready_made"), "a kit has one cover"
        report.error(at, message, "take 'ready_made' away", code="conflicting-keys")
    return file.replacing(pieces=pieces)


def _read(piece: DeclaredPiece, ready: ReadyMade, folder: Folder, report: Report) -> FilledCopies:
    library = LayoutLibrary(folder)
    layouts = [library.get(it, place_of(it)) for it in (piece.layout, piece.back) if it]
    records = list(piece.records())
    asked = {it.filled_from for it in records if it.filled_from}
    printed = asked.union(*(it.printed_fields for it in layouts))
    stats = {it.stat for part in (piece, *records) for it in part.tracks.values() if it.stat}
    known = asked.union(stats, *(it.fields for it in layouts))

    copies: dict[str, dict[str, Message | Scalar]] = {}
    keys: dict[str, str] = {}
    for id_, cells in (*_table_rows(ready, known, folder, report), *_typed_rows(ready)):
        if id_ in copies:
            message = f"two rows have the id '{id_}'"
            report.error(
                place_of(id_), message, "give each an 'id' of its own", code="duplicate-name"
            )
        keys = {key: key for key in cells} | keys
        copies[id_] = {
            key: Message(cell) if key in printed and any(map(str.isalpha, cell)) else cell
            for key, cell in cells.items()
        }
    if not 0 < len(copies) <= MOST_ITEMS:
        message = f"'ready_made' needs 1 to {MOST_ITEMS:,} rows, not {len(copies):,}"
        raise ContentError.at(ready.at, message, code="bad-value")
    for key in (it for it in keys.values() if it not in known):
        message = f"the layout '{layouts[0].name}' does not print the field '{key}'"
        report.warning(place_of(key), message, did_you_mean(key, known), code="unused-field")
    for key in (it for it in asked if it not in keys):
        message = f"no row of 'ready_made' has a field called '{key}'"
        report.warning(place_of(key), message, did_you_mean(key, keys), code="unused-field")
    return FilledCopies(copies=copies).placed_as(ready)


def _typed_rows(ready: ReadyMade) -> Iterator[_Row]:
    for id_, row in ready.rows.items():
        yield id_, {key: _as_cell(items) for key, items in row.items() if items}


def _as_cell(items: tuple[Scalar, ...]) -> Scalar:
    """A list is one passage, so that a translator sees all of it."""
    if len(items) == 1:
        return items[0]
    return Scalar.made("\n".join(f"- {it.strip()}" for it in items), items[0].at)


def _table_rows(
    ready: ReadyMade, known: Collection[str], folder: Folder, report: Report
) -> Iterator[_Row]:
    if ready.table is None:
        if ready.columns:
            at, message = ready.where("columns"), "'columns' goes with 'table'"
            report.error(at, message, "name the spreadsheet too", code="conflicting-keys")
        return
    naming = ColumnNaming(ready.columns, keeps_names=True)
    table = read_table(folder, ready.table, ready.table.at, expected=known, naming=naming)
    report.extend(table.problems)
    for twin in (twin for column in table.columns for twin in column.twins):
        message = f"two columns are headed '{twin.heading}', and only the first is read"
        report.warning(twin.at, message, "rename one of them", code="unused-field")
    keys = [Scalar.made(it.key, it.at) for it in table.columns if it.key != "id"]
    for number, row in enumerate(table.rows, start=1):
        # A name outlasts a change in the rows' order, and so do the translations that go by it.
        named = (column_key(row.get(key, "")) for key in ("id", "name"))
        id_ = next((it for it in named if it.isidentifier()), f"row_{number}")
        cells: dict[str, Scalar] = {key: Scalar.made(row[key], row.at(key)) for key in keys}
        yield Scalar.made(id_, row.at("id")), cells
