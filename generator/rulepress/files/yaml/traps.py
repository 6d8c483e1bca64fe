"""Names the cause when a line that reads well to a person is not YAML."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import dedent

_KEY_AND_VALUE = re.compile(r"(\s*(?:- +)*[\w.-]+: +|\s*(?:- +)+)(\S.*)")
_JOINED_KEY = re.compile(r" *(?:- +)*[a-z_][\w.-]*:(?=[^ \t/])")
_MARKDOWN_LINE = re.compile(r"(?:[-*+]|\d+[.)]) |\|")
_QUOTE_IT = "put the whole text in double quotes, or start it on the next line after '>'"


@dataclass(frozen=True, slots=True)
class Trap:
    column: int
    length: int
    cause: str
    way_out: str
    mended_line: str
    """The line as its author meant it, so that reading can go on to the next fault."""


def find_trap(line: str) -> Trap | None:
    indent = line[: len(line) - len(line.lstrip())]
    if indent.strip(" "):
        what = "a tab" if "\t" in indent else "a no-break or other odd space"
        spaces = " " * len(indent.expandtabs(2))
        cause = f"this line is indented with {what}"
        return Trap(0, len(indent), cause, "indent with plain spaces", spaces + line.lstrip())
    if line.lstrip().startswith("```"):
        cause = "this line belongs to the page that the text was copied from"
        return Trap(len(indent), len(line.strip()), cause, "delete it", "")
    match = _KEY_AND_VALUE.match(line.rstrip())
    if not match:
        return None
    head, value = match.groups()
    quoted = head + "'" + value.replace("'", "''") + "'"
    if cause := _cause_at_start(value):
        return Trap(len(head), 1, cause, _QUOTE_IT, quoted)
    colon = re.search(r":( |$)", value)
    if colon and value[0] not in "{[\"'" and head.rstrip().endswith(":"):
        cause = "a colon followed by a space starts a new key in YAML"
        return Trap(len(head) + colon.start(), 1, cause, _QUOTE_IT, quoted)
    return None


def find_joined_key(line: str) -> Trap | None:
    if not (joined := _JOINED_KEY.match(line)):
        return None
    head, rest = line[: joined.end()], line[joined.end() :]
    what = "a no-break or other odd space" if rest[0].isspace() else "no space"
    cause = f"this key's colon has {what} after it"
    return Trap(len(head) - 1, 2, cause, "type a plain space there", f"{head} {rest.lstrip()}")


def lost_to_folding(lines: Sequence[str]) -> str:
    """What the lines under a `>` seem to be, if joining them spoils it."""
    text = dedent("\n".join(lines)).strip()
    if sum(bool(_MARKDOWN_LINE.match(line)) for line in text.split("\n")) > 1:
        return "the lines of this list or table"
    return "these paragraphs" if re.search(r"(?m)^\S.*\n\n\S", text) else ""


def _cause_at_start(value: str) -> str:
    first = value[0]
    uncommented = re.sub(r"\s#\s.*", "", value).rstrip()
    has_keys = re.match(r"\{[^{}]*: ", uncommented) and uncommented.endswith(("}", ","))
    if first == "{" and "}" in value and not has_keys:
        return "text that starts with '{' is read as a set of keys in YAML"
    if first == "[" and "]" in value and not uncommented.endswith(("]", ",")):
        return "text that starts with '[' is read as a list in YAML"
    if first in "*&!%@`":
        return f"text cannot start with '{first}' in YAML"
    if first in "\"'" and first in value[1:] and not uncommented.endswith(first):
        return "text that starts with a quotation mark ends at the next one in YAML"
    return ""
