"""Putting counters on a card."""

import ast

from rulepress.definition.formulas import Expression
from rulepress.definition.game.declarations import typed_in
from rulepress.definition.models.field_types import Word
from rulepress.definition.models.model import field
from rulepress.diagnostics import unknown_name
from rulepress.rules.planning import piles
from rulepress.rules.planning.planner import Action, Planner, owner_of
from rulepress.rules.program.code import constant, expression
from rulepress.rules.program.types import NUMBER, Typed


class Mark(Action):
    """Adds counters to one copy of a card, or takes them off. `card.counter` reads them."""

    key = "mark"

    card: Expression = field(key="mark")
    """The card. Its words can call it `{card}`."""
    zone: Expression = field(key="in")
    """The zone where it lies. It loses its counters when it moves."""
    counter: Word = field(key="with")
    """The kind of counter."""
    by: Expression = typed_in("1")
    """How many more it has afterwards."""

    def plan(self, plan: Planner) -> None:
        scope, counters = plan.scope, plan.scope.names.file.counters
        if self.counter not in counters:
            hint = "declare it under 'counters'"
            raise unknown_name(self.counter.at, "counter", self.counter, counters, hint)
        place = piles.one_zone(plan, self.zone, "a card lies in one place, not a group's")
        card, more = scope.value(self.card, place.slot.type.item), scope.value(self.by, NUMBER)
        with plan.each_owner(place) as zone:
            lying = expression("copies_in(zone, (card,))[0]", zone=zone.code, card=card)
            before = plan.keep(Typed(lying, card.type))
            parts = {"card": before.code, "counter": constant(str(self.counter)), "more": more.code}
            after = plan.keep(Typed(expression("marked(card, counter, more)", **parts), card.type))
            changed = expression("exchanged(zone, old, new)", zone=zone.code, old=before, new=after)
            template = "zone = cards" if place.slot.ordered else "zone = tuple(sorted(cards))"
            plan.run(template, zone=zone.code, cards=changed)
            if str(self.card) in scope.locals and isinstance(card.code, ast.Name):
                plan.run("named = after", named=card, after=after)
            values = {"owner": owner_of(zone), "before": before, "card": after}
            subjects = (place.slot.name, str(self.counter))
            plan.emit("mark", [plan.watchers(zone)], values, subjects=subjects)
            plan.tell([plan.watchers(zone)], card=after)
