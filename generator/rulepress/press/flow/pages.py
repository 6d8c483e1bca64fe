"""A document on pages of one size: margins, columns, and type small enough to fit."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from rulepress.compose.blocks import Document
from rulepress.compose.theme import Theme
from rulepress.definition.layouts.lengths import MM
from rulepress.press.flow.columns import Galley, Page
from rulepress.press.flow.formats import TextArea
from rulepress.press.flow.fronts.band import BAND
from rulepress.press.flow.fronts.form import FORM
from rulepress.press.flow.fronts.frame import FRAME
from rulepress.press.flow.galleys import Galleys
from rulepress.press.flow.page_numbers import PageNumbers
from rulepress.press.flow.pagination import STRAY, paginate
from rulepress.press.flow.typesetter import CardSizes, Typesetter, proportions_for

FRONTS = {"band": BAND, "frame": FRAME, "form": FORM}
SIZE_STEP = 0.25
GROWTH = 1.5
"""A document's length goes with about this power of its type size."""
MOST_SAVING_STEPS = 4
LONGEST_SAVING = 16
"""A stray last page is worth so many steps of smaller type, in a document of so many pages."""
FILLED = 0.9
MOST_ENLARGED = 0.2
"""The share of a lone page to aim for, and by how much its type may grow for that."""
FULL_MEASURE, DWINDLING = 136 * MM, 0.45
"""On a page whose text is narrower, type shrinks by this power of its width."""
MOST_PASSES = 8


@dataclass(frozen=True, slots=True)
class Pages:
    typesetter: Typesetter
    pages: tuple[Page, ...]
    first_number: int
    """2 when there is a cover."""
    length: float
    """In pages, without the cover, and counting only the filled share of the last."""

    @property
    def count(self) -> int:
        return len(self.pages) + self.first_number - 1

    def has_slack(self, limit: float) -> bool:
        """Whether type one step larger might fit too."""
        grown = self.length * (1 + SIZE_STEP / self.typesetter.em) ** GROWTH
        return float(grown) + self.first_number - 1 <= limit


def lay_out(
    document: Document,
    theme: Theme,
    area: TextArea,
    card_sizes: CardSizes,
    *,
    cover: bool,
) -> Pages:
    """In the largest type that keeps within the page limit. The typesetter reports the faults."""
    largest = min(theme.sizes.body, proportions_for(document.language).largest_body)
    smallest = largest * min(1, theme.sizes.smallest / theme.sizes.body)
    dwindled = largest * (area.width / FULL_MEASURE) ** DWINDLING
    largest = max(smallest, min(largest, round(dwindled / SIZE_STEP) * SIZE_STEP))
    steps = math.ceil((largest - smallest) / SIZE_STEP)
    limit = document.max_pages or math.inf

    @cache
    def attempt(step: int) -> Pages:
        size = max(smallest, largest - step * SIZE_STEP)
        return _paginated(Typesetter(document, theme, size, area, card_sizes), cover=cover)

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
        return lay_out(replace(document, max_pages=None), theme, area, card_sizes, cover=cover)
    if document.max_pages and laid.count > limit:
        _report_length(laid, document.max_pages)
    _report_tall_slices(laid)
    return laid


def _paginated(typesetter: Typesetter, *, cover: bool) -> Pages:
    """A page number takes room, which can change the page that it names. So until none does."""
    area, galleys, front = typesetter.area, Galleys(typesetter), []
    if typesetter.document.front == "masthead" and not cover:
        masthead = FRONTS[typesetter.theme.treatments.cover].masthead(typesetter, area.width)
        masthead.after = typesetter.line
        front = [Galley([masthead], 1)]
    for done in range(MOST_PASSES):
        made = [*front, *galleys.made()]
        # With no numbers yet the index is empty, so the last page is not the one to mend.
        is_draft = not done and typesetter.terms is not None
        # Mending moves much, and a true number matters more.
        mends = not is_draft and done < MOST_PASSES / 2
        laid = paginate(made, area.top, area.bottom, mends=mends)
        printed, typesetter.numbers = typesetter.numbers, PageNumbers.of(laid.pages, 1 + cover)
        if not typesetter.page_numbers_asked or printed == typesetter.numbers:
            break
    else:
        origin = typesetter.document.origin
        message = f"the page numbers in {origin.name} do not settle, so one may be out by a page"
        hint = "add or cut a line, or start a chapter with '::: page-break'"
        typesetter.report.warning(origin.at, message, hint, code="overflow")
    return Pages(typesetter, laid.pages, 1 + cover, laid.length)


def _saving_a_page(attempt: Callable[[int], Pages], steps: int) -> int:
    """The step that takes back a few lines from a page of their own, if a small one does."""
    laid = attempt(0)
    whole = len(laid.pages) - 1
    if not 0 < whole < LONGEST_SAVING or laid.length - whole > STRAY:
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
        excess = column.top + column.height - laid.typesetter.area.bottom
        if excess > 0.01:
            origin = column.slices[0].origin
            fault = f"a table row or a figure in {{}} is {excess / MM:.1f} mm taller than the page"
            laid.typesetter.report_overflow(origin, fault, "divide it or shorten it")
