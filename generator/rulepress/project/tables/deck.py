"""A bare spreadsheet as pieces: one for each row, with no game behind them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rulepress.compose.markdown.pictures import OwnPictures
from rulepress.compose.pieces.faces import Face, Piece
from rulepress.compose.theme import localized_theme
from rulepress.diagnostics import Location, Report, tracked
from rulepress.files.spreadsheets.counts import row_counts
from rulepress.i18n.locale_folders import folder_for
from rulepress.i18n.tags import is_right_to_left
from rulepress.press.faces.context import FaceContext
from rulepress.project.tables.card_table import USUAL_LANGUAGE, CardTable, table_folder
from rulepress.project.tables.columns import back_columns_for, columns_for, review_columns
from rulepress.project.tables.faces import RowReader
from rulepress.project.tables.style import DeckStyle, back_layout, deck_theme, front_layout


@dataclass(frozen=True, slots=True)
class PieceSet:
    """Pieces in one language, and all that drawing them needs."""

    name: str
    pieces: list[Piece]
    context: FaceContext
    is_translated: bool = False
    original_names: Sequence[str] = ()
    """What each piece is called before translation."""
    locales: Sequence[str] = ()
    """All that its table has. The first is the table's own, or blank if that is not known."""


def load_table_decks(
    path: Path, style: DeckStyle, locales: Sequence[str], report: Report
) -> list[PieceSet]:
    """One for each locale; with none, the table as it is typed.

    Faults in cells go to the report; those that leave nothing to draw are raised.
    """
    maker = _DeckMaker(path, style, locales, report)
    return [maker.deck(tag) for tag in maker.table.locales(locales, report) or [""]]


class _DeckMaker:
    def __init__(
        self, path: Path, style: DeckStyle, locales: Sequence[str], report: Report
    ) -> None:
        self.style, self.report = style, report
        folder, _ = table_folder(path)
        self.front = front = front_layout(style, folder)
        self.back = back_layout(style, folder, front) if style.back_layout else None
        fields = front.fields | (self.back.fields if self.back else set())
        self.table = CardTable.read(path, report, locales, fields, style.columns, style.language)
        self.sheet = self.table.columns.table
        self.front_columns = columns_for(front.fields, self.sheet.keys)
        if not self.back and "back" in self.sheet.keys:
            self.back = back_layout(style, folder, front)
        self.back_columns = self._back_columns()
        used = {*self.front_columns.values(), *self.back_columns.values()}
        review_columns(self.sheet, front, self.front_columns, used, report)
        self.counts = list(row_counts(self.sheet, report))
        if not any(self.counts):
            cause = "every count is 0" if self.counts else "there are no rows under the header"
            message = f"the table has no cards: {cause}"
            report.error(self.sheet.at, message, "give each card a row", code="empty-table")
            report.raise_if_failed()
        self.theme = deck_theme(style)

    def _back_columns(self) -> dict[str, str]:
        if self.back is None:
            return {}
        columns = back_columns_for(self.back, self.sheet.keys)
        if not self.style.back_layout:
            # No column, such as `icon`, gives a card away by happening to share a field's name.
            columns = {field: key for field, key in columns.items() if key.startswith("back")}
        sizing = self.front.sizing_fields
        return columns | {
            field: key for field, key in self.front_columns.items() if field in sizing
        }

    def _printed_keys(self) -> set[str]:
        sides = (self.front, self.front_columns), (self.back, self.back_columns)
        return {
            key
            for layout, columns in sides
            for field, key in columns.items()
            if layout and field in layout.printed_fields
        }

    def deck(self, locale: str) -> PieceSet:
        table = self.table
        tag = locale or table.language or USUAL_LANGUAGE
        folder = folder_for(table.folder, tag)
        theme = localized_theme(self.theme, folder)
        is_assumed = not (locale or table.given_language or table.columns.stated)
        context = FaceContext(
            theme, folder, tag, is_right_to_left(tag), is_language_assumed=is_assumed
        )
        reader = RowReader(OwnPictures(folder, self.report), locale or table.given_language)
        locales = list(dict.fromkeys([table.language, *table.translated_into]))
        if not (locale and table.is_translated(tag)):
            return PieceSet(table.name, self._pieces(reader), context, locales=locales)
        # Catalogs bring the rules' packages with them, which take a while to load.
        from rulepress.project.tables.translation import TableTranslation

        translation = TableTranslation(table, tag, self._printed_keys(), self.report)
        pieces = self._pieces(replace(reader, cell=translation.cell))
        translation.report_gaps()
        names = [row[self._title] for row in self.sheet.rows]
        return PieceSet(table.name, pieces, context, tag != table.language, names, locales)

    @property
    def _title(self) -> str:
        return columns_for({"title"}, self.sheet.keys).get("title", self.sheet.keys[0])

    def _pieces(self, reader: RowReader) -> list[Piece]:
        sheet, front, back, title = self.sheet, self.front, self.back, self._title
        has_ids = "id" in sheet.keys
        backs: dict[tuple[str, ...], Face] = {}
        pieces: dict[str, Piece] = {}
        for row, count in zip(tracked(sheet.rows, "Reading rows"), self.counts, strict=True):
            identity = (has_ids and row["id"]) or f"line-{row.line}"
            called = reader.cell(row, title)[0] or identity
            if identity in pieces:
                identity += f"-line-{row.line}"
            at, back_face = Location(sheet.at.file, row.line), None
            if back and (self.style.back_layout or row["back"]):
                keys = self.back_columns.values()
                cells = tuple([it for key in keys for it in (row[key], reader.cell(row, key)[0])])
                if not (back_face := backs.get(cells)):
                    fields = reader.fields(row, back, self.back_columns)
                    back_face = backs[cells] = Face(back, fields, called, at)
            face = Face(front, reader.fields(row, front, self.front_columns), called, at)
            pieces[identity] = Piece(identity, called, count, face, back_face)
        return [*pieces.values()]
