"""A document on pages of one size: margins, columns, and type small enough to fit."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from rulepress.compose.blocks import Columns, Document
from rulepress.compose.theme import Theme
from rulepress.definition.layouts.lengths import MM
from rulepress.press.flow.columns import Column, Galley, Page, paginate
from rulepress.press.flow.fronts.band import BAND
from rulepress.press.flow.fronts.form import FORM
from rulepress.press.flow.fronts.frame import FRAME
from rulepress.press.flow.galleys import galleys
from rulepress.press.flow.typesetter import CardSizes, Typesetter, proportions_for

FRONTS = {"band": BAND, "frame": FRAME, "form": FORM}
SIZE_STEP = 0.25
GROWTH = 1.5
"""A document's length goes with about this power of its type size."""
STRAY = 0.25
MOST_SAVING_STEPS = 4
"""A last page less full than this is worth that many steps of smaller type."""
FILLED = 0.9
MOST_ENLARGED = 0.2
"""The share of a lone page to aim for, and by how much its type may grow for that."""
SMALL_PAGE = 170 * MM
"""A narrower page, such as a booklet's, has one column."""


@dataclass(frozen=True, slots=True)
class TextArea:
    start: float
    top: float
    width: float
    bottom: float
    gutter: float = 7 * MM

    @classmethod
    def of(cls, document: Document, page_size: tuple[float, float]) -> "TextArea":
        """A lone page has no running head. A lone column is kept short enough to read."""
        counts = {block.count for block in document.blocks if isinstance(block, Columns)}
        if document.max_pages == 1:
            side, top, bottom = 14 * MM, 13 * MM, 13 * MM
        elif page_size[0] < SMALL_PAGE:
            side, top, bottom = 15 * MM, 20 * MM, 18 * MM
        else:
            is_narrow = max({document.columns, *counts}) == 1
            side, top, bottom = (28 if is_narrow else 17) * MM, 23 * MM, 20 * MM
        return cls(side, top, page_size[0] - 2 * side, page_size[1] - bottom)

    def column_width(self, count: int) -> float:
        return (self.width - (count - 1) * self.gutter) / count

    def start_of(self, column: Column) -> float:
        return self.start + column.position * (self.column_width(column.galley.count) + self.gutter)


@dataclass(frozen=True, slots=True)
class Pages:
    typesetter: Typesetter
    area: TextArea
    pages: tuple[Page, ...]
    first_number: int
    """2 when there is a cover."""

    @property
    def count(self) -> int:
        return len(self.pages) + self.first_number - 1

    @property
    def length(self) -> float:
        """In pages, without the cover, and counting only the filled share of the last."""
        return len(self.pages) - 1 + max(self.pages[-1].bottom, 1) / self.area.bottom

    def has_slack(self, limit: float) -> bool:
        """Whether type one step larger might fit too."""
        grown = self.length * (1 + SIZE_STEP / self.typesetter.em) ** GROWTH
        return float(grown) + self.first_number - 1 <= limit


def lay_out(
    document: Document,
    theme: Theme,
    page_size: tuple[float, float],
    card_sizes: CardSizes,
    *,
    cover: bool,
) -> Pages:
    """In the largest type that keeps within the page limit. The typesetter reports the faults."""
    largest = min(theme.sizes.body, proportions_for(document.language).largest_body)
    smallest = largest * min(1, theme.sizes.smallest / theme.sizes.body)
    steps = math.ceil((largest - smallest) / SIZE_STEP)
    limit, area = document.max_pages or math.inf, TextArea.of(document, page_size)

    @cache
    def attempt(step: int) -> Pages:
        size = max(smallest, largest - step * SIZE_STEP)
        typesetter = Typesetter(document, theme, size, area.bottom - area.top, card_sizes)
        stretches = galleys(typesetter, area.column_width, 1 if page_size[0] < SMALL_PAGE else 2)
        if document.front == "masthead" and not cover:
            masthead = FRONTS[theme.treatments.cover].masthead(typesetter, area.width)
            masthead.after = typesetter.line
            stretches.insert(0, Galley([masthead], 1))
        return Pages(typesetter, area, tuple(paginate(stretches, area.top, area.bottom)), 1 + cover)

    step = 0
    if attempt(0).count > limit:
        # Typesetting is the slow part, so start from the size that the excess suggests.
        share = (limit - cover) / attempt(0).length
        guess = largest * (1 - share ** (1 / GROWTH)) / SIZE_STEP
        step = min(steps, max(1, math.ceil(guess)))
        while step < steps and attempt(step).count > limit:
            step += 1
        while step > 0 and attempt(step).has_slack(limit) and attempt(step - 1).count <= limit:
            step -= 1
    elif limit == 1:
        # A page that lies on the table is read from further away, so its type grows to fill it.
        room = largest * ((FILLED / attempt(0).length) ** (1 / GROWTH) - 1)
        step = -max(0, int(min(room, largest * MOST_ENLARGED) / SIZE_STEP))
        while step < 0 and (attempt(step).count > 1 or attempt(step).typesetter.report.failed):
            step = min(0, step + 2)
    else:
        step = _saving_a_page(attempt, steps)
    laid = attempt(step)
    if document.may_run_on and laid.count > limit:
        return lay_out(replace(document, max_pages=None), theme, page_size, card_sizes, cover=cover)
    if document.max_pages and laid.count > limit:
        _report_length(laid, document.max_pages)
    _report_tall_slices(laid)
    return laid


def _saving_a_page(attempt: Callable[[int], Pages], steps: int) -> int:
    """The step that takes back a few lines from a page of their own, if a small one does."""
    laid = attempt(0)
    whole = len(laid.pages) - 1
    if not whole or laid.length - whole > STRAY:
        return 0
    excess = laid.typesetter.em * (1 - (whole / laid.length) ** (1 / GROWTH))
    step = min(math.ceil(excess / SIZE_STEP), steps, MOST_SAVING_STEPS)
    return step if attempt(step).count < laid.count else 0


def _report_length(laid: Pages, limit: int) -> None:
    typesetter = laid.typesetter
    beyond = laid.pages[max(0, limit - laid.first_number + 1) :]
    excess = math.ceil(sum(c.height for page in beyond for c in page.columns) / typesetter.line)
    fault = f"takes {laid.count} pages even in {typesetter.em:.3g} pt type, and may take {limit}"
    hint = f"cut about {excess} line{'s' * (excess != 1)}, or lower 'smallest' in the theme's sizes"
    typesetter.report_overflow(None, "{} " + fault, hint)


def _report_tall_slices(laid: Pages) -> None:
    for column in (column for page in laid.pages for column in page.columns):
        excess = column.top + column.height - laid.area.bottom
        if excess > 0.01:
            origin = column.galley.slices[column.span.start].origin
            fault = f"a table row or a heading in {{}} is {excess / MM:.1f} mm taller than the page"
            laid.typesetter.report_overflow(origin, fault, "divide it or shorten it")
