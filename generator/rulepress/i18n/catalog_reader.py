"""Reads a `.po` file, keeping the place of every translation.

Babel undoes the escapes. Its `read_po` is not used, because it drops unknown headers and the
second of two entries, takes `#|` for a translator's comment, and cuts the last letter off a line
that lacks its closing quote, all in silence.
"""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import accumulate

from rulepress.diagnostics import ContentError, Location, Report
from rulepress.files.folder import MEBIBYTE, Folder
from rulepress.files.text import decode
from rulepress.files.yaml.nodes import Scalar, Source
from rulepress.i18n.catalog import FORMAT, FORMAT_HEADER, Catalog, CatalogEntry

MOST_CATALOG_BYTES = 16 * MEBIBYTE
MOST_LINES = 500_000
MOST_FAULTS = 20

_LINE = re.compile(r"\s*(#~\||#~|#\|)?\s*(msg[a-z_]+(?:\[\d+\])?)?\s*")
_STRING = re.compile(r'"(?:[^"\\]++|\\[\\abfnrtv"{}#|*_])*+"')
_KEYWORDS = ("msgctxt", "msgid", "msgstr")
_CODE_PAGE = re.compile(rb'(?i)"Content-Type:[^"\n]{0,80}charset=(?!utf|charset|ascii)([\w-]+)')


class _Quoted(Scalar):
    """A string that may run over several quoted lines."""

    pieces: list[tuple[str, Location]]

    def locate(self, offset: int, length: int = 1) -> Location:
        ends = list(accumulate(len(text) for text, _ in self.pieces))
        index = min(bisect_right(ends, offset), len(ends) - 1)
        text, at = self.pieces[index]
        before = text[: offset - ends[index] + len(text)]
        column = at.column + len(before) + sum(map(before.count, '\\"\n\t'))
        return Location(at.file, at.line, column, length, at.source_line)


@dataclass
class _EntryDraft:
    strings: dict[str, list[tuple[str, Location]]] = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    obsolete: bool = False
    broken: bool = False

    def text(self, keyword: str) -> str:
        return "".join(text for text, _ in self.strings.get(keyword, ()))


def read_catalog(folder: Folder, name: str) -> Catalog:
    """Raises `ContentError` if the file is broken."""
    label, report = folder.label(name), Report()
    data = folder.read(name, most=MOST_CATALOG_BYTES)
    declared = _CODE_PAGE.search(data)
    try:
        text = decode(data, label, report, declared[1].decode() if declared else "")
    except ValueError:
        message = "the character set that the header names is not known"
        hint = "save the file as UTF-8, and write charset=UTF-8"
        raise ContentError.at(Location(label), message, hint, code="bad-encoding") from None
    lines = text.split("\n", MOST_LINES)
    if len(lines) > MOST_LINES:
        message = f"this is over the limit of {MOST_LINES:,} lines"
        raise ContentError.at(Location(label), message, code="over-limit")
    return _CatalogReader(Source(label, tuple(lines)), report).catalog()


class _CatalogReader:
    def __init__(self, source: Source, report: Report) -> None:
        self.source, self.report, self.faults = source, report, 0
        self.draft = _EntryDraft()
        self.entries: list[CatalogEntry] = []
        self.live: dict[tuple[str, str], CatalogEntry] = {}

    def catalog(self) -> Catalog:
        for index, line in enumerate(self.source.lines):
            if line.strip():
                self._line(index, line)
        self._finish()
        header = self.live.get(("", ""))
        headers = self._headers(header.translation) if header else {}
        self.report.raise_if_failed()
        entries = tuple(entry for entry in self.entries if entry.source)
        comments = header.comments if header else ()
        return Catalog(self.source.at(0, 0), entries, headers, comments, self.report.problems)

    def _fault(self, at: Location, message: str, hint: str) -> None:
        self.report.error(at, message, hint, code="bad-catalog")
        self.faults += 1
        if self.faults == MOST_FAULTS:
            self.report.raise_if_failed()

    def _line(self, index: int, line: str) -> None:
        from babel.messages.pofile import unescape

        head = _LINE.match(line)
        assert head
        mark, keyword = head.groups("")
        rest = line[head.end() :].rstrip()
        is_comment = not mark and not keyword and rest.startswith("#")
        is_previous = mark.endswith("|")
        if "msgstr" in self.draft.strings and (is_comment or is_previous or keyword):
            self._finish()
        if is_comment:
            return self._comment(rest)
        if mark and not keyword and not rest:
            return None
        draft, at = self.draft, self.source.at(index, head.end(), len(rest))
        if keyword:
            self._begin(f"|{keyword}" if is_previous else keyword, at)
            draft = self.draft
            draft.obsolete = mark == "#~"
        if draft.strings and _STRING.fullmatch(rest):
            inside = self.source.at(index, head.end() + 1, len(rest) - 2)
            next(reversed(draft.strings.values())).append((unescape(rest), inside))
            return None
        draft.broken = True
        return self._fault(at, *_why_no_string(rest, bool(keyword or draft.strings)))

    def _comment(self, line: str) -> None:
        if line.startswith("#,"):
            self.draft.flags += filter(None, map(str.strip, line[2:].split(",")))
        elif not line.startswith(("#.", "#:")):
            self.draft.comments.append(line[1:].removeprefix(" "))

    def _begin(self, keyword: str, at: Location) -> None:
        if "msgid" in self.draft.strings and keyword in ("msgctxt", "msgid"):
            self._finish()
        if keyword not in _KEYWORDS and keyword[0] != "|" and not self.draft.broken:
            self.draft.broken = True
            hint = "an entry has msgctxt, msgid and msgstr; plurals go inside the text"
            self._fault(at, f"'{keyword[:40]}' has no place in this catalog", hint)
        self.draft.strings.pop(keyword, None)
        self.draft.strings[keyword] = [("", at)]

    def _finish(self) -> None:
        draft, self.draft = self.draft, _EntryDraft()
        if draft.broken or not draft.strings:
            return
        for keyword in ("msgid", "msgstr"):
            if keyword not in draft.strings:
                at = next(reversed(draft.strings.values()))[0][1]
                self._fault(at, f"this entry has no {keyword}", f'add a line: {keyword} "..."')
                return
        translation = _Quoted(draft.text("msgstr"))
        translation.pieces = draft.strings["msgstr"]
        translation.at = translation.pieces[0][1]
        entry = CatalogEntry(
            draft.text("msgctxt"),
            draft.text("msgid"),
            translation,
            fuzzy="fuzzy" in draft.flags,
            previous=draft.text("|msgid"),
            obsolete=draft.obsolete,
            comments=tuple(draft.comments),
            flags=tuple(flag for flag in draft.flags if flag != "fuzzy"),
        )
        self.entries.append(entry)
        if not entry.obsolete:
            first = self.live.setdefault((entry.context, entry.source), entry)
            if first is not entry:
                hint = f"the other is on line {first.at.line}; keep one"
                self._fault(entry.at, "this entry is in the catalog twice", hint)

    def _headers(self, text: Scalar) -> dict[str, Scalar]:
        headers = {}
        for found in list(re.finditer(r"(?m)^([\w-]+):(.*)", text))[:100]:
            at = text.locate(found.start(), len(found[1]))
            headers[found[1]] = Scalar.made(found[2].strip(), at)
        version = headers.get(FORMAT_HEADER)
        if version is not None and version not in map(str, range(1, FORMAT + 1)):
            hint = f"this Rulepress reads formats up to {FORMAT}; a later one needs an upgrade"
            self._fault(version.at, f"unknown format '{version[:40]}'", hint)
        return headers


def _why_no_string(rest: str, expected: bool) -> tuple[str, str]:
    if rest.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return "this is left over from a merge", "settle the conflict, and delete the mark"
    if not expected:
        return "this is no line of a gettext catalog", "expected msgctxt, msgid, msgstr or '#'"
    if len(rest) < 2 or rest[0] != '"' or rest[-1] != '"':
        return "this text is not in double quotes", 'begin and end each line of it with "'
    return "this text has a stray quote or backslash", 'inside the quotes, type \\" and \\\\'
