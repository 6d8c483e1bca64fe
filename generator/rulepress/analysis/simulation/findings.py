"""What a simulation suggests is amiss with the rules, for any game."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rulepress.analysis.simulation.coverage import Coverage
from rulepress.analysis.simulation.tally import LockedGame, Tally
from rulepress.diagnostics import Location
from rulepress.rules.game import Game


@dataclass(frozen=True, slots=True)
class Finding:
    kind: Literal["lock", "cut-short", "endless", "idle-rule", "forced-choice"]
    at: Location
    rule: str | None = None
    example: LockedGame | None = None
    games: int = 0
    """How many were locked or cut short."""
    names: tuple[str, ...] = ()
    """What a forced choice chooses."""


def findings_in(game: Game, tally: Tally) -> Iterator[Finding]:
    rounds = game.file.where("each_round")
    if tally.locked:
        yield Finding("lock", rounds, example=tally.quickest_lock, games=tally.locked)
    if game.is_endless:
        yield Finding("endless", game.file.at, games=tally.games)
    elif cut_short := tally.unfinished - tally.locked:
        yield Finding("cut-short", rounds, games=cut_short)
    coverage = Coverage(game.program)
    for id_ in (id_ for id_ in coverage.idle_rules(tally.marks) if game.rules[id_].do):
        yield Finding("idle-rule", game.rules[id_].at, id_)
    for prompt in coverage.forced_choices(tally.marks):
        yield Finding("forced-choice", prompt.at, prompt.rule, names=tuple(prompt.names))
