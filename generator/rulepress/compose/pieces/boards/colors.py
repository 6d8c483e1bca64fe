"""The colours of a board's seats and places."""

from rulepress.compose.palette import resolve_color
from rulepress.compose.prose.edition import Edition
from rulepress.files.yaml.nodes import Scalar, place_of

USUAL_SEAT_COLORS = (
    *("blue", "orange", "green", "white", "red", "yellow", "purple", "pink", "black", "brown"),
)
"""Dark and light in turn, so that the first two differ in grey too."""


def color_of(typed: str, edition: Edition) -> str:
    return resolve_color(Scalar.made(typed, place_of(typed)), edition.theme.colors) or ""


def seat_color(seat: int, edition: Edition) -> str:
    board = edition.game.file.board
    own = board.seat_colors if board else ()
    colors = [*own, *(it for it in USUAL_SEAT_COLORS if it not in own)]
    return color_of(colors[seat % len(colors)], edition)
