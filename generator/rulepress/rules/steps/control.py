"""Steps that decide which other steps are taken, and how often."""

from rulepress.definition.formulas import Expression
from rulepress.definition.game.declarations import Id, Identifier
from rulepress.definition.game.step import Step, always_end
from rulepress.definition.models.model import field
from rulepress.diagnostics import ContentError, unknown_name
from rulepress.files.yaml.nodes import place_of
from rulepress.rules.planning.planner import Action, Planner
from rulepress.rules.planning.turn_order import keeps_apart
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import expression
from rulepress.rules.program.types import ANY_LIST, GROUP, NUMBER, NUMBERS, Typed


class If(Action):
    """Takes some steps if a condition holds, and others if it does not."""

    key = "if"
    changes_state = False

    condition: Expression = field(key="if")
    """Yes or no. A player, a card or a list counts as yes if there is anyone or anything."""
    then: tuple[Step, ...] = ()
    """The steps if it holds. Its own words are told only then."""
    otherwise: tuple[Step, ...] = field((), key="else")
    """The steps if it does not."""

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.then + self.otherwise

    @property
    def always_ends(self) -> bool:
        return always_end(self.then) and always_end(self.otherwise)

    def plan(self, plan: Planner) -> None:
        with plan.when(plan.condition(self.condition)):
            plan.tell([plan.everyone])
            plan.steps(self.then)
        with plan.otherwise():
            plan.steps(self.otherwise)


class Looping(Action):
    changes_state = False

    do: tuple[Step, ...]
    """The steps."""

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.do

    def plan_body(self, plan: Planner) -> None:
        plan.can_stop = True
        plan.tell([plan.everyone])
        plan.steps(self.do)


class ForEach(Looping):
    """Takes steps for each item of a list. A group goes in seat order."""

    key = "for_each"

    name: Identifier = field(key="for_each")
    """A name for the item."""
    items: Expression = field(key="in")
    """The list, as it is before the first step."""

    def plan(self, plan: Planner) -> None:
        plan.require_free(self.name)
        items = plan.scope.value(self.items, ANY_LIST)
        with plan.block() as planned, plan.each(items, self.name):
            self.plan_body(plan)
        (each,) = planned
        assert isinstance(each, core.Each)
        plan.add(each)
        plan.scope.uses.by_seat |= not (
            items.type.is_sorted or keeps_apart(each, plan.scope.names.slots.values())
        )


class Repeat(Looping):
    """Takes steps a number of times."""

    key = "repeat"

    count: Expression = field(key="repeat")
    """How many times."""

    def plan(self, plan: Planner) -> None:
        count = plan.scope.value(self.count, NUMBER)
        with plan.each(Typed(expression("times(count)", count=count), NUMBERS)):
            self.plan_body(plan)


class Until(Looping):
    """Takes steps again and again until a condition holds. It is tested before each pass."""

    key = "until"

    condition: Expression = field(key="until")
    """When to stop."""

    def plan(self, plan: Planner) -> None:
        test = plan.stamped(expression("not done", done=plan.condition(self.condition)))
        line = len(plan.lines) - 1
        with plan.block() as body:
            self.plan_body(plan)
        plan.add(core.Loop(tuple(body), test, line))


class Stop(Action):
    """Leaves the loop that it is in, or outside any loop, the keyword or the card."""

    key = "stop"
    changes_state = False

    condition: Expression = field(key="stop")
    """When: `yes`, or a condition."""

    def plan(self, plan: Planner) -> None:
        if not plan.can_stop:
            hint = "put the steps that follow under an 'if'"
            message = "there is no loop in this rule to stop"
            raise ContentError.at(self.at, message, hint, code="conflicting-keys")
        plan.scope.uses.by_seat = True
        with plan.when(plan.condition(self.condition)):
            plan.tell([plan.everyone])
            plan.add(core.Break())


class End(Action):
    """Ends the game."""

    key = "end"
    changes_state = False

    ending: Id = field(key="end")
    """The ending. Its words can speak of `{winners}`."""

    @property
    def always_ends(self) -> bool:
        return True

    def plan(self, plan: Planner) -> None:
        endings = plan.scope.names.file.endings
        if self.ending not in endings:
            hint = "declare it under 'endings'"
            raise unknown_name(place_of(self.ending), "ending", self.ending, endings, hint)
        with plan.frame():
            group = plan.scope.without_locals().group(endings[self.ending].winners)
            winners = plan.keep(Typed(group, GROUP))
            plan.tell([plan.everyone], winners=winners)
            plan.emit("end", [plan.everyone], {"winners": winners}, subjects=(str(self.ending),))
            plan.add(core.Finish(str(self.ending), winners.code))
