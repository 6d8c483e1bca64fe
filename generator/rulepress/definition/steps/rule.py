"""A rule: words, steps and examples, kept together."""

from collections.abc import Iterable, Iterator

from rulepress.definition import program
from rulepress.definition.examples import Example
from rulepress.definition.messages import Passage
from rulepress.definition.model import field
from rulepress.definition.nodes import place_of
from rulepress.definition.paper import ScriptLine
from rulepress.definition.planner import Planner
from rulepress.definition.schema import OneOrMany
from rulepress.definition.steps.step import Step, always_end
from rulepress.definition.theme import IconName
from rulepress.definition.things import Id


class Rule(Step):
    """A rule of the rulebook. As a step of another rule, it is printed as a part of that one."""

    key = "rule"
    changes_state = False

    id: Id = field(key="rule")
    """Its id."""
    title: Passage
    """Its heading."""
    icon: IconName | None = None
    """Its symbol: a Lucide name."""
    source: OneOrMany[Id] = ()
    """The passages of the source that it stands for."""
    text: Passage
    """The rule in full, in Markdown."""
    summary: Passage | None = None
    """The rule in a line or two, for the reference and the pieces."""
    script: tuple[ScriptLine, ...] = ()
    """What the narrator does and says."""
    tables: OneOrMany[Id] = ()
    """Tables to print after it."""
    do: tuple[Step, ...] = ()
    """Its steps."""
    examples: tuple[Example, ...] = ()
    """Its examples."""

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.do

    @property
    def always_ends(self) -> bool:
        return always_end(self.do)

    def plan(self, plan: Planner) -> None:
        uses, outer_rule, outer = plan.scope.uses, plan.rule, plan.locals
        by_seat_before, uses.by_seat = uses.by_seat, False
        plan.rule = str(self.id)
        with plan.block() as body:
            plan.emit("rule", [], {})
            plan.tell([plan.everyone])
            plan.steps(self.do)
            inner = plan.locals
        section = program.Section(plan.rule, tuple(body), outer, inner, uses.by_seat)
        if plan.sections.setdefault(plan.rule, section) is not section:
            message = f"two rules are called '{self.id}'"
            plan.report.error(place_of(self.id), message, "rename one of them")
        plan.add(section)
        plan.rule = outer_rule
        uses.by_seat |= by_seat_before


def steps_within(steps: Iterable[Step]) -> Iterator[Step]:
    """Every step at any depth, in the order of the file."""
    for step in steps:
        yield step
        yield from steps_within(step.inner)
