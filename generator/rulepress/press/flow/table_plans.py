"""A table from above, with its seats around it and a numbered key below."""

import math
from collections.abc import Sequence

from rulepress.compose.blocks import Origin, plain_text
from rulepress.compose.inline import RichText
from rulepress.compose.table_plan import TablePlan
from rulepress.definition.layouts.lengths import MM
from rulepress.press.flow.badges import badge
from rulepress.press.flow.columns import stacked
from rulepress.press.flow.galleries import gallery
from rulepress.press.flow.pen import LineStyle, PagePen
from rulepress.press.flow.seating import PlacedPile, Seating, seating
from rulepress.press.flow.shrinking import shrinkable
from rulepress.press.flow.slices import Slice, tagged
from rulepress.press.flow.typesetter import Measure, Typesetter
from rulepress.press.pdf.tags import Tag

KEY_EMS = 16
SMALL_TABLE = 120 * MM
"""Two players would be lost at a wider one."""


def table_plan(
    plan: TablePlan, measure: Measure, origin: Origin | None, fill: float
) -> list[Slice]:
    typesetter = measure.typesetter
    spare = max(0, measure.width - SMALL_TABLE) / 2 if len(plan.seats) <= 2 else 0
    own = measure if plan.narrator else measure.narrowed(spare, spare)
    if (seated := seating(plan, own, origin)) is None:
        return gallery(plan, measure, origin, fill)
    numbered: dict[RichText, PlacedPile] = {}
    for placed in seated.piles:
        numbered.setdefault(placed.pile.label, placed)
    badges = [badge(str(n), typesetter) for n in range(1, len(numbered) + 1)]

    def draw(pen: PagePen, x: float, y: float) -> None:
        x += own.inset
        _draw_table(pen, seated, x, y, typesetter)
        for it in seated.piles:
            it.picture.draw(pen, x + it.x, y + it.y)
        for mark, it in zip(badges, numbered.values(), strict=True):
            # Off the corner of what is small, so as not to hide it.
            away = mark.radius * (0.5 if it.picture.height < 5 * mark.radius else 0)
            mark.draw(pen, x + it.x + mark.radius * 0.3 - away, y + it.y - away)

    picture = shrinkable(Slice(seated.height, draw, after=typesetter.em * 0.6, keeps=True), own)
    tagged([picture], Tag("Figure", alt=_in_words(plan)))
    return [picture, _key(list(numbered), own, origin)]


def _draw_table(pen: PagePen, seated: Seating, x: float, y: float, typesetter: Typesetter) -> None:
    em, (_, top, width, height) = typesetter.em, seated.table
    for inset, fill, line in ((0.6, typesetter.tint, 1.2), (3, None, 0.4)):
        area = (x + inset, y + top + inset, width - 2 * inset, height - 2 * inset)
        pen.box(area, fill, LineStyle(typesetter.ink, line), 2 * em - inset)
    for seat in seated.seats:
        name, (left, top, width, height) = seat.name, seat.area
        if seat.piles:
            pen.box(
                (x + left, y + top, width, height), typesetter.paper, typesetter.hairline, em / 2
            )
        across, down = x + left + width / 2, y + seat.name_y
        wide, tall = max(name.used + 1.6 * em, 4 * em), name.height + 0.45 * em
        area = (across - wide / 2, down - tall / 2, wide, tall)
        pen.box(area, typesetter.ink, None, min(tall / 2, 0.8 * em))
        pen.text(name, across - name.width / 2, down - name.height / 2)


def _key(labels: Sequence[RichText], measure: Measure, origin: Origin | None) -> Slice:
    """Down each column in turn."""
    typesetter = measure.typesetter
    style = typesetter.style("body", typesetter.em * 0.86, leading=typesetter.tight + 0.08)
    indent, widest = typesetter.em * 1.7, max(typesetter.widths(it, style)[1] for it in labels)
    most = max(1, int(measure.width / min(KEY_EMS * style.size, indent + widest + style.size)))
    rows = math.ceil(len(labels) / most)
    step = measure.width / math.ceil(len(labels) / rows)

    def entry(number: int, label: RichText) -> Slice:
        mark = badge(str(number), typesetter)
        text = typesetter.set(label, style, step - indent - style.size / 2, origin)

        def draw(pen: PagePen, x: float, y: float) -> None:
            with pen.tagged(Tag("Lbl")):
                mark.draw(pen, x + mark.radius, y + text.baseline - style.size * 0.33)
            with pen.tagged(Tag("LBody")):
                pen.text(text, x + indent, y)

        return Slice(text.height, draw, before=style.size / 2, tags=(Tag("LI"),))

    entries = [entry(number, it) for number, it in enumerate(labels, 1)]
    columns = [stacked(entries[start : start + rows]) for start in range(0, len(entries), rows)]

    def draw(pen: PagePen, x: float, y: float) -> None:
        for index, column in enumerate(columns):
            column.drawn(pen, x + measure.inset + index * step, y)

    return Slice(max(it.height for it in columns), draw, tags=(Tag("L", is_numbered=True),))


def _in_words(plan: TablePlan) -> str:
    def told(title: RichText, labels: Sequence[RichText]) -> str:
        return ": ".join(filter(None, (plain_text(title), "; ".join(map(plain_text, labels)))))

    return "\n".join(told(it.title, [pile.label for pile in it.piles]) for it in plan.groups)
