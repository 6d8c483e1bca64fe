"""Plays a game at random in every set-up, then gives a mutant the same answers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from rulepress.analysis.examples.claims import readings
from rulepress.analysis.examples.disclosures import disclosures, payoffs
from rulepress.analysis.examples.rule_starts import RuleStart, rule_start, with_rule_starts
from rulepress.analysis.trials.faults import setups
from rulepress.analysis.trials.moments import Moment
from rulepress.diagnostics import ContentError
from rulepress.engine.machine import Machine
from rulepress.engine.state import Turn
from rulepress.engine.stepping import RAN_OUT
from rulepress.engine.table import Tabletop
from rulepress.rules.game import Game, Setup
from rulepress.rules.program.types import Value

ANSWERS_IN_ALL = 20_000
FEWEST_ANSWERS = 100
"""In each set-up."""
LONGEST_GAME = 2_000


class Rehearsal(NamedTuple):
    """In place of a whole game: one keyword or card, from a position."""

    owner: str
    moment: Moment


@dataclass(frozen=True, slots=True)
class RecordedGame:
    """One game of the original."""

    setup: Setup
    answers: tuple[Value, ...]
    behaviour: tuple[object, ...]
    """At the start, and after each answer."""
    starts: tuple[RuleStart, ...]
    rehearsal: Rehearsal | None


class Divergence(NamedTuple):
    record: RecordedGame
    answered: int
    """The two differ once this many answers are given."""


class SideBySide:
    def __init__(self, game: Game, answers: int = ANSWERS_IN_ALL) -> None:
        self._game, self._answers = game, answers
        self.setups = list(setups(game))

    @cached_property
    def records(self) -> list[RecordedGame]:
        """Each set-up's first game comes before any second one, so that differences show early."""
        game = with_rule_starts(self._game)
        each = max(FEWEST_ANSWERS, self._answers // len(self.setups))
        ordered = sorted(self.setups, key=lambda setup: setup.players)
        games = [_games(Machines(game), it, each, seed) for seed, it in enumerate(ordered)]
        return [record for turn in zip_longest(*games) for record in turn if record]

    def divergences(self, mutant: Game) -> Iterator[Divergence]:
        return divergences(self.records, Machines(mutant))


class Machines:
    """Of one game: for each set-up, one for the whole game and one for each routine."""

    def __init__(self, game: Game) -> None:
        self._table = cache(partial(Tabletop, game))
        self.get = cache(self._machine)

    def _machine(self, setup: Setup, rules: tuple[str, ...] = ()) -> Machine:
        return Machine(self._table(setup), rules=rules, narrating=True, groups_agree=True)

    def begun(
        self, setup: Setup, rehearsal: Rehearsal | None
    ) -> tuple[Machine, tuple[Value, ...], Turn]:
        """A machine, the position from which it starts, and its first turn."""
        if rehearsal is None:
            machine = self.get(setup)
            return machine, machine.table.start, machine.start()
        routine, _, stats, inputs, _ = rehearsal.moment
        machine = self.get(setup, (routine,))
        return machine, stats, machine.start(stats, inputs)


def divergences(records: Iterable[RecordedGame], mutant: Machines) -> Iterator[Divergence]:
    """The first difference in each game that has one."""
    for record in records:
        answered = 0
        try:
            machine, before, turn = mutant.begun(record.setup, record.rehearsal)
            while _behaviour(machine.table, before, turn) == record.behaviour[answered]:
                if answered == len(record.answers):
                    break
                answered += 1
                before = turn.state.stats
                turn = machine.answer(turn.state, record.answers[answered - 1])
            else:
                yield Divergence(record, answered)
        except ContentError:
            yield Divergence(record, answered)


def _behaviour(table: Tabletop, before: tuple[Value, ...], turn: Turn) -> object:
    """All that counts as a difference: not words, and not the names that steps give to values."""
    state, question = turn.state, turn.state.question
    asked = question and (question.prompt.names, question.seats, question.weights)
    ended = state.outcome and (state.outcome.ending, set(state.outcome.winners))
    slots = zip(table.game.program.slots, before, state.stats, strict=True)
    # It tells nothing to see, along with everyone else, that a stat stays as it was.
    idle = {slot.name for slot, old, new in slots if old == new}
    learnt = {
        it[:-1]
        for it in disclosures(table.game, turn.events)
        if it.audience
        and not (it.kind == "change" and it.name in idle and len(it.audience) == table.seats)
    }
    # A rehearsal stops before any rule can read what a lasting effect has changed.
    read = readings(table, state.stats) if state.pc == RAN_OUT else {}
    return state.stats, asked, ended, payoffs(table, state), learnt, turn.rounds_begun, read


def _games(machines: Machines, setup: Setup, budget: int, seed: int) -> Iterator[RecordedGame]:
    random = Random(seed)
    while budget > 0:
        record = recorded(machines, setup, random, min(budget * 2, LONGEST_GAME))
        budget -= len(record.answers) + 1
        yield record


def recorded(
    machines: Machines, setup: Setup, random: Random, most: int, rehearsal: Rehearsal | None = None
) -> RecordedGame:
    """Played at random, for at most that many answers."""
    answers: list[Value] = []
    behaviour, starts = list[object](), list[RuleStart]()
    machine, before, turn = machines.begun(setup, rehearsal)
    while True:
        behaviour.append(_behaviour(machine.table, before, turn))
        starts += filter(None, (rule_start(it, len(answers)) for it in turn.events))
        if turn.state.question is None or len(answers) == most:
            return RecordedGame(setup, tuple(answers), tuple(behaviour), tuple(starts), rehearsal)
        answers.append(turn.state.question.draw(random.random))
        before, turn = turn.state.stats, machine.answer(turn.state, answers[-1])
