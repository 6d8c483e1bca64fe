"""What is the same for every element: whether it shows, how large it is, and its box.

A kind of element registers its own part with `draw_content` and, if it has a size of its own,
with `content_size`.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import singledispatch
from typing import TypeAlias

from rulepress.compose.pieces.field_values import TooMuchWorkError
from rulepress.compose.pieces.offsets import axes, is_shown
from rulepress.definition.layouts.elements import Element
from rulepress.definition.layouts.kinds import ImageElement, LineElement, PatternElement
from rulepress.definition.layouts.lengths import Length
from rulepress.diagnostics import ContentError
from rulepress.press.faces.drawing import borders
from rulepress.press.faces.drawing.outlines import outline_of
from rulepress.press.faces.drawing.pen import FacePen
from rulepress.press.pdf.geometry import Box, Matrix

Extents: TypeAlias = tuple[float | None, float | None]
"""A width and a height. None takes whatever room there is."""


@singledispatch
def draw_content(element: Element, box: Box, pen: FacePen) -> None:
    """Draws what is inside the element's padding. A plain shape has nothing there."""


@singledispatch
def content_size(element: Element, width: float, height: float, pen: FacePen) -> Extents:
    """What the content needs, when it may take up to this much."""
    return None, None


@contextmanager
def noting_faults(pen: FacePen) -> Iterator[None]:
    try:
        yield
    except TooMuchWorkError:
        raise
    except ContentError as error:
        pen.plan.faults.extend(error.problems)


def shown(elements: Iterable[Element], pen: FacePen) -> list[tuple[Element, FacePen]]:
    """Each copy of each element that is drawn, with the pen that knows its fields."""
    found = []
    for element in elements:
        pen.scope.reads.step(element.at)
        if pen.resources.low_ink and element.low_ink == "hide":
            continue
        own = replace(pen, low_ink=False) if element.low_ink == "keep" else pen
        with noting_faults(pen):
            copies = pen.scope.copies(element.repeat) if element.repeat else [pen.scope]
            for scope in copies:
                if is_shown(element, scope):
                    found.append(
                        (element, own if scope is pen.scope else replace(own, scope=scope))
                    )
    return found


def size_in(element: Element, pen: FacePen, parent: Box, stretch: Extents) -> Extents:
    """The size that the element states; else `stretch`; else what its content needs."""
    stated = element.width, element.height
    width, height = (
        max(0, pen.points(extent, whole)) if isinstance(extent, Length) else None
        for extent, whole in zip(stated, (parent.width, parent.height), strict=True)
    )
    if aspect := element.aspect or float(element.key == "icon"):
        if width is None and height is None:
            limits = [stretch[0], stretch[1] and stretch[1] * aspect]
            width = min((limit for limit in limits if limit is not None), default=None)
        if width is None and height is not None:
            width = height * aspect
        if height is None and width is not None:
            height = width / aspect
    width = stretch[0] if width is None and not element.width else width
    height = stretch[1] if height is None and not element.height else height
    if width is None or height is None:
        room = Box(0, 0, width or parent.width, height or parent.height)
        needed = _needed(element, room, pen)
        width = needed[0] if width is None else width
        height = needed[1] if height is None else height
    return width, height


def _needed(element: Element, room: Box, pen: FacePen) -> Extents:
    pen.scope.reads.step(element.at)
    if _is_sideways(element):
        room = room.centred(room.height, room.width)
    inner = _inside_padding(element, room, pen)
    width, height = content_size(element, inner.width, inner.height, pen)
    width = None if width is None else width + room.width - inner.width
    height = None if height is None else height + room.height - inner.height
    return (height, width) if _is_sideways(element) else (width, height)


def place_freely(element: Element, parent: Box, pen: FacePen) -> None:
    """Draws an element where its offsets say. It fills what they leave."""
    with noting_faults(pen):
        across, down = axes(element, pen.scope, parent.width, parent.height)
        room = max(0, across.room), max(0, down.room)
        width, height = size_in(element, pen, parent, room)
        if element.width == "auto" and width is not None and width > room[0]:
            narrowed = element.replacing(width=None)
            width, height = size_in(narrowed, pen, parent, room)
        width = room[0] if width is None else width
        if height is None or element.height == "auto":
            height = min(room[1], room[1] if height is None else height)
        box = parent.part(across.start(width), down.start(height), width, height, pen.mirrored)
        draw(element, box, pen)


def draw(element: Element, box: Box, pen: FacePen) -> None:
    if element.mirror is not None:
        pen = replace(pen, mirrored=element.mirror and pen.resources.rtl)
    if element.rotate:
        turn = Matrix.turn(-element.rotate if pen.mirrored else element.rotate, box.centre)
        pen = replace(pen, matrix=turn.then(pen.matrix))
        box = box.centred(box.height, box.width) if _is_sideways(element) else box
    if element.opacity < 1:
        pen = replace(pen, opacity=pen.opacity * element.opacity)
    with noting_faults(pen):
        outline = outline_of(element, box, pen)
        borders.fill(outline, box, pen.color(element.fill), pen)
        if pen.opacity > 0.5 and (element.fill or element.stroke or element.shape):
            line = borders.line_width(element, pen) if element.stroke else 0
            borders.enclose(outline, box, line, pen)
        covers_box = isinstance(element, ImageElement | PatternElement)
        if not covers_box and not isinstance(element, LineElement):
            borders.stroke(element, outline, box, pen)
        first_widget = len(pen.plan.widgets)
        inside = _inside_padding(element, box, pen)
        pen.plan.elements.append((element, inside, pen))
        draw_content(element, inside, pen)
        if len(pen.plan.widgets) > first_widget:
            pen.note_fields(first_widget, box, element.spoken)
        if covers_box:
            borders.stroke(element, outline, box, pen)


def _is_sideways(element: Element) -> bool:
    return element.rotate % 180 == 90


def _inside_padding(element: Element, box: Box, pen: FacePen) -> Box:
    if element.padding is None:
        return box
    top, right, bottom, left = (pen.points(side, box.shorter_side) for side in element.padding)
    if pen.mirrored:
        left, right = right, left
    return box.padded(top, right, bottom, left)
