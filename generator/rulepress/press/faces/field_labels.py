"""What a screen reader calls each field of a face: the words that the eye takes for its label."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import inf
from operator import itemgetter
from typing import NamedTuple

from rulepress.press.pdf.form_fields import Widget
from rulepress.press.pdf.geometry import Box

LEAST_OVERLAP = 0.5
"""Of the smaller of two boxes, for them to be in one row or one column."""
TICK_REACH = 2.5
"""How far from a check box its words may start, in widths of the box."""
SLACK = 1.5


class PlacedWords(NamedTuple):
    box: Box
    words: str


def field_labels(
    widgets: Sequence[Widget], texts: Sequence[PlacedWords], *, rtl: bool
) -> list[str]:
    """Fields that would be called alike are numbered."""

    def from_start(box: Box) -> Box:
        return box._replace(x=-box.right) if rtl else box

    texts = [PlacedWords(from_start(box), words) for box, words in texts if words]
    boxes = [from_start(it.matrix.around(it.box)) for it in widgets]
    areas = [
        from_start(it.area) if it.area else box for it, box in zip(widgets, boxes, strict=True)
    ]
    labels = []
    for widget, box, area in zip(widgets, boxes, areas, strict=True):
        is_tick = widget.style is None and box == area
        label = widget.label or _beside(area, texts, areas, is_tick=is_tick)
        cell = box.inset(-SLACK)
        inside = [] if widget.style else [it.words for it in texts if cell.holds(it.box)]
        labels.append(" ".join([label or widget.name.replace("-", " "), *inside]))
    totals, seen = Counter(labels), Counter[str]()
    for index, label in enumerate(labels):
        seen[label] += 1
        labels[index] += f" {seen[label]}" * (totals[label] > 1)
    return labels


def _beside(area: Box, texts: Sequence[PlacedWords], areas: Sequence[Box], *, is_tick: bool) -> str:
    in_row = [it for it in texts if _share_row(area, it.box)]
    in_column = [it for it in texts if _share_column(area, it.box)]
    if is_tick:
        reach = TICK_REACH * area.width
        if after := _nearest(((it.box.x - area.right, it) for it in in_row), reach):
            return after
    before = _nearest((area.x - it.box.right, it) for it in in_row)
    above = _nearest((it.box.y - area.top, it) for it in in_column)
    others = [it for it in areas if it != area]
    if any(_share_row(area, it) for it in others) and any(_share_column(area, it) for it in others):
        return ", ".join(filter(None, (before, above)))
    return before or above or _nearest((area.y - it.box.top, it) for it in in_column)


def _nearest(by_gap: Iterable[tuple[float, PlacedWords]], reach: float = inf) -> str:
    """Of those on the right side, whose gap is not negative. The first drawn wins a tie."""
    found = [(round(gap), it.words) for gap, it in by_gap if -SLACK <= gap <= reach]
    return min(found, key=itemgetter(0), default=(0, ""))[1]


def _share_row(a: Box, b: Box) -> bool:
    return min(a.top, b.top) - max(a.y, b.y) > LEAST_OVERLAP * min(a.height, b.height)


def _share_column(a: Box, b: Box) -> bool:
    return min(a.right, b.right) - max(a.x, b.x) > LEAST_OVERLAP * min(a.width, b.width)
