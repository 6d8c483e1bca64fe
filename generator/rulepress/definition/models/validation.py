"""Reads YAML nodes into models, reporting as it goes: one bad key does not hide the next."""

import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from math import isfinite
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from rulepress.definition.models.field_types import (
    BRACKETS_OPTIONAL,
    AtMost,
    ParsedBy,
    Within,
    as_scalar,
)
from rulepress.definition.models.model import Keyed, Model
from rulepress.definition.models.value_faults import BadValueError, shown, wrong_type
from rulepress.diagnostics import ContentError, Report, did_you_mean, one_of
from rulepress.files.yaml.nodes import Mapping, Node, Scalar, Sequence, place_of

M = TypeVar("M", bound=Model)

_EXPECTED = {bool: "yes or no", int: "a whole number", float: "a number", str: "text"}
_TRUTHS = {
    **dict.fromkeys(("yes", "y", "true", "t", "on", "1"), True),
    **dict.fromkeys(("no", "n", "false", "f", "off", "0"), False),
}


def validate(model: type[M], node: Node, report: Report, unread: set[str] | None = None) -> M:
    """Read a model, less any faulty parts, which go to the report. Raises if nothing is left.

    `unread` gains the words of those parts.
    """
    try:
        read: M = _ModelReader(report, set() if unread is None else unread).value(model, node, "")
    except _LostError:
        raise ContentError(report.problems) from None
    return read


def validate_field(model: type[Model], name: str, node: Node, report: Report) -> Any:
    """One value of a model that is put together by hand. None if the report says why not."""
    field = model.declared[name]
    try:
        return _ModelReader(report, set()).value(field.annotation, node, field.key)
    except _LostError:
        return None


class _LostError(Exception):
    """A value could not be read, and the report says why."""


class _ModelReader:
    def __init__(self, report: Report, unread: set[str]) -> None:
        self._report = report
        self._unread = unread
        # An alias may repeat a node thousands of times. Holding the node keeps its id its own.
        self._models: dict[tuple[int, type], tuple[Node, Model | None]] = {}

    def value(self, kind: Any, node: Node, key: str) -> Any:
        try:
            return self._value(kind, node, key)
        except BadValueError as error:
            message = str(error)
            self._report.error(node.at, message, error.hint, code=error.code, subject=error.subject)
        except ValueError as error:
            self._report.error(node.at, f"'{key}': {error}", code="bad-value")
        except _LostError:
            pass
        self._unread.update(_words_in(node))
        raise _LostError

    def _value(self, kind: Any, node: Node, key: str) -> Any:
        form, inner = get_origin(kind), get_args(kind)
        if form is Annotated:
            return self._annotated(inner[0], inner[1:], node, key)
        if form in (Union, UnionType):
            # The only unions are with None, which is a default and is never typed.
            return self._value(inner[0], node, key)
        if form is Literal:
            return self._choice(inner, node, key)
        if form is tuple:
            return self._tuple(inner, node, key)
        if form is dict:
            return self._dict(inner[0], inner[1], node, key)
        if kind in _EXPECTED:
            return _scalar(kind, node, key)
        return node if kind is Any else self._remembered(kind, node)

    def _annotated(self, kind: Any, notes: tuple[object, ...], node: Node, key: str) -> Any:
        if isinstance(notes[0], ParsedBy):
            return notes[0].parse(node)
        if BRACKETS_OPTIONAL in notes and not isinstance(node, Sequence):
            return (self.value(get_args(kind)[0], node, key),)
        value = self._value(kind, node, key)
        for note in notes:
            if isinstance(note, Within):
                _check_bounds(value, note)
            elif isinstance(note, AtMost) and len(value) > note.items:
                raise BadValueError(f"'{key}' has too many items", code="over-limit")
        return value

    def _choice(self, choices: tuple[str, ...], node: Node, key: str) -> str:
        if node in choices:
            return str(node)
        hint = did_you_mean(str(node), choices)
        self._report.error(node.at, f"'{key}' cannot be {shown(node)}", hint, code="bad-value")
        # Reading on with what was probably meant spares the faults that a default would cause.
        for meant in get_close_matches(str(node)[:100].casefold(), choices, n=1):
            self._unread.update(_words_in(node))
            return meant
        raise _LostError

    def _tuple(self, kinds: tuple[Any, ...], node: Node, key: str) -> tuple[Any, ...]:
        if not isinstance(node, Sequence):
            raise wrong_type(key, "a list", node)
        is_fixed = kinds[-1] is not ...
        if is_fixed and len(node) != len(kinds):
            how_many = "few" if len(node) < len(kinds) else "many"
            raise BadValueError(f"'{key}' has too {how_many} items", code="bad-value")
        items = []
        for index, item in enumerate(node):
            with suppress(_LostError):
                items.append(self.value(kinds[index if is_fixed else 0], item, key))
        if is_fixed and len(items) < len(kinds):
            raise _LostError
        return tuple(items)

    def _dict(self, name_kind: Any, item_kind: Any, node: Node, key: str) -> dict[str, Any]:
        if not isinstance(node, Mapping):
            raise wrong_type(key, "keys with values", node)
        items = {}
        for name, item in node.items():
            pair = []
            for kind, part in ((name_kind, as_scalar(name)), (item_kind, item)):
                with suppress(_LostError):
                    pair.append(self.value(kind, part, key))
            if len(pair) == 2:
                items[pair[0]] = pair[1]
            else:
                self._unread.add(str(name))
        if node and not items:
            raise _LostError
        return items

    def _remembered(self, model: type[Model], node: Node) -> Model:
        if (id(node), model) not in self._models:
            self._models[id(node), model] = node, self._model(model, node)
        if (read := self._models[id(node), model][1]) is None:
            raise _LostError
        return read

    def _model(self, model: type[Model], node: Node) -> Model | None:
        if issubclass(model, Keyed) and not model.key:
            member = self._member(model, node)
            return self._model(member, node) if member else None
        if (keys := self._as_keys(model, node)) is None:
            return None
        origin, values = keys.like(self._known_values(model, keys)), {}
        for name, field in model.declared.items():
            if field.key in origin:
                with suppress(_LostError):
                    values[name] = self.value(field.annotation, origin[field.key], field.key)
            elif name in model.required:
                hint = f"add '{field.key}:' and its value here"
                self._report.error(origin.at, f"'{field.key}' is missing", hint, code="missing-key")
        # Without a faulty value, the rest can still have its names and types checked.
        return model(origin, **values) if model.required <= values.keys() else None

    def _member(self, family: type[Keyed], node: Node) -> type[Keyed] | None:
        keys = list(node) if isinstance(node, Mapping) else []
        if member := family.kind_of(keys):
            return member
        kinds, noun = family.kinds, family.noun
        typed = keys[0] if keys else str(node) if isinstance(node, Scalar) else ""
        hint = did_you_mean(typed, kinds) or f"start it with {one_of(sorted(kinds))}"
        if any(typed in kind.known_keys for kind in kinds.values()):
            hint = f"it belongs to a {noun}: put it under that one, with no '-'"
        message = f"no {noun} called '{typed}'" if keys else f"expected a {noun} here"
        self._report.error(node.at, message, hint, code="unknown-key")
        self._unread.update(get_close_matches(typed[:100], kinds, n=1))
        return None

    def _as_keys(self, model: type[Model], node: Node) -> Mapping | None:
        if isinstance(node, Mapping):
            return node
        if not model.shorthand and not _is_blank(node):
            hint = f"it takes {one_of(model.known_keys[:6])}"
            self._report.error(node.at, "expected keys with values here", hint, code="wrong-type")
            return None
        keys = Mapping({} if _is_blank(node) else {model.shorthand: node})
        keys.at = node.at
        return keys

    def _known_values(self, model: type[Model], node: Mapping) -> dict[str, Node]:
        values, known = {}, model.known_keys
        for key, value in node.items():
            if key not in known:
                hint = model.misplaced.get(key) or did_you_mean(key, known)
                if " " in key and not hint.startswith("did you mean"):
                    hint = (
                        "a colon followed by a space makes a key; if this is text, put it in quotes"
                    )
                if node.in_braces and _is_blank(value):
                    hint = "inside { }, a comma ends a value: put text with commas in double quotes"
                self._report.error(place_of(key), f"unknown key '{key}'", hint, code="unknown-key")
                meant = get_close_matches(key.casefold(), [k for k in known if k not in node], n=1)
                if not meant or key in model.misplaced:
                    self._unread.update(_words_in(value))
                    continue
                key = meant[0]
            if not _is_blank(value):
                values[key] = value
        return values


def _scalar(kind: type, node: Node, key: str) -> object:
    if isinstance(node, Scalar):
        with suppress(LookupError, ValueError):
            if kind is bool:
                return _TRUTHS[node.lower()]
            if kind is int:
                return int(re.sub(r"(?<=\d)\.0+\s*$", "", node))
            if kind is str or isfinite(float(node)):
                return kind(node)
    raise wrong_type(key, _EXPECTED[kind], node)


def _check_bounds(number: float, bounds: Within) -> None:
    if bounds.excludes_least and number <= bounds.least:
        raise ValueError(f"it should be greater than {bounds.least}")
    if number < bounds.least:
        raise ValueError(f"it should be greater than or equal to {bounds.least}")
    if bounds.most is not None and number > bounds.most:
        raise ValueError(f"it should be less than or equal to {bounds.most}")


def _is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.is_blank


def _words_in(node: object) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield node
    elif isinstance(node, Mapping | Sequence):
        for item in (*node, *node.values()) if isinstance(node, Mapping) else node:
            yield from _words_in(item)
