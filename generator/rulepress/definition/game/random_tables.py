"""A table whose row the dice choose."""

from rulepress.definition.game.examples import Example
from rulepress.definition.game.step import Step
from rulepress.definition.messages import Passage
from rulepress.definition.models.field_types import OneOrMany, Word
from rulepress.definition.models.model import Model, field


class RandomRow(Model):
    """A result of a random table."""

    shorthand = "text"

    text: OneOrMany[Passage]
    """What it says: a cell for each column."""
    do: tuple[Step, ...] = ()
    """The steps that are taken when it comes up. They can speak of `you`."""
    examples: tuple[Example, ...] = ()
    """Examples of those steps. They are checked, and not printed."""


class RandomTable(Model):
    """A table to roll on. It has `rows`, `results` or a `file`."""

    title: Passage
    """Its heading."""
    text: Passage | None = None
    """When to roll on it."""
    roll: Word | None = None
    """The dice: `d20`, `2d6`, `d66`, `d%`, or a kind of die, as in `4 fate`."""
    columns: OneOrMany[Passage] = ()
    """The headings after that of the dice."""
    rows: dict[Word, RandomRow] = field({})
    """Each row by its range: `1`, `2–5`, `10+`, `6 or less`."""
    results: tuple[RandomRow, ...] = ()
    """Rows with no ranges: one for each number that the dice can show, from the lowest."""
    file: Word | None = None
    """A spreadsheet in the game's folder. One column has the ranges, headed by the dice."""
    chances: bool = False
    """Print the chance of each row."""
    on_reference: bool = False
    """Print it on the one-page reference too."""
