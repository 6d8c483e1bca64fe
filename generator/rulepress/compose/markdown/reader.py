"""A document's Markdown as blocks."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rulepress.compose.blocks import (
    CALLOUT_ICONS,
    Alignment,
    Block,
    Callout,
    CalloutKind,
    CardRow,
    CodeBlock,
    Columns,
    Contents,
    Divider,
    Heading,
    Index,
    ItemList,
    Origin,
    PageBreak,
    Paragraph,
    Picture,
    Quote,
    Steps,
    Table,
)
from rulepress.compose.inline import Icon, Inline, InlinePicture, RichText, Span
from rulepress.compose.markdown.anchors import Anchors
from rulepress.compose.markdown.block_parser import BlockElement, block_tree, cells_of
from rulepress.compose.markdown.figure_reader import FigureReader, GameLookups
from rulepress.compose.markdown.headings import heading_anchors, with_attributes
from rulepress.compose.markdown.inline_reader import label_key
from rulepress.compose.markdown.lines import Passages, WrittenLine, joined, origin_of
from rulepress.compose.markdown.pictures import OwnPictures
from rulepress.compose.markdown.prose_reader import (
    ProseContext,
    ProseReader,
    trimmed,
    with_page_references,
)
from rulepress.compose.markdown.tokens import FIGURE, unescaped, with_quoted_joined
from rulepress.compose.mentions import with_one_index
from rulepress.compose.quotation import with_own_quotes
from rulepress.diagnostics import Location, Report, did_you_mean, one_of
from rulepress.files.folder import Folder

MOST_CHARACTERS = 4_000_000
MOST_COLUMNS = 40

_UNKNOWN = Origin(Location("<markdown>"), "the text")
_PICTURE_LINE = re.compile(r" *(?:\[?!\[.*[)\]]|<.*>) *")
_TASK = re.compile(r" *\[([ xX])\] +(?=\S)")
_ALERT = re.compile(r" *\[!(note|tip|important|warning|caution)\] *", re.IGNORECASE)
_ALIGNMENTS: dict[tuple[str, str], Alignment] = {(":", ":"): "center", ("-", ":"): "end"}
_CALLOUTS: dict[str, CalloutKind] = {kind: kind for kind in CALLOUT_ICONS}
_CALLOUTS |= {"tip": "note", "important": "note", "caution": "warning"}
_DIRECTIVES: dict[str, Block] = {
    "contents": Contents(),
    **{f"contents {depth}": Contents(depth) for depth in (1, 2, 3)},
    "page-break": PageBreak(),
    "columns 1": Columns(1),
    "columns 2": Columns(2),
}


def parse_blocks(
    markdown: str,
    origin: Origin = _UNKNOWN,
    report: Report | None = None,
    folder: Folder | None = None,
    passages: Passages | None = None,
    quotes: str = "",
    game: GameLookups | None = None,
) -> tuple[Block, ...]:
    """Read a whole document. Without a report, its faults are raised together.

    `origin` is blamed for the lines that `passages` has not marked. Pictures come from `folder`,
    and quotation marks from the language `quotes`.
    """
    faults = report or Report()
    blocks: tuple[Block, ...] = ()
    with faults.catching():
        if len(markdown) > MOST_CHARACTERS:
            limit = f"{origin.name} is over the limit of {MOST_CHARACTERS:,} characters"
            faults.error(origin.at, limit, "make it shorter", code="over-limit")
        else:
            root = block_tree((passages or Passages()).lines(markdown, origin))
            blocks = _BlockReader(root, faults, folder, quotes, game).blocks(root)
    if report is None:
        faults.raise_if_failed()
    return with_one_index(blocks)


class _BlockReader:
    def __init__(
        self,
        root: BlockElement,
        report: Report,
        folder: Folder | None,
        quotes: str,
        game: GameLookups | None,
    ) -> None:
        self.report, self.quotes, self.game = report, quotes, game
        self.compact = self.in_steps = self.has_contents = False
        references: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for it in root.descendants("definition"):
            references[it.lines[0].writing.beside].setdefault(label_key(it.mark), it.text or "")
        pictures = OwnPictures(folder, report) if folder else None
        self.context = ProseContext(report, pictures, references, Anchors())
        self.anchors = heading_anchors(root, self.context)
        self.figures = FigureReader(game, pictures, self.words, self.blocks)

    def blocks(self, parent: BlockElement) -> tuple[Block, ...]:
        blocks: list[Block] = []
        # Items make one list for as long as their marks end alike.
        for mark, alike in groupby(parent.children, lambda it: it.mark[-1:] * (it.tag == "item")):
            if mark:
                blocks.append(self.item_list(list(alike)))
            else:
                blocks += (block for element in alike for block in self.block(element))
        return tuple(blocks)

    def block(self, element: BlockElement) -> Iterator[Block]:
        lines, origin = element.lines, origin_of(element.lines)
        match element.tag:
            case "paragraph":
                yield from self.paragraph(lines)
            case "comment" if element.is_open:
                yield from self.paragraph([line for line in lines if not line.is_blank])
            case "heading":
                yield self.heading(element)
            case "code" | "fence":
                yield from self.code(element)
            case "quote":
                yield self.quote(element)
            case "callout":
                yield self.callout(element, element.mark, self.words(lines[0], lines))
            case "figure":
                with self.report.catching():
                    yield self.figures.read(element)
            case "table":
                yield from self.table(element)
            case "directive":
                yield from self.directive(element)
            case "divider":
                yield Divider(origin=origin)

    def words(self, markdown: str, lines: Sequence[WrittenLine], before: str = "") -> RichText:
        text, beside = with_quoted_joined(markdown), lines[0].writing.beside
        words = ProseReader(text, self.context, origin_of(lines), beside, before).read()
        return with_page_references(with_own_quotes(words, self.quotes))

    def paragraph(self, lines: Sequence[WrittenLine]) -> Iterator[Block]:
        """Pictures with no words in their line stand by themselves, at their full size."""
        origin = origin_of(lines)
        for are_pictures, group in groupby(lines, self._holds_only_pictures):
            stretch = list(group)
            text = self.words(joined(stretch), stretch)
            if are_pictures or _are_pictures(text):
                for it in (part for part in text if isinstance(part, InlinePicture)):
                    place = Origin(it.at, origin.name)
                    yield Picture(
                        it.name, it.data, it.description, it.width, it.height, origin=place
                    )
            elif text:
                yield Paragraph(text, origin=origin_of(stretch))

    def _holds_only_pictures(self, line: WrittenLine) -> bool:
        if not _PICTURE_LINE.fullmatch(line):
            return False
        quiet = replace(self.context, report=Report())
        reader = ProseReader(line, quiet, line.writing.origin, line.writing.beside)
        return _are_pictures(reader.read())

    def heading(self, element: BlockElement) -> Heading:
        markdown, given = with_attributes(element)
        text, icon = self.words(markdown, element.lines), ""
        if len(text) > 1 and isinstance(text[0], Icon):
            icon, text = text[0].name, trimmed(text[1:])
        level, number = len(element.mark), given.get("number", "")
        anchor, origin = self.anchors[element], origin_of(element.lines)
        return Heading(level, text, anchor, number, icon, origin=origin)

    def code(self, element: BlockElement) -> Iterator[Block]:
        origin, is_fence = origin_of(element.lines), element.tag == "fence"
        lines = element.lines[is_fence:]
        if element.is_open and is_fence:
            hint = f"end it with a line of {element.mark}"
            self.report.warning(origin.at, "this code is never closed", hint, code="bad-markdown")
        elif is_fence and (kind := element.lines[0].strip(" `~")) in ("mermaid", "math"):
            message, hint = f"{kind} is printed as typed", "save it as a picture"
            self.report.warning(origin.at, message, hint, code="bad-markdown")
        text = "\n".join(line.rstrip(" ") for line in lines).strip("\n")
        if text := unescaped(FIGURE.sub("", text)):
            yield CodeBlock(text, origin=origin)

    def item_list(self, items: Sequence[BlockElement]) -> ItemList:
        start = int(items[0].mark[:-1]) if items[0].mark[:-1] else None
        ticks = {}
        for index, lines in enumerate(map(_opening_lines, items)):
            if task := lines and _TASK.match(lines[0]):
                lines[0], ticks[index] = lines[0].after(task.end()), task[1] != " "
        origin = origin_of(items[0].lines)
        kind, self.in_steps = Steps if self.in_steps else ItemList, False
        return kind(tuple(map(self.blocks, items)), start, ticks, origin=origin)

    def quote(self, element: BlockElement) -> Block:
        lines = _opening_lines(element)
        if not (alert := lines and _ALERT.fullmatch(lines[0])):
            return Quote(self.blocks(element), origin=origin_of(element.lines))
        lines[0] = lines[0].after(alert.end())
        return self.callout(element, alert[1], ())

    def callout(self, element: BlockElement, typed: str, title: RichText) -> Callout:
        origin = origin_of(element.lines)
        if not (kind := _CALLOUTS.get(typed.lower())):
            message = f"no callout called '{typed}', so this is printed as a note"
            hint = f"use {one_of(CALLOUT_ICONS)}"
            self.report.warning(origin.at, message, hint, code="bad-markdown")
        return Callout(kind or "note", title, self.blocks(element), origin=origin)

    def table(self, element: BlockElement) -> Iterator[Block]:
        origin = origin_of(element.lines[:1])
        rules = [cell.strip() for cell in cells_of(element.mark)]
        if len(rules) > MOST_COLUMNS:
            message = f"a table in {origin.name} has over {MOST_COLUMNS} columns"
            self.report.error(origin.at, message, "divide it", code="over-limit")
            return
        header, *rows = (self.row(line, len(rules)) for line in element.lines)
        compact, self.compact = self.compact, False
        yield Table(
            header if any(header) else (),
            tuple(rows),
            tuple(_ALIGNMENTS.get((rule[0], rule[-1]), "start") for rule in rules),
            compact,
            tuple(line.writing.origin for line in element.lines[1:]),
            origin=origin,
        )

    def row(self, line: WrittenLine, count: int) -> tuple[RichText, ...]:
        cells = cells_of(line)
        if extra := "|".join(cells[count:]).strip(" |"):
            message = "this row has more cells than the header, so the rest joins its last cell"
            hint = "add a column, or type '\\|' for a bar"
            at = line.writing.origin.find(extra)
            self.report.warning(at, message, hint, code="ragged-row")
            cells[count - 1] = "|".join(cells[count - 1 :]).rstrip(" |")
        cells += [""] * (count - len(cells))
        return tuple(
            self.words(cells[n].strip(" "), [line], "|".join(cells[:n])) for n in range(count)
        )

    def directive(self, element: BlockElement) -> Iterator[Block]:
        name, origin = element.mark, origin_of(element.lines)
        kind, *ids = name.split() or [""]
        is_index = self.game and re.fullmatch(r"index( [1-9]\d{0,3})?", name)
        if name == "compact":
            self.compact = True
        elif name == "steps":
            self.in_steps = True
        elif kind in ("cards", "chain") and ids and self.game:
            with self.report.catching():
                cards = tuple(self.game.face(it, origin.find(it)) for it in ids)
                yield CardRow(cards, kind == "chain", origin=origin)
        elif self.game and is_index and element.depth == 1:
            yield Index(self.game.index, int(ids[0]) if ids else 1, origin=origin)
        elif name not in _DIRECTIVES and not is_index:
            typed = element.lines[0].strip()
            hint = did_you_mean(
                name, [*_DIRECTIVES, "compact", "steps", "figure", "gallery", "sidebar", "index"]
            )
            message = f"'{typed[:40]}' means nothing, and is printed as typed"
            self.report.warning(origin.at, message, hint, code="bad-markdown")
            yield Paragraph((Span(unescaped(typed)),), origin=origin)
        elif element.depth > 1:
            message = f"'::: {name}' cannot be inside a list, a quote or a callout"
            self.report.error(origin.at, message, "start it at the margin", code="bad-markdown")
        elif name.startswith("contents") and self.has_contents:
            message = "a document has one list of contents"
            self.report.error(origin.at, message, "delete this", code="bad-markdown")
        else:
            self.has_contents |= name.startswith("contents")
            yield replace(_DIRECTIVES[name], origin=origin)


def _opening_lines(element: BlockElement) -> list[WrittenLine]:
    """Those of the paragraph that it starts with, if it does."""
    return next((it.lines for it in element.children[:1] if it.tag == "paragraph"), [])


def _are_pictures(text: RichText) -> bool:
    def is_gap(part: Inline) -> bool:
        return isinstance(part, Span) and part.text.isspace()

    shown = [part for part in text if not is_gap(part)]
    return bool(shown) and all(isinstance(it, InlinePicture) and not it.is_icon for it in shown)
