"""Where a figure that does not fit would leave a hole, the blocks after it go first."""

from collections.abc import Sequence
from itertools import takewhile

from rulepress.press.flow.breaks import Breaker, Fit, Run
from rulepress.press.flow.columns import Galley, gap_between
from rulepress.press.flow.slices import Slice

WORTH_FILLING = 0.06
"""As a share of a page, beyond what the column's spaces easily take up."""


def float_past_hole(slices: list[Slice], runs: Sequence[Run], room: float, whole: float) -> bool:
    """Moves the figures that the first such column has no room for, and says if it did."""
    for run in runs:
        if room - run.height - run.stretch < WORTH_FILLING * whole:
            continue
        first = run.stop
        while first < len(slices) and slices[first].heading:
            first += 1
        after = first
        while after < len(slices) and slices[after].floats:
            after += 1
        heads = sum(it.height + it.before for it in slices[run.stop : first])
        hole = room - run.height - heads
        tall = sum(it.height + it.before for it in slices[first:after])
        if first < after and (stop := _end_of_filling(slices, after, hole, whole - tall, whole)):
            slices[first:stop] = [*slices[after:stop], *slices[first:after]]
            return True
    return False


def past_wide_figure(
    figure: Galley, text: Galley, room: float, whole: float, least: float
) -> tuple[Galley, ...]:
    """For one that spans the columns: its headings, text to fill the page, itself, and the rest.

    There is nothing if it cannot wait, or if the text would have under `least` room.
    """
    heads = list(takewhile(lambda it: it.heading, figure.slices))
    waiting = figure.slices[len(heads) :]
    chapter = list(takewhile(lambda it: not it.opens_chapter, text.slices))
    if len(waiting) != 1 or not waiting[0].floats or not chapter or text.slices[0].floats:
        return ()
    room -= sum(it.height + max(it.after, chapter[0].before) for it in heads)
    breaker = Breaker(chapter, 0, text.count, whole, Fit())
    if room < least or not (runs := breaker.ending(0, room) or breaker.filling(0, room)):
        return ()
    first, rest = text.slices[: runs[-1].stop], text.slices[runs[-1].stop :]
    parts = (heads, figure.count), (first, text.count), (waiting, figure.count), (rest, text.count)
    return tuple(Galley(slices, count) for slices, count in parts if slices)


def _end_of_filling(
    slices: Sequence[Slice], start: int, hole: float, spare: float, whole: float
) -> int:
    """After whole blocks of the same chapter. It is 0 if there are none that the hole could use.

    With more than `spare` above it, the figure would not fit the next page either.
    """
    passed, stop, can_start = 0.0, 0, False
    for index in range(start, len(slices)):
        part, following = slices[index], slices[index + 1 : index + 2]
        passed += part.height + gap_between(slices[index - 1], part).height
        if part.floats or part.opens_chapter or passed > hole + spare:
            break
        # A new section would be cut off from the little of it that the hole takes.
        if part.heading and stop == index and hole - passed < WORTH_FILLING * whole:
            break
        can_start = can_start or (not part.keeps and passed <= hole)
        goes_on = any(it.is_sequel or set(it.tags) & set(part.tags) for it in following)
        if not part.keeps and not goes_on:
            stop = index + 1
            if passed >= hole:
                break
    return stop * can_start
