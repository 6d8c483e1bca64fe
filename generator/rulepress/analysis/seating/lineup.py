"""Who plays in each seat: a bot, a strategy, or chance."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, Self, TypeAlias

from rulepress.analysis.seating.strategies import strategy_called
from rulepress.diagnostics import UsageError
from rulepress.engine.table import Tabletop

StrategyChoice: TypeAlias = str | Mapping[int, str] | None
"""One for every seat, or one for each of some seats, counted from 1."""
BotChoice: TypeAlias = Literal["all"] | Collection[int]


@dataclass(frozen=True, slots=True)
class Lineup:
    """Seats count from 0. One that is not named here plays at random."""

    strategies: tuple[tuple[int, str], ...] = ()
    bots: tuple[int, ...] = ()

    @classmethod
    def at(cls, table: Tabletop, strategy: StrategyChoice = None, bots: BotChoice = ()) -> Self:
        """From what a user asked for. A strategy for every seat gives way to the bots."""
        seats = range(table.seats)
        if isinstance(bots, str | int) and bots != "all":
            raise UsageError(f"give 'all' or a list of seats for the bots, not '{bots}'")
        taken = tuple(seats if isinstance(bots, str) else sorted(set(_from_zero(bots, table))))
        if isinstance(strategy, str):
            strategy_called(table.game, strategy)
            return cls(tuple((seat, strategy) for seat in seats if seat not in taken), taken)
        by_seat = dict(
            zip(_from_zero(strategy or {}, table), (strategy or {}).values(), strict=True)
        )
        for seat, id_ in by_seat.items():
            strategy_called(table.game, id_)
            if seat in taken:
                raise UsageError(f"seat {seat + 1} cannot have both a bot and a strategy")
        return cls(tuple(sorted(by_seat.items())), taken)

    def is_even(self, seats: int) -> bool:
        """Whether all seats play in the same way."""
        ways = dict(self.strategies) | dict.fromkeys(self.bots, "")
        return len(set(map(ways.get, range(seats)))) == 1


def _from_zero(seats: Iterable[int], table: Tabletop) -> list[int]:
    for seat in seats:
        if seat not in range(1, table.seats + 1):
            raise UsageError(f"with {table} the seats are 1 to {table.seats}, not {seat!r}")
    return [seat - 1 for seat in seats]
