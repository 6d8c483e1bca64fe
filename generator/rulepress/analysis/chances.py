"""The exact chance that one rule, played on its own, leads to something."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod
from typing import Any

from rulepress.analysis.positions import evaluate, lay_out, owners
from rulepress.definition.example_plans import plan_given, with_cast, with_named
from rulepress.definition.expressions.scope import Scope
from rulepress.definition.expressions.syntax import Formula
from rulepress.definition.expressions.types import NUMBER, Value
from rulepress.definition.game import Game
from rulepress.definition.paper import Chance
from rulepress.diagnostics import ContentError, Report
from rulepress.engine.machine import Machine
from rulepress.engine.table import Table

MOST_ROLLS = 300_000


def chance_of(
    game: Game,
    chance: Chance,
    rulings: Mapping[str, str],
    scope: Scope,
    variables: Mapping[str, Value],
) -> Fraction:
    """`scope` and `variables` carry a table's own names. Every question is answered at random."""
    scope, report = with_cast(replace(scope, in_play=True)), Report()
    section = game.program.sections[chance.rule]
    table = Table(game, game.setup(chance.players, rulings))
    given = plan_given(chance.given, section, scope, report)
    report.raise_if_failed()
    position = lay_out(table, section, given, variables)
    handfuls = list(_handfuls(table, chance, scope, position.stats, variables))
    that = with_named(scope, section.inner).condition(chance.that)
    machine = Machine(table, rules=(section.rule,), groups_agree=True)
    outer = tuple(position.outer.values())

    def after(state: Any) -> Fraction | int:
        if state.question:
            weights = state.question.weights
            total = sum(w * after(machine.answer(state, a).state) for a, w in weights.items())
            return Fraction(total, len(state.question.pool))
        named = dict(zip((it.variable for it in section.inner), state.locals, strict=False))
        return int(table.evaluate(that, chance.that.at, state.stats, {**variables, **named}))

    ways = sum(
        w * after(machine.start(s, outer).state) for s, w in _rolled(position.stats, handfuls)
    )
    return Fraction(ways, prod(it.sides**it.count for it in handfuls))


@dataclass(frozen=True, slots=True)
class _Handful:
    slot: int
    owner: int | None
    count: int
    sides: int

    def rolls(self) -> list[tuple[tuple[int, ...], int]]:
        """Each way that the dice can lie, from high to low, and in how many orders."""
        return [
            (dice, factorial(self.count) // prod(map(factorial, Counter(dice).values())))
            for dice in combinations_with_replacement(range(self.sides, 0, -1), self.count)
        ]


def _handfuls(
    table: Table,
    chance: Chance,
    scope: Scope,
    stats: tuple[Value, ...],
    variables: Mapping[str, Value],
) -> Iterator[_Handful]:
    rolls = 1
    for key, formula in chance.rolled.items():
        place = scope.place(Formula(key), zone=False)
        die = place.slot.type.item
        if not (die and die.die):
            raise ContentError.at(key.at, f"'{key}' does not hold dice")
        count = evaluate(table, scope.value(formula, NUMBER), formula.at, stats, variables)
        sides = table.game.file.dice[die.die].sides
        for owner in owners(table, place, key.at, stats):
            rolls *= comb(count + sides - 1, count) if 0 <= count <= 100 else MOST_ROLLS + 1
            if rolls > MOST_ROLLS:
                message = f"cannot go through every roll of {count} dice here"
                hint = f"all the dice together may lie in at most {MOST_ROLLS:,} ways"
                raise ContentError.at(formula.at, message, hint)
            yield _Handful(place.slot.index, owner, count, sides)


def _rolled(
    position: tuple[Value, ...], handfuls: list[_Handful]
) -> Iterator[tuple[tuple[Value, ...], int]]:
    """The position with each roll in it, and the number of ways in which that comes up."""
    for rolls in product(*(handful.rolls() for handful in handfuls)):
        stats: list[Any] = list(position)
        ways = 1
        for handful, (dice, orders) in zip(handfuls, rolls, strict=True):
            ways *= orders
            held, seat = stats[handful.slot], handful.owner
            stats[handful.slot] = dice if seat is None else (*held[:seat], dice, *held[seat + 1 :])
        yield tuple(stats), ways
