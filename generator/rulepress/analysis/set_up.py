"""The position in which a game's first round begins."""

from random import Random

from rulepress.analysis.playthroughs import stages_of
from rulepress.engine.machine import Machine
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.rules.program.types import Value

TRIES = 4
MOST_ANSWERS = 25_000


def after_set_up(table: Tabletop) -> tuple[Value, ...]:
    """The stats after the shortest of a few random set-ups, so that no mishap is shown as usual."""
    if not any(rule.do for rule in table.game.file.setup):
        return table.start
    machine = Machine(table, narrating=True)
    match = min((_set_up(machine, seed) for seed in range(TRIES)), key=lambda it: len(it.answers))
    return stages_of(table.game, match.events, match.state.stats)[0].stats


def _set_up(machine: Machine, seed: int) -> Match:
    match, random = Match(machine), Random(seed).random
    while match.question and not match.rounds and len(match.answers) < MOST_ANSWERS:
        match.answer_at_random(random)
    return match
