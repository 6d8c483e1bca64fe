"""How someone wants to print."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from rulepress.definition.layouts.lengths import MM
from rulepress.diagnostics import UsageError, one_of

PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
MOST_BLEED = 10.0
MOST_OFFSET = 10.0

Backs: TypeAlias = Literal["long-edge", "short-edge", "fold", "none"]


@dataclass(frozen=True, slots=True)
class PrintOptions:
    """Lengths here are in millimetres, as people give them."""

    paper: str = "a4"
    backs: Backs = "long-edge"
    """Behind the fronts for either flip edge, beside them to fold over, or left out."""
    bleed: float = 0.0
    back_offset: tuple[float, float] = (0.0, 0.0)
    """How far to move the backs, right and down, to cancel a printer's own shift."""
    low_ink: bool = False

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise UsageError(f"no paper called '{self.paper}'; use {one_of(PAPERS)}")
        if self.backs not in get_args(Backs):
            raise UsageError(f"backs cannot be '{self.backs}'; use {one_of(get_args(Backs))}")
        if not 0 <= self.bleed <= MOST_BLEED:
            raise UsageError(f"the bleed must be from 0 to {MOST_BLEED:g} mm")
        if not all(abs(distance) <= MOST_OFFSET for distance in self.back_offset):
            raise UsageError(f"the backs can move by at most {MOST_OFFSET:g} mm each way")

    @property
    def flip(self) -> Literal["long", "short"] | None:
        """The edge on which the paper turns over, if backs go behind fronts."""
        if self.backs == "long-edge":
            return "long"
        return "short" if self.backs == "short-edge" else None
