"""A table at which other instructions are played: a part of the game's, or more than those."""

from dataclasses import replace

from rulepress.engine.table import Tabletop
from rulepress.rules.program.instructions import Block


def variant(table: Tabletop, body: Block, **names: object) -> Tabletop:
    """`names` are there for the instructions to use."""
    game = replace(table.game, program=replace(table.game.program, body=body))
    changed = Tabletop(game, table.setup)
    changed.namespace.update(names)
    return changed
