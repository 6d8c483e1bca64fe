"""What the API's `check`, `build` and `simulate` give."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulepress.diagnostics import Problem


@dataclass(frozen=True, slots=True)
class CheckResult:
    passed: int
    failed: int
    """How many examples."""
    problems: tuple[Problem, ...]
    ok: bool
    """Whether none of the problems is an error."""


@dataclass(frozen=True, slots=True)
class BuildResult:
    folders: tuple[Path, ...]
    """One for each locale."""
    problems: tuple[Problem, ...]
    """Warnings and notes. Errors are raised."""


@dataclass(frozen=True, slots=True)
class SimulationResult:
    games: int
    actions: int
    endings: dict[str, int]
    """With `unfinished` for games that cannot end or were cut short."""
    mean_rounds: float | None
    median_rounds: float | None
    """Of the finished games."""
    assumes: str = ""
    """Who played."""
    wins: dict[int, int] = field(default_factory=dict)
    scores: dict[int, float] = field(default_factory=dict)
    """By seat, counted from 1."""
    ties: int = 0
    figures: dict[str, Any] = field(default_factory=dict)
    """All that `--json` gives, with `choices`, `cards`, `measures` and `alarms`."""
