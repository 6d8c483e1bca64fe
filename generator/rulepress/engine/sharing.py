"""Works out a repeated list once, and keeps it until a stat that it depends on changes.

A term is written out wherever it is used, so one rule can build the same list a dozen times.
A list is still worked out only when it is first needed, so the same faults occur at the same lines.
"""

import ast
from collections import Counter
from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import constant, expression, statements
from rulepress.rules.program.footprints import Variables, footprint_of
from rulepress.rules.program.program import Program
from rulepress.rules.program.runtime import CALLABLE

_FIXED = {*CALLABLE, "spend", "spend_nested", "facts", "players", "rulings", "routes", "owners"}
_CODE = {core.Branch: "test", core.Loop: "test", core.Each: "items", core.Ask: "pool"}


def keep(memo: list[object], index: int, value: object) -> object:
    memo[index] = value
    return value


class _Signature(NamedTuple):
    number: int
    """Equal for expressions that differ only in what they call their items."""
    reads: Variables
    has_loop: bool


class Sharing:
    """`block` needs a list called `memo`, of `size` times None, and the function `keep`."""

    def __init__(self, program: Program, block: core.Block) -> None:
        self._known = _FIXED | {*program.constants, *(slot.variable for slot in program.slots)}
        self._numbers: dict[object, int] = {}
        self._lists: dict[ast.AST, _Signature] = {}
        self._uses: Counter[_Signature] = Counter()
        for tree in (tree for it in core.walk(block) for tree in _trees(it)):
            self._shape(tree, ())
            self._count(tree, 1)
        repeated = (shape for shape, uses in self._uses.items() if uses > 1)
        self._places = {shape: index for index, shape in enumerate(repeated)}
        self.size = len(self._places)
        self.block = self._block(block) if self.size else block

    def _shape(self, node: ast.AST, items: tuple[str, ...]) -> _Signature:
        own: list[str] = []
        if isinstance(node, ast.Name):
            name = items.index(node.id) if node.id in items else node.id
            return _Signature(self._number(name), frozenset([node.id]), False)
        if isinstance(node, ast.ListComp):
            own = [getattr(loop.target, "id", "") for loop in node.generators]
        parts = [self._shape(part, (*own, *items)) for part in ast.iter_child_nodes(node)]
        value = repr(node.value) if isinstance(node, ast.Constant) else getattr(node, "arg", None)
        if isinstance(node, ast.Attribute | ast.Slice):
            value = ast.dump(node)
        shape = _Signature(
            self._number((type(node), value, *(part.number for part in parts))),
            frozenset().union(*(part.reads for part in parts)).difference(own),
            bool(own) or any(part.has_loop for part in parts),
        )
        if isinstance(node, ast.Call) and shape.has_loop and shape.reads <= self._known:
            self._lists[node] = shape
        return shape

    def _number(self, description: object) -> int:
        return self._numbers.setdefault(description, len(self._numbers))

    def _count(self, node: ast.AST, times: int) -> None:
        if shape := self._lists.get(node):
            is_new = shape not in self._uses
            self._uses[shape] += times
            if not is_new:
                return
            times = 1
        if isinstance(node, ast.ListComp):
            first, *later = node.generators
            self._count(first.iter, times)
            for part in (node.elt, *first.ifs, *later):
                self._count(part, 2)
        else:
            for child in ast.iter_child_nodes(node):
                self._count(child, times)

    def _block(self, block: core.Block) -> core.Block:
        return tuple(new for it in block for new in self._instruction(it))

    def _instruction(self, it: core.Instruction) -> core.Block:
        if isinstance(it, core.Each) and self._only_changes(it.body):
            changed = frozenset().union(*(inner.footprint.writes for inner in it.body))
            forgetting = core.Compute(tuple(self._forgetting(changed)))
            return replace(it, items=self._shared(it.items)), forgetting
        it = it.with_blocks(self._block)
        if isinstance(it, core.Compute):
            return (
                core.Compute(tuple(new for old in it.statements for new in self._statement(old))),
            )
        if isinstance(it, core.Call):
            return it, core.Compute(tuple(self._forgetting(it.footprint.writes)))
        field = _CODE.get(type(it))
        return (replace(it, **{field: self._shared(getattr(it, field))}) if field else it,)

    def _only_changes(self, block: core.Block) -> bool:
        """A loop over such steps uses no list that is kept, so it can forget once, at its end."""
        nodes = (node for it in block for tree in it.code for node in ast.walk(tree))
        is_plain = all(isinstance(it, core.Compute | core.Emit | core.Check) for it in block)
        return is_plain and not any(self._lists.get(node) in self._places for node in nodes)

    def _statement(self, statement: ast.stmt) -> list[ast.stmt]:
        shared = self._shared(statement) if _is_simple(statement) else statement
        return [shared, *self._forgetting(footprint_of(statement).writes)]

    def _forgetting(self, changed: Variables) -> Iterator[ast.stmt]:
        for shape, index in self._places.items():
            if shape.reads & changed:
                yield from statements("memo[index] = None", index=constant(index))

    def _shared(self, node: Any) -> Any:
        if isinstance(node, list):
            return [self._shared(item) for item in node]
        if not isinstance(node, ast.AST) or isinstance(node, ast.Name | ast.Constant):
            return node
        new = copy(node)
        for field, value in ast.iter_fields(node):
            setattr(new, field, self._shared(value))
        if (shape := self._lists.get(node)) not in self._places:
            return new
        assert shape and isinstance(new, ast.expr)
        template = "keep(memo, index, value) if memo[index] is None else memo[index]"
        shared = expression(template, index=constant(self._places[shape]), value=new)
        shared.lineno = new.lineno
        return shared


def _is_simple(statement: ast.stmt) -> bool:
    """Whether it reads all that it needs before it changes anything."""
    return isinstance(statement, ast.Assign | ast.AugAssign)


def _trees(it: core.Instruction) -> list[ast.AST]:
    if isinstance(it, core.Compute):
        return [statement for statement in it.statements if _is_simple(statement)]
    return [getattr(it, _CODE[type(it)])] if type(it) in _CODE else []
