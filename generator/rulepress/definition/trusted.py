"""Reads the files that every bare deck needs without validating them: our tests do that.

Building pydantic's validators for them would be a fifth of the time of a small deck.
"""

from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BeforeValidator, PlainValidator

from rulepress.definition.layouts.parsed import ParsedBy
from rulepress.definition.nodes import Mapping, Node
from rulepress.definition.schema import Keyed, Model, validate
from rulepress.diagnostics import Report

M = TypeVar("M", bound=Model)


def trusted(model: type[M], node: Node, report: Report) -> M:
    """What `validate` gives for a sound file. One that cannot even be read is left to that."""
    try:
        read: M = _read(model, node)
    except (LookupError, TypeError, ValueError):
        return validate(model, node, report)
    return read


def _read(kind: Any, node: Any) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _read_annotated(arguments[0], arguments[1:], node)
    if origin in (Union, UnionType):
        return _read(arguments[0], node)
    if origin is Literal:
        return arguments[arguments.index(node)]
    if origin is tuple and isinstance(node, list):
        return tuple(_read(arguments[0], item) for item in node)
    if origin is dict and isinstance(node, Mapping):
        return {_read(arguments[0], key): _read(arguments[1], it) for key, it in node.items()}
    if kind is bool:
        return {"yes": True, "no": False}[node]
    if kind in (int, float, str):
        return kind(node)
    if origin is None and issubclass(kind, Model) and isinstance(node, Mapping):
        return _read_model(kind, node)
    raise TypeError(kind)


def _read_annotated(kind: Any, notes: Any, node: Any) -> Any:
    for note in notes:
        if isinstance(note, ParsedBy):
            return note.parse(node)
        if isinstance(note, BeforeValidator | PlainValidator):
            convert: Any = note.func
            if isinstance(note, PlainValidator):
                return convert(node)
            node = convert(node)
    return _read(kind, node)


def _read_model(model: type[Model], node: Mapping) -> Model:
    if issubclass(model, Keyed):
        if (kind := model.kind_of(list(node))) is None:
            raise LookupError(model)
        model = kind
    fields = model.model_fields
    values = {
        str(key): _read_annotated(fields[key].annotation, fields[key].metadata, value)
        for key, value in node.items()
    }
    if any(field.is_required() and name not in values for name, field in fields.items()):
        raise LookupError(model)
    return model.model_construct(origin=node, **values)
