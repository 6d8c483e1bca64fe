"""Whether a game's rules are sound: its examples, a few games in every set-up, and its words."""

from collections.abc import Mapping

from rulepress.analysis.examples.playing import PlayedExample, play_example
from rulepress.analysis.trials.faults import find_faults
from rulepress.diagnostics import Report, tracked
from rulepress.project.authoring.review import check_words
from rulepress.rules.game import Game


def check_rules(
    game: Game,
    rulings: Mapping[str, str],
    report: Report,
    *,
    drift_fails: bool = False,
    strict: bool = False,
    with_trials: bool = True,
) -> list[PlayedExample]:
    """What must hold before anything is printed. Logic that has been tried needs no trials."""
    report.extend(game.warnings)
    examples = [
        play_example(game, it, rulings) for it in tracked(game.examples, "Playing examples")
    ]
    report.extend(problem for example in examples for problem in example.problems)
    if with_trials:
        report.extend(find_faults(game))
    check_words(game, report, drift_fails=drift_fails, strict=strict)
    return examples
