"""An example of a keyword or a card plays a rule of its own, which only uses that one."""

from collections.abc import Iterator

from rulepress.definition.formulas import Formula
from rulepress.definition.game.examples import Example
from rulepress.definition.game.file import GameFile
from rulepress.definition.game.step import Step
from rulepress.files.yaml.nodes import Scalar
from rulepress.rules.planning.calls import YOU, inputs_for, keyword_called
from rulepress.rules.planning.examples import acting_in, section_id, with_cast
from rulepress.rules.planning.moves import is_open
from rulepress.rules.planning.planner import Planner
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import constant
from rulepress.rules.steps.calls import Announce, Resolve, Use


def examples_of_effects(file: GameFile) -> Iterator[tuple[str, Example]]:
    """Each with what it is an example of: `keywords.draw`, `cards.lantern`."""
    cards = {id_: card for deck in file.decks.values() for id_, card in deck.cards.items()}
    for id_, keyword in file.keywords.items():
        yield from ((f"keywords.{id_}", it) for it in keyword.examples)
    places = file.board.details if file.board else {}
    for id_, place in places.items():
        yield from ((f"cards.{id_}", it) for it in place.examples)
    for id_, card in cards.items():
        yield from ((f"cards.{id_}", it) for it in card.examples)


def plan_example_rule(plan: Planner, owner: str, example: Example) -> None:
    """What it announces does not count as announced by the game."""
    announced = set(plan.calls.announced)
    plan.rule, plan.step_count, faults = owner, 0, plan.report.count
    with plan.block() as body, plan.report.catching():
        plan.scope = with_cast(plan.scope)
        plan.alias(YOU, acting_in(example, plan.scope))
        if (name := owner.removeprefix("keywords.")) in plan.scope.names.file.moves:
            _check_open(plan, name, example)
        if example.open:
            plan.steps(step.placed_as(example) for step in _steps(owner, example))
    if plan.report.count == faults:
        section = core.Section(tuple(body), section_id(owner, example), (), (), by_seat=True)
        plan.sections[section.rule] = section
    plan.rule, plan.calls.announced = "", announced


def _check_open(plan: Planner, name: str, example: Example) -> None:
    takes, move = keyword_called(plan, name).takes, plan.scope.names.file.moves[name]
    inputs = inputs_for(plan.scope, name, takes, example.inputs, example.at)
    plan.lines.append(example.at)
    found = "not open" if example.open else "open"
    plan.run(
        "if is_open != expected: fail(message, hint)",
        is_open=is_open(plan.scope, move, inputs),
        expected=constant(example.open),
        message=constant(f"example failed: the move '{name}' is {found} here"),
        hint=constant("mend the example, or the move's 'needs'"),
    )


def _steps(owner: str, example: Example) -> Iterator[Step]:
    kind, _, name = owner.partition(".")
    typed = Scalar.made(name, example.at)
    if kind == "keywords":
        yield Use(keyword=typed, inputs=example.inputs, until=example.until)
    elif not example.when:
        yield Resolve(card=Formula(typed))
    if example.when:
        yield Announce(event=example.when, inputs=example.inputs if kind == "cards" else {})
