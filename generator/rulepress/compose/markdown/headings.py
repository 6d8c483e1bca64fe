"""What a heading's braces say, and the anchor of each heading in a document."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from posixpath import basename

from rulepress.compose.blocks import plain_text
from rulepress.compose.markdown.block_parser import BlockElement, block_tree
from rulepress.compose.markdown.lines import WrittenLine, joined
from rulepress.compose.markdown.prose_reader import ProseContext, ProseReader
from rulepress.compose.markdown.tokens import unescaped
from rulepress.diagnostics import Report

_ATTRIBUTES = re.compile(r"(?<!\\)\{((?: *+(?:anchor=|number=|[#.])[^\s{}]++)+) *\}$")
_HTML_ANCHOR = re.compile(r"""<\w+\s[^<>]*?(?<![\w-])(?:id|name)=["']?([^\s"'<>]+)""")


def with_attributes(heading: BlockElement) -> tuple[str, dict[str, str]]:
    """Its words, and what the braces after them say."""
    markdown = joined(heading.lines)
    if not (found := _ATTRIBUTES.search(markdown)):
        return markdown, {}
    pairs = (re.sub("^#", "anchor=", it).partition("=") for it in found[1].split())
    given = {key: unescaped(value.replace("\\", "")) for key, _, value in pairs}
    return markdown[: found.start()].rstrip(" "), given


def heading_anchors(root: BlockElement, context: ProseContext) -> dict[BlockElement, str]:
    """Made first, as a link may lead ahead. One in HTML stands for the nearest heading."""
    anchors, made, waiting = context.anchors, dict[BlockElement, str](), list[str]()
    assert anchors
    quiet, last = replace(context, report=Report(), anchors=None), ""
    for element in root.descendants():
        waiting += _HTML_ANCHOR.findall("".join(element.lines))
        if element.tag == "heading":
            (markdown, given), writing = with_attributes(element), element.lines[0].writing
            words = plain_text(ProseReader(markdown, quiet, writing.origin, "").read())
            last = made[element] = anchors.new(given.get("anchor") or words.lower())
            anchors.titles[last] = words
            waiting += (words, basename(writing.beside))
        if last and (element.tag == "heading" or not element.lines[-1].endswith("</a>")):
            while waiting:
                anchors.also_called(last, waiting.pop())
    for heading, words in _untranslated(list(made)):
        anchors.also_called(made[heading], words)
    return made


def _untranslated(headings: Sequence[BlockElement]) -> Iterator[tuple[BlockElement, str]]:
    """Translators leave a link's target as it is, so it still names the original heading."""
    for _, group in groupby(headings, lambda it: it.lines[0].writing.passage):
        translated = list(group)
        writing = translated[0].lines[0].writing
        if writing.original:
            lines = (WrittenLine.made(it, writing) for it in writing.original.splitlines())
            originals = (joined(it.lines) for it in block_tree(lines).descendants("heading"))
            yield from zip(translated, originals, strict=False)
