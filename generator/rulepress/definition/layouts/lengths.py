"""Lengths as designers write them: `12`, `0.5in`, `100% - 4mm`, `2 * {depth} + 3mm`."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from rulepress.definition.layouts.placeholders import FieldPlaceholder, placeholder
from rulepress.definition.models.field_types import ParsedBy, as_scalar
from rulepress.definition.models.value_faults import BadValueError
from rulepress.diagnostics import Location

MM = 72 / 25.4
POINTS = {"mm": MM, "cm": 10 * MM, "in": 72.0, "pt": 1.0}
LONGEST = 5000 * MM
MOST_FACTORS = 40

_FACTOR = re.compile(
    r"\s*([-+*/]?)\s*(?:(\d{1,6}(?:\.\d{1,20})?|\.\d{1,20})|\{([^{}]+)\})\s*(mm|cm|in|pt|%)?\s*"
)


@dataclass(frozen=True, slots=True)
class Factor:
    operator: str
    amount: float | FieldPlaceholder
    unit: str


@dataclass(frozen=True, slots=True)
class Length:
    factors: tuple[Factor, ...]
    at: Location = field(compare=False)

    @property
    def placeholders(self) -> tuple[FieldPlaceholder, ...]:
        return tuple(f.amount for f in self.factors if isinstance(f.amount, FieldPlaceholder))


def parse_length(value: object) -> Length:
    text = as_scalar(value)
    factors: list[Factor] = []
    done = 0
    while len(factors) < MOST_FACTORS and (match := _FACTOR.match(text, done)):
        operator, number, name, unit = match.groups("")
        if operator not in (("+", "-", "*", "/") if factors else ("", "+", "-")):
            break
        if name:
            at = text.locate(match.start(3) - 1, len(name) + 2)
            factors.append(Factor(operator or "+", placeholder(name, at), unit))
        else:
            factors.append(Factor(operator or "+", float(number), unit))
        done = match.end()
    if not factors or done < len(text):
        hint = "write it like 12mm, 0.5in, 9pt, 50% or 100% - 4mm"
        raise BadValueError(f"'{text[:40]}' is not a length", hint, code="bad-value")
    return Length(tuple(factors), text.at)


def _parse_extent(value: object) -> Length | Literal["auto"]:
    return "auto" if value == "auto" else parse_length(value)


Four: TypeAlias = tuple[Length, Length, Length, Length]


def _parse_four(value: object) -> Four:
    given = [parse_length(each) for each in (value if isinstance(value, list) else [value])]
    if len(given) not in (1, 2, 4):
        raise BadValueError(f"expected 1, 2 or 4 lengths, not {len(given)}", code="bad-value")
    first, second, third, fourth = (given * 4)[:4]
    return first, second, third, fourth


Distance = Annotated[Length, ParsedBy(parse_length, ("string", "number"))]
Extent = Annotated[Length | Literal["auto"], ParsedBy(_parse_extent, ("string", "number"))]
Sides = Annotated[Four, ParsedBy(_parse_four, ("string", "number", "array"))]
