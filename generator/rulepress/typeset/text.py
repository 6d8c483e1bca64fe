"""What is to be set: a style, runs of words within it, and boxes that stand among the words."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rulepress.typeset.catalogue import typeface as named
from rulepress.typeset.fonts import Typeface

Align: TypeAlias = Literal["start", "end", "center", "left", "right", "justify"]
Direction: TypeAlias = Literal["auto", "ltr", "rtl"]
Breaking: TypeAlias = Literal["evenest", "fewest-lines", "first-fit"]
"""The last two give as few lines as can be: one with care for the rest, and one quickly."""
SOFT_HYPHEN = "\N{SOFT HYPHEN}"
DEFAULT_TYPEFACE = named("Source Sans 3")


@dataclass(frozen=True, slots=True)
class TextStyle:
    typeface: Typeface = DEFAULT_TYPEFACE
    size: float = 10
    weight: int = 400
    italic: bool = False
    """Where a script or a family has no italics, the text stays upright."""
    color: str = "#000000"
    leading: float = 1.25
    """From one baseline to the next, in sizes. Scripts that need more get more."""
    tracking: float = 0
    """Added after each letter, in sizes, except in scripts whose letters join."""
    uppercase: bool = False
    features: tuple[str, ...] = ()
    """OpenType features: "smcp" turns one on, "-liga" turns one off."""
    language: str = "en"
    align: Align = "start"
    direction: Direction = "auto"
    hyphenate: bool = False
    """By the language's patterns. A soft hyphen works without."""
    rag: float = 0.4
    """Lines are filled one by one, unless that leaves more than this share of one empty."""
    indents: tuple[float, ...] = (0,)
    """Of each line from where it starts, in sizes. The last one repeats."""

    @property
    def is_always_searched(self) -> bool:
        return self.align == "justify" or not self.rag

    def allows_rag(self, widths: Sequence[float], room: float) -> bool:
        """Whether lines that were filled one by one may stay as they are."""
        # Without hyphens, no search can put more on the first line.
        judged = widths[not self.hyphenate : -1]
        return not self.is_always_searched and min(judged, default=room) >= room * (1 - self.rag)


@dataclass(frozen=True, slots=True)
class TextRun:
    """Words that differ from their paragraph's style. A newline ends the line."""

    text: str
    weight: int | None = None
    emphasis: bool = False
    """Italics, or the mark that a script with none uses in their place."""
    typeface: Typeface | None = None
    color: str = ""
    link: str = ""
    struck: bool = False


@dataclass(frozen=True, slots=True)
class InlineBox:
    """Room for something that the caller draws, in sizes. It is centred on the capitals."""

    width: float
    height: float
    content: Hashable = None


Text: TypeAlias = str | Sequence[TextRun | InlineBox]
