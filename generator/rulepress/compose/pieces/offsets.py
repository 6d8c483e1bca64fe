"""Where an element's offsets put it inside the box around it."""

from collections.abc import Iterable
from dataclasses import dataclass

from rulepress.compose.pieces.field_values import FieldValues
from rulepress.definition.layouts.elements import Element
from rulepress.definition.layouts.kinds import GroupElement
from rulepress.definition.layouts.lengths import Length

SLACK = 0.02
"""Points by which lengths may differ and still count as equal."""


@dataclass(frozen=True, slots=True)
class Axis:
    """One direction, counted from the left or from the top."""

    whole: float
    before: float | None
    after: float | None
    centre: float | None
    inset: float

    @property
    def room(self) -> float:
        """What an element with no size of its own takes."""
        if self.centre is not None:
            return 2 * (min(self.centre, self.whole - self.centre) - self.inset)
        sides = (self.inset if side is None else side for side in (self.before, self.after))
        return self.whole - sum(sides)

    def start(self, extent: float) -> float:
        if self.before is not None:
            return self.before
        if self.after is not None:
            return self.whole - self.after - extent
        return (self.whole / 2 if self.centre is None else self.centre) - extent / 2


def axes(element: Element, scope: FieldValues, width: float, height: float) -> tuple[Axis, Axis]:
    def axis(whole: float, *lengths: Length | None) -> Axis:
        before, after, centre = (scope.points(each, whole) if each else None for each in lengths)
        return Axis(whole, before, after, centre, scope.points(element.inset, min(width, height)))

    return (
        axis(width, element.left, element.right, element.x),
        axis(height, element.top, element.bottom, element.y),
    )


def is_shown(element: Element, scope: FieldValues) -> bool:
    content = getattr(element, element.key) if element.key in ("text", "icon", "image") else None
    return (
        all(map(scope.holds, element.when))
        and not any(map(scope.holds, element.unless))
        and not (content and scope.is_blank(content))
    )


def may_ink_margin(elements: Iterable[Element], scope: FieldValues, margin: float) -> bool:
    """Whether the box of any of a face's elements comes nearer than this to its edge."""
    size = scope.size()
    for element in elements:
        if element.repeat:
            return True
        if not is_shown(element, scope):
            continue
        extents = (element.width, element.height)
        is_bare = not (element.fill or element.stroke or element.has_offsets or any(extents))
        if isinstance(element, GroupElement) and is_bare and not element.padding:
            if may_ink_margin(element.children, scope, margin):
                return True
            continue
        if element.key == "text" and not (element.fill or element.stroke):
            continue
        if not _keeps_clear(element, scope, size, margin):
            return True
    return False


def _keeps_clear(
    element: Element, scope: FieldValues, size: tuple[float, float], margin: float
) -> bool:
    width, height = (
        scope.points(extent, whole) if isinstance(extent, Length) else None
        for extent, whole in zip((element.width, element.height), size, strict=True)
    )
    if aspect := element.aspect or (element.key == "icon"):
        width, height = width or (height and height * aspect), height or (width and width / aspect)
    for axis, extent in zip(axes(element, scope, *size), (width, height), strict=True):
        start = axis.start(extent or axis.room)
        if min(start, axis.whole - start - (extent or axis.room)) < margin - SLACK:
            return False
    return True
