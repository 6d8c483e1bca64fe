"""A table at which other instructions are played: a part of the game's, or more than those."""

from dataclasses import replace

from rulepress.engine.table import Tabletop
from rulepress.rules.program.program import Program


def variant(table: Tabletop, program: Program, **names: object) -> Tabletop:
    """`names` are there for the instructions to use."""
    changed = Tabletop(replace(table.game, program=program), table.setup)
    changed.namespace.update(names)
    return changed
