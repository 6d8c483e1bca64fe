"""Steps that change nothing but what people know."""

from rulepress.definition.formulas import Expression
from rulepress.definition.game.declarations import typed_in
from rulepress.definition.messages import Passage
from rulepress.rules.expressions.scope import Holding
from rulepress.rules.planning.planner import Action, Planner, owner_of
from rulepress.rules.program.types import Typed


class Say(Action):
    """A step that is only words: something that people do, or a line of narration."""

    key = "say"
    changes_state = False

    say: Passage
    """The words."""
    to: Expression = typed_in("everyone")
    """Who hears them."""

    def plan(self, plan: Planner) -> None:
        plan.tell([plan.scope.group(self.to)])


class Show(Action):
    """Lets some players see a stat, a zone or any other value."""

    key = "show"
    changes_state = False

    show: Expression
    """What is shown. For a group's stat or zone, each of theirs is."""
    to: Expression = typed_in("everyone")
    """Who sees it."""

    def plan(self, plan: Planner) -> None:
        audience = [plan.scope.group(self.to)]
        if plan.scope.is_holding(self.show):
            with plan.each_owner(plan.scope.holding(self.show)) as holding:
                plan.emit("show", audience, _contents(holding), subjects=(holding.slot.name,))
        else:
            plan.emit(
                "show", audience, {"owner": plan.nobody, "value": plan.scope.value(self.show)}
            )
        plan.tell(audience)


def _contents(holding: Holding) -> dict[str, Typed]:
    return {"owner": owner_of(holding), "value": Typed(holding.code, holding.slot.type)}
