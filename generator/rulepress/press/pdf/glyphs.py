"""Set lines as PDF text operators."""

from collections.abc import Sequence
from functools import lru_cache

from rulepress.press.pdf.emphasis_marks import mark_ops
from rulepress.press.pdf.operators import fill_color, number
from rulepress.press.pdf.surface import Surface
from rulepress.typeset.lines import Line


def glyph_ops(surface: Surface, lines: Sequence[Line], size: float, x: float, top: float) -> str:
    ops, marks = "", ""
    font = color = None
    # Moves are relative, which compresses well, and in whole hundredths, so that no error adds up.
    pen_x = pen_y = 0
    for line in lines:
        y = round((top - line.baseline) * 100)
        for fragment in line.fragments:
            if fragment.font is not font:
                font = fragment.font
                spellings = surface.spellings(font, size)
                ops += spellings.selection
            if fragment.color != color:
                color = fragment.color
                ops += fill_color(color)
            new_x = round((x + fragment.x) * 100)
            spelled = "".join(spellings[word] for word in fragment.words)
            ops += f"{move(new_x - pen_x, y - pen_y)}[({spelled})]TJ "
            pen_x, pen_y = new_x, y
            if fragment.mark:
                marks += mark_ops(fragment, size, x, top - line.baseline)
        top -= line.height
    if " Ts[" in ops:
        # A raised mark ends an array, whose last shift PDFium drops if a string in it is empty.
        ops = ops.replace("()", " ")
    return f"q BT {ops}ET Q\n{marks}" if ops else ""


@lru_cache(maxsize=4096)
def move(right: int, up: int) -> str:
    """From the start of one line to that of the next, in hundredths of a point."""
    return f"{number(right / 100)} {number(up / 100)} Td"
