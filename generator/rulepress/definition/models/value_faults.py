"""Says what is wrong with a value, in the words of the person who typed it."""

import re

from rulepress.files.yaml.nodes import Mapping, Sequence


class BadValueError(ValueError):
    """What a parser raises. It is reported at the value that was being read."""

    def __init__(self, message: str, hint: str = "", *, code: str, subject: str = "") -> None:
        super().__init__(message)
        self.hint, self.code, self.subject = hint, code, subject


def wrong_type(key: str, expected: str, value: object) -> BadValueError:
    message = f"'{key}' takes {expected}, not {shown(value)}"
    return BadValueError(message, _how(key, expected, value), code="wrong-type")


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
