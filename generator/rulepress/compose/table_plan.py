"""A table seen from above: what lies in its middle, and what lies before each seat."""

from dataclasses import dataclass

from rulepress.compose.figures import Gallery, Group, Pile


@dataclass(frozen=True, slots=True)
class Spot:
    """Where one pile lies on another, such as a deck on a mat."""

    pile: int
    on: int
    """Both by their index in the middle."""
    across: float
    down: float
    """Of its centre, as shares of what it lies on."""


@dataclass(frozen=True, slots=True)
class TablePlan(Gallery):
    """Its `groups` say the same where no table is drawn, with seats that are alike as one."""

    middle: tuple[Pile, ...]
    seats: tuple[Group, ...]
    """Clockwise."""
    narrator: Group | None = None
    spots: tuple[Spot, ...] = ()
    board: Pile | None = None
    """One of the middle, on which more is to be seen than on the others."""
