"""Where a page's columns break. This is arithmetic on heights, and draws nothing.

Every way to fill a column has a cost: for the gaps that must stretch to bring it down to the foot
of the page, for the hole that remains if they cannot, and for what the break divides. A page takes
the breaks that cost least for itself and the columns just after it, so the work for each page
is the same however long the document is.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import inf
from operator import itemgetter
from typing import NamedTuple

from rulepress.press.flow.columns import gap_between, lead, tail
from rulepress.press.flow.slices import Slice, may_break

MOST_STRETCH = 2
TIGHTNESS = 1.7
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
STRANDED = 16
"""The cost of a column that starts with a sequel: as much as for a hole of five lines or so."""
SHORT_PAGE = 3
"""The cost of a column that ends early so as to pass text on."""
LOOK_AHEAD = 4
CHOICES = 5
"""How many columns beyond a page are weighed, and how many breaks for each."""
LEVEL_CHOICES = 3
"""The same for last columns, on either side of an even share."""
MOST_SLICES = 300
"""More than the tallest column holds, in the smallest type."""
TOLERANCE = 1e-6


class Run(NamedTuple):
    """The slices that one column could hold, up to `stop`."""

    stop: int
    height: float
    stretch: float = 0
    shrink: float = 0
    give: float = 0
    penalty: float = 0

    def ratio(self, room: float) -> float | None:
        """What brings it to that height, if anything that would pass unnoticed does.

        Down to -1 its gaps close, and from there to -2 its pictures shrink.
        """
        slack = room - self.height
        if (excess := -slack - self.shrink) > TOLERANCE:
            return -1 - excess / self.give if excess <= self.give + TOLERANCE else None
        if slack < -TOLERANCE:
            return slack / self.shrink
        if slack <= TOLERANCE:
            return 0
        return slack / self.stretch if slack <= self.stretch * MOST_STRETCH else None


@dataclass(frozen=True, slots=True)
class Fit:
    """How full to make columns."""

    spare: float = 0
    """Text to pass on from each to the next, as a height."""
    is_tight: bool = False
    """Each takes all that it can, short of dividing what belongs together."""


class _Sums(NamedTuple):
    """From the top of the first slice to the foot of a later one."""

    height: float
    stretch: float
    shrink: float
    give: float
    heading: int
    """The index of the last one, or -1."""


class Breaker:
    """For the slices from `first` on, until any moves. `whole` is the height of an empty page."""

    def __init__(
        self, slices: Sequence[Slice], first: int, count: int, whole: float, fit: Fit
    ) -> None:
        self.slices, self.first, self.count, self.whole, self.fit = slices, first, count, whole, fit
        top = slices[first]
        self._sums = [_Sums(top.height, 0, 0, top.give, first if top.heading else -1)]
        self._choices, self._cheapest = cache(self._choices_from), cache(self._cheapest_from)
        self._longest = cache(lambda start, room: next(self._runs(start, room), None))

    def ending(self, start: int, room: float) -> list[Run]:
        """Level columns that hold all the rest, if the room allows."""
        ways = self._ways_to_end(start, room - self.fit.spare, self.count)
        best: Sequence[Run] = min(ways, key=lambda it: self._unevenness(it, room), default=())
        return list(best)

    def filling(self, start: int, room: float) -> list[Run]:
        """A page's columns. There are none if it is better to start on the next page."""
        later = (self.whole - self.fit.spare,) * LOOK_AHEAD
        cost, runs = self._cheapest(start, (room - self.fit.spare,) * self.count + later)
        unused = self._hole(room) * self.count if room < self.whole - TOLERANCE else inf
        if unused < cost and unused + self._cheapest(start, later)[0] < cost:
            return []
        return list(runs[: self.count])

    def _cost(self, run: Run, room: float) -> float:
        if self.fit.is_tight:
            return run.penalty + self._hole(room - run.height + run.shrink + run.give)
        if (ratio := run.ratio(room)) is not None:
            return run.penalty + ratio**2
        return run.penalty + self._hole(room - run.height)

    def _hole(self, height: float) -> float:
        """One of half a page is worse than two of a quarter."""
        share = height / self.whole
        return RAGGED + HOLE * share * (1 + share)

    def _down_to(self, index: int) -> _Sums:
        sums, tightness = self._sums, TIGHTNESS if self.fit.is_tight else 1
        for at in range(self.first + len(sums), index + 1):
            part, (height, stretch, shrink, give, heading) = self.slices[at], sums[-1]
            gap = gap_between(self.slices[at - 1], part)
            height, heading = height + gap.height + part.height, at if part.heading else heading
            stretch, shrink = stretch + gap.stretch, shrink + gap.shrink * tightness
            sums.append(_Sums(height, stretch, shrink, give + part.give, heading))
        return sums[index - self.first]

    def _run(self, start: int, stop: int) -> Run:
        first, top, foot = self.slices[start], self._down_to(start), self._down_to(stop - 1)
        height = lead(first) + first.height + foot.height - top.height + tail(self.slices[stop - 1])
        give = first.give + foot.give - top.give
        return Run(stop, height, foot.stretch - top.stretch, foot.shrink - top.shrink, give)

    def _runs(self, start: int, room: float) -> Iterator[Run]:
        """Those that fit, longest first. On a whole page, something always does."""

        def least_height(stop: int) -> float:
            run = self._run(start, stop)
            return run.height - run.shrink - run.give

        stops = range(start + 1, min(len(self.slices), start + MOST_SLICES) + 1)
        fitting = stops[: bisect_right(stops, room + TOLERANCE, key=least_height)]
        is_stuck = room >= self.whole - self.fit.spare - TOLERANCE
        for stop in (it for it in reversed(fitting) if may_break(self.slices, it)):
            is_stuck = False
            yield self._run(start, stop)._replace(penalty=self._penalty(start, stop))
        if is_stuck:
            yield self._run(start, max(fitting, default=start + 1))

    def _penalty(self, start: int, stop: int) -> float:
        if stop == len(self.slices) or self.slices[stop].opens_chapter:
            return 0
        last, foot = self.slices[stop - 1], self._down_to(stop - 1)
        if self.slices[stop].heading:
            return last.penalty
        penalty = last.penalty + MID_SECTION + STRANDED * self.slices[stop].is_sequel
        penalty += AFTER_HYPHEN * bool(last.line and last.line.hyphenated)
        if foot.heading >= start and (heading := self.slices[foot.heading].heading):
            is_soon = foot.height - self._down_to(foot.heading).height < SOON * self.whole
            penalty += SOON_AFTER_HEADING / heading.level**2 * is_soon
        return penalty

    def _choices_from(self, start: int, room: float) -> list[Run]:
        """The longest few. One that leaves a hole counts only if all longer ones are worse."""
        choices, least = list[Run](), inf
        for run in self._runs(start, room):
            reaches_foot, cost = run.ratio(room) is not None, self._cost(run, room)
            if not reaches_foot and self._hole(room - run.height) >= least:
                break
            if cost < least or (reaches_foot and len(choices) < CHOICES):
                choices.append(run)
            least = min(least, cost)
        return choices

    def _cheapest_from(self, start: int, rooms: tuple[float, ...]) -> tuple[float, tuple[Run, ...]]:
        if not rooms or start == len(self.slices):
            return 0, ()
        ways = []
        for run in self._choices(start, rooms[0]):
            later, others = self._cheapest(run.stop, rooms[1:])
            own = 0 if run.stop == len(self.slices) else self._cost(run, rooms[0])
            if own and self.fit.spare:
                # Text that is passed on shows least if the column still reaches the foot.
                own = min(own + SHORT_PAGE, self._cost(run, rooms[0] + self.fit.spare))
            ways.append((own + later, (run, *others)))
        return min(ways, key=itemgetter(0), default=(self._hole(rooms[0]), ()))

    def _ways_to_end(self, start: int, room: float, count: int) -> Iterator[tuple[Run, ...]]:
        if start == len(self.slices):
            yield ()
        elif self._may_end(start, room, count):
            for run in self._near_level(start, room, count):
                yield from ((run, *it) for it in self._ways_to_end(run.stop, room, count - 1))

    def _near_level(self, start: int, room: float, count: int) -> Iterator[Run]:
        """The nearest to an even share on either side, and any further that breaks better."""
        rest = self._run(start, len(self.slices))
        if count == 1:
            yield rest
            return
        share, fitting = rest.height / count, list(self._runs(start, room))
        longer = [it for it in reversed(fitting) if it.height > share]
        for side in (longer, fitting[len(longer) :]):
            least = inf
            for place, run in enumerate(side):
                if place < LEVEL_CHOICES or run.penalty < least:
                    yield run
                least = min(least, run.penalty)

    def _may_end(self, start: int, room: float, count: int) -> bool:
        for _ in range(count):
            if start < len(self.slices) and (run := self._longest(start, room)):
                start = run.stop
        return start == len(self.slices)

    def _unevenness(self, runs: Sequence[Run], room: float) -> float:
        level = min(room, max(run.height for run in runs))
        empty = (Run(0, 0),) * (self.count - len(runs))
        cost = sum(self._cost(run, level) for run in (*runs, *empty)) + TALL * level / self.whole
        rises = (a.ratio(level) is None and b.height > a.height for a, b in pairwise(runs))
        return cost + BACK_HEAVY * sum(rises)
