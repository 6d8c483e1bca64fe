"""Compiles the core language to a Python function.

There are two forms, and they differ only in what happens at a question. `Stepping` returns there
and can be resumed; `Running` answers at random and goes on. Each routine is a function of its own.
"""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from types import CodeType

from rulepress.engine.sharing import Sharing
from rulepress.engine.sieves import Sieves
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import (
    Part,
    constant,
    placed,
    stamp,
    statements,
    tuple_of,
    variable,
)
from rulepress.rules.program.program import Program

FILE_NAME = "<rules>"
MOST_PASSES = 100_000
"""Of all loops together, between two questions or in one round."""

ENDED = -1
RAN_OUT = -2
"""Program counters for after an ending, and for after the last step of an excerpt or a routine."""
_CUT_SHORT = (constant(None), constant(()))


class GameOver(Exception):  # noqa: N818 (it is no error)
    """Carries the ending, the winners and the count of actions out of a routine."""


def compile_function(definition: list[ast.stmt]) -> CodeType:
    return compile(ast.Module(definition, []), FILE_NAME, "exec")


def compile_invariants(program: Program) -> CodeType:
    slots = tuple_of([variable(slot.variable) for slot in program.slots])
    template = "def broken(stats):\n slots = stats\n checks"
    return compile_function(statements(template, slots=slots, checks=program.invariants))


def _waits(block: core.Block) -> int:
    """At how many places it may have to wait for an answer."""
    return sum(isinstance(it, core.Ask | core.Call) for it in core.walk(block))


def _locals(locals_: Sequence[core.Local]) -> ast.expr:
    return tuple_of([variable(local.variable) for local in locals_])


@dataclass
class _Compiler:
    program: Program
    narrating: bool
    checking: bool
    sites: list[core.EventSite] = field(default_factory=list)

    def code(self, template: str, **parts: Part) -> list[ast.stmt]:
        slots = self.program.slots
        if "frozen" in template:
            parts["frozen"] = tuple_of([slot.frozen for slot in slots])
        if "slots" in template:
            parts["slots"] = tuple_of([variable(slot.variable) for slot in slots])
        return statements(template, **parts)

    def steps(self, block: core.Block) -> list[ast.stmt]:
        """Play that is told or checked is kept as it was planned, and so tests what is not."""
        if self.narrating or self.checking:
            return self.block(block)
        sharing = Sharing(self.program, block)
        memo = statements("memo = [None] * size", size=constant(sharing.size))
        return [*(memo if sharing.size else ()), *self.block(sharing.block)]

    def prologue(self) -> list[ast.stmt]:
        thawed = [
            statement
            for slot in self.program.slots
            if slot.per_player
            for statement in statements("it = list(it)", it=variable(slot.variable))
        ]
        return [*self.code("slots = stats\nrounds = 0"), *thawed, *self.refill()]

    def refill(self) -> list[ast.stmt]:
        return statements("passes = most\nbudget.left = most_work", most=constant(MOST_PASSES))

    def block(self, block: core.Block) -> list[ast.stmt]:
        return [statement for instruction in block for statement in self.instruction(instruction)]

    def instruction(self, it: core.Instruction) -> list[ast.stmt]:
        match it:
            case core.Compute():
                return list(it.statements)
            case core.Section():
                return self.block(it.body)
            case core.Branch():
                body, otherwise = self.block(it.body), self.block(it.otherwise)
                template = "if test:\n body" + ("\nelse:\n otherwise" if otherwise else "")
                parts: dict[str, Part] = {"test": it.test, "body": body, "otherwise": otherwise}
                return statements(template, **parts) if body or otherwise else []
            case core.Loop():
                body = [*self.count_pass(it), *self.block(it.body)]
                return statements("while test:\n body", test=it.test, body=body)
            case core.Each():
                body, item = self.block(it.body), variable(it.item.variable)
                template = "for item in spend(items):\n body"
                loop = statements(template, item=item, items=it.items, body=body) if body else []
                return [stamp(statement, it.items.lineno) for statement in loop]
            case core.Emit() if self.narrating:
                self.sites.append(it.site)
                (telling,) = statements(
                    "events.append(Event(sites[index], seen_by, values))",
                    index=constant(len(self.sites) - 1),
                    seen_by=it.audience,
                    values=it.values,
                )
                return [stamp(telling, it.values.lineno)]
            case core.Check() if self.checking and self.program.invariants:
                template = "if found := broken(slots): violated(found, line)"
                return self.code(template, line=constant(it.line))
            case core.Ask():
                return self.ask(it)
            case core.Call():
                return self.call(it)
            case core.Break():
                return [placed(ast.Break())]
            case core.Finish():
                return self.end(it)
            case core.NewRound():
                return self.new_round()
        return []

    def count_pass(self, loop: core.Loop) -> list[ast.stmt]:
        message = constant(f"this repeats more than {MOST_PASSES:,} times without asking anything")
        hint = constant("check that its steps can ever bring it to an end")
        template = "passes -= 1\nif passes < 0: fail(message, hint)"
        return [stamp(it, loop.line) for it in statements(template, message=message, hint=hint)]

    def ask(self, ask: core.Ask) -> list[ast.stmt]:
        raise NotImplementedError

    def call(self, call: core.Call) -> list[ast.stmt]:
        raise NotImplementedError

    def end(self, end: core.Finish) -> list[ast.stmt]:
        raise NotImplementedError

    def new_round(self) -> list[ast.stmt]:
        raise NotImplementedError


@dataclass
class Stepping(_Compiler):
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
            outer=_locals(outer),
            steps=self.steps(block),
            ran_out=constant(RAN_OUT),
            inner=_locals(inner),
        )
        template = "def advance(pc, stats, saved, answer, events):\n body"
        return compile_function(statements(template, body=body))

    def block(self, block: core.Block) -> list[ast.stmt]:
        compiled: list[ast.stmt] = []
        last_asked = len(self.stops) + _waits(block)
        for asks, run in groupby(block, key=lambda instruction: _waits((instruction,)) > 0):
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
            kept=_locals(site.locals),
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


@dataclass
class Running(_Compiler):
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

    def function(self, template: str, body: list[ast.stmt]) -> CodeType:
        sieves = Sieves()
        definition = statements(template, body=body if self.checking else sieves.rewritten(body))
        return compile_function([*sieves.definitions, *definition])

    def count_pass(self, loop: core.Loop) -> list[ast.stmt]:
        if not _waits(loop.body):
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
            outer=_locals(routine.outer),
            most=constant(MOST_PASSES),
            steps=self.steps(routine.body),
            inner=_locals(routine.inner),
        )
        return self.function("def routine(stats, inputs, random, actions, chain):\n body", body)

    def call(self, call: core.Call) -> list[ast.stmt]:
        """A keyword with no loop and no call of its own takes less time than calling it does."""
        callee = self.program.routines.get(call.callee)
        kinds = core.Call | core.Loop | core.Each
        if callee is None or any(isinstance(it, kinds) for it in core.walk(callee.body)):
            return super().call(call)
        return statements(
            "outer = inputs\nsteps\ninto = inner",
            outer=_locals(callee.outer),
            inputs=call.inputs,
            steps=self.block(callee.body),
            into=call.into,
            inner=_locals(callee.inner),
        )

    def over(self, ending: ast.expr, winners: ast.expr) -> list[ast.stmt]:
        template = "raise GameOver(ending, winners, actions)"
        return statements(template, ending=ending, winners=winners)
