"""A document's lines have more than a card's: entities, some HTML, and lines that join."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from html import unescape
from html.entities import html5
from itertools import groupby
from typing import ClassVar

from rulepress.compose.blocks import Origin, plain_text
from rulepress.compose.inline import Inline, PageReference, RichText, Span
from rulepress.compose.markdown import html_tags
from rulepress.compose.markdown.anchors import Anchors
from rulepress.compose.markdown.block_parser import TABLE_RULE
from rulepress.compose.markdown.emphasis import StyleMark
from rulepress.compose.markdown.inline_reader import ENTITY, InlineReader, syntax
from rulepress.compose.markdown.pictures import ICONS, OwnPictures
from rulepress.diagnostics import Report

_FOREIGN = {
    r"\[\^[^\s\[\]]+\]": "there are no footnotes; put the note in brackets, or in a callout",
    r"\[\[[^\[\]\n]+\]\](?!\()|\[(?:TOC|toc)\](?!\()": "write a link as [words](#heading)",
    r"(?<![\w~])~(?=[^\W\d][^~\n]*\w~(?![\w~]))": "to strike words out, put '~~' around them",
    r"(?<![\w=])==(?=\w[^=\n]*\w==)": "there is no highlighting; make the words bold",
    r"\$\$|\$(?=(?![\s\d])[^$\n]*[\\^_][^$\n]*\$)": "there are no formulas; use × or ½",
    r"^\\(?:page(?:break)?|newpage)\b": "for a new page, write '::: page-break'",
    r"</?su[bp]>": "type the raised or lowered character itself, such as ² or ₂",
    r"\{[{%]|\{:|^\\[a-z]+\b": "it is another program's markup; delete it",
    r"<!--": "end the comment with '-->'",
    r"<[?!][A-Za-z]": "delete it",
    r"^(?:#{2,6}(?=[^\s#])|#(?=[^\W\d]))": "for a heading, put a space after it",
    rf"^\|(?=.+\|$)|^(?=.*\|){TABLE_RULE}": (
        "a table needs a line such as |---|---| under its first row, with as many cells as that"
    ),
}
"""Markup that is printed as typed, each kind with its hint."""
_WITHIN_DOCUMENT = re.compile(
    r"(?i)(?=.)(?:(?:[^:#]*/)?(?P<file>[^:#/]+\.(?:md|markdown)))?(?:#(?P<anchor>.*))?"
)
"""The chapters' files are all one document."""
_PAGE_TITLE = re.compile(r"""(?i)["'](page|number)["'] *\)$""")
"""Such a title follows its link's target after a space, until `with_page_references` sees it."""
_LINE_EDGE = re.compile(r"[ \u2003]*\n[ \u2003]*")


@dataclass(frozen=True, slots=True)
class ProseContext:
    """What all the prose of one document shares."""

    report: Report
    pictures: OwnPictures | None
    references: Mapping[str, Mapping[str, str]]
    """What each file defines for links by reference."""
    anchors: Anchors | None


class ProseReader(InlineReader):
    PATTERNS: ClassVar[dict[str, str]] = {
        "line_end": r"(?:\\|(?<! ) *)\n",
        "comment": r"<!--(?:-?>|(?s:.*?)-->)",
        "foreign": f"(?m:{'|'.join(_FOREIGN)})",
        **InlineReader.PATTERNS,
        "address": InlineReader.PATTERNS["address"] + r"|<[\w.+-]+@[\w-]+(?:\.[\w-]+)+>",
        "typed_break": r"(?:\\r)?\\n",
        "tag": html_tags.TAG,
        "entity": ENTITY,
    }
    SYNTAX = syntax(**PATTERNS)
    HOW_TO_BREAK = "to break a line, type <br>"

    def __init__(
        self, text: str, context: ProseContext, origin: Origin, beside: str, before: str = ""
    ) -> None:
        """`before` is what comes first in the same lines, as a row's other cells do."""
        warn = partial(context.report.warning, code="bad-markdown")
        super().__init__(text, context.pictures, origin.find, warn)
        self.context, self.before = context, before
        self.references, self.beside = context.references.get(beside, {}), beside

    def read(self) -> RichText:
        return trimmed(super().read())

    def line_end(self, found: re.Match[str]) -> None:
        """Lines join with a space, save in scripts that use none."""
        if found[0].startswith(("\\", "  ")):
            self.say("\n")
            return
        # Up to three stars of emphasis may stand between the gap and a character that prints.
        before = self.text[max(0, found.start() - 4) : found.start()].rstrip("*")
        after = self.text[found.end() : found.end() + 4].lstrip("*")
        self.say("" if _is_unspaced(before[-1:]) and _is_unspaced(after[:1]) else " ")

    def comment(self, found: re.Match[str]) -> None:
        if self.text[found.start() - 1 : found.start()] == " " == self.text[found.end() :][:1]:
            self.position += 1

    def foreign(self, found: re.Match[str]) -> None:
        kinds = (it for it in _FOREIGN if re.compile(it, re.M).match(self.text, found.start()))
        self.as_typed(found, _FOREIGN[next(kinds)])

    def entity(self, found: re.Match[str]) -> None:
        if found[0][1] == "#" or found[0][1:] in html5:
            self.say(unescape(found[0]))
        else:
            self.as_typed(found, "no character has that name; type the character itself")

    def tag(self, found: re.Match[str]) -> None:
        name, closes = html_tags.name_of(found[0]), found[0].startswith("</")
        given = html_tags.attributes_of(found[0])
        if name == "br":
            self.say("\n")
        elif name == "img" and not closes:
            size = (html_tags.size_of(given.get(side, "")) for side in ("width", "height"))
            self.picture(found, given.get("src", ""), given.get("alt", ""), *size)
        elif name not in html_tags.KNOWN or html_tags.holds_words(found[0]):
            self.as_typed(found, "if that is meant, put a backslash before the '<'")
        elif name == "a":
            link = self.link(found, given["href"]) if "href" in given else ""
            self.parts.append(StyleMark(link=link))
        elif style := html_tags.STYLES.get(name):
            self.parts.append(StyleMark(closes=[style]) if closes else StyleMark(opens=[style]))
        elif not closes:
            self._stand_in(html_tags.STAND_INS[name])
            message = f"the HTML tag <{name}> is not followed, though its words are printed"
            self.warn(found, message, "write it in Markdown, or delete the tag")
        elif name in html_tags.BLOCK_TAGS:
            self._stand_in("\n")

    def unknown_icon(self, found: re.Match[str], near_miss: str) -> str:
        after = self.text[found.end() : found.end() + 1]
        is_name = found[0][1].isascii() and found[0][1].islower() and not after.isalnum()
        hint = f"type the symbol itself, or save a picture as {ICONS}/{found[0][1:-1]}.svg"
        return near_miss or hint * is_name

    def link(self, found: re.Match[str], target: str) -> str:
        within = _WITHIN_DOCUMENT.fullmatch(target)
        if within and self.context.anchors:
            name = within["anchor"] or within["file"] or ""
            link = self.context.anchors.link(name, self.locate(found), self.context.report)
            typed = self.text[found.start() : self.position]
            if typed.startswith("[]"):
                self.say(self.context.anchors.titles.get(link[1:], name))
            title = _PAGE_TITLE.search(typed)
            asked = title[1].lower() if title else "page" * typed.startswith("[]")
            return f"{link} {asked}" if link and asked else link
        return super().link(found, target)

    def _stand_in(self, gap: str) -> None:
        """Tags that follow each other end one line between them."""
        said = (it.text for it in reversed(self.parts) if isinstance(it, Span) and it.text != " ")
        self.say(gap.removeprefix("\n") if next(said, "").endswith("\n") else gap)


def trimmed(text: RichText) -> RichText:
    """Without the spaces at the ends of its lines."""
    parts: list[Inline] = []
    for index, part in enumerate(text):
        if isinstance(part, Span) and not part.code:
            words = _LINE_EDGE.sub("\n", part.text) if "\n" in part.text else part.text
            words = words if parts else words.lstrip(" \n\u2003")
            words = words.rstrip(" \n\u2003") if index == len(text) - 1 else words
            parts += [replace(part, text=words)] if words else []
        else:
            parts.append(part)
    return tuple(parts)


def with_page_references(text: RichText) -> RichText:
    """After each link that asks for it, a place for its page's number."""
    parts: list[Inline] = []
    for link, run in groupby(text, lambda it: it.link if isinstance(it, Span) else ""):
        target, _, asked = link.partition(" ")
        if not asked:
            parts += run
            continue
        words = [replace(it, link=target) for it in run if isinstance(it, Span)]
        if asked == "number":
            parts.append(PageReference(plain_text(tuple(words)), link=target, anchor=target[1:]))
        else:
            last = words[-1] if words else Span("")
            parts += (*words, PageReference("", last.bold, last.italic, anchor=target[1:]))
    return tuple(parts)


def _is_unspaced(character: str) -> bool:
    is_wide = unicodedata.east_asian_width(character or " ") in "WF"
    is_letter = is_wide and not unicodedata.category(character).startswith("So")
    return is_letter and not unicodedata.name(character, "").startswith("HANGUL")
