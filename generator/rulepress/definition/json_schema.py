"""JSON Schemas for editors, from the same models that validate a user's files."""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any, get_args

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from rulepress.definition.game_file import GameFile
from rulepress.definition.layouts.extending import PLACES
from rulepress.definition.layouts.layout import LayoutFile
from rulepress.definition.schema import Keyed, Model, as_list
from rulepress.definition.theme import ThemeFile

_DIALECT = "http://json-schema.org/draft-07/schema#"
"""The latest that every YAML editor reads."""
_SCALAR = ["string", "number", "boolean"]


def game_schema() -> dict[str, Any]:
    return _schema(GameFile)


def layout_schema() -> dict[str, Any]:
    """`extends` is worked out before a layout is validated, so the models do not know of it."""
    schema = _schema(LayoutFile)
    schema["required"].remove("size")
    schema["anyOf"] = [{"required": ["size"]}, {"required": ["extends"]}]
    place = {
        "type": _SCALAR,
        "description": "The id of the inherited element that places this one.",
    }
    for kind in schema["definitions"]["Element"]["anyOf"]:
        element = schema["definitions"][kind["$ref"].split("/")[-1]]
        element["properties"] |= dict.fromkeys(PLACES, place)
    return schema


def theme_schema() -> dict[str, Any]:
    return _schema(ThemeFile)


def help_of(model: type[Model]) -> dict[str, str]:
    """The docstring under each field, by its key."""
    written = {name: text for cls in reversed(model.mro()) for name, text in _docs(cls).items()}
    fields = model.model_fields.items()
    return {it.alias or name: written.get(name, "") for name, it in fields if name != "origin"}


@cache
def _docs(cls: type) -> dict[str, str]:
    """Read here and not by pydantic, which would parse the source at every start."""
    if not issubclass(cls, Model):
        return {}
    (definition,) = ast.parse(textwrap.dedent(inspect.getsource(cls))).body
    docs = {}
    for pair in pairwise(ast.iter_child_nodes(definition)):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(ast.Constant(str(text))):
                docs[name] = " ".join(text.split())
    return docs


def _schema(root: type[Model]) -> dict[str, Any]:
    models = list(models_in(root, set()))
    references, schema = models_json_schema(
        [(model, "validation") for model in models],
        ref_template="#/definitions/{model}",
        schema_generator=_AsTyped,
    )
    definitions = schema["$defs"]
    names = {model: references[model, "validation"]["$ref"].split("/")[-1] for model in models}
    for family in (model for model in models if issubclass(model, Keyed) and not model.key):
        kinds = [references[kind, "validation"] for kind in family.kinds.values()]
        definitions[names[family]] = {"anyOf": kinds}
    return {"$schema": _DIALECT, **definitions.pop(names[root]), "definitions": definitions}


def models_in(annotation: object, seen: set[type]) -> Iterator[type[Model]]:
    """Every model that a type can hold, at any depth."""
    inner = get_args(annotation)
    if isinstance(annotation, type) and issubclass(annotation, Model) and annotation not in seen:
        seen.add(annotation)
        annotation.model_rebuild()
        yield annotation
        kinds = annotation.kinds.values() if issubclass(annotation, Keyed) else ()
        inner = (*kinds, *(field.annotation for field in annotation.model_fields.values()))
    for part in inner:
        yield from models_in(part, seen)


class _AsTyped(GenerateJsonSchema):
    """An editor gives `1984` and `no` a type before it validates them; Rulepress does not."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return {"type": _SCALAR}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"enum": ["yes", "no", "on", "off", True, False]}

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        described = super().function_before_schema(schema)
        if schema["function"]["function"] is as_list:
            return {"anyOf": [described["items"], described]}
        return described

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        model, described = schema["cls"], super().model_schema(schema)
        properties = described["properties"]
        for key, text in help_of(model).items():
            # In this dialect, whatever stands beside a reference is ignored.
            field = {"allOf": [properties[key]]} if "$ref" in properties[key] else properties[key]
            properties[key] = field | {"description": text} if text else field
        if not described.get("required"):
            described["type"] = ["object", "null"]
        if model.shorthand:
            alone = {"allOf": [properties[model.shorthand], {"not": {"type": "object"}}]}
            return {"anyOf": [alone, described]}
        return described
