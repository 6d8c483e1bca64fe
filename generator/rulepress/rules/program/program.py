"""A whole game's logic, for any number of players and any rulings."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from rulepress.diagnostics import Location
from rulepress.rules.program.instructions import (
    Block,
    Call,
    Instruction,
    Prompt,
    Section,
    Slot,
    prompts_in,
    rewritten,
    walk,
)


@dataclass(frozen=True, eq=False)
class Program:
    slots: tuple[Slot, ...]
    constants: dict[str, ast.expr]
    """Each variable that a set-up fixes, after those that it depends on."""
    start: ast.expr
    """The first value of every slot."""
    body: Block
    invariants: tuple[ast.stmt, ...]
    sections: dict[str, Section]
    """Each rule, and what each example of a keyword or a card plays."""
    routines: dict[str, Section]
    """What a `Call` can run: `keywords.draw`, `cards.lantern`, `events.buy`."""
    lines: list[Location]
    """The place in the user's file that each line number of the code stands for."""
    is_partial: bool = False
    """Faulty steps were left out, so what it does not ask or name may not be missing."""

    def prompts_from(self, block: Block) -> list[Prompt]:
        """Every question that playing the block may lead to."""
        calls = any(isinstance(it, Call) for it in walk(block))
        return prompts_in(block) + (self._prompts_in_routines if calls else [])

    def rewritten(self, change: Callable[[Instruction], Block]) -> Self:
        """With every instruction of the body and the routines replaced by what `change` gives."""
        body = rewritten(self.body, change)
        routines = {
            id_: replace(it, body=rewritten(it.body, change)) for id_, it in self.routines.items()
        }
        return replace(self, body=body, routines=routines)

    @cached_property
    def _prompts_in_routines(self) -> list[Prompt]:
        return prompts_in(tuple(self.routines.values()))
