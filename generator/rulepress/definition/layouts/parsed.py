"""Marks a model's field as read by one function."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic_core import CoreSchema, core_schema


@dataclass(frozen=True, slots=True)
class ParsedBy:
    """Like pydantic's `PlainValidator`, which also builds a serializer for the field's type.

    Every kind of element has some forty fields, so that would show in the time of a small deck.
    """

    parse: Callable[[object], object]
    json_types: tuple[str, ...] = ("string", "number")

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.parse)

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        return {"type": list(self.json_types)}
