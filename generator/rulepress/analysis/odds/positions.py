"""The positions that exact odds go through: where each leads, and which are alike."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from rulepress.analysis.odds.ranges import in_play, is_within, widened
from rulepress.analysis.odds.symmetry import Likeness
from rulepress.analysis.seating.strategies import Memories, Strategist
from rulepress.engine.machine import Machine
from rulepress.engine.state import State, Turn
from rulepress.rules.program.types import Value

_FORCED_IN_A_ROW = 50


class Position(NamedTuple):
    state: State
    memories: Memories = ()
    followed: int | None = None
    """The seat whose fate is asked about, where seats are not otherwise told apart."""
    has_ranges: bool = False


class Step(NamedTuple):
    to: Position
    weight: int
    rounds_begun: int = 0
    answers: int = 1


@dataclass(frozen=True, slots=True)
class Positions:
    machine: Machine
    likeness: Likeness
    label: Callable[[Position], Hashable]
    """Names a position that has no question."""
    strategist: Strategist | None = None
    """The one that the machine's program calls on."""

    def start(self, followed: int | None = None) -> Step:
        return self.step(self.machine.start(), 1, followed)

    def step(self, turn: Turn, weight: int, followed: int | None = None) -> Step:
        """A question with one answer needs no position, unless there is no end of them."""
        answers = 1
        while (question := turn.state.question) and answers <= _FORCED_IN_A_ROW:
            if turn.rounds_begun or len(set(question.pool)) > 1:
                break
            turn, answers = self.machine.answer(turn.state, question.pool[0]), answers + 1
        memories = self.strategist.memories if self.strategist else ()
        return Step(Position(turn.state, memories, followed), weight, turn.rounds_begun, answers)

    def after(self, position: Position, answer: Value, weight: int = 1) -> Step:
        if self.strategist:
            self.strategist.memories = position.memories
        return self.step(self.machine.answer(position.state, answer), weight, position.followed)

    def key(self, position: Position) -> Hashable:
        state, memories, followed, has_ranges = position
        # A range no longer says which question its number led to.
        asked = state.question[1:] if has_ranges and state.question else None
        return self.likeness(state, followed), memories, asked

    def follow(self, position: Position, ceiling: int) -> Iterator[Step]:
        """One with a number past the ceiling leads only to its like, with a range for that."""
        if not position.has_ranges and (wide := _widened(position, ceiling)).has_ranges:
            yield Step(wide, 1)
            return
        assert position.state.question
        played = _changed(position, in_play) if position.has_ranges else position
        for answer, weight in position.state.question.weights.items():
            step = self.after(played, answer, weight)
            if position.has_ranges and step.to.state.question:
                step = step._replace(to=_widened(step.to, ceiling))
            yield step


def _widened(position: Position, ceiling: int) -> Position:
    state = position.state
    values = (state.stats, state.locals, position.memories, *(it.locals for it in state.calls))
    if is_within(values, ceiling):
        return position
    return _changed(position, lambda it: widened(it, ceiling))._replace(has_ranges=True)


def _changed(position: Position, change: Callable[[Any], Any]) -> Position:
    state = position.state
    calls = tuple([frame._replace(locals=change(frame.locals)) for frame in state.calls])
    state = replace(state, stats=change(state.stats), locals=change(state.locals), calls=calls)
    return position._replace(state=state, memories=change(position.memories))
