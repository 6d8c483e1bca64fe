"""Says what an effect means, in the core language."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from rulepress.definition.formulas import Formula
from rulepress.definition.game import effects as fx
from rulepress.definition.tool_words import tool_words
from rulepress.diagnostics import ContentError
from rulepress.rules.expressions.scope import Scope
from rulepress.rules.planning import calls
from rulepress.rules.planning.calls import YOU
from rulepress.rules.planning.planner import Planner, one
from rulepress.rules.program.code import constant, expression
from rulepress.rules.program.types import GROUP, NUMBER, NUMBERS, PLAYER, Type, Typed

OPTION, TARGET = "option", "target"
"""What the questions of effects are called, in examples, strategies and saved games."""
RIVALS, TARGETS = "rivals", "targets"
"""A player's terms of these names say who their rivals are, and whom they can choose."""


def term_formula(scope: Scope, mention: fx.Mention) -> Formula:
    """A player's term is read for `you`."""
    term = scope.names.file.terms[mention.name]
    inputs = ", ".join(str(mention.inputs.get(name, name)) for name in term.takes)
    text = f"{YOU}.{mention.name}" if term.of == "player" else mention.name
    return Formula.made(f"{text}({inputs})" if inputs else text, mention.at)


@dataclass(frozen=True)
class EffectPlanner:
    plan: Planner
    until: str = ""
    """The event that ends the lasting effects here."""

    def effect(self, it: fx.Effect) -> None:
        plan = self.plan
        plan.lines.append(it.at)
        with plan.frame():
            match it:
                case fx.KeywordUse():
                    self._use(it.keyword)
                case fx.Cancellation():
                    calls.cancel(plan)
                case fx.InTurn():
                    for part in it.effects:
                        self.effect(part)
                case fx.Choice():
                    self._choose([(it, it) for it in it.effects], may_decline=False)
                case fx.Offer():
                    self._offer(it)
                case fx.Conditional():
                    self._conditional(it)
                case fx.Aimed():
                    self._aimed(it)
                case fx.PerItem():
                    self._per_item(it)
                case fx.Lasting():
                    replace(self, until=it.until).effect(it.effect)

    @property
    def _you(self) -> Typed:
        return self.plan.scope.locals[YOU]

    def _use(self, mention: fx.Mention) -> None:
        plan, keyword = self.plan, calls.keyword_called(self.plan, mention.name)
        targets = list(mention.targets.items())
        if targets:
            name, among = targets[0]
            group = self._group(fx.Mention(among, mention.at))
            with plan.each(group, name) if mention.to_each else self._one_of(group, name):
                self._use(replace(mention, targets=dict(targets[1:])))
            return
        inputs = calls.inputs_for(plan.scope, mention.name, keyword.takes, mention.inputs, plan.at)
        with plan.when(self._is_possible(fx.KeywordUse(mention.at, mention))):
            calls.use_keyword(plan, mention.name, inputs, self.until)

    def _offer(self, it: fx.Offer) -> None:
        prices = it.effect.effects if isinstance(it.effect, fx.Choice) else (it.effect,)
        wholes = (fx.InTurn(it.at, (price, it.reward)) if it.reward else price for price in prices)
        self._choose(list(zip(prices, wholes, strict=True)), may_decline=True)

    def _choose(self, options: list[tuple[fx.Effect, fx.Effect]], *, may_decline: bool) -> None:
        """Each option is what must be possible, and all that it does.

        The player is asked even if there is one answer, so being asked gives nothing away.
        """
        plan = self.plan
        pool = constant(())
        for number, (first, _) in enumerate(options, start=1):
            template = "pool + (number if is_possible else ())"
            possible = self._is_possible(first)
            pool = expression(template, pool=pool, number=constant((number,)), is_possible=possible)
        pool = expression("pool + (0,)" if may_decline else "pool or (0,)", pool=pool)
        type_ = Type("number", effects=tuple(whole for _, whole in options))
        words, you = tool_words()["ask-option"].text, one(self._you)
        chosen = plan.ask("choice", {OPTION: type_}, pool, you.code, words)
        plan.emit("choose", [plan.everyone], {"": you, OPTION: chosen})
        for number, (_, whole) in enumerate(options, start=1):
            with plan.when(expression("chosen == number", chosen=chosen, number=constant(number))):
                self.effect(whole)

    def _is_possible(self, it: fx.Effect) -> ast.expr:
        """By the `needs` of its keywords, as things stand before any of it is done."""
        possible = constant(True)
        if isinstance(it, fx.InTurn | fx.Lasting):
            for part in it.parts:
                possible = expression("one and other", one=possible, other=self._is_possible(part))
        elif isinstance(it, fx.KeywordUse) and not it.keyword.targets:
            scope, mention = self.plan.scope, it.keyword
            keyword = calls.keyword_called(self.plan, mention.name)
            if keyword.needs:
                inputs = calls.inputs_for(scope, mention.name, keyword.takes, mention.inputs, it.at)
                return calls.as_seen_by_keyword(scope, inputs).condition(keyword.needs)
        return possible

    def _conditional(self, it: fx.Conditional) -> None:
        plan = self.plan
        test = plan.scope.condition(term_formula(plan.scope, it.test))
        with plan.when(expression("not test", test=test) if it.unless else test):
            self.effect(it.effect)
        if it.otherwise:
            with plan.otherwise():
                self.effect(it.otherwise)

    def _per_item(self, it: fx.PerItem) -> None:
        formula = term_formula(self.plan.scope, it.count)
        is_list = self.plan.scope.value(formula).type.item is not None
        counted = self.plan.scope.value(formula, None if is_list else NUMBER)
        times = expression("times(len(it))" if is_list else "times(it)", it=counted)
        with self.plan.each(Typed(times, NUMBERS)):
            self.effect(it.effect)

    def _aimed(self, it: fx.Aimed) -> None:
        group = self._group(it.who)
        with self._one_of(group, YOU) if it.how == "one" else self.plan.each(group, YOU):
            self.effect(it.effect)

    def _group(self, who: fx.Mention) -> Typed:
        """Clockwise from `you`."""
        scope, terms = self.plan.scope, self.plan.scope.names.file.terms
        if who.name in terms:
            group = scope.group(term_formula(scope, who))
        elif who.name == fx.RIVAL and RIVALS in terms:
            group = scope.group(term_formula(scope, fx.Mention(RIVALS, who.at)))
        elif who.name == fx.THEY and who.name not in scope.locals:
            message = "'they' is the player to whom an event happens, but this waits for none"
            raise ContentError.at(who.at, message, "begin with 'when ...:'", code="bad-effect")
        elif who.name == fx.THEY:
            group = expression("alone(they)", they=scope.locals[fx.THEY])
        else:
            template = "without(everyone, (you,))" if who.name == fx.RIVAL else "everyone"
            group = expression(template, you=self._you)
        template = "both(starting_with(you, everyone), group)"
        return Typed(expression(template, you=self._you, group=group), GROUP)

    @contextmanager
    def _one_of(self, group: Typed, name: str) -> Iterator[None]:
        """With nobody to choose, nothing happens."""
        plan, you = self.plan, one(self._you)
        if TARGETS in plan.scope.names.file.terms:
            targets = plan.scope.group(term_formula(plan.scope, fx.Mention(TARGETS, plan.at)))
            group = Typed(expression("both(group, targets)", group=group, targets=targets), GROUP)
        with plan.frame(), plan.when((among := plan.keep(group)).code):
            words = tool_words()["ask-target"].text
            chosen = plan.ask("choice", {TARGET: PLAYER}, among.code, you.code, words)
            plan.emit("choose", [plan.everyone], {"": you, TARGET: chosen})
            plan.alias(name, chosen)
            yield
