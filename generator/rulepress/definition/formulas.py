"""An expression as typed, and its syntax tree. The tree is only ever read, never run."""

import ast
import re
import warnings
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from rulepress.definition.models.field_types import JSON_SCALARS, ParsedBy, as_scalar
from rulepress.definition.models.value_faults import BadValueError
from rulepress.diagnostics import ContentError, Location
from rulepress.files.yaml.nodes import Mapping, Scalar, Sequence

MOST_CHARACTERS = 1000
MOST_DEPTH = 40

_LEADING_ZEROS = re.compile(r"(?<![\w.'\"])0+(?=\d)")
_SLIPS = (
    (r"[‘’“”]", "use straight quotation marks: 'like this'"),
    (r"[−–—×÷≥≤≠]", "type operators with plain keys: - * // >= <= !="),
    (r"(?<![=!<>])=(?!=)", "to compare, write '=='"),
    (r"&&|\|\||!(?!=)", "write 'and', 'or' and 'not'"),
    (r"\b(?:AND|OR|NOT|IN|IF|ELSE|And|Or|Not)\b", "write this word in small letters"),
    (
        r"^(?!.*\b(?:and|or|not|in|if|else|for)\b)\w+(?: \w+)+$",
        "an operator may be missing; or, for a word with a space, write \"'like this'\"",
    ),
)


@dataclass(frozen=True)
class Formula:
    text: Scalar

    @classmethod
    def made(cls, text: str, at: Location) -> "Formula":
        """One that stands for something typed in other words."""
        return cls(Scalar.made(text, at))

    @property
    def at(self) -> Location:
        return self.text.at

    def __str__(self) -> str:
        return " ".join(self.text.split())

    @cached_property
    def _one_line(self) -> str:
        """As long as the text, so that a column of one is an offset into the other."""
        spaced = re.sub(r"\s", " ", self.text)
        return _LEADING_ZEROS.sub(lambda zeros: " " * len(zeros[0]), spaced)

    @cached_property
    def tree(self) -> ast.expr:
        if len(self.text) > MOST_CHARACTERS:
            message = f"an expression has at most {MOST_CHARACTERS} characters"
            hint = "give its parts names under 'terms'"
            raise ContentError.at(self.at, message, hint, code="over-limit")
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                tree = ast.parse(f"({self._one_line})", mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise self._unreadable(getattr(error, "offset", None) or 0) from None
        if not self.text.strip() or _is_deeper(tree, MOST_DEPTH):
            message = "this expression is " + ("too deep" if self.text.strip() else "empty")
            hint = "give its parts names under 'terms'"
            raise ContentError.at(self.at, message, hint, code="bad-expression")
        return tree

    def _unreadable(self, column: int) -> ContentError:
        message = f"cannot read the expression '{self}'"
        for pattern, hint in _SLIPS:
            if slip := re.search(pattern, self.text):
                return ContentError.at(
                    self.text.locate(slip.start()), message, hint, code="bad-expression"
                )
        unclosed = any(self.text.count(a) != self.text.count(b) for a, b in ("()", "[]"))
        hint = "a bracket has no partner" if unclosed else "an operator or a comma may be missing"
        offset = max(0, min(column - 2, len(self.text.rstrip()) - 1))
        return ContentError.at(self.text.locate(offset), message, hint, code="bad-expression")

    def locate(self, node: ast.expr) -> Location:
        """Where a node is in the file. For `a.b`, that is `b`."""
        encoded = f"({self._one_line})".encode()
        start, end = (
            len(encoded[:offset].decode(errors="ignore")) - 1
            for offset in (node.col_offset, node.end_col_offset)
        )
        if isinstance(node, ast.Attribute):
            start = end - len(node.attr)
        return self.text.locate(max(0, start), end - start)


def _is_deeper(node: ast.AST, depth: int) -> bool:
    return depth < 0 or any(_is_deeper(child, depth - 1) for child in ast.iter_child_nodes(node))


def as_formula(value: object) -> Formula:
    if isinstance(value, Formula):
        return value
    if isinstance(value, Sequence):
        items = (str(as_formula(item)) for item in value)
        return Formula(value.as_typed or Scalar.made(f"[{', '.join(items)}]", value.at))
    if isinstance(value, Mapping):
        message = "expected an expression here, not keys with values"
        raise BadValueError(message, "leave out the { }", code="wrong-type")
    return Formula(as_scalar(value))


Expression = Annotated[Formula, ParsedBy(as_formula, (*JSON_SCALARS, "array"))]
