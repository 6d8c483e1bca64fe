"""The types of a model's fields: what may stand in `Annotated`, and the commonest kinds of text."""

import re
from collections.abc import Callable
from typing import Annotated, NamedTuple, TypeVar

from rulepress.definition.models.value_faults import BadValueError, shown, why_not_text
from rulepress.diagnostics import Location
from rulepress.files.yaml.nodes import Scalar

T = TypeVar("T")

JSON_SCALARS = ("string", "number", "boolean")
"""An editor gives `1984` and `no` a type before it validates them; Rulepress does not."""


class ParsedBy(NamedTuple):
    """The value is whatever one function makes of its node. That may raise `BadValueError`."""

    parse: Callable[[object], object]
    json_types: tuple[str, ...] = JSON_SCALARS
    """What an editor should accept."""


class Within(NamedTuple):
    """The bounds of a number."""

    least: float
    most: float | None = None
    excludes_least: bool = False


class AtMost(NamedTuple):
    """How long a list may be, or how many keys there may be."""

    items: int


BRACKETS_OPTIONAL = "brackets optional"


def as_scalar(value: object) -> Scalar:
    if isinstance(value, Scalar):
        return value
    if isinstance(value, str):
        return Scalar.made(value, Location("<built in>"))
    message = f"expected text here, not {shown(value)}"
    raise BadValueError(message, why_not_text(value), code="wrong-type")


def as_prose(value: object) -> Scalar:
    text = as_scalar(value)
    rest = text.rest_of_line
    if re.match(r" #\S", rest) or (rest.startswith(" #") and text.count("{") > text.count("}")):
        message = f"'#' starts a comment in YAML, so '{rest.strip()}' is lost from this text"
        hint = "put the text in double quotes; before a real comment, type '# ' with a space"
        raise BadValueError(message, hint, code="yaml-trap")
    return text


def matching(pattern: str, what: str, hint: str) -> Callable[[object], Scalar]:
    """A parser for text of one shape."""

    def check(value: object) -> Scalar:
        text = as_scalar(value)
        if not re.fullmatch(pattern, text):
            raise BadValueError(f"'{text[:40]}' is not {what}", hint, code="bad-value")
        return text

    return check


def format_version(latest: int) -> ParsedBy:
    """For a `format` field: `Annotated[int, format_version(1)]`."""

    def check(value: object) -> int:
        if str(value) not in map(str, range(1, latest + 1)):
            hint = f"this Rulepress reads formats up to {latest}; a later one needs an upgrade"
            raise BadValueError(f"unknown format {shown(value)}", hint, code="unknown-format")
        return int(str(value))

    return ParsedBy(check, ("integer",))


Word = Annotated[Scalar, ParsedBy(as_scalar)]
"""Any scalar, as typed, with `.at` and `.locate()`."""

Text = Annotated[Scalar, ParsedBy(as_prose)]
"""Like `Word`, but an end lost to a `#` is a fault."""

OneOrMany = Annotated[tuple[T, ...], BRACKETS_OPTIONAL]
"""A list, where one item alone needs no brackets."""
