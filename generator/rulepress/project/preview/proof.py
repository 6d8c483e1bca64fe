"""What the preview shows: the pages and the cards, in one language."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rulepress.compose.pieces.faces import Face
from rulepress.press.faces.context import FaceContext
from rulepress.press.imposition.geometry import Area
from rulepress.press.imposition.plan import SheetPlan
from rulepress.project.preview.pages import Heading, Page


@dataclass(frozen=True, slots=True)
class Choice:
    locale: str | None = None
    players: int | None = None


@dataclass(frozen=True, slots=True)
class Side:
    id: str
    """Changes whenever the look of its face does."""
    face: Face


@dataclass(frozen=True, slots=True)
class Card:
    """Or any other piece."""

    id: str
    name: str
    count: int
    front: Side
    back: Side | None

    @property
    def look(self) -> tuple[str, str, int]:
        return self.front.id, self.back.id if self.back else "", self.count


@dataclass(frozen=True, slots=True)
class Mark:
    """A place to show the reader: a word that was found, or something that changed."""

    file: str
    page: int
    boxes: Sequence[Area]
    words: tuple[str, str, str] = ("", "", "")
    """Those before it, its own, and those after."""
    card: Card | None = None


@dataclass(frozen=True)
class Part:
    """A document, or a file of pieces."""

    file: str
    title: str
    pages: Sequence[Page]
    cards: Sequence[Card] = ()
    plan: SheetPlan | None = None
    is_book: bool = False
    headings: Sequence[Heading] = ()

    @cached_property
    def places(self) -> Mapping[int, Sequence[tuple[Card, Area]]]:
        """What lies on each page, counted from 1."""
        found: dict[int, list[tuple[Card, Area]]] = {}
        for copy, *sides in self.plan.places() if self.plan else ():
            for place in filter(None, sides):
                found.setdefault(place.page, []).append((self.cards[copy.piece], place.box))
        return found

    def marks_on(self, ids: Collection[str]) -> Iterator[Mark]:
        """For each of these cards, one on every page that it is on."""
        for page, places in self.places.items() if ids else ():
            for id_, card in {it.id: it for it, _ in places if it.id in ids}.items():
                yield Mark(self.file, page, [at for it, at in places if it.id == id_], card=card)


@dataclass(frozen=True)
class Proof:
    name: str
    """The game's id, or the table's name."""
    title: str
    context: FaceContext
    parts: Sequence[Part]
    make_files: Callable[[], Mapping[str, bytes]] = field(repr=False)
    """Pages are drawn a few at a time, so the whole PDFs wait until one is asked for."""

    @cached_property
    def files(self) -> Mapping[str, bytes]:
        return self.make_files()

    @cached_property
    def pages(self) -> Mapping[str, Page]:
        return {page.id: page for part in self.parts for page in part.pages}

    @cached_property
    def faces(self) -> Mapping[str, Face]:
        return {it.id: it.face for card in self.cards() for it in (card.front, card.back) if it}

    def cards(self) -> Iterator[Card]:
        return (card for part in self.parts for card in part.cards)
