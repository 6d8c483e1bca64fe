"""A bare spreadsheet as pieces: one for each row, with no game behind them."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from rulepress.compose.inline import Span
from rulepress.compose.markdown.inline_reader import is_plain, parse_inline
from rulepress.compose.markdown.pictures import OwnPictures
from rulepress.compose.pieces.faces import Face, Field, Piece, Words
from rulepress.compose.theme import MOST_FONT_BYTES, OwnFontFile, Theme, load_theme
from rulepress.definition.layouts.layout import Layout
from rulepress.definition.layouts.library import LayoutLibrary
from rulepress.definition.layouts.sizes import parse_size
from rulepress.diagnostics import Location, Report, UsageError, did_you_mean, tracked
from rulepress.files.file_names import as_text
from rulepress.files.folder import Folder
from rulepress.files.pictures.kinds import IMAGE_SUFFIXES
from rulepress.files.spreadsheets.counts import row_counts
from rulepress.files.spreadsheets.naming import ColumnNaming
from rulepress.files.spreadsheets.reader import SUFFIXES, read_table
from rulepress.files.spreadsheets.spreadsheet import SpreadsheetRow
from rulepress.files.yaml.nodes import Scalar
from rulepress.press.faces.context import FaceContext
from rulepress.project.tables.columns import back_columns_for, columns_for, review_columns


@dataclass(frozen=True, slots=True)
class DeckStyle:
    """Each is a name, or the path of a file."""

    layout: str = "card"
    back_layout: str = ""
    """With none, rows that fill the column `back` get the usual back."""
    size: str = ""
    theme: str = "default"
    font: str = ""
    bold_font: str = ""
    italic_font: str = ""
    bold_italic_font: str = ""
    columns: Mapping[str, str] = field(default_factory=dict)
    """The heading of the column that fills a field, where that is not the field's name."""


@dataclass(frozen=True, slots=True)
class PieceSet:
    """Pieces, and all that drawing them needs."""

    name: str
    pieces: list[Piece]
    context: FaceContext


def load_table_deck(path: Path, style: DeckStyle, report: Report, language: str = "en") -> PieceSet:
    """Faults in cells go to the report; those that leave nothing to draw are raised."""
    folder, name = _opened(path)
    if not (book := name.rpartition("#")[0]) or not folder.has(book):
        _require_file(path, SUFFIXES)
    front = _layout(style.layout, folder)
    if style.size:
        try:
            front = front.resized(parse_size(Scalar.made(style.size, Location("--size"))))
        except ValueError as error:
            raise UsageError(f"{error}; give a name such as tarot, or '50mm x 70mm'") from None
    table = read_table(folder, name, expected=front.fields, naming=ColumnNaming(style.columns))
    report.extend(table.problems)
    keys = {key: key for key in table.keys}
    front_columns = columns_for(front.fields, keys)
    back = None
    back_columns: dict[str, str] = {}
    if style.back_layout or "back" in table.keys:
        back = _layout(style.back_layout or "card-back", folder).behind(front)
        back_columns = back_columns_for(back, keys)
        if not style.back_layout:
            # Nor may any other column, such as `icon`, that happens to share a field's name.
            back_columns = {f: key for f, key in back_columns.items() if key.startswith("back")}
        back_columns |= {f: key for f, key in front_columns.items() if f in front.sizing_fields}
    used = {*front_columns.values(), *back_columns.values()}
    review_columns(table, front, front_columns, used, report)

    title = columns_for({"title"}, keys).get("title", table.keys[0])
    pictures = OwnPictures(folder, report)
    has_ids = "id" in table.keys
    backs: dict[tuple[str, ...], Face] = {}
    pieces: dict[str, Piece] = {}
    counts = row_counts(table, report)
    for row, count in zip(tracked(table.rows, "Reading rows"), counts, strict=True):
        identity = (has_ids and row["id"]) or f"line-{row.line}"
        called = row[title] or identity
        if identity in pieces:
            identity += f"-line-{row.line}"
        at, back_face = Location(table.at.file, row.line), None
        if back and (style.back_layout or row["back"]):
            cells = tuple([row[key] for key in back_columns.values()])
            if not (back_face := backs.get(cells)):
                back_face = backs[cells] = Face(
                    back, _fields(row, back_columns, pictures), called, at
                )
        face = Face(front, _fields(row, front_columns, pictures), called, at)
        pieces[identity] = Piece(identity, called, count, face, back_face)
    if not any(piece.count for piece in pieces.values()):
        cause = "every count is 0" if pieces else "there are no rows under the header"
        message = f"the table has no cards: {cause}"
        report.error(table.at, message, "give each card a row", code="empty-table")
        report.raise_if_failed()
    return PieceSet(
        _deck_name(folder, name), [*pieces.values()], FaceContext(_theme(style), folder, language)
    )


def _deck_name(folder: Folder, name: str) -> str:
    file, sheet = (name, "") if folder.has(name) else name.rsplit("#", 1)
    return as_text(f"{Path(file).stem} {sheet}".strip())


def _opened(path: Path) -> tuple[Folder, str]:
    """A file that the user named is theirs to name, even through a link."""
    path = path.resolve() if path.is_symlink() else path
    return Folder(path.parent), path.name


def _require_file(path: Path, suffixes: Iterable[str]) -> None:
    """A slip in a name on the command line is a wrong call, and no fault of any file."""
    if not os.path.isfile(path):  # noqa: PTH113 (it never raises)
        alike = sorted(it.name for suffix in suffixes for it in path.parent.glob(f"*{suffix}"))
        hint = did_you_mean(path.name, alike) or "check its path"
        raise UsageError(f"no file is called '{path}'; {hint}")


def _layout(name: str, beside_table: Folder) -> Layout:
    if name.lower().endswith((".yaml", ".yml")):
        folder, file = _opened(Path(name)) if Path(name).exists() else (beside_table, name)
        return LayoutLibrary(folder).get(file)
    library = LayoutLibrary(beside_table)
    if name not in library.names():
        raise UsageError(f"no layout called '{name}'; {did_you_mean(name, library.names())}")
    return library.get(name)


def _fields(
    row: SpreadsheetRow, columns: Mapping[str, str], pictures: OwnPictures
) -> dict[str, Field]:
    fields: dict[str, Field] = {}
    for name, key in columns.items():
        # A cell with no emphasis or icon stays a plain string, which is set the fastest.
        words = cell if is_plain(cell := row[key]) else _words(row, key, pictures)
        fields[name] = Field(words, partial(row.at, key))
    return fields


def _words(row: SpreadsheetRow, key: str, pictures: OwnPictures) -> Words:
    cell = row[key]
    if cell[-5:].lower().endswith(IMAGE_SUFFIXES):
        return cell
    warn = partial(pictures.report.warning, code="doubtful-cell")
    words = parse_inline(cell, warn, pictures, Scalar.made(cell, row.at(key)))
    if len(words) == 1 and isinstance(span := words[0], Span):
        return span.text if span == Span(span.text) else words
    return words


def _theme(style: DeckStyle) -> Theme:
    if style.theme.lower().endswith((".yaml", ".yml")):
        theme = load_theme(*_opened(Path(style.theme)))
    else:
        theme = load_theme(None, style.theme, Location("--theme"))
    styles = {
        "bold": style.bold_font,
        "italic": style.italic_font,
        "bold-italic": style.bold_italic_font,
    }
    given = {kind: name for kind, name in styles.items() if name}
    if not style.font:
        for kind in given:
            raise UsageError(f"--{kind}-font goes with --font: give the regular font's file too")
        return theme
    at = Location("--font")
    family: tuple[str, ...] = ()
    files: tuple[OwnFontFile, ...] = ()
    if Path(style.font).suffix or Path(style.font).is_file() or given:
        given = {"regular": style.font} | given
        files = tuple(_font_file(Path(name), kind) for kind, name in given.items())
    else:
        family = (style.font,)
    fonts = {
        name: replace(role, families=family + role.families, files=files, at=at)
        for name, role in theme.fonts.items()
        if name != "mono"
    }
    return replace(theme, fonts={**theme.fonts, **fonts})


def _font_file(path: Path, kind: str) -> OwnFontFile:
    _require_file(path, (".ttf", ".otf", ".woff", ".woff2"))
    folder, name = _opened(path)
    data = folder.read(name, most=MOST_FONT_BYTES)
    return OwnFontFile(name, data, Location(folder.label(name)), "bold" in kind, "italic" in kind)
