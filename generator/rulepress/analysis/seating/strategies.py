"""Plays a strategy. It is handed events and legal answers, and never the state of the game."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from rulepress.analysis.memory import Memory
from rulepress.analysis.seating.attendants import Answers, Attendant
from rulepress.definition.game.strategies import Strategy
from rulepress.diagnostics import Report, UsageError, did_you_mean
from rulepress.engine.compiler import compile_function
from rulepress.engine.state import Event, Question
from rulepress.engine.table import FAULTS, Tabletop
from rulepress.rules.game import Game
from rulepress.rules.planning.strategies import HabitPlan, plan_strategy
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import statements, tuple_of, variable
from rulepress.rules.program.footprints import footprint_of
from rulepress.rules.program.runtime import MOST_WORK
from rulepress.rules.program.types import Value

Memories: TypeAlias = tuple[tuple[Any, ...], ...]
"""For each seat with a strategy, what it knows of the stats and zones that habits read."""
_Habit: TypeAlias = tuple[HabitPlan, Callable[..., Any]]


def strategy_called(game: Game, id_: str) -> Strategy:
    if id_ not in game.file.strategies:
        hint = did_you_mean(id_, game.file.strategies) or "add one under 'strategies'"
        raise UsageError(f"{game.id} has no strategy called '{id_}'; {hint}")
    return game.file.strategies[id_]


class Strategist(Attendant):
    def __init__(self, table: Tabletop, strategies: Mapping[int, str]) -> None:
        """The id of a strategy for each seat that has one."""
        game, report = table.game, Report()
        self._table, self._strategies = table, strategies
        self._habits = defaultdict[tuple[str, core.Prompt], list[_Habit]](list)
        variables: set[str] = set()
        for id_ in dict.fromkeys(strategies.values()):
            strategy = strategy_called(game, id_)
            for plan in plan_strategy(strategy, game.program, game.scope(), report):
                self._habits[id_, plan.prompt].append((plan, _scoring(table, plan)))
                variables |= footprint_of(plan.score).reads
        report.raise_if_failed()
        self._read = {it.name: it for it in game.program.slots if it.variable in variables}
        self._memories: dict[int, Memory] = {}

    @property
    def guides_votes(self) -> bool:
        program, guided = self._table.game.program, {prompt.at for _, prompt in self._habits}
        return any(
            it.kind == "group" and it.at in guided for it in program.prompts_from(program.body)
        )

    @property
    def memories(self) -> Memories:
        return tuple(
            tuple(
                tuple(memory.stats[slot.index]) if slot.has_owners else memory.stats[slot.index]
                for slot in self._read.values()
            )
            for memory in self._memories.values()
        )

    @memories.setter
    def memories(self, memories: Memories) -> None:
        self.begin()
        for memory, values in zip(self._memories.values(), memories, strict=True):
            for slot, value in zip(self._read.values(), values, strict=True):
                memory.stats[slot.index] = list(value) if slot.has_owners else value

    def heeds(self, site: core.EventSite) -> bool:
        concerned = site.types if site.kind in ("choose", "pick") else site.subjects
        return site.kind == "round" or not self._read.keys().isdisjoint(concerned)

    def minds(self, prompt: core.Prompt) -> bool:
        return any((id_, prompt) in self._habits for id_ in self._strategies.values())

    def begin(self) -> None:
        self._memories = {seat: Memory(self._table) for seat in self._strategies}

    def see(self, event: Event) -> None:
        for seat in self._memories.keys() & event.audience:
            self._memories[seat].see(event)

    def narrow(self, question: Question, this: Value) -> Answers:
        prompt, (seat,), answers = question
        self._table.namespace["budget"].left = MOST_WORK
        for plan, scoring in self._habits.get((self._strategies.get(seat, ""), prompt), ()):
            try:
                scores = [scoring(self._memories[seat].stats, seat, this, it) for it in answers]
            except FAULTS as error:
                raise self._table.fault(error, plan.at) from None
            best = max(scores)
            answers = tuple(it for it, score in zip(answers, scores, strict=True) if score == best)
        return answers


def _scoring(table: Tabletop, plan: HabitPlan) -> Callable[..., Any]:
    facts = {
        name: {**fact.of_card, None: 0 if fact.type.kind == "number" else None}
        for name, fact in table.game.names.facts.items()
    }
    definition = statements(
        "def scoring(known, player, this, answer):\n slots = known\n parts = answer\n return score",
        slots=tuple_of([variable(slot.variable) for slot in table.game.program.slots]),
        parts=tuple_of(plan.parts) if len(plan.parts) > 1 else plan.parts[0],
        score=plan.score,
    )
    namespace: dict[str, Any] = table.namespace | {"facts": facts}
    exec(compile_function(definition), namespace)
    scoring: Callable[..., Any] = namespace["scoring"]
    return scoring
