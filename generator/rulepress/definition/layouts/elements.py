"""What every element of a layout has: a place, a box and a reason to be shown."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from rulepress.definition.layouts.lengths import Distance, Extent, Sides
from rulepress.definition.layouts.placeholders import Bound, FieldPlaceholder, Test
from rulepress.definition.models.field_types import OneOrMany, Within, Word
from rulepress.definition.models.model import Keyed

Positive = Annotated[float, Within(0.001, 10_000)]


class Element(Keyed):
    kinds: ClassVar[dict[str, type["Element"]]] = {}
    noun: ClassVar[str] = "layout element"

    id: Word | None = None
    """A name by which a layout that extends this one can change or remove the element."""
    into: Word | None = None
    """With `extends`: the id of the group, row, column or grid to add this element to."""
    before: Word | None = None
    """With `extends`: the id of the element to put this one before."""
    after: Word | None = None
    """With `extends`: the id of the element to put this one after."""

    when: OneOrMany[Test] = ()
    """Shown only if all of these hold."""
    unless: OneOrMany[Test] = ()
    """Left out if any of these holds."""
    repeat: Bound | None = None
    """A number or a list: one copy for each, with `{index}` and the record's own fields."""

    left: Distance | None = None
    """From the left edge of the box around it."""
    right: Distance | None = None
    """From the right edge of the box around it."""
    top: Distance | None = None
    """From the top edge of the box around it."""
    bottom: Distance | None = None
    """From the bottom edge of the box around it."""
    inset: Distance | None = None
    """From every edge that has no offset of its own."""
    x: Distance | None = None
    """Its centre, from the left edge."""
    y: Distance | None = None
    """Its centre, from the top edge."""
    width: Extent | None = None
    """A length, or `auto` for as wide as its content."""
    height: Extent | None = None
    """A length, or `auto` for as high as its content."""
    aspect: Positive | None = None
    """Width divided by height: 1 keeps it square."""
    grow: Positive | None = None
    """In a row or column: its share of the room that is left."""
    padding: Sides | None = None
    """Between the box and its content: one length, [above, beside], or four from the top."""
    rotate: Annotated[float, Within(-360, 360)] = 0
    """Degrees clockwise. A quarter turn keeps the box and turns what is in it."""
    mirror: bool | None = None
    """Right to left: `no` keeps a drawing's parts in place; `yes` also flips a path."""

    shape: Bound | None = None
    """The box's outline: rect, pill, ellipse, arch, diamond, triangle, hexagon or star."""
    path: Bound | None = None
    """The box's outline as SVG path data, stretched from `view_box`."""
    polygon: Bound | None = None
    """The box's outline as corners, `0 100, 50 0, 100 100`, stretched from `view_box`."""
    view_box: tuple[Positive, Positive] = (100, 100)
    """The width and height that a path or polygon was drawn in."""
    radius: Sides | None = None
    """Of a rect's corners: one length, or four from the top left, clockwise."""
    fill: Bound | None = None
    """The colour inside the outline."""
    stroke: Bound | None = None
    """The colour of the outline."""
    stroke_width: Distance | None = None
    """In points, unless it has a unit."""
    dash: OneOrMany[Distance] = ()
    """The lengths of dashes and gaps. A dash of 0 is a dot."""
    double: Distance | None = None
    """The gap to a second, finer outline inside the first."""
    opacity: Annotated[float, Within(0, 1)] = 1
    """From 0, invisible, to 1."""
    low_ink: Literal["lighten", "keep", "hide"] = "lighten"
    """What low-ink printing does to it and to all inside it."""
    spoken: Bound | None = None
    """What a screen reader calls the form fields in it, in place of the words beside them."""

    @property
    def children(self) -> tuple["Element", ...]:
        return ()

    @property
    def has_offsets(self) -> bool:
        return any((self.left, self.right, self.top, self.bottom, self.inset, self.x, self.y))

    def own_placeholders(self) -> Iterator[FieldPlaceholder]:
        for key in sorted(self.typed_fields):
            value = getattr(self, key)
            for each in value if isinstance(value, tuple) else (value,):
                yield from getattr(each, "placeholders", ())
