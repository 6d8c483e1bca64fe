"""Steps that ask: a player, a group, several players at once, or chance."""

import ast
from typing import Annotated

from rulepress.definition.formulas import Expression, Formula, as_formula
from rulepress.definition.game.declarations import Identifier, as_identifier
from rulepress.definition.game.step import Step
from rulepress.definition.messages import Passage
from rulepress.definition.models.field_types import JSON_SCALARS, ParsedBy
from rulepress.definition.models.model import field
from rulepress.diagnostics import ContentError, one_of
from rulepress.files.yaml.nodes import Mapping, place_of
from rulepress.rules.expressions.scope import Holding
from rulepress.rules.planning.planner import Action, Planner, answer_type, one
from rulepress.rules.program.code import comprehension, constant, expression, tuple_of, variable
from rulepress.rules.program.types import (
    ANY_LIST,
    GROUP,
    MAY_BE_NOTHING,
    PLAYER,
    Type,
    Typed,
    either,
    list_of,
)
from rulepress.rules.steps.stats import emit_value

Fields = dict[str, Type]


def _as_subjects(value: object) -> dict[str, Formula | None]:
    if isinstance(value, Mapping) and value:
        return {as_identifier(name): as_formula(among) for name, among in value.items()}
    return {as_identifier(value): None}


Subjects = Annotated[
    dict[str, Formula | None],
    ParsedBy(_as_subjects, (*JSON_SCALARS, "object")),
]


class Asking(Action):
    """What is named by the answer is kept in the stat of that name, if there is one."""

    subjects: Subjects
    among: Expression | None = field(None, key="from")
    """The possible answers, when one thing is named."""
    condition: Expression | None = field(None, key="where")
    """Only answers for which this holds."""
    seen_by: Expression | None = None
    """Who learns the answer, besides whoever gave it. Otherwise everyone who sees its stat."""

    def answers(self, plan: Planner, *, each_once: bool) -> tuple[Fields, ast.expr]:
        scope, fields = plan.scope, {}
        loops: list[tuple[ast.expr, ast.expr, list[ast.expr]]] = []
        try:
            for name, own in self.subjects.items():
                if (among := own or self.among) is None or (own and self.among):
                    hint = "give one name with 'from', or several names each with its list"
                    message = "it is unclear what the answers are"
                    raise ContentError.at(self.at, message, hint, code="conflicting-keys")
                options = scope.value(among, ANY_LIST)
                assert options.type.item
                fields[name] = options.type.item
                item = Typed(variable(f"item{next(scope.serial)}"), fields[name])
                needs_sifting = each_once and not options.type.is_distinct
                scope.uses.by_seat |= needs_sifting and options.type.item.kind == "list"
                listed = expression("distinct(it)", it=options) if needs_sifting else options.code
                loops.append((item.code, listed, []))
                scope = scope.with_locals({str(name): item})
            if self.condition:
                loops[-1] = (*loops[-1][:2], [scope.condition(self.condition)])
        except ContentError:
            plan.give_up_on(*self.subjects)
            raise
        if len(loops) == 1:
            return fields, comprehension(loops[0][0], loops) if self.condition else loops[0][1]
        return fields, comprehension(tuple_of([item for item, _, _ in loops]), loops)

    def never_empty(self, pool: ast.expr) -> ast.expr:
        message = constant(f"there is no legal answer for '{', '.join(self.subjects)}'")
        hint = constant("widen the answers, or put the step under an 'if'")
        return expression("pool or fail(message, hint)", pool=pool, message=message, hint=hint)

    def name_parts(self, plan: Planner, fields: Fields) -> dict[str, Typed]:
        """A local for each part of the answer. One that a stat will keep has no name."""
        parts = {}
        for name, type_ in fields.items():
            slot = plan.scope.names.slots.get(name)
            if name in plan.scope.names.untyped:
                raise ContentError([])
            if slot is None or slot.is_zone:
                plan.require_free(name)
            elif slot.per_place:
                message, hint = (
                    f"each place has its own '{name}'",
                    "use another name, then 'set' it",
                )
                raise ContentError.at(place_of(name), message, hint, code="wrong-owner")
            elif either(slot.type, type_) is None:
                message = f"'{name}' holds {slot.type}, but each answer is {type_}"
                raise ContentError.at(place_of(name), message, code="wrong-type")
            elif not self.condition and (others := sorted(type_.options - slot.type.options)):
                message = f"'{name}' cannot hold {one_of(others[:8])}"
                hint = "add it to the stat's 'one_of'"
                raise ContentError.at(place_of(name), message, hint, code="wrong-type")
            parts[str(name)] = plan.keep(Typed(constant(None), type_), "" if slot else name)
        return parts

    def reveal(self, plan: Planner, parts: dict[str, Typed], answer: Typed, who: Typed) -> None:
        """Keep the answer and make it known. `who` is a player, a group, or nobody for chance."""
        codes = [part.code for part in parts.values()]
        plan.run("it = answer", it=tuple_of(codes) if len(codes) > 1 else codes[0], answer=answer)
        seen_by = plan.everyone
        for name in (name for name in parts if name in plan.scope.names.slots):
            slot = plan.scope.names.slots[name]
            if slot.per_player and who.type != PLAYER:
                message = f"'{name}' is a player's, so one player must choose"
                raise ContentError.at(self.at, message, code="wrong-owner")
            holding = Holding(slot, who if slot.per_player else None)
            plan.run("stat = part", stat=holding.code, part=parts[name])
            emit_value(plan, holding, told=True)
            seen_by = expression("both(one, other)", one=seen_by, other=plan.watchers(holding))
        if not self.seen_by and not parts.keys() & plan.scope.names.slots.keys():
            plan.announced |= dict.fromkeys(codes, self.at)
        asked = who if who.type.item else one(who)
        audience = [asked.code, plan.scope.group(self.seen_by) if self.seen_by else seen_by]
        if self.key == "pick":
            plan.emit("pick", audience, parts, fills_stats=True)
        else:
            plan.emit("choose", audience, {"": asked} | parts, fills_stats=True)
        plan.tell(audience, **parts)


class Pick(Asking):
    """Picks at random. Each item of the list is equally likely."""

    key = "pick"

    subjects: Subjects = field(key="pick")
    """A name for what is picked, or several names, each with its list."""

    def plan(self, plan: Planner) -> None:
        fields, pool = self.answers(plan, each_once=False)
        parts = self.name_parts(plan, fields)
        with plan.frame():
            answer = plan.ask("chance", fields, self.never_empty(pool))
            self.reveal(plan, parts, answer, Typed(constant(()), GROUP))


class Choosing(Asking):
    subjects: Subjects = field(key="choose")
    """A name for what is chosen, or several names, each with its list."""
    may_pass: Expression | None = None
    """When this holds, choosing nobody or nothing is an answer too."""
    ask: Passage | None = None
    """The question, as put to a person who is playing."""

    def choices(self, plan: Planner) -> tuple[Fields, ast.expr]:
        fields, pool = self.answers(plan, each_once=True)
        if self.may_pass:
            if any(type_.kind not in MAY_BE_NOTHING for type_ in fields.values()):
                message = "only a choice of players, cards, words or places can be passed"
                hint = "offer zero or an empty list"
                raise ContentError.at(self.may_pass.at, message, hint, code="wrong-type")
            none = constant((None,) if len(fields) == 1 else ((None,) * len(fields),))
            may = plan.scope.condition(self.may_pass)
            pool = expression("pool + (none if may else ())", pool=pool, none=none, may=may)
        return fields, self.never_empty(pool)


class Choose(Choosing):
    """A player chooses. A group chooses by a sealed vote, with a tie settled by lot."""

    key = "choose"

    by: Expression
    """The player or group."""

    def plan(self, plan: Planner) -> None:
        fields, pool = self.choices(plan)
        parts = self.name_parts(plan, fields)
        chooser = plan.scope.value(self.by)
        if chooser.type.kind != "player":
            chooser = Typed(plan.scope.group(self.by), GROUP)
        with plan.frame():
            who = plan.keep(chooser)
            nobody = constant("there is nobody to make this choice")
            test = "if not who: fail(nobody)" if who.type.item else "if who is None: fail(nobody)"
            plan.run(test, who=who, nobody=nobody)
            if who.type.item:
                answer = self._vote(plan, fields, pool, who)
            else:
                answer = plan.ask("choice", fields, pool, one(who).code, self.ask)
            self.reveal(plan, parts, answer, who)

    def _vote(self, plan: Planner, fields: Fields, pool: ast.expr, voters: Typed) -> Typed:
        result = plan.keep(Typed(constant(None), answer_type(fields)))
        with plan.when(variable("groups_agree")):
            agreed = plan.ask("group", fields, pool, voters.code, self.ask)
            plan.run("result = agreed", result=result, agreed=agreed)
        with plan.otherwise():
            votes = _sealed(plan, fields, pool, voters, self.ask)
            top = plan.keep(Typed(expression("most_common(votes)", votes=votes), votes.type))
            plan.run("result = top[0]", result=result, top=top)
            with plan.when(expression("len(top) > 1", top=top)):
                plan.run("result = lot", result=result, lot=plan.ask("chance", fields, top.code))
        return result


class Together(Choosing):
    """Each of a group chooses in secret. Only when all have chosen does anything happen."""

    key = "together"

    name: Identifier = field(key="together")
    """A name for each of them."""
    group: Expression = field(key="in")
    """The group."""
    do: tuple[Step, ...] = ()
    """Steps for each of them, once their choice is revealed."""

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.do

    def plan(self, plan: Planner) -> None:
        plan.require_free(self.name)
        slots = plan.scope.names.slots
        is_shared = any(name in slots and not slots[name].per_player for name in self.subjects)
        plan.scope.uses.by_seat |= bool(self.do) or is_shared
        with plan.frame():
            group = plan.keep(Typed(plan.scope.group(self.group), GROUP))
            chooser = plan.keep(Typed(constant(None), PLAYER), self.name)
            fields, pool = self.choices(plan)
            sealed = _sealed(plan, fields, pool, group, self.ask, chooser)
            with plan.each(group) as player:
                plan.run("chooser = player", chooser=chooser, player=player)
                answer = plan.keep(Typed(expression("it[0]", it=sealed), answer_type(fields)))
                plan.run("sealed = sealed[1:]", sealed=sealed)
                self.reveal(plan, self.name_parts(plan, fields), answer, chooser)
                plan.can_stop = True
                plan.steps(self.do)


def _sealed(
    plan: Planner,
    fields: Fields,
    pool: ast.expr,
    group: Typed,
    words: Passage | None,
    chooser: Typed | None = None,
) -> Typed:
    """Ask each of a group while nothing else changes, so no answer can depend on another."""
    answers = plan.keep(Typed(constant(()), list_of(answer_type(fields))))
    with plan.each(group) as player:
        if chooser:
            plan.run("chooser = player", chooser=chooser, player=player)
        answer = plan.ask("choice", fields, pool, one(player).code, words)
        plan.run("answers += (answer,)", answers=answers, answer=answer)
        parts = {
            str(name): Typed(expression("it[i]", it=answer, i=constant(index)), type_)
            for index, (name, type_) in enumerate(fields.items())
        }
        own = parts if len(parts) > 1 else dict.fromkeys(parts, answer)
        plan.emit("sealed", [one(player).code], {"": one(player)} | own, told=False, quiet=True)
    return answers
