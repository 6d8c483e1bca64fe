"""A bare spreadsheet's cells in one language, from its language columns and its catalogs."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache, partial
from itertools import islice

from rulepress.compose.prose.language import Language
from rulepress.definition.messages import Message, parse_message
from rulepress.definition.tool_words import tool_words
from rulepress.diagnostics import Location, Report
from rulepress.files.bundled import TEMPLATES
from rulepress.files.folder import Folder
from rulepress.files.spreadsheets.header import COUNT, SYNONYMS, column_key
from rulepress.files.spreadsheets.spreadsheet import SpreadsheetRow
from rulepress.files.yaml.nodes import Scalar
from rulepress.i18n.cells import CellMessage, CellOriginal
from rulepress.i18n.originals import Original, tool_originals
from rulepress.i18n.pseudo import PSEUDO_LOCALES, pseudo_translation
from rulepress.i18n.tags import english_name, fallbacks, is_right_to_left, serves
from rulepress.i18n.translations import FoundTranslations, catalogs_for, find_translations
from rulepress.project.tables.card_table import CardTable
from rulepress.project.tables.faces import Cell
from rulepress.project.tables.language_columns import has_words

MOST_GAPS_LISTED = 20
LONGEST_ROW_NAME = 40
_PICTORIAL = ("image", "color", "back_color", "icon")
_NEVER_WORDS = {"id", COUNT, *_PICTORIAL, *(n for it in _PICTORIAL for n in SYNONYMS.get(it, ()))}


def cell_originals(table: CardTable, tag: str) -> dict[tuple[str, str], Original]:
    """What the language's columns leave to a catalog, by column and text. Each comes once."""
    originals: dict[tuple[str, str], Original] = {}
    columns = [it for it in table.columns.table.columns if it.key not in _NEVER_WORDS]
    own = {it.key: _language_keys(table, it.key, tag) for it in columns}
    used: Counter[str] = Counter()
    for row in table.columns.table.rows:
        worded = [it for it in columns if has_words(row[it.key])]
        name = row.get("id") or (column_key(row[worded[0].key]) if worded else "")
        for column in worded:
            cell = row[column.key]
            if (column.key, cell) in originals or any(row[key] for key in own[column.key]):
                continue
            context = f"{name[:LONGEST_ROW_NAME]}.{column_key(column.heading)}"
            used[context] += 1
            context += f".{used[context]}" * (used[context] > 1)
            at = row.at(column.key)
            place = f"{at.file.rpartition('/')[2]}:{at.line}"
            message = CellMessage(Scalar.made(cell, at))
            originals[column.key, cell] = CellOriginal(context, message, place, "")
    return originals


def _language_keys(table: CardTable, key: str, tag: str) -> list[str]:
    by_locale = table.columns.by_locale
    return [by_locale[it][key] for it in fallbacks(tag) if key in by_locale.get(it, ())]


class TableTranslation:
    """Gives each cell in the locale, and keeps count of the `printed` ones that it lacks."""

    def __init__(
        self, table: CardTable, tag: str, printed: Collection[str], report: Report
    ) -> None:
        self._table, self._tag, self._report = table, tag, report
        sheet, stated = table.columns.table, table.columns.stated
        self._keys = {key: _language_keys(table, key, tag) for key in sheet.keys}
        self._foreign = {
            key: language
            for key in printed
            if not serves(language := stated.get(key, table.language), tag) or self._is_pseudo
        }
        self._catalogs = catalogs_for(table.folder, fallbacks(tag), report, table.catalogs)
        self._originals = cell_originals(table, tag) if self._catalogs else {}
        self._found = FoundTranslations()
        if self._catalogs:
            self._found = find_translations(
                [*self._originals.values()], self._catalogs, tag, report
            )
        self._needed: set[tuple[int, str]] = set()
        self._gaps: dict[tuple[int, str], SpreadsheetRow] = {}

    @property
    def _is_pseudo(self) -> bool:
        return self._tag in PSEUDO_LOCALES and self._tag not in self._table.translated_into

    def cell(self, row: SpreadsheetRow, key: str) -> Cell:
        typed = row[key]
        is_needed = key in self._foreign and has_words(typed) and row.get(COUNT) != "0"
        if is_needed:
            self._needed.add((row.line, key))
            if self._is_pseudo:
                made = pseudo_translation(CellMessage(Scalar.made(typed, row.at(key))), self._tag)
                return "".join(map(str, parse_message(made.forms[""]))), made.at
        if own := next((it for it in self._keys[key] if row[it]), None):
            return row[own], partial(row.at, own)
        original = self._originals.get((key, typed))
        if original and (translation := self._found.translations.get(original)):
            return translation.text, translation.at
        if is_needed:
            self._gaps[row.line, key] = row
            locale, other = (
                Language(it, is_right_to_left(it)) for it in (self._tag, self._foreign[key])
            )
            typed = locale.quoting(typed, other)
        return typed, partial(row.at, key)

    def report_gaps(self) -> None:
        if not self._gaps:
            return
        listed = islice(dict.fromkeys(self._described_gaps()), MOST_GAPS_LISTED)
        for at, message, hint, code in listed:
            self._report.warning(at, message, hint, code=code)
        lacking = f"{len(self._gaps):,} of {len(self._needed):,} cells"
        message = f"the translation into {english_name(self._tag)} lacks {lacking}"
        hint = "the original is printed in their place"
        sheet = self._table.columns.table
        self._report.warning(Location(sheet.at.file), message, hint, code="missing-translation")

    def _described_gaps(self) -> Iterator[tuple[Location, str, str, str]]:
        """Each at the place where its translation belongs."""
        tag, language, missing = self._tag, english_name(self._tag), "missing-translation"
        columns = {it.key: it for it in self._table.columns.table.columns}
        update = f"run 'rulepress translate' with '--locale {tag}'"
        for (_, key), row in self._gaps.items():
            original, heading = self._originals.get((key, row[key])), columns[key].heading
            message = f"'{' '.join(row[key].split())[:40]}' is not translated into {language}"
            if original and (entry := self._found.stale.get(original)):
                hint = "reread it, then clear 'fuzzy' (Needs work)" if entry.fuzzy else update
                message = f"the translation of '{original.context}' is stale"
                yield entry.at, message, hint, "stale-translation"
            elif original and (entry := self._found.empty.get(original)):
                yield entry.at, message, "", missing
            elif self._keys[key]:
                yield row.at(self._keys[key][0]), message, "fill this cell in", missing
            elif self._catalogs:
                yield row.at(key), message, update, missing
            else:
                message = f"the column '{heading}' is not translated into {language}"
                yield columns[key].at, message, f"add a column '{key} ({tag})'", missing


def tool_word(id_: str, tag: str, **values: object) -> str:
    """One of Rulepress's own, if it has only plain placeholders. Failing a translation, English."""
    original = tool_words()[id_].text
    return _tool_translations(tag).get(original, original).text.format(**values)


@cache
def _tool_translations(tag: str) -> dict[Message, Message]:
    catalogs = catalogs_for(Folder(TEMPLATES), fallbacks(tag), Report())
    found = find_translations(tool_originals(), catalogs, tag, Report())
    return {original.message: it for original, it in found.translations.items()}
