"""The lines and dots that stress words whose script or font has no italics."""

from collections.abc import Iterator

from rulepress.press.pdf.operators import ellipse, paint, rectangle
from rulepress.typeset.fonts import EM
from rulepress.typeset.lines import Fragment

RISES = {"underline": -0.17, "low-underline": -0.4, "dots-above": 1.0, "dots-below": -0.24}
"""From the baseline, in sizes."""
THICKNESS = 0.05
DOT_RADIUS = 0.075


def mark_ops(fragment: Fragment, size: float, x: float, baseline: float) -> str:
    """`x` is the left of the text's box."""
    left, y = x + fragment.x, baseline + RISES[fragment.mark] * size
    if fragment.mark.endswith("underline"):
        return paint(rectangle(left, y, fragment.width, THICKNESS * size), fragment.color)
    centres = (left + it * size / EM for it in _letter_centres(fragment))
    dots = "".join(ellipse(centre, y, DOT_RADIUS * size) for centre in centres)
    return paint(dots, fragment.color) if dots else ""


def _letter_centres(fragment: Fragment) -> Iterator[float]:
    """Punctuation takes no dot."""
    pen = 0
    for word in fragment.words:
        for glyph, advance, _, _, text in word.glyphs:
            if text.isalnum():
                yield pen + word.font.advance(glyph) / 2
            pen += advance
