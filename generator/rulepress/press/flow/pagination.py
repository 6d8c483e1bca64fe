"""Galleys on pages: full columns, level last ones, and no last page that is nearly empty."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rulepress.press.flow.breaks import TIGHTNESS, Breaker, Fit, Run
from rulepress.press.flow.columns import Column, Galley, Page
from rulepress.press.flow.floats import float_past_hole, past_wide_figure
from rulepress.press.flow.slices import DIVIDING, Slice, may_break

SLIVER, CHAPTER_SLIVER = 0.13, 0.19
"""With less than this share of a page left, what must run on to the next starts there."""
STRAY, FAIR = 0.3, 0.38
"""A last page that is less full than the first is done away with, or filled to the second."""
BEARABLE = 0.2
"""One that is this full is not worth a larger hole than this in another page."""
MOST_PAGES_RESET = 8
"""How many of the pages before the last may change for that."""


@dataclass(frozen=True, slots=True)
class Pagination:
    pages: tuple[Page, ...]
    length: float
    """In pages, counting only the share of the last that its own text would fill."""


def paginate(
    galleys: Sequence[Galley | None], top: float, bottom: float, *, mends: bool = True
) -> Pagination:
    """None stands for a page break. Unless it `mends`, a nearly empty last page is left so."""
    paginator, pages, last = _Paginator(top, bottom), list[Page](), 0.0
    for _, run in groupby(galleys, lambda it: it is None):
        if part := paginator.pages([it for it in run if it], Fit()):
            part = paginator.without_stray_page(part) if mends else part
            last = paginator.share(part[-1])
            pages += _with_plates(paginator.filled_out(part) if mends else part, top, bottom)
    return Pagination(tuple(pages or [Page()]), max(0, len(pages) - 1) + max(last, 0.001))


@dataclass(frozen=True, slots=True)
class _Paginator:
    top: float
    bottom: float

    @property
    def whole(self) -> float:
        return self.bottom - self.top

    def share(self, page: Page) -> float:
        return (page.bottom - self.top) / self.whole

    def without_stray_page(self, pages: list[Page]) -> list[Page]:
        if len(pages) > 1 and self.share(pages[-1]) < STRAY:
            tight = self._reset(pages, MOST_PAGES_RESET, Fit(is_tight=True))
            return tight if len(tight) < len(pages) else pages
        return pages

    def filled_out(self, pages: list[Page]) -> list[Page]:
        """Each of the pages before a stray one hands a few lines on."""
        if len(pages) == 1 or (share := self.share(pages[-1])) >= STRAY:
            return pages
        count = min(len(pages) - 1, MOST_PAGES_RESET)
        # A page that ends early takes up what is handed to it, so there is no telling which does.
        tries = {(count, 1), (count, 1.6), (min(count, 3), 1), (1, 1), (1, 1.5), (1, 2.2)}
        lacking = (FAIR - share) * self.whole
        ways = (self._reset(pages, n, Fit(lacking * more / n)) for n, more in sorted(tries))
        fair = (it for it in ways if len(it) == len(pages) and self.share(it[-1]) >= STRAY)
        best = min(fair, key=lambda it: self._flaws(it[-1 - count : -1]), default=pages)
        before, after = (max(self._holes(it[-1 - count : -1])) for it in (pages, best))
        return pages if share >= BEARABLE and after > max(before, BEARABLE) else best

    def _flaws(self, pages: Sequence[Page]) -> tuple[int, float]:
        """A short table or box in two parts is worse than columns that end early."""
        divided = sum(page.columns[-1].slices[-1].penalty > DIVIDING for page in pages)
        return divided, sum(it**2 for it in self._holes(pages))

    def _holes(self, pages: Sequence[Page]) -> Iterator[float]:
        """Under the lowest columns of each page, as shares of it."""
        feet = (it for page in pages for it in page.columns if it.galley is page.columns[-1].galley)
        return ((self.bottom - it.top - it.height) / self.whole for it in feet)

    def _reset(self, pages: list[Page], count: int, fit: Fit) -> list[Page]:
        """With the last page, and so many before it, set again."""
        kept = max(0, len(pages) - 1 - count)
        columns = (column for page in pages[kept:] for column in page.columns)
        galleys = [
            Galley([part for column in alike for part in column.slices], galley.count)
            for galley, alike in groupby(columns, lambda it: it.galley)
            if galley
        ]
        return pages[:kept] + self.pages(galleys, fit)

    def pages(self, galleys: Sequence[Galley], fit: Fit) -> list[Page]:
        pages, waiting = [Page()], deque(it for it in galleys if it.slices)
        while waiting:
            self._pour(waiting.popleft(), waiting, pages, fit)
        return [page for page in pages if page.columns]

    def _pour(self, galley: Galley, waiting: deque[Galley], pages: list[Page], fit: Fit) -> None:
        """Onto the last page and new ones. What must wait for something else goes back."""
        slices, start = list(galley.slices), 0
        breaker = Breaker(slices, start, galley.count, self.whole, fit)
        while start < len(slices):
            page = pages[-1]
            y = self._next_top(page, slices[start])
            room = self.bottom - y
            runs = self._runs(breaker, start, room, is_followed=bool(waiting))
            ends = bool(runs) and runs[-1].stop == len(slices)
            if not ends and float_past_hole(slices, runs, room, self.whole):
                breaker = Breaker(slices, start, galley.count, self.whole, fit)
                continue
            may_wait, least = not (ends or start) and waiting, SLIVER * self.whole
            if may_wait and (
                reordered := past_wide_figure(galley, waiting[0], room, self.whole, least)
            ):
                waiting.popleft()
                waiting.extendleft(reversed(reordered[1:]))
                waiting.appendleft(_rejoined(page, reordered[0]))
                return
            if not runs and (stranded := _take_stranded(page, slices[start])):
                waiting.extendleft((Galley(slices[start:], galley.count), stranded))
                pages.append(Page())
                return
            for position, (run, ratio, squeeze) in enumerate(_levelled(runs, room, fit, ends=ends)):
                own = slices[start : run.stop]
                page.columns.append(Column(own, y, ratio, position, galley, squeeze))
                start = run.stop
            pages += [] if ends else [Page()]

    def _runs(self, breaker: Breaker, start: int, room: float, *, is_followed: bool) -> list[Run]:
        runs = breaker.ending(start, room)
        first = breaker.slices[start]
        opens_chapter = first.opens_chapter and breaker.count > 1
        if room >= (CHAPTER_SLIVER if opens_chapter else SLIVER) * self.whole:
            return runs or breaker.filling(start, room)
        return [] if is_followed and first.heading else runs

    def _next_top(self, page: Page, first: Slice) -> float:
        if not page.columns:
            return self.top
        return page.bottom + max(page.columns[-1].slices[-1].after, first.before)


def _levelled(
    runs: Sequence[Run], room: float, fit: Fit, *, ends: bool
) -> Iterator[tuple[Run, float, float]]:
    """Each with the ratio and the squeeze that bring it to the page's foot, or to the others'."""
    level = min(room, max((it.height for it in runs), default=0))
    reach_foot = [it.ratio(room) is not None for it in runs]
    if not ends and (all(reach_foot) or (any(reach_foot) and not fit.spare)):
        level = room
    for run in runs:
        ratio = run.ratio(level) or 0
        ratio, squeeze = max(ratio, -1), max(0, -1 - ratio)
        yield run, ratio * TIGHTNESS if ratio < 0 and fit.is_tight else ratio, squeeze


def _rejoined(page: Page, galley: Galley) -> Galley:
    """After the text that it takes from the foot of the page, if that has columns like its own."""
    above = page.columns[-1].galley if page.columns else None
    if not above or not 1 < above.count == galley.count:
        return galley
    taken = [part for it in page.columns if it.galley is above for part in it.slices]
    page.columns = [it for it in page.columns if it.galley is not above]
    return Galley([*taken, *galley.slices], galley.count)


def _take_stranded(page: Page, following: Slice) -> Galley | None:
    """Takes from the foot of a page what belongs with the galley that starts on the next."""
    if not page.columns or page.columns[-1].position:
        return None
    last = page.columns[-1]
    slices, count = [*last.slices, following], len(last.slices)
    kept = next((stop for stop in range(count, 0, -1) if may_break(slices, stop)), 0)
    if kept == count or not last.galley or not (kept or page.columns[1:]):
        return None
    stranded, last.slices = Galley(last.slices[kept:], last.galley.count), last.slices[:kept]
    if not kept:
        page.columns.pop()
    return stranded


def _with_plates(pages: Sequence[Page], top: float, bottom: float) -> Iterator[Page]:
    """What has a page of its own follows the page on which it was asked for."""
    for page in pages:
        if page.bottom > top:
            yield page
        for plate in (
            it for column in page.columns for part in column.slices for it in part.plates
        ):
            yield Page([Column([plate], top + max(0, bottom - top - plate.height) * 0.45)])
