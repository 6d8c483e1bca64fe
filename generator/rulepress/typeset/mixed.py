"""Breaks any text into lines: several styles, scripts and directions, with boxes among them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, reduce
from itertools import groupby
from math import floor, inf
from operator import add, attrgetter
from typing import NamedTuple

from rulepress.typeset.breaking import Breaker, Row
from rulepress.typeset.chunks import Chunk, Chunker, Item, shaper_for
from rulepress.typeset.fonts import EM
from rulepress.typeset.hyphenation import syllables
from rulepress.typeset.justifying import justified
from rulepress.typeset.lines import Fragment, Line, PlacedBox, SetParagraph, indent
from rulepress.typeset.segments import BOX, visual_order
from rulepress.typeset.shaping import Word
from rulepress.typeset.text import SOFT_HYPHEN, Breaking, InlineBox, TextRun, TextStyle

SLACK = 1e-6
"""Text measured to fit a width must fit it, whatever the rounding."""
BOX_CLEARANCE = 60

_LIST_MARKER = re.compile(r"[•◦☐☑]|\d{1,3}[.)]")


class _Paragraph:
    """The chunks from one forced break to the next."""

    def __init__(self, chunks: list[Chunk], style: TextStyle, *, is_alone: bool) -> None:
        self._style, self._is_justified = style, style.align == "justify"
        self._words = Breaker(chunks)
        first = chunks[0]
        is_item = not is_alone and style.align != "center" and _LIST_MARKER.fullmatch(first.text)
        self.hang = first.width + first.space_width if is_item else 0
        """An item of a list goes on under its words, and not under its marker."""

    def rows(self, limits: list[float], breaking: Breaking) -> tuple[Sequence[Chunk], list[Row]]:
        rows = self._words.first_fit(limits)
        widths = [row.width for row in rows]
        fits = all(it <= limits[min(line, len(limits) - 1)] for line, it in enumerate(widths))
        is_even = breaking == "evenest" and self._style.allows_rag(widths, limits[-1])
        if fits and (is_even or len(rows) == 1):
            return self._words.chunks, rows
        breaker = self._syllables
        if breaking == "first-fit":
            return breaker.chunks, breaker.first_fit(limits)
        return breaker.chunks, breaker.total_fit(limits, fewest_lines=breaking == "fewest-lines")

    @cached_property
    def _syllables(self) -> Breaker:
        style, chunks = self._style, self._words.chunks
        chunks = syllables(chunks, style.language) if style.hyphenate else chunks
        return Breaker(chunks, justified=self._is_justified)


class _Filled(NamedTuple):
    """A line before it has a size and a place."""

    items: list[Item]
    text: str
    spaced: bool
    indent: float
    width: float


def _justified(lines: list[_Filled], limit: float) -> list[_Filled]:
    """If one would have holes they are all left ragged, since one short line looks like a fault."""

    def flush(line: _Filled) -> _Filled | None:
        spare = floor(limit - line.indent - line.width)
        items = justified(line.items, spare) if spare else line.items
        return line._replace(items=items, width=line.width + spare) if items else None

    fitted = [it if it.indent + it.width <= limit else flush(it) or it for it in lines]
    full = [flush(it) if it is own else it for it, own in zip(fitted[:-1], lines, strict=False)]
    return [*filter(None, full), *fitted[-1:]] if all(full) else fitted


class MixedText:
    def __init__(self, parts: Sequence[TextRun | InlineBox], style: TextStyle) -> None:
        chunker = Chunker(parts, style)
        self._style = style
        self._rtl = chunker.rtl
        self._chunks = chunker.chunks()
        parted = list(_between_forced_breaks(self._chunks))
        self._paragraphs = [_Paragraph(it, style, is_alone=len(parted) == 1) for it in parted]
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

    def set(self, size: float, width: float, breaking: Breaking = "evenest") -> SetParagraph:
        scale = size / EM
        filled = self._filled(width / scale + SLACK, breaking)
        widest = max((it.indent + it.width for it in filled), default=0) * scale
        room = widest if width == inf else width
        lines = tuple(self._line(it, room, scale) for it in filled)
        # Added one by one, as `plain` does: `sum` rounds otherwise from Python 3.12 on.
        height = reduce(add, (line.height for line in lines), 0.0)
        return SetParagraph(
            lines, widest, height, size, self._rtl, self._missing, stand_ins=self._stand_ins
        )

    def _filled(self, limit: float, breaking: Breaking) -> list[_Filled]:
        filled: list[_Filled] = []
        for paragraph in self._paragraphs:
            first, *others = self._style.indents[len(filled) :] or self._style.indents[-1:]
            indents = [first * EM, *(it * EM + paragraph.hang for it in others or [first])]
            chunks, rows = paragraph.rows([limit - it for it in indents], breaking)
            own = []
            for line, (start, stop, width) in enumerate(rows):
                margin = indents[min(line, len(indents) - 1)]
                spaced = stop == len(chunks) or bool(chunks[stop - 1].spaces)
                own.append(_Filled(*_joined(chunks[start:stop]), spaced, margin, width))
            filled += _justified(own, limit) if self._style.align == "justify" else own
        return filled

    def _line(self, filled: _Filled, room: float, scale: float) -> Line:
        items, margin, width = filled.items, filled.indent * scale, filled.width * scale
        x = (room - margin - width) * indent(self._style.align, self._rtl)
        x += 0 if self._rtl else margin
        if any(levels := [item.level for item in items]):
            items = [items[index] for index in visual_order(levels)]
        above, below, pen = self._above, self._below, 0.0
        fragments, boxes = [], []
        for (look, level), alike in groupby(items, key=attrgetter("look", "level")):
            if look:
                words = _words(alike)
                advance = sum(word.width for word in words)
                extent = min(advance * scale, width - pen * scale)
                left = x + pen * scale
                font, color, link, mark, struck = look
                fragments.append(
                    Fragment(left, extent, font, words, color, link, mark, struck, level)
                )
                pen += advance
                continue
            for box in (item.shape for item in alike if isinstance(item.shape, InlineBox)):
                half = box.height * EM / 2
                boxes.append(PlacedBox(x + pen * scale, (self._middle - half) * scale, box, level))
                if box.height > 1:
                    above = max(above, self._middle + half + BOX_CLEARANCE)
                    below = max(below, half - self._middle + BOX_CLEARANCE)
                pen += box.width * EM
        height = (above + below) * scale
        return Line(
            x,
            width,
            height,
            above * scale,
            tuple(fragments),
            tuple(boxes),
            filled.text,
            filled.spaced,
        )


def _between_forced_breaks(chunks: list[Chunk]) -> Iterator[list[Chunk]]:
    start = 0
    for stop, chunk in enumerate(chunks, start=1):
        if chunk.ends_line:
            yield chunks[start:stop]
            start = stop


def _joined(chunks: Sequence[Chunk]) -> tuple[list[Item], str]:
    """As one line: with no spaces after the last, and no hyphen but its own."""
    items, text, last = [], "", chunks[-1]
    for chunk in chunks[:-1]:
        items += chunk.items
        items += chunk.spaces
        text += f"{chunk.text} " if chunk.spaces else chunk.text
    text = (text + last.text).replace(SOFT_HYPHEN, "") + SOFT_HYPHEN * bool(last.hyphen)
    return items + last.items + last.hyphen, text


def _words(items: Iterable[Item]) -> list[Word]:
    return [item.shape for item in items if isinstance(item.shape, Word)]
