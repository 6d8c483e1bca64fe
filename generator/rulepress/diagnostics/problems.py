"""A problem, its place, and the report that gathers all the problems of one run."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import inf
from typing import Literal

EXCERPT_WIDTH = 120


@dataclass(frozen=True, slots=True)
class Location:
    """A stretch of one line of a file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1
    length: int = 1
    source_line: str = field(default="", compare=False, repr=False)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True, slots=True)
class Problem:
    severity: Literal["error", "warning", "note"]
    at: Location
    message: str
    hint: str = ""
    code: str = ""
    """The kind of problem, as docs/problems.md lists it. It outlasts any rewording."""
    subject: str = ""
    """The name that is missing, if the problem is that one is."""

    def __str__(self) -> str:
        heading = f"{self.at}: {self.severity}: {self.message}"
        if not self.at.source_line.strip():
            return _printable(f"{heading}\n       = {self.hint}" if self.hint else heading)
        start = max(0, self.at.column - EXCERPT_WIDTH + 20)
        excerpt = self.at.source_line[start : start + EXCERPT_WIDTH].replace("\t", " ")
        column = self.at.column - 1 - start
        indent = " " * _cells(excerpt[:column])
        carets = "^" * max(1, _cells(excerpt[column : column + self.at.length]))
        return _printable(
            f"{heading}\n{self.at.line:>6} | {excerpt}\n       | {indent}{carets} {self.hint}"
        ).rstrip()

    def as_json(self) -> dict[str, str | int]:
        return {
            "severity": self.severity,
            "file": self.at.file,
            "line": self.at.line,
            "column": self.at.column,
            "message": f"{self.message}; {self.hint}" if self.hint else self.message,
            "code": self.code,
            **({"subject": self.subject} if self.subject else {}),
        }


def _cells(text: str) -> int:
    """How many columns of a terminal the text takes."""
    return sum(
        1 + (unicodedata.east_asian_width(character) in "WF")
        for character in text
        if not unicodedata.combining(character)
    )


def _printable(text: str) -> str:
    """A stranger's file must not send escape codes to the terminal."""
    return "".join(
        "\N{REPLACEMENT CHARACTER}" if c != "\n" and unicodedata.category(c) in ("Cc", "Cs") else c
        for c in text
    )


class ContentError(Exception):
    """A fault in a user's files. Carries every problem that the run found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    @classmethod
    def at(
        cls, at: Location, message: str, hint: str = "", *, code: str = "", subject: str = ""
    ) -> "ContentError":
        return cls([Problem("error", at, message, hint, code, subject)])


class ReportFullError(ContentError):
    """Ends a run that was given a limit on its errors."""


class UsageError(ValueError):
    """A wrong call: the files may be fine, but the request is not."""


class Report:
    """Gathers problems, so that one run shows them all. The same problem counts once."""

    def __init__(self, most: float = inf) -> None:
        self._problems: dict[Problem, None] = {}
        self._errors: set[Problem] = set()
        self._most = most

    def error(
        self, at: Location, message: str, hint: str = "", *, code: str, subject: str = ""
    ) -> None:
        self.extend([Problem("error", at, message, hint, code, subject)])

    def warning(
        self, at: Location, message: str, hint: str = "", *, code: str, subject: str = ""
    ) -> None:
        self.extend([Problem("warning", at, message, hint, code, subject)])

    def note(
        self, at: Location, message: str, hint: str = "", *, code: str, subject: str = ""
    ) -> None:
        self.extend([Problem("note", at, message, hint, code, subject)])

    def extend(self, problems: Iterable[Problem]) -> None:
        added = dict.fromkeys(problems)
        self._problems.update(added)
        self._errors.update(it for it in added if it.severity == "error")
        if len(self._errors) > self._most:
            last = self.problems[-1].at
            stop = Problem(
                "error",
                last,
                "too many faults to go on",
                "mend those above first",
                code="over-limit",
            )
            raise ReportFullError([*self.problems, stop])

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Note the faults of one part, and go on to the next."""
        try:
            yield
        except ReportFullError:
            raise
        except ContentError as error:
            self.extend(error.problems)

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(sorted(self._problems, key=lambda p: (p.at.file, p.at.line, p.at.column)))

    @property
    def count(self) -> int:
        return len(self._problems)

    @property
    def failed(self) -> bool:
        return bool(self._errors)

    def raise_if_failed(self) -> None:
        if self.failed:
            raise ContentError(self.problems)
