"""What a game's file says about its kit: prose, tables, pieces and credits."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, ClassVar, Literal, TypeAlias

from rulepress.definition.formulas import Expression
from rulepress.definition.game.declarations import Color, Id, Identifier, PlayerCount, typed_in
from rulepress.definition.game.examples import Example
from rulepress.definition.game.ready_made import ReadyMade
from rulepress.definition.game.step import Step
from rulepress.definition.messages import Message, Name, Passage
from rulepress.definition.models.field_types import OneOrMany, Within, Word, as_scalar
from rulepress.definition.models.model import Model, field
from rulepress.definition.theme import IconName


class Credits(Model):
    """Who made the game, and on what terms."""

    shorthand = "text"

    by: Passage | None = None
    """The line under the title."""
    text: Passage
    """The credits in full."""
    adapted: Passage | None = None
    """For an adapted game: what this edition keeps of its source, and what it changes."""
    passages: dict[Id, Word] = field({})
    """For an adapted game: each passage of its source that states a rule, and where it is."""


class Headings(Model):
    """The game's own words for headings that the kit would otherwise supply."""

    setup: Passage | None = None
    """Over the rules of `setup`."""
    each_round: Passage | None = None
    """Over the rules of `each_round`."""
    after_the_last_round: Passage | None = None
    """Over the rules of `after_the_last_round`."""
    moves: Passage | None = None
    """Over the `moves`."""
    round: Passage | None = None
    """Over one round of a narrated game, with `{number}`."""
    rounds: Passage | None = None
    """Over several, with `{first}` and `{last}`."""
    facts: dict[Identifier, Name] = field({})
    """Over a fact's column in the list of cards. Printed numbers and kinds get one anyway."""


class Chapter(Model):
    """Prose of the rulebook that is not a rule."""

    shorthand = "file"

    title: Passage | None = None
    """Its heading. Without one, the headings in its text serve."""
    text: Passage | None = None
    """Markdown."""
    file: Word | None = None
    """In place of `text`: a Markdown file in the game's folder."""
    place: Literal["front", "before", "after"] = "before"
    """At the very front, before the rules, or after them."""
    box: Literal["note", "warning"] | None = None
    """Print it in a box. A warning is also on the kit's first page and its reference."""
    condition: Expression | None = field(None, key="if")
    """Print it only if this holds for a number of players that the kit serves."""
    tables: OneOrMany[Id] = ()
    """Tables to print after it."""
    source: OneOrMany[Id] = ()
    """The passages of the source that it stands for."""

    @cached_property
    def passages(self) -> tuple[Message, ...]:
        return (self.text,) if self.text else ()


class ChapterFromFile(Chapter):
    """A chapter whose file has been read."""

    sections: dict[str, Passage]

    @property
    def passages(self) -> tuple[Message, ...]:
        return tuple(self.sections.values())


Start: TypeAlias = Literal["table", "player", "narrator", "box"]
Percent = Annotated[int, Within(0, 100)]


class Supply(Model):
    """Something to bring that the kit does not print."""

    shorthand = "name"

    name: Name
    """What it is called."""
    count: Expression | None = None
    """How many."""
    text: Passage | None = None
    """What it is for."""
    icon: IconName | None = None
    """Its picture: a Lucide name. Otherwise the die in its name, or the icon of its id."""
    starts: Start | None = None
    """Where the picture of the set-up has it, as for a piece."""


class Chance(Model):
    """The exact chance that one rule, played on its own, leads to something."""

    rule: Id
    """The rule or the move to play."""
    players: PlayerCount | None = None
    """How many play."""
    given: dict[Word, Expression] = field({})
    """The position, as in an example, and a move's inputs."""
    rolled: dict[Word, Expression] = field({})
    """Stats of dice that are rolled first, with how many dice."""
    that: Expression
    """What is true afterwards."""


class Repeated(Model):
    for_each: Identifier | None = None
    """Repeat it, with this name for each item."""
    items: Expression | None = field(None, key="in")
    """The items to repeat it for."""


class ComputedColumn(Repeated):
    """A column of a table. Its cells are `value`, `text` or `chance`."""

    shorthand = "title"

    title: Passage
    """Its heading."""
    value: Expression | None = None
    """An expression for each cell."""
    text: Passage | None = None
    """Words for each cell."""
    chance: Chance | None = None
    """A chance for each cell."""


class ComputedTable(Repeated):
    """A table that the rules give or read. `for_each: players` gives a row for each count."""

    title: Passage
    """Its heading."""
    text: Passage | None = None
    """How to read it."""
    columns: tuple[ComputedColumn, ...]
    """Its columns. With `rows`, just two headings."""
    rows: dict[Word, Expression] = field({})
    """Typed rows, as `key: value`, which rules read as `table(key)`. The keys are words, cards or
    rising numbers. A number's row holds up to the next, and the last from there on."""
    sideways: bool = False
    """Print the columns as rows."""
    on_reference: bool = False
    """Print it on the one-page reference too."""


class DeclaredTrack(Model):
    """A row of numbered boxes."""

    shorthand = "stat"

    stat: Word | None = None
    """The stat whose range and start it shows."""
    low: Expression | None = field(None, key="from")
    """Without a stat: its first number."""
    high: Expression | None = field(None, key="to")
    """Without a stat: its last number."""
    start: Expression | None = None
    """The number that it starts at, if not its stat's."""


class Fields(Model):
    words: dict[Identifier, Passage] = field({})
    """Passages for the layout, by field."""
    values: dict[Identifier, Expression] = field({})
    """Computed values for the layout, by field."""
    art: dict[Identifier, Word] = field({})
    """Icons, colours and image files for the layout, by field. They are not translated."""
    tracks: dict[Identifier, DeclaredTrack] = field({})
    """Tracks for the layout, by field."""


class InnerRecords(Repeated, Fields):
    """Records for a layout to repeat over, within another record."""

    filled_from: Identifier | None = None
    """A field of `ready_made` rows, which is this record's `value` and where its tracks start."""


class DeclaredRecords(InnerRecords):
    """Records for a layout to repeat over."""

    lists: dict[Identifier, OneOrMany[InnerRecords]] = field({})
    """Lists of records of its own, by field."""


class PrintedPart(Fields):
    misplaced: ClassVar[dict[str, str]] = {
        key: f"a layout's field goes under '{group}', as in {group}: {{{key}: ...}}"
        for group, keys in (("art", ("icon", "color", "image")), ("words", ("title", "subtitle")))
        for key in keys
    }

    name: Name
    """What it is called in the parts list."""
    text: Passage | None = None
    """What it is for."""
    back: Word | None = None
    """The layout of its back."""
    size: Word | None = None
    """A size other than the layout's own."""
    file: Id = "cards"
    """The PDF that holds it."""
    tables: dict[Identifier, Id] = field({})
    """Tables for the layout, by field."""
    lists: dict[Identifier, OneOrMany[DeclaredRecords]] = field({})
    """Lists of records for the layout, by field."""

    def records(self) -> Iterator[InnerRecords]:
        return (record for _, record in self.listed_records())

    def listed_records(self) -> Iterator[tuple[str, InnerRecords]]:
        """Those of all its lists, and of theirs, each with the name of its list."""
        for name, group in self.lists.items():
            for outer in group:
                yield name, outer
                yield from ((inner, it) for inner, own in outer.lists.items() for it in own)


WithLists = PrintedPart | DeclaredRecords


class DeclaredPiece(PrintedPart, Repeated):
    """Something printed that the rules do not deal: a sheet, a token, a mat."""

    layout: Word
    """Its layout."""
    count: Expression = typed_in("1")
    """How many a game needs."""
    faces_of: Word | None = None
    """A kind of die: there is one piece for each of its faces, as for stickers."""
    for_each_count: bool = False
    """It differs with the number of players: a kit for every count has one marked for each."""
    starts: Start | None = None
    """Where the picture of the set-up has it. Without it, with each `player` if its count depends
    on theirs and can be shared out evenly, or else on the `table`. A die's faces are not drawn."""
    spots: dict[Word, tuple[Percent, Percent]] = field({})
    """In that picture: the decks, zones and pieces that lie on it, each so far across and down."""
    ready_made: ReadyMade | None = None
    """More copies that are filled in, one for each row of a table."""


class Card(Fields):
    """A card of a deck."""

    shorthand = "name"
    misplaced: ClassVar[dict[str, str]] = {
        key: f"a fact goes under 'facts', as in facts: {{{key}: ...}}"
        for key in ("cost", "price", "worth", "value", "points", "power", "kind", "type", "suit")
    }

    name: Name
    """What it is called."""
    text: Passage | None = None
    """What it says. A card with `does` needs none: its text follows from what it does."""
    does: Word | None = None
    """Its effect, in keywords: `draw 2; each rival: lose 1 coin`."""
    when: Word | None = None
    """The event at which it has its effect, if not when it is resolved."""
    do: tuple[Step, ...] = ()
    """Instead of `does`: steps of its own, which can speak of `you` and `this`."""
    examples: tuple[Example, ...] = ()
    """Its examples."""
    count: Expression = typed_in("1")
    """How many copies the deck has."""
    icon: IconName | None = None
    """Its symbol: a Lucide name."""
    color: Color | None = None
    """Its colour."""
    facts: dict[Identifier, Word] = field({})
    """Numbers and words that rules read as `card.fact`. Its layout and text print `{fact}`."""

    @property
    def has_effect(self) -> bool:
        return bool(self.does or self.do)

    @property
    def is_composed(self) -> bool:
        """Whether its text follows from what it does."""
        return bool(self.does) and self.text is None

    @property
    def passages(self) -> tuple[Message, ...]:
        """All that is typed for its face, but for its name."""
        typed = (self.text, *self.words.values())
        return tuple(it for it in typed if it and not it.is_name)


class Deck(PrintedPart):
    """Cards with one back. The deck is also the face-down, shuffled place where they start."""

    layout: Word = as_scalar("game-card")
    """The layout of its faces."""
    cards: dict[Identifier, Card] = field({})
    """Its cards, one by one. They follow any that `every` or `table` gives."""
    every: dict[Identifier, dict[Identifier, Card]] = field({})
    """Traits, each with its values: a card for every combination. Each trait becomes a fact."""
    each_card: Card | None = None
    """With `every`: what each card is called, and any other details, with a `{trait}` filled in."""
    table: Word | None = None
    """A spreadsheet in the game's folder, with a row for each card."""
    examples: dict[Identifier, tuple[Example, ...]] = field({})
    """Examples for cards that `every` or `table` gives, by card."""
    columns: dict[Identifier, Word] = field({})
    """With `table`: which column is which, as in `{title: Titel, count: Menge}`."""
    placeholders: bool | None = None
    """With `table`: whether braces in its cells are placeholders. Yes in a game with keywords."""


class ScriptLine(Model):
    """A line of the narrator's script."""

    shorthand = "do"

    do: Passage | None = None
    """Something to do."""
    aloud: Passage | None = None
    """Something to read out."""
    condition: Expression | None = field(None, key="if")
    """Print it only under these rulings."""


class WorkedGames(Model):
    """The whole games that are printed as examples of play."""

    players: PlayerCount | None = None
    """How many play. As in the rules' examples, if left out."""
    seeds: tuple[Annotated[int, Within(0)], ...] = ()
    """Games to print. Seeds are searched for whatever rules and endings these do not show."""
    text: Passage | None = None
    """An introduction."""
    state: OneOrMany[Word] = ()
    """The stats, zones and terms shown after each round. Otherwise all with a name."""
