"""A table at which other instructions are played: a part of the game's, or more than those."""

from dataclasses import replace

from rulepress.definition.program import Block
from rulepress.engine.table import Table


def variant(table: Table, body: Block, **names: object) -> Table:
    """`names` are there for the instructions to use."""
    game = replace(table.game, program=replace(table.game.program, body=body))
    changed = Table(game, table.setup)
    changed.namespace.update(names)
    return changed
