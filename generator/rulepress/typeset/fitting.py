"""The way in: sets text in a box, shrinking it if allowed, and says what does not fit."""

from dataclasses import replace
from functools import lru_cache
from math import ceil, inf

from rulepress.typeset.fallback import led_by_lettering
from rulepress.typeset.fonts import EM
from rulepress.typeset.lines import Overflow, SetParagraph
from rulepress.typeset.mixed import MixedText
from rulepress.typeset.plain import PlainText, plain_text
from rulepress.typeset.text import Text, TextRun, TextStyle

SHRINK_STEP = 0.25
TOLERANCE = 0.01
"""In points: far less than any printer can show."""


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

    Nothing is ever cut off: text that does not fit comes back whole, with its overflow.
    """
    shaped = _shaped(text, style)
    most_lines = inf if max_lines is None else max_lines

    def fits(tried: SetParagraph) -> bool:
        within = tried.width <= width + TOLERANCE and tried.height <= height + TOLERANCE
        return within and len(tried.lines) <= most_lines

    best = shaped.set(style.size, width)
    if fits(best):
        return best
    if min_size is not None and min_size < style.size:
        best = shaped.set(min_size, width)
        if fits(best):
            too_few, enough = 0, ceil((style.size - min_size) / SHRINK_STEP)
            while enough - too_few > 1:
                steps = (too_few + enough) // 2
                if fits(tried := shaped.set(style.size - steps * SHRINK_STEP, width)):
                    best, enough = tried, steps
                else:
                    too_few = steps
            return best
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
    shaped = _shaped(text, style)
    return shaped.widest_word()[0] * style.size / EM, shaped.set(style.size, inf).width


def _shaped(text: Text, style: TextStyle) -> PlainText | MixedText:
    parts = (TextRun(text),) if isinstance(text, str) else tuple(text)
    words = "".join(part.text for part in parts if isinstance(part, TextRun))
    if (typeface := led_by_lettering(style.typeface, words)) != style.typeface:
        style = replace(style, typeface=typeface)
    plain = plain_text(text, style) if isinstance(text, str) else None
    return plain or _mixed(parts, _unsized(style))


# A document measures its text before it sets it, and may try several sizes.
_mixed = lru_cache(maxsize=1024)(MixedText)


@lru_cache(maxsize=256)
def _unsized(style: TextStyle) -> TextStyle:
    return replace(style, size=1)
