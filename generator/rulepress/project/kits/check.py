"""Checks a game: its examples, a few games played in every set-up, its words and its kits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from rulepress.analysis.examples.playing import PlayedExample, play_example
from rulepress.analysis.mutation.scoring import Progress, Score, score_examples
from rulepress.analysis.trials.faults import find_faults
from rulepress.diagnostics import Problem, Report
from rulepress.press.spare_core import begun
from rulepress.project.authoring.review import check_words, record_review
from rulepress.project.games import load_games, rulings_for
from rulepress.project.kits.editions import BuildOptions, chances_begun
from rulepress.project.kits.print_run import ALL, KitProgress, PrintRun
from rulepress.rules.game import Game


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
    locales: Sequence[str] = (),
    strict: bool = False,
    jobs: int = 1,
    kit_progress: KitProgress | None = None,
) -> Checked:
    """`accept` records that the words have been read against the logic as it now is.

    Without `locales`, each game's kit is laid out in all that it has. With `strict`, a missing or
    stale translation is an error.
    """
    report = Report()
    games = load_games(references, report)
    examples: list[PlayedExample] = []
    chosen = {game: rulings_for(game, games, rulings or {}) for game in games}
    locks, scores = [], {}
    options = BuildOptions(locales=tuple(locales) or (ALL,), strict=strict, jobs=jobs)
    proofs = PrintRun(options, None, report)
    for game in games:
        if accept and game.has_logic:
            with report.catching():
                locks.append(record_review(game))
        own = Report()
        with chances_begun(game, chosen[game], jobs) as chances:
            played = check_rules(game, chosen[game], own, drift_fails=True, jobs=jobs)
            proofs.add(game, chosen[game], played, chances, sound=not own.failed)
        report.extend(own.problems)
        examples += played
        if mutants and game.has_logic:
            with report.catching():
                scores[game.id] = score_examples(game, progress)
                report.extend(scores[game.id].problems)
    with report.catching():
        proofs.make(kit_progress)
    return Checked(tuple(examples), report.problems, tuple(locks), scores)


def check_rules(
    game: Game,
    rulings: Mapping[str, str],
    report: Report,
    *,
    drift_fails: bool = False,
    jobs: int = 1,
    with_trials: bool = True,
) -> list[PlayedExample]:
    """What must hold before anything is printed. Logic that has been tried needs no trials."""
    report.extend(game.warnings)
    trials = partial(find_faults, game) if with_trials else list[Problem]
    with begun(trials, on_spare_core=jobs > 1) as faults:
        examples = [play_example(game, plan, rulings) for plan in game.examples]
        report.extend(problem for example in examples for problem in example.problems)
        report.extend(faults())
    check_words(game, report, drift_fails=drift_fails)
    return examples
