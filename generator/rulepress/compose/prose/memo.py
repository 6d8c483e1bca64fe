"""Results that may be used again when a kit is made again."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeAlias, TypeVar

from rulepress.diagnostics import Report

T = TypeVar("T")
Results: TypeAlias = Mapping[Hashable, Any]


class Memo:
    """It holds only while nothing but a game's words change: start a new one for anything else."""

    def __init__(self, earlier: Results | None = None) -> None:
        self._earlier: Results = earlier or {}
        self.results: dict[Hashable, Any] = {}

    def recall(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self.results:
            self.results[key] = self._earlier[key] if key in self._earlier else make()
        value: T = self.results[key]
        return value

    def recall_checked(self, key: Hashable, make: Callable[[Report], T], report: Report) -> T:
        """What had a problem is made again next time, as its line may have moved."""
        own = Report()
        try:
            return self.recall(key, lambda: make(own))
        finally:
            report.extend(own.problems)
            if own.problems:
                self.results.pop(key, None)

    def begin_again(self) -> None:
        """Forget what the last kit did not use."""
        self._earlier, self.results = self.results, {}
