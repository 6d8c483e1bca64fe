"""Lasting effects are read, never written into what they change, so nothing has to be undone."""

import ast
from collections.abc import Iterator

from rulepress.rules.expressions.walk import VisibleNames
from rulepress.rules.program.code import expression, variable
from rulepress.rules.program.instructions import Slot
from rulepress.rules.program.types import Typed


def with_lasting_effects(
    scope: VisibleNames, term: str, value: Typed, owner: Typed | None
) -> Typed:
    """A player's term reads their own effects, and the table's term reads everyone's."""
    if value.type.kind not in ("number", "truth"):
        return value
    template = "value + amount" if value.type.kind == "number" else "value or amount > 0"
    for amount in _amounts(scope, term, owner):
        value = Typed(expression(template, value=value, amount=amount), value.type)
    return value


def _amounts(scope: VisibleNames, term: str, owner: Typed | None) -> Iterator[ast.expr]:
    def part_of(slot: Slot, whole: str) -> ast.expr:
        scope.uses.names.add(slot.name)
        template = "it" if not slot.per_player else "it[owner]" if owner else whole
        return expression(template, it=variable(slot.variable), owner=owner or variable("_"))

    for slot in scope.names.lasting.get(term, {}).values():
        yield part_of(slot, "sum(it)")
    for standing in scope.names.standing.get(term, ()):
        cards = scope.names.unmarked(
            Typed(part_of(standing.zone, "sum(it, ())"), standing.zone.type)
        )
        template = "sum([amounts.get(lying, 0) for lying in spend(cards)])"
        yield expression(template, amounts=standing.amounts, cards=cards)
