"""What a step uses to check itself and to say what it means in the core language."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from typing import Any

from rulepress.definition.formulas import Formula
from rulepress.definition.game.rule import Rule
from rulepress.definition.game.step import Step
from rulepress.definition.messages import Message
from rulepress.diagnostics import ContentError, Location, Report
from rulepress.files.yaml.nodes import place_of
from rulepress.rules.expressions.names import BUILT_IN
from rulepress.rules.expressions.placeholders import Known, values_in
from rulepress.rules.expressions.scope import Holding, Scope
from rulepress.rules.planning.call_book import CallBook
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import (
    Part,
    constant,
    expression,
    stamp,
    statements,
    tuple_of,
    variable,
)
from rulepress.rules.program.instructions import EventKind, Instruction, Local
from rulepress.rules.program.types import NUMBERS, PLAYER, Type, Typed, list_of

MOST_STEPS = 2000
MOST_LOCALS = 200
MOST_NESTED_STEPS = 12
"""Python compiles at most twenty loops within each other, and a step may need a few."""
_NAMED_BY_STEPS = ("owner", "giver", "cards", "amount", "winners", "source", "target")


class Action(Step):
    """Any step but a rule. One class holds its keys, its entry in the manual and its meaning."""

    def plan(self, plan: "Planner") -> None:
        raise NotImplementedError


class Planner:
    def __init__(self, scope: Scope, report: Report, at: Location) -> None:
        self.scope, self.report = scope, report
        self.rule = ""
        self.step: Step | None = None
        self.locals: tuple[Local, ...] = ()
        self.sections: dict[str, core.Section] = {}
        self.routines: dict[str, core.Section] = {}
        self.calls = CallBook()
        self.constants: dict[str, ast.expr] = {}
        self.in_routine = self.can_stop = False
        self.lines = [at, at]
        self.announced: dict[ast.expr, Location] = {}
        """The answers that everyone learns only because their step has no `seen_by`."""
        self._block: list[Instruction] = []
        self._depth = self.step_count = 0

    @property
    def at(self) -> Location:
        return self.lines[-1]

    @property
    def everyone(self) -> ast.expr:
        return variable("everyone")

    @property
    def nobody(self) -> Typed:
        return Typed(constant(None), PLAYER)

    def stamped(self, tree: ast.expr) -> ast.expr:
        return stamp(tree, len(self.lines) - 1)

    def add(self, instruction: Instruction) -> None:
        self._block.append(instruction)

    def steps(self, steps: Iterable[Step]) -> None:
        outer = self.step
        self._depth += 1
        for step in steps:
            self.step = step
            self.lines.append(step.at)
            if self._depth > MOST_NESTED_STEPS:
                message = f"steps are nested more than {MOST_NESTED_STEPS} deep"
                self.report.error(step.at, message, code="over-limit")
                continue
            self.step_count += 1
            if self.step_count > MOST_STEPS:
                message = f"a game has at most {MOST_STEPS:,} steps"
                raise ContentError.at(step.at, message, code="over-limit")
            try:
                self._step(step)
            except ContentError as error:
                if self.step_count > MOST_STEPS:
                    raise
                self.report.extend(error.problems)
                self._check_rest(step, {problem.at for problem in error.problems})
            if step.changes_state:
                self.add(core.Check(len(self.lines) - 1))
        self._depth -= 1
        self.step = outer
        if outer:
            self.lines.append(outer.at)

    def _step(self, step: Step) -> None:
        if isinstance(step, Action):
            step.plan(self)
        elif isinstance(step, Rule):
            self._rule(step)

    def _rule(self, rule: Rule) -> None:
        if self.in_routine:
            hint = "make it a keyword, and 'use' that"
            message = "a keyword or a card has no rules among its steps"
            raise ContentError.at(rule.at, message, hint, code="conflicting-keys")
        uses, outer_rule, outer = self.scope.uses, self.rule, self.locals
        by_seat_before, uses.by_seat = uses.by_seat, False
        self.rule = str(rule.id)
        with self.block() as body:
            self.can_stop = False
            self.emit("rule", [], {})
            self.tell([self.everyone])
            self.steps(rule.do)
            inner = self.locals
        section = core.Section(tuple(body), self.rule, outer, inner, uses.by_seat)
        if self.sections.setdefault(self.rule, section) is not section:
            message = f"two rules are called '{rule.id}'"
            hint = "rename one of them"
            self.report.error(place_of(rule.id), message, hint, code="duplicate-name")
        self.add(section)
        self.rule = outer_rule
        uses.by_seat |= by_seat_before

    def _check_rest(self, step: Step, reported: set[Location]) -> None:
        """A step stops at its first fault. Its other names and the steps in it are checked here."""
        subjects = getattr(step, "subjects", {})
        values = [*vars(step).values(), *subjects.values()]
        with self.block():
            self.give_up_on(getattr(step, "name", None), *subjects, *_NAMED_BY_STEPS)
            rest = Report()
            for formula in (value for value in values if isinstance(value, Formula)):
                with rest.catching():
                    self.scope.value(formula)
            if step.say:
                with rest.catching():
                    values_in(step.say, self.scope, Known.PLAY)
            self.report.extend(
                p for p in rest.problems if p.code == "unknown-name" and p.at not in reported
            )
            self.can_stop = True
            self.steps(step.inner)

    @contextmanager
    def frame(self) -> Iterator[None]:
        """Names given inside are gone afterwards."""
        before = self.scope, self.locals, self.can_stop
        try:
            yield
        finally:
            self.scope, self.locals, self.can_stop = before

    @contextmanager
    def block(self) -> Iterator[list[Instruction]]:
        """A frame whose instructions are gathered apart."""
        outer, self._block = self._block, []
        try:
            with self.frame():
                yield self._block
        finally:
            self._block = outer

    def local(self, type_: Type, name: str = "") -> Typed:
        local = Local(str(name), f"local{next(self.scope.serial)}", type_)
        self.locals += (local,)
        if len(self.locals) == MOST_LOCALS:
            message = f"more than {MOST_LOCALS} values are named at once"
            self.report.error(self.at, message, "divide the rule", code="over-limit")
        typed = Typed(variable(local.variable), type_)
        if name:
            self.alias(name, typed)
        return typed

    def alias(self, name: str, value: Typed) -> None:
        self.scope = self.scope.with_locals({str(name): value})

    def fixed(self, code: ast.expr) -> ast.expr:
        """A variable for something that is worked out once for each set-up."""
        name = f"fixed{len(self.constants)}"
        self.constants[name] = self.stamped(code)
        return variable(name)

    def require_free(self, name: str) -> None:
        """A local may share its name with a word, which is only prose, but with nothing else."""
        names = self.scope.names
        taken = (names.declared.keys() - names.file.words.keys()) | {*BUILT_IN, *names.numbers}
        if name in taken or name in self.scope.locals:
            message = f"'{name}' already means something"
            self.report.error(place_of(name), message, "rename it", code="reserved-name")

    def give_up_on(self, *names: str | None) -> None:
        self.scope = replace(self.scope, given_up=self.scope.given_up | set(filter(None, names)))
        self.scope.names.given_up.update(filter(None, names))

    def run(self, template: str, /, **parts: Part) -> None:
        line = len(self.lines) - 1
        self.add(core.Compute(tuple(stamp(s, line) for s in statements(template, **parts))))

    def keep(self, value: Typed, name: str = "") -> Typed:
        """Work a value out now, before later steps can change what it depends on."""
        kept = self.local(value.type, name)
        self.run("kept = value", kept=kept, value=value)
        return kept

    @contextmanager
    def when(self, test: ast.expr) -> Iterator[None]:
        self.stamped(test)
        with self.block() as body:
            yield
        self.add(core.Branch(tuple(body), test))

    @contextmanager
    def otherwise(self) -> Iterator[None]:
        """Follows `when`."""
        with self.block() as body:
            yield
        branch = self._block.pop()
        assert isinstance(branch, core.Branch)
        self.add(replace(branch, otherwise=tuple(body)))

    @contextmanager
    def each(self, items: Typed, name: str = "") -> Iterator[Typed]:
        assert items.type.item
        self.stamped(items.code)
        with self.block() as body:
            self.local(items.type)
            item = self.local(items.type.item, name)
            rest, item_local = self.locals[-2:]
            yield item
        self.add(core.Each(tuple(body), item_local, rest, items.code))

    def times(self, count: ast.expr) -> AbstractContextManager[object]:
        """For steps that do not `stop`, as once needs no loop."""
        if isinstance(count, ast.Constant) and count.value == 1:
            return self.frame()
        return self.each(Typed(expression("times(count)", count=count), NUMBERS))

    @contextmanager
    def each_owner(self, holding: Holding) -> Iterator[Holding]:
        """The holding itself, or that of each of its several owners in turn."""
        if holding.owner and holding.owner.type.item:
            with self.each(holding.owner) as owner:
                yield Holding(holding.slot, owner)
        else:
            with self.frame():
                yield Holding(holding.slot, holding.owner and self.keep(holding.owner))

    def ask(
        self,
        kind: core.QuestionKind,
        fields: dict[str, Type],
        pool: ast.expr,
        who: ast.expr | None = None,
        words: Message | None = None,
        event: str = "",
    ) -> Typed:
        """The answer: one value, or a tuple if there are several fields."""
        if words:
            values_in(words, replace(self.scope, locals={}, in_play=False), Known.COUNTED)
        names, types = tuple(map(str, fields)), tuple(fields.values())
        prompt = core.Prompt(kind, names, types, self.rule, self.at, self.locals, words, event)
        answer = self.local(answer_type(fields))
        self.add(
            core.Ask(prompt, answer.code, self.stamped(pool), self.stamped(who or constant(())))
        )
        return answer

    def watchers(self, holding: Holding) -> ast.expr:
        return self.scope.watchers(holding)

    def condition(self, formula: Formula) -> ast.expr:
        """A faulty condition is reported here, so that the steps under it are still checked."""
        with self.report.catching():
            return self.scope.condition(formula)
        return constant(False)

    def emit(
        self, kind: EventKind, seen_by: list[ast.expr], values: dict[str, Typed], **details: Any
    ) -> None:
        if self.step:
            details = {"told": self.step.say is not None, "quiet": self.step.quiet} | details
        types = {name: value.type for name, value in values.items()}
        site = core.EventSite(kind, self.rule, self.at, types, **details)
        audience = expression("audience(*groups)", groups=tuple_of(seen_by))
        payload = tuple_of([value.code for value in values.values()])
        self.add(core.Emit(site, self.stamped(audience), self.stamped(payload)))

    def tell(self, seen_by: list[ast.expr], /, **more: Typed) -> None:
        """Tell of the step in its own words, if it has any."""
        if self.step and self.step.say:
            try:
                values = values_in(self.step.say, self.scope.with_locals(more), Known.PLAY)
            except ContentError as error:
                self.report.extend(error.problems)
            else:
                self.emit("say", seen_by, values, words=self.step.say, told=False, quiet=False)


def answer_type(fields: dict[str, Type]) -> Type:
    first, *others = fields.values()
    return Type("list", fields=(first, *others)) if others else first


def owner_of(holding: Holding) -> Typed:
    """For an event: whose stat or zone it is, or nobody."""
    return holding.owner or Typed(constant(None), PLAYER)


def one(value: Typed) -> Typed:
    return Typed(tuple_of([value.code]), list_of(value.type))
