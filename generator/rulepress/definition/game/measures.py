"""Figures of a game's own, for a simulation to give."""

from typing import Literal

from rulepress.definition.formulas import Expression
from rulepress.definition.messages import Name
from rulepress.definition.models.model import Model, field


class Measure(Model):
    """What is read when a game ends. A number gives its mean; a condition, how often it holds."""

    shorthand = "is"

    value: Expression = field(key="is")
    """Its value."""
    name: Name | None = None
    """What a report calls it."""
    of: Literal["table", "player"] = "table"
    """With `player`, it is read for each `player`, and the mean is over them all."""
