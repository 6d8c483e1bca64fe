"""Plain words straight to PDF operators, for a box that is filled on thousands of faces.

It gives exactly what `set_paragraph` and `paragraph_ops` give, and builds no lines on the way.
"""

from itertools import accumulate
from math import inf

from rulepress.press.pdf.geometry import Box
from rulepress.press.pdf.glyphs import move
from rulepress.press.pdf.operators import fill_color
from rulepress.press.pdf.surface import Surface
from rulepress.typeset.fitting import TOLERANCE
from rulepress.typeset.fonts import EM
from rulepress.typeset.lines import indent
from rulepress.typeset.mixed import SLACK
from rulepress.typeset.plain import plain_setter, wrap
from rulepress.typeset.text import TextStyle


class PlainBox:
    """Words may run `slack` past the box. `share_above` of its spare height goes above them."""

    def __init__(
        self,
        surface: Surface,
        style: TextStyle,
        box: Box,
        *,
        slack: float = 0,
        share_above: float = 0,
        max_lines: int | None = None,
    ) -> None:
        self._surface, self._style, self._box = surface, style, box
        self._width, self._height = box.width + slack, box.height + slack
        self._share_above, self._share_left = share_above, indent(style.align, False)
        self._most_lines = inf if max_lines is None else max_lines
        self._setter = plain_setter(style)
        self._color = fill_color(style.color)
        self._moves: dict[int, list[str]] = {}

    def ops(self, text: str) -> str | None:
        """None unless the text is plain, and fits evenly at its full size."""
        if self._setter is None or (words := self._setter.words(text)) is None:
            return None
        space, size, width = self._setter.space, self._style.size, self._width
        scale = size / EM
        stops, extents = wrap(words, space, width / scale)
        if (moves := self._moves.get(len(stops))) is None:
            moves = self._moves[len(stops)] = self._moves_to([0] * len(stops))
        if not moves or max(extents) * scale > width + TOLERANCE:
            return None
        if not self._style.allows_rag(extents, width / scale + SLACK):
            return None
        if share := self._share_left:
            moves = self._moves_to([(width - extent * scale) * share for extent in extents])
        spellings = self._surface.spellings(space.font, size)
        spelled = list(map(spellings.__getitem__, words))
        joined = spellings[space].join if len(words) > len(stops) else "".join
        ops, start = "", 0
        for line, stop in enumerate(stops):
            ops += f"{moves[line]}[({joined(spelled[start:stop])})]TJ "
            start = stop
        return f"q BT {spellings.selection}{self._color}{ops}ET Q\n"

    def _moves_to(self, indents: list[float]) -> list[str]:
        """To the start of each line. Nothing if there are too many lines."""
        assert self._setter is not None, "only plain words are placed"
        pitch, baseline = self._setter.line_metrics(self._style.size)
        *_, total = accumulate([pitch] * len(indents))
        if len(indents) > self._most_lines or total > self._height + TOLERANCE:
            return []
        left, bottom, _, height = self._box
        top = bottom + height - (height - total) * self._share_above
        moves, pen_x, pen_y = [], 0, 0
        for x in indents:
            new_x, new_y = round((left + x) * 100), round((top - baseline) * 100)
            moves.append(move(new_x - pen_x, new_y - pen_y))
            top, pen_x, pen_y = top - pitch, new_x, new_y
        return moves
