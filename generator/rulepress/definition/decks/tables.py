"""One card for each row of a spreadsheet."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from rulepress.definition.decks.card_ids import CardIds
from rulepress.definition.decks.table_review import TableReview
from rulepress.definition.formulas import Formula
from rulepress.definition.game.declarations import MOST_ITEMS, WHOLE_NUMBER
from rulepress.definition.game.printed_parts import Card, Deck
from rulepress.definition.layouts.layout import Layout
from rulepress.definition.layouts.library import LayoutLibrary
from rulepress.definition.messages import Message
from rulepress.definition.models.validation import validate_field
from rulepress.diagnostics import ContentError, Report, did_you_mean
from rulepress.files.folder import Folder
from rulepress.files.spreadsheets.counts import row_counts
from rulepress.files.spreadsheets.header import COUNT, SYNONYMS
from rulepress.files.spreadsheets.naming import ColumnNaming
from rulepress.files.spreadsheets.reader import read_table
from rulepress.files.spreadsheets.spreadsheet import Spreadsheet, SpreadsheetRow
from rulepress.files.yaml.nodes import Mapping, Scalar

_OWN_FIELDS = ("title", "text", "icon", "color", "image")
_EFFECT_FIELDS = ("does", "when")
_DECIMAL = re.compile(r"[+-]?\d+[.,]\d+")
_SHORT_COLOR = re.compile("#(.)(.)(.)")
_BRACED = re.compile(r"\{\s*(\w+)\s*[,}]")


@dataclass(frozen=True, slots=True)
class DeckTable:
    table: Spreadsheet
    layout: Layout
    own: dict[str, str]
    """The column that gives each of a card's own details. Any other column is a fact."""
    has_placeholders: bool

    @classmethod
    def read(cls, deck: Deck, folder: Folder, report: Report, *, has_effects: bool) -> "DeckTable":
        """In a game with no keywords, the columns `does` and `when` are facts like any other."""
        assert deck.table is not None
        layout = LayoutLibrary(folder).get(deck.layout, deck.where("layout"))
        naming = ColumnNaming(deck.columns, keeps_names=True)
        table = read_table(folder, deck.table, deck.table.at, expected=layout.fields, naming=naming)
        report.extend(table.problems)
        own = {}
        for field in _OWN_FIELDS + _EFFECT_FIELDS * has_effects:
            choices = (field, *SYNONYMS.get(field, ()))
            if key := next((key for key in choices if key in table.keys), None):
                own[field] = key
        if "title" not in own:
            review = TableReview(table, own.values(), _as_key, report)
            hint = review.naming_hint({"title", "text"} - own.keys())
            hint = hint or "head one of them 'title' or 'name'"
            message = "no column says what the cards are called"
            raise ContentError.at(table.at, message, hint, code="missing-column")
        if not table.rows:
            message = "the table has no cards"
            raise ContentError.at(table.at, message, "give each card a row", code="bad-value")
        if len(table.rows) > MOST_ITEMS:
            message = f"a game's deck has at most {MOST_ITEMS:,} cards"
            hint = "print a larger table with 'rulepress cards'"
            raise ContentError.at(table.at, message, hint, code="over-limit")
        if deck.placeholders is None and not has_effects:
            _note_plain_braces(table, report)
        has_placeholders = has_effects if deck.placeholders is None else deck.placeholders
        return cls(table, layout, own, has_placeholders)

    @property
    def facts(self) -> list[str]:
        return [key for key in self.table.keys if key not in ("id", COUNT, *self.own.values())]

    def cards(self, ids: CardIds, report: Report) -> dict[str, Card]:
        facts, printed = self.facts, self.layout.printed_fields
        cards: dict[str, Card] = {}
        lines: dict[str, int] = {}
        for row, count in zip(self.table.rows, row_counts(self.table, report), strict=True):
            if (id_ := row.get("id")) and lines.setdefault(id_, row.line) != row.line:
                hint = f"the other is on line {lines[id_]}; change one of them"
                message = f"two cards have the id '{id_}'"
                report.error(row.at("id"), message, hint, code="duplicate-name")
            cells = {key: _cell(row, key) for key in (*self.own.values(), *facts)}
            name = cells[self.own["title"]]
            if not name:
                message = "this card has no name"
                report.error(name.at, message, "fill the cell, or delete the row", code="bad-value")
                continue
            worded = (key for key in facts if key in printed and any(map(str.isalpha, cells[key])))
            details = self._details(row, cells, count, report)
            cards[ids.made_from(id_ or name, name.at)] = Card(
                facts={key: cells[key] for key in facts},
                # Left to itself, a card's title would be given a capital.
                words={key: Message(self._passage(cells[key])) for key in worded}
                | {"title": details["name"]},
                art={"image": cells[self.own["image"]]} if "image" in self.own else {},
                **details,
            )
        return cards

    def _details(
        self, row: SpreadsheetRow, by_key: dict[str, Scalar], count: int, report: Report
    ) -> dict[str, Any]:
        """What a listed card would have typed. No name, text or count is left to find fault in."""
        cells = {field: by_key[key] for field, key in self.own.items() if by_key[key]}
        name = _literal(cells["title"], marks="{}|")
        copies = Scalar.made(str(count), row.at(COUNT) if COUNT in row else name.at)
        origin = Mapping(name=name, count=copies)
        origin.at = name.at
        details = {"origin": origin, "name": Message(name, is_name=True), "count": Formula(copies)}
        if "text" in cells:
            origin["text"] = text = self._passage(cells["text"])
            details["text"] = Message(text)
        for field in ("icon", "color", *_EFFECT_FIELDS):
            if cell := cells.get(field):
                origin[field] = _spelled_out(cell) if field == "color" else cell
                if value := validate_field(Card, field, origin[field], report):
                    details[field] = value
        return details

    def _passage(self, cell: Scalar) -> Scalar:
        return cell if self.has_placeholders else _literal(cell)

    def review(self, read_by_rules: Collection[str], report: Report) -> None:
        """Mention the columns that nothing uses, and stray words in the rules' numbers."""
        fields, facts = self.layout.fields, self.facts
        unfilled = sorted(fields - {*self.own, *facts})
        unprinted = [
            self.own[field] for field in ("text", "image") if field in self.own.keys() - fields
        ]
        if "does" in self.own and "text" not in fields:
            at = next(it.at for it in self.table.columns if it.key == self.own["does"])
            message = f"the layout '{self.layout.name}' never prints what these cards do"
            report.warning(at, message, 'give it an element with "{text}"', code="unused-field")
        used = {*self.own.values(), *fields, *read_by_rules}
        review = TableReview(self.table, used, _as_key, report)
        review.twin_headings()
        likely_counts = review.likely_counts()
        for column in (it for it in self.table.columns if it.key not in likely_counts):
            if column.key in facts and column.key in read_by_rules:
                self._check_numbers(column.key, report)
            elif column.key in unprinted or (column.key in facts and column.key not in fields):
                users = f"neither a rule nor the layout '{self.layout.name}'"
                hint = did_you_mean(column.key, unfilled).replace(
                    "use ", "to print it, call it ", 1
                )
                message = f"{users} uses the column '{column.heading}'"
                report.warning(column.at, message, hint, code="unused-field")

    def _check_numbers(self, key: str, report: Report) -> None:
        filled = [row for row in self.table.rows if row[key]]
        strays = [row for row in filled if not WHOLE_NUMBER.fullmatch(row[key])]
        if 2 * len(strays) > len(filled):
            # A column of words, unless a program has written each of its numbers as 2.0.
            strays = strays[:1] if all(_DECIMAL.fullmatch(row[key]) for row in strays) else []
        for row in strays:
            cause = (
                f"'{row[key][:40]}' is not a whole number, so rules read every '{key}' as a word"
            )
            hint = "write a whole number, or leave it blank for zero"
            report.warning(row.at(key), cause, hint, code="mixed-column")


def _note_plain_braces(table: Spreadsheet, report: Report) -> None:
    cells = ((row, key) for row in table.rows for key in table.keys if "{" in row[key])
    for row, key in cells:
        if named := [name for name in _BRACED.findall(row[key]) if name in table.keys]:
            message = f"'{{{named[0]}}}' is printed as typed, with its braces"
            hint = "to print that column's cell, give the deck 'placeholders: yes'; if not, 'no'"
            report.note(row.at(key), message, hint, code="bad-placeholder")
            return


def _as_key(headings: dict[str, str]) -> str:
    pairs = ", ".join(f'{field}: "{heading}"' for field, heading in headings.items())
    return f"give the deck columns: {{{pairs}}}"


def _cell(row: SpreadsheetRow, key: str) -> Scalar:
    return Scalar.made(row[key], row.at(key))


def _spelled_out(color: Scalar) -> Scalar:
    short = _SHORT_COLOR.fullmatch(text := color.lower())
    return Scalar.made(short.expand(r"#\1\1\2\2\3\3") if short else text, color.at)


def _literal(cell: Scalar, marks: str = "{}") -> Scalar:
    """With no placeholders, or no forms either."""
    text: str = cell
    for mark in marks:
        text = text.replace(mark, f"\\{mark}")
    return cell if text == cell else Scalar.made(text, cell.at)
