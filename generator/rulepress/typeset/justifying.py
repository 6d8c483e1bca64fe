"""Makes a line as wide as its box: by its spaces, and between Chinese and Japanese characters."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, pairwise

from rulepress.typeset.chunks import Chunk, Item
from rulepress.typeset.shaping import MOST_CACHED_WORDS, Word

STRETCH, SHRINK = 0.75, 0.2
"""As shares of a space."""
CHARACTER_STRETCH = 70
MOST_STRETCHES = 2.7
"""A line that needs more would show holes, with spaces three times their width."""

_FIXED_SPACES = "\u2007\u202f"
# Korean has spaces, and so is not among these.
_SPREADS = re.compile("[\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff60\U00020000-\U0003ffff]")


def stretch_of(chunk: Chunk) -> float:
    """How far it may widen, with the space after it, and still look even."""
    characters = 0 if chunk.text.isascii() else len(_SPREADS.findall(chunk.text))
    return chunk.space_width * STRETCH + characters * CHARACTER_STRETCH


def justified(items: Sequence[Item], spare: int) -> list[Item] | None:
    """A line's items, wider by `spare` in all. None if it cannot give or take so much."""
    places = [
        (index, glyph, stretch)
        for index, item in enumerate(items)
        if isinstance(item.shape, Word) and not _ties_a_box(items, index)
        for glyph, stretch in _places(item.shape, spare < 0)
        if index < len(items) - 1 or glyph < len(item.shape.glyphs) - 1
    ]
    reaches = [0, *accumulate(stretch for _, _, stretch in places)]
    least = -SHRINK / STRETCH * reaches[-1] - 2
    if not reaches[-1] or not least <= spare <= MOST_STRETCHES * reaches[-1]:
        return None
    # The running sum is rounded, so that the line ends exactly at the edge.
    shares = pairwise([round(spare * reach / reaches[-1]) for reach in reaches])
    widened = list(items)
    for (index, glyph, _), (before, after) in zip(places, shares, strict=True):
        word, _, level, look = widened[index]
        assert isinstance(word, Word)
        word = _widened(word, glyph, after - before)
        widened[index] = Item(word, word.width, level, look)
    return widened


def _ties_a_box(items: Sequence[Item], index: int) -> bool:
    """Dice that are tied together stay as close as they were."""
    return index > 0 and items[index - 1].look is None and items[index].text == "\xa0"


@lru_cache(MOST_CACHED_WORDS)
def _places(word: Word, is_shrinking: bool) -> list[tuple[int, float]]:
    """The glyphs that may take more room or less, each with its stretch."""
    return [
        (index, advance * STRETCH if text.isspace() else CHARACTER_STRETCH)
        for index, (_, advance, _, _, text) in enumerate(word.glyphs)
        if (text.isspace() and text not in _FIXED_SPACES)
        or (_SPREADS.match(text) and not is_shrinking)
    ]


@lru_cache(MOST_CACHED_WORDS)
def _widened(word: Word, index: int, extra: int) -> Word:
    glyphs = list(word.glyphs)
    glyph, advance, right, up, text = glyphs[index]
    glyphs[index] = glyph, advance + extra, right, up, text
    return replace(word, glyphs=tuple(glyphs), width=word.width + extra)
