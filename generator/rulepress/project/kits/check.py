"""Checks games: their rules, their kits, and if asked their examples against mutants."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field

from rulepress.analysis.examples.playing import PlayedExample
from rulepress.analysis.mutation.scoring import Score, Wording, score_examples
from rulepress.compose.prose.effects import EffectWording
from rulepress.diagnostics import Problem, Report
from rulepress.engine.table import Tabletop
from rulepress.i18n.tags import ALL
from rulepress.project.authoring.review import record_review
from rulepress.project.games import GameReference, load_games, rulings_for
from rulepress.project.kits.orders import BuildOptions
from rulepress.project.kits.print_run import PrintRun
from rulepress.project.kits.soundness import check_rules
from rulepress.project.play.narration import words_for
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
    references: Sequence[GameReference],
    rulings: Mapping[str, str] | None = None,
    *,
    accept: bool = False,
    mutants: bool = False,
    locales: Sequence[str] = (),
    strict: bool = False,
    executor: Executor | None = None,
) -> Checked:
    """`accept` records that the words have been read against the logic as it now is.

    Without `locales`, each game's kit is laid out in all that it has. With `strict`, a missing or
    stale translation is an error, and so is a lock file none of whose rules the game has.
    """
    report = Report()
    games = load_games(references, report)
    examples: list[PlayedExample] = []
    chosen = {game: rulings_for(game, games, rulings or {}) for game in games}
    locks, scores = [], {}
    options = BuildOptions(locales=tuple(locales) or (ALL,), strict=strict)
    proofs = PrintRun(options, None, report)
    for game in games:
        with report.catching():
            if accept and (lock := record_review(game)):
                locks.append(lock)
        own = Report()
        played = check_rules(game, chosen[game], own, drift_fails=True, strict=strict)
        proofs.add(game, chosen[game], played, sound=not own.failed)
        report.extend(own.problems)
        examples += played
        if mutants and game.has_logic:
            with report.catching():
                scores[game.id] = score_examples(game, wording_of(game))
                report.extend(scores[game.id].problems)
    with report.catching():
        proofs.make(executor)
    return Checked(tuple(examples), report.problems, tuple(locks), scores)


def wording_of(game: Game) -> Wording:
    return EffectWording(words_for(Tabletop(game, game.setup()))).ability
