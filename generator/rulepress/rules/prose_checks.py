"""Checks all that a game prints: placeholders, references to other parts, and its sources."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from rulepress.definition.formulas import Formula
from rulepress.definition.game.printed_parts import (
    Card,
    Chance,
    ComputedTable,
    Fields,
    PrintedPart,
    Repeated,
)
from rulepress.definition.game.ready_made import FilledCopies
from rulepress.definition.messages import Message
from rulepress.diagnostics import ContentError, Report, unknown_name
from rulepress.files.yaml.nodes import place_of
from rulepress.rules.expressions.own_facts import facts_printed, hidden_facts, scope_on_card
from rulepress.rules.expressions.placeholders import Known, label_for, values_in
from rulepress.rules.expressions.rows import keys_of, values_of
from rulepress.rules.expressions.scope import Scope
from rulepress.rules.expressions.translator import Translator
from rulepress.rules.expressions.walk import Uses
from rulepress.rules.planning.alone import section_for
from rulepress.rules.planning.examples import plan_given, with_cast, with_named
from rulepress.rules.program.code import variable
from rulepress.rules.program.program import Program
from rulepress.rules.program.types import ANY_LIST, NUMBER, Type, Typed

MOST_WRITTEN_OUT = 100_000


def repeating(part: Repeated, scope: Scope) -> tuple[Scope, Typed | None]:
    """The scope inside a repeated part, and its items. `for_each: players` has none."""
    if part.items is None and part.for_each in (None, "players"):
        return scope, None
    if part.items is None or part.for_each is None:
        raise ContentError.at(part.at, "'for_each' and 'in' go together", code="conflicting-keys")
    items = scope.value(part.items, ANY_LIST)
    assert items.type.item
    return with_item(scope, part.for_each, items.type.item), items


def with_item(scope: Scope, name: str, type_: Type) -> Scope:
    return scope.with_locals({str(name): Typed(variable(f"each{len(scope.locals)}"), type_)})


def with_numbers(scope: Scope, *names: str) -> Scope:
    return scope.with_locals({name: Typed(variable(name), NUMBER) for name in names})


class ProseChecks:
    def __init__(self, scope: Scope, logic: Program, report: Report) -> None:
        self.scope, self.logic, self.report = replace(scope, in_play=False), logic, report
        self.file = scope.names.file
        self._lengths: dict[Message, int] = {}

    def run(self) -> None:
        file = self.file
        self._messages(self._prose(), self.scope, Known.PROSE)
        self._messages([file.headings.round], with_numbers(self.scope, "number"), Known.COUNTED)
        several = with_numbers(self.scope, "first", "last")
        self._messages([file.headings.rounds], several, Known.COUNTED)
        self._titles()
        self._conditions()
        self._references()
        self._unprinted_lookups()
        self._sources()
        for supply in file.bring.values():
            self._value(supply.count, self.scope, NUMBER)
        for table in file.tables.values():
            with self.report.catching():
                (self._lookup if table.rows else self._table)(table)
        for piece in filter(None, (*file.pieces.values(), file.cover)):
            with self.report.catching():
                scope, _ = repeating(piece, self.scope)
                self._value(piece.count, scope, NUMBER)
                self._printed(piece, scope)
                if isinstance(piece.ready_made, FilledCopies):
                    self._messages(piece.ready_made.passages, scope, Known.COUNTED)
        for fact in (it for it in file.headings.facts if it not in self.scope.names.facts):
            fault = unknown_name(place_of(fact), "fact", fact, self.scope.names.facts)
            self.report.extend(fault.problems)
        for deck in file.decks.values():
            self._printed(deck, self.scope)
            for id_, card in deck.cards.items():
                self._card(id_, card)

    def _card(self, id_: str, card: Card) -> None:
        names, scope = self.scope.names, scope_on_card(self.scope, id_)
        self._messages([card.text], scope, Known.PROSE)
        self._fields(card, scope, Known.PROSE)
        if scope is self.scope:
            return  # It has no placeholders.
        with suppress(ContentError):  # A placeholder that cannot be read has just been reported.
            names.facts_read |= facts_printed(id_, names)
            for message, found in hidden_facts(card, names):
                cause = f"this prints the game's '{found.path}', not the card's fact of that name"
                hint = f"for the fact, write {{this.{found.path}}}"
                self.report.note(message.locate(found), cause, hint, code="bad-placeholder")

    def _prose(self) -> Iterator[Message | None]:
        file = self.file
        yield from (file.title, file.tagline, file.worked_games.text, *file.cast)
        yield from self.scope.names.labels.values()
        yield from (file.headings.setup, file.headings.each_round)
        yield from (file.headings.after_the_last_round, *file.headings.facts.values())
        if file.credits:
            yield from (file.credits.by, file.credits.text, file.credits.adapted)
        for rule in file.rules():
            yield from (rule.title, rule.text, rule.summary)
            yield from (words for line in rule.script for words in (line.do, line.aloud))
        for ruling in file.rulings.values():
            yield from (ruling.gap, ruling.text, ruling.reason)
            yield from (option.text for option in ruling.options.values())
        for chapter in file.chapters.values():
            yield from (chapter.title, *chapter.passages)
        for table in file.tables.values():
            yield from (table.title, table.text)
        for random in file.random_tables.values():
            yield from (random.title, random.text, *random.columns)
            yield from (cell for row in random.rows.values() for cell in row.text)
        yield from (file.headings.moves, *(move.summary for move in file.moves.values()))
        for parts in (file.endings, file.bring, file.pieces, file.decks):
            yield from (words for it in parts.values() for words in (it.name, it.text))
        for keyword in file.keywords.values():
            yield from (keyword.name, keyword.text, keyword.reminder)
        if board := file.board:
            yield from (it.text for it in board.details.values())
            yield from (it.text for it in board.tokens.values())
        yield from (measure.name for measure in file.measures.values())
        yield from (invariant.text for invariant in file.invariants.values())

    def _messages(self, messages: Iterable[Message | None], scope: Scope, known: Known) -> None:
        for message in filter(None, messages):
            with self.report.catching():
                if message.placeholders() or len(message.source) > MOST_WRITTEN_OUT:
                    values_in(message, scope, known)
                    self._length(message, ())
                if message.is_name and not all(message.forms.values()):
                    self._report_empty(message, "name")

    def _titles(self) -> None:
        file = self.file
        kinds = (file.rules(), file.chapters.values(), file.all_tables.values())
        for title in (file.title, *(part.title for parts in kinds for part in parts)):
            if title and not title.is_name and not title.text:
                self._report_empty(title, "title")

    def _report_empty(self, message: Message, kind: str) -> None:
        fault = f"this {kind} is empty, so nothing is printed in its place"
        self.report.warning(message.at, fault, "type its words", code="empty-name")

    def _length(self, message: Message, within: tuple[Message, ...]) -> int:
        """With the names in it written out, which must neither circle nor multiply."""
        if message in within or len(within) > 8:
            cause = "this name is made of itself, or of too many others"
            raise ContentError.at(message.at, cause, code="defined-by-itself")
        if message not in self._lengths:
            names = filter(None, (label_for(it.path, self.scope) for it in message.placeholders()))
            inner = sum(self._length(name, (*within, message)) for name in names)
            if len(message.text) + inner > MOST_WRITTEN_OUT:
                cause = f"with its names written out, this is over {MOST_WRITTEN_OUT:,} characters"
                raise ContentError.at(message.at, cause, code="over-limit")
            self._lengths[message] = len(message.text) + inner
        return self._lengths[message]

    def _value(self, formula: Formula | None, scope: Scope, expected: Type | None = None) -> None:
        if formula:
            with self.report.catching():
                scope.value(formula, expected)

    def _conditions(self) -> None:
        lines = [line for rule in self.file.rules() for line in rule.script]
        for parts in (self.file.chapters.values(), lines):
            for condition in filter(None, (part.condition for part in parts)):
                with self.report.catching():
                    self.scope.condition(condition)

    def _known(self, noun: str, names: Iterable[str | None], known: Iterable[str]) -> None:
        known = list(known)
        for name in (name for name in names if name and name not in known):
            self.report.extend(unknown_name(place_of(name), noun, name, known).problems)

    def _references(self) -> None:
        file, names = self.file, self.scope.names
        rules = [*file.rules(), *file.move_rules]
        for parts in (rules, file.chapters.values()):
            self._known("table", (id_ for part in parts for id_ in part.tables), file.all_tables)
        places = [*(rule.id for rule in rules), *file.chapters]
        for ruling in file.rulings.values():
            self._known("rule or chapter", [ruling.beside], places)
            if bool(ruling.text) == bool(ruling.options):
                message = "a ruling needs either 'text' or 'options'"
                self.report.error(ruling.at, message, code="conflicting-keys")
        plain_terms = (name for name, term in file.terms.items() if not term.takes)
        self._known("stat, zone or term", file.worked_games.state, [*names.slots, *plain_terms])
        players = file.players
        if not players.counts:
            self.report.error(players.at, "'to' is less than 'from'", "swap them", code="bad-value")
        for part_, count in (
            (players, players.in_examples),
            (file.worked_games, file.worked_games.players),
        ):
            if count and not file.is_for(count):
                message = f"the game is for {players} players, not {count}"
                self.report.error(part_.at, message, code="bad-value")

    def _unprinted_lookups(self) -> None:
        """Players need what the engine looks up."""
        file = self.file
        printed = file.placed_tables
        for piece in filter(None, (*file.pieces.values(), *file.decks.values(), file.cover)):
            printed.update(piece.tables.values())
        for id_, table in file.tables.items():
            if table.rows and not table.on_reference and id_ not in printed:
                message = f"nothing prints the table '{id_}', so players cannot look it up"
                hint = f"give the rule that reads it 'tables: {id_}'"
                self.report.warning(place_of(id_), message, hint, code="unprinted-table")

    def _sources(self) -> None:
        """Each rule stands for a passage of the source, and no passage is left out."""
        file = self.file
        passages = file.credits.passages if file.credits else {}
        rules = list(file.rules())
        examples = [example for rule in rules for example in rule.examples]
        kinds = (rules, examples, file.chapters.values(), file.invariants.values())
        claimed = [id_ for parts in kinds for part in parts for id_ in part.source]
        self._known("passage of the source", claimed, passages)
        for id_ in (id_ for id_ in passages if id_ not in claimed):
            hint = f"give the rule that does 'source: {id_}'"
            message = f"nothing stands for the passage '{id_}'"
            self.report.error(place_of(id_), message, hint, code="uncovered-passage", subject=id_)
        for rule in (rule for rule in rules if passages and not rule.source):
            hint = "add 'source:' with a passage from 'credits'"
            message = f"the rule '{rule.id}' names no passage of the source"
            self.report.error(rule.at, message, hint, code="unsourced-rule")

    def _table(self, table: ComputedTable) -> None:
        row, _ = repeating(table, self.scope)
        for column in table.columns:
            heading, _ = repeating(column, self.scope)
            self._messages([column.title], heading, Known.PROSE)
            cell, _ = repeating(column, row)
            if sum(it is not None for it in (column.value, column.text, column.chance)) != 1:
                message = "a column needs one of 'value', 'text' and 'chance'"
                self.report.error(column.at, message, code="conflicting-keys")
            self._value(column.value, cell)
            self._messages([column.text], cell, Known.COUNTED)
            if column.chance:
                self._chance(column.chance, with_cast(replace(cell, in_play=True)))

    def _lookup(self, table: ComputedTable) -> None:
        has_cells = any(it.typed_fields != {"title"} for it in table.columns)
        if len(table.columns) != 2 or has_cells or table.for_each or table.items:
            message = "a table with 'rows' has two headings, and computes nothing"
            hint = "write columns: [Heading, Heading]"
            raise ContentError.at(table.where("columns"), message, hint, code="conflicting-keys")
        self._messages((it.title for it in table.columns), self.scope, Known.PROSE)
        keys_of(table, self.scope.names)
        for formula in table.rows.values():
            scope = replace(self.scope, uses=Uses())
            scope.value(formula)
            if scope.uses.names & scope.names.varying:
                message = "this differs with the number of players, and the table serves them all"
                hint = "let the number of players be the key of a table of its own"
                raise ContentError.at(formula.at, message, hint, code="bad-value")
        values_of(Translator(self.scope, formula), table)

    def _chance(self, chance: Chance, scope: Scope) -> None:
        with self.report.catching():
            section, given = section_for(chance, self.scope.names, self.logic)
            plan_given(given, section, scope, self.report)
            for key, count in chance.rolled.items():
                self._value(count, scope, NUMBER)
                item = scope.holding(Formula(key), zone=False).slot.type.item
                if not (item and item.die):
                    self.report.error(key.at, f"'{key}' does not hold dice", code="wrong-type")
            with_named(scope, section.inner).condition(chance.that)

    def _printed(self, printed: PrintedPart, scope: Scope) -> None:
        self._fields(printed, scope, Known.COUNTED)
        self._known("table", printed.tables.values(), self.file.all_tables)
        for records in (records for group in printed.lists.values() for records in group):
            with self.report.catching():
                within, _ = repeating(records, scope)
                self._fields(records, within, Known.COUNTED)
                for inner in (it for group in records.lists.values() for it in group):
                    self._fields(inner, repeating(inner, within)[0], Known.COUNTED)

    def _fields(self, fields: Fields, scope: Scope, known: Known) -> None:
        self._messages(fields.words.values(), scope, known)
        for formula in fields.values.values():
            self._value(formula, scope)
        ranged = [name for name, stat in self.file.stats.items() if stat.range]
        for track in fields.tracks.values():
            self._known("stat with a range", [track.stat], ranged)
            if not track.stat and not (track.low and track.high):
                message = "a track needs a 'stat', or 'from' and 'to'"
                self.report.error(track.at, message, code="conflicting-keys")
            self._value(track.low, scope, NUMBER)
            self._value(track.high, scope, NUMBER)
            self._value(track.start, scope, NUMBER)
