"""Checks an expression's names and types, and translates it."""

import ast
from dataclasses import dataclass, field, replace

from rulepress.definition.formulas import Formula
from rulepress.diagnostics import ContentError, unknown_name
from rulepress.rules.expressions.places import owner_of_place
from rulepress.rules.expressions.translator import Translator
from rulepress.rules.expressions.walk import VisibleNames
from rulepress.rules.program.code import constant, expression, variable
from rulepress.rules.program.instructions import Slot
from rulepress.rules.program.types import GROUP, Type, Typed


@dataclass(frozen=True, slots=True)
class Holding:
    """A stat or zone that a step writes to: the table's, one owner's, or each of several's."""

    slot: Slot
    owner: Typed | None

    @property
    def code(self) -> ast.expr:
        stored = variable(self.slot.variable)
        if self.owner is None:
            return stored
        return expression("stored[owner]", stored=stored, owner=self.owner)


@dataclass(frozen=True)
class Scope(VisibleNames):
    """Translates whole expressions, with the names of one place."""

    holdings: dict[str, Holding] = field(default_factory=dict)
    """The zones and stats that a keyword was given. Each is a local too, for reading."""

    def with_holdings(self, holdings: dict[str, Holding]) -> "Scope":
        values = {name: Typed(it.code, it.slot.type) for name, it in holdings.items()}
        return replace(self.with_locals(values), holdings=holdings)

    def watchers(self, holding: Holding) -> ast.expr:
        """Who sees what is in a stat or zone."""
        if holding.slot.name in self.names.untyped:
            raise ContentError([])
        owner = {"owner": holding.owner} if holding.owner else {}
        if holding.owner and holding.slot.per_place:
            owner = {"place": holding.owner, "owner": owner_of_place(holding.owner)}
        return replace(self, locals=owner).group(holding.slot.seen_by)

    def value(self, formula: Formula, expected: Type | None = None) -> Typed:
        return Translator(self, formula).expect(formula.tree, expected)

    def condition(self, formula: Formula) -> ast.expr:
        return Translator(self, formula).condition(formula.tree)

    def group(self, formula: Formula) -> ast.expr:
        """A player, a group or nobody, as a group."""
        value = self.value(formula)
        if value.type.kind == "nothing":
            return constant(())
        if value.type.kind == "player":
            return expression("alone(one)", one=value)
        return expression("members(group)", group=self.value(formula, GROUP))

    def is_holding(self, formula: Formula) -> bool:
        tree = formula.tree
        if isinstance(tree, ast.Attribute):
            return tree.attr in self.names.slots
        named = (self.names.slots.keys() - self.locals) | self.holdings.keys()
        return isinstance(tree, ast.Name) and tree.id in named

    def holding(self, formula: Formula, *, zone: bool | None = None) -> Holding:
        tree, slots = formula.tree, self.names.slots
        noun = {None: "stat or zone", True: "deck or zone", False: "stat"}[zone]
        if not isinstance(tree, ast.Name | ast.Attribute):
            message = f"expected the name of a {noun} here"
            raise ContentError.at(formula.at, message, code="not-a-place")
        name, at = tree.id if isinstance(tree, ast.Name) else tree.attr, formula.locate(tree)
        given = self.holdings.get(name) if isinstance(tree, ast.Name) else None
        if given and zone in (None, given.slot.is_zone):
            return given
        fitting = [slot.name for slot in slots.values() if zone in (None, slot.is_zone)]
        if name not in fitting:
            raise unknown_name(at, noun, name, fitting)
        translator = Translator(self, formula)
        if isinstance(tree, ast.Name):
            translator.name(tree)
            return Holding(slots[name], None)
        translator.attribute(tree)
        return Holding(slots[name], translator.expect(tree.value))
