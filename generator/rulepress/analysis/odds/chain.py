"""Exact chances under random play, by merging states and solving the equations between them.

Each state's future is summed up as the chances of reaching an end, the start of a round, or a
state that play can circle back to. Only the last two kinds are unknowns, so the equations are few.
"""

from collections import defaultdict
from collections.abc import Callable, Generator, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm
from typing import NamedTuple, TypeAlias

from rulepress.engine.machine import Machine
from rulepress.engine.state import State, Turn

MOST_STATES = 60_000
MOST_ANSWERS = 300_000
MOST_TERMS = 3_000_000
"""Of all the sums together. A fraction counts by the number of its digits."""

Place: TypeAlias = int | str
"""A state by its number, or an end by its label."""
_START = -1
_FORCED_IN_A_ROW = 50


class TooManyStatesError(Exception):
    pass


class Share(NamedTuple):
    chance: Fraction
    rounds: Fraction
    """The sum, over every way to get there, of its chance times the rounds that it begins."""


@dataclass(frozen=True, slots=True)
class _Spread:
    ways: dict[tuple[Place, int], int]
    """By where they lead, and the rounds that they begin."""
    out_of: int = 1


class Chain:
    """States with equal `key` are merged. `label` names a state that has no question."""

    def __init__(
        self, machine: Machine, key: Callable[[State], Hashable], label: Callable[[State], str]
    ) -> None:
        self._machine, self._key, self._label = machine, key, label
        self._numbers: dict[Hashable, int] = {}
        self._waiting: dict[int, State] = {}
        self._spreads: dict[int, _Spread] = {}
        self._unknowns = [_START]
        self._answers = self._terms = 0

    @property
    def states(self) -> int:
        return len(self._numbers)

    def solve(self, first: Iterable[tuple[Turn, int]]) -> dict[str, Share]:
        """From turns with their weights. What the chances lack of one is play that never ends."""
        self._explore(_START, first)
        for unknown in self._unknowns:
            if unknown in self._waiting:
                self._explore(unknown, self._machine.follow(self._waiting.pop(unknown)))
        rows = {it: _as_row(self._spreads[it]) for it in dict.fromkeys(self._unknowns)}
        self._eliminate(rows)
        return {str(label): share for label, share in rows[_START].items()}

    def _explore(self, number: int, turns: Iterable[tuple[Turn, int]]) -> None:
        """Depth first, with a stack of its own, as play can go deeper than Python."""
        stack = [self._spread(number, turns)]
        while stack:
            if (deeper := next(stack[-1], None)) is None:
                stack.pop()
            else:
                stack.append(self._spread(deeper, self._machine.follow(self._waiting.pop(deeper))))

    def _spread(self, own: int, turns: Iterable[tuple[Turn, int]]) -> Generator[int, None, None]:
        """Yields each state whose spread it needs first."""
        parts = []
        for turn, weight in turns:
            state, _, begun = self._past_forced(turn)
            if state.question is None:
                parts.append((_Spread({(self._label(state), begun): 1}), weight))
                continue
            number = self._number(state)
            if not begun and number in self._waiting:
                yield number
            if begun or number not in self._spreads:
                self._unknowns.append(number)
                parts.append((_Spread({(number, begun): 1}), weight))
            else:
                parts.append((self._spreads[number], weight))
        self._spend(sum(len(it.ways) * _size(it.out_of) for it, _ in parts))
        self._spreads[own] = _mixed(parts)

    def _past_forced(self, turn: Turn) -> Turn:
        """A question with one answer needs no state of its own, unless there is no end of them."""
        self._answers += 1
        for _ in range(_FORCED_IN_A_ROW):
            question = turn.state.question
            if turn.rounds_begun or not question or len(set(question.pool)) > 1:
                break
            turn = self._machine.answer(turn.state, question.pool[0])
            self._answers += 1
        return turn

    def _number(self, state: State) -> int:
        count = len(self._numbers)
        number = self._numbers.setdefault(self._key(state), count)
        if number == count:
            self._waiting[number] = state
        if count > MOST_STATES or self._answers > MOST_ANSWERS:
            raise TooManyStatesError
        return number

    def _spend(self, terms: int) -> None:
        self._terms += terms
        if self._terms > MOST_TERMS or self._answers > MOST_ANSWERS:
            raise TooManyStatesError

    def _eliminate(self, rows: dict[int, dict[Place, Share]]) -> None:
        """Substitute each unknown wherever it occurs, the last found first."""
        users: dict[Place, set[int]] = defaultdict(set)
        for user, row in rows.items():
            for place in row:
                users[place].add(user)
        for unknown in list(rows)[:0:-1]:
            row = _without_return(rows.pop(unknown), unknown)
            for user in (user for user in users.pop(unknown) if user in rows):
                into = rows[user]
                first = into.pop(unknown)
                self._spend(10 * len(row) * _size(first.chance.denominator))
                for place, then in row.items():
                    _add(into, place, _in_turn(first, then))
                    users[place].add(user)


def _size(number: int) -> int:
    return 1 + number.bit_length() // 1024


def _mixed(parts: list[tuple[_Spread, int]]) -> _Spread:
    if len(parts) == 1:
        return parts[0][0]
    common = lcm(*(spread.out_of for spread, _ in parts))
    ways: dict[tuple[Place, int], int] = defaultdict(int)
    for spread, weight in parts:
        scale = common // spread.out_of * weight
        for target, count in spread.ways.items():
            ways[target] += count * scale
    divisor = gcd(*ways.values())
    return _Spread({it: n // divisor for it, n in ways.items()}, sum(ways.values()) // divisor)


def _as_row(spread: _Spread) -> dict[Place, Share]:
    row: dict[Place, Share] = {}
    for (place, begun), ways in spread.ways.items():
        chance = Fraction(ways, spread.out_of)
        _add(row, place, Share(chance, chance * begun))
    return row


def _add(row: dict[Place, Share], place: Place, share: Share) -> None:
    old = row.get(place)
    row[place] = Share(old.chance + share.chance, old.rounds + share.rounds) if old else share


def _in_turn(first: Share, then: Share) -> Share:
    rounds = first.rounds * then.chance + first.chance * then.rounds
    return Share(first.chance * then.chance, rounds)


def _without_return(row: dict[Place, Share], own: int) -> dict[Place, Share]:
    """Where play goes once it has stopped coming back. If it always does, nowhere."""
    back = row.pop(own, None)
    if back is None or not row:
        return row
    visits = 1 / (1 - back.chance)
    circling = Share(visits, back.rounds * visits**2)
    return {place: _in_turn(circling, share) for place, share in row.items()}
