"""Breaks any text into lines: several styles, scripts and directions, with boxes among them."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import groupby
from math import inf
from operator import add, attrgetter

from rulepress.typeset.chunks import SOFT_HYPHEN, Chunk, Chunker, Item, shaper_for
from rulepress.typeset.fonts import EM
from rulepress.typeset.lines import Fragment, Line, PlacedBox, SetParagraph, indent
from rulepress.typeset.segments import BOX, visual_order
from rulepress.typeset.shaping import Word
from rulepress.typeset.text import InlineBox, TextRun, TextStyle

SLACK = 1e-6
"""Text measured to fit a width must fit it, whatever the rounding."""
BOX_CLEARANCE = 60


class MixedText:
    def __init__(self, parts: Sequence[TextRun | InlineBox], style: TextStyle) -> None:
        chunker = Chunker(parts, style)
        self._style = style
        self._rtl = chunker.rtl
        self._chunks = chunker.chunks()
        self._middle = shaper_for(style).font.cap_height / 2
        words = _words(item for chunk in self._chunks for item in chunk.items)
        self._missing = "".join(dict.fromkeys("".join(word.missing for word in words)))
        self._stand_ins = tuple(dict.fromkeys(it.stand_in for it in words if it.stand_in))
        self._above, self._below = self._line_extent(words)

    def _line_extent(self, words: list[Word]) -> tuple[float, float]:
        """One extent serves all the lines, so that they are evenly spaced and never touch."""
        half = self._style.leading * EM / 2
        tall = [word for word in words if word.script.middle]
        if not tall:
            return half + self._middle, half - self._middle
        script = max([word.script for word in tall], key=attrgetter("leading"))
        tops, bottoms = zip(*[word.ink for word in tall], strict=True)
        half *= script.leading
        above = max(half + script.middle, *tops)
        below = max(2 * half - above, *bottoms)
        return above, below

    def widest_word(self) -> tuple[float, str]:
        chunk = max(self._chunks, key=lambda chunk: chunk.final_width, default=None)
        if chunk is None:
            return 0, ""
        return chunk.final_width, chunk.text.replace(SOFT_HYPHEN, "").replace(BOX, "□")

    def set(self, size: float, width: float) -> SetParagraph:
        scale = size / EM
        rows = self._wrap(width / scale + SLACK)
        widest = max((row_width for _, row_width in rows), default=0) * scale
        room = widest if width == inf else width
        share = indent(self._style.align, self._rtl)
        lines = tuple(
            self._line(chunks, (room - row_width * scale) * share, row_width * scale, scale)
            for chunks, row_width in rows
        )
        # Added one by one, as `plain` does: `sum` rounds otherwise from Python 3.12 on.
        height = reduce(add, (line.height for line in lines), 0.0)
        return SetParagraph(
            lines, widest, height, size, self._rtl, self._missing, stand_ins=self._stand_ins
        )

    def _wrap(self, limit: float) -> list[tuple[list[Chunk], float]]:
        """Each line takes as many chunks as fit, and at least one."""
        chunks, start, rows = self._chunks, 0, []
        while start < len(chunks):
            pen, stop, width = 0.0, start + 1, chunks[start].final_width
            for index in range(start, len(chunks)):
                chunk = chunks[index]
                if pen + chunk.final_width <= limit:
                    stop, width = index + 1, pen + chunk.final_width
                elif not chunk.hyphen or pen + chunk.width > limit:
                    break
                if chunk.ends_line:
                    break
                pen += chunk.width + chunk.space_width
            rows.append((chunks[start:stop], width))
            start = stop
        return rows

    def _line(self, chunks: list[Chunk], x: float, width: float, scale: float) -> Line:
        items: list[Item] = []
        for chunk in chunks[:-1]:
            items += chunk.items
            items += chunk.spaces
        items += chunks[-1].items + chunks[-1].hyphen
        if any(levels := [item.level for item in items]):
            items = [items[index] for index in visual_order(levels)]
        above, below, pen = self._above, self._below, 0.0
        fragments, boxes = [], []
        for look, alike in groupby(items, key=attrgetter("look")):
            if look:
                words = _words(alike)
                advance = sum(word.width for word in words)
                extent = min(advance * scale, width - pen * scale)
                left = x + pen * scale
                fragments.append(Fragment(left, extent, look[0], words, *look[1:]))
                pen += advance
                continue
            for box in (item.shape for item in alike if isinstance(item.shape, InlineBox)):
                half = box.height * EM / 2
                boxes.append(PlacedBox(x + pen * scale, (self._middle - half) * scale, box))
                if box.height > 1:
                    above = max(above, self._middle + half + BOX_CLEARANCE)
                    below = max(below, half - self._middle + BOX_CLEARANCE)
                pen += box.width * EM
        height = (above + below) * scale
        return Line(x, width, height, above * scale, tuple(fragments), tuple(boxes))


def _words(items: Iterable[Item]) -> list[Word]:
    return [item.shape for item in items if isinstance(item.shape, Word)]
