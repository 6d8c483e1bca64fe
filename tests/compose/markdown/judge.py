"""What markdown-it-py reads in a document, and what we read, in one form that can be compared."""

import re
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from rulepress.compose import blocks
from rulepress.compose.markdown.reader import parse_blocks
from rulepress.diagnostics import Report

JUDGE = MarkdownIt("commonmark").enable(["table", "strikethrough"])
ALIGNMENTS = {"text-align:center": "center", "text-align:right": "end"}


def theirs(markdown):
    return _their_blocks(SyntaxTreeNode(JUDGE.parse(markdown)))


def ours(markdown):
    return _our_blocks(parse_blocks(markdown, report=Report()))


def _letters(stretches):
    """Each character with its styles. Spaces have none, and count as a browser shows them."""
    shown = []
    for text, styles in stretches:
        for character in re.sub("[ \t]+", " ", text):
            if character == "\n" and shown[-1:] == [" "]:
                shown.pop()
            if character not in " \n":
                shown.append((character, *sorted(set(styles))))
            elif shown and (character == "\n" or shown[-1] not in (" ", "\n")):
                shown.append(character)
    while shown and shown[-1] in (" ", "\n"):
        shown.pop()
    return shown


def _their_stretches(node, styles=()):
    for it in node.children:
        match it.type:
            case "text":
                yield it.content, styles
            case "code_inline":
                yield it.content, (*styles, "code")
            case "softbreak" | "hardbreak":
                yield " " if it.type == "softbreak" else "\n", ()
            case "link":
                yield from _their_stretches(it, (*styles, unquote(it.attrs["href"])))
            case "inline":
                yield from _their_stretches(it, styles)
            case _:
                yield from _their_stretches(it, (*styles, it.type))


def _their_words(node):
    return _letters(_their_stretches(node))


def _their_blocks(parent):
    found = []
    for it in parent.children:
        match it.type:
            case "paragraph" if words := _their_words(it):
                found.append(("paragraph", words))
            case "heading":
                found.append(("heading", int(it.tag[1]), _their_words(it)))
            case "fence" | "code_block" if it.content.strip():
                text = re.sub(r"(?m) +$", "", it.content.expandtabs(4)).strip("\n")
                found.append(("code", text))
            case "blockquote":
                found.append(("quote", _their_blocks(it)))
            case "bullet_list" | "ordered_list":
                start = it.attrs.get("start", 1) if it.type == "ordered_list" else None
                found.append(("list", start, [_their_blocks(item) for item in it.children]))
            case "table":
                rows = [row.children for part in it.children for row in part.children]
                sides = [ALIGNMENTS.get(cell.attrs.get("style"), "start") for cell in rows[0]]
                found.append(("table", sides, [list(map(_their_words, row)) for row in rows]))
            case "hr":
                found.append(("divider",))
    return found


def _our_words(text):
    def styles(span):
        named = {"strong": span.bold, "em": span.italic, "s": span.struck, "code": span.code}
        return [
            name for name, is_set in (named | {unquote(span.link): span.link}).items() if is_set
        ]

    return _letters((span.text, styles(span)) for span in text)


def _our_blocks(read):
    found = []
    for it in read:
        match it:
            case blocks.Paragraph() if words := _our_words(it.text):
                found.append(("paragraph", words))
            case blocks.Heading():
                found.append(("heading", it.level, _our_words(it.text)))
            case blocks.CodeBlock():
                found.append(("code", it.text))
            case blocks.Quote():
                found.append(("quote", _our_blocks(it.blocks)))
            case blocks.ItemList():
                found.append(("list", it.start, list(map(_our_blocks, it.items))))
            case blocks.Table():
                rows = (it.header or [()] * len(it.alignments), *it.rows)
                cells = [list(map(_our_words, row)) for row in rows]
                found.append(("table", list(it.alignments), cells))
            case blocks.Divider():
                found.append(("divider",))
    return found
