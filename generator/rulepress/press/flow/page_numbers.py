"""The pages that things fell on, for the words that refer to them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from rulepress.compose.blocks import Document
from rulepress.compose.index import IndexEntry
from rulepress.compose.inline import Inline, PageReference, RichText, Span
from rulepress.press.flow.columns import Page

DEEPEST_CHIEF = 2
"""A term in a heading down to this level is taken to be explained there."""
UNKNOWN = "00"
"""Keeps room for a number until the pages are known."""


@dataclass(frozen=True, slots=True)
class PageNumbers:
    anchors: Mapping[str, int] = field(default_factory=dict)
    mentions: Mapping[IndexEntry, Mapping[int, bool]] = field(default_factory=dict)
    """The pages of each term, and whether each is where it is explained."""

    @classmethod
    def of(cls, pages: Iterable[Page], first_number: int) -> "PageNumbers":
        anchors: dict[str, int] = {}
        mentions: dict[IndexEntry, dict[int, bool]] = {}
        for number, page in enumerate(pages, first_number):
            for part, _ in page.placed():
                if part.heading and part.heading.anchor:
                    anchors[part.heading.anchor] = number
                is_chief = bool(part.heading and part.heading.level <= DEEPEST_CHIEF)
                for term in part.terms:
                    found = mentions.setdefault(term, {})
                    found[number] = found.get(number, False) or is_chief
        for term, found in mentions.items():
            if term.anchor in anchors:
                mentions[term] = dict.fromkeys(found, False) | {anchors[term.anchor]: True}
        return cls(anchors, mentions)

    def filled(self, text: RichText, document: Document) -> RichText:
        """With a number in each reference."""
        pattern = document.page_reference or "({page})"
        return tuple(self._filled(part, pattern) for part in text)

    def _filled(self, part: Inline, pattern: str) -> Inline:
        if not isinstance(part, PageReference):
            return part
        number = str(self.anchors.get(part.anchor, UNKNOWN))
        if part.text:
            return Span(number, link=part.link)
        # A bracket that is as wide as a letter brings its own space.
        space = "" if pattern[:1] in "（［" else " "
        words = pattern.replace(" ", "\N{NO-BREAK SPACE}").replace("{page}", number)
        return Span(space + words, part.bold, part.italic)
