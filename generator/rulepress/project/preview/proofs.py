"""Follows the saves of a game or a table, and keeps the last good proof of each choice."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from rulepress.diagnostics import Location, Problem, Report, UsageError
from rulepress.project.preview.pages import id_of
from rulepress.project.preview.proof import Choice, Proof
from rulepress.project.serving.watching import Stamps

LEAST_SECONDS_BETWEEN_LOOKS = 0.02
PAUSE_FOR_EACH_LOOK = 10
"""A large folder takes long to look at, and must not keep a core busy."""


class Source(Protocol):
    path: Path
    name: str
    locales: Sequence[str]
    """As last read, its own first. That is blank if it is not known."""
    counts: Sequence[int]

    def stamps(self) -> Stamps: ...

    def proof(self, choice: Choice, stamps: Stamps, report: Report, /) -> Proof:
        """Raises its errors."""


@dataclass(frozen=True, slots=True)
class Attempt:
    """What came of one save."""

    save: str = ""
    problems: tuple[Problem, ...] = ()
    proof: Proof | None = None
    """The last good one, which after an error is of an earlier save."""
    earlier: Proof | None = None
    """The last that looked different from it."""


class Proofs:
    def __init__(self, source: Source) -> None:
        self.source = source
        self._attempts: dict[Choice, Attempt] = {}

    def current(self, choice: Choice) -> Attempt:
        """Only one thread may call it at a time."""
        if id_of(stamps := self.source.stamps()) != self.last(choice).save:
            self._attempts[choice] = self._attempt(choice, stamps)
        return self.last(choice)

    def last(self, choice: Choice) -> Attempt:
        return self._attempts.get(choice, Attempt())

    def shown(self) -> list[Proof]:
        return [it.proof for it in list(self._attempts.values()) if it.proof]

    def is_saved_since(self, save: str, patience: float) -> bool:
        """Waits for it, for up to so many seconds."""
        end = time.monotonic() + patience
        while True:
            started = time.thread_time()
            if id_of(self.source.stamps()) != save:
                return True
            if time.monotonic() >= end:
                return False
            taken = time.thread_time() - started
            time.sleep(max(LEAST_SECONDS_BETWEEN_LOOKS, PAUSE_FOR_EACH_LOOK * taken))

    def _attempt(self, choice: Choice, stamps: Stamps) -> Attempt:
        report, last = Report(), self.last(choice)
        try:
            with report.catching():
                proof = self.source.proof(choice, stamps, report)
                looks_alike = last.proof and last.proof.pages.keys() == proof.pages.keys()
                last = Attempt(proof=proof, earlier=last.earlier if looks_alike else last.proof)
        except UsageError as error:
            report.error(Location(str(self.source.path)), str(error), code="bad-call")
        return replace(last, save=id_of(stamps), problems=report.problems)
