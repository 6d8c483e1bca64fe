"""Steps that name a value or change a stat."""

from rulepress.definition.formulas import Expression, Formula
from rulepress.definition.game.declarations import Identifier
from rulepress.definition.models.model import field
from rulepress.diagnostics import ContentError
from rulepress.rules.expressions.scope import Holding
from rulepress.rules.planning.planner import Action, Planner, owner_of
from rulepress.rules.program.code import constant
from rulepress.rules.program.runtime import MOST_NUMBER
from rulepress.rules.program.types import NUMBER, Typed


class Let(Action):
    """Gives a value a name, for the steps that follow it in the same list."""

    key = "let"
    changes_state = False

    name: Identifier = field(key="let")
    """The name."""
    be: Expression
    """The value."""

    def plan(self, plan: Planner) -> None:
        plan.require_free(self.name)
        try:
            value = plan.scope.value(self.be)
        except ContentError:
            plan.give_up_on(self.name)
            raise
        plan.keep(value, self.name)
        plan.tell([plan.everyone])


class Set(Action):
    """Gives a stat a value. For a group's stat, it does so for each of them."""

    key = "set"

    stat: Expression = field(key="set")
    """The stat."""
    to: Expression
    """Its new value."""

    def plan(self, plan: Planner) -> None:
        holding = plan.scope.holding(self.stat, zone=False)
        with plan.frame():
            value = plan.keep(plan.scope.value(self.to, holding.slot.type))
            with plan.each_owner(holding) as single:
                plan.run("stat = value", stat=single.code, value=value)
                _announce(plan, single)


class Change(Action):
    """Adds to a number, or with a negative amount takes from it."""

    key = "change"

    stat: Expression = field(key="change")
    """The stat."""
    by: Expression
    """The amount."""

    def plan(self, plan: Planner) -> None:
        holding = _number(plan, self.stat)
        with plan.frame():
            amount = plan.keep(plan.scope.value(self.by, NUMBER))
            # Counting by ones cannot make a number huge in any game that ends.
            is_slow = self.by.text in ("1", "-1")
            with plan.each_owner(holding) as single:
                plan.run("stat += amount", stat=single.code, amount=amount)
                if not is_slow:
                    _keep_small(plan, single)
                _announce(plan, single)


class Transfer(Action):
    """Takes an amount from one number and adds it to another, as one step."""

    key = "transfer"

    amount: Expression = field(key="transfer")
    """How much. Its words can call it `{amount}`."""
    source: Expression = field(key="from")
    """The stat that falls. From a group, each of them gives that much."""
    to: Expression
    """The stat that rises."""

    def plan(self, plan: Planner) -> None:
        source, target = _number(plan, self.source), _number(plan, self.to)
        with plan.frame():
            amount = plan.keep(plan.scope.value(self.amount, NUMBER))
            with plan.each_owner(source) as giver, plan.each_owner(target) as taker:
                parts = {"giver": giver.code, "taker": taker.code, "amount": amount.code}
                plan.run("giver -= amount\ntaker += amount", **parts)
                for holding in (giver, taker):
                    _keep_small(plan, holding)
                    emit_value(plan, holding)
                plan.tell([plan.watchers(giver), plan.watchers(taker)], amount=amount)


def _number(plan: Planner, formula: Formula) -> Holding:
    holding = plan.scope.holding(formula, zone=False)
    if holding.slot.type.kind != "number":
        message = f"'{holding.slot.name}' is {holding.slot.type}, not a number"
        hint = "use 'set' to give it a value"
        raise ContentError.at(formula.at, message, hint, code="wrong-type")
    return holding


def _keep_small(plan: Planner, holding: Holding) -> None:
    low, high = constant(-MOST_NUMBER), constant(MOST_NUMBER)
    plan.run("if not low <= stat <= high: small(stat)", stat=holding.code, low=low, high=high)


def emit_value(plan: Planner, holding: Holding, **details: bool) -> None:
    values = {"owner": owner_of(holding), "value": Typed(holding.code, holding.slot.type)}
    plan.emit("set", [plan.watchers(holding)], values, subjects=(holding.slot.name,), **details)


def _announce(plan: Planner, holding: Holding) -> None:
    emit_value(plan, holding)
    plan.tell([plan.watchers(holding)], owner=owner_of(holding))
