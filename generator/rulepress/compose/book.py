"""What makes a rulebook a book: facing margins, and a bleed. Lengths are in points."""

from dataclasses import dataclass

from rulepress.definition.layouts.lengths import MM


@dataclass(frozen=True, slots=True)
class Book:
    bleed: float = 0
    inner: float | None = None
    outer: float | None = None
    top: float | None = None
    bottom: float | None = None

    def margins_on(self, page: tuple[float, float], *, spacious: bool = False) -> tuple[float, ...]:
        """Inner, outer, top and bottom. Those not given grow with the page, though more slowly."""
        across, down = (page[0] / (148 * MM)) ** 0.6, (page[1] / (210 * MM)) ** 0.6
        across *= 1.45 if spacious else 1
        usual = 17.5 * across, 12.5 * across, max(14, 19.5 * down), max(11, 17.5 * down)
        given = self.inner, self.outer, self.top, self.bottom
        return tuple(it * MM if own is None else own for own, it in zip(given, usual, strict=True))
