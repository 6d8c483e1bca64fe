"""Plans what an event does: the one order in which the cards that wait for it have their effect.

First, what lasts until the event ends. Then each player has their turn, clockwise from the one to
whom it happens: their open cards, in the order that they choose, and then any that they care to
reveal. Once it is cancelled, no more cards notice it.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import reduce

from rulepress.definition.game import effects as fx
from rulepress.definition.tool_words import tool_words
from rulepress.rules.expressions.names import CANCELLED, Names
from rulepress.rules.expressions.scope import Holding
from rulepress.rules.planning import calls
from rulepress.rules.planning.planner import Planner, one
from rulepress.rules.planning.routines import routine
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import comprehension, constant, expression, table_of, variable
from rulepress.rules.program.types import GROUP, NUMBER, Typed, list_of

NEXT_CARD, REACTION = "next_card", "reaction"
"""What the questions of events are called, in examples, strategies and saved games."""

_ITSELF = ""
"""In place of a zone: the card to which the event happens, wherever it lies."""

_Waiting = dict[str, dict[str, str]]
"""By zone, then by card: the routine."""


def routine_of(card: str, ability: fx.Ability) -> str:
    return f"cards.{card}.{ability.event}.{ability.whose}" if ability.event else f"cards.{card}"


def zone_of(names: Names, ability: fx.Ability) -> str:
    if ability.whose == "this":
        return _ITSELF
    return ability.zone or str(names.file.events[ability.event].zone or "")


def is_reaction(names: Names, ability: fx.Ability) -> bool:
    """A card that others cannot see has its effect only if its holder reveals it."""
    zone = names.file.zones.get(zone_of(names, ability)) if ability.event else None
    return zone is not None and str(zone.seen_by) != "everyone"


def plan_event(plan: Planner, id_: str) -> None:
    names = plan.scope.names
    event = names.file.events[id_]
    own: _Waiting = defaultdict(dict)
    others: _Waiting = defaultdict(dict)
    for card, abilities in names.abilities.items():
        for it in (it for it in abilities if it.event == id_):
            for waiting in {"rival": [others], "anyone": [own, others]}.get(it.whose, [own]):
                waiting[zone_of(names, it)][card] = routine_of(card, it)
    with routine(plan, f"events.{id_}", event.at, event.takes):
        subject = plan.scope.locals[calls.YOU]
        told = tuple(plan.scope.locals[name] for name in event.takes)
        for slot in (slots[id_] for slots in names.lasting.values() if id_ in slots):
            with plan.each(Typed(_concerned(subject), GROUP)) as player:
                _end_lasting(plan, Holding(slot, player))
        if own:
            with plan.each(Typed(_concerned(subject), GROUP)) as player:
                _Holder(plan, player, subject, told, own, id_).notice()
        if others:
            template = "() if it is None else starting_with(it, everyone)[1:]"
            with plan.each(Typed(expression(template, it=subject), GROUP)) as player:
                _Holder(plan, player, subject, told, others).notice()


def _concerned(subject: Typed) -> ast.expr:
    """An event that happens to nobody in particular happens to everyone."""
    return expression("everyone if it is None else (it,)", it=subject)


def _end_lasting(plan: Planner, holding: Holding) -> None:
    with plan.when(holding.code):
        plan.run("stat = 0", stat=holding.code)
        calls.tell_of_lasting(plan, holding)


@dataclass(frozen=True)
class _Holder:
    """One player's turn to notice an event."""

    plan: Planner
    player: Typed
    subject: Typed
    told: tuple[Typed, ...]
    waiting: _Waiting
    event: str = ""
    """If it happens to this player."""
    tables: dict[tuple[str, ...], ast.expr] = field(default_factory=dict)

    def notice(self) -> None:
        zones = self.plan.scope.names.file.zones
        hidden = [it for it in self.waiting if it and str(zones[it].seen_by) != "everyone"]
        if shown := [it for it in self.waiting if it not in hidden]:
            self._take_effect(shown)
        if hidden:
            self._react(hidden)

    def _take_effect(self, zones: list[str]) -> None:
        plan, you = self.plan, one(self.player)
        with plan.frame():
            due = plan.keep(self._cards_in(zones))
            with self._while(due.code):
                card = plan.keep(Typed(expression("due[0]", due=due), plan.scope.names.any_card))
                with plan.when(expression("len(distinct(due)) > 1", due=due)):
                    pool, words = (
                        expression("distinct(due)", due=due),
                        tool_words()["ask-next"].text,
                    )
                    chosen = plan.ask("choice", {NEXT_CARD: card.type}, pool, you.code, words)
                    plan.run("card = chosen", card=card, chosen=chosen)
                plan.run("due = without(due, (card,))", due=due, card=card)
                # An earlier effect may have moved it.
                here = plan.scope.names.unmarked(self._cards_in(zones))
                kind = plan.scope.names.unmarked(card)
                with plan.when(expression("card in here", card=kind, here=here)):
                    self._set_off("trigger", card, zones)

    def _react(self, zones: list[str]) -> None:
        """They are asked whether or not they hold such a card, and nobody else sees them asked."""
        plan, type_ = self.plan, self.plan.scope.names.any_card
        with plan.frame():
            used = plan.keep(Typed(constant(()), list_of(type_)))
            with self._while(constant(True)):
                template = "distinct(without(cards, used)) + (None,)"
                pool = expression(template, cards=self._cards_in(zones), used=used)
                words = tool_words()["ask-reaction"].text
                you = one(self.player).code
                card = plan.ask("choice", {REACTION: type_}, pool, you, words, self.event)
                with plan.when(expression("card is None", card=card)):
                    plan.add(core.Break())
                held = expression("cards.count(card)", cards=self._cards_in(zones), card=card)
                before = plan.keep(Typed(held, NUMBER))
                self._set_off("react", card, zones)
                # A copy that has left the zone does not use up one that is still there.
                held = expression("cards.count(card)", cards=self._cards_in(zones), card=card)
                with plan.when(expression("held >= before", held=held, before=before)):
                    plan.run("used += (card,)", used=used, card=card)

    @contextmanager
    def _while(self, test: ast.expr) -> Iterator[None]:
        plan = self.plan
        cancelled = variable(plan.scope.names.slots[CANCELLED].variable)
        with plan.block() as body:
            yield
        goes_on = plan.stamped(expression("test and not cancelled", test=test, cancelled=cancelled))
        plan.add(core.Loop(tuple(body), goes_on, len(plan.lines) - 1))

    def _cards_in(self, zones: list[str]) -> Typed:
        """Those that wait for this event. The table's count as the first player's who notices."""
        names, loops = self.plan.scope.names, []
        for zone in zones:
            if zone == _ITSELF:
                lying = one(next(it for it in self.told if it.type.kind == "card")).code
            elif (slot := names.slots[zone]).per_player:
                lying = Holding(slot, self.player).code
            else:
                template = "cards if you == (it or 0) else ()"
                parts = {"cards": variable(slot.variable), "you": self.player.code}
                lying = expression(template, it=self.subject, **parts)
            card = Typed(variable(f"item{next(self.plan.scope.serial)}"), names.any_card)
            table = self._routines([zone])
            is_waiting = expression("card in table", card=names.unmarked(card), table=table)
            loops.append(comprehension(card.code, [(card.code, lying, [is_waiting])]))
        pooled = reduce(lambda one, other: expression("one + other", one=one, other=other), loops)
        return Typed(pooled, list_of(names.any_card))

    def _routines(self, zones: list[str]) -> ast.expr:
        key = tuple(zones)
        if key not in self.tables:
            by_card = {card: it for zone in zones for card, it in self.waiting[zone].items()}
            ids = {card: constant(id_) for card, id_ in by_card.items()}
            self.tables[key] = self.plan.fixed(table_of(ids))
        return self.tables[key]

    def _set_off(self, kind: core.EventKind, card: Typed, zones: list[str]) -> None:
        plan, player = self.plan, self.player
        plan.emit(kind, [plan.everyone], {"who": player, "card": card})
        parts = {"table": self._routines(zones), "card": plan.scope.names.unmarked(card).code}
        inputs = [player, card, player, self.subject, *self.told]
        calls.call(plan, expression("table[card]", **parts), inputs)
