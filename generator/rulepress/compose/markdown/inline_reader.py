"""Emphasis, code, links, icons and figures within a line of Markdown."""

import re
import string
import threading
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, TypeAlias

from rulepress.compose.inline import Icon, Inline, RichText, Span
from rulepress.compose.markdown.tokens import (
    FIGURE,
    ORIGIN,
    RESERVED,
    read_figure,
    with_quoted_joined,
)
from rulepress.definition.icons import icon_names
from rulepress.diagnostics import did_you_mean

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from markdown import Markdown

Warn: TypeAlias = Callable[[str, str], None]
"""Takes a message and a hint."""

# The library's search for a closing bracket or backtick is quadratic.
MOST_MARKS = 2000

_MARKS = re.compile(r"[\\`*_\[]|<https?:")
_SPECIAL = re.compile(f"{_MARKS.pattern}|:[a-z]|{RESERVED.pattern}")
# One class of characters is searched several times faster than alternatives are.
_STARTS_SPECIAL = re.compile(r"[\\`*_\[:" + RESERVED.pattern[1:])
_SYMBOL = re.compile(f"{FIGURE.pattern}|(?<![A-Za-z]):([a-z][a-z0-9-]*):")
_ESCAPED = re.compile("\x02([0-9]+)\x03")
_LINK = re.compile(r"(?:https?://|mailto:|#)[^\s\x00-\x1f]+", re.IGNORECASE)
_per_thread = threading.local()


def parse_inline(markdown: str, warn: Warn | None = None) -> RichText:
    """One stretch of text with no blocks in it. A newline is a line break; HTML stays text."""
    if not markdown.isascii():
        markdown = with_quoted_joined(ORIGIN.sub("", markdown))
    if is_plain(markdown):
        return (Span(markdown),) if markdown else ()
    text, warnings = _parsed(markdown)
    if warn:
        for message, hint in warnings:
            warn(message, hint)
    return text


@lru_cache(maxsize=2048)
def _parsed(markdown: str) -> tuple[RichText, list[tuple[str, str]]]:
    """Remembered, as documents share passages and a preview reads them after every save."""
    warnings: list[tuple[str, str]] = []
    reader = _InlineReader(lambda message, hint: warnings.append((message, hint)))
    return _joined(reader.read(re.sub("[\x02\x03]", "", markdown))), warnings


def is_plain(markdown: str) -> bool:
    """A quick test that is true only of text with nothing in it to parse."""
    return not (_STARTS_SPECIAL.search(markdown) and _SPECIAL.search(markdown))


def is_allowed_link(target: str) -> bool:
    return _LINK.fullmatch(target) is not None


class _InlineReader:
    def __init__(self, warn: Warn) -> None:
        self.warn = warn

    def read(self, markdown: str) -> Iterator[Inline]:
        marks = len(_MARKS.findall(markdown))
        if marks > MOST_MARKS:
            self.warn(
                f"over {MOST_MARKS} Markdown marks in one paragraph are printed as typed",
                "divide it into paragraphs",
            )
        if not 0 < marks <= MOST_MARKS:
            return self._words(markdown, Span(""))
        from xml.etree.ElementTree import Element, SubElement

        root = Element("div")
        SubElement(root, "p").text = markdown
        try:
            _library().treeprocessors["inline"].run(root)
            return iter(list(self._element(root, Span(""))))
        except RecursionError:
            del _per_thread.library
            self.warn("emphasis nested this deep is printed as typed", "use less of it")
            return self._words(markdown, Span(""))

    def _element(self, element: "Element", style: Span) -> Iterator[Inline]:
        if element.tag == "code":
            import html

            yield replace(style, text=_literal(html.unescape(element.text or "")), code=True)
            return
        if element.tag == "strong":
            style = replace(style, bold=True)
        elif element.tag == "em":
            style = replace(style, italic=True)
        elif element.tag == "a":
            style = replace(style, link=self._target(_literal(element.get("href", ""))))
        yield from self._words(element.text or "", style)
        for child in element:
            yield from self._element(child, style)
            yield from self._words(child.tail or "", style)

    def _target(self, target: str) -> str:
        if is_allowed_link(target):
            return target
        self.warn(
            f"'{target[:80]}' is left unlinked",
            "a link starts with 'https://', 'http://', 'mailto:' or '#'",
        )
        return ""

    def _words(self, text: str, style: Span) -> Iterator[Inline]:
        done = position = 0
        while found := _SYMBOL.search(text, position):
            symbol = self._icon(found[2]) if found[2] else read_figure(found[1])
            if found[2] and symbol is None:
                position = found.end() - 1
                continue
            yield replace(style, text=_literal(text[done : found.start()]))
            if symbol is None:
                self.warn("a figure cannot be drawn", "check its icon's name and its colour")
            else:
                yield symbol
            done = position = found.end()
        yield replace(style, text=_literal(text[done:]))

    def _icon(self, name: str) -> Icon | None:
        if name in icon_names():
            return Icon(name)
        if hint := _near_icon(name):
            self.warn(f"no icon called '{name}', so it is printed as text", hint)
        return None


@lru_cache(maxsize=256)
def _near_icon(name: str) -> str:
    """Only a near miss is taken for a slip: colons have other uses."""
    alike = sorted(known for known in icon_names() if known[:2] == name[:2])
    hint = did_you_mean(name, alike) if len(name) > 3 else ""
    return hint if hint.startswith("did you mean") else ""


def _literal(text: str) -> str:
    return RESERVED.sub("", _ESCAPED.sub(lambda code: chr(int(code[1])), text))


def _joined(parts: Iterator[Inline]) -> RichText:
    """Without empty spans, and with neighbours of one style made one."""
    joined: list[Inline] = []
    for part in parts:
        last = joined[-1] if joined else None
        if not isinstance(part, Span):
            joined.append(part)
        elif isinstance(last, Span) and replace(last, text=part.text) == part:
            joined[-1] = replace(last, text=last.text + part.text)
        elif part.text:
            joined.append(part)
    return tuple(joined)


def _library() -> "Markdown":
    """A parser keeps state as it runs, so each thread has its own."""
    if not hasattr(_per_thread, "library"):
        from markdown import Markdown

        made = Markdown()
        made.ESCAPED_CHARS = list(string.punctuation)
        for name in (
            *("html", "entity", "automail", "linebreak", "reference", "short_reference"),
            *("image_link", "image_reference", "short_image_ref"),
        ):
            made.inlinePatterns.deregister(name)
        _per_thread.library = made
    library: Markdown = _per_thread.library
    return library
