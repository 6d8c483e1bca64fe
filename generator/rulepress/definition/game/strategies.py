"""Ways of playing that a simulation can assume in place of random play."""

from rulepress.definition.formulas import Expression
from rulepress.definition.game.declarations import Identifier
from rulepress.definition.models.field_types import Word
from rulepress.definition.models.model import Model, field


class Habit(Model):
    """How a `player` makes one choice. Stats and cards read as that player last saw them."""

    choosing: Identifier
    """What is chosen, by the name that its step gives it. Cards ask for an `option`, a `target`,
    a `reaction` or the `next_card`; the card that asks is `this`."""
    condition: Expression | None = field(None, key="if")
    """Only a player for whom this holds has the habit."""
    prefer: Expression
    """Yes for the answers to pick among, if there are any; or a number, highest for those."""


class Strategy(Model):
    """A way of playing. Whatever its habits leave open is chosen at random."""

    name: Word
    """What a report calls it."""
    habits: tuple[Habit, ...]
    """Each narrows the answers that those before it have left."""
