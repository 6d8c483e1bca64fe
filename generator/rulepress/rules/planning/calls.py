"""Plans a use of a keyword, the announcing of an event and the resolving of a card."""

import ast
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from rulepress.definition.formulas import Formula
from rulepress.definition.game.keywords import DeclaredEvent, Input, Keyword
from rulepress.diagnostics import ContentError, Location, did_you_mean, one_of, unknown_name
from rulepress.files.yaml.nodes import place_of
from rulepress.rules.expressions.names import CANCELLED
from rulepress.rules.expressions.scope import Holding, Scope
from rulepress.rules.planning.call_book import KeywordVersion
from rulepress.rules.planning.planner import Planner, owner_of
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import constant, expression, tuple_of, variable
from rulepress.rules.program.types import CARD, NUMBER, PLAYER, TRUTH, Type, Typed

YOU, THIS, HOLDER = "you", "this", "holder"
"""The first inputs of every routine: who acts, the card that is resolved, and whose it is."""
CARD_ROUTINES = "card_routines"
"""The table of the routine that resolves each card."""

Inputs = dict[str, Typed | Holding]
Declared = TypeVar("Declared", Keyword, DeclaredEvent)


def keyword_called(plan: Planner, name: str) -> Keyword:
    return _called(plan, "keyword", name, plan.scope.names.file.keywords)


def event_called(plan: Planner, name: str) -> DeclaredEvent:
    return _called(plan, "event", name, plan.scope.names.file.events)


def _called(plan: Planner, noun: str, name: str, declared: Mapping[str, Declared]) -> Declared:
    if name not in declared:
        raise unknown_name(place_of(name), noun, name, declared, f"declare it under '{noun}s'")
    if declared[name].lost_keys or plan.scope.names.faulty_keywords:
        raise ContentError([])
    return declared[name]


def acting_player(scope: Scope) -> Typed | None:
    """A local called `you`, or else the game's own stat of that name."""
    if YOU in scope.locals:
        return scope.locals[YOU] if scope.locals[YOU].type.kind == "player" else None
    slot = scope.names.slots.get(YOU)
    is_player = slot and slot.type == PLAYER and not slot.has_owners
    return Typed(variable(slot.variable), PLAYER) if slot and is_player else None


def inputs_for(
    scope: Scope, name: str, takes: Mapping[str, Input], given: Mapping[Any, Formula], at: Location
) -> Inputs:
    """An input that is not given is the local of the same name, if there is one."""
    for typed in (typed for typed in given if typed not in takes):
        hint = did_you_mean(typed, takes) or "it takes none"
        message = f"'{name}' has no input called '{typed}'"
        raise ContentError.at(place_of(typed), message, hint, code="wrong-inputs", subject=typed)
    inputs: Inputs = {}
    for input_, taken in takes.items():
        if input_ not in given and input_ not in scope.locals:
            message = f"'{name}' needs its input '{input_}'"
            hint = f"add with: {{{input_}: ...}}"
            raise ContentError.at(at, message, hint, code="wrong-inputs")
        formula = given.get(input_) or Formula.made(input_, at)
        if taken.is_holding:
            inputs[str(input_)] = _holding(scope, formula, taken)
        else:
            inputs[str(input_)] = _value(scope, formula, taken)
    return inputs


def _value(scope: Scope, formula: Formula, taken: Input) -> Typed:
    expected = scope.names.held_type(taken.holds, taken.one_of)
    if taken.holds == "players":
        return Typed(scope.group(formula), expected)
    return Typed(scope.value(formula, expected).code, expected)


def _holding(scope: Scope, formula: Formula, taken: Input) -> Holding:
    holding = scope.holding(formula, zone=taken.holds == "zone")
    fitting = [slot.name for slot in scope.names.holdings_for(taken)]
    if holding.slot.name not in fitting:
        message = f"expected {one_of(fitting)} here, but this is '{holding.slot.name}'"
        raise ContentError.at(formula.at, message, code="wrong-type")
    if holding.owner and holding.owner.type.item:
        message = "an input is one player's, not a group's"
        raise ContentError.at(formula.at, message, "use 'by' for a group", code="wrong-owner")
    return holding


def as_seen_by_keyword(scope: Scope, inputs: Inputs) -> Scope:
    """For a keyword's expressions that are worked out where it is used."""
    known = {name: it for name, it in scope.locals.items() if name in (YOU, THIS, HOLDER)}
    values = {name: it for name, it in inputs.items() if isinstance(it, Typed)}
    holdings = {name: it for name, it in inputs.items() if isinstance(it, Holding)}
    return replace(scope, locals=known | values).with_holdings(holdings)


def call(
    plan: Planner, routine: ast.expr, inputs: Sequence[Typed], this: Typed | None = None
) -> None:
    """A routine gives back its `this`, which may have gained counters."""
    plan.scope.uses.by_seat = True
    site = core.CallSite(plan.rule, plan.at, plan.locals)
    values = plan.stamped(tuple_of([it.code for it in inputs]))
    is_named = this and isinstance(this.code, ast.Name)
    into = tuple_of([this.code if this and is_named else variable("unused")])
    slots = frozenset(slot.variable for slot in plan.scope.names.slots.values())
    plan.add(core.Call(site, plan.stamped(routine), values, into, slots))


def use_keyword(plan: Planner, name: str, inputs: Inputs, until: str = "") -> None:
    """`you` are whoever the scope says."""
    keyword, scope = keyword_called(plan, name), plan.scope
    you = acting_player(scope)
    if keyword.changes:
        _begin_lasting(plan, name, inputs, you, keyword.until or until)
    if not keyword.do:
        return
    holdings = tuple((input_, it.slot) for input_, it in inputs.items() if isinstance(it, Holding))
    version = KeywordVersion(str(name), holdings)
    plan.calls.versions.setdefault(version.routine, version)
    if you is None:
        plan.calls.without_player.append((version.routine, plan.at))
    you = you or plan.nobody
    this = scope.locals.get(THIS) if plan.in_routine else None
    holder = scope.locals.get(HOLDER, you) if plan.in_routine else you
    values = (it if isinstance(it, Typed) else owner_of(it) for it in inputs.values())
    context = (you, this or Typed(constant(None), CARD), holder)
    call(plan, constant(version.routine), [*context, *values], this)


def lasting_amount(scope: Scope, keyword: Keyword, inputs: Inputs) -> ast.expr:
    if keyword.by is None:
        return constant(1)
    return as_seen_by_keyword(scope, inputs).value(keyword.by, NUMBER).code


def _begin_lasting(plan: Planner, name: str, inputs: Inputs, you: Typed | None, until: str) -> None:
    keyword = keyword_called(plan, name)
    slots = plan.scope.names.lasting.get(str(keyword.changes))
    if slots is None or (keyword.until and keyword.until not in plan.scope.names.file.events):
        raise ContentError([])
    if you is None or until not in slots:
        message = f"'{name}' is a lasting effect, so it needs a player and an end"
        hint = "give 'by', and for 'until' an event that has an 'until' of its own"
        raise ContentError.at(plan.at, message, hint, code="wrong-inputs")
    amount = lasting_amount(plan.scope, keyword, inputs)
    holding = Holding(slots[until], you)
    plan.run("stat = small(stat + amount)", stat=holding.code, amount=amount)
    tell_of_lasting(plan, holding)


def tell_of_lasting(plan: Planner, holding: Holding) -> None:
    values = {"owner": owner_of(holding), "value": Typed(holding.code, NUMBER)}
    plan.emit("set", [plan.everyone], values, subjects=(holding.slot.name,))


def announce(plan: Planner, event: str, who: Typed, inputs: Iterable[Typed | Holding]) -> Typed:
    """Gives whether a card has cancelled it. An event within another keeps its own verdict."""
    plan.calls.announced.add(str(event))
    flag = variable(plan.scope.names.slots[CANCELLED].variable)
    verdict = plan.keep(Typed(flag, TRUTH))
    plan.run("flag = False", flag=flag)
    values = [it for it in inputs if isinstance(it, Typed)]
    call(plan, constant(f"events.{event}"), [who, Typed(constant(None), CARD), who, *values])
    plan.run("verdict, flag = flag, verdict", verdict=verdict, flag=flag)
    return verdict


def cancel(plan: Planner) -> None:
    if CANCELLED not in plan.scope.names.slots:
        message = "this game has no events to cancel"
        raise ContentError.at(plan.at, message, "declare 'events'", code="unknown-name")
    plan.run("flag = True", flag=variable(plan.scope.names.slots[CANCELLED].variable))
    plan.emit("cancel", [plan.everyone], {})


def card_under(plan: Planner, place: Typed) -> Typed | None:
    """What a place does. None if no place does anything."""
    board = plan.scope.names.board
    cards = tuple(it.card or None for it in board.graph.places) if board else ()
    if not any(cards):
        return None
    plan.calls.enters, under = True, constant(cards)
    code = expression("None if place is None else under[place]", under=under, place=place)
    return Typed(code, Type("card", options=frozenset(filter(None, cards))))


def resolve(plan: Planner, card: Typed, you: Typed, seen_by: ast.expr) -> None:
    plan.calls.resolves = True
    routines, kind = variable(CARD_ROUTINES), plan.scope.names.unmarked(card)
    with plan.when(expression("card in routines", card=kind, routines=routines)):
        plan.emit("resolve", [seen_by], {"who": you, "card": card})
        call(plan, expression("routines[card]", routines=routines, card=kind), [you, card, you])
