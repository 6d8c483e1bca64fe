"""What a simulation suggests is amiss with the rules, for any game."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rulepress.analysis.simulation.coverage import Coverage
from rulepress.analysis.simulation.tally import LockedGame, Tally
from rulepress.diagnostics import Location
from rulepress.engine.machine import MOST_ROUNDS
from rulepress.rules.game import Game


@dataclass(frozen=True, slots=True)
class Finding:
    kind: Literal["lock", "cut-short", "idle-rule", "forced-choice"]
    message: str
    at: Location
    rule: str | None = None
    example: LockedGame | None = None


def findings_in(game: Game, tally: Tally) -> Iterator[Finding]:
    of_all = f"of {tally.games:,} game{'s' * (tally.games != 1)}"
    rounds = game.file.where("each_round")
    if tally.locked:
        message = (
            f"suspected lock: {tally.locked:,} {of_all} reached a position from which play only "
            "circles among a few others"
        )
        yield Finding("lock", message, rounds, example=tally.quickest_lock)
    if cut_short := tally.unfinished - tally.locked:
        message = f"{cut_short:,} {of_all} ran past {MOST_ROUNDS:,} rounds, or stuck within one"
        yield Finding("cut-short", message, rounds)
    coverage = Coverage(game.program)
    for id_ in (id_ for id_ in coverage.idle_rules(tally.marks) if game.rules[id_].do):
        yield Finding("idle-rule", f"the rule '{id_}' never did anything", game.rules[id_].at, id_)
    for prompt in coverage.forced_choices(tally.marks):
        message = f"the choice of '{', '.join(prompt.names)}' never had more than one legal answer"
        yield Finding("forced-choice", message, prompt.at, prompt.rule)
