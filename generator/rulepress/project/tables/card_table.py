"""A bare spreadsheet, opened: its columns, and the languages that it has."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rulepress.diagnostics import Report, UsageError, one_of
from rulepress.files.file_names import as_text
from rulepress.files.folder import Folder
from rulepress.files.spreadsheets.naming import ColumnNaming
from rulepress.files.spreadsheets.reader import SUFFIXES, read_table
from rulepress.i18n.locale_folders import SUBFOLDER, catalog_files
from rulepress.i18n.pseudo import PSEUDO_LOCALES
from rulepress.i18n.tags import ALL, english_name, fallbacks, known_tag, serves
from rulepress.project.tables.language_columns import LanguageColumns, language_columns
from rulepress.project.tables.style import opened, require_file

USUAL_LANGUAGE = "en"


def is_table(name: str) -> bool:
    """A workbook's name may be followed by `#` and a sheet's."""
    return any(Path(it).suffix.lower() in SUFFIXES for it in (name, name.rpartition("#")[0]))


def table_folder(path: Path) -> tuple[Folder, str]:
    folder, name = opened(path)
    if not (book := name.rpartition("#")[0]) or not folder.has(book):
        require_file(path, SUFFIXES)
    return folder, name


@dataclass(frozen=True)
class CardTable:
    name: str
    folder: Folder
    columns: LanguageColumns
    given_language: str

    @classmethod
    def read(
        cls,
        path: Path,
        report: Report,
        locales: Sequence[str] = (),
        fields: Collection[str] = (),
        headings: Mapping[str, str] | None = None,
        language: str = "",
    ) -> "CardTable":
        """`locales` and `fields` are those that will be asked of it."""
        (folder, name), own = table_folder(path), language and known_tag(language)
        table = read_table(folder, name, expected=fields, naming=ColumnNaming(headings or {}))
        report.extend(table.problems)
        asked = [tag for it in locales if it.lower() != ALL for tag in fallbacks(known_tag(it))]
        columns = language_columns(table, fields, own or USUAL_LANGUAGE, asked)
        file, sheet = (name, "") if folder.has(name) else name.rsplit("#", 1)
        return cls(as_text(f"{Path(file).stem} {sheet}".strip()), folder, columns, own)

    @property
    def catalogs(self) -> str:
        """Their subfolder. Other tables, or a game, may share the table's folder."""
        return f"{SUBFOLDER}/{self.name}"

    @cached_property
    def translated_into(self) -> list[str]:
        return sorted({*self.columns.by_locale, *catalog_files(self.folder, self.catalogs)})

    @cached_property
    def language(self) -> str:
        """Of the originals. A table that is translated into English is in another, not known."""
        stated = [*self.columns.stated.values()]
        usual = next((it for it in stated if serves(it, USUAL_LANGUAGE)), next(iter(stated), ""))
        if self.given_language or usual:
            return self.given_language or usual
        return "" if USUAL_LANGUAGE in self.translated_into else USUAL_LANGUAGE

    def is_translated(self, tag: str) -> bool:
        return tag in PSEUDO_LOCALES or bool(set(fallbacks(tag)) & set(self.translated_into))

    def locales(self, asked: Sequence[str], report: Report) -> list[str]:
        """Those to print, in their usual spelling."""
        own, at = self.language, self.columns.table.at
        every = list(dict.fromkeys(filter(None, [own, *self.translated_into])))
        named = [known_tag(it) for it in asked if it.lower() != ALL]
        for tag in (it for it in named if not (self.is_translated(it) or serves(own, it))):
            if self.translated_into or self.given_language:
                raise UsageError(
                    f"{self.name} has no locale '{tag}'; use {one_of(every)}, start it with "
                    f"'rulepress translate', or add '--language {tag}' if the table is in it"
                )
            name = english_name(tag)
            message = f"there is no translation for {tag}, so the table is taken to be in {name}"
            hint = (
                f"if it is not, add a column such as 'text ({tag})', or run 'rulepress translate'"
            )
            report.note(at, message, hint, code="missing-translation")
        if not asked and (others := [it for it in every if it != own]):
            message = f"the table is also in {', '.join(others)}"
            report.note(at, message, "add --locale to print that", code="other-locales")
        if len(named) == len(asked):
            return list(dict.fromkeys(named))
        if not own:
            message = "the originals are left out, since their language is not known"
            report.warning(at, message, "name it with --language", code="other-locales")
        return list(dict.fromkeys([*every, *named]))
