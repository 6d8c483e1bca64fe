"""A document as Markdown for people to read: CommonMark with tables, and nothing of our own."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from html import escape
from textwrap import indent
from typing import assert_never
from urllib.parse import quote

from rulepress.compose import blocks
from rulepress.compose.blocks import Block, Document, Heading, plain_text, walk
from rulepress.compose.diagram import Diagram
from rulepress.compose.figures import Gallery
from rulepress.compose.inline import (
    CardFigure,
    DieFigure,
    Icon,
    Inline,
    InlinePicture,
    RichText,
    Span,
)
from rulepress.compose.markdown.html_tags import PIXELS_IN_TYPE_SIZE
from rulepress.compose.mentions import sections_of_terms
from rulepress.files.pictures.reading import data_address, small_data_address

_SYNTAX = re.compile(r"[\\`*_\[\]|~]|#(?=#*$)|\{(?=[^{}]*\}$)")
_LINE_START = re.compile(r"^(\d*)((?<!\d)[-+#=!:]|(?<=\d)[.)](?= |$))", re.MULTILINE)
_RULES = {"start": ":--", "center": ":-:", "end": "--:"}


def write_markdown(document: Document) -> str:
    writer = _Writer(document)
    facts = tuple(part for part in document.facts if not isinstance(part, Icon))
    front = [
        f"# {writer.words((Span(document.title),), ' ')}",
        writer.words((Span(document.subtitle, italic=True),)),
        writer.words(facts),
        writer.words((Span(document.byline),)),
        writer.picture(document.cover_art.data, document.title) if document.cover_art else "",
    ]
    body = writer.stretch(document.blocks)
    pictures = (f"[picture-{n}]: {data_address(data)}" for data, n in writer.pictures.items())
    return "\n\n".join(filter(None, [*front, body, *pictures])) + "\n"


class _Writer:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.pictures: dict[bytes, int] = {}
        self.slugs: dict[str, str] = {}
        seen = Counter([_slug(document.title)])
        for heading in (block for block in walk(document.blocks) if isinstance(block, Heading)):
            slug = _slug(plain_text(_numbered(heading)))
            self.slugs[heading.anchor] = f"{slug}-{seen[slug]}" if seen[slug] else slug
            seen[slug] += 1

    def stretch(self, stretch: Iterable[Block], between: str = "\n\n") -> str:
        written: list[str] = []
        last: Block | None = None
        for block in stretch:
            if isinstance(block, blocks.ItemList) and isinstance(last, blocks.ItemList):
                # Or the two would be read as one.
                written += ["<!-- -->"] * ((block.start is None) == (last.start is None))
            if text := self.block(block):
                written.append(text)
                last = block
        return between.join(written)

    def picture(self, data: bytes, description: str) -> str:
        number = self.pictures.setdefault(data, len(self.pictures) + 1)
        return f"![{_escaped(description)}][picture-{number}]"

    def block(self, block: Block) -> str:
        match block:
            case Heading():
                return f"{'#' * min(6, block.level + 1)} {self.words(_numbered(block), ' ')}"
            case blocks.Paragraph():
                return self.words(block.text)
            case blocks.CodeBlock():
                fence = "`" * max(3, _longest_backticks(block.text) + 1)
                return f"{fence}\n{block.text}\n{fence}"
            case blocks.ItemList():
                return self.item_list(block)
            case blocks.Quote():
                return _quoted(self.stretch(block.blocks))
            case blocks.Callout():
                title = self.words(tuple(map(_bold, block.title)))
                return _quoted("\n\n".join(filter(None, (title, self.stretch(block.blocks)))))
            case blocks.Table():
                return self.table(block)
            case blocks.Contents():
                return self.contents(block.listed(self.document))
            case blocks.Chart():
                return self.chart(block)
            case blocks.Picture():
                return self.picture(block.data, block.caption)
            case blocks.Figure():
                return self.figure(block)
            case blocks.Sidebar():
                return self.block(blocks.Callout("note", block.title, block.blocks))
            case blocks.Index():
                return self.index(block)
            case blocks.CardRow():
                names = (self.words((Span(it.name, bold=True),)) for it in block.cards)
                arrow = " ← " if self.document.right_to_left else " → "
                return (arrow if block.is_chain else " · ").join(names)
            case blocks.Divider():
                return "---"
            case blocks.PageBreak() | blocks.Columns():
                return ""
        assert_never(block)

    def figure(self, block: blocks.Figure) -> str:
        """Faces give way to their words."""
        if isinstance(block.content, blocks.Picture):
            shown = self.picture(block.content.data, block.spoken)
        elif isinstance(block.content, Diagram):
            shown = self.stretch(_in_text(block.content))
        else:
            shown = self.stretch(_in_words(block.content))
        notes = blocks.ItemList(tuple((blocks.Paragraph(it),) for it in block.notes), start=1)
        caption = self.words(tuple(map(_italic, block.caption)))
        return "\n\n".join(filter(None, (shown, self.item_list(notes), caption)))

    def index(self, block: blocks.Index) -> str:
        lines = []
        for entry, headings in sections_of_terms(block, self.document).items():
            links = (Span(plain_text(it.text), link=f"#{it.anchor}") for it in headings)
            listed = " · ".join(self.words((it,)) for it in links)
            lines.append(f"- {self.words((Span(entry.name, bold=True),))}: {listed}")
        return "\n".join(lines)

    def item_list(self, block: blocks.ItemList) -> str:
        is_tight = all(isinstance(b, blocks.ItemList) for item in block.items for b in item[1:])
        between = "\n" if is_tight else "\n\n"
        items = []
        for index, item in enumerate(block.items):
            marker = "- " if block.start is None else f"{block.start + index}. "
            text = indent(self.stretch(item, between), " " * len(marker))
            box = f"[{' x'[block.ticks[index]]}] " if index in block.ticks else ""
            items.append(marker + box + text.lstrip(" "))
        return between.join(items)

    def table(self, block: blocks.Table) -> str:
        header, *rows = (
            [self.words(cell, "<br>", in_cell=True) for cell in row]
            for row in (block.header or ((),) * len(block.alignments), *block.rows)
        )
        rules = [_RULES[alignment] for alignment in block.alignments]
        return "\n".join(f"| {' | '.join(row)} |" for row in (header, rules, *rows))

    def contents(self, listed: Sequence[Heading]) -> str:
        lines, above = [], list[int]()
        for entry in listed:
            above = [level for level in above if level < entry.level]
            link = Span(plain_text(_numbered(entry)), link=f"#{entry.anchor}")
            lines.append(f"{'    ' * len(above)}- {self.words((link,))}")
            above.append(entry.level)
        return "\n".join(lines)

    def chart(self, block: blocks.Chart) -> str:
        rows = tuple(((Span(b.label),), (Span(b.figure or f"{b.value:g}"),)) for b in block.bars)
        return self.table(blocks.Table(((Span(block.caption),), ()), rows, ("start", "end")))

    def words(self, text: RichText, line_break: str = "  \n", *, in_cell: bool = False) -> str:
        written = ""
        for index, part in enumerate(text):
            if isinstance(part, Span):
                following = text[index + 1] if index + 1 < len(text) else None
                more = self.span(part, written[-1:], following, in_cell)
                if written.endswith("!") and more.startswith("["):
                    # It would make the link a picture, which a reader would fetch.
                    written = written[:-1] + "\\!"
                written += more
            elif isinstance(part, InlinePicture):
                # Markdown has no way to give a picture the height of the line.
                size = f'height="{part.height * PIXELS_IN_TYPE_SIZE or 18:g}"'
                size = f'width="{part.width * PIXELS_IN_TYPE_SIZE:g}"' if part.width else size
                alt = escape(part.description).replace("|", "&#124;")
                address = small_data_address(part.data, max(part.width, part.height))
                written += f'<img src="{address}" alt="{alt}" {size}>'
            else:
                apart = index > 0 and not isinstance(text[index - 1], Span)
                written += " " * apart + _figure(part)
        lines = line_break.join(line.strip(" ") for line in written.strip().split("\n"))
        lines = lines.replace("  \n  \n", "<br>  \n")
        return lines if in_cell else _LINE_START.sub(r"\1\\\2", lines)

    def span(self, span: Span, before: str, following: Inline | None, in_cell: bool) -> str:
        core = span.text.strip()
        if not core:
            return span.text
        lead, _, trail = span.text.partition(core)
        text = _code(core, in_cell) if span.code else _escaped(core)
        if span.link.startswith("#") and span.link[1:] in self.slugs:
            text = f"[{text}](#{self.slugs[span.link[1:]]})"
        elif span.link and not span.link.startswith("#"):
            text = f"[{text}]({quote(span.link, safe='%/:?#@!$&+,;=', errors='replace')})"
        after = following.text[:1] if isinstance(following, Span) else ""
        if _flanked(lead or before, f"~{text}~" if span.struck else text, trail or after):
            marks = "*" * (2 * span.bold + span.italic) + "~~" * span.struck
            return f"{lead}{marks}{text}{marks[::-1]}{trail}"
        for tag in ["em"] * span.italic + ["strong"] * span.bold + ["del"] * span.struck:
            text = f"<{tag}>{text}</{tag}>"
        return f"{lead}{text}{trail}"


def _flanked(before: str, text: str, after: str) -> bool:
    """CommonMark sees no emphasis between a letter outside and punctuation inside."""
    return before[-1:] not in ("*", "~") and not any(
        outside.isalnum() and unicodedata.category(inside)[0] in "PS"
        for outside, inside in ((before[-1:], text[0]), (after[:1], text[-1]))
    )


def _escaped(text: str) -> str:
    text = re.sub(r"&(?=#?\w+;)", "&amp;", text).replace("<", "&lt;").replace(">", "&gt;")
    return _SYNTAX.sub(r"\\\g<0>", text)


def _code(text: str, in_cell: bool) -> str:
    text = text.replace("\n", " ").replace("|", "\\|" if in_cell else "|")
    fence = "`" * (1 + _longest_backticks(text))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _longest_backticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def _figure(figure: Icon | DieFigure | CardFigure) -> str:
    if isinstance(figure, Icon):
        return f"({figure.name})"
    if isinstance(figure, DieFigure):
        is_dark = sum(bytes.fromhex(figure.color[1:])) < 3 * 128
        text = f"{'■' if is_dark else '□'}{_escaped(' '.join(str(figure.face).split()))}"
    else:
        text = f"\\[{_escaped(' '.join(figure.label.split()))}\\]"
    return f"~~{text}~~" if figure.struck else text


def _in_text(diagram: Diagram) -> Iterator[Block]:
    for pile, picture in zip(diagram.piles, diagram.in_text, strict=True):
        label = (*map(_bold, pile.label), Span("\n")) if pile.label else ()
        yield blocks.Paragraph((*label, Span(pile.faces[0].text)))
        yield blocks.CodeBlock(picture)


def _in_words(gallery: Gallery) -> Iterator[Block]:
    for group in gallery.groups:
        if group.title:
            yield blocks.Paragraph(tuple(map(_bold, group.title)))
        items = []
        for pile in group.piles:
            faces = (Span(" · ".join(it.description for it in pile.faces)),)
            items += [(blocks.Paragraph(pile.label or faces),)] * bool(pile.label or pile.faces)
        yield blocks.ItemList(tuple(items))


def _italic(part: Inline) -> Inline:
    return replace(part, italic=True) if isinstance(part, Span) else part


def _bold(part: Inline) -> Inline:
    return replace(part, bold=True) if isinstance(part, Span) else part


def _numbered(heading: Heading) -> RichText:
    return (Span(f"{heading.number} "), *heading.text) if heading.number else heading.text


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}" if line else ">" for line in text.split("\n"))


def _slug(heading: str) -> str:
    """As GitHub makes them, which most other readers follow."""
    kept = (c for c in heading.lower() if c in " -_" or unicodedata.category(c)[0] in "LMN")
    return "".join(kept).replace(" ", "-")
