"""How each game leaves its seats and roles, and what the game's own measures read."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeAlias

from rulepress.analysis.scores import direction
from rulepress.analysis.simulation.roles import role_slots, team_endings
from rulepress.analysis.simulation.samples import Samples, Topic
from rulepress.definition.game.measures import Measure
from rulepress.engine.table import Tabletop
from rulepress.rules.planning.measures import plan_measure
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import constant, expression, stamp, tuple_of
from rulepress.rules.program.counters import unmarked
from rulepress.rules.program.footprints import footprint_of
from rulepress.rules.program.program import Program

Final: TypeAlias = tuple[Any, ...]
"""A game's winners, its scores, what each measure reads, and who holds each kind of role."""


class Result(NamedTuple):
    winners: tuple[int, ...]
    margins: tuple[int, ...]
    """By seat, if the game has scores."""


class _Note(NamedTuple):
    topic: Topic
    amount: int
    out_of: int = 1


class Outcomes:
    def __init__(self, table: Tabletop) -> None:
        game, file = table.game, table.game.file
        self._table, self._direction = table, direction(game)
        self._roles, self._teams = role_slots(game), team_endings(game)
        self._can_be_won = any(str(it.winners) != "nobody" for it in file.endings.values())
        self._notes = lru_cache(maxsize=4096)(lambda *it: tuple(self._notes_on(*it)))

    def reporting(self, program: Program) -> Program:
        """Wherever it would give its winners, it gives a `Final`.

        It needs a dictionary called `finals`: a short game ends in the same few ways over and over.
        """
        game, lines = self._table.game, list(program.lines)

        def reading(measure: Measure) -> ast.expr:
            lines.append(measure.value.at)
            return stamp(plan_measure(measure, game.scope()).values, len(lines) - 1)

        file = game.file
        measures = tuple_of(list(map(reading, file.measures.values())))
        roles = tuple_of([slot.frozen for slot in self._roles])

        @cache
        def scores_at(ending: str) -> ast.expr:
            score = file.score.value if file.score else file.endings[ending].payoff
            return reading(Measure(value=score, of="player")) if score else tuple_of([])

        def report(it: core.Instruction) -> core.Block:
            if not isinstance(it, core.Finish):
                return (it,)
            scores = scores_at(it.ending)
            final = tuple_of([it.winners, scores, measures, roles])
            reads = footprint_of(tuple_of([scores, measures, roles])).reads
            read = (slot.frozen for slot in program.slots if slot.variable in reads)
            key = tuple_of([constant(it.ending), it.winners, *read])
            template = "finals.get(key) or finals.setdefault(key, final)"
            return (replace(it, winners=expression(template, key=key, final=final)),)

        return replace(program.rewritten(report), lines=lines)

    def note(self, samples: Samples, ending: str, final: Final, games: int) -> None:
        """That so many games ended so."""
        for topic, amount, out_of in self._notes(ending, final):
            samples.note(topic, amount, out_of, games)

    def result(self, final: Final) -> Result:
        winners, scores, _, _ = final
        return Result(winners, self._margins(scores))

    def _notes_on(self, ending: str, final: Final) -> Iterator[_Note]:
        winners, scores, measures, roles = final
        tied, margins = self._tied(ending, winners, scores), self._margins(scores)
        if tied:
            yield from (_Note(("ties", *who), 1) for who in ((), *zip(tied)))
        if margins:
            yield _Note(("lead",), max(margins))
        by_seat = {figure: own for figure, own in (("score", scores), ("margin", margins)) if own}
        for figure, own in by_seat.items():
            yield from (_Note((figure, seat), value) for seat, value in enumerate(own))
        for role, seats in self._holders(roles).items():
            for figure, group in (("wins", winners), ("ties", tied)):
                yield _Note((figure, *role), sum(seat in group for seat in seats), len(seats))
            for figure, own in by_seat.items():
                yield _Note((figure, *role), sum(own[seat] for seat in seats), len(seats))
        for id_, read in zip(self._table.game.file.measures, measures, strict=True):
            yield _Note(("measure", str(id_)), sum(read), len(read))

    def _tied(
        self, ending: str, winners: tuple[int, ...], scores: tuple[int, ...]
    ) -> tuple[int, ...]:
        """Those who share a win without being a team, or who share the best score of a draw."""
        if not winners and scores and self._can_be_won:
            best = max(scores, key=lambda it: it * self._direction)
            winners = tuple(seat for seat, score in enumerate(scores) if score == best)
        return winners if len(winners) > 1 and ending not in self._teams else ()

    def _margins(self, scores: tuple[int, ...]) -> tuple[int, ...]:
        """How far each is ahead of the best of the others."""
        if len(scores) < 2:
            return ()
        points = [score * self._direction for score in scores]
        second, first = sorted(points)[-2:]
        return tuple(it - (second if it == first else first) for it in points)

    def _holders(self, roles: tuple[Any, ...]) -> dict[Topic, list[int]]:
        holders = defaultdict[Topic, list[int]](list)
        for slot, by_seat in zip(self._roles, roles, strict=True):
            for seat, held in enumerate(map(unmarked, by_seat)):
                if held:
                    holders[slot.name, held[0] if slot.is_zone else held].append(seat)
        return holders
