"""Markdown to blocks, by way of the library's tree. Nothing is ever read as HTML."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from xml.etree.ElementTree import Element

from rulepress.compose.blocks import (
    CALLOUT_ICONS,
    Alignment,
    Block,
    Callout,
    Columns,
    Contents,
    Divider,
    Heading,
    ItemList,
    Origin,
    PageBreak,
    Paragraph,
    Picture,
    Quote,
    Table,
    plain_text,
)
from rulepress.compose.inline import Icon, RichText, Span
from rulepress.compose.markdown.inline_reader import parse_inline
from rulepress.compose.markdown.lines import Lines
from rulepress.compose.markdown.tokens import attributed, embed, escape
from rulepress.diagnostics import Location, Report, did_you_mean, one_of
from rulepress.files.folder import MEBIBYTE, Folder
from rulepress.files.pictures.reading import read_picture

__all__ = ["attributed", "embed", "escape", "parse_blocks", "parse_inline"]

MOST_CHARACTERS = 4_000_000
MOST_COLUMNS = 40
MOST_PICTURE_BYTES = 32 * MEBIBYTE

_UNKNOWN = Origin(Location("<markdown>"), "the text")
_PICTURE = re.compile(r"!\[((?:\\.|[^\]\\]){0,500})\]\(<?([^()<>\n]{1,300})>?\)")
_ATTRIBUTES = re.compile(r"\{((?: *+(?:anchor|number)=[^\s{}]++)+) *\}$")
_ALIGNMENTS: dict[str, Alignment] = {"center": "center", "right": "end"}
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
    *,
    is_file: bool = False,
) -> tuple[Block, ...]:
    """Read a whole document. Without a report, its faults are raised together.

    `origin` is blamed for what is not `attributed`; line by line, if the Markdown `is_file`.
    Pictures come from `folder`.
    """
    faults = report or Report()
    blocks: tuple[Block, ...] = ()
    with faults.catching():
        if len(markdown) > MOST_CHARACTERS:
            limit = f"{origin.name} is over the limit of {MOST_CHARACTERS:,} characters"
            faults.error(origin.at, limit, "make it shorter", code="over-limit")
        else:
            lines = Lines(markdown, origin, is_file=is_file)
            blocks = _BlockReader(lines, origin, faults, folder).document(_tree(lines.text))
    if report is None:
        faults.raise_if_failed()
    return blocks


def _tree(text: str) -> Element:
    from markdown import Markdown
    from markdown.extensions.admonition import AdmonitionExtension
    from markdown.extensions.sane_lists import SaneListExtension
    from markdown.extensions.tables import TableExtension

    extensions = [
        AdmonitionExtension(),
        SaneListExtension(),
        TableExtension(use_align_attribute=True),
    ]
    parser = Markdown(extensions=extensions).parser
    parser.blockprocessors.deregister("code")
    parser.blockprocessors.deregister("reference")
    root = Element("div")
    parser.parseChunk(root, text.rstrip())
    return root


class _BlockReader:
    def __init__(self, lines: Lines, origin: Origin, report: Report, folder: Folder | None) -> None:
        self.lines = lines
        self.report = report
        self.folder = folder
        self.origin = origin
        self.anchors: set[str] = set()
        self.repeats: Counter[str] = Counter()
        self.links: dict[str, Origin] = {}
        self.pictures: dict[str, bytes] = {}
        self.compact = False
        self.has_contents = False

    def document(self, root: Element) -> tuple[Block, ...]:
        blocks = tuple(self.children(root, top=True))
        for anchor, origin in self.links.items():
            if anchor not in self.anchors:
                self.report.warning(
                    origin.at,
                    f"{origin.name} links to '#{anchor}', which is no heading of this document",
                    did_you_mean(anchor, sorted(self.anchors)),
                    code="broken-link",
                )
        return blocks

    def children(self, parent: Element, *, top: bool = False) -> Iterator[Block]:
        yield from self.paragraph(parent.text, top)
        for element in parent:
            with self.report.catching():
                yield from self.block(element, top)
            yield from self.paragraph(element.tail, top)

    def block(self, element: Element, top: bool) -> Iterator[Block]:
        match element.tag:
            case "h1" | "h2" | "h3" | "h4" | "h5" | "h6":
                yield self.heading(int(element.tag[1]), self.source(element.text))
            case "ul" | "ol":
                start = int(element.get("start", "1")) if element.tag == "ol" else None
                items = tuple(tuple(self.children(item)) for item in element)
                yield ItemList(items, start, origin=self.origin)
            case "blockquote":
                yield Quote(tuple(self.children(element)), origin=self.origin)
            case "table":
                yield from self.table(element)
            case "div":
                yield from self.callout(element)
            case "hr":
                yield Divider(origin=self.origin)
            case _:
                yield from self.paragraph(element.text, top)

    def source(self, text: str | None) -> str:
        """An element's own Markdown. What is read next is blamed on where that came from."""
        markdown, origin = self.lines.take_origin(text or "")
        self.origin = origin or self.origin
        return markdown.strip(" \n")

    def words(self, markdown: str) -> RichText:
        unwrapped = re.sub(r"(?<! ) *\n *", _unwrap, markdown)
        warn = partial(self.report.warning, self.origin.at, code="bad-markdown")
        text = parse_inline(unwrapped, warn)
        for part in text:
            if isinstance(part, Span) and part.link.startswith("#"):
                self.links.setdefault(part.link[1:], self.origin)
        return text

    def paragraph(self, text: str | None, top: bool) -> Iterator[Block]:
        markdown = self.source(text)
        if markdown.startswith("::: "):
            yield from self.directive(" ".join(markdown.split()[1:]), top)
        elif picture := _PICTURE.fullmatch(markdown):
            yield from self.picture(picture[2].strip(), plain_text(self.words(picture[1])))
        elif markdown:
            if "](" in markdown and _PICTURE.search(markdown):
                message = f"a picture within a paragraph of {self.origin.name} is printed as text"
                hint = "put a blank line before and after it"
                self.report.warning(self.origin.at, message, hint, code="bad-markdown")
            yield Paragraph(self.words(markdown), origin=self.origin)

    def directive(self, name: str, top: bool) -> Iterator[Block]:
        if name == "compact":
            self.compact = True
        elif name not in _DIRECTIVES:
            hint = did_you_mean(name, [*_DIRECTIVES, "compact"])
            message = f"'::: {name}' means nothing"
            self.report.error(self.origin.at, message, hint, code="bad-markdown")
        elif not top:
            message = f"'::: {name}' cannot be inside a list, a quote or a callout"
            hint = "start it at the margin"
            self.report.error(self.origin.at, message, hint, code="bad-markdown")
        elif name.startswith("contents") and self.has_contents:
            message = "a document has one list of contents"
            self.report.error(self.origin.at, message, "delete this", code="bad-markdown")
        else:
            self.has_contents |= name.startswith("contents")
            yield replace(_DIRECTIVES[name], origin=self.origin)

    def picture(self, name: str, caption: str) -> Iterator[Block]:
        if self.folder is None:
            message = f"there is no game's folder to find '{name}' in"
            self.report.error(self.origin.at, message, code="missing-file")
            return
        if name not in self.pictures:
            self.pictures[name] = read_picture(
                self.folder, name, self.origin.at, most=MOST_PICTURE_BYTES
            )
        yield Picture(name, self.pictures[name], caption, origin=self.origin)

    def heading(self, level: int, markdown: str) -> Heading:
        attributes: dict[str, str] = {}
        if found := _ATTRIBUTES.search(markdown):
            attributes = dict(pair.split("=", 1) for pair in found[1].split())
            markdown = markdown[: found.start()].rstrip()
        text, icon = self.words(markdown), ""
        if len(text) > 1 and isinstance(text[0], Icon):
            icon, text = text[0].name, text[1:]
            if isinstance(text[0], Span):
                text = (replace(text[0], text=text[0].text.lstrip()), *text[1:])
        wanted = attributes.get("anchor") or plain_text(text).lower()
        anchor = stem = "-".join(re.findall(r"\w+", wanted)) or "section"
        while anchor in self.anchors:
            self.repeats[stem] += 1
            anchor = f"{stem}-{self.repeats[stem]}"
        self.anchors.add(anchor)
        number = attributes.get("number", "").replace("\\", "")
        return Heading(level, text, anchor, number, icon, origin=self.origin)

    def table(self, element: Element) -> Iterator[Block]:
        first, *others = element.iter("tr")
        header, origin = self.row(first)
        if len(header) > MOST_COLUMNS:
            message = f"a table in {origin.name} has over {MOST_COLUMNS} columns"
            self.report.error(origin.at, message, "divide it", code="over-limit")
            return
        rows = [self.row(row) for row in others]
        if len(rows) == 1 and not any(rows[0][0]):
            # The library gives a table with no rows an empty one.
            rows = []
        compact, self.compact = self.compact, False
        yield Table(
            header if any(header) else (),
            tuple(cells for cells, _ in rows),
            tuple(_ALIGNMENTS.get(cell.get("align", ""), "start") for cell in first),
            compact,
            tuple(row_origin for _, row_origin in rows),
            origin=origin if any(header) else self.origin,
        )

    def row(self, element: Element) -> tuple[tuple[RichText, ...], Origin]:
        sources = [self.source(cell.text) for cell in element]
        return tuple(map(self.words, sources)), self.origin

    def callout(self, element: Element) -> Iterator[Block]:
        title: RichText = ()
        if len(element) and element[0].get("class") == "admonition-title":
            title = self.words(self.source(element[0].text))
            element.remove(element[0])
        origin, typed = self.origin, element.get("class", "").removeprefix("admonition ")
        blocks = tuple(self.children(element))
        for kind in CALLOUT_ICONS:
            if kind == typed:
                yield Callout(kind, title, blocks, origin=origin)
                return
        message = f"no callout called '{typed}'"
        self.report.error(origin.at, message, f"use {one_of(CALLOUT_ICONS)}", code="bad-markdown")


def _unwrap(gap: re.Match[str]) -> str:
    """Two spaces end a line. Other lines join with a space, save in scripts that use none."""
    if gap[0].startswith("  "):
        return "\n"
    # Up to three stars of emphasis may stand between the gap and a character that prints.
    before = gap.string[max(0, gap.start() - 4) : gap.start()].rstrip("*")
    after = gap.string[gap.end() : gap.end() + 4].lstrip("*")
    around = (before[-1:] or "*") + (after[:1] or "*")
    unspaced = all(
        unicodedata.east_asian_width(character) in "WF"
        and not unicodedata.name(character, "").startswith("HANGUL")
        for character in around
    )
    return "" if unspaced else " "
