"""What a game declares for its rules to use: players, numbers, stats, zones and the like."""

import keyword
import re
from typing import Annotated, Literal

from rulepress.definition.formulas import Expression, Formula
from rulepress.definition.messages import Name, Passage
from rulepress.definition.models.field_types import (
    OneOrMany,
    ParsedBy,
    Within,
    Word,
    as_scalar,
    matching,
)
from rulepress.definition.models.model import Model, field
from rulepress.definition.models.value_faults import BadValueError
from rulepress.files.yaml.nodes import Scalar

MOST_PLAYERS = 100
MOST_ITEMS = 20_000
"""In a list, and so in a deck."""
WHOLE_NUMBER = re.compile(r"[+-]?\d{1,15}")
RESERVED = (
    *("yes", "no", "nobody", "nothing", "narrator", "players", "seats", "everyone"),
    *("round", "rounds", "player", "owner", "ruling", "rule", "ending", "game"),
)
"""The names that mean something in every game."""

_check_identifier = matching(
    r"[^\W\d_A-Z]\w{0,63}",
    "a name that expressions can use",
    "start with a small letter, then use letters, digits and '_'",
)


def as_identifier(value: object) -> Scalar:
    name = _check_identifier(value)
    if keyword.iskeyword(name):
        message = f"'{name}' is a word of the rule language"
        raise BadValueError(message, f"try 'the_{name}'", code="reserved-name")
    return name


def typed_in(text: str) -> Formula:
    """An expression that stands for a key left out."""
    return Formula(as_scalar(text))


Identifier = Annotated[str, ParsedBy(as_identifier)]
Id = Annotated[
    str,
    ParsedBy(matching(r"[^\W_][\w-]{0,63}", "an id", "use letters, digits, '-' and '_'")),
]
Color = Annotated[
    str,
    ParsedBy(
        matching(r"#[0-9a-fA-F]{6}|[a-z][\w-]*", "a colour", 'use "#rrggbb" or a theme\'s colour')
    ),
]
PlayerCount = Annotated[int, Within(1, MOST_PLAYERS)]
Owners = Literal["table", "player", "place"]


class Players(Model):
    """How many can play."""

    shorthand = "from"

    fewest: PlayerCount = field(key="from")
    """The fewest players."""
    most: PlayerCount | None = field(None, key="to")
    """The most players."""
    in_examples: PlayerCount | None = None
    """How many play in the examples. The fewest, if left out."""

    @property
    def counts(self) -> range:
        return range(self.fewest, (self.most or self.fewest) + 1)

    def __str__(self) -> str:
        return f"{self.fewest} to {self.most}" if len(self.counts) > 1 else str(self.fewest)


class Narrator(Model):
    """Someone who runs the game, sees everything and chooses nothing."""

    shorthand = "name"

    name: Name
    """What the game calls them."""
    counted: Expression = typed_in("no")
    """Whether they are one of the game's number of players."""


class Option(Model):
    """One way to read a gap."""

    shorthand = "text"

    text: Passage
    """How to play under this option."""
    house_rule: bool = False
    """Whether it changes what the author wrote, rather than reading it."""


class Ruling(Model):
    """This edition's reading of a gap in the source."""

    gap: Passage
    """The question that the source leaves open."""
    text: Passage | None = None
    """The answer, when there is only one."""
    options: dict[Id, Option] = field({})
    """The answers that `--ruling` chooses from. The first is the default."""
    reason: Passage
    """Why this reading."""
    beside: Id | None = None
    """The rule or chapter beside which it is printed."""
    in_rule: Literal["question", "answer", "mark"] | None = None
    """What the players' edition adds to that text: the question with its answer, the answer
    alone, or only a mark. Without it, `mark` if the text names the ruling, or else `question`."""


class Number(Model):
    """A number that stays the same all game. It may depend on `players` and on rulings."""

    shorthand = "is"

    value: Expression = field(key="is")
    """Its value."""
    name: Name | None = None
    """What prose says for it when it depends on the number of players."""


class Stat(Model):
    """Something that the table, each player or each place of the board keeps track of."""

    name: Name | None = None
    """What it is called. A stat with no name is bookkeeping, and is never narrated."""
    of: Owners = "table"
    """Whether there is one in all, one for each `player`, or one for each `place`."""
    holds: Word = as_scalar("number")
    """`number`, `numbers`, `yes_no`, `player`, `players`, `word`, `words`, `card`, `cards`,
    `place`, `places`, or a kind of die for rolled dice."""
    single: bool = False
    """For a kind of die: it holds one face, not a handful."""
    one_of: tuple[Word, ...] = ()
    """The words that it can hold, if not all. It then holds one, unless it `holds: words`."""
    range: tuple[Expression, Expression] | None = None
    """The lowest and highest that a number may be."""
    start: Expression | None = None
    """Its first value. Otherwise zero, no, nobody or empty. A place's can speak of `place`."""
    lasts: Literal["game", "round"] = "game"
    """With `round`, it goes back to its first value as each round begins."""
    seen_by: Expression = typed_in("everyone")
    """Who knows it: `everyone`, `owner`, `nobody`, or any group."""


class Zone(Model):
    """Somewhere that cards lie."""

    name: Name | None = None
    """What it is called."""
    of: Owners = "table"
    """Whether there is one in all, one for each `player`, or one for each `place`."""
    holds: OneOrMany[Word]
    """The decks whose cards can lie here."""
    single: bool = False
    """It holds one card at most, and reads as that card."""
    ordered: bool = False
    """Its cards keep the order in which they came. Otherwise it counts as shuffled."""
    seen_by: Expression = typed_in("everyone")
    """Who sees the faces: `everyone`, `owner`, `nobody`, or any group."""


class Term(Model):
    """A name for a value that follows from the state of the game."""

    shorthand = "is"

    name: Name | None = None
    """What it is called."""
    value: Expression | None = field(None, key="is")
    """Its value."""
    who: Expression | None = None
    """Instead of `is`: the group of each `player` for whom this holds."""
    condition: Expression | None = field(None, key="where")
    """Instead of `is`: the list of each `place` of which this holds."""
    of: Owners = "table"
    """With `player`, it is read as `someone.term`, and `is` can speak of `player`. The same goes
    for `place`."""
    takes: OneOrMany[Identifier] = ()
    """Inputs, given in brackets as for a function."""
    phrase: Name | None = None
    """What a card prints for it: "you have no coins" for `if`, "card in your hand" for `per`."""

    @property
    def formulas(self) -> list[Formula]:
        """A sound term has just one."""
        return [it for it in (self.who, self.condition, self.value) if it]


class Invariant(Model):
    """Something that is true after every step."""

    always: Expression
    """The condition."""
    text: Passage
    """The same, in words."""
    source: OneOrMany[Id] = ()
    """The passages of the source that it stands for."""


class Ending(Model):
    """A way for the game to end."""

    shorthand = "name"

    name: Name
    """What it is called."""
    text: Passage | None = None
    """What it means."""
    winners: Expression = typed_in("nobody")
    """The player or group that wins."""
    payoff: Expression | None = None
    """What each `player` gains, where winning is a matter of degree."""
