"""What a line of prose is made of. Text here is only ever text: nothing in it is markup."""

from dataclasses import dataclass, field, replace
from typing import TypeAlias

from rulepress.diagnostics import Location


@dataclass(frozen=True, slots=True)
class Span:
    """Words in one style. A newline is a line break."""

    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    link: str = ""
    struck: bool = False


@dataclass(frozen=True, slots=True)
class PageReference(Span):
    """On paper a page's number replaces these words, or is added if there are none."""

    anchor: str = ""


@dataclass(frozen=True, slots=True)
class Icon:
    """A symbol the size and colour of the words around it, by its Lucide name."""

    name: str


@dataclass(frozen=True, slots=True)
class InlinePicture:
    """A picture of the game's own, by its name in the folder. It is as tall as the line."""

    name: str
    data: bytes = field(repr=False)
    at: Location = field(compare=False, repr=False)
    description: str = ""
    width: float = 0
    height: float = 0
    """The size that its author asked for, if any, as a multiple of the type's."""
    is_icon: bool = False
    """It was called by its short name, and stays small even with no words beside it."""


@dataclass(frozen=True, slots=True)
class DieFigure:
    """A die, drawn in the shape that its sides give it. Struck out when cancelled."""

    face: int | str
    """What it is read out as. A cube shows a number as pips."""
    sides: int = 6
    color: str = "#ffffff"
    struck: bool = False
    icon: str = ""
    mark: str | None = None
    """Like `icon`, drawn in place of the face. If it is empty, the die is blank."""
    picture: InlinePicture | None = None
    """The icon, if it is one of the game's own."""
    kind: str = ""
    """What such a die is called, for those who cannot see its colour or its shape."""

    @property
    def lettering(self) -> str:
        return str(self.face) if self.mark is None else self.mark

    @property
    def is_worded(self) -> bool:
        """Words widen their die, where numerals shrink."""
        return len(self.lettering) > 1 and not self.lettering.lstrip("+\N{MINUS SIGN}").isdecimal()


@dataclass(frozen=True, slots=True)
class CardFigure:
    """A small drawn card that carries its icon and its name."""

    label: str
    icon: str = ""
    color: str = "#000000"
    struck: bool = False


Inline: TypeAlias = Span | Icon | InlinePicture | DieFigure | CardFigure
RichText: TypeAlias = tuple[Inline, ...]


def lines_of(text: RichText) -> list[RichText]:
    """Those that line breaks divide it into, without the empty ones."""
    lines: list[list[Inline]] = [[]]
    for part in text:
        if isinstance(part, Span):
            first, *others = ([replace(part, text=it)] * bool(it) for it in part.text.split("\n"))
            lines[-1] += first
            lines += map(list[Inline], others)
        else:
            lines[-1].append(part)
    return [tuple(line) for line in lines if line]
