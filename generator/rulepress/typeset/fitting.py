"""The way in: sets text in a box, shrinking it if allowed, and says what does not fit."""

from dataclasses import replace
from functools import cached_property, lru_cache
from math import ceil, inf

from rulepress.typeset.fallback import led_by_lettering
from rulepress.typeset.fonts import EM
from rulepress.typeset.lines import Overflow, SetParagraph
from rulepress.typeset.mixed import MixedText
from rulepress.typeset.plain import plain_text
from rulepress.typeset.text import Breaking, Text, TextRun, TextStyle

SHRINK_STEP = 0.25
TOLERANCE = 0.01
"""In points: far less than any printer can show."""
_CAREFUL: tuple[Breaking, ...] = ("evenest", "fewest-lines")


def set_text(
    text: Text,
    style: TextStyle,
    width: float = inf,
    height: float = inf,
    *,
    min_size: float | None = None,
    max_lines: int | None = None,
) -> SetParagraph:
    """The text at the largest size that fits, from the style's down to `min_size`.

    Hyphens come before shrinking. Nothing is ever cut off: text that does not fit comes back
    whole, with its overflow.
    """
    shaped = _Shaped(text, style)
    most_lines = inf if max_lines is None else max_lines

    def fits(tried: SetParagraph) -> bool:
        within = tried.width <= width + TOLERANCE and tried.height <= height + TOLERANCE
        return within and len(tried.lines) <= most_lines

    best = shaped.set(style.size, width)
    if fits(best):
        return best
    least = style.size if min_size is None else min(min_size, style.size)
    best = shaped.set(least, width, "first-fit")
    if fits(best):
        too_few, enough = -1, ceil((style.size - least) / SHRINK_STEP)
        while enough - too_few > 1:
            steps = (too_few + enough) // 2
            if fits(tried := shaped.set(style.size - steps * SHRINK_STEP, width, "first-fit")):
                best, enough = tried, steps
            else:
                too_few = steps
        better = (shaped.set(best.size, width, it) for it in _CAREFUL)
        return next(filter(fits, better), best)
    too_wide = best.width > width + TOLERANCE
    overflow = Overflow(
        best.width - width if too_wide else 0,
        best.height - height if best.height > height + TOLERANCE else 0,
        int(max(0, len(best.lines) - most_lines)),
        shaped.widest_word()[1] if too_wide else "",
    )
    return best._replace(overflow=overflow)


def content_widths(text: Text, style: TextStyle) -> tuple[float, float]:
    """The least width that holds every word, and the least at which no line wraps."""
    shaped = _Shaped(text, style)
    return shaped.widest_word()[0] * style.size / EM, shaped.set(style.size, inf).width


class _Shaped:
    """Takes the short cut for plain text wherever that serves."""

    def __init__(self, text: Text, style: TextStyle) -> None:
        self._parts = (TextRun(text),) if isinstance(text, str) else tuple(text)
        words = "".join(part.text for part in self._parts if isinstance(part, TextRun))
        if (typeface := led_by_lettering(style.typeface, words)) != style.typeface:
            style = replace(style, typeface=typeface)
        self._style = style
        self._plain = plain_text(text, style) if isinstance(text, str) else None

    @cached_property
    def _general(self) -> MixedText:
        return _mixed(self._parts, _unsized(self._style))

    def set(self, size: float, width: float, breaking: Breaking = "evenest") -> SetParagraph:
        plain = self._plain.set(size, width, breaking) if self._plain else None
        return plain or self._general.set(size, width, breaking)

    def widest_word(self) -> tuple[float, str]:
        return (self._plain or self._general).widest_word()


# A document measures its text before it sets it, and may try several sizes.
_mixed = lru_cache(maxsize=1024)(MixedText)


@lru_cache(maxsize=256)
def _unsized(style: TextStyle) -> TextStyle:
    return replace(style, size=1)
