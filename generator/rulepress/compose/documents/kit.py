"""A kit's documents: each is a template, filled with the game's rules in words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from rulepress.analysis.playthroughs import Playthrough
from rulepress.compose.blocks import Block, Document, Origin, Table
from rulepress.compose.documents.card_list import card_list
from rulepress.compose.documents.diagrams import Diagrams
from rulepress.compose.documents.glossary import glossary, order_of_effects
from rulepress.compose.documents.lookups import Lookups
from rulepress.compose.documents.parts_list import brought_parts, printed_parts
from rulepress.compose.documents.pictured import Pictured
from rulepress.compose.documents.set_up import table_plan
from rulepress.compose.documents.templating import render
from rulepress.compose.inline import RichText
from rulepress.compose.markdown.inline_reader import parse_inline
from rulepress.compose.markdown.reader import parse_blocks
from rulepress.compose.pieces.maker import KitPiece, player_range
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.phrasing import plain
from rulepress.compose.prose.rules import RulesInWords
from rulepress.compose.prose.tables import as_cell, table_text
from rulepress.compose.prose.worked_games import worked_games
from rulepress.diagnostics import Report
from rulepress.files.bundled import blaming

MOST_PAGES_OF_EXAMPLES = 8


@dataclass(frozen=True, slots=True)
class PagesText:
    """A row of the kit's table of contents."""

    title: str
    pages: str
    two_sided: bool


@dataclass(frozen=True, slots=True)
class Printing:
    """What the kit's first page must know of the pages after it."""

    contents: tuple[PagesText, ...]
    marked_pages: dict[str, dict[int, str]]
    """For each piece with a version for each number of players, the pages of each."""
    paper: str
    backs: str
    has_backs: bool
    has_secrets: bool
    has_folds: bool
    has_cuts: bool
    has_tiles: bool
    has_pawns: bool


@dataclass(frozen=True, eq=False)
class Documents:
    edition: Edition
    rules: RulesInWords
    pieces: Sequence[KitPiece]
    report: Report

    @cached_property
    def lookups(self) -> Lookups:
        return Lookups(self.edition, self.pieces)

    @cached_property
    def diagrams(self) -> Diagrams | None:
        board = self.edition.game.names.board
        return Diagrams(board.graph, self.lookups) if board else None

    def rulebook(self) -> Document:
        words, file = self.edition.words, self.edition.game.file
        subtitle = plain(words.prose(file.tagline))
        byline = plain(words.prose(file.credits.by if file.credits else None))
        return replace(self._document("rulebook"), front="cover", subtitle=subtitle, byline=byline)

    def reference(self) -> Document | None:
        """A game of only cards and prose may have nothing to sum up."""
        document = self._document("reference")
        return replace(document, max_pages=1, may_run_on=True) if document.blocks else None

    def script(self) -> Document | None:
        file = self.edition.game.file
        if not any(rule.script for rule in file.rules()):
            return None
        narrator = file.narrator.name if file.narrator else self.edition.words.tool("narrator")
        return self._document("script", self.edition.words.tool("script", narrator=narrator))

    def examples(self, played: Sequence[Playthrough]) -> Document | None:
        if not played:
            return None
        edition = self.edition
        text = edition.passage(edition.game.file.worked_games.text, "the examples' introduction")
        games = worked_games(played, edition)
        has_kept = any(it.file for it in played)
        has_secrets = any(it.has_secrets for it in played)
        document = self._document(
            "examples", games=games, introduction=text, has_kept=has_kept, has_secrets=has_secrets
        )
        count, *others = {it.table.setup.players for it in played}
        facts = parse_inline("" if others else edition.words.tool("for-players", count=count))
        # With effects, diagrams or kept games, the length is not the author's to choose.
        may_run_on = has_kept or bool(edition.game.names.abilities or edition.game.file.board)
        return replace(
            document, facts=facts, max_pages=MOST_PAGES_OF_EXAMPLES, may_run_on=may_run_on
        )

    def first_page(self, printing: Printing) -> Document:
        return replace(self._document("first-page", printing=printing), columns=1, max_pages=1)

    @cached_property
    def _context(self) -> dict[str, Any]:
        edition, rules, file = self.edition, self.rules, self.edition.game.file
        credits_, translator = file.credits, edition.language.credit
        pictured = Pictured(self.lookups)
        printed, brought = printed_parts(edition, self.pieces), brought_parts(edition)
        if set_up := rules.sections and table_plan(pictured, self._words, self.diagrams):
            self.lookups.galleries["set-up"] = set_up
        on_reference = (id_ for id_, table in file.all_tables.items() if table.on_reference)
        return {
            "t": lambda id_, **arguments: edition.words.tool(id_, **arguments),
            "edition": edition.kind,
            "counts": edition.counts,
            "sections": rules.sections,
            "chapters": rules.chapters,
            "endings": rules.endings,
            "rulings": rules.rulings,
            "is_adapted": bool(credits_ and (credits_.passages or credits_.adapted)),
            "adapted": edition.passage(credits_.adapted if credits_ else None, "the credits"),
            "other_rulings": rules.other_rulings,
            "reference_tables": [table_text(id_, edition) for id_ in on_reference],
            "printed": printed,
            "brought": brought,
            "pictured": pictured.parts(printed, brought),
            "keywords": glossary(rules),
            "order": order_of_effects(edition),
            "cards": card_list(rules, self.pieces),
            "is_long": not rules.sections or any("## " in it.text for it in rules.chapters),
            "has_set_up": bool(set_up),
            "players_shown": edition.usual_count,
            "has_examples": any(plan.example.printed for plan in edition.game.examples),
            "credits": edition.passage(credits_.text if credits_ else None, "the credits"),
            "translator": edition.passage(translator, "the translator's credit"),
        }

    def _origin(self, name: str) -> Origin:
        return Origin(self.edition.language.translated(self.edition.game.file.title).at, name)

    def _blocks(self, markdown: str, origin: Origin) -> tuple[Block, ...]:
        edition, quotes = self.edition, self.edition.language.quotes
        return parse_blocks(
            markdown, origin, self.report, edition.folder, edition.passages, quotes, self.lookups
        )

    def _words(self, markdown: str) -> RichText:
        """For a label, read as a table's cell is."""
        blocks = self._blocks(f"| |\n|-|\n| {as_cell(markdown)} |", self._origin("a label"))
        return next((it.rows[0][0] for it in blocks if isinstance(it, Table)), ())

    def _document(self, kind: str, label: str = "", **more: object) -> Document:
        edition, words, file = self.edition, self.edition.words, self.edition.game.file
        origin = self._origin(f"the {kind.replace('-', ' ')}")
        context, sort_key = self._context | more, edition.language.sort_key
        with blaming(origin.at):
            markdown = render(f"{kind}.md.j2", context, edition.folder, sort_key, self.report)
        for name, (change, shows_before) in edition.diagrams.items():
            if self.diagrams and name not in (made := self.lookups.galleries):
                made[name] = self.diagrams.of_change(change, shows_before=shows_before)
        return Document(
            plain(words.prose(file.title)),
            self._blocks(markdown, origin),
            origin,
            facts=parse_inline(player_range(edition)) if "players" in file.typed_fields else (),
            label=plain(label or words.tool(kind)),
            language=edition.language.code,
            right_to_left=edition.language.right_to_left,
            columns=2,
            page_reference=words.plain_tool("on-page", page="{page}"),
        )
