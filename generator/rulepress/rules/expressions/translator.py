"""One walk over one expression. Whatever has no case here is not in the language."""

import ast
from dataclasses import replace

from rulepress.diagnostics import ContentError, did_you_mean, one_of
from rulepress.rules.expressions import lookup, rows
from rulepress.rules.expressions.functions import OTHER_NAMES
from rulepress.rules.expressions.walk import Walk
from rulepress.rules.program.code import (
    comprehension,
    constant,
    expression,
    placed,
    tuple_of,
)
from rulepress.rules.program.runtime import MOST_NUMBER
from rulepress.rules.program.types import (
    ANY_LIST,
    CARD,
    NUMBER,
    NUMBERS,
    TRUTH,
    Type,
    Typed,
    all_different,
    either,
    list_of,
)

MOST_PARTS = 2000
"""In one expression, with its terms written out."""
MOST_DEPTH = 60

_ARITHMETIC = {
    ast.Add: "left + right",
    ast.Sub: "left - right",
    ast.Mult: "small(left * right)",
    ast.FloorDiv: "left // right",
    ast.Mod: "left % right",
}
_AT_A_GLANCE = ("count", "first", "last")
"""The functions that do not go through their list."""
_NOT_ALLOWED = {
    ast.Div: "numbers are whole: divide with '//', which rounds down",
    ast.Pow: "there are no powers: multiply instead",
    ast.Subscript: "use first(...) or last(...)",
    ast.Is: "compare with '=='",
    ast.IsNot: "compare with '!='",
}


class Translator(Walk):
    def expect(self, node: ast.expr, expected: Type | None = None) -> Typed:
        self.size.parts += 1
        self.size.depth += 1
        if self.size.parts > MOST_PARTS or self.size.depth > MOST_DEPTH:
            message = "this expression is too large once its terms are written out"
            raise self.fault(node, message, "keep a part of it in a stat", code="over-limit")
        if (used := next(self.scope.parts)) >= self.scope.most_parts:
            message = f"the game's expressions have more than {used:,} parts, terms written out"
            is_first = used == self.scope.most_parts
            raise (
                self.fault(node, message, "use stats", code="over-limit")
                if is_first
                else ContentError([])
            )
        found = self._translate(node)
        self.size.depth -= 1
        if expected is not None:
            self._agree(node, found.type, expected)
        return found

    def _agree(self, node: ast.expr, found: Type, expected: Type) -> None:
        if either(found, expected) is None:
            hint = ""
            if found.item and expected == NUMBER:
                hint = "count(...) gives how many there are"
            elif expected.item and either(found, expected.item):
                hint = "for a list of one, put it in [ ]"
            elif (found.kind, expected.kind) == ("place", "number"):
                hint = (
                    "go along with ahead(place, direction, steps), or compare a fact: place.number"
                )
            elif (found.kind, expected.kind) == ("number", "place"):
                hint = "a place goes by its id, as in p3 on a track"
            message = f"expected {expected} here, but this is {found}"
            raise self.fault(node, message, hint, code="wrong-type")
        ours, theirs = (found.item or found).options, (expected.item or expected).options
        if ours and theirs and not ours & theirs:
            wanted, given = (one_of(sorted(it)[:8]) for it in (theirs, ours))
            message = f"expected {wanted} here, but this is {given}"
            raise self.fault(node, message, code="wrong-type")

    def condition(self, node: ast.expr) -> ast.expr:
        """Yes or no; or whether there is anyone or anything there."""
        if isinstance(node, ast.IfExp):
            parts = [self.condition(part) for part in (node.test, node.body, node.orelse)]
            return placed(ast.IfExp(*parts))
        found = self.expect(node)
        if found.type.kind == "number":
            hint = "compare it with something, as in '> 0'"
            message = "expected yes or no here, but this is a number"
            raise self.fault(node, message, hint, code="wrong-type")
        if found.type.kind == "truth":
            return found.code
        if found.type.item:
            return expression("not not found", found=found)
        if isinstance(found.code, ast.Constant):
            return constant(found.code.value is not None)
        return expression("found is not None", found=found)

    def name(self, node: ast.Name) -> Typed:
        return lookup.name(self, node)

    def attribute(self, node: ast.Attribute) -> Typed:
        return lookup.attribute(self, node)

    def _translate(self, node: ast.expr) -> Typed:
        match node:
            case ast.Name():
                return self.name(node)
            case ast.Attribute():
                return self.attribute(node)
            case ast.Constant():
                return self._constant(node)
            case ast.List(elts=items) | ast.Tuple(elts=items):
                found = self._list(items)
                return _gone_through(found) if _is_nested(found.type) else found
            case ast.BinOp() if type(node.op) in _ARITHMETIC:
                return self._arithmetic(node)
            case ast.UnaryOp(op=ast.Not()):
                return Typed(expression("not it", it=self.condition(node.operand)), TRUTH)
            case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
                operand = self.expect(node.operand, NUMBER)
                return Typed(placed(ast.UnaryOp(node.op, operand.code)), NUMBER)
            case ast.BoolOp():
                operands = [self.condition(value) for value in node.values]
                return Typed(placed(ast.BoolOp(node.op, operands)), TRUTH)
            case ast.Compare():
                return self._comparison(node)
            case ast.IfExp():
                test, options = self.condition(node.test), self._list([node.body, node.orelse])
                assert isinstance(options.code, ast.Tuple) and options.type.item
                return Typed(placed(ast.IfExp(test, *options.code.elts)), options.type.item)
            case ast.ListComp() | ast.GeneratorExp():
                return self._comprehension(node)
            case ast.Call(func=ast.Name(id=name), keywords=[]):
                return self._call(name, node)
        raise self._not_allowed(node, getattr(node, "op", node))

    def _not_allowed(self, node: ast.expr, what: ast.AST) -> ContentError:
        hint = _NOT_ALLOWED.get(type(what), "use names, numbers, + - * // %, comparisons, and, or")
        message = "this is not part of the rule language"
        return self.fault(node, message, hint, code="bad-expression")

    def _constant(self, node: ast.Constant) -> Typed:
        value = node.value
        if isinstance(value, bool):
            return Typed(constant(value), TRUTH)
        if isinstance(value, int) and value <= MOST_NUMBER:
            return Typed(constant(value), NUMBER)
        if isinstance(value, str):
            if (board := self.scope.names.board) and value in board.graph.index:
                return Typed(constant(board.graph.index[value]), board.place)
            kind = "card" if value in self.scope.names.cards else "word"
            return Typed(constant(value), Type(kind, options=frozenset([value])))  # type: ignore[arg-type]
        hint = f"numbers are whole, and at most {MOST_NUMBER:,}"
        message = "this is not a value of the rule language"
        raise self.fault(node, message, hint, code="bad-expression")

    def _list(self, nodes: list[ast.expr]) -> Typed:
        items = [self.expect(node) for node in nodes]
        joined = ANY_LIST
        if self.scope.mixed:
            return Typed(tuple_of([item.code for item in items]), joined)
        if items:
            joined = list_of(items[0].type)
        for node, item in zip(nodes, items, strict=True):
            assert joined.item
            if (wider := either(joined.item, item.type)) is None:
                message = f"expected {joined.item} here, but this is {item.type}"
                raise self.fault(node, message, code="wrong-type")
            joined = list_of(wider)
        constants = {it.code.value for it in items if isinstance(it.code, ast.Constant)}
        joined = all_different(joined, len(constants) == len(items))
        return Typed(tuple_of([item.code for item in items]), joined)

    def _arithmetic(self, node: ast.BinOp) -> Typed:
        left = self.expect(node.left)
        if left.type.item and isinstance(node.op, ast.Add):
            right = self.expect(node.right, ANY_LIST)
            if (joined := either(left.type, right.type)) is None:
                message = f"expected {left.type} here, but this is {right.type}"
                raise self.fault(node.right, message, code="wrong-type")
            both = expression("short(left + right)", left=left, right=right)
            return _gone_through(Typed(both, all_different(joined, False)))
        self._agree(node.left, left.type, NUMBER)
        right = self.expect(node.right, NUMBER)
        result = expression(_ARITHMETIC[type(node.op)], left=left, right=right)
        # Adding a constant cannot make a number huge in any game that ends; doubling can.
        has_constant = any(isinstance(it.code, ast.Constant) for it in (left, right))
        if isinstance(node.op, ast.Add | ast.Sub) and not has_constant:
            result = expression("small(result)", result=result)
        return Typed(result, NUMBER)

    def _comparison(self, node: ast.Compare) -> Typed:
        operands = [node.left, *node.comparators]
        values = [self.expect(operand) for operand in operands]
        for index, operator in enumerate(node.ops):
            left, right = values[index].type, values[index + 1].type
            if isinstance(operator, ast.Is | ast.IsNot):
                raise self._not_allowed(node, operator)
            if isinstance(operator, ast.In | ast.NotIn):
                self.scope.uses.by_seat |= left.item is not None
                self._agree(operands[index + 1], right, list_of(left))
                continue
            if not isinstance(operator, ast.Eq | ast.NotEq):
                self._agree(operands[index], left, NUMBERS if left.item and right.item else NUMBER)
            self._agree(operands[index + 1], right, left)
            self.scope.uses.by_seat |= left.item is not None and not (
                left.is_sorted and right.is_sorted
            )
        first, *others = (_gone_through(self.scope.names.unmarked(it)).code for it in values)
        return Typed(placed(ast.Compare(first, node.ops, others)), TRUTH)

    def _comprehension(self, node: ast.ListComp | ast.GeneratorExp) -> Typed:
        inner, loops = self, []
        for loop in node.generators:
            if not isinstance(loop.target, ast.Name) or loop.is_async:
                message = "expected one name after 'for'"
                raise self.fault(loop.target, message, code="bad-expression")
            items = inner.expect(loop.iter, ANY_LIST)
            assert items.type.item
            item = self.fresh(items.type.item)
            inner = replace(inner, scope=inner.scope.with_locals({loop.target.id: item}))
            loops.append((item.code, items.code, [inner.condition(test) for test in loop.ifs]))
        result = inner.expect(node.elt)
        only_sifts = len(loops) == 1 and result is item and items.type.is_distinct
        code = comprehension(_gone_through(result).code, loops)
        return Typed(code, all_different(list_of(result.type), only_sifts))

    def _marked(self, counter: str, node: ast.Call) -> Typed:
        if len(node.args) != 2:
            hint = f"write {counter}(card, number) for a card with that many more"
            message = f"'{counter}' has the wrong number of inputs"
            raise self.fault(node, message, hint, code="wrong-inputs")
        card, more = map(self.expect, node.args, (CARD, NUMBER))
        code = expression("marked(card, name, more)", card=card, name=constant(counter), more=more)
        return Typed(code, card.type)

    def _fitted(self, type_: Type) -> Type:
        return self.scope.names.board.fitted(type_) if self.scope.names.board else type_

    def _call(self, name: str, node: ast.Call) -> Typed:
        if name in self.scope.names.file.counters:
            return self._marked(name, node)
        if name in self.scope.names.lookups:
            return rows.looked_up(self, node, name)
        terms = {str(key): term for key, term in self.scope.names.file.terms.items() if term.takes}
        functions = self.scope.names.functions
        forms = [function for function in functions if function.name == name]
        inputs = [terms[name].takes] if name in terms else [tuple(form.takes) for form in forms]
        if not inputs:
            known = [*terms, *self.scope.names.lookups, *(function.name for function in functions)]
            hint = did_you_mean(OTHER_NAMES.get(name, name), known)
            message = f"no function called '{name}'"
            raise self.fault(node.func, message, hint, code="unknown-name", subject=name)
        if len(node.args) not in map(len, inputs):
            hint = " or ".join(f"{name}({', '.join(names)})" for names in inputs)
            message = f"'{name}' has the wrong number of inputs"
            raise self.fault(node, message, f"write {hint}", code="wrong-inputs")
        if name in terms:
            given = zip(map(str, terms[name].takes), map(self.expect, node.args), strict=True)
            return lookup.term(self, node, name, dict(given))
        function = next(form for form in forms if len(form.takes) == len(node.args))
        values = list(map(self.expect, node.args, map(self._fitted, function.takes.values())))
        if sum(taken == ANY_LIST for taken in function.takes.values()) > 1:
            self._agree(node.args[1], values[1].type, values[0].type)
        self.scope.uses.by_seat |= function.by_seat and not all(it.type.is_sorted for it in values)
        # Whether two lists within a list are equal can hang on the order of their items.
        self.scope.uses.by_seat |= name != "count" and any(_is_nested(it.type) for it in values)
        gives = function.gives
        result = (
            self._fitted(gives) if isinstance(gives, Type) else gives(*(it.type for it in values))
        )
        if name not in _AT_A_GLANCE:
            values = list(map(_gone_through, values))
        parts = dict(zip(function.takes, values, strict=True))
        return Typed(expression(function.template, **parts), result)


def _is_nested(type_: Type) -> bool:
    return type_.item is not None and type_.item.kind == "list"


def _gone_through(value: Typed) -> Typed:
    """Going through a list is work, unless it is written out or was paid for as it was made."""
    if _is_nested(value.type):
        return Typed(expression("spend_nested(items)", items=value), value.type)
    if value.type.item is None or isinstance(value.code, ast.Tuple | ast.Call):
        return value
    return Typed(expression("spend(items)", items=value), value.type)
