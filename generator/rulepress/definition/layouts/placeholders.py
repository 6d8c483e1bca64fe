"""`{name}` in a layout, and the texts and conditions that are made with it."""

import re
from dataclasses import dataclass, field
from typing import Annotated

from rulepress.definition.models.field_types import ParsedBy, as_prose, as_scalar
from rulepress.definition.models.value_faults import BadValueError
from rulepress.diagnostics import Location, did_you_mean
from rulepress.files.yaml.nodes import Scalar

FILTERS = ("given", "image", "words", "items")

_BRACES = re.compile(r"\{\{|\}\}|\{([^{}]+)\}|[{}]")
_CONDITION = re.compile(r"\s*(\{[^{}]+\})\s*(?:(!=|<=|>=|==?|<|>)\s*(\S.*))?")


@dataclass(frozen=True, slots=True)
class FieldPlaceholder:
    name: str
    filter: str
    at: Location = field(compare=False)


@dataclass(frozen=True, slots=True)
class Template:
    parts: tuple[str | FieldPlaceholder, ...]
    at: Location = field(compare=False)

    @property
    def placeholders(self) -> tuple[FieldPlaceholder, ...]:
        return tuple(part for part in self.parts if isinstance(part, FieldPlaceholder))

    @property
    def lone(self) -> FieldPlaceholder | None:
        """The placeholder, if there is nothing else: then a value of any kind passes through."""
        only = self.parts[0] if len(self.parts) == 1 else None
        return only if isinstance(only, FieldPlaceholder) else None

    @property
    def typed(self) -> str:
        """With its placeholders unfilled."""
        return "".join(
            part if isinstance(part, str) else f"{{{part.name}|{part.filter}}}"
            for part in self.parts
        )

    @property
    def literal(self) -> str:
        return "".join(part for part in self.parts if isinstance(part, str))


@dataclass(frozen=True, slots=True)
class Condition:
    subject: FieldPlaceholder
    operator: str
    """Empty when the subject stands alone."""
    options: tuple[Template, ...]

    @property
    def placeholders(self) -> tuple[FieldPlaceholder, ...]:
        return (self.subject, *(each for option in self.options for each in option.placeholders))


def placeholder(inside: str, at: Location) -> FieldPlaceholder:
    name, _, chosen = (part.strip().lower() for part in inside.partition("|"))
    if chosen and chosen not in FILTERS:
        message = f"no filter called '{chosen[:40]}'"
        hint = did_you_mean(chosen, FILTERS)
        raise BadValueError(message, hint, code="unknown-name", subject=chosen)
    return FieldPlaceholder(name, chosen, at)


def parse_template(value: object) -> Template:
    text = as_prose(value)
    parts: list[str | FieldPlaceholder] = []
    done = 0
    for match in _BRACES.finditer(text):
        parts.append(text[done : match.start()])
        if match[1]:
            parts.append(placeholder(match[1], text.locate(match.start(), len(match[0]))))
        elif len(match[0]) == 2:
            parts.append(match[0][0])
        else:
            message = f"this '{match[0]}' has no partner"
            raise BadValueError(message, "to print a brace, type it twice", code="bad-value")
        done = match.end()
    return Template(tuple(part for part in (*parts, text[done:]) if part), text.at)


def parse_condition(value: object) -> Condition:
    text = as_scalar(value)
    if not (match := _CONDITION.fullmatch(text)):
        hint = 'write it like "{rare}", "{kind} = spell or trap" or "{cost} > 2"'
        raise BadValueError(f"'{text[:40]}' is not a condition", hint, code="bad-value")
    subject = placeholder(match[1][1:-1], text.locate(match.start(1), len(match[1])))
    options = match[3].split(" or ") if match[3] else []
    templates = tuple(parse_template(Scalar.made(option.strip(), text.at)) for option in options)
    return Condition(subject, (match[2] or "").replace("==", "="), templates)


Bound = Annotated[Template, ParsedBy(parse_template)]
Test = Annotated[Condition, ParsedBy(parse_condition, ("string", "number"))]
