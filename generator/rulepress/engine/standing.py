"""What stands on each place of a board, for those who show it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rulepress.engine.table import Tabletop
from rulepress.rules.program.instructions import Slot
from rulepress.rules.program.types import Value


class Standing(NamedTuple):
    slot: Slot
    place: int
    value: Value
    """What a stat or zone of the place holds. For a stat that holds places: whose it is."""
    is_hidden: bool = False
    """Cards whose faces are not seen: the value has None for each."""


def on_places(table: Tabletop, stats: Sequence[Any], seat: int | None = None) -> list[Standing]:
    """All that has a name and is not blank. With a seat, only as much as it sees now."""
    found: list[Standing] = []
    for slot in table.game.program.slots:
        if slot.name in table.game.names.labels and (slot.per_place or slot.holds_places):
            for owner, held in slot.by_owner(stats[slot.index]):
                is_seen = seat is None or seat in table.watchers(slot, owner, stats)
                found += _standing(slot, owner, held, is_seen=is_seen)
    return found


def _standing(slot: Slot, owner: int | None, held: Any, *, is_seen: bool) -> Iterator[Standing]:
    if held == slot.type.blank:
        return
    if not slot.per_place:
        places = held if slot.type.item else (held,)
        yield from (Standing(slot, it, owner) for it in places if is_seen and it is not None)
    elif owner is not None and (is_seen or slot.is_zone):
        yield Standing(slot, owner, held if is_seen else (None,) * len(held), not is_seen)
