"""`board`: the game's board, and in a diagram what stands on it. It is never mirrored."""

from rulepress.compose.board_picture import BoardPicture
from rulepress.compose.palette import WHITE
from rulepress.definition.layouts.kinds import BoardElement
from rulepress.diagnostics import ContentError
from rulepress.press.faces.boards import places, ways
from rulepress.press.faces.boards.canvas import BoardCanvas
from rulepress.press.faces.boards.tokens import draw_tokens
from rulepress.press.faces.drawing.pen import FacePen, piece_name
from rulepress.press.faces.drawing.placing import draw_content
from rulepress.press.pdf.geometry import Box
from rulepress.press.pdf.operators import paint

LINES = "accent 70% ink"
CHANGED, MOVE = "#ffd23f", "#d6331f"
"""No theme's, so that they stand out on any board."""
SMALLEST_PLACE = 1
"""In points."""


@draw_content.register
def _draw(element: BoardElement, box: Box, pen: FacePen) -> None:
    source = pen.scope.value(element.board)
    if not isinstance(picture := source.value, BoardPicture):
        hint = "declare a 'board' in the game's file, and write board: \"{board}\""
        raise ContentError.at(source.at, "the layout needs a board here", hint, code="wrong-type")
    canvas = BoardCanvas(element, picture, box, pen)
    if canvas.unit < SMALLEST_PLACE:
        message = f"{piece_name(pen.face)} has no room left for the board"
        raise ContentError.at(element.at, message, code="overflow")
    link_color = pen.ink(element.link_color, box, LINES)
    ways.draw_route(canvas, link_color)
    if picture.is_free:
        ways.draw_links(canvas, link_color)
    places.draw_shapes(canvas, pen.ink(element.place_stroke, box, LINES))
    _draw_marks(canvas)
    ways.draw_route_heads(canvas, link_color)
    if not picture.is_free:
        ways.draw_links(canvas, link_color)
    places.draw_contents(canvas)
    if element.labels:
        _draw_edge_labels(canvas)
    draw_tokens(canvas)
    ways.draw_arrows(canvas, MOVE)


def _draw_edge_labels(canvas: BoardCanvas) -> None:
    size = canvas.unit * (0.42 if canvas.picture.is_diagram else 0.19)
    color = canvas.pen.ink(canvas.element.color, canvas.room)
    lettering = canvas.lettering("heading", size, color)
    for centre, text in canvas.picture.edge_labels:
        canvas.write(text, lettering, Box(*canvas.point(centre), 0, 0).centred(2 * size, 2 * size))


def _draw_marks(canvas: BoardCanvas) -> None:
    """They are rims, which show in grey too."""
    picture, unit = canvas.picture, canvas.unit
    for index in picture.position.changed:
        place = picture.places[index]
        canvas.pen.add(paint(canvas.outline(place), CHANGED, canvas.ink_on(WHITE), 0.045 * unit))
    for index in picture.position.chosen:
        rim = canvas.outline(picture.places[index], 0.03)
        canvas.pen.add(paint(rim, None, WHITE, 0.13 * unit) + paint(rim, None, MOVE, 0.08 * unit))
