"""A game's look, with nothing left to inherit: colours, type and treatments."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from rulepress.diagnostics import Location

Case: TypeAlias = Literal["as-typed", "upper", "small-caps"]


@dataclass(frozen=True, slots=True)
class FontFile:
    """One of a game's own font files."""

    name: str
    data: bytes = field(repr=False)
    at: Location
    bold: bool = False
    italic: bool = False


@dataclass(frozen=True, slots=True)
class FontRole:
    """How one kind of text is set. A glyph comes from `files`, else the first family to have it."""

    families: tuple[str, ...]
    at: Location
    files: tuple[FontFile, ...] = ()
    weight: int = 400
    case: Case = "as-typed"
    tracking: float = 0.0
    """Extra space between letters, as a share of the type size."""


@dataclass(frozen=True, slots=True)
class Sizes:
    """Type sizes in points, and the distance between lines as a multiple of the size."""

    body: float
    smallest: float
    title: float
    chapter: float
    section: float
    label: float
    leading: float


@dataclass(frozen=True, slots=True)
class Treatments:
    """How the parts of a document are dressed."""

    cover: str
    headings: str
    callouts: str
    tables: str
    opening: str
    bullet: str
    ornament: str


@dataclass(frozen=True, slots=True)
class Theme:
    colors: Mapping[str, str]
    """'#rrggbb' by name. Always has ink, paper, accent, muted and tint."""
    fonts: Mapping[str, FontRole]
    """By role. Always has body, heading, display, label and mono."""
    sizes: Sizes
    emblem: str
    """A Lucide name."""
    treatments: Treatments
