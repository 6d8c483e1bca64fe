"""The small changes that can be made to one expression."""

import ast
from collections.abc import Iterator, Mapping
from copy import copy

_OPERATORS: dict[type[ast.AST], tuple[type[ast.AST], ...]] = {
    ast.Lt: (ast.LtE, ast.GtE),
    ast.LtE: (ast.Lt, ast.Gt),
    ast.Gt: (ast.GtE, ast.LtE),
    ast.GtE: (ast.Gt, ast.Lt),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.FloorDiv: (ast.Mult,),
    ast.Mod: (ast.FloorDiv,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
_PAIRS = (
    ("yes", "no"),
    ("true", "false"),
    ("highest", "lowest"),
    ("any", "all"),
    ("first", "last"),
    ("left_of", "right_of"),
    ("high_to_low", "low_to_high"),
)
_OPPOSITES = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}


def variants(
    tree: ast.expr, *, condition: bool = False, others: Mapping[str, str] | None = None
) -> Iterator[ast.expr]:
    """The expression with one change in it, for each change in turn. It may be ill typed.

    `others` has what may be put for a name of the game.
    """
    for variant in _within(tree, condition, others or {}):
        assert isinstance(variant, ast.expr)
        yield variant


def _within(node: ast.AST, is_condition: bool, names: Mapping[str, str]) -> Iterator[ast.AST]:
    yield from _of(node)
    if isinstance(node, ast.Name) and node.id in names:
        yield ast.Name(names[node.id], ast.Load())
    if isinstance(node, ast.Attribute) and node.attr in names:
        yield ast.Attribute(node.value, names[node.attr], ast.Load())
    if is_condition and isinstance(node, ast.Name | ast.Attribute | ast.Call):
        yield ast.UnaryOp(ast.Not(), node)
    for field, value in ast.iter_fields(node):
        children = value if isinstance(value, list) else [value]
        for index, child in enumerate(children):
            if not isinstance(child, ast.AST):
                continue
            for changed in _within(child, field in ("test", "ifs"), names):
                others = [*children[:index], changed, *children[index + 1 :]]
                parent = copy(node)
                setattr(parent, field, others if isinstance(value, list) else changed)
                yield parent


def _of(node: ast.AST) -> Iterator[ast.AST]:
    yield from (operator() for operator in _OPERATORS.get(type(node), ()))
    match node:
        case ast.Constant(value=bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(value=int(number)):
            yield from (ast.Constant(number + 1), ast.Constant(number - 1))
        case ast.Name(id=name) if name in _OPPOSITES:
            yield ast.Name(_OPPOSITES[name], ast.Load())
        case ast.UnaryOp(op=ast.Not() | ast.USub()):
            yield node.operand
        case ast.BoolOp():
            for index in range(len(node.values)):
                rest = node.values[:index] + node.values[index + 1 :]
                yield ast.BoolOp(node.op, rest) if len(rest) > 1 else rest[0]
