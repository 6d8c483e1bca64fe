"""A Jinja2 sandbox with a budget. Jinja's own keeps Python out, but not time or memory in check."""

from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from typing import Any, TypeAlias

from jinja2 import BaseLoader, StrictUndefined, Undefined, nodes
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from rulepress.compose.markdown.reader import MOST_CHARACTERS
from rulepress.compose.markdown.tokens import escape
from rulepress.compose.prose.tables import as_cell

MOST_WORK = 100_000_000
"""In characters handled. A pass of a loop, a call or a filter counts as many more."""
STEP = 250
MOST_NUMBER = 10**12

SortKey: TypeAlias = Callable[[str], str | bytes]

# None of these can make a value much larger than it was.
_FILTERS = (
    "capitalize", "default", "first", "int", "last", "length", "list", "lower", "map", "max",
    "min", "reject", "rejectattr", "reverse", "select", "selectattr", "title", "trim", "upper",
)  # fmt: skip
_METHODS = ("endswith", "get", "items", "keys", "split", "startswith", "strip", "values")


def _size(value: object) -> int:
    return len(value) if isinstance(value, str | list | tuple | dict) else 0


def _limit(size: int) -> None:
    if size > MOST_CHARACTERS:
        raise SecurityError(f"it makes a text or a list longer than {MOST_CHARACTERS:,}")


def _as_text(value: object) -> str:
    if not isinstance(value, str | int | float | Undefined):
        raise SecurityError("only text and numbers can be printed; use a loop, or 'join'")
    return str(value)


def _flat(items: Any) -> Any:
    """Lists within lists could double at each step, and then take for ever to compare."""
    values = items.values() if isinstance(items, dict) else items
    if any(isinstance(item, list | tuple | dict) for item in values):
        raise SecurityError("a list cannot be put inside a list")
    return items


def _join(items: Iterable[object], between: str = "") -> str:
    texts, size = [], 0
    for item in items:
        texts.append(_as_text(item))
        _limit(size := size + len(texts[-1]) + len(between))
    return between.join(texts)


def _replace(text: str, old: str, new: str) -> str:
    _limit(len(text) + text.count(old) * len(new))
    return text.replace(old, new)


def _indent(text: str, width: int = 4) -> str:
    _limit(width)
    return _replace(text, "\n", "\n" + " " * width)


class _Guard(NodeTransformer):
    """Sends through a filter what the sandbox has no hook for."""

    def _through(self, name: str, node: nodes.Expr) -> nodes.Filter:
        return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> Any:
        node = self.generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = self._through("counted", node.iter)  # type: ignore[arg-type]
        elif isinstance(node, nodes.Concat):
            return self._through("join", nodes.List(node.nodes, lineno=node.lineno))
        elif isinstance(node, nodes.Operand):
            node.expr = self._through("weighed", node.expr)
        elif isinstance(node, nodes.List | nodes.Dict | nodes.Tuple):
            return self._through("flat", node) if getattr(node, "ctx", "load") == "load" else node
        return node


class Sandbox(ImmutableSandboxedEnvironment):
    """One for each document: its budget is never refilled."""

    intercepted_binops = frozenset(["+", "*", "**", "%"])

    def __init__(self, loader: BaseLoader | None = None, sort_key: SortKey = str.casefold) -> None:
        super().__init__(
            loader=loader,
            undefined=StrictUndefined,
            finalize=_as_text,
            optimized=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._left, self._sort_key = MOST_WORK, sort_key
        self.globals.clear()
        filters = {name: self.filters[name] for name in _FILTERS}
        filters |= {"cell": as_cell, "escape": escape, "e": escape, "sort": self._sort}
        filters |= {"join": _join, "replace": _replace, "indent": _indent}
        filters |= {"flat": _flat, "weighed": lambda it: it}
        self.filters = {name: self._charged(it) for name, it in filters.items()}
        self.filters["counted"] = self._counted

    def guarded(self, text: str, name: str, label: str) -> nodes.Template:
        tree: nodes.Template = _Guard().visit(self.parse(text, name, label))
        tree.set_environment(self)
        return tree

    def concat(self, texts: Iterable[str]) -> str:
        joined = _join(texts)
        self._spend(joined)
        return joined

    def get_template(self, *args: Any, **kwargs: Any) -> Any:
        self._spend()
        return super().get_template(*args, **kwargs)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        is_built_in = isinstance(obj, str | int | float | list | tuple | dict)
        return super().is_safe_attribute(obj, attr, value) and (attr in _METHODS or not is_built_in)

    def wrap_str_format(self, value: Any) -> None:
        """`format` is then refused like any other method that is not listed."""

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        self._spend(getattr(obj, "__self__", None), *args, *kwargs.values())
        _flat([*args, *kwargs.values()] if getattr(obj, "catch_varargs", False) else ())
        _flat(kwargs if getattr(obj, "catch_kwargs", False) else ())
        return super().call(context, obj, *args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        numbers = [it for it in (left, right) if isinstance(it, int | float)]
        if operator == "**" or (operator == "%" and len(numbers) < 2):
            raise SecurityError(f"'{operator}' cannot be used like this in a template")
        if any(abs(number) > MOST_NUMBER for number in numbers):
            raise SecurityError(f"it makes a number larger than {MOST_NUMBER:,}")
        times = numbers[0] if operator == "*" and numbers else 1
        _limit(int((_size(left) + _size(right)) * times))
        result = super().call_binop(context, operator, left, right)
        self._spend(result)
        return result

    def _sort(self, items: Iterable[Any], reverse: bool = False, attribute: str = "") -> list[Any]:
        def key(item: Any) -> Any:
            value = self.getattr(item, attribute) if attribute else item
            self._spend(value)
            return self._sort_key(value) if isinstance(value, str) else value

        return sorted(items, key=key, reverse=reverse)

    def _spend(self, *handled: object) -> None:
        self._left -= STEP + sum(map(_size, handled))
        if self._left < 0:
            raise SecurityError("it does too much work; use fewer loops within loops")

    def _charged(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def charged(*args: Any, **kwargs: Any) -> Any:
            result = function(*args, **kwargs)
            self._spend(result, *args)
            return self._counted(result) if isinstance(result, Iterator) else result

        return charged

    def _counted(self, items: Iterable[object]) -> Iterator[object]:
        for item in items:
            self._spend()
            yield item
