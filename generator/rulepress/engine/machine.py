"""A state offers a question, and an answer gives the next state."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import repeat, starmap
from math import floor
from types import CodeType
from typing import Any, TypeAlias, TypeVar

from rulepress.diagnostics import UsageError
from rulepress.engine.running import GameOver, Running, RunningRoutine
from rulepress.engine.sharing import keep
from rulepress.engine.sieves import OnDemand, new_sieve
from rulepress.engine.state import (
    Event,
    Frame,
    IllegalAnswerError,
    Outcome,
    Playout,
    Question,
    State,
    Turn,
)
from rulepress.engine.stepping import ENDED, RAN_OUT, Stepping
from rulepress.engine.table import FAULTS, Tabletop
from rulepress.rules.program.instructions import CallSite, EventSite, Prompt
from rulepress.rules.program.program import Program
from rulepress.rules.program.runtime import Budget, PlayError
from rulepress.rules.program.types import Value

MOST_ROUNDS = 10_000
MOST_EVENTS = 200_000
"""Between two questions."""

Site = TypeVar("Site", Prompt, EventSite)
Stops: TypeAlias = list[Prompt | CallSite]
Values: TypeAlias = tuple[Value, ...]


class _Events(list[Event]):
    def append(self, event: Event) -> None:
        if len(self) == MOST_EVENTS:
            message = f"more than {MOST_EVENTS:,} things happen without anything being asked"
            raise PlayError(message, "check that the steps around this one come to an end")
        super().append(event)


@lru_cache(maxsize=4096)
def _stepping(
    program: Program, rules: tuple[str, ...], routine: str, narrating: bool, checking: bool
) -> tuple[CodeType, Stops, list[EventSite]]:
    compiler = Stepping(program, narrating, checking)
    sections = (
        (program.routines[routine],) if routine else tuple(map(program.sections.__getitem__, rules))
    )
    if sections:
        code = compiler.compile(sections, sections[0].outer, sections[-1].inner)
    else:
        code = compiler.compile(program.body, (), ())
    return code, compiler.stops, compiler.sites


@lru_cache(maxsize=4096)
def _running(program: Program, routine: str, checking: bool) -> CodeType:
    if routine:
        return RunningRoutine(program, False, checking).compile_routine(program.routines[routine])
    return Running(program, narrating=False, checking=checking).compile(program.body)


@lru_cache(maxsize=16_384)
def _within(site: Site, rule: str) -> Site:
    """What happens in a routine counts as a part of the rule that led to it."""
    return replace(site, rule=rule)


class Machine:
    """Plays a whole game, or only the given rules, one after another.

    `narrating` makes events. `checking` tests the invariants after each step. With
    `groups_agree`, a group's choice is one question instead of a vote of its seats; under random
    play the two come to the same.
    """

    def __init__(
        self,
        table: Tabletop,
        *,
        rules: tuple[str, ...] = (),
        narrating: bool = False,
        checking: bool = False,
        groups_agree: bool = False,
    ) -> None:
        if not (table.game.has_logic or rules):
            raise UsageError(f"{table.game.id} cannot be played: none of its rules has steps")
        self.table = table
        self._rules, self._narrating, self._checking = rules, narrating, checking
        self._namespace: dict[str, Any] = table.namespace | {
            "groups_agree": groups_agree,
            "keep": keep,
            "floor": floor,
            "new_sieve": new_sieve,
            "filter": filter,
        }
        # A game may have thousands of routines, of which one match runs a few.
        self._steppers = OnDemand(self._stepper)

    def start(self, stats: Values | None = None, outer: Values = ()) -> Turn:
        """Run to the first question. Rules played alone take a position and their outer names."""
        return self._run(0, self.table.start if stats is None else stats, outer, None)

    def answer(self, state: State, answer: Value) -> Turn:
        question = state.question
        if question is None or answer not in question.pool:
            raise IllegalAnswerError(answer, question.legal() if question else [])
        # The pool's own item, as `True` would pass for 1.
        own = question.pool[question.pool.index(answer)]
        return self._run(state.pc, state.stats, state.locals, own, state.calls)

    def follow(self, state: State) -> Iterator[tuple[Turn, int]]:
        """What each legal answer leads to, with its share of the pool."""
        for answer, weight in state.question.weights.items() if state.question else ():
            yield self._run(state.pc, state.stats, state.locals, answer, state.calls), weight

    def run_through(self, stats: Values, outer: Values) -> tuple[Values, Values] | None:
        """Like `start`, only faster: the stats and locals after rules that only compute."""
        try:
            pc, stats, kept, _, _, _ = self._steppers[""][0](0, stats, outer, None, [])
        except FAULTS as error:
            raise self.table.fault(error) from None
        return (stats, kept) if pc == RAN_OUT else None

    def playout(
        self,
        random: Callable[[], float],
        most_rounds: int | None = None,
        *,
        start: Values | None = None,
        gives_up: Callable[[Values], bool] | None = None,
        every: int = 1,
    ) -> Playout:
        """The game that drawing every answer with `random` gives, only faster.

        `gives_up` sees the stats after `every` so many rounds, and can cut the game short.
        """
        if most_rounds is None:
            most_rounds = self.table.game.most_rounds(MOST_ROUNDS)
        stats, every = start or self.table.start, every if gives_up else most_rounds
        try:
            return Playout._make(self._playout(stats, random, most_rounds, gives_up, every))
        except FAULTS as error:
            raise self.table.fault(error) from None

    def playouts(self, random: Callable[[], float], games: int) -> dict[Playout, int]:
        """As many calls of `playout`, only faster: how often each result came."""
        most_rounds = self.table.game.most_rounds(MOST_ROUNDS)
        play, same = self._playout, (self.table.start, random, most_rounds, None, most_rounds)
        try:
            results = Counter(starmap(play, repeat(same, games)))
        except FAULTS as error:
            raise self.table.fault(error) from None
        return {Playout._make(result): count for result, count in results.items()}

    @cached_property
    def _playout(self) -> Callable[..., Any]:
        self._namespace |= {"routines": OnDemand(self._runner), "GameOver": GameOver}
        return self._runner("")

    def _runner(self, routine: str) -> Callable[..., Any]:
        exec(_running(self.table.game.program, routine, self._checking), self._namespace)
        runner: Callable[..., Any] = self._namespace["routine" if routine else "playout"]
        return runner

    def _stepper(self, routine: str) -> tuple[Callable[..., Any], Stops]:
        program, rules = self.table.game.program, () if routine else self._rules
        code, stops, sites = _stepping(program, rules, routine, self._narrating, self._checking)
        namespace: dict[str, Any] = self._namespace | {"sites": sites}
        exec(code, namespace)
        return namespace["advance"], stops

    def _run(
        self, pc: int, stats: Values, saved: Values, answer: Value, calls: tuple[Frame, ...] = ()
    ) -> Turn:
        """Goes in and out of routines, as far as the next question."""
        events: list[Event] = _Events() if self._narrating else []
        rounds, budget = 0, None
        while True:
            advance, stops = self._steppers[calls[-1].routine if calls else ""]
            told = len(events)
            try:
                pc, stats, kept, what, whom, begun = advance(pc, stats, saved, answer, events)
            except FAULTS as error:
                raise self.table.fault(error, chain=_chain(calls)) from None
            rounds += begun
            if calls:
                rule = calls[0].rule
                events[told:] = [_in_routine(it, calls) for it in events[told:]]
            if pc == ENDED:
                return Turn(State(pc, stats, (), None, Outcome(*kept)), events, rounds)
            if pc == RAN_OUT and not calls:
                return Turn(State(pc, stats, kept, None), events, rounds)
            if pc == RAN_OUT:
                pc, saved, answer, calls = calls[-1].pc, calls[-1].locals, kept, calls[:-1]
            elif isinstance(stop := stops[pc - 1], Prompt):
                question = Question(_within(stop, rule) if calls else stop, whom, what)
                return Turn(State(pc, stats, kept, question, None, calls), events, rounds)
            else:
                try:
                    budget = budget or Budget()
                    budget.deeper(_chain(calls), whom)
                except PlayError as error:
                    raise self.table.fault(error, stop.at) from None
                calls += (Frame(pc, kept, whom, rule if calls else stop.rule),)
                pc, saved = 0, what


def _in_routine(event: Event, calls: tuple[Frame, ...]) -> Event:
    depth = sum([frame.routine.startswith("cards.") for frame in calls])
    return event._replace(site=_within(event.site, calls[0].rule), depth=depth)


def _chain(calls: tuple[Frame, ...]) -> tuple[str, ...]:
    return tuple([frame.routine for frame in calls])
