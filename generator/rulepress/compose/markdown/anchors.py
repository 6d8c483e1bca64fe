"""The anchors of a document's headings, and the names by which a link may call them."""

import re
from collections import Counter
from urllib.parse import unquote

from rulepress.diagnostics import Location, Report, did_you_mean


class Anchors:
    def __init__(self) -> None:
        self.titles: dict[str, str] = {}
        """The words of each anchor's heading."""
        self._taken: set[str] = set()
        self._repeats: Counter[str] = Counter()
        self._by_letters: dict[str, str] = {}

    def new(self, wanted: str) -> str:
        anchor = stem = "-".join(re.findall(r"\w+", wanted)) or "section"
        while anchor in self._taken:
            self._repeats[stem] += 1
            anchor = f"{stem}-{self._repeats[stem]}"
        self._taken.add(anchor)
        self.also_called(anchor, anchor)
        return anchor

    def also_called(self, anchor: str, name: str) -> None:
        if letters := _letters(name):
            self._by_letters.setdefault(letters, anchor)

    def link(self, typed: str, at: Location, report: Report) -> str:
        """Programs make anchors from a heading's words in many ways, but all keep its letters."""
        name = unquote(typed)
        if anchor := name if name in self._taken else self._by_letters.get(_letters(name)):
            return f"#{anchor}"
        message = f"this links to '{name}', which is no heading or chapter of this document"
        hint = did_you_mean(name, sorted(self._taken))
        report.warning(at, message, hint, code="broken-link")
        return ""


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
