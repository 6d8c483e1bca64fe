"""Makes each list in a function of plain loops, which can stop early and needs no closure.

"Has this player a move?" is most of the work of many board games, and the first move settles it.
"""

import ast
from copy import copy
from itertools import count
from typing import Any

from rulepress.rules.program.code import (
    placed,
    stamp,
    statements,
    variable,
)

_SERIAL = count()


class Loops:
    """What `rewritten` gives needs the `definitions`."""

    def __init__(self, function: ast.AST) -> None:
        self.definitions: list[ast.stmt] = []
        inputs = {it.arg for it in ast.walk(function) if isinstance(it, ast.arg)}
        self._variables = inputs | _names(function, ast.Store)

    def rewritten(self, node: Any, *, repeats: bool) -> Any:
        """Only what `repeats` within a round can run for hours, so nothing else is paid for."""
        if isinstance(node, list):
            return [self.rewritten(item, repeats=repeats) for item in node]
        if not isinstance(node, ast.AST) or isinstance(node, ast.Name | ast.Constant):
            return node
        match node:
            case ast.Call(ast.Name("spend"), [items]) if not repeats:
                return self.rewritten(items, repeats=False)
            case ast.UnaryOp(
                ast.Not(),
                ast.UnaryOp(ast.Not(), ast.Call(ast.Name("tuple"), [ast.ListComp() as listing])),
            ) if _fits(listing):
                loops = self._loops(listing, statements("return True"), repeats=repeats)
                return self._call(node, statements("loops\nreturn False", loops=loops))
            case ast.Call(
                ast.Name("keep"),
                [_, index, ast.Call(ast.Name("tuple"), [ast.ListComp() as listing])],
            ) if _fits(listing):
                keeping = statements("memo[index] = made = tuple(made)", index=index)
                return self._list(node, listing, keeping, repeats=repeats)
            case ast.ListComp() if _fits(node):
                return self._list(node, node, [], repeats=repeats)
        new = copy(node)
        for field, value in ast.iter_fields(node):
            setattr(new, field, self.rewritten(value, repeats=repeats or _repeats(node, field)))
        return new

    def _list(
        self, whole: ast.expr, listing: ast.ListComp, then: list[ast.stmt], *, repeats: bool
    ) -> ast.expr:
        adding = statements("made.append(it)", it=self.rewritten(listing.elt, repeats=True))
        loops = self._loops(listing, adding, repeats=repeats)
        return self._call(whole, statements("made = []\nloops\nreturn made", loops=loops + then))

    def _loops(
        self, listing: ast.ListComp, body: list[ast.stmt], *, repeats: bool
    ) -> list[ast.stmt]:
        for loop in reversed(listing.generators):
            for test in reversed(self.rewritten(loop.ifs, repeats=True)):
                body = statements("if test:\n body", test=test, body=body)
            is_inner = loop is not listing.generators[0]
            body = _loop(loop.target, self.rewritten(loop.iter, repeats=repeats or is_inner), body)
        return body

    def _call(self, whole: ast.expr, body: list[ast.stmt]) -> ast.expr:
        """Of a new function with that body, which takes the variables that `whole` reads."""
        inputs = sorted(self._variables & _names(whole, ast.Load) - _names(whole, ast.Store))
        # The functions of all routines share one namespace.
        name = f"loops{next(_SERIAL)}"
        (function,) = statements("def loops():\n body", body=body)
        assert isinstance(function, ast.FunctionDef)
        function.name, function.args.args = name, [placed(ast.arg(it)) for it in inputs]
        self.definitions.append(stamp(function, whole.lineno))
        call = placed(ast.Call(variable(name), list(map(variable, inputs)), []))
        return stamp(call, whole.lineno)


def _fits(listing: ast.ListComp) -> bool:
    """Python compiles at most twenty loops within each other."""
    return len(listing.generators) < 20


def _loop(item: ast.expr, items: ast.expr, body: list[ast.stmt]) -> list[ast.stmt]:
    """Paying for a short list takes longer than going through it, if it takes a call."""
    match items:
        case ast.Call(ast.Name("spend"), [listed]):
            paying = "paid = items\nbudget.left -= len(paid)\nif budget.left < 0: spend(paid)\n"
            return statements(paying + "for it in paid:\n body", it=item, items=listed, body=body)
    return statements("for it in items:\n body", it=item, items=items, body=body)


def _repeats(node: ast.AST, field: str) -> bool:
    """Each pass of the loop over the rounds has a budget of its own."""
    if isinstance(node, ast.ListComp):
        return True
    if isinstance(node, ast.While):
        return not any(map(_refills, node.body))
    return isinstance(node, ast.For) and field == "body"


def _refills(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assign([ast.Attribute(ast.Name("budget"))]):
            return True
    return False


def _names(tree: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {it.id for it in ast.walk(tree) if isinstance(it, ast.Name) and isinstance(it.ctx, use)}
