"""What tells how well a player is doing."""

from typing import Literal

from rulepress.definition.formulas import Expression
from rulepress.definition.models.model import Model, field


class Score(Model):
    """How well each player is doing. Bots steer by it, but the endings say who wins."""

    shorthand = "is"

    value: Expression = field(key="is")
    """The score of a `player`."""
    best: Literal["high", "low"] = "high"
    """Which way is good."""
    to_come: Expression | None = None
    """Points that a `player` has earned, but that the rules add later. They count until the end."""
