"""Works out the tables that a game declares."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from rulepress.analysis.odds.chances import chance_of
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.phrasing import Phrasing, Shown
from rulepress.compose.prose.random_tables import lines_of_table
from rulepress.definition.game.printed_parts import ComputedColumn, ComputedTable, Repeated
from rulepress.definition.random_tables.checking import CheckedTable
from rulepress.diagnostics import ContentError
from rulepress.rules.expressions.placeholders import Known
from rulepress.rules.expressions.rows import keys_of
from rulepress.rules.expressions.scope import Scope
from rulepress.rules.program.types import Value
from rulepress.rules.prose_checks import repeating

MOST_REPEATS = 2000
MOST_CELLS = 5000
EMPTY = "\N{EN DASH}"

Variables = Mapping[str, Value]


@dataclass(frozen=True, slots=True)
class TableText:
    """Every string is one line of Markdown."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    title: str = ""
    text: str = ""
    alignments: tuple[str, ...] = ()
    """Of each column, as Markdown writes them. Otherwise all but the first are centred."""


_WORKED_OUT: WeakKeyDictionary[Phrasing, dict[str, TableText]] = WeakKeyDictionary()


def repeats(
    part: Repeated, words: Phrasing, scope: Scope, variables: Variables
) -> Iterator[tuple[Scope, Variables]]:
    """The names within each repeat of a part. A part that is not repeated has just one."""
    inner, items = repeating(part, scope)
    if items is None or part.for_each is None:
        yield scope, variables
        return
    values = words.table.evaluate(items, part.at, (), variables)
    if len(values) > MOST_REPEATS:
        message = f"this is repeated more than {MOST_REPEATS:,} times"
        raise ContentError.at(part.at, message, code="over-limit")
    name = inner.locals[part.for_each].code.id  # type: ignore[attr-defined]
    for value in values:
        yield inner, {**variables, name: value}


def table_text(id_: str, edition: Edition, words: Phrasing | None = None) -> TableText:
    """For the number of players that `words` is for, or else for the kit's largest."""
    words = words or edition.words
    known = _WORKED_OUT.setdefault(words, {})
    if id_ not in known:
        table = edition.game.file.all_tables[id_]
        if isinstance(table, ComputedTable):
            known[id_] = _work_out(table, edition, words)
        elif isinstance(table, CheckedTable):
            known[id_] = _random(table, words)
    return known[id_]


def _random(table: CheckedTable, words: Phrasing) -> TableText:
    first, *rest = (tuple(map(as_cell, line)) for line in lines_of_table(table, words))
    alignments = (":-:", *[":--"] * (len(first) - 1 - table.chances), *["--:"] * table.chances)
    title, text = words.prose(table.title), words.prose(table.text)
    return TableText(first, tuple(rest), title, text, alignments)


def _work_out(table: ComputedTable, edition: Edition, words: Phrasing) -> TableText:
    header = [
        words.within(column.title, scope, variables, Known.PROSE)
        for column in table.columns
        for scope, variables in repeats(column, words, words.scope, {})
    ]
    rows = _typed_rows(table, words) if table.rows else _rows(table, edition, words, len(header))
    lines = [header, *rows]
    cells = zip(*lines, strict=True) if table.sideways else lines
    first, *rest = (tuple(map(as_cell, line)) for line in cells)
    return TableText(first, tuple(rest), words.prose(table.title), words.prose(table.text))


def _typed_rows(table: ComputedTable, words: Phrasing) -> Iterator[list[str]]:
    keys, key_type = keys_of(table, words.game.names)
    for key, following, formula in zip(keys, (*keys[1:], None), table.rows.values(), strict=True):
        label = words.show(Shown(key, key_type))
        if isinstance(key, int) and following is None:
            label = words.tool("or-more", number=key)
        elif isinstance(key, int) and isinstance(following, int) and following > key + 1:
            label = words.tool("range", low=key, high=following - 1)
        typed = words.scope.value(formula)
        yield [label, cell_for(Shown(words.table.evaluate(typed, formula.at), typed.type), words)]


def _rows(
    table: ComputedTable, edition: Edition, words: Phrasing, width: int
) -> Iterator[list[str]]:
    by_count = table.for_each == "players" and table.items is None
    tables = [edition.for_count(n) for n in edition.game.player_counts] if by_count else [words]
    places = [(it, *row) for it in tables for row in repeats(table, it, it.scope, {})]
    if len(places) * width > MOST_CELLS:
        message = f"this table has more than {MOST_CELLS:,} cells"
        raise ContentError.at(table.at, message, code="over-limit")
    for row_words, row_scope, row_variables in places:
        row = [
            _cell(column, edition, row_words, scope, variables)
            for column in table.columns
            for scope, variables in repeats(column, row_words, row_scope, row_variables)
        ]
        if len(row) != width:
            message = "the rows of this table differ in length"
            raise ContentError.at(table.at, message, code="bad-value")
        yield row


def _cell(
    column: ComputedColumn, edition: Edition, words: Phrasing, scope: Scope, variables: Variables
) -> str:
    if chance := column.chance:
        typed_in = (chance.that, *chance.given.items(), *chance.rolled.items())
        key = (chance.rule, chance.players, str(typed_in), *variables.items())
        share = edition.memo.recall(
            key, lambda: chance_of(edition.game, chance, edition.rulings, scope, variables)
        )
        return edition.language.percent(float(share))
    if column.value:
        typed = scope.value(column.value)
        value = words.table.evaluate(typed, column.value.at, (), variables)
        return cell_for(Shown(value, typed.type), words)
    return words.within(column.text, scope, variables)


def cell_for(shown: Shown, words: Phrasing) -> str:
    return EMPTY if shown.value is None or shown.value == () else words.show(shown)


def as_cell(markdown: str) -> str:
    return re.sub(r"(?<!\\)\|", r"\\|", re.sub(r"\s*\n\s*", " ", markdown.strip()))
