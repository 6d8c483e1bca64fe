"""A board's places: their shapes, and what is printed in them."""

from rulepress.compose.board_picture import PlacePicture
from rulepress.compose.palette import WHITE, mix
from rulepress.compose.pieces.fields import Field
from rulepress.press.faces.boards.canvas import BoardCanvas
from rulepress.press.faces.drawing.lettering import TextBox
from rulepress.press.pdf.geometry import Box
from rulepress.press.pdf.operators import paint

# In widths of a place.
LINE, THINNEST_LINE = 0.014, 0.4
_MARGINS = {"square": (0.06, 0.06), "hexagon": (0.07, 0.24), "round": (0.12, 0.16)}
"""Beside and above what is printed in a place."""
ICON, NAME, TEXT, LABEL = 0.46, 0.14, 0.105, 0.13
DIAGRAM_NAME, DIAGRAM_LABEL = 0.24, 0.24
LARGEST_TYPE = 16


def draw_shapes(canvas: BoardCanvas, line: str) -> None:
    pen, places, unit = canvas.pen, canvas.picture.places, canvas.unit
    colors_differ = len({it.color for it in places}) > 1
    for place in places:
        pen.add(paint(canvas.outline(place), _ground(canvas, place)))
        if pen.low_ink and place.color and colors_differ:
            pen.add(paint(canvas.outline(place, 0.035), None, place.color, 0.04 * unit))
        if color := place.owner_color:
            pen.add(paint(canvas.outline(place, 0.025), None, color, 0.05 * unit))
    width = max(THINNEST_LINE, LINE * unit)
    pen.add(paint("".join(map(canvas.outline, places)), None, line, width, rounded=True))


def draw_contents(canvas: BoardCanvas) -> None:
    occupied = {index for index, _ in canvas.picture.position.tokens}
    for index, place in enumerate(canvas.picture.places):
        ground = _ground(canvas, place)
        ink = canvas.ink_on(ground)
        soft = mix(ink, ground, 0.72)
        beside, above = (it * canvas.unit * min(1, *place.size) for it in _MARGINS[place.shape])
        room = canvas.box(place).padded(above, beside, above, beside)
        if place.label and canvas.element.labels:
            room = _label(canvas, place, room, soft)
        if canvas.picture.is_diagram:
            _in_diagram(canvas, place, room, (ink, soft), is_occupied=index in occupied)
        else:
            _in_print(canvas, place, room, (ink, soft))


def _ground(canvas: BoardCanvas, place: PlacePicture) -> str:
    plain = canvas.pen.color(canvas.element.place_fill, "paper") or WHITE
    return WHITE if canvas.pen.low_ink else place.color or plain


def _label(canvas: BoardCanvas, place: PlacePicture, room: Box, color: str) -> Box:
    """Gives the room that is left. A step with nothing else to show has its number large."""
    unit, is_diagram = canvas.unit, canvas.picture.is_diagram
    if canvas.picture.route and not (place.icon or place.name or place.text or is_diagram):
        canvas.write(place.label, canvas.lettering("display", 0.32 * unit, color), room)
        return room
    size = unit * (DIAGRAM_LABEL if is_diagram else LABEL)
    if place.shape == "hexagon":
        size, rise = size * 0.75, 0.17 * unit
    else:
        rise = 0.1 * unit if place.shape == "round" else 0.02 * unit
    strip = Box(room.x, room.top + rise - 1.2 * size, room.width, 1.2 * size)
    lettering = canvas.lettering("heading", size, color)
    is_in_corner = place.shape == "square"
    canvas.write(place.label, lettering.styled(align="left") if is_in_corner else lettering, strip)
    return room._replace(height=min(room.height, strip.y - room.y))


def _in_print(canvas: BoardCanvas, place: PlacePicture, room: Box, inks: tuple[str, str]) -> None:
    unit, (ink, soft) = canvas.unit, inks
    passages = [
        (canvas.lettering(role, min(LARGEST_TYPE, share * unit), ink), words)
        for role, share, words in (("heading", NAME, place.name), ("body", TEXT, place.text))
        if words
    ]
    heights = [lettering.set(words, room.width).height for lettering, words in passages]
    icon = min(ICON * unit, max(room.height - sum(heights), 0.18 * unit)) if place.icon else 0
    squeeze = min(1, (room.height - icon) / sum(heights)) if passages else 1
    top = room.centre[1] + (icon + sum(heights) * squeeze) / 2
    if place.icon:
        area = Box(room.x, top - icon, room.width, icon)
        canvas.icon(place.icon, area.inset(0.02 * unit), ink if passages else soft)
        top -= icon
    for (lettering, words), height in zip(passages, heights, strict=True):
        area = Box(room.x, top - height * squeeze, room.width, height * squeeze)
        TextBox(lettering, area, canvas.pen, "text on a place").draw(words, Field(words, place.at))
        top = area.y


def _in_diagram(
    canvas: BoardCanvas, place: PlacePicture, room: Box, inks: tuple[str, str], *, is_occupied: bool
) -> None:
    """Tokens take the middle, so a name goes to the foot of its place, or outside it."""
    unit, (ink, soft), box = canvas.unit, inks, canvas.box(place)
    if place.icon and not is_occupied:
        size = (0.34 if place.name and not canvas.picture.is_free else ICON) * unit
        area = box.centred(size, ICON * unit).padded(0, 0, ICON * unit - size, 0)
        canvas.icon(place.icon, area, soft)
    if not place.name:
        return
    size, strip = DIAGRAM_NAME * unit, Box(box.x, room.y - 0.04 * unit, box.width, 0.26 * unit)
    if canvas.picture.is_free:
        is_above = box.centre[1] > canvas.room.centre[1] + 1
        strip = Box(box.x, box.top if is_above else box.y - 0.5 * unit, box.width, 0.5 * unit)
        strip, size = strip.centred(box.width + 0.55 * unit, strip.height), size * 1.15
        ink = canvas.pen.ink(canvas.element.color, strip)
    lettering, is_on_links = canvas.lettering("heading", size, ink), canvas.picture.is_free
    canvas.write(place.name, lettering, strip.padded(0, 1, 0, 1), is_backed=is_on_links)
