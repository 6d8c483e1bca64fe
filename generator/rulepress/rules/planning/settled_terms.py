"""Finds the terms that go over the board and that play cannot change, to work each out once."""

from contextlib import suppress
from dataclasses import replace

from rulepress.definition.formulas import Formula
from rulepress.diagnostics import ContentError
from rulepress.rules.expressions.names import Settled
from rulepress.rules.expressions.walk import Uses
from rulepress.rules.planning.planner import Planner
from rulepress.rules.program.code import constant, expression, variable
from rulepress.rules.program.types import PLAYER, Typed


def settle_terms(plan: Planner) -> None:
    """Their faults are reported elsewhere."""
    names, file = plan.scope.names, plan.scope.names.file
    lasting = {keyword.changes for keyword in file.keywords.values()}
    for number, (id_, term) in enumerate(file.terms.items() if names.board else ()):
        owner = {"owner": Typed(variable("owner"), PLAYER)}
        count = variable("seats") if term.of == "player" else constant(1)
        scope = replace(plan.scope, locals=owner, in_play=False, uses=Uses())
        with suppress(ContentError):
            value = scope.value(
                Formula.made(id_ if term.of == "table" else f"owner.{id_}", term.at)
            )
            if "board" in scope.uses.names and lasting.isdisjoint(scope.uses.names):
                plan.lines.append(term.at)
                table = expression(
                    "tabulated(lambda owner: value, count)", value=value, count=count
                )
                plan.constants[f"settled{number}"] = plan.stamped(table)
                values = Typed(variable(f"settled{number}"), value.type)
                names.settled[str(id_)] = Settled(values, scope.uses.names, scope.uses.by_seat)
