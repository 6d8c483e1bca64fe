"""Plain words straight to PDF operators, for a box that is filled on thousands of faces.

It gives exactly what `set_paragraph` and `paragraph_ops` give, and builds no lines on the way.
"""

from itertools import accumulate, repeat
from math import inf
from operator import sub

from rulepress.press.geometry import Box
from rulepress.press.glyphs import move
from rulepress.press.operators import fill_color
from rulepress.press.surface import Surface
from rulepress.typeset.fitting import TOLERANCE
from rulepress.typeset.fonts import EM
from rulepress.typeset.lines import indent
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
        self._baselines: dict[int, list[int]] = {}

    def ops(self, text: str) -> str | None:
        """None unless the text is plain and fits at its full size."""
        if self._setter is None or (words := self._setter.words(text)) is None:
            return None
        space, size, width = self._setter.space, self._style.size, self._width
        scale = size / EM
        stops, extents = wrap(words, space, width / scale)
        if (baselines := self._baselines.get(len(stops))) is None:
            baselines = self._baselines[len(stops)] = self._placed(len(stops))
        if not baselines or max(extents) * scale > width + TOLERANCE:
            return None
        spellings = self._surface.spellings(space.font, size)
        spelled = list(map(spellings.__getitem__, words))
        joined = spellings[space].join if len(words) > len(stops) else "".join
        x, share = self._box.x, self._share_left
        ops = [f"q BT {spellings.selection}{self._color}"]
        start = pen_x = pen_y = 0
        new_x = round(x * 100)
        for stop, extent, y in zip(stops, extents, baselines, strict=True):
            if share:
                new_x = round((x + (width - extent * scale) * share) * 100)
            ops.append(f"{move(new_x - pen_x, y - pen_y)}[({joined(spelled[start:stop])})]TJ ")
            start, pen_x, pen_y = stop, new_x, y
        ops.append("ET Q\n")
        return "".join(ops)

    def _placed(self, lines: int) -> list[int]:
        """The baselines of so many lines, in hundredths of a point. Empty if they do not fit."""
        assert self._setter is not None, "only plain words are placed"
        pitch, baseline = self._setter.line_metrics(self._style.size)
        *_, total = accumulate(repeat(pitch, lines))
        if lines > self._most_lines or total > self._height + TOLERANCE:
            return []
        _, y, _, height = self._box
        first = y + height - (height - total) * self._share_above
        tops = accumulate(repeat(pitch, lines - 1), sub, initial=first)
        return [round((top - baseline) * 100) for top in tops]
