"""Rolling dice."""

import ast
from dataclasses import dataclass

from rulepress.definition.formulas import Expression, Formula
from rulepress.definition.game.declarations import Identifier
from rulepress.definition.models.field_types import Word
from rulepress.definition.models.model import field
from rulepress.diagnostics import ContentError, one_of, unknown_name
from rulepress.rules.planning.planner import Action, Planner, one, owner_of
from rulepress.rules.planning.turn_order import mentions
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import constant, expression
from rulepress.rules.program.types import NUMBER, NUMBERS, Typed, either, list_of


class Roll(Action):
    """Rolls one die, or with `count` a handful, which is kept from high to low."""

    key = "roll"

    die: Word = field(key="roll")
    """The kind of die."""
    count: Expression | None = None
    """How many."""
    reroll: Expression | None = None
    """A face, or a list of faces. A die that shows one is rolled again, once."""
    explode: Expression | None = None
    """A face, or a list of faces. While a die shows one, it is rolled again and added to."""
    keep_highest: Expression | None = None
    """How many of the handful count. Its words can call the others `{dropped}`."""
    keep_lowest: Expression | None = None
    """The same, from the other end."""
    name: Identifier | None = field(None, key="as")
    """A name for the result, which everyone sees."""
    into: Expression | None = None
    """Instead of `as`: the stat that keeps the result, for those who see that stat."""

    def plan(self, plan: Planner) -> None:
        try:
            self._check_keys(plan)
        except ContentError:
            plan.give_up_on(self.name)
            raise
        face = plan.scope.names.face_type(self.die)
        result = list_of(face) if self.count else face
        if self.into is None:
            plan.require_free(self.name or "")
            rolled = plan.keep(Typed(constant(()), result), self.name or "")
            self._roll(plan, rolled, plan.nobody, plan.everyone)
            return
        holding = plan.scope.holding(self.into, zone=False)
        if either(holding.slot.type, result) is None:
            message = f"this roll gives {result}, but '{holding.slot.name}' is {holding.slot.type}"
            hint = f"for a handful, it 'holds: {self.die}'"
            raise ContentError.at(self.into.at, message, hint, code="wrong-type")
        with plan.each_owner(holding) as single:
            plan.alias("owner", owner_of(single))
            for it in (self.count, self.reroll, self.explode, self.keep_highest, self.keep_lowest):
                plan.scope.uses.by_seat |= bool(
                    it and mentions(plan.scope.value(it).code, holding.slot)
                )
            rolled = Typed(single.code, result)
            self._roll(plan, rolled, owner_of(single), plan.watchers(single), holding.slot.name)

    def _check_keys(self, plan: Planner) -> None:
        dice, keep = plan.scope.names.file.dice, self.keep_highest or self.keep_lowest
        if self.die not in dice:
            raise unknown_name(self.die.at, "die", self.die, dice, "declare it under 'dice'")
        if bool(self.name) == bool(self.into):
            message = "a roll needs either 'as' or 'into'"
            raise ContentError.at(self.at, message, code="conflicting-keys")
        if self.keep_highest and self.keep_lowest:
            message = "a roll keeps either the highest or the lowest"
            raise ContentError.at(self.keep_lowest.at, message, code="conflicting-keys")
        if keep and not self.count:
            message, hint = (
                "only some of a handful can be kept",
                "say with 'count' how many are rolled",
            )
            raise ContentError.at(keep.at, message, hint, code="conflicting-keys")
        if dice[self.die].has_words and (by_size := keep or self.explode):
            message = f"'{self.die}' has words, which cannot be ranked or added"
            hint = "give its faces numbers, and draw them with 'symbols'"
            raise ContentError.at(by_size.at, message, hint, code="wrong-type")

    def _roll(
        self, plan: Planner, result: Typed, owner: Typed, seen_by: ast.expr, *subjects: str
    ) -> None:
        with plan.frame():
            throw = _Throw.of(self, plan, seen_by)
            keep = self.keep_highest or self.keep_lowest
            kept = keep and plan.keep(plan.scope.value(keep, NUMBER))
            if self.count is None:
                plan.run("it = die", it=result, die=throw.die())
            else:
                count = plan.scope.value(self.count, NUMBER)
                each = plan.keep(Typed(expression("times(count)", count=count), NUMBERS))
                plan.run("it = ()", it=result)
                with plan.each(each):
                    die = throw.die()
                    plan.run("it = tuple(sorted(it + (die,), reverse=True))", it=result, die=die)
            more = {"dropped": self._drop(plan, result, kept)} if kept else {}
            plan.emit(
                "roll", [seen_by], {"owner": owner, "value": result} | more, subjects=subjects
            )
            plan.tell([seen_by], **more)

    def _drop(self, plan: Planner, dice: Typed, kept: Typed) -> Typed:
        dropped = plan.local(dice.type)
        if self.keep_highest:
            template = "it, dropped = it[:max(0, kept)], it[max(0, kept):]"
        else:
            template = "it, dropped = it[max(0, len(it) - kept):], it[:max(0, len(it) - kept)]"
        plan.run(template, it=dice, dropped=dropped, kept=kept)
        return dropped


@dataclass(frozen=True)
class _Throw:
    """Plans one die of a roll, with all the times that it is rolled again."""

    plan: Planner
    kind: str
    seen_by: ast.expr
    reroll: Typed | None
    explode: Typed | None

    @classmethod
    def of(cls, step: Roll, plan: Planner, seen_by: ast.expr) -> "_Throw":
        reroll = _faces(plan, step.die, step.reroll) if step.reroll else None
        explode = _faces(plan, step.die, step.explode) if step.explode else None
        if explode:
            plan.run(
                "if not without(faces, explode): fail(message, hint)",
                faces=constant(tuple(sorted(set(plan.scope.names.file.dice[step.die].values)))),
                explode=explode,
                message=constant("every face explodes, so this roll would never end"),
                hint=constant("leave a face out of 'explode'"),
            )
        return cls(plan, str(step.die), seen_by, reroll, explode)

    def die(self) -> Typed:
        plan, die = self.plan, self._ask()
        if self.reroll:
            with plan.when(expression("die in faces", die=die, faces=self.reroll)):
                self._again(die, "reroll")
        if not self.explode:
            return die
        total, line = plan.keep(die), len(plan.lines) - 1
        with plan.block() as body:
            self._again(die, "explode")
            plan.run("total += die", total=total, die=die)
        test = plan.stamped(expression("die in faces", die=die, faces=self.explode))
        plan.add(core.Loop(tuple(body), test, line))
        return total

    def _ask(self) -> Typed:
        names = self.plan.scope.names
        face = names.face_type(self.kind)
        return self.plan.ask(
            "chance", {self.kind: face}, constant(names.file.dice[self.kind].values)
        )

    def _again(self, die: Typed, kind: core.EventKind) -> None:
        self.plan.emit(kind, [self.seen_by], {"die": die})
        self.plan.run("die = again", die=die, again=self._ask())


def _faces(plan: Planner, kind: str, formula: Formula) -> Typed:
    face = plan.scope.names.face_type(kind)
    if plan.scope.value(formula).type.item:
        faces = plan.keep(plan.scope.value(formula, list_of(face)))
    else:
        faces = plan.keep(one(plan.scope.value(formula, face)))
    die = plan.scope.names.file.dice[kind]
    listed = one_of(dict.fromkeys(map(str, die.values))) if die.faces else f"1 to {die.sides}"
    plan.run(
        "if without(distinct(faces), known): fail(message, hint)",
        faces=faces,
        known=constant(die.values),
        message=constant(f"'{formula}' names a face that '{kind}' does not have"),
        hint=constant(f"use {listed}"),
    )
    return faces
