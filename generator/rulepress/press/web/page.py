"""A document's blocks as HTML. Every word passes through `escape` or `words`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from html import escape, unescape
from itertools import pairwise
from typing import assert_never

from rulepress.compose import blocks
from rulepress.compose.blocks import CALLOUT_ICONS, Block, Document, Heading, plain_text
from rulepress.compose.inline import RichText, Span
from rulepress.compose.spoken import file_in_words
from rulepress.compose.theme import Theme
from rulepress.files.pictures.reading import data_address
from rulepress.press.pdf.tags import HeadingDepths
from rulepress.press.web import figures
from rulepress.press.web.inline import icon, image, words
from rulepress.press.web.piece_words import PieceWords, piece_list
from rulepress.press.web.style import style_sheet

POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
CONTENTS = "_contents"


@dataclass(frozen=True, slots=True)
class _Page:
    document: Document
    cards: Mapping[str, bytes]
    outline: HeadingDepths = field(default_factory=HeadingDepths)


def write_html(
    document: Document,
    theme: Theme,
    cards: Mapping[str, bytes] | None = None,
    pieces: Sequence[PieceWords] = (),
) -> str:
    """`cards` has a picture of each card that is shown. `pieces` become the last chapters."""
    front = (
        ("p", "label", escape(document.label)),
        ("h1", "title", escape(document.title)),
        ("p", "subtitle", escape(document.subtitle)),
        ("p", "facts", words(document.facts)),
        ("p", "byline", escape(document.byline)),
    )
    header = "\n".join(f'<{tag} class="{kind}">{text}</{tag}>' for tag, kind, text in front if text)
    added = {
        Heading(1, (Span(it.title),), f"_pieces-{number}"): piece_list(it)
        for number, it in enumerate(pieces, 1)
    }
    document = replace(document, blocks=(*document.blocks, *added))
    main = _chapters(_Page(document, cards or {}), added)
    art = f'<div class="emblem">{icon(theme.emblem)}</div>'
    art = (
        f"<figure>{image(document.cover_art, document.title)}</figure>"
        if document.cover_art
        else art
    )
    look = theme.treatments
    return f"""<!DOCTYPE html>
<html lang="{escape(document.language.replace("_", "-"))}" \
dir="{"rtl" if document.right_to_left else "ltr"}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{escape(document.title)}</title>
<style>
{style_sheet(theme, _shown(header + main), document.language)}</style>
</head>
<body class="cover-{look.cover} headings-{look.headings} callouts-{look.callouts} \
tables-{look.tables} opening-{look.opening} ornament-{look.ornament}">
<header>
{art}
{header}
</header>
<main>
{main}
</main>
</body>
</html>
"""


def _shown(html: str) -> str:
    """Each of its words once. Pictures are most of a page, and lie within their tags."""
    return " ".join(set(unescape(re.sub("<[^>]*>", " ", html)).split(" ")))


def _chapters(page: _Page, added: Mapping[Heading, str]) -> str:
    """Each chapter after the contents ends with a way back to them. `added` has HTML by heading."""
    chapters: list[list[Block]] = [[]]
    for block in page.document.blocks:
        if isinstance(block, Heading) and block.level == 1:
            chapters.append([])
        chapters[-1].append(block)
    sections, way_back = [], ""
    for chapter in filter(None, chapters):
        own = added.get(chapter[0], "") if isinstance(chapter[0], Heading) else ""
        sections.append(f"<section>\n{_blocks(chapter, page)}\n{own}{way_back}</section>")
        if any(isinstance(it, blocks.Contents) for it in chapter):
            link = f'<a href="#{CONTENTS}">{icon("arrow-up")}{_contents_title(page.document)}</a>'
            way_back = f'<p class="back">{link}</p>'
    return "\n".join(sections)


def _contents_title(document: Document) -> str:
    """The heading over the contents has the word for them in the document's language."""
    for above, block in pairwise(document.blocks):
        if isinstance(above, Heading) and isinstance(block, blocks.Contents):
            return escape(plain_text(above.text))
    return escape(document.title)


def _blocks(stretch: Iterable[Block], page: _Page) -> str:
    return "\n".join(filter(None, (_block(block, page) for block in stretch)))


def _block(block: Block, page: _Page) -> str:
    match block:
        case Heading():
            tag = f"h{min(6, page.outline.depth(block.level) + 1)}"
            text = (
                f"{_mark(icon(block.icon) + escape(block.number))}<span>{words(block.text)}</span>"
            )
            anchor = f' id="{escape(block.anchor)}"' if block.anchor else ""
            return f'<{tag}{anchor} class="level-{block.level:d}">{text}</{tag}>'
        case blocks.Paragraph():
            return f"<p>{words(block.text)}</p>"
        case blocks.CodeBlock():
            return f'<pre dir="ltr"><code>{escape(block.text)}</code></pre>'
        case blocks.ItemList():
            items = "".join(_item(block, index, page) for index in range(len(block.items)))
            if block.start is None:
                return f"<ul>\n{items}</ul>"
            return f'<ol start="{block.start:d}">\n{items}</ol>'
        case blocks.Quote():
            return f"<blockquote>{_blocks(block.blocks, page)}</blockquote>"
        case blocks.Callout():
            title = f'<p class="label">{icon(CALLOUT_ICONS[block.kind])}{words(block.title)}</p>'
            return f'<aside class="{block.kind}">{title}\n{_blocks(block.blocks, page)}</aside>'
        case blocks.Table():
            return _table(block)
        case blocks.Contents():
            return _contents(block, page.document)
        case blocks.Picture():
            return _figure(image(block, block.caption or file_in_words(block.name)), block.caption)
        case blocks.Figure():
            return figures.figure(block, page.cards)
        case blocks.Sidebar():
            return figures.sidebar(block, _blocks(block.blocks, page))
        case blocks.Index():
            return figures.index(block, page.document)
        case blocks.CardRow():
            return _card_row(block, page)
        case blocks.Chart():
            bars = "".join(_bar(bar, block.top) for bar in block.bars)
            return _figure(f'<div class="chart">\n{bars}</div>', block.caption)
        case blocks.Divider():
            return "<hr>"
        case blocks.PageBreak() | blocks.Columns():
            return ""
    assert_never(block)


def _item(block: blocks.ItemList, index: int, page: _Page) -> str:
    opening = f'<li class="task">{words(block.box(index))}' if index in block.ticks else "<li>"
    return f"{opening}{_blocks(block.items[index], page)}</li>\n"


def _card_row(block: blocks.CardRow, page: _Page) -> str:
    arrow = icon("arrow-left" if page.document.right_to_left else "arrow-right")
    faces = (
        f'<img src="{data_address(page.cards[it.id])}" alt="{escape(f"{it.name}: {it.text}")}">'
        for it in block.cards
        if it.id in page.cards
    )
    return f'<figure class="cards">{(arrow * block.is_chain).join(faces)}</figure>'


def _mark(html: str) -> str:
    return f'<span class="mark">{html}</span> ' if html else ""


def _table(block: blocks.Table) -> str:
    def row(cells: Sequence[RichText], tag: str) -> str:
        pairs = zip(cells, block.alignments, strict=True)
        html = "".join(f'<{tag} class="{to}">{words(cell)}</{tag}>' for cell, to in pairs)
        return f"<tr>{html}</tr>\n"

    head = f"<thead>{row(block.header, 'th')}</thead>" if block.header else ""
    body = "".join(row(cells, "td") for cells in block.rows)
    kind = "table compact" if block.compact else "table"
    return f'<div class="{kind}" tabindex="0"><table>{head}<tbody>\n{body}</tbody></table></div>'


def _contents(block: blocks.Contents, document: Document) -> str:
    listed = block.listed(document)
    top = min((entry.level for entry in listed), default=1)
    links = "".join(
        f'<a class="depth-{entry.level - top}" href="#{escape(entry.anchor)}">'
        f"{_mark(escape(entry.number))}{escape(plain_text(entry.text))}</a>\n"
        for entry in listed
    )
    is_first = block is next(it for it in document.blocks if isinstance(it, blocks.Contents))
    anchor = f' id="{CONTENTS}"' * is_first
    return f'<nav{anchor} aria-label="{_contents_title(document)}">\n{links}</nav>'


def _figure(html: str, caption: str) -> str:
    below = f"<figcaption>{escape(caption)}</figcaption>" if caption else ""
    return f"<figure>{html}{below}</figure>"


def _bar(bar: blocks.Bar, top: float) -> str:
    shapes = f'<span class="bar" style="width:{bar.value / top:.2%}"></span>'
    if bar.interval:
        low, high = (end / top for end in bar.interval)
        place = f"inset-inline-start:{low:.2%};width:{high - low:.2%}"
        shapes += f'<span class="interval" style="{place}"></span>'
    return f"<span>{escape(bar.label)}</span><div>{shapes}</div><span>{escape(bar.figure)}</span>\n"
