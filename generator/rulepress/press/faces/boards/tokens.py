"""What stands on a board, seen from above."""

from collections import defaultdict
from math import ceil, sqrt

from rulepress.compose.board_picture import TokenLook
from rulepress.compose.palette import WHITE
from rulepress.press.faces.boards.canvas import BoardCanvas
from rulepress.press.faces.drawing.outlines import path_outline
from rulepress.press.pdf.geometry import Box
from rulepress.press.pdf.operators import ellipse, paint, rectangle

PAWN = (
    "M 50 2 A 19 19 0 0 1 61 36 C 63 58 74 72 84 84 L 84 98 L 16 98 L 16 84 "
    "C 26 72 37 58 39 36 A 19 19 0 0 1 50 2 Z"
)
SHARE = 0.76
"""Of a place's width, for all its tokens."""


def draw_tokens(canvas: BoardCanvas) -> None:
    by_place = defaultdict(list)
    for index, look in canvas.picture.position.tokens:
        by_place[index].append(look)
    for index, looks in by_place.items():
        place = canvas.picture.places[index]
        box = canvas.box(place)
        side = min(canvas.unit, box.shorter_side) * SHARE
        room = box.centred(side, side)
        if place.name and canvas.picture.is_diagram and not canvas.picture.is_free:
            room = room.padded(0.02 * side, 0, 0.26 * side, 0)
        columns = ceil(sqrt(len(looks)))
        rows = ceil(len(looks) / columns)
        cell = min(room.width * (1.15 if columns > 1 else 1) / columns, room.height / rows)
        room = room.centred(cell * columns, cell * rows)
        for number, look in enumerate(looks):
            row, column = divmod(number, columns)
            _draw(canvas, look, room.part(column * cell, row * cell, cell, cell, mirrored=False))


def _draw(canvas: BoardCanvas, look: TokenLook, box: Box) -> None:
    side, inside = box.width, box.inset(box.width * 0.17)
    if look.shape == "pawn":
        path = path_outline(PAWN).path(box)
        inside = box.part(side * 0.28, side * 0.52, side * 0.44, side * 0.44, mirrored=False)
    elif look.shape == "card":
        path = rectangle(*box.centred(side * 0.72, side), side * 0.08)
    else:
        path = ellipse(*box.centre, side / 2)
    edge, ink = canvas.ink_on(WHITE), canvas.ink_on(look.color)
    if look.shape == "pawn":
        canvas.pen.add(paint(path, None, WHITE, side * 0.13, rounded=True))
    canvas.pen.add(paint(path, look.color, edge, side * 0.035, rounded=True))
    if look.mark:
        area = inside.centred(inside.width * 1.15, inside.height * 1.4)
        canvas.write(look.mark, canvas.lettering("heading", inside.height * 0.95, ink), area)
    elif look.icon:
        canvas.icon(look.icon, inside, ink, 2.4)
