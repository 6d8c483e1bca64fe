"""Tells whether it can matter in which order a group's players take some steps."""

import ast
from collections.abc import Iterator

from rulepress.rules.program import instructions as core


def mentions(code: ast.AST, *slots: core.Slot) -> bool:
    variables = {slot.variable for slot in slots}
    return any(isinstance(it, ast.Name) and it.id in variables for it in ast.walk(code))


def keeps_apart(each: core.Each) -> bool:
    """Whether each player changes only what is their own, and no other player looks at that."""
    instructions = list(core.walk(each.body))
    if each.item.type.kind != "player" or any(isinstance(it, core.Finish) for it in instructions):
        return False
    nodes = [node for it in instructions for tree in _code(it) for node in ast.walk(tree)]
    assignments = [node for node in nodes if isinstance(node, ast.Assign)]
    stored = [it for it in nodes if isinstance(getattr(it, "ctx", None), ast.Store)]
    stores = [_name(it.value if isinstance(it, ast.Subscript) else it) for it in stored]
    player = {each.item.variable}
    for copy in (it for it in assignments if _name(it.value) in player):
        player |= {name for name in map(_name, copy.targets) if name and stores.count(name) == 1}
    changed = {name for name in stores if name.startswith("slot")}
    uses = [node for node in nodes if _name(node) in changed]
    parts = (node for node in nodes if isinstance(node, ast.Subscript))
    own = [it for it in parts if _name(it.value) in changed and _name(it.slice) in player]
    return len(uses) == len(own)


def _name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else ""


def _code(it: core.Instruction) -> Iterator[ast.AST]:
    """All that can change the state, or decide how it changes."""
    yield from getattr(it, "statements", ())
    yield from (getattr(it, field) for field in ("test", "items", "pool") if hasattr(it, field))
