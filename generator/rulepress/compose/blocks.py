"""A document as plain data: what it says and in what order, and nothing of pages."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from rulepress.compose.figures import Gallery, Placing, ShownFace
from rulepress.compose.index import IndexEntry
from rulepress.compose.inline import CardFigure, DieFigure, Icon, RichText, Span
from rulepress.diagnostics import Location

Alignment: TypeAlias = Literal["start", "center", "end"]
CalloutKind: TypeAlias = Literal["ruling", "house-rule", "example", "note", "warning", "aloud"]

CALLOUT_ICONS: Mapping[CalloutKind, str] = {
    "ruling": "scale",
    "house-rule": "house",
    "example": "dices",
    "note": "info",
    "warning": "triangle-alert",
    "aloud": "speech",
}


@dataclass(frozen=True, slots=True)
class Origin:
    """Where some words were written, and what a message should call them."""

    at: Location
    name: str
    lines: tuple[Location, ...] = field(default=(), compare=False, repr=False)
    """Each line of the file that they take."""

    def find(self, typed: str, skipping: int = 0) -> Location:
        """Where a part of the words stands, after `skipping` others like it."""
        for at in self.lines if typed else ():
            column = -1
            while (column := at.source_line.find(typed, max(column + 1, at.column - 1))) >= 0:
                if (skipping := skipping - 1) < 0:
                    return replace(at, column=column + 1, length=len(typed))
        return self.at


@dataclass(frozen=True, slots=True)
class _Block:
    origin: Origin | None = field(default=None, kw_only=True, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Heading(_Block):
    """Level 1 opens a chapter. The document's title is no heading."""

    level: int
    text: RichText
    anchor: str = ""
    number: str = ""
    icon: str = ""


@dataclass(frozen=True, slots=True)
class Paragraph(_Block):
    text: RichText


@dataclass(frozen=True, slots=True)
class CodeBlock(_Block):
    """Lines in a fixed-width font, with all their spaces."""

    text: str


@dataclass(frozen=True, slots=True)
class ItemList(_Block):
    """Bulleted, or numbered from `start`."""

    items: tuple[tuple["Block", ...], ...]
    start: int | None = None
    ticks: Mapping[int, bool] = field(default_factory=dict, hash=False)
    """The items that have a box, by their index, and whether each is ticked."""

    def box(self, index: int) -> RichText:
        if index not in self.ticks:
            return ()
        return (Icon("square-check" if self.ticks[index] else "square"),)


@dataclass(frozen=True, slots=True)
class Steps(ItemList):
    """On paper, its items stand side by side, each under the icon that it starts with."""


@dataclass(frozen=True, slots=True)
class Quote(_Block):
    blocks: tuple["Block", ...]


@dataclass(frozen=True, slots=True)
class Table(_Block):
    """Every row has one cell for each alignment. The header may have none."""

    header: tuple[RichText, ...]
    rows: tuple[tuple[RichText, ...], ...]
    alignments: tuple[Alignment, ...]
    compact: bool = False
    row_origins: tuple[Origin, ...] = field(default=(), compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Callout(_Block):
    kind: CalloutKind
    title: RichText
    blocks: tuple["Block", ...]


@dataclass(frozen=True, slots=True)
class Contents(_Block):
    """A list of the headings after it, down to level `depth`."""

    depth: int = 2

    def listed(self, document: "Document") -> list[Heading]:
        place = next(index for index, block in enumerate(document.blocks) if block is self)
        following = document.blocks[place:]
        return [b for b in following if isinstance(b, Heading) and b.level <= self.depth]


@dataclass(frozen=True, slots=True)
class PageBreak(_Block):
    pass


@dataclass(frozen=True, slots=True)
class Divider(_Block):
    pass


@dataclass(frozen=True, slots=True)
class Columns(_Block):
    """What follows is set in this many columns."""

    count: int


@dataclass(frozen=True, slots=True)
class Picture(_Block):
    """A picture's file, by its name in the game's folder."""

    name: str
    data: bytes = field(repr=False)
    caption: str = ""
    width: float = 0
    height: float = 0
    """The most that its author wants, if they said, as a multiple of the type's size."""


@dataclass(frozen=True, slots=True)
class Figure(_Block):
    content: Picture | Gallery
    caption: RichText = ()
    description: str = ""
    """For those who cannot see it, if the caption and the faces' own words will not do."""
    notes: tuple[RichText, ...] = ()
    """One for each number on its face."""
    placing: Placing = field(default_factory=Placing)

    @property
    def spoken(self) -> str:
        return self.description or plain_text(self.caption)


@dataclass(frozen=True, slots=True)
class Sidebar(_Block):
    title: RichText
    blocks: tuple["Block", ...]
    placing: Placing = field(default_factory=Placing)


@dataclass(frozen=True, slots=True)
class Index(_Block):
    """Only the entries that the document speaks of are printed."""

    entries: tuple[IndexEntry, ...]
    fewest: int = 1
    """With fewer to list, it is left out."""


@dataclass(frozen=True, slots=True)
class CardRow(_Block):
    """Cards as they are printed, only smaller."""

    cards: tuple[ShownFace, ...]
    is_chain: bool = False
    """An arrow leads from each to the next."""


@dataclass(frozen=True, slots=True)
class Bar:
    """`figure` is the value as it should be printed; `interval` is drawn as an error bar."""

    label: str
    value: float
    figure: str = ""
    interval: tuple[float, float] | None = None
    spread: tuple[float, float] | None = None
    """Drawn as a dot at each end."""


@dataclass(frozen=True, slots=True)
class Chart(_Block):
    """Values from zero. Bars lie one to a row; those of a histogram stand side by side."""

    bars: tuple[Bar, ...]
    kind: Literal["bars", "histogram"] = "bars"
    caption: str = ""
    mark: float | None = None
    """A value to hold the bars against."""

    @property
    def top(self) -> float:
        """The end of the scale."""
        return max(self._values) or int(not self.bottom)

    @property
    def bottom(self) -> float:
        return min(self._values)

    @property
    def _values(self) -> list[float]:
        ends = (end for it in self.bars for span in (it.interval, it.spread) for end in span or ())
        return [0, self.mark or 0, *ends, *(it.value for it in self.bars)]


Block: TypeAlias = (
    Heading
    | Paragraph
    | CodeBlock
    | ItemList
    | Quote
    | Table
    | Callout
    | Contents
    | PageBreak
    | Divider
    | Columns
    | Picture
    | Figure
    | Sidebar
    | Index
    | CardRow
    | Chart
)


@dataclass(frozen=True, slots=True)
class Document:
    """`origin` is blamed for the title's faults, and for those of blocks that have no origin."""

    title: str
    blocks: tuple[Block, ...]
    origin: Origin
    subtitle: str = ""
    byline: str = ""
    facts: RichText = ()
    label: str = ""
    """What kind of document this is, as printed above the title and in the running head."""
    language: str = "en"
    right_to_left: bool = False
    front: Literal["cover", "masthead", "none"] = "masthead"
    columns: int = 1
    max_pages: int | None = None
    may_run_on: bool = False
    """Whether it takes more than `max_pages`, if even the smallest type will not fit them."""
    cover_art: Picture | None = None
    cover_art_has_title: bool = False
    page_reference: str = ""
    """What follows the words of a reference, on paper, with `{page}` for the number."""


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    """Every block, in reading order, those inside others too."""
    for block in blocks:
        yield block
        if isinstance(block, Quote | Callout | Sidebar):
            yield from walk(block.blocks)
        elif isinstance(block, ItemList):
            for item in block.items:
                yield from walk(item)


def shown_faces(blocks: Iterable[Block]) -> Iterator[ShownFace]:
    for block in walk(blocks):
        if isinstance(block, CardRow):
            yield from block.cards
        elif isinstance(block, Figure) and isinstance(block.content, Gallery):
            yield from block.content.faces


def plain_text(text: RichText) -> str:
    """The words alone, on one line, as for a bookmark."""
    words = []
    for part in text:
        if isinstance(part, Span):
            words.append(part.text)
        elif isinstance(part, DieFigure):
            words.append(str(part.face))
        elif isinstance(part, CardFigure):
            words.append(part.label)
    return " ".join("".join(words).split())
