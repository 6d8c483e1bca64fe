"""One figure as it is printed: its value, its interval, and its spread over trainings."""

from dataclasses import dataclass

from rulepress.analysis.simulation.figures import Figure
from rulepress.compose.prose.phrasing import Phrasing

NO_VERDICT = "?"
_UNBROKEN_DASH = "–\N{WORD JOINER}"


@dataclass(frozen=True, slots=True)
class Cells:
    words: Phrasing
    in_print: bool
    """A terminal has only the hyphen for a dash and for a minus."""

    def whole(self, figure: Figure | None) -> str:
        if figure is None:
            return "–" if self.in_print else "-"
        parts = [self.value(figure), f"({self._span(figure, figure.low, figure.high)})"]
        if figure.spread:
            parts.append(f"[{self._span(figure, *figure.spread)}]")
        return " ".join(parts if figure.has_verdict else [*parts, NO_VERDICT])

    def value(self, figure: Figure) -> str:
        return self.percent(figure.value) if figure.is_share else self._end(figure, figure.value)

    def percent(self, share: float) -> str:
        text = self.words.language.percent(round(share, 3) + 0.0, 1)
        # With its marks of direction, a cell would run the other way from those of means.
        return self._signed(text if share < 0 else text.replace("\N{LEFT-TO-RIGHT MARK}", ""))

    def _span(self, figure: Figure, low: float, high: float) -> str:
        first, last = self._end(figure, low), self._end(figure, high)
        if low < 0:
            span = self.words.plain_tool("from-to", low=first, high=last)
            return span.replace(" ", "\N{NO-BREAK SPACE}") if self.in_print else span
        return f"{first}{_UNBROKEN_DASH if self.in_print else '-'}{last}"

    def _end(self, figure: Figure, value: float) -> str:
        places = 1 if figure.is_share else 2 * (abs(figure.value) < 100)
        # Adding zero takes the sign off a zero.
        rounded = round(100 * value if figure.is_share else value, places) + 0.0
        return self._signed(self.words.language.number(rounded, places))

    def _signed(self, number: str) -> str:
        return number.replace("-", "\N{MINUS SIGN}") if self.in_print else number
