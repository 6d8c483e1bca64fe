"""Chooses where a paragraph's lines end: one by one, or all together as Knuth and Plass do.

Widths are in thousandths of the size. `limits` has one for each line, and its last repeats.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from rulepress.typeset.chunks import Chunk
from rulepress.typeset.fonts import EM
from rulepress.typeset.justifying import SHRINK, stretch_of

RAGGED_STRETCH = 3 * EM
"""A ragged line that is this short counts as one whose spaces are stretched in full."""
LOOSEST_TRIED = 2
"""In full stretches. Looser lines are tried only where there is no other."""
SHORT_LAST_LINE = 3 * EM
MOST_HYPHENS_IN_A_ROW = 2

# Demerits. A line that is stretched in full has about 12,000.
HYPHEN = 16_000
SECOND_HYPHEN = 30_000
UNEVEN_NEIGHBOURS = 5_000
STUB = 20_000
"""A short last line, and far more for a very short one."""
AVOIDED = 1e11
"""A ladder of hyphens, or one in the last word."""
EXTRA_LINE = 1e13
OVERFULL = 1e16
_WORST_RATIO = 10

_State: TypeAlias = tuple[int, int, int]
"""At a break: the next line's limit, the last one's looseness, and the hyphens in a row."""


class Row(NamedTuple):
    """The chunks of one line, and how wide they are by nature."""

    start: int
    stop: int
    width: float


class _Path(NamedTuple):
    """The best way found to one break."""

    demerits: float
    row: Row
    before: "_Path | None"


class Breaker:
    """For the chunks from one forced break to the next."""

    def __init__(self, chunks: Sequence[Chunk], *, justified: bool = False) -> None:
        self.chunks, self._justified = chunks, justified
        self._pens = [0, *accumulate(it.width + it.space_width for it in chunks)]
        self._tight_pens = self._pens
        if justified:
            tight = (it.width + it.space_width * (1 - SHRINK) for it in chunks)
            self._tight_pens = [0, *accumulate(tight)]
            self._stretches = [0, *accumulate(map(stretch_of, chunks))]

    def first_fit(self, limits: Sequence[float]) -> list[Row]:
        """Each line takes all that it can, which gives the fewest lines."""
        rows: list[Row] = []
        start = 0
        while start < len(self.chunks):
            limit = limits[min(len(rows), len(limits) - 1)]
            rows.append(next(self._fitting(start, limit), None) or self._row(start, start + 1))
            start = rows[-1].stop
        return rows

    def total_fit(self, limits: Sequence[float], *, fewest_lines: bool = False) -> list[Row]:
        """The lines whose demerits have the least sum."""
        chunks, last_limit = self.chunks, len(limits) - 1
        last_word = len(chunks) - 1
        while last_word and chunks[last_word - 1].hyphen:
            last_word -= 1
        paths: list[dict[_State, _Path]] = [{} for _ in range(len(chunks) + 1)]
        paths[0][0, 1, 0] = _Path(0, Row(0, 0, 0), None)
        for start, arrivals in enumerate(paths[:-1]):
            choices: dict[int, list[tuple[Row, int, float]]] = {}
            for (line, looseness, ladder), path in arrivals.items():
                if line not in choices:
                    choices[line] = list(self._choices(start, limits[line]))
                for row, its_looseness, demerits in choices[line]:
                    demerits += path.demerits + EXTRA_LINE * fewest_lines
                    demerits += UNEVEN_NEIGHBOURS * (abs(its_looseness - looseness) > 1)
                    if hyphens := ladder + 1 if chunks[row.stop - 1].hyphen else 0:
                        demerits += HYPHEN + SECOND_HYPHEN * (hyphens > 1)
                        demerits += AVOIDED * (hyphens > MOST_HYPHENS_IN_A_ROW)
                        demerits += AVOIDED * (row.stop > last_word)
                    rivals = paths[row.stop]
                    key = min(line + 1, last_limit), its_looseness, hyphens
                    if key not in rivals or demerits < rivals[key].demerits:
                        rivals[key] = _Path(demerits, row, path)
        rows, path = [], min(paths[-1].values(), key=lambda it: it.demerits)
        while path.before:
            rows.append(path.row)
            path = path.before
        return rows[::-1]

    def _choices(self, start: int, limit: float) -> Iterator[tuple[Row, int, float]]:
        """The lines worth trying from here: each with its looseness, from 0 to 3, and demerits."""
        row, has_unhyphenated = None, False
        for row in self._fitting(start, limit):
            ratio = self._ratio(row, limit)
            if ratio > LOOSEST_TRIED and has_unhyphenated:
                return
            demerits = (10 + 100 * min(abs(ratio), _WORST_RATIO) ** 3) ** 2
            if row.stop == len(self.chunks) and row.width < SHORT_LAST_LINE:
                demerits += STUB * (SHORT_LAST_LINE / max(row.width, EM / 2)) ** 4
            has_unhyphenated = has_unhyphenated or not self.chunks[row.stop - 1].hyphen
            yield row, (ratio >= -0.5) + (ratio > 0.5) + (ratio > 1), demerits
        if row is None:
            yield self._row(start, start + 1), 1, OVERFULL

    def _ratio(self, row: Row, limit: float) -> float:
        """How much of its stretch the line needs or, below zero, of its shrink."""
        start, last, spare = row.start, row.stop - 1, limit - row.width
        if spare < 0:
            tight = self._tight_pens[last] - self._tight_pens[start]
            return spare / max(1, self._pens[last] - self._pens[start] - tight)
        if row.stop == len(self.chunks):
            return 0
        if self._justified:
            return spare / max(1, self._stretches[last] - self._stretches[start])
        return spare / RAGGED_STRETCH

    def _fitting(self, start: int, limit: float) -> Iterator[Row]:
        """The lines from here that are not too wide, the longest first."""
        chunks, pens = self.chunks, self._tight_pens
        edge = pens[start] + limit
        for last in range(bisect_right(pens, edge, start, len(chunks)) - 1, start - 1, -1):
            if pens[last] + chunks[last].final_width <= edge:
                yield self._row(start, last + 1)

    def _row(self, start: int, stop: int) -> Row:
        width = self._pens[stop - 1] - self._pens[start] + self.chunks[stop - 1].final_width
        return Row(start, stop, width)
