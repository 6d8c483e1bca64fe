"""Exchanging two things in one step, so that no third place has to hold one meanwhile."""

from rulepress.definition.formulas import Expression, Formula
from rulepress.definition.models.model import field
from rulepress.diagnostics import ContentError
from rulepress.rules.expressions.scope import Holding
from rulepress.rules.planning import piles
from rulepress.rules.planning.planner import Action, Planner
from rulepress.rules.steps.stats import emit_value


class Swap(Action):
    """Exchanges two stats, all the cards of two zones, or with `from` and `in`, certain cards."""

    key = "swap"

    first: Expression = field(key="swap")
    """A stat, a zone, or the card or cards to take."""
    second: Expression = field(key="with")
    """The other."""
    first_zone: Expression | None = field(None, key="from")
    """The zone where the first cards are."""
    second_zone: Expression | None = field(None, key="in")
    """The zone where the other cards are. In an ordered zone, what arrives goes on top."""

    def plan(self, plan: Planner) -> None:
        if bool(self.first_zone) != bool(self.second_zone):
            message, hint = "'from' and 'in' go together", "say where each of the cards lies"
            raise ContentError.at(self.at, message, hint, code="conflicting-keys")
        first = _holding(plan, self.first_zone or self.first, True if self.first_zone else None)
        second = _holding(plan, self.second_zone or self.second, first.slot.is_zone)
        with plan.each_owner(first) as here, plan.each_owner(second) as there:
            if first.slot.is_zone:
                self._cards(plan, here, there)
            else:
                self._stats(plan, here, there)
            plan.tell([plan.watchers(here), plan.watchers(there)])

    def _stats(self, plan: Planner, here: Holding, there: Holding) -> None:
        plan.scope.value(self.second, here.slot.type)
        plan.run("one, other = other, one", one=here.code, other=there.code)
        emit_value(plan, here)
        emit_value(plan, there)

    def _cards(self, plan: Planner, here: Holding, there: Holding) -> None:
        piles.require_room(plan, here, there, self.second_zone or self.second)
        if self.first_zone:
            wanted = plan.keep(piles.cards_named(plan, self.second, there))
            going = piles.take_named(plan, piles.cards_named(plan, self.first, here), here)
            coming = piles.take_named(plan, wanted, there)
        else:
            going, coming = piles.take_all(plan, here), piles.take_all(plan, there)
        for cards, source, target in ((going, here, there), (coming, there, here)):
            with plan.when(cards.code):
                piles.put(plan, cards, source, target)


def _holding(plan: Planner, formula: Formula, zone: bool | None) -> Holding:
    if zone is None and not plan.scope.is_holding(formula):
        found = plan.scope.value(formula).type
        if (found.item or found).kind == "card":
            hint = "give their zones with 'from' and 'in'"
            message = "it is unclear where these cards lie"
            raise ContentError.at(formula.at, message, hint, code="missing-key")
    holding = plan.scope.holding(formula, zone=zone)
    if holding.owner and holding.owner.type.item:
        message = "each side of a swap is one place, not a group's"
        raise ContentError.at(formula.at, message, code="wrong-owner")
    return holding
