"""Between a picture in text and a position."""

from typing import Any

from rulepress.definition.boards.text_pictures import BLANK, drawn
from rulepress.diagnostics import ContentError
from rulepress.engine.table import Tabletop
from rulepress.rules.expressions.names import Names
from rulepress.rules.planning.pictures import JOINER, Picture, pictured_type, spellings
from rulepress.rules.program.counters import unmarked
from rulepress.rules.program.instructions import Slot
from rulepress.rules.program.types import Type, Value


def as_pictured(table: Tabletop, picture: Picture) -> tuple[Value, ...]:
    """What the stat or zone of each owner holds in that picture."""
    slot, contents = picture.slot, list[Any](picture.contents)
    if (picture.type.item or picture.type).kind == "player":
        for mark, held in zip(picture.marks, contents, strict=True):
            seats = held if picture.type.item else [held or 0]
            if max(seats, default=0) >= table.seats:
                message = f"this names a player who is not among the {table.seats} in this example"
                hint = "give the example more 'players'"
                raise ContentError.at(mark.at, message, hint, code="bad-example")
    if slot.per_place:
        return picture.contents
    stored: list[Value] = []
    for seat in range(table.seats):
        places = tuple(place for place, held in enumerate(contents) for it in held if it == seat)
        if len(places) > 1 and not slot.type.item:
            message = f"a player has one '{slot.name}', but this is a second"
            raise ContentError.at(picture.marks[places[1]].at, message, code="bad-example")
        stored.append(places if slot.type.item else next(iter(places), None))
    return tuple(stored)


def by_place(slot: Slot, stored: Any, places: int) -> tuple[Value, ...]:
    """As a picture has it."""
    if slot.per_place:
        return tuple(unmarked(it) if slot.is_zone else it for it in stored)
    pawns = [(seat, it) for seat, own in enumerate(stored) for it in _listed(own)]
    return tuple(tuple(seat for seat, it in pawns if it == place) for place in range(places))


def picture_of(slot: Slot, stored: Value, names: Names) -> list[str]:
    assert names.board
    graph, type_ = names.board.graph, pictured_type(slot)
    contents = by_place(slot, stored, len(graph.places))
    return drawn(graph, [mark_for(it, type_, names) for it in contents])


def mark_for(value: Value, type_: Type, names: Names) -> str:
    """The shortest that cannot be misread."""
    if value == type_.blank:
        return BLANK
    if type_.item and isinstance(value, tuple):
        return JOINER.join(
            str(it) if it == 0 and type_.item.kind == "number" else mark_for(it, type_.item, names)
            for it in value
        )
    known = spellings(type_, names)
    own = next((name for name, it in known.items() if it == value), None)
    if own is None:
        return str(value)
    others = [name.casefold() for name, it in known.items() if it != value]
    starts = (own[:length] for length in range(1, len(own)))
    return next((it for it in starts if not any(o.startswith(it.casefold()) for o in others)), own)


def _listed(own: Any) -> tuple[Any, ...]:
    return own if isinstance(own, tuple) else (own,)
