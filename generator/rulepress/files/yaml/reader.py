"""Reads a YAML file into nodes, within limits."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from rulepress.diagnostics import ContentError, Location, Report
from rulepress.files.folder import MEBIBYTE, Folder
from rulepress.files.text import decode
from rulepress.files.yaml.faults import (
    CLOSE_IT,
    MOST_DEPTH,
    TOO_DEEP,
    mend,
    missing_colon,
    unclosed_quote,
)
from rulepress.files.yaml.nodes import Mapping, Node, Scalar, Sequence, Source
from rulepress.files.yaml.traps import lost_to_folding, swallows_keys

MOST_BYTES = 2 * MEBIBYTE
MOST_NODES = 200_000
"""With every alias counted as what it stands for."""
MOST_CHARACTERS = 8 * MEBIBYTE
MOST_MENDED_LINES = 20
MOST_KEYS = 2000
MOST_IN_TEXT = 50_000

_MERGE = "<<"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_LINE_END = re.compile("\r\n|[\r\x85\u2028\u2029]")
_COMMENT = re.compile(r"(?<!\S)#.*")
_AFTER_QUOTE = re.compile(r"\s*(?:[,\]}:]|$)|\s+#")
_SMILEY = re.compile(r"[:;]['-]?(?:\)|\((?!\w))|\((?=\s*,)")
"""And any other bracket that cannot open a call."""
_KEY_BEFORE_BRACE = re.compile(r"([a-z_]+) +\[?\{\w+")
"""What YAML takes for the key in `then {coins: 2}`."""
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def read_yaml(folder: Folder, name: str, report: Report, named_at: Location | None = None) -> Node:
    """Faults that reading can get past go to the report; any other is raised."""
    label = folder.label(name)
    text = decode(folder.read(name, named_at, most=MOST_BYTES), label, report)
    return parse_yaml(text, label, report)


def parse_yaml(text: str, label: str, report: Report) -> Node:
    lines = _LINE_END.sub("\n", text).split("\n")
    typed = Source(label, tuple(lines))
    for row, line in enumerate(lines):
        if control := _CONTROL.search(line):
            message = f"a control character, U+{ord(control[0]):04X}, cannot be in YAML"
            hint = "delete it"
            raise ContentError.at(typed.at(row, control.start()), message, hint, code="bad-yaml")
    for _ in range(MOST_MENDED_LINES):
        try:
            return _Composer(Source(label, tuple(lines)), report).document()
        except yaml.MarkedYAMLError as error:
            mend(lines, error, typed, report)
    message = "too many lines are not YAML"
    raise ContentError.at(typed.at(0, 0), message, "mend those above first", code="unreadable-file")


class _Composer:
    """Builds nodes from the parser's events: PyYAML's own composer has no limits."""

    def __init__(self, source: Source, report: Report) -> None:
        self._source = source
        self._report = report
        self._events: Iterator[Any] = yaml.parse("\n".join(source.lines), Loader=_LOADER)
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}
        self._nodes = self._characters = self._deepest = 0
        self._skip_before = (-1, -1)

    def document(self) -> Node:
        next(self._events)
        if isinstance(next(self._events), yaml.StreamEndEvent):
            raise ContentError.at(self._source.at(0, 0), "this file is empty", code="bad-yaml")
        root = self._node(next(self._events), 0, in_flow=False)
        next(self._events)
        for event in self._events:
            if getattr(event, "value", "") or isinstance(event, yaml.CollectionStartEvent):
                hint = "remove the '---' above"
                raise ContentError.at(self._at(event), "a second document", hint, code="bad-yaml")
        return root

    def _at(self, event: Any) -> Location:
        start, end = event.start_mark, event.end_mark
        stop = end.column if end.line == start.line else len(self._source.line(start.line))
        return self._source.at(start.line, start.column, stop - start.column)

    def _next(self) -> Any:
        while True:
            event = next(self._events)
            start = (event.start_mark.line, event.start_mark.column)
            blank = isinstance(event, yaml.ScalarEvent) and not event.value
            if start > self._skip_before or (start == self._skip_before and not blank):
                return event

    def _grow(self, event: Any, depth: int, nodes: int, characters: int) -> None:
        self._nodes += nodes
        self._characters += characters
        self._deepest = max(self._deepest, depth)
        if depth > MOST_DEPTH:
            raise ContentError.at(self._at(event), TOO_DEEP, code="over-limit")
        if self._nodes > MOST_NODES or self._characters > MOST_CHARACTERS:
            message = "this file is too large, with each alias counted as what it stands for"
            hint = f"the limits are {MOST_NODES:,} values and {MOST_CHARACTERS:,} characters"
            raise ContentError.at(self._at(event), message, hint, code="over-limit")

    def _node(self, event: Any, depth: int, *, in_flow: bool) -> Node:
        if not hasattr(event, "anchor"):
            raise _unread("a bracket has no partner", event)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise _unread(f"no anchor called '{event.anchor}'", event)
            node, nodes, characters, height = self._anchors[event.anchor]
            self._grow(event, depth + height, nodes, characters)
            return node
        if event.tag:
            raise _unread("tags, which start with '!', have no meaning here", event)
        nodes, characters, deepest = self._nodes, self._characters, self._deepest
        self._deepest = depth
        self._grow(event, depth, 1, len(getattr(event, "value", "")))
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, in_flow=in_flow)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self._sequence(event, depth + 1)
        else:
            node = self._mapping(event, depth + 1)
        if event.anchor:
            size = (self._nodes - nodes, self._characters - characters, self._deepest - depth)
            self._anchors[event.anchor] = (node, *size)
        self._deepest = max(self._deepest, deepest)
        return node

    def _scalar(self, event: Any, *, in_flow: bool) -> Scalar:
        text, start = event.value, event.start_mark
        if in_flow and not event.style and text.count("(") > text.count(")"):
            text = self._whole_call(start.line, start.column) or text
        if event.style in ("'", '"') and event.end_mark.line > start.line:
            self._check_closed(event)
        if len(text) > MOST_IN_TEXT:
            message = f"this text is over the limit of {MOST_IN_TEXT:,} characters"
            raise ContentError.at(self._at(event), message, "divide it", code="over-limit")
        scalar = Scalar.made(text, self._at(event))
        scalar.style, scalar.source = event.style or "", self._source
        if scalar.is_blank and re.match(r" +#\w+\s*$", scalar.rest_of_line):
            message = "'#' starts a comment in YAML, so this key has no value"
            hint = "put the value in double quotes"
            self._report.error(scalar.at, message, hint, code="yaml-trap")
        if event.style == ">":
            end = event.end_mark
            lines = self._source.lines[start.line + 1 : end.line + bool(end.column)]
            if lost := lost_to_folding(lines):
                message = f"'>' runs {lost} together"
                self._report.warning(scalar.at, message, "write '|' instead", code="yaml-trap")
        return scalar

    def _check_closed(self, event: Any) -> None:
        """A quotation mark left open ends at the next one, however far down that is."""
        start, end = event.start_mark, event.end_mark
        lines = self._source.lines[start.line : end.line + 1]
        if not _AFTER_QUOTE.match(lines[-1], end.column):
            raise unclosed_quote(self._source, start)
        if swallows_keys(lines):
            message = f"this quoted text runs on to line {end.line + 1}, over what look like keys"
            at = self._source.at(start.line, start.column)
            self._report.warning(at, message, CLOSE_IT, code="yaml-trap")

    def _whole_call(self, row: int, column: int) -> str:
        """YAML splits `{from: between(1, 6)}` at the comma; take the call as it was meant."""
        line, depth = self._source.line(row), 0
        marks = _SMILEY.sub(lambda face: " " * len(face[0]), line)
        for index in range(column, len(line)):
            if depth == 0 and line[index] in ",]}":
                self._skip_before = (row, index)
                return line[column:index].rstrip()
            depth += (marks[index] in "([") - (marks[index] in ")]")
        return ""

    def _sequence(self, start: Any, depth: int) -> Sequence:
        sequence = Sequence()
        sequence.at = self._at(start)
        while not isinstance(event := self._next(), yaml.SequenceEndEvent):
            sequence.append(self._node(event, depth, in_flow=bool(start.flow_style)))
        if start.flow_style:
            first, last = start.end_mark, event.end_mark
            assert last
            lines = list(self._source.lines[first.line : last.line + 1])
            lines[-1] = lines[-1][: last.column]
            lines[0] = lines[0][first.column - 1 :]
            lines[:-1] = (_COMMENT.sub("", line) for line in lines[:-1])
            sequence.at = self._source.at(first.line, first.column - 1, len(lines[0]))
            sequence.as_typed = Scalar.made("\n".join(lines), sequence.at)
            sequence.as_typed.source = self._source
        return sequence

    def _mapping(self, start: Any, depth: int) -> Mapping:
        mapping = Mapping()
        mapping.at, mapping.in_braces = self._at(start), bool(start.flow_style)
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            key = self._node(event, depth, in_flow=mapping.in_braces)
            value = self._node(self._next(), depth, in_flow=mapping.in_braces)
            if not isinstance(key, Scalar):
                hint = "if this is text that starts with a bracket, put it in double quotes"
                self._report.error(key.at, "a key must be a word", hint, code="bad-yaml")
            elif not mapping.in_braces and (joined := _KEY_BEFORE_BRACE.fullmatch(key)):
                raise missing_colon(
                    self._source.at(key.at.line - 1, key.at.column - 1 + joined.end(1))
                )
            elif len(mapping) == MOST_KEYS:
                message = f"more than {MOST_KEYS:,} keys in one place"
                raise ContentError.at(key.at, message, code="over-limit")
            elif key in mapping:
                hint = f"the first is on line {mapping.key_at(key).line}; keep one of them"
                message = f"the key '{key}' is here twice"
                self._report.error(key.at, message, hint, code="duplicate-name")
            else:
                if not mapping and not mapping.in_braces:
                    mapping.at = key.at
                mapping[key] = value
        return self._merged(mapping) if _MERGE in mapping else mapping

    def _merged(self, mapping: Mapping) -> Mapping:
        """`<<: *other` takes over the keys of another part. The part's own keys win."""
        merged = mapping.pop(_MERGE)
        inherited: dict[str, Node] = {}
        for other in merged if isinstance(merged, Sequence) else [merged]:
            if isinstance(other, Mapping):
                inherited |= {key: it for key, it in other.items() if key not in inherited}
            else:
                hint = "mark a part with '&name', and write '<<: *name'"
                message = "only keys with values can be taken over"
                self._report.error(other.at, message, hint, code="bad-yaml")
        return mapping.like({k: v for k, v in inherited.items() if k not in mapping} | mapping)


def _unread(problem: str, event: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
