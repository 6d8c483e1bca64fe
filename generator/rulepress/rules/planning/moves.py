"""Plans the taking of a move: which are open to a player, and with what inputs."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from math import prod

from rulepress.definition.formulas import Formula
from rulepress.definition.game.keywords import FreeMove, Input
from rulepress.definition.tool_words import tool_words
from rulepress.diagnostics import ContentError
from rulepress.rules.expressions.scope import Holding, Scope
from rulepress.rules.planning import calls
from rulepress.rules.planning.planner import Planner, one
from rulepress.rules.program.code import comprehension, constant, expression, tuple_of, variable
from rulepress.rules.program.instructions import Slot
from rulepress.rules.program.types import CARD, TRUTH, Type, Typed, list_of

MOVE = "move"
"""The name of the question."""
MOST_SETS_OF_PLACES = 100


@dataclass(frozen=True, slots=True)
class _Opening:
    """A move, as one player could take it now."""

    id: str
    move: FreeMove
    answers: ast.expr
    """Every way to give its inputs, a stat or a zone by its name. With none, it is not open."""


def offer_moves(plan: Planner, you: Typed) -> None:
    """One question for the move, which may be passed, and another for any inputs that it takes."""
    with plan.frame():
        plan.alias(calls.YOU, you)
        openings = []
        for id_, move in plan.scope.names.file.moves.items():
            with plan.report.catching():
                calls.keyword_called(plan, id_)
                openings.append(_Opening(id_, move, _answers(plan.scope, move)))
        offered = (
            expression("(id,) * bool(answers)", id=constant(it.id), answers=it.answers)
            for it in openings
        )
        pool = _joined([*offered, constant((None,))])
        type_ = Type("word", options=frozenset(it.id for it in openings))
        chosen = plan.ask(
            "choice", {MOVE: type_}, pool, one(you).code, tool_words()["ask-move"].text
        )
        for it in openings:
            with plan.when(expression("chosen == id", chosen=chosen, id=constant(it.id))):
                # Outside any rule, each move is told as a rule of its own would be.
                rule, plan.rule = plan.rule, plan.rule or f"keywords.{it.id}"
                _take(plan, it, you, chosen)
                plan.rule = rule


def is_open(scope: Scope, move: FreeMove, inputs: calls.Inputs) -> ast.expr:
    """Whether `you` could take it with these inputs."""
    given = [
        constant(it.slot.name) if isinstance(it, Holding) else it.code for it in inputs.values()
    ]
    return expression("it in answers", it=_answer(given), answers=_answers(scope, move))


def _take(plan: Planner, opening: _Opening, you: Typed, chosen: Typed) -> None:
    move, names = opening.move, plan.scope.names
    plan.emit("move_taken", [plan.everyone], {"who": you, MOVE: chosen})
    fields = {str(name): names.printed_type(it) for name, it in move.takes.items()}
    parts: dict[str, Typed] = {}
    if fields:
        answer = plan.ask("choice", fields, opening.answers, one(you).code, move.ask)
        parts = {name: plan.local(type_) for name, type_ in fields.items()}
        plan.run("parts = answer", parts=_answer([it.code for it in parts.values()]), answer=answer)
        plan.emit("choose", [plan.everyone], {"": one(you)} | parts)
    for holdings in _sets_of_holdings(plan.scope, move):
        asked = tuple_of([parts[name].code for name in holdings])
        meant = constant(tuple(slot.name for slot in holdings.values()))
        with plan.when(expression("asked == meant", asked=asked, meant=meant)):
            inputs: calls.Inputs = {**parts, **_owned(holdings, you)}
            calls.use_keyword(plan, opening.id, inputs)


def _answers(scope: Scope, move: FreeMove) -> ast.expr:
    you = scope.locals[calls.YOU]
    known = {calls.YOU: you, calls.HOLDER: you, calls.THIS: Typed(constant(None), CARD)}
    pools = []
    for holdings in _sets_of_holdings(scope, move):
        inner = replace(scope, locals=known).with_holdings(_owned(holdings, you))
        loops: list[tuple[ast.expr, ast.expr, list[ast.expr]]] = []
        parts = []
        for name, taken in move.takes.items():
            if name in holdings:
                parts.append(constant(holdings[name].name))
                continue
            item = Typed(variable(f"item{next(scope.serial)}"), scope.names.printed_type(taken))
            loops.append((item.code, _options(inner, name, taken), []))
            parts.append(item.code)
            inner = inner.with_locals({str(name): item})
        needs = inner.condition(move.needs) if move.needs else constant(True)
        if loops:
            loops[-1][2].append(needs)
            pools.append(comprehension(_answer(parts), loops))
        else:
            pools.append(expression("(it,) * bool(needs)", it=_answer(parts), needs=needs))
    return _joined(pools)


def _options(scope: Scope, name: str, taken: Input) -> ast.expr:
    type_ = scope.names.printed_type(taken)
    if taken.among:
        return expression("distinct(it)", it=scope.value(taken.among, list_of(type_)))
    if type_.kind == "player":
        return scope.group(Formula.made("everyone", taken.at))
    if type_ == TRUTH:
        return constant((True, False))
    if type_.kind == "word":
        return constant(tuple(map(str, taken.one_of or scope.names.file.words)))
    message = f"it is unclear what a player may choose for '{name}'"
    hint = f"write {name}: {{holds: {taken.holds}, from: ...}}, with a list"
    raise ContentError.at(taken.at, message, hint, code="missing-key")


def _sets_of_holdings(scope: Scope, move: FreeMove) -> Iterator[dict[str, Slot]]:
    fitting = {
        str(k): scope.names.holdings_for(it) for k, it in move.takes.items() if it.is_holding
    }
    for name, slots in fitting.items():
        if on_board := next((it.name for it in slots if it.per_place), None):
            message = f"each place has its own '{on_board}', so a player cannot just name it"
            hint = "leave it out with 'one_of', and let the move take a place"
            raise ContentError.at(move.takes[name].at, message, hint, code="wrong-owner")
    if prod(map(len, fitting.values())) > MOST_SETS_OF_PLACES:
        message = f"a move's stats and zones can be chosen in at most {MOST_SETS_OF_PLACES} ways"
        hint = "narrow them with 'one_of'"
        raise ContentError.at(move.where("takes"), message, hint, code="over-limit")
    return (dict(zip(fitting, slots, strict=True)) for slots in product(*fitting.values()))


def _owned(holdings: Mapping[str, Slot], you: Typed) -> dict[str, Holding]:
    return {
        name: Holding(slot, you if slot.per_player else None) for name, slot in holdings.items()
    }


def _answer(parts: list[ast.expr]) -> ast.expr:
    return parts[0] if len(parts) == 1 else tuple_of(parts)


def _joined(pools: list[ast.expr]) -> ast.expr:
    return expression("sum(pools, ())", pools=tuple_of(pools))
