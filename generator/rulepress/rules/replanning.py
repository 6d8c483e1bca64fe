"""Plans a small change to a game without reading and planning all its cards again."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from rulepress.definition.game.effects import Ability
from rulepress.definition.game.examples import Example
from rulepress.definition.game.file import GameFile
from rulepress.diagnostics import Report
from rulepress.rules.effects.examples import plan_example_rule
from rulepress.rules.effects.library import plan_versions
from rulepress.rules.expressions.gathering import gather_names
from rulepress.rules.expressions.scope import Scope
from rulepress.rules.game import Game
from rulepress.rules.planning.call_book import KeywordVersion
from rulepress.rules.planning.planner import Planner
from rulepress.rules.planning.routines import owner_of_routine
from rulepress.rules.whole_game import plan_program


def replanned(
    game: Game, file: GameFile, abilities: Mapping[str, tuple[Ability, ...]], stale: Collection[str]
) -> Game:
    """The game with another file and other abilities, and no examples. Raises at any fault.

    Of its keywords, cards and events, only those that are `stale` are planned again.
    """
    report = Report()
    names = gather_names(file, report)
    names.abilities = dict(abilities)
    plan = _resumed(game, Scope(names), report, stale)
    program = plan_program(plan, with_examples=False)
    report.raise_if_failed()
    return replace(game, file=file, names=names, program=program, examples=())


def with_example_rule(game: Game, owner: str, example: Example) -> Game:
    """The game, able to play one more example of a keyword or a card. Raises at any fault."""
    plan = _resumed(game, game.scope(), Report(), stale=())
    plan_example_rule(plan, owner, example)
    plan_versions(plan)
    plan.report.raise_if_failed()
    program = replace(
        game.program,
        constants=plan.constants,
        sections=game.program.sections | plan.sections,
        routines=plan.routines,
        lines=plan.lines,
    )
    return replace(game, program=program)


def _resumed(game: Game, scope: Scope, report: Report, stale: Collection[str]) -> Planner:
    """The routines that are kept refer to the game's lines and constants, and call its keywords."""
    program, names, plan = game.program, scope.names, Planner(scope, report, game.file.at)
    plan.lines, plan.constants = list(program.lines), dict(program.constants)
    plan.calls.announced, plan.calls.cancellable = set(game.file.events), set(game.file.events)
    for id_, routine in program.routines.items():
        kind, name, *holdings = id_.split(".")
        if owner_of_routine(id_) not in stale:
            plan.routines[id_] = routine
        if kind == "keywords":
            inputs = (
                str(key) for key, it in game.file.keywords[name].takes.items() if it.is_holding
            )
            slots = (names.slots[holding] for holding in holdings)
            plan.calls.versions[id_] = KeywordVersion(name, tuple(zip(inputs, slots, strict=True)))
    return plan
