"""A short cut for the commonest text: words in one font, left to right, one space apart.

Where filling each line in turn is good enough, it gives exactly what `mixed` gives, several times
faster.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import cast

from rulepress.typeset.chunks import shaper_for
from rulepress.typeset.fonts import EM
from rulepress.typeset.lines import Fragment, Line, SetParagraph, indent
from rulepress.typeset.mixed import SLACK
from rulepress.typeset.scripts import expects_right_to_left
from rulepress.typeset.segments import FIRST_RIGHT_TO_LEFT, break_offsets, uppercased
from rulepress.typeset.shaping import MOST_CACHED_WORDS, Shaper, Word
from rulepress.typeset.text import Breaking, TextStyle

_PLAIN_PUNCTUATION = "‘’‚“”„–…•−"


class Vocabulary(dict[str, Word | None]):
    """The plain words of one shaper. A word that needs the general route is None."""

    def __init__(self, shaper: Shaper, language: str) -> None:
        self._shaper = shaper
        self._language = language
        self.font = shaper.font
        self.space = self._shaped(" ")

    def __missing__(self, text: str) -> Word | None:
        if len(self) >= MOST_CACHED_WORDS:
            self.clear()
        word = self[text] = self._shaped(text) if self._is_plain(text) else None
        return word

    def _is_plain(self, text: str) -> bool:
        """Whether a line may break at the spaces around it, and nowhere within."""
        if text.isascii() and text.rstrip(".,").isalnum():
            return True
        return (
            text.isprintable()
            and all(c < FIRST_RIGHT_TO_LEFT or c in _PLAIN_PUNCTUATION for c in text)
            and break_offsets(f"a {text} a", self._language) == [2, len(text) + 3, len(text) + 4]
        )

    def _shaped(self, text: str) -> Word | None:
        words = self._shaper.shape(text)
        if len(words) != 1 or (word := words[0]).font is not self.font:
            return None
        return None if word.missing or word.script.middle else word


_vocabulary = lru_cache(maxsize=64)(Vocabulary)


@dataclass(frozen=True, eq=False)
class PlainSetter:
    """What all the plain texts of one style share."""

    style: TextStyle
    vocabulary: Vocabulary
    space: Word

    def words(self, text: str) -> list[Word] | None:
        """None if any of them needs the general route."""
        words = list(map(self.vocabulary.__getitem__, self.split(text)))
        return cast("list[Word]", words) if all(words) else None

    def split(self, text: str) -> list[str]:
        return (uppercased(text, self.style.language) if self.style.uppercase else text).split(" ")

    def line_metrics(self, size: float) -> tuple[float, float]:
        """A line's height, and how far below its top the baseline lies."""
        half, middle = self.style.leading * EM / 2, self.space.font.cap_height / 2
        above, scale = half + middle, size / EM
        return (above + (half - middle)) * scale, above * scale


@lru_cache(maxsize=256)
def plain_setter(style: TextStyle) -> PlainSetter | None:
    if style.is_always_searched or any(style.indents):
        return None
    if expects_right_to_left(style.direction, style.language):
        return None
    vocabulary = _vocabulary(shaper_for(style), style.language)
    return PlainSetter(style, vocabulary, vocabulary.space) if vocabulary.space else None


def plain_text(text: str, style: TextStyle) -> "PlainText | None":
    if (setter := plain_setter(style)) is None or (words := setter.words(text)) is None:
        return None
    return PlainText(text, words, setter)


def wrap(words: list[Word], space: Word, limit: float) -> tuple[list[int], list[int]]:
    """How many words have been set when each line ends, and each line's width."""
    gap, tracking = space.width, space.tracking
    stops, extents = [], []
    pen, most = -gap - tracking, limit + SLACK
    for count, word in enumerate(words):
        further = pen + gap + word.width
        if further > most and count:
            stops.append(count)
            extents.append(pen)
            further = word.width - tracking
        pen = further
    return [*stops, len(words)], [*extents, pen]


@dataclass(frozen=True, slots=True)
class PlainText:
    text: str
    words: list[Word]
    setter: PlainSetter

    def widest_word(self) -> tuple[float, str]:
        widths = [word.width - word.tracking for word in self.words]
        return max(widths), self.setter.split(self.text)[widths.index(max(widths))]

    def set(self, size: float, width: float, breaking: Breaking) -> SetParagraph | None:
        """None if the lines need a search, or hyphens."""
        style, space, scale = self.setter.style, self.setter.space, size / EM
        stops, extents = wrap(self.words, space, width / scale)
        if breaking == "first-fit":
            is_enough = not style.hyphenate
        else:
            is_even = breaking == "evenest" and style.allows_rag(extents, width / scale + SLACK)
            is_enough = is_even and max(extents) <= width / scale + SLACK
        if not is_enough:
            return None
        texts = self.setter.split(self.text)
        spaced = [space] * (2 * len(self.words))
        spaced[::2] = self.words
        text_width = max(0, *extents) * scale
        height, baseline = self.setter.line_metrics(size)
        room, share = text_width if width == inf else width, indent(style.align, False)
        lines, start, total = [], 0, 0.0
        for stop, pen in zip(stops, extents, strict=True):
            extent, row = pen * scale, spaced[2 * start : 2 * stop - 1]
            x = (room - extent) * share
            fragment = Fragment(x, extent, space.font, row, style.color)
            lines.append(
                Line(x, extent, height, baseline, (fragment,), (), " ".join(texts[start:stop]))
            )
            start = stop
            total += height
        return SetParagraph(tuple(lines), text_width, total, size, rtl=False)
