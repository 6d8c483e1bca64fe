"""A game's simulations: one run for each set-up that was asked about."""

from dataclasses import dataclass
from functools import cached_property

from rulepress.analysis.simulation.findings import Finding, findings_in
from rulepress.analysis.simulation.tally import Tally
from rulepress.rules.game import Game, Setup

UNFINISHED = "unfinished"


@dataclass(frozen=True)
class SimulatedSetup:
    game: Game
    setup: Setup
    tally: Tally

    @property
    def endings(self) -> dict[str, int]:
        """Every ending that the game declares; then `unfinished`, if any game was."""
        counts = {str(id_): self.tally.endings[id_] for id_ in self.game.file.endings}
        if self.tally.unfinished:
            counts[UNFINISHED] = counts.get(UNFINISHED, 0) + self.tally.unfinished
        return counts

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(findings_in(self.game, self.tally))


@dataclass(frozen=True, slots=True)
class Simulation:
    game: Game
    reference: str
    """How a command names the game."""
    seed: int
    strategy: str | None
    compared: str | None
    """The ruling of which each option was played."""
    runs: tuple[SimulatedSetup, ...]
