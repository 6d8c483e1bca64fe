"""A kind of die, and what is on its faces."""

from functools import cached_property
from typing import Annotated

from rulepress.definition.game.declarations import WHOLE_NUMBER, Color
from rulepress.definition.messages import Name
from rulepress.definition.models.field_types import AtMost, Within, Word
from rulepress.definition.models.model import Model, field
from rulepress.diagnostics import Report, did_you_mean

MOST_SIDES = 1000
TRUTHS = ("yes", "no")
"""No game can declare these words, but a die can have them: Rulepress has their translations."""


class Die(Model):
    """A kind of die."""

    name: Name
    """What it is called."""
    sides: Annotated[int, Within(2, MOST_SIDES)] = 6
    """Its faces run from 1 to this."""
    faces: Annotated[tuple[Word, ...], AtMost(MOST_SIDES)] = ()
    """Instead of `sides`: what is on each face. They are all whole numbers, or all words."""
    symbols: dict[Word, Word] = field({})
    """What is drawn for a face: an icon's name, a few characters, or `""` for a blank."""
    color: Color | None = None
    """The colour in which it is drawn."""

    @cached_property
    def values(self) -> tuple[int | str, ...]:
        """Of each face, as rules read it."""
        return tuple(map(face_value, self.faces) if self.faces else range(1, self.sides + 1))

    @property
    def has_words(self) -> bool:
        return isinstance(self.values[0], str)

    def symbol_for(self, value: int | str) -> Word | None:
        return next((it for face, it in self.symbols.items() if face_value(face) == value), None)


def face_value(typed: str) -> int | str:
    number = typed.replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
    return int(number) if WHOLE_NUMBER.fullmatch(number) else str(typed)


def check_die(die: Die, report: Report) -> None:
    if die.lost_keys:
        return
    if "faces" in die.typed_fields and len(die.faces) < 2:
        hint = "list every face, as in [hit, hit, miss]"
        report.error(die.where("faces"), "a die has at least two faces", hint, code="bad-value")
    elif "sides" in die.typed_fields and die.sides != len(die.values):
        message = f"this die has {len(die.values)} faces, not {die.sides}"
        hint = "list a face as often as the die has it, and leave out 'sides'"
        report.error(die.where("sides"), message, hint, code="conflicting-keys")
    words = [face for face in die.faces if isinstance(face_value(face), str)]
    if words and len(words) < len(die.faces):
        hint = f"give this face a number, and draw it with symbols: {{0: {words[0][:20]}}}"
        message = "a die's faces are all numbers or all words"
        report.error(words[0].at, message, hint, code="wrong-type")
    for face in (face for face in die.symbols if face_value(face) not in die.values):
        hint = did_you_mean(face, [str(it) for it in dict.fromkeys(die.values)])
        report.error(face.at, f"this die has no face '{face}'", hint, code="unknown-name")
