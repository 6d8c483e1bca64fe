"""Plays a strategy. It is handed events and legal answers, and never the state of the game."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rulepress.analysis.memory import Memory
from rulepress.definition.game.strategies import Strategy
from rulepress.diagnostics import Report, UsageError, did_you_mean
from rulepress.engine.compiler import compile_function
from rulepress.engine.state import Event
from rulepress.engine.table import FAULTS, Tabletop
from rulepress.rules.game import Game
from rulepress.rules.planning.calls import THIS
from rulepress.rules.planning.strategies import HabitPlan, plan_strategy
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import constant, expression, stamp, statements, tuple_of, variable
from rulepress.rules.program.footprints import footprint_of
from rulepress.rules.program.program import Program
from rulepress.rules.program.runtime import MOST_WORK
from rulepress.rules.program.types import Value

Answers = tuple[Value, ...]


def strategy_called(game: Game, id_: str) -> Strategy:
    if id_ not in game.file.strategies:
        hint = did_you_mean(id_, game.file.strategies) or "add one under 'strategies'"
        raise UsageError(f"{game.id} has no strategy called '{id_}'; {hint}")
    return game.file.strategies[id_]


class Strategist:
    def __init__(self, table: Tabletop, id_: str) -> None:
        game, report = table.game, Report()
        plans = plan_strategy(strategy_called(game, id_), game.program, game.scope(), report)
        report.raise_if_failed()
        self._table = table
        self._habits = defaultdict[core.Prompt, list[tuple[HabitPlan, Callable[..., Any]]]](list)
        for plan in plans:
            self._habits[plan.prompt].append((plan, _scoring(table, plan)))
        variables = frozenset[str]().union(*(footprint_of(plan.score).reads for plan in plans))
        self._read = {slot.name for slot in game.program.slots if slot.variable in variables}
        self._prompts = list(self._habits)
        self._sites: list[core.EventSite] = []
        self._memories: list[Memory] = []

    def guiding(self, program: Program) -> Program:
        """The program, calling on this as `strategist`."""
        begin = core.Compute(tuple(statements("strategist.begin()")))
        return replace(program, body=(begin, *program.body)).rewritten(self._guided)

    def begin(self) -> None:
        self._memories = [Memory(self._table) for _ in range(self._table.seats)]

    def tell(self, site: int, audience: frozenset[int], values: tuple[Value, ...]) -> None:
        event = Event(self._sites[site], audience, values)
        for seat in audience:
            self._memories[seat].see(event)

    def narrow(self, prompt: int, asked: tuple[int], this: Value, answers: Answers) -> Answers:
        (seat,) = asked
        self._table.namespace["budget"].left = MOST_WORK
        for plan, scoring in self._habits[self._prompts[prompt]]:
            try:
                scores = [scoring(self._memories[seat].stats, seat, this, it) for it in answers]
            except FAULTS as error:
                raise self._table.fault(error, plan.at) from None
            best = max(scores)
            answers = tuple(it for it, score in zip(answers, scores, strict=True) if score == best)
        return answers

    def _guided(self, it: core.Instruction) -> core.Block:
        if isinstance(it, core.Ask) and it.prompt in self._habits:
            index = constant(self._prompts.index(it.prompt))
            cards = (variable(local.variable) for local in it.prompt.locals if local.name == THIS)
            parts = {"who": it.who, "this": next(cards, constant(None)), "pool": it.pool}
            pool = expression("strategist.narrow(index, who, this, pool)", index=index, **parts)
            return (replace(it, pool=pool),)
        if isinstance(it, core.Emit) and self._matters(it.site):
            index = constant(len(self._sites))
            self._sites.append(it.site)
            template = "strategist.tell(index, seen_by, values)"
            (call,) = statements(template, index=index, seen_by=it.audience, values=it.values)
            return (core.Compute((stamp(call, it.values.lineno),)),)
        return (it,)

    def _matters(self, site: core.EventSite) -> bool:
        concerned = site.types if site.kind in ("choose", "pick") else site.subjects
        return site.kind == "round" or not self._read.isdisjoint(concerned)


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
