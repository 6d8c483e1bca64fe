"""The lines of a document's Markdown, each with the place where its words were written."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from rulepress.compose.blocks import Origin
from rulepress.compose.markdown.tokens import ORIGIN, origin_mark
from rulepress.diagnostics import Location
from rulepress.files.yaml.nodes import Scalar

_WORDS_OF_LINE = re.compile(r"\S(?:.*\S)?")


@dataclass(frozen=True, slots=True)
class Writing:
    """Where a line was written."""

    origin: Origin
    passage: int | None = None
    """The same for all the lines of one passage. A template's own lines have none."""
    beside: str = ""
    """The file from which the paths of its pictures start, if that is not the game's own."""
    original: str = ""
    """The whole passage that this line's is a translation of, if it is one."""


class WrittenLine(str):
    """A line, or what is left of it after the marks of the blocks that it is in."""

    writing: Writing

    @classmethod
    def made(cls, text: str, writing: Writing) -> "WrittenLine":
        line = cls(text)
        line.writing = writing
        return line

    def after(self, count: int) -> "WrittenLine":
        return self.made(self[count:], self.writing)

    @property
    def indent(self) -> int:
        return len(self) - len(self.lstrip(" "))

    @property
    def is_blank(self) -> bool:
        return self.indent == len(self)


class Passages:
    """Numbers the lines of a kit's passages, so that each can be traced after a template."""

    def __init__(self) -> None:
        self._writings: list[Writing] = []

    def marked(
        self, markdown: str, source: Scalar, name: str, beside: str = "", original: str = ""
    ) -> str:
        """`markdown` is `source` with its placeholders filled. Its faults will name `name`."""
        typed, passage = list(_WORDS_OF_LINE.finditer(source)), len(self._writings)
        sources = _sources(_WORDS_OF_LINE.findall(markdown), typed)

        def mark(line: re.Match[str]) -> str:
            places = _places(source, next(sources)) or (source.at,)
            origin = Origin(places[0], name, places)
            self._writings.append(Writing(origin, passage, beside, original))
            return origin_mark(len(self._writings) - 1) + line[0]

        return _WORDS_OF_LINE.sub(mark, markdown)

    def lines(self, markdown: str, origin: Origin) -> Iterator[WrittenLine]:
        """`origin` is blamed for those that are of no passage."""
        for line in re.split(r"\r\n?|\n", markdown):
            numbers = map(int, ORIGIN.findall(line))
            known = [self._writings[it] for it in numbers if it < len(self._writings)]
            text = ORIGIN.sub("", line).expandtabs(4)
            yield WrittenLine.made(text, known[-1] if known else Writing(origin))


def joined(lines: Sequence[str]) -> str:
    return "\n".join(line.lstrip(" ") for line in lines).strip(" \n")


def origin_of(lines: Sequence[WrittenLine]) -> Origin:
    first = lines[0].writing.origin
    places = dict.fromkeys(at for line in lines for at in line.writing.origin.lines)
    return Origin(first.at, first.name, tuple(places))


def _sources(filled: list[str], typed: list[re.Match[str]]) -> Iterator[list[re.Match[str]]]:
    """The typed lines behind each filled one. They differ where a placeholder takes several."""
    if len(filled) == len(typed):
        yield from ([line] for line in typed)
        return
    matcher = SequenceMatcher(None, filled, [line[0] for line in typed])
    for _, start, stop, first, last in matcher.get_opcodes():
        if stop - start == last - first:
            yield from ([line] for line in typed[first:last])
        else:
            yield from [typed[first:last]] * (stop - start)


def _places(source: Scalar, lines: list[re.Match[str]]) -> tuple[Location, ...]:
    """A line of text may be folded over several of its file."""
    places: dict[int, Location] = {}
    for line in lines:
        start, stop = line.span()
        is_folded = source.locate(start).line != source.locate(stop - 1).line
        for word in re.finditer(r"\S+" if is_folded else ".+", line[0]):
            at = source.locate(start + word.start(), len(line[0]) - word.start())
            places.setdefault(at.line, at)
    return tuple(places.values())
