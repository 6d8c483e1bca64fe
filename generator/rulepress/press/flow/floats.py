"""Where a figure that does not fit would leave a hole, the blocks after it go first."""

from collections.abc import Sequence

from rulepress.press.flow.breaks import Run
from rulepress.press.flow.slices import Slice

WORTH_FILLING = 0.06
"""As a share of a page, beyond what the column's spaces easily take up."""


def float_past_hole(slices: list[Slice], runs: Sequence[Run], room: float, whole: float) -> bool:
    """Moves the figures that the first such column has no room for, and says if it did."""
    if runs and runs[-1].stop == len(slices):
        return False
    for run in runs:
        if room - run.height - run.stretch < WORTH_FILLING * whole:
            continue
        first = run.stop
        while first < len(slices) and slices[first].heading:
            first += 1
        after = first
        while after < len(slices) and slices[after].floats:
            after += 1
        if first < after and (stop := _end_of_filling(slices, after, room - run.height, whole)):
            slices[first:stop] = [*slices[after:stop], *slices[first:after]]
            return True
    return False


def _end_of_filling(slices: Sequence[Slice], start: int, hole: float, whole: float) -> int:
    """After whole blocks of the same chapter. It is 0 if there are none that the hole could use."""
    passed, stop, can_start = 0.0, 0, False
    for index in range(start, len(slices)):
        part, following = slices[index], slices[index + 1 : index + 2]
        passed += part.height + part.after
        if part.floats or (part.heading and part.heading.level == 1) or passed > whole:
            break
        can_start = can_start or (not part.keeps and passed <= hole)
        if not part.keeps and not any(set(it.tags) & set(part.tags) for it in following):
            stop = index + 1
            if passed >= hole:
                break
    return stop * can_start
