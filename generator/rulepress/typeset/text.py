"""What is to be set: a style, runs of words within it, and boxes that stand among the words."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rulepress.typeset.catalogue import typeface as named
from rulepress.typeset.fonts import Typeface

Align: TypeAlias = Literal["start", "end", "center", "left", "right"]
Direction: TypeAlias = Literal["auto", "ltr", "rtl"]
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


@dataclass(frozen=True, slots=True)
class TextRun:
    """Words that differ from their paragraph's style. A newline ends the line."""

    text: str
    weight: int | None = None
    emphasis: bool = False
    """True italics; failing those a heavier weight; failing that an underline."""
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
