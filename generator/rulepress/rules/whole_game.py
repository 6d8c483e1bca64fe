"""Plans a whole game's logic as one program."""

import ast
from collections import defaultdict
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from rulepress.definition.game.declarations import Term, typed_in
from rulepress.definition.game.step import always_end
from rulepress.diagnostics import Location, Report
from rulepress.rules.effects.examples import examples_of_effects, plan_example_rule
from rulepress.rules.effects.library import plan_routines, read_cards
from rulepress.rules.expressions.scope import Holding, Scope
from rulepress.rules.expressions.walk import Uses
from rulepress.rules.planning.planner import Planner
from rulepress.rules.planning.settled_terms import settle_terms
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import (
    comprehension,
    constant,
    expression,
    stamp,
    statements,
    tuple_of,
    variable,
)
from rulepress.rules.program.instructions import Slot
from rulepress.rules.program.program import Program
from rulepress.rules.program.types import NUMBER, PLAYER, Typed
from rulepress.rules.steps.control import End
from rulepress.rules.steps.moves import TakeMove
from rulepress.rules.steps.pieces import check_entered

_SET_BY_COUNT = {"players", "seats", "everyone"}


def plan_game(scope: Scope, report: Report) -> Program:
    return plan_program(Planner(scope, report, scope.names.file.at), with_examples=True)


def plan_program(plan: Planner, *, with_examples: bool) -> Program:
    """Any abilities and routines that the planner already has are kept."""
    scope, report, file = plan.scope, plan.report, plan.scope.names.file
    numbers = _constants(plan)
    plan.constants = numbers | {k: it for k, it in plan.constants.items() if k not in numbers}
    settle_terms(plan)
    read_cards(plan)
    slots = tuple(scope.names.slots.values())
    start = tuple_of([_first_value(plan, slot) for slot in slots])
    with plan.block() as body:
        plan.add(core.Check(0))
        plan.steps(file.setup)
        _snapshot(plan)
        if file.has_rounds:
            _rounds(plan)
        plan.steps(file.finally_)
    for owner, example in examples_of_effects(file) if with_examples else ():
        plan_example_rule(plan, owner, example)
    plan_routines(plan)
    check_entered(plan)
    invariants = tuple(_invariants(plan))
    _check_declarations(scope, report)
    _check_endings(scope, tuple(body), report)
    return Program(
        slots,
        plan.constants,
        start,
        tuple(body),
        invariants,
        plan.sections,
        plan.routines,
        plan.lines,
        report.failed,
    )


def _fixed(plan: Planner, at: Location) -> Scope:
    plan.lines.append(at)
    return replace(plan.scope, in_play=False, uses=Uses())


def _constants(plan: Planner) -> dict[str, ast.expr]:
    names, file = plan.scope.names, plan.scope.names.file
    code = {"seats": variable("players"), "everyone": expression("between(0, seats - 1)")}
    needs = {"players": set(), "seats": {"players"}, "everyone": {"seats"}}
    if names.board:
        owners = constant(tuple(place.owner for place in names.board.graph.places))
        code["owners"] = expression("seated(owners, seats)", owners=owners)
        needs["owners"] = {"seats"}
    if file.narrator:
        with plan.report.catching():
            scope = _fixed(plan, file.narrator.at)
            counted = scope.condition(file.narrator.counted)
            code["seats"] = plan.stamped(expression("players - bool(counted)", counted=counted))
            needs["seats"] |= scope.uses.names
    for name, number in names.numbers.items():
        with plan.report.catching():
            scope = _fixed(plan, number.value.at)
            code[name] = plan.stamped(scope.value(number.value, NUMBER).code)
            needs[name] = scope.uses.names
    try:
        order = list(TopologicalSorter({k: sorted(v) for k, v in needs.items()}).static_order())
    except CycleError as error:
        circle = error.args[1][::-1]
        at = names.numbers[circle[0]].value.at if circle[0] in names.numbers else file.at
        message = f"'{circle[0]}' is defined by itself: {' → '.join(circle)}"
        plan.report.error(at, message, code="defined-by-itself")
        return {}
    if len(file.players.counts) > 1:
        for name in order:
            if name in _SET_BY_COUNT or needs.get(name, set()) & names.varying:
                names.varying.add(name)
    return {
        names.number_variable(name) if name in names.numbers else name: code[name]
        for name in order
        if name in code
    }


def _first_value(plan: Planner, slot: Slot) -> ast.expr:
    names, file = plan.scope.names, plan.scope.names.file
    place = Typed(variable("place"), names.owner_type(slot))
    value = constant(slot.type.blank)
    with plan.report.catching():
        stat = None if slot.name in names.untyped else file.stats.get(slot.name)
        if stat and (start := stat.start):
            scope = _fixed(plan, start.at).with_locals({"place": place} if slot.per_place else {})
            value = plan.stamped(scope.value(start, slot.type).code)
    if slot.name in file.decks:
        counts, cards = dict[str, ast.expr](), defaultdict[str, list[str]](list)
        for id_, card in file.decks[slot.name].cards.items():
            with plan.report.catching():
                if (typed := card.count.text) not in counts:
                    count = _fixed(plan, card.count.at).value(card.count, NUMBER)
                    counts[typed] = plan.stamped(count.code)
                cards[typed].append(str(id_))
        copies = [tuple_of([constant(tuple(cards[it])), count]) for it, count in counts.items()]
        value = plan.stamped(expression("deck_of(copies)", copies=tuple_of(copies)))
    if slot.per_place:
        return comprehension(value, [(place.code, expression("routes.everywhere"), ())])
    return expression("(value,) * seats", value=value) if slot.per_player else value


def _rounds(plan: Planner) -> None:
    names, file = plan.scope.names, plan.scope.names.file
    test = constant(True)
    with plan.block() as body:
        if file.rounds:
            number = variable(names.slots["round"].variable)
            last = variable(names.number_variable("rounds"))
            test = expression("number < last", number=number, last=last)
            plan.run("number += 1", number=number)
        for name in (name for name, stat in file.stats.items() if stat.lasts == "round"):
            slot = names.slots[name]
            reset = "stat = list(first)" if slot.has_owners else "stat = first"
            first = expression("start[index]", index=constant(slot.index))
            plan.run(reset, stat=variable(slot.variable), first=first)
        plan.add(core.NewRound())
        plan.emit("round", [plan.everyone], {})
        plan.steps(file.each_round)
        if file.ends_rounds_with_moves:
            plan.steps(
                [TakeMove(who=typed_in("everyone")).placed_as(next(iter(file.moves.values())))]
            )
        _snapshot(plan)
    plan.lines.append(file.where("each_round" if file.each_round else "moves"))
    plan.add(core.Loop(tuple(body), test, len(plan.lines) - 1))


def _snapshot(plan: Planner) -> None:
    """The whole state, for the narrator alone."""
    values = {slot.name: Typed(slot.frozen, slot.type) for slot in plan.scope.names.slots.values()}
    plan.emit("state", [], values)


def _invariants(plan: Planner) -> list[ast.stmt]:
    """Each returns its line and its words if it does not hold."""
    scope, file = plan.scope, plan.scope.names.file
    conditions: list[tuple[Location, str, ast.expr]] = []
    for slot in (it for it in scope.names.slots.values() if it.name not in scope.names.untyped):
        values = expression("it" if slot.has_owners else "(it,)", it=variable(slot.variable))
        if slot.single:
            holds = expression("len(max(values, key=len)) < 2", values=values)
            conditions.append((file.zones[slot.name].at, f"'{slot.name}' holds one card", holds))
        stat = file.stats.get(slot.name)
        if stat and stat.range and slot.type.kind != "number":
            message = "only a number can have a range"
            plan.report.error(stat.where("range"), message, code="wrong-type")
        elif stat and stat.range:
            with plan.report.catching():
                low, high = (_fixed(plan, end.at).value(end, NUMBER) for end in stat.range)
                within = "low <= min(values) and max(values) <= high"
                holds = expression(within, low=low, high=high, values=values)
                what = f"'{slot.name}' stays from {stat.range[0]} to {stat.range[1]}"
                conditions.append((stat.where("range"), what, holds))
    for invariant in file.invariants.values():
        with plan.report.catching():
            holds = scope.condition(invariant.always)
            conditions.append((invariant.always.at, str(invariant.always), holds))
    checks = []
    for at, what, holds in conditions:
        plan.lines.append(at)
        line = len(plan.lines) - 1
        broken = constant((line, what))
        (check,) = statements("if not holds: return broken", holds=holds, broken=broken)
        checks.append(stamp(check, line))
    return checks


def _check_declarations(scope: Scope, report: Report) -> None:
    """Check what no step may have used."""
    file = scope.names.file
    player = Typed(variable("player"), PLAYER)
    for slot in scope.names.slots.values():
        with report.catching():
            owner = Typed(player.code, scope.names.owner_type(slot))
            scope.watchers(Holding(slot, owner if slot.has_owners else None))
    place = Typed(variable("place"), scope.names.held_type("place"))
    for term in (it for name, it in file.terms.items() if name not in scope.names.untyped):
        if len(term.formulas) != 1:
            keys = "one of 'is', 'who' and 'where'" if file.board else "either 'is' or 'who'"
            report.error(term.at, f"a term needs {keys}", code="conflicting-keys")
        elif term.takes:
            _check_names(term, scope, report)
        else:
            with report.catching():
                own = {"player": player} if term.who or term.of == "player" else {}
                own |= {"place": place} if term.condition or term.of == "place" else {}
                inner = scope.with_locals(own)
                (inner.value if term.value else inner.condition)(term.formulas[0])
    for ending in file.endings.values():
        with report.catching():
            scope.group(ending.winners)
            if ending.payoff:
                scope.with_locals({"player": player}).value(ending.payoff, NUMBER)
    for formula in filter(None, (file.score.value, file.score.to_come) if file.score else ()):
        with report.catching():
            scope.with_locals({"player": player}).value(formula, NUMBER)


def _check_names(term: Term, scope: Scope, report: Report) -> None:
    """Its inputs have types only where it is used, and it may not be used yet."""
    found = Report()
    with found.catching():
        for formula in term.formulas:
            replace(scope, given_up=frozenset([*term.takes, "player", "place"])).value(formula)
    report.extend(it for it in found.problems if it.code in ("bad-expression", "unknown-name"))


def _check_endings(scope: Scope, body: core.Block, report: Report) -> None:
    file = scope.names.file
    reached = {step.ending for step in file.steps() if isinstance(step, End)}
    if not file.has_logic:
        return
    last = file.top_rules[-1].at if file.top_rules else file.where("moves")
    can_run_out = file.rounds or not file.has_rounds
    if file.endings and not reached:
        hint = "give a rule the step 'end:' with its id; for an open-ended game, delete 'endings'"
        report.error(last, "nothing ends this game", hint, code="no-ending", subject="end")
    elif reached and can_run_out and not always_end(file.top_rules):
        hint = "add a rule to 'after_the_last_round' that ends it in every case"
        message = "the rules can run out before the game ends"
        report.error(last, message, hint, code="no-ending", subject="end")
    elif not (reached or can_run_out or report.failed or _rounds_ask(body)):
        hint = "declare one under 'endings', and give a rule the step 'end:' with its id"
        message = "this game has no ending, and nothing is chosen or rolled in its rounds"
        report.error(last, message, hint, code="no-ending", subject="end")
    if file.finally_ and file.has_rounds and not file.rounds:
        hint = "say how many 'rounds' there are"
        message = "there is no last round, so this is never reached"
        report.error(file.finally_[0].at, message, hint, code="unreached-rule")
    for id_, ending in file.endings.items():
        if reached and reached <= file.endings.keys() and id_ not in reached:
            message = f"no rule leads to the ending '{id_}'"
            hint = f"add 'end: {id_}'"
            report.warning(ending.at, message, hint, code="unreached-ending", subject=id_)


def _rounds_ask(body: core.Block) -> bool:
    rounds = tuple(it for it in body if isinstance(it, core.Loop))
    return any(isinstance(it, core.Ask | core.Call) for it in core.walk(rounds))
