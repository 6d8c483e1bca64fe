"""What a name, or a name after a dot, stands for."""

import ast
import re
from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches

from rulepress.definition.game.declarations import Term
from rulepress.diagnostics import ContentError, did_you_mean
from rulepress.rules.expressions.lasting import with_lasting_effects
from rulepress.rules.expressions.names import BUILT_IN, built_in
from rulepress.rules.expressions.places import BOARD_WORDS, owner_of_place
from rulepress.rules.expressions.walk import Walk
from rulepress.rules.program.code import comprehension, constant, expression, variable
from rulepress.rules.program.instructions import Slot
from rulepress.rules.program.types import GROUP, NUMBER, PLAYER, Type, Typed, all_different, list_of

_TRUTHS = {"true": "yes", "false": "no", "none": "nobody"}


def name(walk: Walk, node: ast.Name) -> Typed:
    scope, id_ = walk.scope, node.id
    names, file = scope.names, scope.names.file
    if id_ in scope.locals:
        return scope.locals[id_]
    if id_ in scope.given_up and id_ not in names.slots:
        raise _no_such(walk, _unknown(walk))
    _require_type(walk, id_)
    scope.uses.names.add(id_)
    if found := built_in(id_ if id_ in names.declared else _TRUTHS.get(id_, id_)):
        return found
    if id_ in names.numbers:
        return Typed(variable(names.number_variable(id_)), NUMBER)
    if id_ in names.slots or id_ in file.terms:
        if names.owners_of(id_) != "table":
            raise _wrong_owner(walk, node, id_)
        return (
            _stored(walk, node, names.slots[id_]) if id_ in names.slots else term(walk, node, id_)
        )
    if id_ in file.dice:
        return Typed(constant(file.dice[id_].values), list_of(names.face_type(id_)))
    if found := names.on_board(id_):
        return found
    if id_ in names.cards:
        return Typed(constant(id_), Type("card", options=frozenset([id_])))
    if id_ in file.counters:
        hint = f"write card.{id_} for how many a card has"
        raise walk.fault(node, f"'{id_}' is a counter", hint, code="wrong-type")
    if id_ in file.words or id_ in file.moves:
        return Typed(constant(id_), Type("word", options=frozenset([id_])))
    raise _no_such(walk, dict.fromkeys([node, *_unknown(walk)]))


def _wrong_owner(walk: Walk, node: ast.expr, id_: str) -> ContentError:
    message, hint = {
        "table": (f"'{id_}' belongs to the table", f"write just '{id_}'"),
        "player": (f"each player has their own '{id_}'", f"write someone.{id_}"),
        "place": (f"each place has its own '{id_}'", f"write somewhere.{id_}, or board.{id_}"),
    }[walk.scope.names.owners_of(id_) or "table"]
    return walk.fault(node, message, hint, code="wrong-owner")


def _require_type(walk: Walk, id_: str) -> None:
    if id_ in walk.scope.names.untyped:
        raise ContentError([])


def _unknown(walk: Walk) -> list[ast.Name]:
    """Every name in the expression that nothing has, so that one run reports them all."""
    scope, nodes = walk.scope, list(ast.walk(walk.formula.tree))
    known = {*scope.locals, *scope.given_up, *scope.names.declared, *scope.names.slots}
    known |= {*scope.names.numbers, *BUILT_IN, *_TRUTHS, "ruling"}
    known |= {getattr(it.func, "id", "") for it in nodes if isinstance(it, ast.Call)}
    known |= {getattr(it.target, "id", "") for it in nodes if isinstance(it, ast.comprehension)}
    unknown = (it for it in nodes if isinstance(it, ast.Name) and it.id not in known)
    return [it for it in unknown if not scope.names.on_board(it.id)][:8]


def _no_such(walk: Walk, nodes: Iterable[ast.Name]) -> ContentError:
    typed = {_as_typed(walk, it): it for it in reversed(list(nodes))}
    faults = (
        walk.fault(
            it, f"nothing is called '{id_}'", _hint(walk, id_), code="unknown-name", subject=id_
        )
        for id_, it in reversed(typed.items())
    )
    return ContentError(problem for fault in faults for problem in fault.problems)


def _as_typed(walk: Walk, node: ast.Name) -> str:
    """An option or a fact with hyphens reads as a subtraction, but was meant as one word."""
    joined = re.findall(r"\w+(?:-\w+)+", walk.formula.text)
    meant = (it for it in joined if node.id in it.split("-") and _quoted_kind(walk, it))
    return next(meant, node.id)


def _quoted_kind(walk: Walk, word: str) -> str:
    names = walk.scope.names
    if any(word in ruling.options for ruling in names.file.rulings.values()):
        return "a ruling's option"
    if names.board and any(word in it.type.options for it in names.board.facts.values()):
        return "a place's fact"
    return "a card's fact" if any(word in it.type.options for it in names.facts.values()) else ""


def _hint(walk: Walk, id_: str) -> str:
    scope, names = walk.scope, walk.scope.names
    known = [*scope.locals, *names.declared, *names.numbers]
    if names.board:
        known += (*BOARD_WORDS, *names.board.graph.directions, *names.board.graph.index)
    hint = did_you_mean(id_, [*known, *get_close_matches(id_[:100], BUILT_IN, n=1)])
    if kind := _quoted_kind(walk, id_):
        hint = f"{kind} goes in quotation marks: '{id_}'"
    elif id_ in ("round", "rounds"):
        hint = "rounds are numbered only in a game that says how many 'rounds' it has"
    return hint


def attribute(walk: Walk, node: ast.Attribute) -> Typed:
    if isinstance(node.value, ast.Name) and node.value.id == "ruling":
        return _ruling(walk, node)
    owner = walk.expect(node.value)
    if owner.type.item is None:
        return _of_one(walk, node, owner)
    each = walk.fresh(owner.type.item)
    value = _of_one(walk, node, each)
    if node.attr in walk.scope.names.slots and walk.scope.names.slots[node.attr].single:
        slot = walk.scope.names.slots[node.attr]
        value = _stored(walk, node, replace(slot, single=False), each)
    if value.type.item is None:
        return Typed(comprehension(value.code, [(each.code, owner.code, [])]), list_of(value.type))
    pooled = walk.fresh(value.type.item).code
    loops = [(each.code, owner.code, ()), (pooled, value.code, ())]
    return Typed(comprehension(pooled, loops), list_of(value.type.item))


def term(walk: Walk, node: ast.expr, id_: str, inputs: dict[str, Typed] | None = None) -> Typed:
    """A term is written out where it is used."""
    declared = walk.scope.names.file.terms[id_]
    formula = next(iter(declared.formulas), None)
    if id_ in walk.terms_open:
        circle = " → ".join([*walk.terms_open[walk.terms_open.index(id_) :], id_])
        raise walk.fault(node, f"'{id_}' is defined by itself: {circle}", code="defined-by-itself")
    if formula is None:
        message = f"the term '{id_}' has no value"
        raise walk.fault(node, message, "give it 'is' or 'who'", code="conflicting-keys")
    if declared.takes and (inputs is None or declared.of != "table"):
        hint = f"write {id_}({', '.join(declared.takes)})"
        raise walk.fault(node, f"'{id_}' takes inputs", hint, code="wrong-inputs")
    walk.scope.uses.names.add(id_)
    if settled := walk.scope.names.settled.get(id_):
        walk.scope.uses.names |= settled.uses
        walk.scope.uses.by_seat |= settled.by_seat
        whose = (inputs or {}).get(declared.of) or constant(0)
        code = expression("values[whose]", values=settled.values, whose=whose)
        return Typed(code, settled.values.type)
    sifted, among = _sifted_by(declared, walk)
    item = walk.fresh(among.type.item or PLAYER)
    scope = replace(walk.scope, locals=(inputs or {}) | ({sifted: item} if sifted else {}))
    inner = replace(walk, scope=scope, formula=formula, terms_open=(*walk.terms_open, id_))
    # An input is written out at each of its uses, so it counts that often.
    for used in (used.id for used in ast.walk(formula.tree) if isinstance(used, ast.Name)):
        if inputs and used in inputs:
            walk.size.parts += sum(1 for _ in ast.walk(inputs[used].code)) // 4
    if sifted:
        loop = (item.code, among.code, [inner.condition(formula.tree)])
        return Typed(comprehension(item.code, [loop]), among.type)
    value = inner.expect(formula.tree)
    owner = inputs["player"] if inputs and declared.of == "player" else None
    return with_lasting_effects(walk.scope, id_, value, owner) if walk.scope.in_play else value


def _sifted_by(term: Term, walk: Walk) -> tuple[str, Typed]:
    """For `who` or `where`: what its condition calls each item, and all the items."""
    everyone = Typed(variable("everyone"), all_different(GROUP))
    if term.who:
        walk.scope.uses.names.add("everyone")
        return "player", everyone
    if term.condition and (board := walk.scope.names.on_board("board")):
        walk.scope.uses.names.add("board")
        return "place", board
    return "", everyone


def _stored(walk: Walk, node: ast.expr, slot: Slot, owner: Typed | None = None) -> Typed:
    if not walk.scope.in_play:
        hint = "use numbers, 'players' and rulings"
        message = f"'{slot.name}' changes during play, so it cannot be used here"
        raise walk.fault(node, message, hint, code="not-in-play")
    walk.scope.uses.names.add(slot.name)
    code = variable(slot.variable)
    if owner:
        code = expression("stored[owner]", stored=code, owner=owner)
    if slot.single and slot.type.item:
        return Typed(expression("(cards or (None,))[0]", cards=code), slot.type.item)
    return Typed(code, slot.type)


def _of_one(walk: Walk, node: ast.Attribute, owner: Typed) -> Typed:
    names, id_ = walk.scope.names, node.attr
    if owner.type.kind == "card":
        if id_ in names.file.counters:
            template = "counters_on(card).get(counter, 0)"
            return Typed(expression(template, card=owner, counter=constant(id_)), NUMBER)
        if id_ not in names.facts:
            hint = (
                did_you_mean(id_, [*names.facts, *names.file.counters]) or "give the cards 'facts'"
            )
            message = f"no card has a fact called '{id_}'"
            raise walk.fault(node, message, hint, code="unknown-name", subject=id_)
        names.facts_read.add(id_)
        code = expression("facts[fact][card]", fact=constant(id_), card=names.unmarked(owner))
        return Typed(code, names.facts[id_].type)
    kind = owner.type.kind
    if kind not in ("player", "place"):
        those = "players, cards and places" if names.board else "players and cards"
        message = f"only {those} have things after a dot, but this is {owner.type}"
        raise walk.fault(node.value, message, code="wrong-type")
    fixed = names.board.facts if names.board and kind == "place" else {}
    if id_ in fixed:
        return fixed[id_].of(owner)
    if kind == "place" and id_ == "owner":
        walk.scope.uses.by_seat = True
        return owner_of_place(owner)
    _require_type(walk, id_)
    if names.owners_of(id_) != kind:
        if names.owners_of(id_):
            raise _wrong_owner(walk, node, id_)
        known = [*fixed, *(other for other in names.declared if names.owners_of(other) == kind)]
        message = f"no {'stat' if kind == 'player' else 'stat or fact of places'} called '{id_}'"
        raise walk.fault(node, message, did_you_mean(id_, known), code="unknown-name", subject=id_)
    if id_ in names.slots:
        return _stored(walk, node, names.slots[id_], owner)
    return term(walk, node, id_, {kind: owner})


def _ruling(walk: Walk, node: ast.Attribute) -> Typed:
    names = walk.scope.names
    id_ = names.ruling_called(node.attr)
    if id_ is None:
        known = [key.replace("-", "_") for key, it in names.file.rulings.items() if it.options]
        message = f"no ruling with options is called '{node.attr}'"
        hint = did_you_mean(node.attr, known)
        raise walk.fault(node, message, hint, code="unknown-name", subject=node.attr)
    options = frozenset(map(str, names.file.rulings[id_].options))
    return Typed(expression("rulings[id]", id=constant(id_)), Type("word", options=options))
