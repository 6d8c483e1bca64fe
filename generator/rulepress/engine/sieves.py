"""Remembers which cards pass a test of their facts, such as "of the suit that was led".

Sifting a hand is most of the work of many card games, and the same few tests keep coming back.
A card is still first tested when it is first met, so the same faults occur at the same lines.
"""

import ast
from collections.abc import Callable
from copy import copy
from functools import partial
from itertools import count
from typing import Any, TypeVar

from rulepress.rules.program.code import expression, stamp, statements, tuple_of, variable

MOST_TESTS = 1024
"""That one place in the rules remembers."""

_SERIAL = count()

K = TypeVar("K")
T = TypeVar("T")


class OnDemand(dict[K, T]):
    def __init__(self, make: Callable[[K], T]) -> None:
        self._make = make

    def __missing__(self, key: K) -> T:
        self[key] = self._make(key)
        return self[key]


def new_sieve(known: dict[Any, Any], test: Callable[[Any, Any], bool], values: Any) -> Any:
    """For the values that a test compares with: its verdict on each card."""
    if len(known) == MOST_TESTS:
        known.clear()
    return known.setdefault(values, OnDemand(partial(test, values)).__getitem__)


class Sieves:
    """What `rewritten` gives needs the `definitions`, `new_sieve` and `filter`."""

    def __init__(self) -> None:
        self.definitions: list[ast.stmt] = []

    def rewritten(self, node: Any) -> Any:
        if isinstance(node, list):
            return [self.rewritten(item) for item in node]
        if not isinstance(node, ast.AST) or isinstance(node, ast.Name | ast.Constant):
            return node
        match node:
            case ast.Call(ast.Name("tuple"), [ast.ListComp(ast.Name(card), [loop])]) if _sifts(
                card, loop
            ):
                sifted = self._sifted(card, self.rewritten(loop.iter), loop.ifs[0])
                return stamp(sifted, node.lineno)
        new = copy(node)
        for field, value in ast.iter_fields(node):
            setattr(new, field, self.rewritten(value))
        return new

    def _sifted(self, card: str, cards: ast.expr, test: ast.expr) -> ast.expr:
        values = tuple_of([variable(it) for it in sorted(_names(test) - {card, "facts"})])
        serial = next(_SERIAL)
        parts = {"known": variable(f"sieves{serial}"), "passes": variable(f"test{serial}")}
        self.definitions += statements(
            "def tester(compared, tested):\n values, card = compared, tested\n return test\n"
            "known, passes = {}, tester",
            values=values,
            card=variable(card),
            test=test,
            **parts,
        )
        template = "(*filter(known.get(values) or new_sieve(known, passes, values), cards),)"
        return expression(template, values=values, cards=cards, **parts)


def _sifts(card: str, loop: ast.comprehension) -> bool:
    return _names(loop.target) == {card} and len(loop.ifs) == 1 and _only_compares(loop.ifs[0])


def _only_compares(test: ast.expr) -> bool:
    """Single values have few combinations, unlike lists."""
    match test:
        case ast.BoolOp(values=parts):
            return all(map(_only_compares, parts))
        case ast.UnaryOp(ast.Not(), part):
            return _only_compares(part)
        case ast.Compare(left, [operator], [right]):
            sides = left, right
            is_plain = all(_is_fact(it) or isinstance(it, ast.Name | ast.Constant) for it in sides)
            is_search = isinstance(operator, ast.In | ast.NotIn)
            return is_plain and any(map(_is_fact, sides)) and not is_search
    return False


def _is_fact(node: ast.expr) -> bool:
    match node:
        case ast.Subscript(ast.Subscript(ast.Name("facts")), ast.Name()):
            return True
    return False


def _names(tree: ast.expr) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
