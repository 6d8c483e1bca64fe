"""Reads a `.po` file, keeping the place of every translation.

Babel's `read_po` and polib are not used: both cut the last letter off a line that lacks its closing
quote, in silence, and neither knows the column of a letter.
"""

import re
from dataclasses import dataclass, field
from functools import cached_property

from rulepress.diagnostics import ContentError, Location, Report
from rulepress.files.folder import MEBIBYTE, Folder
from rulepress.files.text import decode
from rulepress.files.yaml.nodes import Scalar, Source
from rulepress.i18n.catalog import FORMAT, FORMAT_HEADER, Catalog, CatalogEntry

MOST_CATALOG_BYTES = 16 * MEBIBYTE
MOST_LINES = 500_000
MOST_FAULTS = 20

_MARK = re.compile(r"\s*(#~\||#~|#\|)?")
# The backslash of a message's own escapes, such as `\{`, may be typed once.
_LETTER = re.compile(r'[^"\\]|\\(?:[0-3]?[0-7]{1,2}|x[0-9A-Fa-f]{1,2}|[\\abfnrtv"{}#|*_])')
_TOKEN = re.compile(
    rf'\s*+(?:(?P<keyword>msg[a-z_]+(?:\[\d+\])?)|"(?P<string>(?:{_LETTER.pattern})*+)"'
    r'|(?P<comment>(?<!")#.*|#[^"]*$)|(?P<stray>.+))'
)
_ESCAPES = dict(zip('\\"abfnrtv', '\\"\a\b\f\n\r\t\v', strict=True))
_BYTE = re.compile("[\udc80-\udcff]")
_KEYWORDS = ("msgctxt", "msgid", "msgstr")
_CODE_PAGE = re.compile(rb'(?i)"Content-Type:[^"\n]{0,80}charset=(?!utf|charset|ascii)([\w-]+)')


class _Quoted(Scalar):
    """A string that may run over several quoted lines."""

    pieces: list[tuple[str, Location]]
    """Each as it was typed."""

    def locate(self, offset: int, length: int = 1) -> Location:
        if offset >= len(self._letters):
            return self.at
        at, column = self._letters[offset]
        return Location(at.file, at.line, at.column + column, length, at.source_line)

    @cached_property
    def _letters(self) -> list[tuple[Location, int]]:
        """Of the escaped bytes that make one letter in UTF-8, the first stands for it."""
        return [
            (at, typed.start())
            for text, at in self.pieces
            for typed in _LETTER.finditer(text)
            for letter in _unescaped(typed)
            if not "\udc80" <= letter < "\udcc0"
        ]


def _unescaped(typed: re.Match[str]) -> str:
    """A byte beyond ASCII becomes a lone surrogate, until the rest of its letter has been read."""
    escape = typed[0][1:]
    if not escape.startswith(tuple("x01234567")):
        return _ESCAPES.get(escape, typed[0])
    byte = int(escape[1:], 16) if escape[0] == "x" else int(escape, 8)
    return bytes([byte]).decode("ascii", "surrogateescape")


@dataclass
class _EntryDraft:
    strings: dict[str, list[tuple[str, Location]]] = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    obsolete: bool = False
    broken: bool = False


def read_catalog(folder: Folder, name: str) -> Catalog:
    """Raises `ContentError` if the file is broken."""
    label, report = folder.label(name), Report()
    data = folder.read(name, most=MOST_CATALOG_BYTES)
    declared = found[1].decode() if (found := _CODE_PAGE.search(data)) else ""
    try:
        text = decode(data, label, report, declared)
    except ValueError:
        message = "the character set that the header names is not known"
        hint = "save the file as UTF-8, and write charset=UTF-8"
        raise ContentError.at(Location(label), message, hint, code="bad-encoding") from None
    lines = text.split("\n", MOST_LINES)
    if len(lines) > MOST_LINES:
        message = f"this is over the limit of {MOST_LINES:,} lines"
        raise ContentError.at(Location(label), message, code="over-limit")
    return _CatalogReader(Source(label, tuple(lines)), declared or "utf-8", report).catalog()


class _CatalogReader:
    def __init__(self, source: Source, encoding: str, report: Report) -> None:
        self.encoding = encoding
        self.source, self.report, self.faults = source, report, 0
        self.draft = _EntryDraft()
        self.entries: list[CatalogEntry] = []
        self.live: dict[tuple[str, str], CatalogEntry] = {}

    def catalog(self) -> Catalog:
        for index, line in enumerate(self.source.lines):
            # A note is never read, so it matters only as the end of the entry before it.
            is_note = line.startswith(("#.", "#:")) and "msgstr" not in self.draft.strings
            if line.strip() and not is_note:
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
        head = _MARK.match(line)
        assert head
        mark = head[1] or ""
        tokens = list(_TOKEN.finditer(line.rstrip(), head.end()))
        for token in tokens:
            kind = token.lastgroup or ""
            text = token[kind]
            # A comment after a string is about that entry. One on its own line opens the next.
            opens = (
                kind == "keyword" or mark.endswith("|") or (kind, token) == ("comment", tokens[0])
            )
            if opens and "msgstr" in self.draft.strings:
                self._finish()
            if kind == "comment":
                self._comment(text)
            elif kind == "keyword":
                rest = line[token.end() :].strip()
                at = self.source.at(index, line.index(rest, token.end()), len(rest))
                self._begin(f"|{text}" if mark.endswith("|") else text, at)
                self.draft.obsolete = mark == "#~"
            elif kind == "string" and self.draft.strings:
                at = self.source.at(index, token.start(kind), len(text))
                next(reversed(self.draft.strings.values())).append((text, at))
            else:
                self.draft.broken = True
                start = next(it for it in tokens if it.lastgroup != "keyword").start()
                rest = line[start:].strip()
                at = self.source.at(index, line.index(rest, start), len(rest))
                return self._fault(at, *_why_no_string(rest, bool(self.draft.strings)))
        return None

    def _text(self, pieces: list[tuple[str, Location]]) -> str:
        text = "".join(_LETTER.sub(_unescaped, it) if "\\" in it else it for it, _ in pieces)
        if _BYTE.search(text):
            try:
                return text.encode(self.encoding, "surrogateescape").decode(self.encoding)
            except UnicodeError:
                message = f"the escaped bytes of this text are no letters in {self.encoding}"
                self._fault(pieces[0][1], message, "type the letters themselves")
        return text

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
        for keyword, pieces in draft.strings.items():
            if len(pieces) == 1:
                self._fault(pieces[0][1], f"this {keyword.strip('|')} has no text", 'add: "..."')
                return
        for keyword in ("msgid", "msgstr"):
            if keyword not in draft.strings:
                at = next(reversed(draft.strings.values()))[0][1]
                self._fault(at, f"this entry has no {keyword}", f'add a line: {keyword} "..."')
                return
        texts = {keyword: self._text(pieces) for keyword, pieces in draft.strings.items()}
        translation = _Quoted(texts["msgstr"])
        translation.pieces = draft.strings["msgstr"]
        translation.at = translation.pieces[0][1]
        entry = CatalogEntry(
            texts.get("msgctxt", ""),
            texts["msgid"],
            translation,
            fuzzy="fuzzy" in draft.flags,
            previous=texts.get("|msgid", ""),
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
