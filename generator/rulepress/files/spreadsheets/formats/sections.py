"""A format's code as sections of tokens, and which section a value takes."""

import operator
import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

LONGEST_CODE = 255
PADDING = "\0"
"""Room that lines a column up. On a card, any run of it is one space."""

_TOKEN = re.compile(
    r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.',
    re.IGNORECASE | re.DOTALL,
)
_CONDITION = re.compile(r"\[(<>|[<>]=?|=) *(-?\d+(?:\.\d+)?) *\]")
_COLOR = re.compile(r"(?i)\[(black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]")
_ENGLISH = re.compile(r"(?i)\[\$-(en\b.*|x-sys.*|f[48]00|0*[0-9a-f]{1,2}09)\]")
# A longer number also chooses other digits or another calendar.
_LANGUAGE = re.compile(r"(?i)\[\$-(0*[0-9a-f]{1,4}|0?10[0-9a-f]{4}|[a-z]+-[a-z-]+|[a-z]+)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}


class UnknownFormatError(Exception):
    """The format asks for something that is not followed here."""


@dataclass(frozen=True, slots=True)
class FormatSection:
    tokens: tuple[str, ...] = ("General",)
    condition: tuple[str, Decimal] | None = None
    is_foreign: bool = False
    """It names a language other than English, for its separators and its months."""


@lru_cache(maxsize=1024)
def sections_of(code: str) -> tuple[FormatSection, ...]:
    if len(code) > LONGEST_CODE:
        raise UnknownFormatError
    parts: list[list[str]] = [[]]
    for token in _TOKEN.findall(code or "General"):
        if token == ";":
            parts.append([])
        else:
            parts[-1].append(token)
    return tuple(map(_section, parts))


def _section(tokens: list[str]) -> FormatSection:
    kept, condition, is_foreign = [], None, False
    for token in tokens:
        if found := _CONDITION.fullmatch(token):
            condition = found[1], Decimal(found[2])
        elif _LANGUAGE.fullmatch(token):
            is_foreign = not _ENGLISH.fullmatch(token)
        elif not _COLOR.fullmatch(token):
            kept.append(token)
    return FormatSection(tuple(kept), condition, is_foreign)


def section_for(number: Decimal, code: str) -> tuple[int, FormatSection]:
    """Unless they have conditions, the sections are for positives, negatives and zero."""
    sections = [it for it in sections_of(code)[:3] if "@" not in it.tokens] or [FormatSection()]
    if len(sections) == 1 and not sections[0].condition:
        return 0, sections[0]
    first = sections[0].condition or (">", Decimal(0))
    if len(sections) == 2 and first == (">", Decimal(0)) and not sections[1].condition:
        first = ">=", Decimal(0)
    if _holds(number, first):
        return 0, sections[0]
    if len(sections) > 1:
        second = sections[1].condition or (("<", Decimal(0)) if len(sections) > 2 else None)
        if not second or _holds(number, second):
            return 1, sections[1]
    return 2, sections[2] if len(sections) > 2 else FormatSection()


def keeps_minus(index: int, code: str) -> bool:
    """Whether a negative number in this section has its sign. One for negatives writes its own."""
    conditions = [it.condition for it in sections_of(code) if it.condition]
    if index == 0:
        is_split_at_zero = all(limit == 0 for _, limit in conditions)
        return not (conditions and conditions[0][0] in ("<", "<=") and is_split_at_zero)
    step = Decimal("1e-20")
    near_limits = [max(step, limit) + step * by for _, limit in conditions for by in (-1, 0, 1)]
    if any(section_for(number, code)[0] == index for number in near_limits if number > 0):
        # In a section that takes both signs, LibreOffice drops the minus and Excel keeps it.
        raise UnknownFormatError
    return False


def _holds(number: Decimal, condition: tuple[str, Decimal]) -> bool:
    return bool(_COMPARISONS[condition[0]](number, condition[1]))


def literal(token: str) -> str:
    """What a token prints that stands for no part of the value."""
    if token.startswith("[$") and token[2] != "-":
        return token[2:-1].partition("-")[0]
    # Other brackets and these letters ask for other digits, calendars or parts of a date.
    if token[0].lower() in "[bdeghmnqrswy" or token == '"':
        raise UnknownFormatError
    if token[0] == "_" or token == "* ":
        return PADDING
    return {'"': token[1:-1], "\\": token[1:], "*": ""}.get(token[0], token)
