"""The JSON Schema of each kind of file that an author writes."""

from typing import Any

import rulepress.rules.steps  # noqa: F401 (registers the kinds of step)
from rulepress.definition.game.file import GameFile
from rulepress.definition.layouts.extending import PLACES
from rulepress.definition.layouts.layout import LayoutFile
from rulepress.definition.models.field_types import JSON_SCALARS
from rulepress.definition.models.json_schema import schema_of
from rulepress.definition.theme import ThemeFile


def game_schema() -> dict[str, Any]:
    return schema_of(GameFile)


def layout_schema() -> dict[str, Any]:
    """`extends` is worked out before a layout is validated, so the models do not know of it."""
    schema = schema_of(LayoutFile)
    schema["required"].remove("size")
    schema["anyOf"] = [{"required": ["size"]}, {"required": ["extends"]}]
    place = {
        "type": list(JSON_SCALARS),
        "description": "The id of the inherited element that places this one.",
    }
    for kind in schema["definitions"]["Element"]["anyOf"]:
        element = schema["definitions"][kind["$ref"].split("/")[-1]]
        element["properties"] |= dict.fromkeys(PLACES, place)
    return schema


def theme_schema() -> dict[str, Any]:
    return schema_of(ThemeFile)
