"""Tells whether it can matter in which order a group's players take some steps."""

import ast
from collections import Counter
from collections.abc import Iterable

from rulepress.rules.program import instructions as core
from rulepress.rules.program.footprints import footprint_of


def mentions(code: ast.expr, *slots: core.Slot) -> bool:
    return not footprint_of(code).reads.isdisjoint(slot.variable for slot in slots)


def keeps_apart(each: core.Each, slots: Iterable[core.Slot]) -> bool:
    """Whether each player changes only what is their own, and no other player looks at that."""
    instructions = list(core.walk(each.body))
    if each.item.type.kind != "player" or any(isinstance(it, core.Finish) for it in instructions):
        return False
    footprints = [it.footprint for it in instructions]
    writes = Counter(name for it in footprints for name in it.writes)
    player = {each.item.variable}
    for copy, original in (pair for it in footprints for pair in it.copies):
        if original in player and writes[copy] == 1:
            player.add(copy)
    changed = writes.keys() & {slot.variable for slot in slots}
    return all(owner in player for it in footprints for name, owner in it.owners if name in changed)
