"""Rolling dice."""

from rulepress.definition.formulas import Expression
from rulepress.definition.game.declarations import Identifier
from rulepress.definition.models.field_types import Word
from rulepress.definition.models.model import field
from rulepress.diagnostics import ContentError, unknown_name
from rulepress.rules.planning.planner import Action, Planner, owner_of
from rulepress.rules.planning.turn_order import mentions
from rulepress.rules.program.code import constant, expression
from rulepress.rules.program.types import NUMBER, NUMBERS, Type, Typed, list_of


class Roll(Action):
    """Rolls one die, or with `count` a handful, which is kept from high to low."""

    key = "roll"

    die: Word = field(key="roll")
    """The kind of die."""
    count: Expression | None = None
    """How many."""
    name: Identifier | None = field(None, key="as")
    """A name for the result, which everyone sees."""
    into: Expression | None = None
    """Instead of `as`: the stat that keeps the result, for those who see that stat."""

    def plan(self, plan: Planner) -> None:
        dice = plan.scope.names.file.dice
        if self.die not in dice or bool(self.name) == bool(self.into):
            plan.give_up_on(self.name)
            if self.die in dice:
                message = "a roll needs either 'as' or 'into'"
                raise ContentError.at(self.at, message, code="conflicting-keys")
            raise unknown_name(self.die.at, "die", self.die, dice, "declare it under 'dice'")
        face = Type("number", die=str(self.die))
        result = list_of(face) if self.count else face
        if self.into is None:
            plan.require_free(self.name or "")
            rolled = plan.keep(Typed(constant(()), result), self.name or "")
            self._roll(plan, face, rolled)
            plan.emit("roll", [plan.everyone], {"owner": plan.nobody, "value": rolled})
            plan.tell([plan.everyone])
            return
        place = plan.scope.place(self.into, zone=False)
        if place.slot.type.kind != result.kind:
            message = f"this roll gives {result}, but '{place.slot.name}' is {place.slot.type}"
            hint = f"for a handful, it 'holds: {self.die}'"
            raise ContentError.at(self.into.at, message, hint, code="wrong-type")
        with plan.each_owner(place) as single:
            plan.alias("owner", owner_of(single))
            if self.count:
                plan.scope.uses.by_seat |= mentions(plan.scope.value(self.count).code, place.slot)
            rolled = Typed(single.code, result)
            self._roll(plan, face, rolled)
            values = {"owner": owner_of(single), "value": rolled}
            plan.emit("roll", [plan.watchers(single)], values, subjects=(place.slot.name,))
            plan.tell([plan.watchers(single)])

    def _roll(self, plan: Planner, face: Type, result: Typed) -> None:
        faces = constant(tuple(range(1, plan.scope.names.file.dice[self.die].sides + 1)))
        with plan.frame():
            if self.count is None:
                plan.run("it = die", it=result, die=plan.ask("chance", {self.die: face}, faces))
                return
            count = plan.scope.value(self.count, NUMBER)
            each = plan.keep(Typed(expression("times(count)", count=count), NUMBERS))
            plan.run("it = ()", it=result)
            with plan.each(each):
                die = plan.ask("chance", {self.die: face}, faces)
                plan.run("it = tuple(sorted(it + (die,), reverse=True))", it=result, die=die)
