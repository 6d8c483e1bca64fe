"""JSON Schemas for editors, from the same models that validate a user's files."""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from rulepress.definition.models.field_types import (
    BRACKETS_OPTIONAL,
    JSON_SCALARS,
    AtMost,
    ParsedBy,
    Within,
)
from rulepress.definition.models.model import Keyed, Model

_DIALECT = "http://json-schema.org/draft-07/schema#"
"""The latest that every YAML editor reads."""
_SIMPLE: dict[object, dict[str, Any]] = {
    Any: {},
    bool: {"enum": ["yes", "no", "on", "off", True, False]},
    float: {"type": "number"},
    int: {"type": "integer"},
    str: {"type": list(JSON_SCALARS)},
}


def help_of(model: type[Model]) -> dict[str, str]:
    """The docstring under each field, by its key."""
    written = {name: text for cls in reversed(model.mro()) for name, text in _docs(cls).items()}
    return {field.key: written.get(name, "") for name, field in model.declared.items()}


@cache
def _docs(cls: type) -> dict[str, str]:
    if not issubclass(cls, Model):
        return {}
    (definition,) = ast.parse(textwrap.dedent(inspect.getsource(cls))).body
    docs = {}
    for pair in pairwise(ast.iter_child_nodes(definition)):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(ast.Constant(str(text))):
                docs[name] = " ".join(text.split())
    return docs


def models_in(annotation: object, seen: set[type]) -> Iterator[type[Model]]:
    """Every model that a type can hold, at any depth."""
    inner = get_args(annotation)
    if isinstance(annotation, type) and issubclass(annotation, Model) and annotation not in seen:
        seen.add(annotation)
        yield annotation
        kinds = annotation.kinds.values() if issubclass(annotation, Keyed) else ()
        inner = (*kinds, *(field.annotation for field in annotation.declared.values()))
    for part in inner:
        yield from models_in(part, seen)


def schema_of(root: type[Model]) -> dict[str, Any]:
    definitions = {model.__name__: _definition(model) for model in models_in(root, set())}
    return {"$schema": _DIALECT, **definitions.pop(root.__name__), "definitions": definitions}


def _definition(model: type[Model]) -> dict[str, Any]:
    if issubclass(model, Keyed) and not model.key:
        return {"anyOf": [_described(kind) for kind in model.kinds.values()]}
    helps, properties = help_of(model), {}
    for field in model.declared.values():
        described = _described(field.annotation)
        # In this dialect, whatever stands beside a reference is ignored.
        described = {"allOf": [described]} if "$ref" in described else described
        properties[field.key] = described | _description(helps[field.key])
    required = [field.key for field in model.declared.values() if field.is_required]
    whole = {
        "title": model.__name__,
        **_description(inspect.cleandoc(model.__doc__ or "")),
        "type": "object" if required else ["object", "null"],
        "properties": properties,
        **({"required": required} if required else {}),
        "additionalProperties": False,
    }
    if model.shorthand:
        alone = {"allOf": [properties[model.shorthand], {"not": {"type": "object"}}]}
        return {"anyOf": [alone, whole]}
    return whole


def _description(text: str) -> dict[str, str]:
    return {"description": text} if text else {}


def _described(kind: Any) -> dict[str, Any]:
    form, inner = get_origin(kind), get_args(kind)
    if form is Annotated:
        return _annotated(inner[0], inner[1:])
    if form in (Union, UnionType):
        return _described(inner[0])
    if form is Literal:
        return {"type": "string", "enum": list(inner)}
    if form is dict:
        return {"type": "object", "additionalProperties": _described(inner[1])}
    if form is tuple and inner[-1] is ...:
        return {"type": "array", "items": _described(inner[0])}
    if form is tuple:
        items = [_described(each) for each in inner]
        return {"type": "array", "items": items, "minItems": len(items), "maxItems": len(items)}
    return _SIMPLE.get(kind, {"$ref": f"#/definitions/{kind.__name__}"})


def _annotated(kind: Any, notes: tuple[object, ...]) -> dict[str, Any]:
    if isinstance(notes[0], ParsedBy):
        return {"type": list(notes[0].json_types)}
    described = dict(_described(kind))
    for note in notes:
        if isinstance(note, Within):
            described["exclusiveMinimum" if note.excludes_least else "minimum"] = note.least
            described |= {} if note.most is None else {"maximum": note.most}
        elif isinstance(note, AtMost):
            described["maxItems" if "items" in described else "maxProperties"] = note.items
    return {"anyOf": [described["items"], described]} if BRACKETS_OPTIONAL in notes else described
