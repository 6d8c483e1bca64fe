"""Turns what a seat knows into traits: of its situation, and of each item that it could choose."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, TypeAlias

from rulepress.analysis.bots.knowledge import Knowledge
from rulepress.analysis.bots.terms import KnownTerm, Terms
from rulepress.analysis.bots.traits import FEW, MOST_KEPT, Describer, Traits, added, can_relate
from rulepress.engine.table import Tabletop
from rulepress.rules.program.instructions import EventSite, Prompt, Slot
from rulepress.rules.program.types import Type, list_of

ROUND = "rounds begun"


class Thing:
    """A stat, a zone, a term or a part of an answer. Its values come again and again."""

    def __init__(
        self,
        describer: Describer,
        name: str,
        type_: Type,
        slot: Slot | None = None,
        share: float = 1,
    ) -> None:
        self.name, self.type = name, type_
        self.is_on_show = slot is not None and _is_on_show(slot)
        """Whether its cards may be ones to match or to beat."""
        self._describer, self._share = describer, share
        self.traits = lru_cache(MOST_KEPT)(self._traits)
        self.relation = lru_cache(MOST_KEPT)(self._relation)

    def _traits(self, value: Any, seat: int) -> Traits:
        traits = self._describer.value(self.name, value, self.type, seat)
        return tuple([(name, amount * self._share) for name, amount in traits])

    def _relation(self, item: Any, kind: str, value: Any) -> Traits:
        return self._describer.relation(self.name, item, kind, value, self.type)


Sight: TypeAlias = list[tuple[Thing, Any]]
"""Each thing that a seat knows, with its value."""


class Part:
    """One name of a question. If its answers are lists, each of their items is weighed alone."""

    def __init__(self, senses: "Senses", name: str, type_: Type) -> None:
        self.is_list, self._item = type_.item is not None, type_.item or type_
        describer, item = senses.describer, self._item
        self._own = lru_cache(MOST_KEPT)(
            lambda value, seat: added(describer.item(name, value, item, seat))
        )
        self._terms = senses.with_things(senses.terms.of_an_item(item))
        self._counted = [it for it in senses.slots if it.per_place and it.type.kind == "number"]
        self._relates = cache(lambda thing: can_relate(item, thing.type))

    def related(self, sight: Sight, items: set[Any]) -> Sight:
        """What may bear on those items. Anything more would only be noise to learn from."""
        known = (it for it in sight if it[1] is not None and self._relates(it[0]))
        if self._item.kind != "card":
            return list(known)
        return [
            (thing, value)
            for thing, value in known
            if thing.type.kind == "word"
            or (thing.is_on_show and (not thing.type.item or _is_short(value)))
            or (thing.type.item and items.issubset(value))
        ]

    def traits(self, item: Any, knowledge: Knowledge, related: Sight) -> Traits:
        seat, stats, kind = knowledge.seat, knowledge.memory.stats, self._item.kind
        traits = self._own(item, seat)
        if item is None:
            return traits
        for thing, value in related:
            traits += thing.relation(item, kind, value)
        for term, thing in self._terms:
            traits += thing.traits(term.value(stats, seat, item), seat)
        if kind == "place":
            # What a number is good for depends on where it lies.
            traits += tuple(
                (f"{it.name} {item}={stats[it.index][item]}", 1) for it in self._counted
            )
        return traits


class Senses:
    """For one set-up of a game. It keeps nothing of any match but descriptions of values."""

    def __init__(self, table: Tabletop) -> None:
        self.slots, self.terms = table.game.program.slots, Terms(table)
        self.describer = describer = Describer(table.game.names, table.seats)
        self._rivals = [[it for it in range(table.seats) if it != n] for n in range(table.seats)]
        share = 1 / max(1, table.seats - 1)
        self._own = [Thing(describer, it.name, _type_in_sight(it), it) for it in self.slots]
        self._theirs = [
            Thing(describer, f"their {it.name}", it.type, it, share) for it in self.slots
        ]
        self._terms = self.with_things(self.terms.of_the_seat())
        self._news = lru_cache(MOST_KEPT)(self._thing_in_the_news)
        self._parts: dict[str, tuple[Part, ...]] = {}

    def with_things(self, terms: list[KnownTerm]) -> list[tuple[KnownTerm, Thing]]:
        return [(it, Thing(self.describer, it.name, it.type)) for it in terms]

    def parts(self, prompt: Prompt) -> tuple[Part, ...]:
        if (key := key_of(prompt)) not in self._parts:
            self._parts[key] = tuple(Part(self, *it) for it in prompt.types_by_name.items())
        return self._parts[key]

    def sight(self, knowledge: Knowledge) -> Sight:
        seat, stats = knowledge.seat, knowledge.memory.stats
        return [
            *self._slots_in_sight(stats, seat),
            *((thing, term.value(stats, seat, None)) for term, thing in self._terms),
            *((self._news(it.site, it.name), it.value) for it in knowledge.news),
        ]

    def situation(self, knowledge: Knowledge, sight: Sight) -> dict[str, float]:
        seat = knowledge.seat
        traits = defaultdict[str, float](float, {ROUND: knowledge.round, f"seat {seat}": 1})
        for thing, value in sight:
            for name, amount in thing.traits(value, seat):
                traits[name] += amount
        return traits

    def _slots_in_sight(self, stats: list[Any], seat: int) -> Iterator[tuple[Thing, Any]]:
        for slot, held, own, theirs in zip(self.slots, stats, self._own, self._theirs, strict=True):
            if slot.per_place:
                yield own, sum(held, ()) if slot.type.item else tuple(held)
                continue
            if not slot.per_player:
                yield own, _value_in_sight(slot, held)
                continue
            yield own, _value_in_sight(slot, held[seat])
            if slot.is_zone:
                # Together, so that the highest of the others' cards can be told.
                yield theirs, sum((held[it] for it in self._rivals[seat]), ())
            else:
                yield from ((theirs, held[it]) for it in self._rivals[seat])

    def _thing_in_the_news(self, site: EventSite, name: str) -> Thing:
        return Thing(self.describer, f"last {name}", site.types[name])


def key_of(prompt: Prompt) -> str:
    """The same in every process."""
    return f"{prompt.at.line}:{prompt.at.column} {prompt.names}"


def _is_short(items: tuple[Any, ...]) -> bool:
    return 0 < len(items) - items.count(None) <= FEW


def _is_on_show(slot: Slot) -> bool:
    """Unlike a hand or a heap of one's own, and unlike a deck."""
    is_one = _reads_as_one_card(slot) or not slot.type.item
    return is_one or (not slot.has_owners and slot.seen_by.text == "everyone")


def _reads_as_one_card(slot: Slot) -> bool:
    return slot.is_zone and (slot.single or slot.ordered)


def _type_in_sight(slot: Slot) -> Type:
    if slot.per_place:
        return slot.type if slot.type.item else list_of(slot.type)
    return slot.type.item if slot.type.item and _reads_as_one_card(slot) else slot.type


def _value_in_sight(slot: Slot, value: Any) -> Any:
    """Of an ordered pile, the top card."""
    if _reads_as_one_card(slot):
        return value[-1] if value else None
    return value
