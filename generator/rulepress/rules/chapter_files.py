"""Chapters that are Markdown files. Each becomes passages, one from each heading to the next."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from rulepress.definition.game.file import GameFile
from rulepress.definition.game.printed_parts import Chapter, ChapterFromFile
from rulepress.definition.messages import Message, with_plain_braces
from rulepress.diagnostics import ContentError, Location, Report
from rulepress.files.folder import MEBIBYTE, Folder
from rulepress.files.text import decode
from rulepress.files.yaml.nodes import Scalar, Source
from rulepress.rules.expressions.placeholders import Known, values_in
from rulepress.rules.expressions.scope import Scope

MOST_CHAPTER_BYTES = 2 * MEBIBYTE
SUFFIXES = (".md", ".markdown")

_VERBATIM = (
    r"^[-+*>\d.) \t]*(?P<fence>```+|~~~+)[^`\n]*$(?s:.*?)(?:^[> \t]*(?P=fence)|\Z)"
    r"|`[^`\n]+`|<!--(?s:.*?)(?:-->|\Z)"
)
_HEADING = re.compile(rf"{_VERBATIM}|(?<=\n\n)#{{1,6}} (?P<heading>.*)", re.MULTILINE)
_IN_BRACES = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
_BRACES = re.compile(
    rf"{_VERBATIM}|(?<![\\{{])(?=\{{[^\W\d])(?P<placeholder>{_IN_BRACES})|[{{}}]", re.M
)
_FRONT_MATTER = re.compile(r"---\n(?:\n*[\w-]+:.*\n(?:[ #-].*\n)*?)*\n*(?:---|\.\.\.) *\n")


class _Section(Scalar):
    """Part of a file, with a backslash added before each brace that is no placeholder's."""

    source: Source

    def locate(self, offset: int, length: int = 1) -> Location:
        row = bisect_left(self._line_ends, offset)
        start = self._line_ends[row - 1] + 1 if row else 0
        column = len(re.sub(r"\\(?=[{}])", "", self[start:offset]))
        row += self.at.line - 1
        return self.source.at(row, column, min(length, len(self.source.line(row)) - column))

    @cached_property
    def _line_ends(self) -> list[int]:
        return [found.start() for found in re.finditer("\n", self)]


def with_chapter_files(file: GameFile, folder: Folder, scope: Scope, report: Report) -> GameFile:
    chapters = dict(file.chapters)
    for id_, chapter in file.chapters.items():
        with report.catching():
            if name := _file_of(chapter, folder):
                sections = dict(_sections(name, folder, replace(scope, in_play=False), report))
                kept = {key: it for key, it in chapter if key in chapter.typed_fields - {"text"}}
                kept |= {"origin": chapter.origin, "file": name, "sections": sections}
                chapters[id_] = ChapterFromFile(**kept)
    return file.replacing(chapters=chapters) if chapters else file


def _file_of(chapter: Chapter, folder: Folder) -> Scalar | None:
    text = chapter.text
    if bool(text) == bool(chapter.file):
        message = "a chapter needs either 'text' or 'file'"
        raise ContentError.at(chapter.at, message, code="conflicting-keys")
    if text and text.source.lower().endswith(SUFFIXES) and folder.has(text.source[:255]):
        return text.source
    return chapter.file


def _sections(
    name: Scalar, folder: Folder, scope: Scope, report: Report
) -> Iterator[tuple[str, Message]]:
    """By their headings' words, which a catalog knows them by."""
    label = folder.label(name)
    text = decode(folder.read(name, name.at, most=MOST_CHAPTER_BYTES), label, report)
    source = Source(label, tuple(text.split("\n")))
    if not text.strip():
        report.warning(name.at, f"'{name}' is empty", "write the chapter there", code="bad-value")
    if front := _FRONT_MATTER.match(text):
        hint = "give the chapter its 'title' in the game's file"
        report.warning(source.at(0, 0, 3), "front matter is not printed", hint, code="bad-markdown")
    headings = {it.start(): it["heading"] for it in _HEADING.finditer(text) if it["heading"]}
    edges = sorted({front.end() if front else 0, *headings, len(text)})
    row, names = text.count("\n", 0, edges[0]), set[str]()
    for start, stop in pairwise(edges):
        section = _Section(_escaped(text[start:stop], row, source, scope, report))
        section.at, section.source = source.at(row, 0), source
        key = "-".join(re.findall(r"\w+", headings.get(start, "").lower()))[:40] or "start"
        names.add(key := f"{key}.{len(names)}" if key in names else key)
        yield key, Message(section, keeps_indent=True)
        row += text.count("\n", start, stop)


def _escaped(text: str, row: int, source: Source, scope: Scope, report: Report) -> str:
    """Only what the game can fill is a placeholder, so no brace in a file is a fault."""

    def as_message(found: re.Match[str]) -> str:
        if typed := found["placeholder"]:
            try:
                values_in(Message(Scalar.made(typed, source.at(row, 0))), scope, Known.PROSE)
            except ContentError as error:
                cause = error.problems[0]
                if cause.hint.startswith("did you mean") or cause.code == "not-in-play":
                    column = found.start() - text.rfind("\n", 0, found.start()) - 1
                    at = source.at(row + text.count("\n", 0, found.start()), column, len(typed))
                    message = f"{cause.message}, so this is printed as typed"
                    report.warning(at, message, cause.hint, code="bad-placeholder")
            else:
                return typed
        return with_plain_braces(found[0])

    return _BRACES.sub(as_message, text)
