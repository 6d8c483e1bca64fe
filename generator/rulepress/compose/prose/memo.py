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
        self._current: dict[Hashable, Any] = {}

    @property
    def results(self) -> Results:
        return self._current

    def recall(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self._current:
            self._current[key] = self._earlier[key] if key in self._earlier else make()
        value: T = self._current[key]
        return value

    def recall_checked(self, key: Hashable, make: Callable[[Report], T], report: Report) -> T:
        """What had a problem is made again next time, as its line may have moved."""
        own = Report()
        try:
            return self.recall(key, lambda: make(own))
        finally:
            report.extend(own.problems)
            if own.problems:
                self._current.pop(key, None)

    def begin_again(self) -> None:
        """Forget what the last kit did not use."""
        self._earlier, self._current = self._current, {}
