"""Markdown as people type it, made into the stricter Markdown that the library reads.

The library wants four spaces a level and a blank line before a list, and its tree forgets where
each line came from. So lines are indented afresh, and each takes along the number of its origin.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulepress.compose.blocks import Origin
from rulepress.compose.markdown.tokens import ORIGIN, read_origin
from rulepress.diagnostics import ContentError

MOST_LEVELS = 8

_NUMBERED = re.compile("\ufdd4([0-9]+)\ufdd5")
_ITEM = re.compile(r"(?:[-*+]|\d{1,9}\.) +\S")
_FIRST_ITEM = re.compile(r"(?:[-*+]|1\.) ")
_ALONE = re.compile(r"::: |#{1,6} ")
_HAS_WORDS = re.compile(r"[^\s\-=*_|:>]")
_QUOTE_MARKS = re.compile(r"(?:> *|[-*+] +|\d+\. +)*")


class Lines:
    """`text` is ready for the library; `take_origin` reads what an element's text carries."""

    def __init__(self, markdown: str, origin: Origin, *, is_file: bool) -> None:
        self._origins: list[Origin] = []
        self.text = "\n".join(self._regular(self._attributed(markdown, origin, is_file)))

    def take_origin(self, text: str) -> tuple[str, Origin | None]:
        found = _NUMBERED.search(text)
        return _NUMBERED.sub("", text), self._origins[int(found[1])] if found else None

    @staticmethod
    def _attributed(markdown: str, origin: Origin, is_file: bool) -> Iterator[tuple[str, Origin]]:
        """Each line belongs to the last passage that starts in it, or else the one it is in."""
        within: list[Origin] = []
        markdown = re.sub("[\x02\x03\ufdd4\ufdd5]", "", markdown)
        for number, line in enumerate(re.split(r"\r\n?|\n", markdown), start=1):
            text = ORIGIN.sub("", line).expandtabs(4)
            if is_file:
                at = replace(origin.at, line=number, column=1, length=len(text), source_line=text)
                origin = replace(origin, at=at)
            owner = within[-1] if within else origin
            for payload in ORIGIN.findall(line):
                if payload:
                    owner = read_origin(payload) or owner
                    within.append(owner)
                elif within:
                    within.pop()
            yield text, owner

    def _regular(self, lines: Iterator[tuple[str, Origin]]) -> Iterator[str]:
        indents = [0]
        inside = ""  # what the line before is part of: "item", "paragraph" or nothing
        for line, origin in lines:
            text = line.lstrip(" ")
            if not text.strip():
                inside = ""
                yield ""
                continue
            is_item = bool(_ITEM.match(text)) and (
                inside != "paragraph" or bool(_FIRST_ITEM.match(text))
            )
            opens_callout = text.startswith("!!! ")
            is_alone = bool(_ALONE.match(text))
            if is_item or opens_callout or is_alone or not inside:
                _follow(indents, len(line) - len(text))
                if inside and not (is_item and inside == "item"):
                    yield ""
                inside = "item" if is_item else "" if opens_callout or is_alone else "paragraph"
            _check_depth(len(indents), text, origin)
            yield "    " * (len(indents) - 1) + self._numbered(text, origin)
            if is_alone:
                yield ""

    def _numbered(self, text: str, origin: Origin) -> str:
        if re.match(r"#+[^# ]", text):
            text = "\\" + text
        if text.startswith("!!! ") and '"' not in text:
            text = f'{text.rstrip()} ""'
        if not _HAS_WORDS.search(text):
            return text
        # The number goes last in the line, but inside any closing quote, pipe or hashes.
        end = len(text.rstrip().removesuffix('"') if text[0] == "!" else text.rstrip(" |#"))
        if (end - len(text[:end].rstrip("\\"))) % 2:
            end += 1
        self._origins.append(origin)
        return f"{text[:end]}\ufdd4{len(self._origins) - 1}\ufdd5{text[end:]}"


def _follow(indents: list[int], indent: int) -> None:
    """Two more spaces than the level before are one level deeper."""
    while indent < indents[-1] - 1:
        indents.pop()
    if indent >= indents[-1] + 2:
        indents.append(indent)


def _check_depth(levels: int, text: str, origin: Origin) -> None:
    opening = _QUOTE_MARKS.match(text)
    marks = re.findall(r"[-*+>.]", opening[0]) if opening and _HAS_WORDS.search(text) else []
    if levels - 1 + len(marks) > MOST_LEVELS:
        message = f"{origin.name} nests lists, quotes and callouts over {MOST_LEVELS} deep"
        raise ContentError.at(origin.at, message, "indent less", code="over-limit")
