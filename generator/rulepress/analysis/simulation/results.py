"""A game's simulations: one run for each set-up that was asked about."""

from dataclasses import dataclass
from functools import cached_property

from rulepress.analysis.seating.lineup import Lineup
from rulepress.analysis.simulation.alarms import Alarm, alarms_in
from rulepress.analysis.simulation.figures import Figures
from rulepress.analysis.simulation.findings import Finding, findings_in
from rulepress.analysis.simulation.tally import UNFINISHED, Tally
from rulepress.rules.game import Game, Setup


@dataclass(frozen=True)
class SimulatedSetup:
    lineup: Lineup
    figures: Figures
    changes: dict[str, str]
    """The numbers and facts that differ from the game's files."""

    @property
    def game(self) -> Game:
        return self.figures.table.game

    @property
    def setup(self) -> Setup:
        return self.figures.table.setup

    @property
    def tally(self) -> Tally:
        return self.figures.tally

    @property
    def endings(self) -> dict[str, int]:
        """Every ending that the game declares; then `unfinished`, if any game was."""
        ids = [*map(str, self.game.file.endings), *([UNFINISHED] if self.tally.unfinished else [])]
        return {id_: self.tally.ended(id_) for id_ in ids}

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(findings_in(self.game, self.tally))

    @cached_property
    def alarms(self) -> tuple[Alarm, ...]:
        return tuple(alarms_in(self.figures, self.lineup))


@dataclass(frozen=True, slots=True)
class Simulation:
    game: Game
    reference: str
    """How a command names the game."""
    seed: int
    compared: str | None
    """The ruling, number or fact of which several values were played."""
    runs: tuple[SimulatedSetup, ...]
