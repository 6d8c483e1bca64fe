"""What a game's file says of its board."""

import re
from typing import Annotated, ClassVar, Literal, NamedTuple, TypeAlias

from rulepress.definition.formulas import Expression
from rulepress.definition.game.declarations import Color, Identifier, PlayerCount, as_identifier
from rulepress.definition.game.examples import Example
from rulepress.definition.game.step import Step
from rulepress.definition.layouts.lengths import Distance
from rulepress.definition.messages import Name, Passage
from rulepress.definition.models.field_types import OneOrMany, ParsedBy, Within, Word, as_scalar
from rulepress.definition.models.model import Model, field
from rulepress.definition.models.value_faults import BadValueError
from rulepress.definition.theme import IconName
from rulepress.files.yaml.nodes import Scalar

MOST_COLUMNS = 26
"""Each has a letter."""
MOST_PLACES = 1000


class ColumnsAndRows(NamedTuple):
    columns: int
    rows: int


def _as_columns_and_rows(value: object) -> ColumnsAndRows:
    text = as_scalar(value)
    if not (found := re.fullmatch(r"\s*([1-9]\d{0,5})\s*(?:[xX×*]|by)\s*([1-9]\d{0,5})\s*", text)):
        hint = "give its columns and rows, as in 8 x 8"
        raise BadValueError(f"'{text[:40]}' is not the size of a board", hint, code="bad-value")
    size = ColumnsAndRows(int(found[1]), int(found[2]))
    if size.columns > MOST_COLUMNS or size.columns * size.rows > MOST_PLACES:
        message = f"a board has at most {MOST_COLUMNS} columns and {MOST_PLACES:,} places"
        raise BadValueError(message, code="over-limit")
    return size


def _as_place_id(value: object) -> Scalar:
    text = as_scalar(value)
    if re.fullmatch(r"[A-Z]?\d+", text):
        hint = f"write {'p' * text.isdigit()}{text.lower()}"
        raise BadValueError(f"'{text[:40]}' is not the id of a place", hint, code="bad-value")
    return as_identifier(text)


def _as_links(value: object) -> dict[str, tuple[Scalar, ...]]:
    """Chains that are given no kind are of the kind `links`."""
    kinds = value if isinstance(value, dict) else {"links": value}
    return {
        as_identifier(name): tuple(map(as_scalar, it if isinstance(it, list) else [it]))
        for name, it in kinds.items()
    }


PlaceId = Annotated[str, ParsedBy(_as_place_id)]
Links = Annotated[dict[str, tuple[Scalar, ...]], ParsedBy(_as_links, ("object", "array", "string"))]
GridSize = Annotated[ColumnsAndRows, ParsedBy(_as_columns_and_rows, ("string",))]
Widths = Annotated[float, Within(0.2, 100)]


class PlaceDetails(Model):
    shorthand = "name"

    name: Name | None = None
    """What it is called."""
    text: Passage | None = None
    """What it says. With `does` it needs none: its text follows from what it does."""
    does: Word | None = None
    """What happens to whoever moves a piece onto it, in keywords, as on a card."""
    do: tuple[Step, ...] = ()
    """Instead of `does`: steps of its own, which can speak of `you`."""
    examples: tuple[Example, ...] = ()
    """Examples of what it does."""
    icon: IconName | None = None
    """Its symbol: a Lucide name."""
    color: Color | None = None
    """Its colour."""
    facts: dict[Identifier, Word] = field({})
    """Numbers, words and other places, which rules read as `place.fact`."""

    @property
    def has_effect(self) -> bool:
        return bool(self.does or self.do)


class PlaceKind(PlaceDetails):
    """What several places have in common. Rules read it as `place.kind`."""

    position: OneOrMany[Word] = field((), key="at")
    """The squares or numbers that are of this kind, unless the `map` shows them."""
    mark: Word | None = None
    """What stands for it in the `map`. Otherwise any beginning of its id that no other has."""


class DeclaredPlace(PlaceDetails):
    """One place. What it leaves out, it has from its kind."""

    position: OneOrMany[Word] = field((), key="at")
    """Which place it is, such as `c3` or on a track `12`. On a free map, where its centre is:
    `[right, down]`, in widths of a place."""
    kind: Word | None = None
    """Its kind."""
    owner: PlayerCount | None = None
    """The seat, from 1, of the player whose place it is."""
    size: tuple[Widths, Widths] | None = None
    """On a free map: its width and height, if not `[1, 1]`."""


TokenShape: TypeAlias = Literal["disc", "two-sided", "pawn", "counter"]


class Token(Model):
    """How a stat on the board is printed, and drawn in diagrams."""

    shorthand = "shape"

    shape: TokenShape | None = None
    """A `pawn` stands up, and a `two-sided` disc has a side for each of two seats."""
    count: Expression | None = None
    """How many a game needs of each colour or word."""
    size: Distance | None = None
    """Its width, if not one that suits the places."""
    icon: IconName | None = None
    """Its symbol: a Lucide name."""
    color: Color | None = None
    """Its colour, if it is no player's."""
    text: Passage | None = None
    """What it is for, in the parts list."""


class Board(Model):
    """Places, and the ways between them. With no `grid`, `hexes`, `track` or `ring`, a free map."""

    misplaced: ClassVar[dict[str, str]] = {
        **dict.fromkeys(("columns", "rows", "squares"), "write grid: 8 x 8, or hexes: 7 x 5"),
        "spaces": "write track: 30, or list them under 'places'",
        "pieces": "a piece is a stat that 'holds: place', or one 'of: place'",
    }

    name: Name | None = None
    """What it is called."""
    grid: GridSize | None = None
    """Squares, as columns and rows: `8 x 8`. They are called `a1`, `b1` and so on."""
    hexes: GridSize | None = None
    """Hexagons, called as squares are. Every second row lies half a place to the right."""
    track: Annotated[int, Within(2, MOST_PLACES)] | None = None
    """So many places one after another, called `p1`, `p2` and so on."""
    ring: Annotated[int, Within(3, MOST_PLACES)] | None = None
    """A track whose last place leads to its first."""
    diagonals: bool = False
    """For a grid: squares that meet at a corner are neighbours too."""
    first_row: Literal["top", "bottom"] = "top"
    """For a grid or hexes: where row 1 is."""
    per_row: Annotated[int, Within(1, MOST_PLACES)] | None = None
    """For a track: after how many places it turns back, one row higher."""
    kinds: dict[Identifier, PlaceKind] = field({})
    """Kinds of place."""
    map: Word | None = None
    """A picture in text with the kind of each place: `.` for none, and `#` to leave it out."""
    places: dict[PlaceId, DeclaredPlace] = field({})
    """The places of a free map, or those of any other board that have details of their own."""
    links: Links = field({})
    """Chains of places: `a - b - c` both ways, `a > b` one way. They can stand under the names of
    kinds of link; `place.road` is then a list of places."""
    directions: dict[Identifier, OneOrMany[Word]] = field({})
    """Like `links`, with at most one way out of each place. `place.direction` is a place."""
    place_size: Distance | None = None
    """How wide a place is printed."""
    color: OneOrMany[Color] = ()
    """The colour of places that have none of their own. Several take turns, as in chess."""
    seat_colors: tuple[Color, ...] = ()
    """The colour of each seat's tokens and places."""
    tokens: dict[Identifier, Token] = field({})
    """How the stats on it are printed, by stat."""

    @property
    def details(self) -> dict[str, PlaceDetails]:
        """Its kinds and its declared places, by id."""
        return {**self.kinds, **self.places}
