"""The compiled form that returns at each question, and can be resumed there."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from types import CodeType

from rulepress.engine.compiler import Compiler, compile_function, variables_of, waits
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import (
    constant,
    statements,
    variable,
)

ENDED = -1
RAN_OUT = -2
"""Program counters for after an ending, and for after the last step of an excerpt or a routine."""


@dataclass
class Stepping(Compiler):
    """`advance` runs to the next question.

    To resume, it finds its way back to question number `pc`, skipping all else; from there on
    `pc` is zero. Questions are numbered in order, so those within any instruction are a range.
    A call is a question to the machine, which answers with what the routine gives.
    """

    stops: list[core.Prompt | core.CallSite] = field(default_factory=list)

    def compile(
        self, block: core.Block, outer: Sequence[core.Local], inner: Sequence[core.Local]
    ) -> CodeType:
        body = self.code(
            "prologue\n"
            "if not pc: outer = saved\n"
            "steps\n"
            "return ran_out, frozen, inner, (), (), rounds",
            prologue=self.prologue(),
            outer=variables_of(outer),
            steps=self.steps(block),
            ran_out=constant(RAN_OUT),
            inner=variables_of(inner),
        )
        template = "def advance(pc, stats, saved, answer, events):\n body"
        return compile_function(statements(template, body=body))

    def block(self, block: core.Block) -> list[ast.stmt]:
        compiled: list[ast.stmt] = []
        last_asked = len(self.stops) + waits(block)
        for asks, run in groupby(block, key=lambda instruction: waits((instruction,)) > 0):
            if asks:
                compiled += [statement for it in run for statement in self._resumable(it)]
            elif body := super().block(tuple(run)):
                is_skipped = len(self.stops) < last_asked
                compiled += statements("if not pc:\n body", body=body) if is_skipped else body
        return compiled

    def _resumable(self, it: core.Instruction) -> list[ast.stmt]:
        match it:
            case core.Branch():
                body = self.block(it.body)
                last = constant(len(self.stops))
                template = "if (pc <= last if pc else test):\n body\nelse:\n otherwise"
                otherwise = self.block(it.otherwise)
                code = statements(template, last=last, test=it.test, body=body, otherwise=otherwise)
            case core.Loop():
                body = [*self.count_pass(it), *self.block(it.body)]
                code = statements("while pc or test:\n body", test=it.test, body=body)
            case core.Each():
                code = statements(
                    "if not pc: rest = spend(items)\n"
                    "while pc or rest:\n"
                    " if not pc: item, rest = rest[0], rest[1:]\n"
                    " body",
                    rest=variable(it.rest.variable),
                    item=variable(it.item.variable),
                    items=it.items,
                    body=self.block(it.body),
                )
            case _:
                code = self.instruction(it)
        return statements("if pc <= last:\n code", last=constant(len(self.stops)), code=code)

    def ask(self, ask: core.Ask) -> list[ast.stmt]:
        return self._stop(ask.prompt, ask.into, ask.pool, ask.who)

    def call(self, call: core.Call) -> list[ast.stmt]:
        return self._stop(call.site, call.into, call.inputs, call.routine)

    def _stop(
        self, site: core.Prompt | core.CallSite, into: ast.expr, what: ast.expr, whom: ast.expr
    ) -> list[ast.stmt]:
        self.stops.append(site)
        return self.code(
            "if not pc: return number, frozen, kept, what, whom, rounds\n"
            "kept, into, pc = saved, answer, 0",
            number=constant(len(self.stops)),
            kept=variables_of(site.locals),
            what=what,
            whom=whom,
            into=into,
        )

    def end(self, end: core.Finish) -> list[ast.stmt]:
        template = "return ended, frozen, (ending, winners), (), (), rounds"
        ending = constant(end.ending)
        return self.code(template, ended=constant(ENDED), ending=ending, winners=end.winners)

    def new_round(self) -> list[ast.stmt]:
        return statements("rounds += 1")
