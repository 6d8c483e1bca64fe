"""Checks a strategy against the choices that the rules offer."""

import ast
from dataclasses import dataclass, replace

from rulepress.definition.game.strategies import Habit, Strategy
from rulepress.diagnostics import ContentError, Location, Report, did_you_mean
from rulepress.files.yaml.nodes import place_of
from rulepress.rules.expressions.scope import Scope
from rulepress.rules.planning.calls import THIS
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import constant, expression, variable
from rulepress.rules.program.program import Program
from rulepress.rules.program.types import NUMBER, PLAYER, Typed


@dataclass(frozen=True, slots=True)
class HabitPlan:
    prompt: core.Prompt
    at: Location
    score: ast.expr
    """Of an answer. It reads the slots, `player`, `this`, and the variables in `parts`."""
    parts: tuple[ast.expr, ...]


def plan_strategy(
    strategy: Strategy, logic: Program, scope: Scope, report: Report
) -> list[HabitPlan]:
    choices = [it for it in logic.prompts_from(logic.body) if it.kind == "choice"]
    scope = replace(scope, locals={"player": Typed(variable("player"), PLAYER)})
    if scope.names.abilities and THIS not in scope.names.declared:
        scope = scope.with_locals({THIS: Typed(variable(THIS), scope.names.any_card)})
    plans = []
    for habit in strategy.habits:
        with report.catching():
            prompts = [prompt for prompt in choices if habit.choosing in prompt.names]
            if not prompts and not logic.is_partial:
                name, at = habit.choosing, place_of(habit.choosing)
                hint = did_you_mean(name, [n for it in choices for n in it.names])
                message = f"no player ever chooses '{name}'"
                raise ContentError.at(at, message, hint, code="unknown-name", subject=name)
            plans += [_plan(habit, prompt, scope) for prompt in prompts]
    return plans


def _plan(habit: Habit, prompt: core.Prompt, scope: Scope) -> HabitPlan:
    applies = scope.condition(habit.condition) if habit.condition else constant(True)
    parts = tuple(variable(f"part{index}") for index in range(len(prompt.names)))
    answer = dict(zip(prompt.names, map(Typed, parts, prompt.types), strict=True))
    scope = scope.with_locals(answer)
    value = scope.value(habit.prefer)
    score = value.code if value.type.kind == NUMBER.kind else scope.condition(habit.prefer)
    code = expression("score if applies else 0", score=score, applies=applies)
    return HabitPlan(prompt, habit.at, code, parts)
