"""A short cut for the commonest text: words in one font, left to right, one space apart.

It gives exactly what `mixed` gives, several times faster.
"""

from functools import lru_cache
from math import inf
from typing import cast

from rulepress.typeset.chunks import base_shaper
from rulepress.typeset.fonts import EM
from rulepress.typeset.lines import Fragment, Line, Paragraph, indent
from rulepress.typeset.mixed import SLACK
from rulepress.typeset.scripts import written_right_to_left
from rulepress.typeset.segments import FIRST_RIGHT_TO_LEFT, break_offsets, uppercased
from rulepress.typeset.shaping import MOST_CACHED_WORDS, Shaper, Word
from rulepress.typeset.text import TextStyle

_PLAIN_PUNCTUATION = "‘’‚“”„–…•−"
# Makes a named tuple from all of its fields in half the time that its own constructor takes.
_new = tuple.__new__


class Vocabulary(dict[str, Word | None]):
    """The plain words of one voice. A word that needs the general route is None."""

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


@lru_cache(maxsize=256)
def _vocabulary_of(style: TextStyle) -> Vocabulary | None:
    by_language = style.direction == "auto" and written_right_to_left(style.language)
    if style.direction == "rtl" or by_language:
        return None
    vocabulary = _vocabulary(base_shaper(style), style.language)
    return vocabulary if vocabulary.space else None


def plain_text(text: str, style: TextStyle) -> "PlainText | None":
    vocabulary = _vocabulary_of(style)
    if vocabulary is None:
        return None
    spellings = (uppercased(text, style.language) if style.uppercase else text).split(" ")
    words = list(map(vocabulary.__getitem__, spellings))
    if not all(words):
        return None
    return PlainText(spellings, cast("list[Word]", words), cast("Word", vocabulary.space), style)


class PlainText:
    __slots__ = ("_space", "_spellings", "_style", "_words")

    def __init__(
        self, spellings: list[str], words: list[Word], space: Word, style: TextStyle
    ) -> None:
        self._spellings = spellings
        self._words = words
        self._space = space
        self._style = style

    def widest_word(self) -> tuple[float, str]:
        widths = [word.width - word.tracking for word in self._words]
        return max(widths), self._spellings[widths.index(max(widths))]

    def set(self, size: float, width: float) -> Paragraph:
        style, space, scale = self._style, self._space, size / EM
        limit, gap, tracking = width / scale + SLACK, space.width, space.tracking
        rows: list[tuple[list[Word], int]] = []
        row: list[Word] = []
        pen = widest = 0
        for word in self._words:
            if not row:
                row, pen = [word], word.width - tracking
            elif (further := pen + gap + word.width) <= limit:
                row += (space, word)
                pen = further
            else:
                rows.append((row, pen))
                if pen > widest:
                    widest = pen
                row, pen = [word], word.width - tracking
        rows.append((row, pen))
        text_width = max(widest, pen) * scale

        font, color = space.font, style.color
        half, middle = style.leading * EM / 2, font.cap_height / 2
        above = half + middle
        height, baseline = (above + (half - middle)) * scale, above * scale
        room, share = text_width if width == inf else width, indent(style.align, False)
        lines, total = [], 0.0
        for row, pen in rows:
            extent = pen * scale
            x = (room - extent) * share
            fragment = _new(Fragment, (x, extent, font, row, color, "", False))
            lines.append(_new(Line, (x, extent, height, baseline, (fragment,), ())))
            total += height
        return _new(Paragraph, (tuple(lines), text_width, total, size, color, False, "", None, ()))
