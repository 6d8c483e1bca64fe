"""Where a page's columns break. This is arithmetic on heights, and draws nothing.

Every way to fill a column has a cost: for the gaps that must stretch to bring it down to the foot
of the page, for the hole that remains if they cannot, and for what the break divides. A page takes
the breaks that cost least for itself and the columns just after it, so the work for each page
is the same however long the document is.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rulepress.press.flow.columns import gap_between, lead, tail
from rulepress.press.flow.slices import Slice

MOST_STRETCH = 2
TIGHTNESS = 2.5
"""How many times further than usual gaps shrink, to save a page."""
RAGGED = 4
HOLE = 110
"""The cost of a column that ends short, and what it adds for each page's height that it lacks."""
BACK_HEAVY = 1.2
"""The cost of last columns of which a later one is the longer."""
TALL = 35
"""And of their height, for a page's worth."""
MID_SECTION, AFTER_HYPHEN, SOON_AFTER_HEADING = 0.7, 3, 5
SOON = 0.085
"""The costs of some breaks, and the share of a page that a chapter should fill before one."""
SHORT_PAGE = 3
"""The cost of a column that ends early so as to pass text on."""
LOOK_AHEAD = 2
CHOICES = 5
"""How many columns beyond a page are weighed, and how many breaks for each."""
TOLERANCE = 1e-6


class Run(NamedTuple):
    """The slices that one column could hold, up to `stop`."""

    stop: int
    height: float
    stretch: float = 0
    shrink: float = 0
    penalty: float = 0

    def ratio(self, room: float) -> float | None:
        """What brings it to that height, if anything that would pass unnoticed does."""
        slack = room - self.height
        if slack < -TOLERANCE:
            return slack / self.shrink if -slack <= self.shrink + TOLERANCE else None
        if slack <= TOLERANCE:
            return 0
        return slack / self.stretch if slack <= self.stretch * MOST_STRETCH else None


@dataclass(frozen=True, slots=True)
class Fit:
    """How full to make columns."""

    spare: float = 0
    """Text to pass on from each to the next, as a height."""
    is_tight: bool = False
    """Each takes all that it can, however that looks."""


class Breaker:
    """For the columns that start at or after one slice, on a page of height `whole` and beyond."""

    def __init__(self, slices: Sequence[Slice], count: int, whole: float, fit: Fit) -> None:
        self.slices, self.count, self.whole, self.fit = slices, count, whole, fit
        self.runs = cache(self._runs)
        self._cheapest = cache(self._cheapest_from)

    def ending(self, start: int, room: float) -> list[Run]:
        """Level columns that hold all the rest, if the room allows."""
        ways = self._ways_to_end(start, room, self.count)
        best: Sequence[Run] = min(reversed(ways), key=self._unevenness, default=())
        return list(best)

    def filling(self, start: int, room: float) -> list[Run]:
        """A page's columns. There are none if not even the first fits."""
        rooms = (room - self.fit.spare,) * self.count + (self.whole - self.fit.spare,) * LOOK_AHEAD
        return list(self._cheapest(start, rooms)[1][: self.count])

    def cost(self, run: Run, room: float) -> float:
        if (ratio := run.ratio(room)) is not None:
            return run.penalty + ratio**2
        return run.penalty + RAGGED + HOLE * (room - run.height) / self.whole

    def _runs(self, start: int, room: float) -> tuple[Run, ...]:
        """Those that fit, shortest first. On a whole page, something always does."""
        slices, found, forced = self.slices, [], None
        height, stretch, shrink, heading = lead(slices[start]), 0.0, 0.0, None
        for index in range(start, len(slices)):
            part = slices[index]
            if index > start:
                gap = gap_between(slices[index - 1], part)
                height, stretch = height + gap.height, stretch + gap.stretch
                shrink += gap.shrink * (TIGHTNESS if self.fit.is_tight else 1)
            height += part.height
            heading = (part.heading.level, height) if part.heading else heading
            run = Run(index + 1, height + tail(part), stretch, shrink)
            if run.height - shrink > room + TOLERANCE:
                forced = forced or run
                break
            forced = run
            if run.stop == len(slices):
                found.append(run)
            elif not part.keeps:
                found.append(run._replace(penalty=self._penalty(run, heading)))
        is_whole = room >= self.whole - self.fit.spare - TOLERANCE
        return tuple(found or ([forced] if forced and is_whole else []))

    def _penalty(self, run: Run, heading: tuple[int, float] | None) -> float:
        """`heading` is the level of the column's last, and how far down that ends."""
        last = self.slices[run.stop - 1]
        if self.slices[run.stop].heading:
            return last.penalty
        penalty = (
            last.penalty + MID_SECTION + AFTER_HYPHEN * bool(last.line and last.line.hyphenated)
        )
        if heading and run.height - heading[1] < SOON * self.whole:
            penalty += SOON_AFTER_HEADING / heading[0] ** 2
        return penalty

    def _cheapest_from(self, start: int, rooms: tuple[float, ...]) -> tuple[float, tuple[Run, ...]]:
        if not rooms or start == len(self.slices):
            return 0, ()
        runs = self.runs(start, rooms[0])
        if not runs:
            return RAGGED + HOLE * rooms[0] / self.whole, ()
        clean = [it for it in runs[:-CHOICES] if it.penalty < RAGGED][-1:]
        ways = []
        for run in runs[-1:] if self.fit.is_tight else (*clean, *runs[-CHOICES:]):
            later, others = self._cheapest(run.stop, rooms[1:])
            own = 0 if run.stop == len(self.slices) else self.cost(run, rooms[0])
            if own and self.fit.spare:
                # Text that is passed on shows least if the column still reaches the foot.
                own = min(own + SHORT_PAGE, self.cost(run, rooms[0] + self.fit.spare))
            ways.append((own + later, (run, *others)))
        return min(reversed(ways), key=lambda it: it[0])

    def _ways_to_end(self, start: int, room: float, count: int) -> list[tuple[Run, ...]]:
        if start == len(self.slices):
            return [()]
        if not count or not self._may_end(start, room, count):
            return []
        runs = self.runs(start, room)
        return [
            (run, *others)
            for run in (runs[-1:] if count == 1 else runs)
            for others in self._ways_to_end(run.stop, room, count - 1)
        ]

    def _may_end(self, start: int, room: float, count: int) -> bool:
        for _ in range(count):
            if start < len(self.slices) and (runs := self.runs(start, room)):
                start = runs[-1].stop
        return start == len(self.slices)

    def _unevenness(self, runs: Sequence[Run]) -> float:
        level = max(run.height for run in runs)
        empty = (Run(0, 0),) * (self.count - len(runs))
        cost = sum(self.cost(run, level) for run in (*runs, *empty)) + TALL * level / self.whole
        return cost + BACK_HEAVY * (runs[0].ratio(level) is None)
