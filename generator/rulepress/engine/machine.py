"""A state offers a question, and an answer gives the next state."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from itertools import repeat, starmap
from math import floor
from types import CodeType
from typing import Any

from rulepress.diagnostics import UsageError
from rulepress.engine.compiler import ENDED, RAN_OUT, Running, Stepping
from rulepress.engine.sharing import keep
from rulepress.engine.state import (
    Event,
    IllegalAnswerError,
    Outcome,
    Playout,
    Question,
    State,
    Turn,
)
from rulepress.engine.table import FAULTS, Tabletop
from rulepress.rules.program.instructions import EventSite, Program, Prompt
from rulepress.rules.program.runtime import PlayError
from rulepress.rules.program.types import Value

MOST_ROUNDS = 10_000
MOST_EVENTS = 200_000
"""Between two questions."""


class _Events(list[Event]):
    def append(self, event: Event) -> None:
        if len(self) == MOST_EVENTS:
            message = f"more than {MOST_EVENTS:,} things happen without anything being asked"
            raise PlayError(message, "check that the steps around this one come to an end")
        super().append(event)


@lru_cache(maxsize=512)
def _stepping(
    program: Program, rules: tuple[str, ...], narrating: bool, checking: bool
) -> tuple[CodeType, list[Prompt], list[EventSite]]:
    compiler = Stepping(program, narrating, checking)
    sections = tuple(program.sections[rule] for rule in rules)
    if sections:
        code = compiler.compile(sections, sections[0].outer, sections[-1].inner)
    else:
        code = compiler.compile(program.body, (), ())
    return code, compiler.prompts, compiler.sites


@lru_cache(maxsize=32)
def _running(program: Program, checking: bool) -> CodeType:
    return Running(program, narrating=False, checking=checking).compile(program.body)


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
        if not table.game.has_logic:
            raise UsageError(f"{table.game.id} cannot be played: none of its rules has steps")
        self.table = table
        self._rules, self._narrating, self._checking = rules, narrating, checking
        self._namespace: dict[str, Any] = table.namespace | {
            "groups_agree": groups_agree,
            "keep": keep,
            "floor": floor,
        }

    def start(self, stats: tuple[Value, ...] | None = None, outer: tuple[Value, ...] = ()) -> Turn:
        """Run to the first question. Rules played alone take a position and their outer names."""
        return self._run(0, self.table.start if stats is None else stats, outer, None)

    def answer(self, state: State, answer: Value) -> Turn:
        question = state.question
        if question is None or answer not in question.pool:
            raise IllegalAnswerError(answer, question.legal() if question else [])
        # The pool's own item, as `True` would pass for 1.
        own = question.pool[question.pool.index(answer)]
        return self._run(state.pc, state.stats, state.locals, own)

    def follow(self, state: State) -> Iterator[tuple[Turn, int]]:
        """What each legal answer leads to, with its share of the pool."""
        for answer, weight in state.question.weights.items() if state.question else ():
            yield self._run(state.pc, state.stats, state.locals, answer), weight

    def run_through(
        self, stats: tuple[Value, ...], outer: tuple[Value, ...]
    ) -> tuple[tuple[Value, ...], tuple[Value, ...]] | None:
        """Like `start`, only faster: the stats and locals after rules that ask and end nothing."""
        try:
            pc, stats, kept, _, _, _ = self._stepper[0](0, stats, outer, None, [])
        except FAULTS as error:
            raise self.table.fault(error) from None
        return (stats, kept) if pc == RAN_OUT else None

    def playout(
        self,
        random: Callable[[], float],
        most_rounds: int = MOST_ROUNDS,
        *,
        start: tuple[Value, ...] | None = None,
        gives_up: Callable[[tuple[Value, ...]], bool] | None = None,
        every: int = 1,
    ) -> Playout:
        """The game that drawing every answer with `random` gives, only faster.

        `gives_up` sees the stats after `every` so many rounds, and can cut the game short.
        """
        stats, every = start or self.table.start, every if gives_up else most_rounds
        try:
            return Playout._make(self._playout(stats, random, most_rounds, gives_up, every))
        except FAULTS as error:
            raise self.table.fault(error) from None

    def playouts(self, random: Callable[[], float], games: int) -> dict[Playout, int]:
        """As many calls of `playout`, only faster: how often each result came."""
        play, same = self._playout, (self.table.start, random, MOST_ROUNDS, None, MOST_ROUNDS)
        try:
            results = Counter(starmap(play, repeat(same, games)))
        except FAULTS as error:
            raise self.table.fault(error) from None
        return {Playout._make(result): count for result, count in results.items()}

    @cached_property
    def _playout(self) -> Callable[..., Any]:
        exec(_running(self.table.game.program, self._checking), self._namespace)
        playout: Callable[..., Any] = self._namespace["playout"]
        return playout

    @cached_property
    def _stepper(self) -> tuple[Callable[..., Any], list[Prompt]]:
        program = self.table.game.program
        code, prompts, sites = _stepping(program, self._rules, self._narrating, self._checking)
        self._namespace["sites"] = sites
        exec(code, self._namespace)
        return self._namespace["advance"], prompts

    def _run(
        self, pc: int, stats: tuple[Value, ...], saved: tuple[Value, ...], answer: Value
    ) -> Turn:
        advance, prompts = self._stepper
        events: list[Event] = _Events() if self._narrating else []
        try:
            pc, stats, kept, pool, seats, rounds = advance(pc, stats, saved, answer, events)
        except FAULTS as error:
            raise self.table.fault(error) from None
        if pc == ENDED:
            return Turn(State(pc, stats, (), None, Outcome(*kept)), events, rounds)
        question = Question(prompts[pc - 1], seats, pool) if pc > 0 else None
        return Turn(State(pc, stats, kept, question), events, rounds)
