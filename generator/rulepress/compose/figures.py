"""What a figure shows, and where it stands. How that fits a page is for the press to say."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rulepress.compose.inline import RichText

Place: TypeAlias = Literal["here", "start", "end", "wide", "page", "bleed"]


@dataclass(frozen=True, slots=True)
class Placing:
    place: Place = "here"
    """At `start` or `end`, text runs beside it. `wide` spans the columns."""
    share: float = 0
    points: float = 0
    """Its width, if its author gave one: as a share of the room, or as a length."""

    @property
    def is_beside(self) -> bool:
        return self.place in ("start", "end")

    @property
    def has_own_page(self) -> bool:
        return self.place in ("page", "bleed")


@dataclass(frozen=True, slots=True)
class ShownFace:
    """A face, by the id that its drawing is kept under. The words are for where it is not seen."""

    id: str
    name: str
    text: str

    @property
    def description(self) -> str:
        return ": ".join(filter(None, (self.name, self.text)))


@dataclass(frozen=True, slots=True)
class Pile:
    """What lies in one place. Several faces are fanned; with none, the place is empty."""

    faces: tuple[ShownFace, ...] = ()
    label: RichText = ()
    depth: int = 1
    """Over 1, it is drawn as a stack."""
    symbol: RichText = ()
    """Icons or dice, drawn large, for what is not printed."""


@dataclass(frozen=True, slots=True)
class Group:
    """With a title, it has a frame."""

    piles: tuple[Pile, ...]
    title: RichText = ()


@dataclass(frozen=True, slots=True)
class Gallery:
    """Pieces as they would lie on a table, in as many rows as the page needs."""

    groups: tuple[Group, ...]

    @classmethod
    def of(cls, *piles: Pile) -> "Gallery":
        return cls((Group(piles),))

    @property
    def piles(self) -> tuple[Pile, ...]:
        return tuple(pile for group in self.groups for pile in group.piles)

    @property
    def faces(self) -> tuple[ShownFace, ...]:
        return tuple(face for pile in self.piles for face in pile.faces)
