"""Names the cause when a line that reads well to a person is not YAML."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import dedent

_KEY_AND_VALUE = re.compile(r"(\s*(?:- +)*[\w.-]+: +|\s*(?:- +)+)(\S.*)")
_JOINED_KEY = re.compile(r" *(?:- +)*[a-z_][\w.-]*:(?=[^ \t/])")
_MARKDOWN_LINE = re.compile(r"(?:[-*+]|\d+[.)]) |\|")
_KEY = re.compile(r" *(?:- +)*[\w.-]+:(?: |$)")
_BARE_KEY = re.compile(r"( *(?:- +)*)(\w[\w.-]*)")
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


def key_without_colon(lines: Sequence[str], row: int) -> int | None:
    """The line that lacks its colon, if that is why YAML allows no key in this row."""
    if re.match(r" *(?:- +)*[a-z_]+ +\{\w+: ", lines[row]):
        return row
    bare = None
    for above in reversed(range(row)):
        line = re.sub(r"(?<!\S)#.*", "", lines[above]).rstrip()
        if _KEY.match(line):
            # Under a key that has its value, the lines are the rest of that text.
            return bare if re.search(r":(?: +&\S+)?$", line) else None
        if line.strip() not in ("", "---"):
            # Keys are in lower case; a sentence is text with a colon in it.
            word = _BARE_KEY.match(line)
            bare = above if word and not word[2][0].isupper() else None
            if line.lstrip().startswith("- "):
                break
    return bare


def end_of_key(line: str) -> int:
    word = _BARE_KEY.match(line)
    return word.end() if word else len(line) - len(line.lstrip())


def swallows_keys(lines: Sequence[str]) -> bool:
    """Whether the later lines of a quoted text look like keys beside or above its own."""
    column = len(lines[0]) - len(lines[0].lstrip("- "))
    return any(_KEY.match(line) and line[: column + 1].strip() for line in lines[1:])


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
    if first in "*&!%@`" and not re.match(r"&[\w-]+ +[{\[]", value):
        return f"text cannot start with '{first}' in YAML"
    if first in "\"'" and first in value[1:] and not uncommented.endswith(first):
        return "text that starts with a quotation mark ends at the next one in YAML"
    return ""
