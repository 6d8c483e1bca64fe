"""Says what pydantic found wrong with a value, in the words of the person who typed it."""

import re
from difflib import get_close_matches

from pydantic_core import ErrorDetails

from rulepress.definition.nodes import Mapping, Node, Sequence
from rulepress.diagnostics import Report, did_you_mean

REPORTED = "reported"
"""The kind of error that a part raises after it has reported its own faults."""
_EXPECTED = {
    "bool": "yes or no",
    "dict": "keys with values",
    "finite": "a number",
    "float": "a number",
    "int": "a whole number",
    "list": "a list",
    "model": "keys with values",
    "string": "text",
    "tuple": "a list",
}
_WRONG_TYPE = ("_type", "_parsing", "_number", "_from_float")


def report_error(error: ErrorDetails, origin: Mapping, report: Report) -> None:
    kind, value, context = error["type"], error["input"], error.get("ctx", {})
    key = str(error["loc"][0]) if error["loc"] else ""
    at = value.at if isinstance(value, Node) else origin[key].at if key in origin else origin.at
    if kind == REPORTED:
        return
    if kind == "fault":
        report.error(at, context["message"], context["hint"])
    elif kind == "missing" and len(error["loc"]) == 1:
        report.error(origin.at, f"'{key}' is missing", f"add '{key}:' and its value here")
    elif kind in ("literal_error", "enum"):
        hint = did_you_mean(str(value), _choices(error))
        report.error(at, f"'{key}' cannot be {shown(value)}", hint)
    elif expected := _EXPECTED.get(kind.split("_")[0]) if kind.endswith(_WRONG_TYPE) else None:
        hint = _how(key, expected, value)
        report.error(at, f"'{key}' takes {expected}, not {shown(value)}", hint)
    elif kind in ("missing", "too_long"):
        how_many = "few" if kind == "missing" else "many"
        report.error(at, f"'{key}' has too {how_many} items")
    else:
        cause = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        report.error(at, f"'{key}': {cause}" if key else cause)


def shown(value: object) -> str:
    if isinstance(value, dict):
        return "keys with values"
    return "a list" if isinstance(value, list) else f"'{str(value)[:40]}'"


def _how(key: str, expected: str, value: object) -> str:
    if expected == "a list" and (ends := re.fullmatch(r"(\d+) ?(?:-|–|to) ?(\d+)", str(value))):
        return f"a range reads [{ends[1]}, {ends[2]}]"
    if expected == "a list":
        return "start each item on a line with '- ', or write them as [one, other]"
    if key == "from" and expected == "a whole number":
        return "a range reads {from: 2, to: 4}"
    return why_not_text(value) if expected == "text" else ""


def why_not_text(value: object) -> str:
    if isinstance(value, Mapping):
        cause = "a '{' at the start" if value.in_braces else "a colon followed by a space"
        return f"{cause} makes keys in YAML; if this is text, put it in double quotes"
    if isinstance(value, Sequence) and value.as_typed:
        return "a '[' at the start makes a list in YAML; if this is text, put it in double quotes"
    return ""


def as_meant(errors: list[ErrorDetails]) -> dict[str, str]:
    """For each key whose word is mistyped, the nearest that it can be."""
    return {
        str(error["loc"][0]): word
        for error in errors
        if error["type"] == "literal_error" and len(error["loc"]) == 1
        for word in get_close_matches(str(error["input"])[:100].casefold(), _choices(error), n=1)
    }


def _choices(error: ErrorDetails) -> list[str]:
    return re.findall(r"'([^']*)'", error["ctx"]["expected"])
