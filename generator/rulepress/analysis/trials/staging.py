"""Puts a card into positions from trial games, where it is about to have its effect."""

from bisect import bisect
from collections.abc import Iterator
from functools import cached_property
from itertools import zip_longest
from typing import Any

from rulepress.analysis.trials.moments import Moment, Moments
from rulepress.definition.game.effects import Ability
from rulepress.diagnostics import ContentError
from rulepress.rules.effects.triggers import routine_of, zone_of
from rulepress.rules.program.counters import unmarked
from rulepress.rules.program.instructions import Slot
from rulepress.rules.program.types import Type

_FIRST_TOLD = 3
"""Among an event's inputs, after `you`, `this` and `holder`."""

_Pile = tuple[Slot, int | None]
"""A zone, and whose it is."""


class Stage:
    def __init__(self, moments: Moments) -> None:
        self.moments, self.names = moments, moments.game.names
        zones = (slot for slot in self.names.slots.values() if slot.is_zone and not slot.per_place)
        self._zones = sorted(zones, key=lambda zone: zone.name in self.names.file.decks)
        self.decks = {
            str(card): self.names.slots[name]
            for name, deck in self.names.file.decks.items()
            for card in deck.cards
        }

    def situations(self, card: str, ability: Ability) -> Iterator[Moment]:
        """Each keeps the invariants. For a card that waits, it is the event that begins."""
        staged = self._at_event(card, ability) if ability.event else self._resolved(card, ability)
        for moment in filter(None, staged):
            try:
                self.moments.table(moment.setup).check(moment.stats, ability.at)
            except ContentError:
                continue
            yield moment

    def steps_for(self, card: str) -> list[str]:
        """The `resolve` steps that could ever be given this card."""
        steps = self.moments.resolving.items()
        return [key for key, step in steps if _admits(step.cards, card)]

    def renamed(self, moment: Moment, old: str | None, new: str) -> Moment:
        """With one card for every copy of another that has left its deck."""
        decks = {self.names.slots[name].index for name in self.names.file.decks}

        def within(value: Any) -> Any:
            if isinstance(value, tuple):
                return tuple(map(within, value))
            return new if old and unmarked(value) == unmarked(old) else value

        stats = (it if index in decks else within(it) for index, it in enumerate(moment.stats))
        return moment._replace(stats=tuple(stats), inputs=within(moment.inputs))

    def _resolved(self, card: str, ability: Ability) -> Iterator[Moment | None]:
        """It takes the place of a card that was resolved. One that only lies there, of any."""
        seen, routine = self.moments.seen, routine_of(card, ability)
        if ability.is_standing:
            for it in self.in_turn(list(seen)):
                pile = self._pile(self.names.slots[ability.zone], 0)
                yield self._with(it._replace(routine=routine, inputs=(0, card, 0)), card, pile)
            return
        yield from list(seen[routine])
        for it in self.in_turn(self.steps_for(card)):
            you, other = it.inputs
            moment = it._replace(routine=routine, inputs=(you, card, you))
            zone = next((z for z in self._resolved_from[it.routine] if _holds(z, card)), None)
            yield self._with(moment, card, self._pile(zone, you or 0), other) if zone else moment

    def _at_event(self, card: str, ability: Ability) -> Iterator[Moment | None]:
        takes = self.names.file.events[ability.event].takes.values()
        for moment in self.in_turn([f"events.{ability.event}"]):
            subject = moment.inputs[0] or 0
            if ability.whose == "this":
                at = _FIRST_TOLD + [it.holds for it in takes].index("card")
                other, inputs = moment.inputs[at], _replaced(moment.inputs, at, card)
                piles = self._piles_with(other, moment, subject)
                pile = next((it for it in piles if _holds(it[0], card)), None)
                moment_for_card = moment._replace(inputs=inputs)
                yield self._with(moment_for_card, card, pile, other) if pile else moment_for_card
            else:
                seats = self.moments.table(moment.setup).seats
                holder = (subject + (ability.whose == "rival")) % seats
                zone = self.names.slots[zone_of(self.names, ability)]
                yield self._with(moment, card, self._pile(zone, holder))

    def in_turn(self, keys: list[str]) -> Iterator[Moment]:
        """The first moment of each, then the second, and so on."""
        rows = zip_longest(*(tuple(self.moments.seen[key]) for key in keys))
        return (moment for row in rows for moment in row if moment)

    @cached_property
    def _resolved_from(self) -> dict[str, list[Slot]]:
        """For each `resolve` step, the zones in which its card lay every time."""
        found = dict.fromkeys(self.moments.resolving, self._zones)
        for key in found:
            for moment in self.moments.seen[key]:
                you, card = moment.inputs
                lying = {zone.name for zone, _ in self._piles_with(card, moment, you or 0)}
                found[key] = [zone for zone in found[key] if zone.name in lying or card is None]
        return found

    def _piles_with(self, card: str, moment: Moment, seat: int) -> Iterator[_Pile]:
        piles = (self._pile(zone, seat) for zone in self._zones)
        return (pile for pile in piles if card in _cards(moment.stats, pile))

    def _pile(self, zone: Slot, seat: int) -> _Pile:
        return zone, seat if zone.per_player else None

    def _with(self, moment: Moment, card: str, pile: _Pile, other: str = "") -> Moment | None:
        """The card that it displaces goes back to its deck. None if there is no copy to take."""
        stats, lying = moment.stats, _cards(moment.stats, pile)
        if card in map(unmarked, lying):
            return moment
        seats = range(self.moments.table(moment.setup).seats)
        piles = (self._pile(zone, seat) for zone in reversed(self._zones) for seat in seats)
        if (source := next((it for it in piles if card in _cards(stats, it)), None)) is None:
            return None
        stats = _exchanged(stats, source, card, "")
        other = other or (lying[-1] if lying else "")
        stats = _exchanged(stats, pile, other, card)
        if other:
            stats = _exchanged(stats, (self.decks[unmarked(other)], None), "", unmarked(other))
        return moment._replace(stats=stats)


def _admits(type_: Type | None, card: str) -> bool:
    return type_ is None or not type_.options or card in type_.options


def _holds(zone: Slot, card: str) -> bool:
    return _admits(zone.type.item, card)


def _cards(stats: tuple[Any, ...], pile: _Pile) -> tuple[str, ...]:
    zone, owner = pile
    cards: tuple[str, ...] = stats[zone.index] if owner is None else stats[zone.index][owner]
    return cards


def _exchanged(stats: tuple[Any, ...], pile: _Pile, old: str, new: str) -> tuple[Any, ...]:
    """Either card may be empty, for none."""
    (zone, owner), cards = pile, _cards(stats, pile)
    at = cards.index(old) if old and old in cards else len(cards)
    cards = cards[:at] + cards[at + 1 :]
    # A shuffled zone is stored by the alphabet. Sorting a whole deck for each card would be slow.
    at = at if zone.ordered else bisect(cards, new)
    stored = cards[:at] + (new,) * bool(new) + cards[at:]
    held = stored if owner is None else _replaced(stats[zone.index], owner, stored)
    return _replaced(stats, zone.index, held)


def _replaced(items: tuple[Any, ...], at: int, item: object) -> tuple[Any, ...]:
    return (*items[:at], item, *items[at + 1 :])
