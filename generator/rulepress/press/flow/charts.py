"""Bar charts and histograms."""

import math

from rulepress.compose.blocks import Bar, Chart
from rulepress.press.flow.illustrations import captioned
from rulepress.press.flow.pen import Area, LineStyle, PagePen
from rulepress.press.flow.slices import Slice, kept_whole, tagged
from rulepress.press.flow.typesetter import Measure, Typesetter
from rulepress.press.pdf.tags import Tag
from rulepress.typeset.text import TextStyle

MOST_SPACED_BARS = 12
"""A chart with no more is also never divided."""


def chart(block: Chart, measure: Measure) -> list[Slice]:
    if not block.bars:
        return []
    slices = _bars(block, measure) if block.kind == "bars" else [_histogram(block, measure)]
    tagged(slices, Tag("Figure", alt="; ".join(f"{it.label}: {it.figure}" for it in block.bars)))
    for bar in slices[:-1] if len(slices) <= MOST_SPACED_BARS else ():
        bar.keeps = True
    return captioned(kept_whole(slices, measure.typesetter.room / 2), block, measure)


def _small(typesetter: Typesetter, align: str) -> TextStyle:
    return typesetter.style("body", typesetter.em * 0.85, features=("lnum", "tnum"), align=align)


def _widest(typesetter: Typesetter, texts: list[str]) -> float:
    return max(typesetter.unwrapped_width(text, _small(typesetter, "start")) for text in texts)


def _bars(block: Chart, measure: Measure) -> list[Slice]:
    typesetter, gap = measure.typesetter, measure.typesetter.em * 0.5
    label_width = min(measure.width * 0.4, _widest(typesetter, [bar.label for bar in block.bars]))
    figure_width = min(measure.width * 0.3, _widest(typesetter, [bar.figure for bar in block.bars]))
    scale = (measure.width - label_width - figure_width - 2 * gap) / (block.top - block.bottom)
    padding = gap if len(block.bars) <= MOST_SPACED_BARS else 0

    def row(bar: Bar) -> Slice:
        label = typesetter.set(bar.label, _small(typesetter, "end"), label_width, block.origin)
        figure = typesetter.set(bar.figure, _small(typesetter, "end"), figure_width, block.origin)
        height = max(label.height, figure.height, typesetter.em * 1.2) + padding

        def draw(pen: PagePen, x: float, y: float) -> None:
            x, middle = x + measure.inset, y + height / 2
            axis = x + label_width + gap - block.bottom * scale
            pen.text(label, x, middle - label.height / 2)
            pen.text(figure, x + measure.width - figure_width, middle - figure.height / 2)
            start, thickness = axis + min(0, bar.value) * scale, 1.5 * gap + padding / 2
            area = (start, middle - thickness / 2, abs(bar.value) * scale, thickness)
            _draw_bar(pen, typesetter, area)
            if block.mark is not None:
                at = axis + block.mark * scale
                pen.lines([[(at, y), (at, y + height)]], LineStyle(typesetter.muted, 0.8, (0, 2)))
            pen.lines([[(axis, y), (axis, y + height)]], typesetter.ink_line(0.6))
            if bar.interval:
                low, high = (axis + end * scale for end in bar.interval)
                caps = [[(at, middle - gap / 2), (at, middle + gap / 2)] for at in (low, high)]
                pen.lines([[(low, middle), (high, middle)], *caps], typesetter.ink_line(0.8))
            for end in bar.spread or ():
                pen.circle(axis + end * scale, middle, gap / 3, typesetter.accent)

        return Slice(height, draw)

    return [row(bar) for bar in block.bars]


def _histogram(block: Chart, measure: Measure) -> Slice:
    """The tallest bar's figure marks the scale; labels thin out until they fit."""
    typesetter = measure.typesetter
    step, plot = measure.width / len(block.bars), min(measure.width * 0.45, typesetter.line * 8)
    label_width = _widest(typesetter, [bar.label for bar in block.bars]) + typesetter.em * 0.6
    every = math.ceil(label_width / step)
    style, labelled = _small(typesetter, "center"), block.bars[::every]
    labels = [typesetter.set(b.label, style, label_width, block.origin) for b in labelled]
    tallest = max(block.bars, key=lambda bar: bar.value)
    mark = typesetter.set(tallest.figure, _small(typesetter, "end"), measure.width, block.origin)
    scale = plot / block.top

    def draw(pen: PagePen, x: float, y: float) -> None:
        x, axis = x + measure.inset, y + mark.height + plot
        peak = axis - tallest.value * scale
        pen.rule(x, peak, measure.width, LineStyle(typesetter.muted, 0.6, (0, 2)))
        pen.text(mark, x, peak - mark.height)
        for index, bar in enumerate(block.bars):
            middle, height = x + (index + 0.5) * step, bar.value * scale
            _draw_bar(pen, typesetter, (middle - step * 0.42, axis - height, step * 0.84, height))
            if bar.interval:
                low, high = (axis - end * scale for end in bar.interval)
                reach = min(step / 4, 3)
                caps = [[(middle - reach, at), (middle + reach, at)] for at in (low, high)]
                pen.lines([[(middle, low), (middle, high)], *caps], typesetter.ink_line(0.8))
        pen.rule(x, axis, measure.width, typesetter.ink_line(0.6))
        for index, label in enumerate(labels):
            pen.text(label, x + (index * every + 0.5) * step - label_width / 2, axis + 2)

    return Slice(mark.height + plot + 2 + max(label.height for label in labels), draw)


def _draw_bar(pen: PagePen, typesetter: Typesetter, area: Area) -> None:
    """Pale, to spare ink and to let an error bar show."""
    if min(area[2:]) > 0:
        pen.box(area, typesetter.tint, LineStyle(typesetter.accent, 0.7))
