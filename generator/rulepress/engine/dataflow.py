"""Which variables the core language reads and writes, and which of them can still matter."""

import ast
from collections.abc import Callable
from dataclasses import replace

from rulepress.rules.program import instructions as core

Names = frozenset[str]


def reads(tree: ast.AST) -> Names:
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return frozenset(name.id for name in names if isinstance(name.ctx, ast.Load))


def writes(statement: ast.stmt) -> Names:
    """The variables of which it may change all or a part."""
    found: set[str] = set()
    for node in ast.walk(statement):
        if isinstance(node, ast.Name | ast.Subscript) and isinstance(node.ctx, ast.Store):
            whole = node.value if isinstance(node, ast.Subscript) else node
            found |= {whole.id} if isinstance(whole, ast.Name) else reads(whole)
    return frozenset(found)


def with_blocks(
    it: core.Instruction, change: Callable[[core.Block], core.Block]
) -> core.Instruction:
    """The instruction, with each block directly inside it changed."""
    match it:
        case core.Branch():
            return replace(it, body=change(it.body), otherwise=change(it.otherwise))
        case core.Loop() | core.Each() | core.Section():
            return replace(it, body=change(it.body))
    return it


def rewritten(block: core.Block, change: Callable[[core.Instruction], core.Block]) -> core.Block:
    """The block, with every instruction at any depth replaced by what `change` gives for it."""
    within = (with_blocks(it, lambda inner: rewritten(inner, change)) for it in block)
    return tuple(new for it in within for new in change(it))


def needed_at(block: core.Block, at_the_end: Names = frozenset()) -> dict[core.Prompt, Names]:
    """For each question, the variables that the rest of the play may read. Events do not count."""
    found: dict[core.Prompt, Names] = {}

    def before(block: core.Block, needed: Names, *, noting: bool) -> Names:
        for it in reversed(block):
            match it:
                case core.Compute():
                    for statement in reversed(it.statements):
                        needed = _needed_before(statement, needed)
                case core.Section():
                    needed = before(it.body, needed, noting=noting)
                case core.Branch():
                    ways = (before(way, needed, noting=noting) for way in (it.body, it.otherwise))
                    needed = reads(it.test).union(*ways)
                case core.Loop():
                    needed |= reads(it.test) | before(it.body, frozenset(), noting=False)
                    if noting:
                        before(it.body, needed, noting=True)
                case core.Each():
                    needed |= before(it.body, frozenset(), noting=False) - {it.item.variable}
                    if noting:
                        before(it.body, needed | {it.rest.variable}, noting=True)
                    needed |= reads(it.items)
                case core.Ask():
                    needed = needed - reads(it.into) | reads(it.pool)
                    if noting:
                        found[it.prompt] = needed
                case core.Finish():
                    needed = at_the_end | reads(it.winners)
        return needed

    before(block, at_the_end, noting=True)
    return found


def _needed_before(statement: ast.stmt, needed: Names) -> Names:
    if isinstance(statement, ast.AugAssign):
        return needed | reads(statement) | writes(statement)
    if isinstance(statement, ast.Assign):
        # Storing one seat's value reads the list of them all, so that list stays needed.
        needed -= writes(statement)
    return needed | reads(statement)
