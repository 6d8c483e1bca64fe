"""Turns the parser's errors into problems at their cause, which is often on an earlier line."""

from typing import Any

import yaml

from rulepress.diagnostics import ContentError, Location, Report
from rulepress.files.yaml.nodes import Source
from rulepress.files.yaml.traps import (
    end_of_key,
    find_joined_key,
    find_trap,
    key_without_colon,
    swallows_keys,
)

MOST_DEPTH = 48
TOO_DEEP = f"nested more than {MOST_DEPTH} deep"
CLOSE_IT = "close it; inside double quotes write \\\", and inside single ones write ''"


def mend(lines: list[str], error: yaml.MarkedYAMLError, typed: Source, report: Report) -> None:
    """Reports a known trap and mends its line, so that reading can go on. Else raises."""
    problem, context = str(error.problem), str(error.context)
    end = error.problem_mark
    assert end
    start = error.context_mark or end
    spanned = lines[start.line : end.line + 1]
    if "quoted" in context and ("escape" not in problem or swallows_keys(spanned)):
        raise unclosed_quote(typed, start)
    is_odd = any(map(_has_odd_indent, typed.lines[: end.line + 1]))
    if not is_odd and (bar := _bar_above_outdented(lines, end.line)) is not None:
        message = "this line is indented less than the first line of its text"
        hint = "indent it as far; or in a picture, type '|2' for the '|'"
        report.error(typed.at(end.line, end.column), message, hint, code="yaml-trap")
        lines[bar] = f"{lines[bar].rstrip()}1"
        return
    rows = [row for row in (end.line, start.line) if row < len(lines)]
    bare = start.line if "expected ':'" in problem else None
    if "mapping values" in problem:
        bare = key_without_colon(lines, end.line)
    # A key with no space after it is text, which YAML finds fault with only on the next line.
    suspects = [(row, find_trap) for row in rows] + [
        (row - above, find_joined_key) for row in rows for above in (0, 1) if row >= above
    ]
    for row, find in suspects if bare is None else [(bare, find_trap), (bare, find_joined_key)]:
        if trap := find(lines[row]):
            at = typed.at(row, trap.column, trap.length)
            report.error(at, trap.cause, trap.way_out, code="yaml-trap")
            lines[row] = trap.mended_line
            return
    if is_odd:
        # Mending a tab guesses its width, and a wrong guess is no second fault.
        report.raise_if_failed()
    if bare is not None:
        raise missing_colon(typed.at(bare, end_of_key(lines[bare])))
    at = typed.at(end.line, end.column)
    if "nesting depth" in problem:
        raise ContentError.at(at, TOO_DEEP, code="over-limit")
    hint = _way_out(problem, context, at.source_line[end.column :][:1], start.line + 1)
    raise ContentError.at(at, f"this is not YAML: {problem}", hint, code="bad-yaml")


def _bar_above_outdented(lines: list[str], row: int) -> int | None:
    """The line that ends with '|', if that row is under it, and is neither text nor a key."""

    def indent(line: str) -> int:
        return len(line) - len(line.lstrip(" "))

    if row >= len(lines) or ":" in lines[row] or lines[row].lstrip().startswith("- "):
        return None
    own = indent(lines[row])
    above = (it for it in reversed(range(row)) if lines[it].strip() and indent(lines[it]) <= own)
    bar = next(above, None)
    if bar is None or not lines[bar].rstrip().endswith(": |"):
        return None
    return bar if len(lines[bar]) - len(lines[bar].lstrip(" -")) < own else None


def _has_odd_indent(line: str) -> bool:
    return line.lstrip(" ")[:1].isspace()


def _way_out(problem: str, context: str, mark: str, first_line: int) -> str:
    if "mapping values" in problem:
        return "check the indentation; text with ': ' in it needs double quotes around it"
    if "escape" in problem:
        return "inside double quotes, type a backslash twice; or use single quotes"
    if "flow" not in context:
        return "keys that belong together start in the same column, and end with ': '"
    if mark in ("[", "{") or (mark == ":" and "node" in context):
        value = f"a value with a '{mark}' inside it"
        return f"between {{ }} or [ ], {value} needs double quotes around it"
    return f"a quotation mark or bracket from line {first_line} may not be closed"


def missing_colon(at: Location) -> ContentError:
    hint = "write it as 'key: value'; if the line belongs to the text above, indent it"
    return ContentError.at(at, "this key has no colon after it", hint, code="bad-yaml")


def unclosed_quote(source: Source, start: Any) -> ContentError:
    message = "this quotation mark is not closed, so its text runs on into the lines below"
    return ContentError.at(source.at(start.line, start.column), message, CLOSE_IT, code="bad-yaml")
