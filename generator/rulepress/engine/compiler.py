"""Compiles the core language to a Python function.

There are two forms, and they differ only in what happens at a question. `stepping` returns there
and can be resumed; `running` answers at random and goes on. Each routine is a function of its own.
"""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, field
from types import CodeType

from rulepress.engine.sharing import Sharing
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


def compile_function(definition: list[ast.stmt]) -> CodeType:
    return compile(ast.Module(definition, []), FILE_NAME, "exec")


def compile_invariants(program: Program) -> CodeType:
    slots = tuple_of([variable(slot.variable) for slot in program.slots])
    template = "def broken(stats):\n slots = stats\n checks"
    return compile_function(statements(template, slots=slots, checks=program.invariants))


def waits(block: core.Block) -> int:
    """At how many places it may have to wait for an answer."""
    return sum(isinstance(it, core.Ask | core.Call) for it in core.walk(block))


def variables_of(locals_: Sequence[core.Local]) -> ast.expr:
    return tuple_of([variable(local.variable) for local in locals_])


@dataclass
class Compiler:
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
            if slot.has_owners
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
