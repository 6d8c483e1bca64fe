"""Text that has been set. Lengths are in points; x counts from the left of the text's box.

These are named tuples because a large deck makes hundreds of thousands of them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rulepress.diagnostics import Problem
from rulepress.typeset.fonts import Font
from rulepress.typeset.shaping import Mark, StandIn, Word
from rulepress.typeset.text import SOFT_HYPHEN, InlineBox


class Fragment(NamedTuple):
    """Words in one font and colour, from left to right."""

    x: float
    width: float
    font: Font
    words: Sequence[Word]
    color: str
    link: str = ""
    mark: Mark = ""
    struck: bool = False
    level: int = 0
    """Of the bidi algorithm: odd from right to left."""


class PlacedBox(NamedTuple):
    x: float
    rise: float
    """From the baseline up to the box's lower edge."""
    box: InlineBox
    level: int = 0


class Line(NamedTuple):
    x: float
    width: float
    height: float
    baseline: float
    """Down from the line's top."""
    fragments: tuple[Fragment, ...]
    boxes: tuple[PlacedBox, ...] = ()
    text: str = ""
    """In reading order. A hyphen that was added at its end is a soft one, as its glyph says too."""
    spaced: bool = True
    """A space or a forced break follows it, or nothing does."""

    @property
    def hyphenated(self) -> bool:
        return self.text.endswith(SOFT_HYPHEN)


class Overflow(NamedTuple):
    """By how much the text is too wide, too tall, or has too many lines."""

    width: float
    height: float
    lines: int
    word: str
    """The word that is too wide, if one is."""


class SetParagraph(NamedTuple):
    lines: tuple[Line, ...]
    width: float
    height: float
    size: float
    rtl: bool
    missing: str = ""
    """The characters that no font has."""
    overflow: Overflow | None = None
    faults: tuple[tuple[str, str], ...] = ()
    """What the caller found wrong with its inline boxes: a message and a hint for each."""
    problems: tuple[Problem, ...] = ()
    """Those of the files that its inline boxes show."""
    stand_ins: tuple[StandIn, ...] = ()

    @property
    def ok(self) -> bool:
        return not (self.overflow or self.missing or self.faults or self.problems)


def indent(align: str, rtl: bool) -> float:
    """The share of a line's spare width that goes to its left."""
    if align == "center":
        return 0.5
    return float(align in (("right", "start", "justify") if rtl else ("right", "end")))
