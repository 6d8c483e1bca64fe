"""The kinds of element. Each is drawn by a module of `press.faces.elements`."""

from typing import Annotated, Literal

from rulepress.definition.layouts.elements import Element, Positive
from rulepress.definition.layouts.lengths import Distance, Extent
from rulepress.definition.layouts.placeholders import Bound
from rulepress.definition.models.field_types import OneOrMany, Within, Word

Count = Annotated[int, Within(1, 200)]
Align = Literal["start", "center", "end"]


class ShapeElement(Element):
    """A box and nothing in it."""

    key = "shape"


class PathElement(Element):
    """A drawing from SVG path data."""

    key = "path"


class PolygonElement(Element):
    """A drawing from straight sides."""

    key = "polygon"


class LineElement(Element):
    """A line through its box."""

    key = "line"
    line: Literal["horizontal", "vertical", "rising", "falling"]
    """Its direction."""


class ContainerElement(Element):
    @property
    def children(self) -> tuple[Element, ...]:
        found: tuple[Element, ...] = getattr(self, self.key)
        return found


class GroupElement(ContainerElement):
    """Elements placed by their offsets, each over those before it."""

    key = "group"
    group: tuple[Element, ...]
    """The elements."""


class StackElement(ContainerElement):
    gap: Distance | None = None
    """Between one element and the next."""
    align: Align = "center"
    """Where an element goes that does not fill the stack's breadth."""
    justify: Literal["start", "center", "end", "spread"] = "start"
    """Where the elements go when they do not fill the stack's length."""


class RowElement(StackElement):
    """Elements side by side."""

    key = "row"
    row: tuple[Element, ...]
    """The elements, in reading order."""


class ColumnElement(StackElement):
    """Elements one under another."""

    key = "column"
    column: tuple[Element, ...]
    """The elements, from the top."""
    line_up: bool = False
    """Make the first element of each of its rows as wide as the widest, so the rest line up."""


class CellsElement(ContainerElement):
    """Elements in equal cells."""

    key = "grid"
    grid: tuple[Element, ...]
    """The elements, row by row."""
    columns: Count = 2
    """How many cells a row has."""
    row_height: Distance | None = None
    """Without it, the rows share the box."""
    gap: Distance | None = None
    """Between cells."""


class LetteredElement(Element):
    font: Word | None = None
    """One of the theme's font roles: body, heading, display, label, mono or a game's own."""
    size: Distance | None = None
    """Of the type; in points, unless it has a unit."""
    min_size: Distance | None = None
    """How far the type may shrink to fit."""
    color: Bound | None = None
    """Without it, ink or white: whichever reads better on what lies behind."""
    weight: Annotated[int, Within(100, 900)] | None = None
    """400 is regular and 700 bold."""
    italic: bool = False
    """Italic, in scripts that have one."""
    case: Literal["as-typed", "upper", "small-caps"] | None = None
    """Capitals, in scripts that have them."""
    tracking: Annotated[float, Within(-0.2, 2)] | None = None
    """Extra space between letters, as a share of the size."""
    leading: Annotated[float, Within(0.7, 5)] = 1.2
    """The distance between lines, as a multiple of the size."""


class TextElement(LetteredElement):
    """Words that wrap, and shrink if they must."""

    key = "text"
    text: Bound
    """Usually one placeholder. The element is left out when its fields are blank."""
    align: Literal["start", "center", "end", "left", "right", "justify"] = "start"
    """`start` and `end` follow the direction of the words."""
    hyphenate: bool | None = None
    """Whether long words may break by the language's patterns. Without it, as the theme says for
    words in the `body` font that are not centred, and no for all others."""
    valign: Literal["top", "middle", "bottom"] = "top"
    """Where the words sit in a box that is higher than they are."""
    max_lines: Count | None = None
    """Shrink rather than take more lines than this."""
    aside: Bound | None = None
    """Smaller words in italics below the text. Each line is printed only if there is room left."""
    aside_size: Distance | None = None
    """Of their type. Three quarters of the text's, if left out."""


class IconElement(Element):
    """A Lucide icon, as large as its box allows."""

    key = "icon"
    icon: Bound
    """Its name. The element is left out when this is blank."""
    color: Bound | None = None
    """Of its lines."""
    icon_fill: Bound | None = None
    """The colour inside its lines."""
    thickness: Annotated[float, Within(0, 6, excludes_least=True)] = 2
    """Of its lines, in 24ths of its size."""


class ImageElement(Element):
    """A picture, cut to the element's shape."""

    key = "image"
    image: Bound
    """Its path in the game's folder. The element is left out when this is blank."""
    fit: Literal["fit", "fill", "auto"] = "fit"
    """Show all of the picture, or cover all of the box. `auto` covers it unless the picture has a
    clear background."""


class PatternElement(Element):
    """A repeating ornament, centred in the element's shape and cut to it."""

    key = "pattern"
    pattern: Bound
    """stripes, bars, dots, lattice, rays, rings or icons."""
    color: Bound | None = None
    """Of the ornament; `fill` is the colour behind it."""
    spacing: Distance | None = None
    """From one repeat to the next."""
    thickness: Distance | None = None
    """Of a line, a dot or an icon."""
    angle: Annotated[float, Within(-360, 360)] | None = None
    """Degrees clockwise."""
    tile: Bound | None = None
    """The icon that `icons` repeats; the theme's emblem without it."""
    origin_x: Distance | None = None
    """Where the pattern spreads from, from the left of its box."""
    origin_y: Distance | None = None
    """Where the pattern spreads from, from the top of its box."""


class TrackElement(LetteredElement):
    """Numbered cells to mark with a pencil, a token or a click."""

    key = "track"
    track: Bound
    """A track field, or a number: 5 gives the cells 1 to 5."""
    cell: Bound | None = None
    """The shape of a cell."""
    cell_size: Distance | None = None
    """The most that a cell may measure; cells shrink to fit the box."""
    cell_fill: Bound | None = None
    """The colour inside a cell."""
    cell_stroke: Bound | None = None
    """The colour of a cell's outline."""
    start_color: Bound | None = None
    """The colour of the heavy outline on the starting cell."""
    gap: Distance | None = None
    """Between cells."""
    per_row: Count | None = None
    """Start a new row after this many cells; 1 makes an upright track."""
    align: Literal["start", "center", "end", "spread"] = "start"
    """Where the cells go when they do not fill the width."""
    both_ends: bool = False
    """Number the cells from the far end too, in a second row."""
    reverse_fill: Bound | None = None
    """The colour behind that second row."""
    filled: Bound | None = None
    """Shade the cells up to this number. `yes` is up to its start, or all if it has none."""
    filled_color: Bound | None = None
    """The colour of that shade."""
    fillable: bool = False
    """Make each cell a check box on screen."""


class ClockElement(Element):
    """A circle of segments, to fill in as something draws near."""

    key = "clock"
    clock: Bound
    """A track field, a number of segments, or a list with a record for each."""
    filled: Bound | None = None
    """Shade the segments up to this number. Without it, up to the track's start."""
    filled_color: Bound | None = None
    """The colour of that shade."""
    color: Bound | None = None
    """Of its lines."""
    fillable: bool = False
    """Make each segment a check box on screen."""
    aspect: Positive | None = 1


class BoardElement(LetteredElement):
    """The game's board, as large as its box allows. It is never mirrored."""

    key = "board"
    board: Bound
    """The field that holds it: "{board}"."""
    place_fill: Bound | None = None
    """The colour of a place that the game gives none."""
    place_stroke: Bound | None = None
    """The colour of the places' outlines."""
    link_color: Bound | None = None
    """The colour of the ways between places."""
    labels: bool = True
    """Whether to print columns, rows and numbers."""


class TableElement(LetteredElement):
    """Rows and columns, from a table field."""

    key = "table"
    table: Bound
    """A table field."""
    columns: OneOrMany[Extent] = ()
    """Each column's width, or `auto`. The last one given holds for the rest."""
    align: OneOrMany[Align] = ("start",)
    """Each column's alignment. The last one given holds for the rest."""
    row_height: Distance | None = None
    """The least height of a row. Rows grow to fill a higher box."""
    cell_padding: Distance | None = None
    """Between a cell's edge and its words."""
    header_font: Word | None = None
    """The font role of the header; label without it."""
    header_fill: Bound | None = None
    """The colour behind the header."""
    header_color: Bound | None = None
    """The colour of the header's words."""
    stripe: Bound | None = None
    """The colour behind every second row."""
    rules: Literal["rows", "all", "none"] = "rows"
    """Which lines are drawn between cells."""
    rule_color: Bound | None = None
    """The colour of those lines."""
    fillable: bool = False
    """Make each blank cell a text field on screen."""


class WriteInElement(LetteredElement):
    """Ruled lines to write on, which are text fields on screen."""

    key = "write_in"
    write_in: Word
    """The name of the form field."""
    value: Bound | None = None
    """What is already written there."""
    lines: Annotated[int, Within(0, 200)] | None = None
    """How many; 0 for an open box. Without it, as many as fit."""
    spacing: Distance | None = None
    """From one line to the next."""
    rule_color: Bound | None = None
    """The colour of the lines."""
    dotted: bool = False
    """Dotted lines."""
    fillable: bool = True
    """`no` leaves only the lines."""


class CheckBoxElement(Element):
    """A box to tick, on paper or on screen."""

    key = "check_box"
    check_box: Word
    """The name of the form field."""
    checked: Bound | None = None
    """Ticked already, if this says yes."""
    aspect: Positive | None = 1
