"""Steps for taking turns in an order that cards can change."""

import ast
from typing import Literal

from rulepress.definition.formulas import Expression
from rulepress.definition.models.model import field
from rulepress.diagnostics import ContentError
from rulepress.rules.expressions.names import TURNS_REVERSED, TURNS_TO_MISS
from rulepress.rules.expressions.scope import Holding
from rulepress.rules.planning.planner import Action, Planner
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import expression
from rulepress.rules.program.types import GROUP, PLAYER, Typed
from rulepress.rules.steps.stats import emit_value


class NextTurn(Action):
    """Passes the turn to the left, or to the right while play is reversed.

    Whoever has a turn to miss is passed over, and then has one fewer.
    """

    key = "next_turn"

    stat: Expression = field(key="next_turn")
    """The table's stat that holds whose turn it is."""
    among: Expression | None = None
    """Those who still take turns, if not everyone."""

    def plan(self, plan: Planner) -> None:
        holding = plan.scope.holding(self.stat, zone=False)
        if holding.slot.type != PLAYER or holding.owner:
            message = f"'{holding.slot.name}' cannot say whose turn it is"
            hint = "use a stat of the table with 'holds: player'"
            raise ContentError.at(self.stat.at, message, hint, code="wrong-type")
        plan.scope.uses.by_seat = True
        player = Typed(holding.code, PLAYER)
        to_miss = Holding(plan.scope.names.slots[TURNS_TO_MISS], player)
        with plan.frame():
            following = self._following(plan, player)
            plan.run("player = following", player=player, following=following)
            with plan.block() as passing_over:
                plan.run("to_miss -= 1", to_miss=to_miss.code)
                emit_value(plan, to_miss)
                plan.run("player = following", player=player, following=following)
            line = len(plan.lines) - 1
            plan.add(core.Loop(tuple(passing_over), plan.stamped(to_miss.code), line))
        emit_value(plan, holding, told=True)
        plan.emit("turn", [plan.watchers(holding)], {"who": player})
        plan.tell([plan.watchers(holding)])

    def _following(self, plan: Planner, player: Typed) -> ast.expr:
        way = expression("-1 if is_reversed else 1", is_reversed=_direction(plan).code)
        if self.among is None:
            return expression("(player + way) % seats", player=player, way=way)
        group = plan.keep(Typed(expression("some(it)", it=plan.scope.group(self.among)), GROUP))
        template = "neighbour(player, group, way, seats)"
        return expression(template, player=player, group=group, way=way)


class Reverse(Action):
    """Turns the order of play round. `turns_reversed` says whether it now runs to the right."""

    key = "reverse"

    what: Literal["turns"] = field(key="reverse")
    """Always `turns`."""

    def plan(self, plan: Planner) -> None:
        plan.run("is_reversed = not is_reversed", is_reversed=_direction(plan).code)
        emit_value(plan, _direction(plan))
        plan.emit("reverse", [plan.everyone], {})
        plan.tell([plan.everyone])


class Skip(Action):
    """Makes a player miss their next turn. `someone.turns_to_miss` says how many they will."""

    key = "skip"

    player: Expression = field(key="skip")
    """The player, or each of a group."""

    def plan(self, plan: Planner) -> None:
        who = plan.scope.value(self.player)
        if who.type != PLAYER:
            who = Typed(plan.scope.group(self.player), GROUP)
        with plan.each_owner(Holding(plan.scope.names.slots[TURNS_TO_MISS], who)) as to_miss:
            assert to_miss.owner
            plan.run("to_miss += 1", to_miss=to_miss.code)
            emit_value(plan, to_miss)
            plan.emit("skip", [plan.everyone], {"who": to_miss.owner})
            plan.tell([plan.everyone], owner=to_miss.owner)


def _direction(plan: Planner) -> Holding:
    return Holding(plan.scope.names.slots[TURNS_REVERSED], None)
