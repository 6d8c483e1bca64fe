"""The compiled form that answers every question at random, and plays on to the end."""

import ast
from dataclasses import dataclass
from types import CodeType

from rulepress.engine.compiler import MOST_PASSES, Compiler, compile_function, variables_of, waits
from rulepress.engine.loops import Loops
from rulepress.engine.sieves import Sieves
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import (
    constant,
    stamp,
    statements,
)

_CUT_SHORT = (constant(None), constant(()))


class GameOver(Exception):  # noqa: N818 (it is no error)
    """Carries the ending, the winners and the count of actions out of a routine."""


@dataclass
class Running(Compiler):
    """`playout` plays a whole game at random. It draws as `Question.draw` does.

    After `every` so many rounds it shows the stats to `gives_up`, and stops if that says so.
    """

    def compile(self, block: core.Block) -> CodeType:
        steps = self.steps(block)
        if self.program.routines:
            steps = statements(
                "chain = ()\n"
                "try:\n steps\n"
                "except GameOver as over:\n"
                " return over.args[0], over.args[1], rounds, over.args[2]",
                steps=steps,
            )
        body = self.code(
            "prologue\n"
            "actions, next_look = 0, every if every < most_rounds else most_rounds\n"
            "steps\n"
            "return None, (), rounds, actions",
            prologue=self.prologue(),
            steps=steps,
        )
        return self.function(
            "def playout(stats, random, most_rounds, gives_up, every):\n body", body
        )

    def function(self, template: str, body: list[ast.stmt], *, repeats: bool = False) -> CodeType:
        if self.checking:
            return compile_function(statements(template, body=body))
        sieves = Sieves()
        (function,) = statements(template, body=sieves.rewritten(body))
        loops = Loops(function)
        function = loops.rewritten(function, repeats=repeats)
        return compile_function([*sieves.definitions, *loops.definitions, function])

    def count_pass(self, loop: core.Loop) -> list[ast.stmt]:
        if any(isinstance(it, core.NewRound) for it in loop.body):
            return []
        if not waits(loop.body):
            return super().count_pass(loop)
        return statements("passes -= 1\nif passes < 0:\n over", over=self.over(*_CUT_SHORT))

    def ask(self, ask: core.Ask) -> list[ast.stmt]:
        template = "answers = pool\ninto = answers[floor(random() * len(answers))]\nactions += 1"
        return statements(template, pool=ask.pool, into=ask.into)

    def call(self, call: core.Call) -> list[ast.stmt]:
        code = self.code(
            "called = routine\n"
            "slots, into, actions = "
            "routines[called](slots, inputs, random, actions, deeper(chain, called))",
            routine=call.routine,
            inputs=call.inputs,
            into=call.into,
        )
        return [stamp(statement, call.inputs.lineno) for statement in code]

    def end(self, end: core.Finish) -> list[ast.stmt]:
        return self.over(constant(end.ending), end.winners)

    def over(self, ending: ast.expr, winners: ast.expr) -> list[ast.stmt]:
        return statements("return ending, winners, rounds, actions", ending=ending, winners=winners)

    def new_round(self) -> list[ast.stmt]:
        begin = self.code(
            "if rounds == next_look:\n"
            " if rounds == most_rounds or gives_up(frozen): return None, (), rounds, actions\n"
            " next_look = min(rounds + every, most_rounds)\n"
            "rounds += 1"
        )
        return [*begin, *self.refill()]


@dataclass
class RunningRoutine(Running):
    """What `playout` calls. `chain` has the ids of the routines that are under way."""

    def compile_routine(self, routine: core.Section) -> CodeType:
        body = self.code(
            "slots, outer, passes = stats, inputs, most\nsteps\nreturn slots, inner, actions",
            outer=variables_of(routine.outer),
            most=constant(MOST_PASSES),
            steps=self.steps(routine.body),
            inner=variables_of(routine.inner),
        )
        template = "def routine(stats, inputs, random, actions, chain):\n body"
        return self.function(template, body, repeats=True)

    def call(self, call: core.Call) -> list[ast.stmt]:
        """A keyword with no loop and no call of its own takes less time than calling it does."""
        callee = self.program.routines.get(call.callee)
        kinds = core.Call | core.Loop | core.Each
        if callee is None or any(isinstance(it, kinds) for it in core.walk(callee.body)):
            return super().call(call)
        return statements(
            "outer = inputs\nsteps\ninto = inner",
            outer=variables_of(callee.outer),
            inputs=call.inputs,
            steps=self.block(callee.body),
            into=call.into,
            inner=variables_of(callee.inner),
        )

    def over(self, ending: ast.expr, winners: ast.expr) -> list[ast.stmt]:
        template = "raise GameOver(ending, winners, actions)"
        return statements(template, ending=ending, winners=winners)
