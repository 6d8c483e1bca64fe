"""The exact chance that one rule, played on its own, leads to something."""

import ast
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations_with_replacement, starmap
from math import comb, factorial, prod
from typing import Any

from rulepress.analysis.examples.positions import evaluate, lay_out, owners
from rulepress.analysis.odds.chain import MOST_STATES, TooManyStatesError, solve
from rulepress.analysis.odds.positions import Position, Positions
from rulepress.analysis.odds.ranges import ORDERING
from rulepress.analysis.odds.symmetry import Likeness
from rulepress.analysis.seating.variants import variant
from rulepress.definition.formulas import Formula
from rulepress.definition.game.printed_parts import Chance
from rulepress.diagnostics import ContentError, Location, Report
from rulepress.engine.compiler import compile_function
from rulepress.engine.machine import Machine
from rulepress.engine.state import Turn
from rulepress.engine.table import FAULTS, Tabletop
from rulepress.rules.expressions.scope import Scope
from rulepress.rules.game import Game
from rulepress.rules.planning.alone import section_for
from rulepress.rules.planning.examples import plan_given, with_cast, with_named
from rulepress.rules.program.code import statements, tuple_of, variable
from rulepress.rules.program.footprints import footprint_of
from rulepress.rules.program.instructions import Section
from rulepress.rules.program.types import NUMBER, Value

MOST_ROLLS = 300_000
MOST_DICE = 100
_HOLDS = "holds"


def chance_of(
    game: Game,
    chance: Chance,
    rulings: Mapping[str, str],
    scope: Scope,
    variables: Mapping[str, Value],
) -> Fraction:
    """`scope` and `variables` carry a table's own names. Every question is answered at random."""
    scope, report = with_cast(replace(scope, in_play=True)), Report()
    section, typed = section_for(chance, game.names, game.program)
    table = Tabletop(game, game.setup(chance.players, rulings))
    given = plan_given(typed, section, scope, report)
    report.raise_if_failed()
    position = lay_out(table, section, given, variables)
    handfuls = list(_handfuls(table, chance, scope, position.stats, variables))
    that = with_named(scope, section.inner).condition(chance.that)
    judge = _ConditionTester(table, section, that, chance.that.at, variables)
    machine = Machine(table, rules=(section.rule,), groups_agree=True)
    outer = tuple(position.outer.values())
    favourable, asking = 0, list[tuple[Turn, int]]()
    for stats, ways in _rolled(position.stats, handfuls):
        if after := machine.run_through(stats, outer):
            favourable += ways * judge.holds(*after)
        elif len(asking) < MOST_STATES:
            asking.append((machine.start(stats, outer), ways))
        else:
            raise _too_many(chance)
    in_all = prod(len(it.faces) ** it.count for it in handfuls)
    if not asking:
        return Fraction(favourable, in_all)
    likeness = Likeness(table, (section,), reseat=False, kept=footprint_of(that).reads)
    table = variant(table, game.program, **ORDERING)
    judge = _ConditionTester(table, section, that, chance.that.at, variables)
    machine = Machine(table, rules=(section.rule,), groups_agree=True)
    positions = Positions(machine, likeness, judge.label)
    try:
        (solution,), _ = solve(positions, [list(starmap(positions.step, asking))])
    except TooManyStatesError:
        raise _too_many(chance) from None
    later = solution.chances.get(_HOLDS, 0) * sum(ways for _, ways in asking)
    return Fraction(favourable + later, in_all)


def _too_many(chance: Chance) -> ContentError:
    message = f"the rule '{chance.rule}' has too many states for an exact chance"
    hint = "use fewer players or dice; test a number that has no limit only against fixed ones"
    return ContentError.at(chance.that.at, message, hint, code="no-exact-chance")


class _ConditionTester:
    """Tests the condition after the rule."""

    def __init__(
        self,
        table: Tabletop,
        section: Section,
        that: ast.expr,
        at: Location,
        variables: Mapping[str, Value],
    ) -> None:
        self._table, self._at = table, at
        self._inner = [local.variable for local in section.inner]
        self._reads_names = not footprint_of(that).reads.isdisjoint(self._inner)
        definition = statements(
            "def holds(stats, kept):\n slots = stats\n inner = kept\n return that",
            slots=tuple_of([variable(slot.variable) for slot in table.game.program.slots]),
            inner=tuple_of(list(map(variable, self._inner))),
            that=that,
        )
        namespace = {**table.namespace, **variables}
        exec(compile_function(definition), namespace)
        self._holds: Callable[..., bool] = namespace["holds"]

    def holds(self, stats: tuple[Value, ...], kept: tuple[Value, ...]) -> bool:
        try:
            return self._holds(stats, kept)
        except FAULTS as error:
            raise self._table.fault(error, self._at) from None

    def label(self, position: Position) -> str:
        state = position.state
        if state.outcome and self._reads_names:
            message = "the rule can end the game before its own end, so this name has no value"
            raise ContentError.at(self._at, message, "test a stat instead", code="no-exact-chance")
        kept = (None,) * len(self._inner) if state.outcome else state.locals
        return _HOLDS if self.holds(state.stats, kept) else ""


@dataclass(frozen=True, slots=True)
class _Handful:
    slot: int
    owner: int | None
    count: int
    faces: tuple[int | str, ...]

    def rolls(self) -> list[tuple[tuple[Value, ...], int]]:
        """Each way that the dice can lie, from high to low, and in how many orders."""
        copies, rolls = Counter(self.faces), list[tuple[tuple[Value, ...], int]]()
        for dice in combinations_with_replacement(sorted(copies, reverse=True), self.count):
            orders = factorial(self.count) // prod(map(factorial, Counter(dice).values()))
            rolls.append((dice, orders * prod(map(copies.__getitem__, dice))))
        return rolls


def _handfuls(
    table: Tabletop,
    chance: Chance,
    scope: Scope,
    stats: tuple[Value, ...],
    variables: Mapping[str, Value],
) -> Iterator[_Handful]:
    rolls = 1
    for key, formula in chance.rolled.items():
        place = scope.holding(Formula(key), zone=False)
        die = place.slot.type.item
        if not (die and die.die):
            raise ContentError.at(key.at, f"'{key}' does not hold dice", code="wrong-type")
        count = evaluate(table, scope.value(formula, NUMBER), formula.at, stats, variables)
        faces = table.game.file.dice[die.die].values
        sides = len(set(faces))
        for owner in owners(table, place, key.at, stats):
            rolls *= comb(count + sides - 1, count) if 0 <= count <= MOST_DICE else MOST_ROLLS + 1
            if rolls > MOST_ROLLS:
                message = f"cannot go through every roll of {count} dice here"
                hint = f"all the dice together may lie in at most {MOST_ROLLS:,} ways"
                raise ContentError.at(formula.at, message, hint, code="no-exact-chance")
            yield _Handful(place.slot.index, owner, count, faces)


def _rolled(
    position: tuple[Any, ...], handfuls: list[_Handful]
) -> Iterator[tuple[tuple[Value, ...], int]]:
    """The position with each roll in it, and the number of ways in which that comes up."""
    if not handfuls:
        yield position, 1
        return
    *others, last = handfuls
    rolls, slot, seat = last.rolls(), last.slot, last.owner
    for stats, ways in _rolled(position, others):
        held: Any = stats[slot]
        before, after = stats[:slot], stats[slot + 1 :]
        for dice, orders in rolls:
            value = dice if seat is None else (*held[:seat], dice, *held[seat + 1 :])
            yield (*before, value, *after), ways * orders
