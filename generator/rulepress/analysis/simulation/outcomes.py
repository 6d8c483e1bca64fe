"""How each game leaves its seats and roles, and what the game's own measures read."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from rulepress.analysis.scores import direction
from rulepress.analysis.simulation.roles import role_slots, team_endings
from rulepress.analysis.simulation.samples import Samples, Topic
from rulepress.definition.game.measures import Measure
from rulepress.engine.table import Tabletop
from rulepress.rules.planning.measures import plan_measure
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import tuple_of
from rulepress.rules.program.counters import unmarked
from rulepress.rules.program.footprints import footprint_of
from rulepress.rules.program.program import Program
from rulepress.rules.program.types import Value

Final: TypeAlias = tuple[Any, ...]
"""A game's winners, and then the last value of each stat and zone that a figure reads."""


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
        formulas = {
            id_: file.score.value if file.score else it.payoff for id_, it in file.endings.items()
        }
        self._scores = {id_: Measure(value=it, of="player") for id_, it in formulas.items() if it}
        measures = (*self._scores.values(), *file.measures.values())
        self._code = {it: plan_measure(it, game.scope()).values for it in measures}
        read = {name for code in self._code.values() for name in footprint_of(code).reads}
        self._slots = [it for it in game.program.slots if it.variable in read or it in self._roles]
        self._notes = lru_cache(maxsize=4096)(lambda *it: tuple(self._notes_on(*it)))

    def reporting(self, program: Program) -> Program:
        """Wherever it would give its winners, it gives a `Final`."""

        def report(it: core.Instruction) -> core.Block:
            if not isinstance(it, core.Finish):
                return (it,)
            return (replace(it, winners=tuple_of([it.winners, *(s.frozen for s in self._slots)])),)

        return program.rewritten(report)

    def note(self, samples: Samples, ending: str, final: Final, games: int) -> None:
        """That so many games ended so."""
        for topic, amount, out_of in self._notes(ending, final):
            samples.note(topic, amount, out_of, games)

    def result(self, ending: str, final: Final) -> Result:
        notes = self._notes(ending, final)
        margins = (it.amount for it in notes if it.topic[0] == "margin" and len(it.topic) == 2)
        return Result(final[0], tuple(margins))

    def _notes_on(self, ending: str, final: Final) -> Iterator[_Note]:
        winners, *values = final
        stats = {slot.variable: value for slot, value in zip(self._slots, values, strict=True)}
        scores = self._read(self._scores[ending], stats) if ending in self._scores else ()
        tied, margins = self._tied(ending, winners, scores), self._margins(scores)
        if tied:
            yield from (_Note(("ties", *who), 1) for who in ((), *zip(tied)))
        if margins:
            yield _Note(("lead",), max(margins))
        by_seat = {figure: own for figure, own in (("score", scores), ("margin", margins)) if own}
        for figure, own in by_seat.items():
            yield from (_Note((figure, seat), value) for seat, value in enumerate(own))
        for role, seats in self._holders(stats).items():
            for figure, group in (("wins", winners), ("ties", tied)):
                yield _Note((figure, *role), sum(seat in group for seat in seats), len(seats))
            for figure, own in by_seat.items():
                yield _Note((figure, *role), sum(own[seat] for seat in seats), len(seats))
        for id_, measure in self._table.game.file.measures.items():
            read = self._read(measure, stats)
            yield _Note(("measure", str(id_)), sum(read), len(read))

    def _read(self, measure: Measure, stats: dict[str, Value]) -> tuple[int, ...]:
        values: tuple[int, ...] = self._table.evaluate(
            self._code[measure], measure.value.at, (), stats
        )
        return values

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

    def _holders(self, stats: dict[str, Any]) -> dict[Topic, list[int]]:
        holders = defaultdict[Topic, list[int]](list)
        for slot in self._roles:
            for seat, held in enumerate(map(unmarked, stats[slot.variable])):
                if held:
                    holders[slot.name, held[0] if slot.is_zone else held].append(seat)
        return holders
