"""Lays out the position that an example gives."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from rulepress.analysis.examples.pictures import as_pictured
from rulepress.diagnostics import ContentError, Location
from rulepress.engine.machine import Machine
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.rules.expressions.scope import Holding
from rulepress.rules.planning.examples import Given
from rulepress.rules.planning.pictures import Picture
from rulepress.rules.program.counters import unmarked
from rulepress.rules.program.instructions import Local, Section, Slot
from rulepress.rules.program.types import Type, Typed, Value


@dataclass(frozen=True, slots=True)
class Position:
    stats: tuple[Value, ...]
    outer: dict[str, Value]
    """The rule's outer locals, by their variables."""

    def play(self, table: Tabletop, rules: tuple[str, ...], given_at: Location) -> Match:
        """Those rules alone, from here to their first question."""
        table.check(self.stats, given_at)
        machine = Machine(table, rules=rules, narrating=True, checking=True, groups_agree=True)
        return Match(machine, machine.start(self.stats, tuple(self.outer.values())))


def lay_out(
    table: Tabletop,
    section: Section,
    given: Iterable[Given | Picture],
    variables: Mapping[str, Value] | None = None,
) -> Position:
    """The start of the game, changed as given. Cards put in a zone come out of their deck."""
    stats: list[Any] = list(table.start)
    outer: dict[str, Value] = {local.variable: None for local in section.outer}
    for item in given:
        if isinstance(item, Picture):
            for place_or_seat, value in enumerate(as_pictured(table, item)):
                _put(table, stats, item.slot, place_or_seat, value, item.at)
            continue
        value = evaluate(table, item.value, item.at, tuple(stats), variables)
        if isinstance(item.target, Local):
            outer[item.target.variable] = value
            continue
        for owner in owners(table, item.target, item.at, tuple(stats)):
            _put(table, stats, item.target.slot, owner, value, item.at)
    return Position(tuple(stats), outer)


def _put(
    table: Tabletop, stats: list[Any], slot: Slot, owner: int | None, value: Any, at: Location
) -> None:
    if slot.is_zone:
        held = stats[slot.index] if owner is None else stats[slot.index][owner]
        _take_from_decks(table, stats, slot, unmarked(held), unmarked(value), at)
    stats[slot.index] = _with(stats[slot.index], owner, _as_stored(slot, value))


def evaluate(
    table: Tabletop,
    typed: Typed,
    at: Location,
    stats: tuple[Value, ...] = (),
    variables: Mapping[str, Value] | None = None,
) -> Any:
    """Like `Tabletop.evaluate`, for expressions that may name players who have no seat."""
    value = table.evaluate(typed, at, stats, variables)
    if any(seat >= table.seats for seat in _seats_in(value, typed.type)):
        message = f"this names a player who is not among the {table.seats} in this example"
        raise ContentError.at(at, message, "give the example more 'players'", code="bad-example")
    return value


def owners(
    table: Tabletop, holding: Holding, at: Location, stats: tuple[Value, ...]
) -> list[int | None]:
    """Whose stat or zone it is. None stands for the table."""
    if holding.owner is None:
        return [None]
    found = evaluate(table, holding.owner, at, stats)
    if found is None:
        message = (
            "this place is nowhere" if holding.slot.per_place else "this player is nobody here"
        )
        raise ContentError.at(at, message, "give who it is first", code="bad-example")
    return list(found) if isinstance(found, tuple) else [found]


def _seats_in(value: Any, type_: Type) -> list[int]:
    if type_.item:
        return [seat for item in value or () for seat in _seats_in(item, type_.item)]
    return [value] if type_.kind == "player" and value is not None else []


def _as_stored(slot: Slot, value: Any) -> Any:
    if slot.is_zone and not slot.ordered:
        return tuple(sorted(value))
    is_dice = slot.type.item is not None and bool(slot.type.item.die)
    return tuple(sorted(value, reverse=True)) if is_dice else value


def _with(stored: Any, owner: int | None, value: Value) -> Any:
    return value if owner is None else (*stored[:owner], value, *stored[owner + 1 :])


def _take_from_decks(
    table: Tabletop,
    stats: list[Any],
    zone: Slot,
    old: tuple[str, ...],
    new: tuple[str, ...],
    at: Location,
) -> None:
    names = table.game.names
    if zone.name in names.file.decks:
        return
    for name, deck in names.file.decks.items():
        index = names.slots[name].index
        cards = [*stats[index], *(card for card in old if card in deck.cards)]
        for card in (card for card in new if card in deck.cards):
            if card not in cards:
                message = f"'{name}' has no more '{card}' cards, with {table}"
                raise ContentError.at(at, message, code="bad-example")
            cards.remove(card)
        stats[index] = tuple(sorted(cards))
