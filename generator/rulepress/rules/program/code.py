"""Builds Python syntax trees from this package's own templates.

A template is always a literal in our source. A user's text enters a tree only as a constant.
"""

import ast
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeAlias, TypeVar

from rulepress.rules.program.types import Typed

Part: TypeAlias = ast.expr | Typed | Sequence[ast.stmt]
N = TypeVar("N", bound=ast.AST)


def placed(node: N) -> N:
    """`compile` wants a position on every node."""
    node.lineno = 1  # type: ignore[attr-defined]
    node.col_offset = 0  # type: ignore[attr-defined]
    return node


def constant(value: Any) -> ast.expr:
    return placed(ast.Constant(value))


def variable(name: str) -> ast.expr:
    return placed(ast.Name(name, ast.Load()))


def tuple_of(items: Sequence[ast.expr]) -> ast.expr:
    return placed(ast.Tuple(list(items), ast.Load()))


def table_of(items: Mapping[str, ast.expr]) -> ast.expr:
    return placed(ast.Dict([constant(str(key)) for key in items], list(items.values())))


def expression(template: str, /, **parts: Part) -> ast.expr:
    """The template, with each name in `parts` replaced by that tree."""
    (statement,) = statements(template, **parts)
    assert isinstance(statement, ast.Expr)
    return statement.value


def statements(template: str, /, **parts: Part) -> list[ast.stmt]:
    """Like `expression`. A name alone on a line may stand for a list of statements."""
    return _fill_all(_parse(template), parts)


def comprehension(
    item: ast.expr, loops: Sequence[tuple[ast.expr, ast.expr, Sequence[ast.expr]]]
) -> ast.expr:
    """A tuple of `item`, for loops given as (variable, list, conditions)."""
    generators = [
        ast.comprehension(_stored(name), expression("spend(items)", items=items), list(tests), 0)
        for name, items, tests in loops
    ]
    return expression("tuple(items)", items=placed(ast.ListComp(item, generators)))


def stamp(tree: N, line: int) -> N:
    """Number a tree's nodes, so that a fault while it runs leads back to the user's line."""
    for node in ast.walk(tree):
        if getattr(node, "lineno", 0) == 1:
            node.lineno = line  # type: ignore[attr-defined]
    return tree


@cache
def _parse(template: str) -> list[ast.stmt]:
    return ast.parse(template).body


def _fill_all(nodes: list[Any], parts: dict[str, Part]) -> list[Any]:
    filled: list[Any] = []
    for node in nodes:
        is_lone_name = type(node) is ast.Expr and type(node.value) is ast.Name
        if is_lone_name and isinstance(block := parts.get(node.value.id), Sequence):
            filled += block or [placed(ast.Pass())]
        else:
            filled.append(_fill(node, parts))
    return filled


def _fill(node: Any, parts: dict[str, Part]) -> Any:
    kind = type(node)
    if kind is list:
        return _fill_all(node, parts)
    if kind is ast.Name:
        if (part := parts.get(node.id)) is None:
            return placed(ast.Name(node.id, node.ctx))
        tree = part.code if isinstance(part, Typed) else part
        assert isinstance(tree, ast.expr)
        return _stored(tree) if isinstance(node.ctx, ast.Store) else tree
    if not getattr(kind, "_fields", ()):
        return node
    return placed(kind(*[_fill(getattr(node, field), parts) for field in kind._fields]))


def _stored(target: ast.expr) -> ast.expr:
    if isinstance(target, ast.Subscript):
        return placed(ast.Subscript(target.value, target.slice, ast.Store()))
    if isinstance(target, ast.Tuple):
        return placed(ast.Tuple([_stored(item) for item in target.elts], ast.Store()))
    assert isinstance(target, ast.Name)
    return placed(ast.Name(target.id, ast.Store()))
