"""Checks a measure, and says what it reads."""

import ast
from dataclasses import dataclass

from rulepress.definition.game.measures import Measure
from rulepress.rules.expressions.scope import Scope
from rulepress.rules.program.code import comprehension, expression, tuple_of, variable
from rulepress.rules.program.types import NUMBER, PLAYER, Typed


@dataclass(frozen=True, slots=True)
class MeasurePlan:
    values: ast.expr
    """A number for each seat, or just one for the table."""
    is_share: bool


def plan_measure(measure: Measure, scope: Scope) -> MeasurePlan:
    player = Typed(variable("player"), PLAYER)
    scope = scope.with_locals({"player": player} if measure.of == "player" else {})
    value = scope.value(measure.value)
    is_share = value.type.kind != NUMBER.kind
    code = expression("bool(it)", it=scope.condition(measure.value)) if is_share else value.code
    if measure.of == "player":
        return MeasurePlan(comprehension(code, [(player.code, variable("everyone"), ())]), is_share)
    return MeasurePlan(tuple_of([code]), is_share)
