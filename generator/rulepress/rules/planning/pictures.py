"""Reads a position that an example gives or expects as a picture in text."""

from dataclasses import dataclass

from rulepress.definition.boards.text_pictures import BLANK, marks_in, meant_by
from rulepress.definition.formulas import Formula
from rulepress.definition.game.declarations import WHOLE_NUMBER
from rulepress.diagnostics import ContentError, Location
from rulepress.files.yaml.nodes import Scalar
from rulepress.rules.expressions.names import Names
from rulepress.rules.program.instructions import Slot
from rulepress.rules.program.types import GROUP, Type, Value

JOINER = "+"
"""Between several things on one place."""
YES = "x"


@dataclass(frozen=True, slots=True)
class Picture:
    slot: Slot
    contents: tuple[Value, ...]
    """By place: what its stat or zone holds, or the players whose pieces stand there."""
    marks: tuple[Scalar, ...]
    at: Location

    @property
    def type(self) -> Type:
        return pictured_type(self.slot)


def pictured_type(slot: Slot) -> Type:
    return slot.type if slot.per_place else GROUP


def is_pictured(key: str, names: Names) -> bool:
    """Such a stat or zone has many owners, so its name alone can only stand for a picture."""
    slot = names.slots.get(key)
    return slot is not None and (slot.per_place or (slot.per_player and slot.holds_places))


def read_picture(key: str, typed: Formula, names: Names) -> Picture:
    if key in names.untyped or not names.board:
        raise ContentError([])
    slot = names.slots[key]
    marks = tuple(mark for _, mark in sorted(marks_in(typed.text, names.board.graph.rows).items()))
    contents = tuple(_contents(mark, pictured_type(slot), names) for mark in marks)
    return Picture(slot, contents, marks, typed.at)


def spellings(type_: Type, names: Names) -> dict[str, Value]:
    """What a mark can be the beginning of."""
    if type_.kind == "truth":
        return {YES: True, "yes": True}
    if type_.kind == "player":
        cast = names.file.cast[: names.file.players.counts.stop - 1]
        return {"".join(name.forms[""].split()): seat for seat, name in enumerate(cast)}
    if type_.kind == "place":
        return {id_: index for index, id_ in enumerate(type_.places)}
    return {id_: id_ for id_ in sorted(type_.options)}


def _contents(mark: Scalar, type_: Type, names: Names) -> Value:
    if mark == BLANK:
        return type_.blank
    if type_.item:
        parts = (Scalar.made(it, mark.at) for it in mark.split(JOINER))
        return tuple(_contents(it, type_.item, names) for it in parts if it not in ("", BLANK))
    if type_.kind != "number":
        noun = "yes" if type_.kind == "truth" else type_.kind
        return meant_by(mark, noun, spellings(type_, names))
    if not WHOLE_NUMBER.fullmatch(mark):
        hint = f"type a number, or '{BLANK}' for zero"
        raise ContentError.at(mark.at, f"'{mark}' is not a number", hint, code="bad-board")
    return int(mark)
