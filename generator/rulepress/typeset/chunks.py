"""Cuts text into chunks that no line break may split, and shapes them."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from rulepress.typeset.fallback import east_asian_region
from rulepress.typeset.fonts import EM, Font
from rulepress.typeset.scripts import ARABIC, script_of
from rulepress.typeset.segments import BOX, bidi_levels, break_offsets, uppercased
from rulepress.typeset.shaping import MOST_CACHED_WORDS, Mark, Shaper, ShapingStyle, Word, shaper
from rulepress.typeset.text import SOFT_HYPHEN, InlineBox, TextRun, TextStyle

# The spaces that vanish at the end of a line.
_SPACES = " \n\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u205f\u3000"
_LINE_END = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_FULL_STOPS = (".", "。", "।")
_JOINING_REACH = 4
_UNMARKED = TextRun("")


class Item(NamedTuple):
    shape: Word | InlineBox
    width: float
    level: int
    look: tuple[Font, str, str, Mark, bool] | None
    """A word's font, colour, link, mark and strike. Like neighbours are drawn together."""

    @property
    def text(self) -> str:
        return self.shape.text if isinstance(self.shape, Word) else BOX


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
    is_code: bool = False
    """It has a typeface of its own, and is never hyphenated."""


def shaper_for(
    style: TextStyle, run: TextRun = _UNMARKED, region: str = "", is_aside: bool = False
) -> Shaper:
    common = (style.weight, style.italic, style.tracking, style.features, style.language, region)
    own = (run.weight, run.emphasis, is_aside)
    return shaper(ShapingStyle(run.typeface or style.typeface, *common, *own))


class Chunker:
    def __init__(self, parts: Sequence[TextRun | InlineBox], style: TextStyle) -> None:
        texts = [BOX if isinstance(p, InlineBox) else _cleaned(p.text, style) for p in parts]
        self._text = text = "".join(texts)
        self._style = style
        self._parts = parts
        self._part_ends = list(accumulate(map(len, texts)))
        region = east_asian_region(text, style.language)
        self._runs = [part if isinstance(part, TextRun) else _UNMARKED for part in parts]
        is_aside = text.endswith(_FULL_STOPS) and all(run.emphasis for run in self._runs)
        self._shapers = [shaper_for(style, run, region, is_aside) for run in self._runs]
        self.rtl, levels = bidi_levels(text, style.direction, style.language)
        self._levels = levels or [0] * len(text)
        turns = (at for at, (a, b) in enumerate(pairwise(levels or ()), start=1) if a != b)
        self._cuts = sorted({*self._part_ends, *turns})
        """Where the part or the direction changes."""

    def chunks(self) -> list[Chunk]:
        text, chunks, cut = self._text, [], 0
        breaks = break_offsets(text, self._style.language) if text else ()
        for start, stop in pairwise([0, *breaks]):
            if start >= cut:
                cut, level = self._cuts[bisect_right(self._cuts, start)], self._levels[start]
                index = bisect_right(self._part_ends, start)
                run, is_box = self._runs[index], isinstance(self._parts[index], InlineBox)
                color = run.color or self._style.color
                known = _known_chunks(self._shapers[index], color, run.link, run.struck, level)
            whole = text[start:stop]
            # A chunk that owes nothing to its neighbours is the same wherever it stands.
            apart = not level & 1 or (whole[-1] == " " and text[start - 1 : start] in " \n")
            if is_box or not apart or stop > cut or stop == len(text):
                chunk = self._chunk(start, stop)
            elif whole in known:
                chunk = known[whole]
            else:
                if len(known) >= MOST_CACHED_WORDS:
                    known.clear()
                chunk = known[whole] = self._chunk(start, stop)
            chunks.append(chunk)
        return chunks

    def _chunk(self, start: int, stop: int) -> Chunk:
        whole = self._text[start:stop]
        word = whole.rstrip(_SPACES)
        word_end = start + len(word)
        items = self._items(start, word_end)
        ends_line = whole[-1] == "\n" or stop == len(self._text)
        spaces = [] if ends_line else self._spaces(word_end, stop, items)
        hyphenated = whole[-1] == SOFT_HYPHEN and not ends_line
        hyphen = [*map(_as_added, self._shaped("-", stop - 1, stop))] if hyphenated else []
        width = final_width = width_of(items)
        if ending := hyphen or items:
            last = ending[-1].shape
            final_width += width_of(hyphen) - (last.tracking if isinstance(last, Word) else 0)
        is_code = self._runs[bisect_right(self._part_ends, start)].typeface is not None
        return Chunk(
            word, items, width, spaces, width_of(spaces), hyphen, final_width, ends_line, is_code
        )

    def _spaces(self, start: int, stop: int, after: list[Item]) -> list[Item]:
        spaces = self._items(start, stop)
        last = after[-1].shape if after else None
        if self._text[start:stop] == " " and isinstance(last, Word) and last.script.middle:
            index = bisect_right(self._part_ends, start)
            same_run = index == bisect_right(self._part_ends, start - 1)
            if same_run and (own := self._shapers[index].space_after(last)):
                return [Item(own, own.width, spaces[0].level, after[-1].look)]
        return spaces

    def _items(self, start: int, stop: int) -> list[Item]:
        items = []
        while start < stop:
            end = min(stop, self._cuts[bisect_right(self._cuts, start)])
            items += self._shaped(self._text[start:end], start, end)
            start = end
        return items

    def _shaped(self, text: str, start: int, stop: int) -> list[Item]:
        index = bisect_right(self._part_ends, start)
        part, level = self._parts[index], self._levels[start]
        if isinstance(part, InlineBox):
            return [Item(part, part.width * EM, level, None)]
        before, after = self._joining_context(start, stop) if level & 1 else ("", "")
        color = part.color or self._style.color
        return [
            Item(word, word.width, level, (word.font, color, part.link, word.mark, part.struck))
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


@lru_cache(maxsize=64)
def _known_chunks(
    shaper: Shaper, color: str, link: str, struck: bool, level: int
) -> dict[str, Chunk]:
    return {}


def _cleaned(text: str, style: TextStyle) -> str:
    if not text.isprintable():
        text = _LINE_END.sub("\n", text).replace("\t", " ")
        text = _SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text)
    return uppercased(text, style.language) if style.uppercase else text


def _as_added(hyphen: Item) -> Item:
    """Its glyph stands for a soft hyphen, which whoever copies the text may drop."""
    word = hyphen.shape
    assert isinstance(word, Word), "a hyphen is text"
    glyphs = tuple((*glyph[:4], SOFT_HYPHEN) for glyph in word.glyphs)
    return hyphen._replace(shape=replace(word, glyphs=glyphs))


def width_of(items: list[Item]) -> float:
    return sum(item.width for item in items)
