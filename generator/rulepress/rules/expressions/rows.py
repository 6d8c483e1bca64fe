"""Reads a table of typed rows as a function of its first column."""

import ast
from dataclasses import replace

from rulepress.definition.game.declarations import WHOLE_NUMBER
from rulepress.definition.game.printed_parts import ComputedTable
from rulepress.diagnostics import ContentError, unknown_name
from rulepress.files.yaml.nodes import place_of
from rulepress.rules.expressions.names import Names
from rulepress.rules.expressions.walk import Walk
from rulepress.rules.program.code import constant, expression, tuple_of
from rulepress.rules.program.types import NUMBER, Type, Typed, either


def keys_of(table: ComputedTable, names: Names) -> tuple[tuple[int | str, ...], Type]:
    """They are all numbers, all cards or all words."""
    first, *others = table.rows
    if WHOLE_NUMBER.fullmatch(first):
        numbers = [int(first)]
        for key in others:
            if not WHOLE_NUMBER.fullmatch(key) or int(key) <= numbers[-1]:
                message = f"expected a number over {numbers[-1]} here, but this is '{key}'"
                hint = "give each row its lowest number alone: it holds until the next row"
                raise ContentError.at(place_of(key), message, hint, code="bad-value")
            numbers.append(int(key))
        return tuple(numbers), NUMBER
    is_card = first in names.cards
    known = names.cards if is_card else names.file.words
    for key in (key for key in table.rows if key not in known):
        hint = "a row begins with a whole number, a card, or one of the game's 'words'"
        raise unknown_name(place_of(key), "card" if is_card else "word", key, known, hint)
    ids = tuple(map(str, table.rows))
    return ids, Type("card" if is_card else "word", options=frozenset(ids))


def looked_up(walk: Walk, node: ast.Call, name: str) -> Typed:
    """Like a term, a table is written out where it is used."""
    names = walk.scope.names
    if len(node.args) != 1:
        message, hint = f"'{name}' has the wrong number of inputs", f"write {name}(key)"
        raise walk.fault(node, message, hint, code="wrong-inputs")
    if name in walk.terms_open:
        raise walk.fault(node, f"'{name}' is defined by itself", code="defined-by-itself")
    table = names.lookups[name]
    keys, key_type = keys_of(table, names)
    key = names.unmarked(walk.expect(node.args[0], key_type))
    values = values_of(replace(walk, terms_open=(*walk.terms_open, name)), table)
    assert values.type.item
    find = "row_from(keys, key, name)" if key_type == NUMBER else "row_of(keys, key, name)"
    row = expression(find, keys=constant(keys), key=key, name=constant(name))
    return Typed(expression("values[row]", values=values, row=row), values.type.item)


def values_of(walk: Walk, table: ComputedTable) -> Typed:
    """They are printed, so they can read only what a set-up fixes."""
    scope = replace(walk.scope, locals={}, in_play=False)
    codes: list[ast.expr] = []
    type_: Type | None = None
    for formula in table.rows.values():
        value = replace(walk, scope=scope, formula=formula).expect(formula.tree)
        if (wider := either(type_ or value.type, value.type)) is None:
            message = f"expected {type_} here, as in the rows above, but this is {value.type}"
            raise ContentError.at(formula.at, message, code="wrong-type")
        codes.append(value.code)
        type_ = wider
    return Typed(tuple_of(codes), Type("list", type_))
