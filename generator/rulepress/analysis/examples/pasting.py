"""Tries an example that is in no file, as if it were pasted into the rules."""

from rulepress.analysis.examples.playing import play_example
from rulepress.definition.game.examples import Example
from rulepress.definition.models.validation import validate
from rulepress.diagnostics import Problem, Report
from rulepress.files.yaml.reader import parse_yaml
from rulepress.rules.game import Game
from rulepress.rules.planning.examples import plan_example
from rulepress.rules.replanning import with_example_rule


def read_example(yaml: str) -> Example:
    report = Report()
    example = validate(Example, parse_yaml(yaml, "<example>", report), report)
    report.raise_if_failed()
    return example


def faults_of(game: Game, owner: str, example: Example) -> tuple[Problem, ...]:
    report = Report()
    with report.catching():
        if owner not in game.rules:
            game = with_example_rule(game, owner, example)
        plan = plan_example(example, owner, game.program, game.scope(), report)
        if not report.failed:
            return play_example(game, plan).problems
    return report.problems


def passes(game: Game, owner: str, example: Example) -> bool:
    return not faults_of(game, owner, example)
