"""`row` and `column`: elements one after another."""

from dataclasses import dataclass

from rulepress.definition.layouts.elements import Element
from rulepress.definition.layouts.kinds import (
    ColumnElement,
    RowElement,
    StackElement,
    TableElement,
    TextElement,
)
from rulepress.definition.layouts.lengths import Factor, Length
from rulepress.press.faces.drawing.pen import FacePen
from rulepress.press.faces.drawing.placing import (
    Extents,
    content_size,
    draw,
    draw_content,
    noting_faults,
    place_freely,
    shown,
    size_in,
)
from rulepress.press.pdf.geometry import Box

SHARE_BEFORE = {"start": 0, "center": 0.5, "end": 1, "spread": 0}
MOST_LINED_UP = 0.5
"""Of a column's width. A longer label wraps."""
_SHRINKING = (TextElement, StackElement, TableElement)


@dataclass(slots=True)
class _StackItem:
    element: Element
    pen: FacePen
    length: float
    """Along the stack."""
    grow: float
    can_shrink: bool


@content_size.register
def _size(element: StackElement, width: float, height: float, pen: FacePen) -> Extents:
    room, is_row = Box(0, 0, width, height), isinstance(element, RowElement)
    items = _items(element, _children(element, room, pen), room)
    needed = sum(item.length for item in items) + _gaps(element, items, pen)
    _share_out(items, (width if is_row else height) - needed)
    breadths = [
        size_in(item.element, item.pen, room, (item.length, None))[1]
        if is_row
        else size_in(item.element, item.pen, room, (None, item.length))[0]
        for item in items
    ]
    breadth = max((each for each in breadths if each is not None), default=None if items else 0)
    length = None if any(item.grow for item in items) else needed
    return (length, breadth) if is_row else (breadth, length)


@draw_content.register
def _draw(element: StackElement, box: Box, pen: FacePen) -> None:
    children, is_row = _children(element, box, pen), isinstance(element, RowElement)
    items, gap = _items(element, children, box), pen.points(element.gap)
    room, across = (box.width, box.height) if is_row else (box.height, box.width)
    spare = _share_out(items, room - sum(i.length for i in items) - _gaps(element, items, pen))
    pen.too_large(element.at, f"a {element.key}", -spare, "wide" if is_row else "tall")
    if element.justify == "spread" and len(items) > 1:
        gap += max(0, spare) / (len(items) - 1)
    done, waiting = max(0, spare) * SHARE_BEFORE[element.justify], items[::-1]
    for child, its_pen in children:
        if not waiting or waiting[-1].element is not child:
            if child.has_offsets:
                place_freely(child, box, its_pen)
            continue
        length = waiting.pop().length
        with noting_faults(pen):
            stretch = (length, across) if is_row else (across, length)
            breadth = size_in(child, its_pen, box, stretch)[is_row]
            if breadth is None or (child.height if is_row else child.width) == "auto":
                breadth = min(across, across if breadth is None else breadth)
            aside = (across - breadth) * SHARE_BEFORE[element.align]
            place = (done, aside, length, breadth) if is_row else (aside, done, breadth, length)
            draw(child, box.part(*place, pen.mirrored), its_pen)
        done += length + gap


def _children(stack: StackElement, box: Box, pen: FacePen) -> list[tuple[Element, FacePen]]:
    children = shown(stack.children, pen)
    if not (isinstance(stack, ColumnElement) and stack.line_up):
        return children
    firsts = {
        index: inside[0]
        for index, (child, its_pen) in enumerate(children)
        if isinstance(child, RowElement) and (inside := shown(child.row, its_pen))
    }
    room = Box(0, 0, box.width * MOST_LINED_UP, box.height)
    widths = (size_in(*first, room, (None, None))[0] or 0 for first in firsts.values())
    width = Length((Factor("+", min(room.width, max(widths, default=0)), "pt"),), stack.at)
    for index, (first, _) in firsts.items():
        row, its_pen = children[index]
        parts = (it.replacing(width=width) if it is first else it for it in row.children)
        children[index] = row.replacing(row=tuple(parts)), its_pen
    return children


def _items(
    stack: StackElement, children: list[tuple[Element, FacePen]], box: Box
) -> list[_StackItem]:
    """The children that take their turn; those with offsets float over them."""
    is_row, items = isinstance(stack, RowElement), []
    for child, pen in children:
        if child.has_offsets:
            continue
        with noting_faults(pen):
            stated = child.width if is_row else child.height
            length: float | None
            if isinstance(stated, Length):
                length = max(0, pen.points(stated, box.width if is_row else box.height))
            elif child.grow and not stated:
                length = None
            else:
                stretch = (None, box.height) if is_row else (box.width, None)
                length = size_in(child, pen, box, stretch)[not is_row]
            shrinks = isinstance(child, _SHRINKING) and not isinstance(stated, Length)
            items.append(_StackItem(child, pen, length or 0, child.grow or length is None, shrinks))
    return items


def _gaps(stack: StackElement, items: list[_StackItem], pen: FacePen) -> float:
    return max(0, len(items) - 1) * pen.points(stack.gap)


def _share_out(items: list[_StackItem], spare: float) -> float:
    """Grows or shrinks the items to take up the difference, and gives what is left of it."""
    shares = [item.grow if spare > 0 else item.length * item.can_shrink for item in items]
    total = sum(shares)
    if not total:
        return spare
    taken = spare if spare > 0 else max(spare, -total)
    for item, share in zip(items, shares, strict=True):
        item.length += taken * share / total
    return spare - taken
