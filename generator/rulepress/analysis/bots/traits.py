"""Describes any value of the rule language by named numbers, which a bot can weigh."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import Any, TypeAlias

from rulepress.rules.expressions.names import Names
from rulepress.rules.program.counters import counters_on, unmarked
from rulepress.rules.program.types import Type

Traits: TypeAlias = tuple[tuple[str, float], ...]

WITHIN = "*"
"""In the name of a trait that adds up the items of a list."""
MOST_KEPT = 4096
"""Descriptions of the values of one thing."""
FEW = 4
"""So many cards in one place are taken to be on show, such as those of a trick."""


def added(traits: Iterable[tuple[str, float]]) -> Traits:
    total = defaultdict[str, float](float)
    for name, amount in traits:
        total[name] += amount
    return tuple(total.items())


class Describer:
    """A player is described by how far to the left of `seat` they sit."""

    def __init__(self, names: Names, seats: int) -> None:
        self._seats = seats
        facts = names.facts.items()
        self._numbers = {name: it.of_card for name, it in facts if it.type.kind == "number"}
        # A word that hardly any cards share, such as a line of flavour, says no more than an id.
        self._words = {
            name: it.of_card
            for name, it in facts
            if it.type.kind != "number"
            and 2 * len(it.type.options) <= sum(map(bool, it.of_card.values()))
        }
        self._settings = _settings(names.board.graph.leads()) if names.board else []
        self._in_a_list = lru_cache(MOST_KEPT)(self._as_listed)

    def value(self, name: str, value: Any, type_: Type, seat: int) -> Traits:
        if value is not None and type_.kind in ("number", "truth"):
            return ((name, value),)
        if value is None or not type_.item:
            return tuple(self.item(name, value, type_, seat))
        known, inner = [it for it in value if it is not None], name + WITHIN
        each: list[Iterable[tuple[str, float]]]
        if type_.item.kind == "card":
            each = [self._in_a_list(inner, it) for it in known]
        else:
            each = [self.item(inner, it, type_.item, seat) for it in known]
        return ((f"{name}#", len(value)), *added(chain.from_iterable(each)))

    def item(self, name: str, value: Any, type_: Type, seat: int) -> Iterator[tuple[str, float]]:
        """As one among several, so that even a number counts as itself."""
        if value is None:
            yield f"{name}=", 1
        elif type_.item:
            yield from self.value(name, value, type_, seat)
        elif type_.kind == "player":
            yield f"{name}={(value - seat) % self._seats}", 1
        elif type_.kind == "card":
            yield from self._card(name, value)
        else:
            yield f"{name}={value}", 1
            if type_.kind == "number":
                yield name, value
            elif type_.kind == "place" and self._settings:
                yield f"{name} lies {self._settings[value]}", 1

    def relation(self, name: str, item: Any, kind: str, other: Any, type_: Type) -> Traits:
        """How an item of an answer stands to something that the seat knows."""
        if kind == "card" and type_.kind == "word":
            is_named = any(it[unmarked(item)] == other for it in self._words.values())
            return ((f"{name} names", 1),) if is_named else ()
        others = other if type_.item else (other,)
        if kind == "card":
            return tuple(self._among_cards(name, item, others))
        if kind == "number" and not type_.item and item > other:
            return ((f"{name} below", 1),)
        return ((f"{name} has", count),) if (count := others.count(item)) else ()

    def _as_listed(self, name: str, card: str) -> Traits:
        """By its facts alone, if it has any."""
        itself, *facts = self._card(name, card)
        return tuple(it for it in facts if it[1]) if facts else (itself,)

    def _card(self, name: str, card: str) -> Iterator[tuple[str, float]]:
        id_ = unmarked(card)
        yield f"{name}={id_}", 1
        yield from ((f"{name}.{fact}={it[id_]}", 1) for fact, it in self._words.items() if it[id_])
        yield from ((f"{name}.{fact}", self._number(fact, id_)) for fact in self._numbers)
        yield from ((f"{name}.{counter}", count) for counter, count in counters_on(card).items())

    def _among_cards(
        self, name: str, card: str, cards: tuple[str | None, ...]
    ) -> Iterator[tuple[str, float]]:
        card, known = unmarked(card), unmarked(tuple(filter(None, cards)))
        if card in known:
            yield f"{name} has", 1
            for fact, word in self._words.items():
                yield f"{name} has {fact}", [word[it] for it in known].count(word[card])
        elif len(known) <= FEW:
            kinds = self._words.items() or [("", dict.fromkeys([card, *known]))]
            for fact, word in kinds:
                if alike := [it for it in known if word[it] == word[card]]:
                    yield from self._against(f"{name} shares {fact}", card, alike)

    def _against(self, name: str, card: str, others: list[str]) -> Iterator[tuple[str, float]]:
        yield name, 1
        for fact in self._numbers:
            own = self._number(fact, card)
            side = "over" if own > max(self._number(fact, it) for it in others) else "under"
            yield from ((f"{name} {side} {fact}", 1), (f"{name} {side} with {fact}", own))

    def _number(self, fact: str, card: str) -> int:
        return int(self._numbers[fact][card] or 0)


def can_relate(item: Type, other: Type) -> bool:
    """Whether `Describer.relation` has anything to say of values of these types."""
    if item.kind == "card" and other.kind == "word":
        return True
    return item.kind == (other.item or other).kind and item.kind not in ("list", "truth", "nothing")


def _settings(neighbours: tuple[tuple[int, ...], ...]) -> list[str]:
    """Equal for places that are linked alike, such as all corners. Empty if every place is."""
    settings = [str(sorted(len(neighbours[it]) for it in own)) for own in neighbours]
    return settings if len(set(settings)) > 1 else []
