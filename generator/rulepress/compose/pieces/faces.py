"""Pieces and their faces, as plain data. A face is a layout and the fields that fill it."""

from dataclasses import dataclass, field
from typing import Literal
from weakref import WeakKeyDictionary

from rulepress.compose.pieces.field_values import FieldValues
from rulepress.compose.pieces.fields import Field, Fields, Grid, Records, Track, Value, Words
from rulepress.compose.pieces.offsets import may_ink_margin
from rulepress.definition.layouts.layout import Layout, Outline
from rulepress.definition.layouts.lengths import MM
from rulepress.diagnostics import ContentError, Location
from rulepress.files.bundled import blaming, users_place

__all__ = [
    "Face", "Field", "Fields", "Fold", "Grid", "Piece", "Records", "Track", "Value", "Words",
]  # fmt: skip

PRINTER_SHIFT = 3 * MM


@dataclass(frozen=True, slots=True)
class Fold:
    """A crease right across a piece, in points from its top, or from where reading starts."""

    direction: Literal["vertical", "horizontal"]
    offset: float


@dataclass(frozen=True, slots=True)
class Face:
    """Faces that would print alike are equal, wherever their fields were written."""

    layout: Layout
    fields: Fields
    name: str = field(default="", compare=False)
    """What messages call the piece."""
    at: Location | None = field(default=None, compare=False)
    """Where the user asked for it. A fault that it meets in a bundled layout is reported here."""
    more_room: str = field(default="", compare=False)
    """How to make it larger, if that takes no change of its layout."""

    def __hash__(self) -> int:
        return hash((self.layout, frozenset([each.value for each in self.fields.values()])))

    @property
    def size(self) -> tuple[float, float]:
        """Width and height at the trim, in points."""
        known = _FIXED_SIZES.get(self.layout)
        if known is None:
            with blaming(self.at):
                known = FieldValues(self.layout, self.fields).size()
            if not self.layout.size.placeholders:
                _FIXED_SIZES[self.layout] = known
        return known

    @property
    def size_at(self) -> Location:
        """Where the user gave its size, or else chose the layout that has it."""
        return users_place(self.layout.size.width.at, self.at)

    @property
    def reaches_edge(self) -> bool:
        """Whether a printer's shift could bring its ink onto the piece beside it."""
        try:
            scope = FieldValues(self.layout, self.fields)
            return may_ink_margin(self.layout.elements, scope, PRINTER_SHIFT)
        except ContentError:
            return True  # Drawing reports the fault, with all the others.


_FIXED_SIZES: WeakKeyDictionary[Layout, tuple[float, float]] = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class Piece:
    id: str
    name: str
    count: int
    front: Face
    back: Face | None = None

    @property
    def size(self) -> tuple[float, float]:
        return self.front.size

    @property
    def outline(self) -> Outline:
        """What to cut: the edge, an ellipse, the layout's own line, or nothing at all."""
        return self.front.layout.outline

    @property
    def folds(self) -> tuple[Fold, ...]:
        if self.front.layout.folds is None:
            return ()
        with blaming(self.front.at):
            return folds_of(FieldValues(self.front.layout, self.front.fields))


def folds_of(scope: FieldValues) -> tuple[Fold, ...]:
    if (folds := scope.layout.folds) is None:
        return ()
    width, height = scope.size()
    return (
        *(Fold("vertical", scope.points(each, width)) for each in folds.vertical),
        *(Fold("horizontal", scope.points(each, height)) for each in folds.horizontal),
    )
