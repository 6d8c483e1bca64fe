"""What the steps planned so far have called, for planning and checking the other end."""

from dataclasses import dataclass, field

from rulepress.diagnostics import Location
from rulepress.rules.program.instructions import Slot


@dataclass(frozen=True, slots=True)
class KeywordVersion:
    """A keyword is planned once for each set of zones and stats that it is given."""

    keyword: str
    holdings: tuple[tuple[str, Slot], ...] = ()

    @property
    def routine(self) -> str:
        return ".".join(["keywords", self.keyword, *(slot.name for _, slot in self.holdings)])


@dataclass
class CallBook:
    versions: dict[str, KeywordVersion] = field(default_factory=dict)
    """By routine."""
    without_player: list[tuple[str, Location]] = field(default_factory=list)
    """The routines that were called with nobody for `you`."""
    announced: set[str] = field(default_factory=set)
    cancellable: set[str] = field(default_factory=set)
    """The events with steps that wait to see whether a card cancels them."""
    resolves: bool = False
    enters: bool = False
    """Whether any step has a place do what it does."""
