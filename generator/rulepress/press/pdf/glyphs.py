"""Set lines as PDF text operators."""

from collections.abc import Sequence
from functools import lru_cache

from rulepress.press.pdf.operators import fill_color, number, paint, rectangle
from rulepress.press.pdf.surface import Surface
from rulepress.typeset.lines import Line

UNDERLINE_DEPTH = 0.17
UNDERLINE_THICKNESS = 0.055


def glyph_ops(surface: Surface, lines: Sequence[Line], size: float, x: float, top: float) -> str:
    ops, underlines = "", ""
    font = color = None
    # Moves are relative, which compresses well, and in whole hundredths, so that no error adds up.
    pen_x = pen_y = 0
    for _, _, height, baseline, fragments, _ in lines:
        y = round((top - baseline) * 100)
        for left, width, its_font, words, its_color, _, underlined in fragments:
            if its_font is not font:
                font = its_font
                spellings = surface.spellings(font, size)
                ops += spellings.selection
            if its_color != color:
                color = its_color
                ops += fill_color(color)
            new_x = round((x + left) * 100)
            spelled = "".join(map(spellings.__getitem__, words))
            ops += f"{move(new_x - pen_x, y - pen_y)}[({spelled})]TJ "
            pen_x, pen_y = new_x, y
            if underlined:
                bottom = top - baseline - UNDERLINE_DEPTH * size
                rule = rectangle(x + left, bottom, width, UNDERLINE_THICKNESS * size)
                underlines += paint(rule, color)
        top -= height
    return f"q BT {ops}ET Q\n{underlines}" if ops else ""


@lru_cache(maxsize=4096)
def move(right: int, up: int) -> str:
    """From the start of one line to that of the next, in hundredths of a point."""
    return f"{number(right / 100)} {number(up / 100)} Td"
