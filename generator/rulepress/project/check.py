"""Checks a game: its examples, and a few games played in every set-up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from rulepress.analysis.examples import PlayedExample, play_example
from rulepress.analysis.trials import find_faults
from rulepress.definition.game import Game
from rulepress.diagnostics import Problem, Report
from rulepress.project.games import load_games, rulings_for


@dataclass(frozen=True, slots=True)
class Checked:
    examples: tuple[PlayedExample, ...]
    problems: tuple[Problem, ...]

    @property
    def passed(self) -> int:
        return sum(example.passed for example in self.examples)

    @property
    def failed(self) -> int:
        return len(self.examples) - self.passed

    @property
    def ok(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)


def check(references: Sequence[str | Path], rulings: Mapping[str, str] | None = None) -> Checked:
    report = Report()
    games = load_games(references, report)
    examples: list[PlayedExample] = []
    for game in games:
        examples += check_rules(game, rulings_for(game, games, rulings or {}), report)
    return Checked(tuple(examples), report.problems)


def check_rules(game: Game, rulings: Mapping[str, str], report: Report) -> list[PlayedExample]:
    """What must hold before anything is printed."""
    report.extend(game.warnings)
    examples = [play_example(game, plan, rulings) for plan in game.examples]
    report.extend(problem for example in examples for problem in example.problems)
    report.extend(find_faults(game))
    return examples
