"""Checks a game: its examples, a few games played in every set-up, and its words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rulepress.analysis.examples import PlayedExample, play_example
from rulepress.analysis.mutation.scoring import Progress, Score, score_examples
from rulepress.analysis.trials import find_faults
from rulepress.definition.game import Game
from rulepress.diagnostics import Problem, Report
from rulepress.project.editions import BuildOptions
from rulepress.project.games import load_games, rulings_for
from rulepress.project.print_run import ALL, PrintRun, Progress
from rulepress.project.review import check_words, record_review


@dataclass(frozen=True, slots=True)
class Checked:
    examples: tuple[PlayedExample, ...]
    problems: tuple[Problem, ...]
    locks: tuple[str, ...] = ()
    """The lock files that were written."""
    scores: Mapping[str, Score] = field(default_factory=dict)
    """How each game's examples did against its mutants."""

    @property
    def passed(self) -> int:
        return sum(example.passed for example in self.examples)

    @property
    def failed(self) -> int:
        return len(self.examples) - self.passed

    @property
    def ok(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)


def check(
    references: Sequence[str | Path],
    rulings: Mapping[str, str] | None = None,
    *,
    accept: bool = False,
    mutants: bool = False,
    progress: Progress = iter,
) -> Checked:
    """`accept` records that the words have been read against the logic as it now is."""
    report = Report()
    games = load_games(references, report)
    examples: list[PlayedExample] = []
    chosen = {game: rulings_for(game, games, rulings or {}) for game in games}
    locks, scores = [], {}
    for game in games:
        if accept and game.has_logic:
            with report.catching():
                locks.append(record_review(game))
        examples += check_rules(game, chosen[game], report, drift_fails=True)
        if mutants and game.has_logic:
            with report.catching():
                scores[game.id] = score_examples(game, progress)
                report.extend(scores[game.id].problems)
    return Checked(tuple(examples), report.problems, tuple(locks), scores)


def check_rules(
    game: Game, rulings: Mapping[str, str], report: Report, *, drift_fails: bool = False
) -> list[PlayedExample]:
    """What must hold before anything is printed."""
    report.extend(game.warnings)
    examples = [play_example(game, plan, rulings) for plan in game.examples]
    report.extend(problem for example in examples for problem in example.problems)
    report.extend(find_faults(game))
    check_words(game, report, drift_fails=drift_fails)
    return examples
