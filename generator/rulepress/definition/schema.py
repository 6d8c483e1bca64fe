"""Models that are read from YAML nodes, remember their place and report every fault.

A model reports as it goes, so that one bad key does not hide the next. A plain union of models
would therefore report each failed attempt: use `Keyed` to tell alternatives apart.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import ErrorDetails, PydanticCustomError

from rulepress.definition.nodes import Mapping, Node, Scalar, Sequence, place_of
from rulepress.definition.schema_errors import REPORTED, as_meant, report_error, shown, why_not_text
from rulepress.diagnostics import ContentError, Location, Report, did_you_mean, one_of

_ORIGIN = "\0origin"


def fault(message: str, hint: str = "") -> PydanticCustomError:
    """What a validator raises. It is reported at the value that was being read."""
    return PydanticCustomError("fault", "{message}", {"message": message, "hint": hint})


@dataclass
class _Reading:
    report: Report
    unread: set[str]
    done: dict[tuple[int, type], tuple[Node, "Model | None"]] = field(default_factory=dict)


class Model(BaseModel):
    """A frozen part of a user's file. The docstring under a field is its help in editors."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        arbitrary_types_allowed=True,
        allow_inf_nan=False,
    )

    shorthand: ClassVar[str] = ""
    """The key that a lone value stands for: `goal: 10` for `goal: {is: 10}`."""
    misplaced: ClassVar[dict[str, str]] = {}
    """Keys that people expect here, each with where its value goes instead."""

    origin: SkipJsonSchema[Any] = Field(default=None, alias="\0origin", repr=False, exclude=True)

    @property
    def at(self) -> Location:
        return self.origin.at if self.origin is not None else Location("<built in>")

    def where(self, key: str) -> Location:
        """Where a key's value is, or else where the whole part is."""
        return self.origin[key].at if self.origin and key in self.origin else self.at

    @model_validator(mode="wrap")
    @classmethod
    def _read(cls, data: Any, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
        reading = info.context
        if not isinstance(reading, _Reading) or not isinstance(data, Node):
            return handler(data)
        if (id(data), cls) not in reading.done:
            reading.done[id(data), cls] = (data, cls._read_node(data, handler, reading))
        if (model := reading.done[id(data), cls][1]) is None:
            raise PydanticCustomError(REPORTED, "")
        return model

    @classmethod
    def _read_node(
        cls, node: Node, handler: ValidatorFunctionWrapHandler, reading: _Reading
    ) -> "Model | None":
        if not isinstance(node, Mapping):
            is_blank = isinstance(node, Scalar) and node.is_blank
            if not cls.shorthand and not is_blank:
                hint = f"it takes {one_of(list(keys_of(cls))[:6])}"
                reading.report.error(node.at, "expected keys with values here", hint)
                return None
            at, node = node.at, Mapping({} if is_blank else {cls.shorthand: node})
            node.at = at
        values = _known_values(node, cls, reading)
        origin = node.like(values)
        try:
            model: Model = handler({**values, _ORIGIN: origin})
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        else:
            return model
        for error in errors:
            report_error(error, origin, reading.report)
            reading.unread.update(map(str, error["loc"][1:2]), _words_in(error["input"]))
        try:
            # Without the faulty values, the rest can still have its names and types checked.
            rest: Model = handler({**_without(values, errors), **as_meant(errors), _ORIGIN: origin})
        except ValidationError:
            return None
        return rest


class Keyed(Model):
    """A family of models, told apart by which key is present: `roll:`, `move:`, `if:`.

    The family's base sets `kinds = {}` and `noun`; each member sets `key`, and is thus registered.
    """

    kinds: ClassVar[dict[str, type[Self]]]
    noun: ClassVar[str]
    key: ClassVar[str] = ""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "key" in vars(cls):
            cls.kinds[cls.key] = cls  # type: ignore[assignment]

    @classmethod
    def kind_of(cls, keys: list[str]) -> type[Self] | None:
        """One member's key may be an option of another, so this is the member that fits best."""
        kinds = [cls.kinds[key] for key in keys if key in cls.kinds]
        return min(kinds, key=lambda it: sum(key not in keys_of(it) for key in keys), default=None)

    @classmethod
    def _read_node(
        cls, node: Node, handler: ValidatorFunctionWrapHandler, reading: _Reading
    ) -> Model | None:
        if cls.key:
            return super()._read_node(node, handler, reading)
        keys = list(node) if isinstance(node, Mapping) else []
        if (kind := cls.kind_of(keys)) is None:
            typed = keys[0] if keys else str(node) if isinstance(node, Scalar) else ""
            hint = did_you_mean(typed, cls.kinds) or f"start it with {one_of(sorted(cls.kinds))}"
            if any(typed in keys_of(kind) for kind in cls.kinds.values()):
                hint = f"it belongs to a {cls.noun}: put it under that one, with no '-'"
            message = f"no {cls.noun} called '{typed}'" if keys else f"expected a {cls.noun} here"
            reading.report.error(node.at, message, hint)
            reading.unread.update(get_close_matches(typed[:100], cls.kinds, n=1))
            return None
        try:
            return kind.model_validate(node, context=reading)
        except ValidationError:
            return None


M = TypeVar("M", bound=Model)


def validate(model: type[M], node: Node, report: Report, unread: set[str] | None = None) -> M:
    """Read a model, less any faulty parts, which go to the report. Raises if nothing is left.

    `unread` gains the words of those parts.
    """
    reading = _Reading(report, set() if unread is None else unread)
    try:
        return model.model_validate(node, context=reading)
    except ValidationError:
        raise ContentError(report.problems) from None


@cache
def keys_of(model: type[Model]) -> tuple[str, ...]:
    return tuple(f.alias or name for name, f in model.model_fields.items() if name != "origin")


def _known_values(node: Mapping, model: type[Model], reading: _Reading) -> dict[str, Node]:
    values, known = {}, keys_of(model)
    for key, value in node.items():
        is_blank = isinstance(value, Scalar) and value.is_blank
        if key not in known:
            hint = model.misplaced.get(key) or did_you_mean(key, known)
            if " " in key and not hint.startswith("did you mean"):
                hint = "a colon followed by a space makes a key; if this is text, put it in quotes"
            if node.in_braces and is_blank:
                hint = "inside { }, a comma ends a value: put text with commas in double quotes"
            reading.report.error(place_of(key), f"unknown key '{key}'", hint)
            meant = get_close_matches(key.casefold(), [k for k in known if k not in node], n=1)
            if not meant or key in model.misplaced:
                reading.unread.update(_words_in(value))
                continue
            key = meant[0]
        if not is_blank:
            values[key] = value
    return values


def _words_in(node: object) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield node
    elif isinstance(node, Mapping | Sequence):
        for item in (*node, *node.values()) if isinstance(node, Mapping) else node:
            yield from _words_in(item)


def _without(values: dict[str, Node], errors: list[ErrorDetails]) -> dict[str, Any]:
    faulty = {error["loc"][:2] for error in errors}
    kept: dict[str, Any] = {}
    for key, value in values.items():
        if (key,) in faulty:
            continue
        if not any(path[:1] == (key,) for path in faulty):
            kept[key] = value
        elif isinstance(value, Mapping):
            kept[key] = value.like({k: v for k, v in value.items() if (key, k) not in faulty})
        elif isinstance(value, Sequence):
            kept[key] = [item for index, item in enumerate(value) if (key, index) not in faulty]
    return kept


def as_scalar(value: object) -> Scalar:
    if isinstance(value, Scalar):
        return value
    if isinstance(value, str):
        return Scalar.made(value, Location("<built in>"))
    raise fault(f"expected text here, not {shown(value)}", why_not_text(value))


def as_prose(value: object) -> Scalar:
    text = as_scalar(value)
    rest = text.rest_of_line
    if re.match(r" #\S", rest) or (rest.startswith(" #") and text.count("{") > text.count("}")):
        raise fault(
            f"'#' starts a comment in YAML, so '{rest.strip()}' is lost from this text",
            "put the text in double quotes; before a real comment, type '# ' with a space",
        )
    return text


def matching(pattern: str, what: str, hint: str) -> Callable[[object], Scalar]:
    """A validator for text of one shape."""

    def check(value: object) -> Scalar:
        text = as_scalar(value)
        if not re.fullmatch(pattern, text):
            raise fault(f"'{text[:40]}' is not {what}", hint)
        return text

    return check


def as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


T = TypeVar("T")

Word = Annotated[Scalar, PlainValidator(as_scalar, json_schema_input_type=str)]
"""Any scalar, as typed, with `.at` and `.locate()`."""

Text = Annotated[Scalar, PlainValidator(as_prose, json_schema_input_type=str)]
"""Like `Word`, but an end lost to a `#` is a fault."""

OneOrMany = Annotated[tuple[T, ...], BeforeValidator(as_list)]
"""A list, where one item alone needs no brackets."""


def format_version(latest: int) -> PlainValidator:
    """For a `format` field: `Annotated[int, format_version(1)]`."""

    def check(value: object) -> int:
        if str(value) not in map(str, range(1, latest + 1)):
            hint = f"this Rulepress reads formats up to {latest}; a later one needs an upgrade"
            raise fault(f"unknown format {shown(value)}", hint)
        return int(str(value))

    return PlainValidator(check, json_schema_input_type=int)
