"""Cuts text into chunks that no line break may split, and shapes them."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from rulepress.typeset.fallback import east_asian_region
from rulepress.typeset.fonts import EM
from rulepress.typeset.scripts import ARABIC, script_of
from rulepress.typeset.segments import BOX, bidi_levels, break_offsets, level_changes, uppercased
from rulepress.typeset.shaping import Shaper, Voice, Word, shaper
from rulepress.typeset.text import InlineBox, Run, TextStyle

SOFT_HYPHEN = "\N{SOFT HYPHEN}"
# The spaces that vanish at the end of a line.
_SPACES = " \n\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u205f\u3000"
_LINE_END = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_JOINING_REACH = 4


class Item(NamedTuple):
    shape: Word | InlineBox
    width: float
    level: int
    color: str
    link: str


class Chunk(NamedTuple):
    """Widths are in thousandths of the size."""

    text: str
    items: list[Item]
    width: float
    spaces: list[Item]
    """What follows when the line goes on."""
    space_width: float
    hyphen: list[Item]
    """What follows when the line ends here."""
    final_width: float
    """Its width at the end of a line."""
    ends_line: bool


def base_shaper(style: TextStyle, run: Run | None = None, region: str = "") -> Shaper:
    return shaper(
        Voice(
            (run and run.typeface) or style.typeface,
            style.weight,
            style.italic,
            style.tracking,
            style.features,
            style.language,
            region,
            run.weight if run else None,
            run.emphasis if run else False,
        )
    )


class Chunker:
    def __init__(self, parts: Sequence[Run | InlineBox], style: TextStyle) -> None:
        texts = [BOX if isinstance(p, InlineBox) else _cleaned(p.text, style) for p in parts]
        self._text = text = "".join(texts)
        self._style = style
        self._parts = parts
        self._part_ends = list(accumulate(map(len, texts)))
        region = east_asian_region(text, style.language)
        self._shapers = [
            base_shaper(style, part if isinstance(part, Run) else None, region) for part in parts
        ]
        self.rtl, self._levels = bidi_levels(text, style.direction, style.language)
        self._cuts = sorted({*self._part_ends, *level_changes(self._levels or [])})

    def chunks(self) -> list[Chunk]:
        text, start, chunks = self._text, 0, []
        for stop in break_offsets(text, self._style.language) if text else ():
            whole = text[start:stop]
            word = whole.rstrip(_SPACES)
            word_end = start + len(word)
            items = self._items(start, word_end)
            ends_line = whole[-1] == "\n" or stop == len(text)
            spaces = [] if ends_line else self._items(word_end, stop)
            hyphen = self._hyphen(stop - 1) if whole[-1] == SOFT_HYPHEN and not ends_line else []
            width = final_width = _width(items)
            if ending := hyphen or items:
                last = ending[-1].shape
                final_width += _width(hyphen) - (last.tracking if isinstance(last, Word) else 0)
            chunks.append(
                Chunk(word, items, width, spaces, _width(spaces), hyphen, final_width, ends_line)
            )
            start = stop
        return chunks

    def _items(self, start: int, stop: int) -> list[Item]:
        items = []
        while start < stop:
            end = min(stop, self._cuts[bisect_right(self._cuts, start)])
            items += self._shaped(self._text[start:end], start, end)
            start = end
        return items

    def _hyphen(self, at: int) -> list[Item]:
        return self._shaped("-", at, at + 1)

    def _shaped(self, text: str, start: int, stop: int) -> list[Item]:
        index = bisect_right(self._part_ends, start)
        part, level = self._parts[index], self._levels[start] if self._levels else 0
        if isinstance(part, InlineBox):
            return [Item(part, part.width * EM, level, "", "")]
        before, after = self._joining_context(start, stop) if level & 1 else ("", "")
        color = part.color or self._style.color
        return [
            Item(word, word.width, level, color, part.link)
            for word in self._shapers[index].words(text, bool(level & 1), before, after)
        ]

    def _joining_context(self, start: int, stop: int) -> tuple[str, str]:
        """An Arabic word stays joined where its style changes halfway."""
        text = self._text
        if text[start] == " ":
            return "", ""
        before = text[max(0, start - _JOINING_REACH) : start].rpartition(" ")[2]
        after = text[stop : stop + _JOINING_REACH].partition(" ")[0]
        if (before or after) and ARABIC in map(script_of, before + after):
            return before, after
        return "", ""


def _cleaned(text: str, style: TextStyle) -> str:
    if not text.isprintable():
        text = _LINE_END.sub("\n", text).replace("\t", " ")
        text = _SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text)
    return uppercased(text, style.language) if style.uppercase else text


def _width(items: list[Item]) -> float:
    width = 0.0
    for item in items:
        width += item.width
    return width
