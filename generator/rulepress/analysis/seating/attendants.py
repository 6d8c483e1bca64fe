"""Lets other code sit in on compiled play: hear its events, and narrow the answers to a choice."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rulepress.analysis.seating.variants import variant
from rulepress.engine.state import Event, Question
from rulepress.engine.table import Tabletop
from rulepress.rules.planning.calls import THIS
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import constant, expression, stamp, statements, tuple_of, variable
from rulepress.rules.program.program import Program
from rulepress.rules.program.types import Value

Answers = tuple[Value, ...]


class Attendant:
    """One that plays a seat must go by the events that have that seat in their audience."""

    def heeds(self, site: core.EventSite) -> bool:
        return False

    def minds(self, prompt: core.Prompt) -> bool:
        return False

    def begin(self) -> None:
        """A new game starts."""

    def see(self, event: Event) -> None:
        """Any that it `heeds`, whoever is in the audience."""

    def narrow(self, question: Question, this: Value) -> Answers:
        """Any that it `minds`. `this` is the card whose effect asks. The answer is one of these."""
        return question.pool

    def hear(self, answer: Value) -> None:
        """To the question that it last narrowed."""


def attended(
    table: Tabletop, program: Program, attendants: Sequence[Attendant], **names: object
) -> Tabletop:
    """A table that plays the program. Each attendant narrows what those before it have left."""
    hooks = _Hooks()
    for attendant in attendants:
        program = replace(program, body=(hooks.step(attendant.begin), *program.body))
        program = program.rewritten(partial(hooks.around, attendant))
    return variant(table, program, hooks=hooks, **names)


class _Hooks(list[Callable[..., Any]]):
    def around(self, attendant: Attendant, it: core.Instruction) -> core.Block:
        if isinstance(it, core.Emit) and attendant.heeds(it.site):
            site = it.site

            def tell(audience: frozenset[int], values: Answers) -> None:
                attendant.see(Event(site, audience, values))

            return self.step(tell, it.audience, it.values, line=it.values.lineno), it
        if isinstance(it, core.Ask) and attendant.minds(it.prompt):
            prompt = it.prompt

            def ask(seats: tuple[int, ...], this: Value, pool: Answers) -> Answers:
                return attendant.narrow(Question(prompt, seats, pool), this)

            cards = (variable(local.variable) for local in prompt.locals if local.name == THIS)
            pool = self._call(ask, it.who, next(cards, constant(None)), it.pool)
            return replace(it, pool=pool), self.step(attendant.hear, it.into)
        return (it,)

    def step(self, hook: Callable[..., None], *inputs: ast.expr, line: int = 1) -> core.Compute:
        (statement,) = statements("call", call=self._call(hook, *inputs))
        return core.Compute((stamp(statement, line),))

    def _call(self, hook: Callable[..., Any], *inputs: ast.expr) -> ast.expr:
        index = constant(len(self))
        self.append(hook)
        return expression("hooks[index](*inputs)", index=index, inputs=tuple_of(inputs))
