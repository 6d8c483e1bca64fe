"""What a line of prose is made of. Text here is only ever text: nothing in it is markup."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Span:
    """Words in one style. A newline is a line break."""

    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    link: str = ""


@dataclass(frozen=True, slots=True)
class Icon:
    """A symbol the size and colour of the words around it, by its Lucide name."""

    name: str


@dataclass(frozen=True, slots=True)
class DieFigure:
    """A drawn die: pips up to six sides, a numeral beyond. Struck out when cancelled."""

    face: int
    sides: int = 6
    color: str = "#ffffff"
    struck: bool = False


@dataclass(frozen=True, slots=True)
class CardFigure:
    """A small drawn card that carries its icon and its name."""

    label: str
    icon: str = ""
    color: str = "#000000"
    struck: bool = False


Inline: TypeAlias = Span | Icon | DieFigure | CardFigure
RichText: TypeAlias = tuple[Inline, ...]
