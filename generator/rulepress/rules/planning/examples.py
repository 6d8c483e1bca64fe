"""Checks the names and types in an example, ready for the engine to play it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rulepress.definition.formulas import Formula
from rulepress.definition.game.examples import Example
from rulepress.diagnostics import ContentError, Location, Report, did_you_mean, unknown_name
from rulepress.files.yaml.nodes import Scalar, place_of
from rulepress.rules.expressions.placeholders import Known, values_in
from rulepress.rules.expressions.scope import Holding, Scope
from rulepress.rules.planning.pictures import Picture, is_pictured, read_picture
from rulepress.rules.planning.planner import one
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import constant, variable
from rulepress.rules.program.instructions import Local, Section
from rulepress.rules.program.program import Program
from rulepress.rules.program.types import GROUP, PLAYER, Typed


@dataclass(frozen=True, slots=True)
class Given:
    target: Holding | Local
    value: Typed
    at: Location


@dataclass(frozen=True, slots=True)
class Stated:
    """An expression of an example, with its place."""

    typed: Typed
    formula: Formula


@dataclass(frozen=True, slots=True)
class Answered:
    """An answer that no stat keeps: one player's, or anyone's."""

    name: str
    by: Typed | None


@dataclass(frozen=True, slots=True, eq=False)
class ExamplePlan:
    rule: str
    """A rule's id, or one such as `keywords.draw` or `cards.lantern`."""
    example: Example
    sections: tuple[Section, ...]
    given: tuple[Given | Picture, ...]
    scene: dict[str, Typed]
    """The values in its text."""
    answers: tuple[dict[str, Stated], ...]
    then: tuple[tuple[Stated, Stated], ...]
    seen_by: tuple[tuple[Holding | Answered, Stated], ...]
    legal: Stated | None
    asked: Stated | None
    winners: Stated | None
    chances: Stated | None
    shown: tuple[tuple[Stated, Stated], ...]
    heard_by: tuple[Stated, ...]
    payoffs: Stated | None
    pictures: tuple[Picture, ...]
    """Those under `then`."""


def with_cast(scope: Scope) -> Scope:
    """The players of examples, by name."""
    cast = {}
    for seat, message in enumerate(scope.names.file.cast):
        name = message.text.partition("|")[0].strip()
        # A placeholder reads a capital as the start of a sentence, and looks its name up without.
        for spelling in {name, name[:1].lower() + name[1:]} - scope.names.declared.keys():
            cast[spelling] = Typed(constant(seat), PLAYER)
    return scope.with_locals(cast)


def acting_in(example: Example, scope: Scope) -> Typed:
    """`you`, in an example of a keyword or a card."""
    return scope.value(example.by, PLAYER) if example.by else Typed(constant(0), PLAYER)


def section_id(owner: str, example: Example) -> str:
    """A rule's examples play the rule. Those of a keyword or a card each play their own."""
    return f"{owner}@{example.at.line}:{example.at.column}" if "." in owner else owner


def with_named(scope: Scope, locals_: Iterable[Local]) -> Scope:
    named = {it.name: Typed(variable(it.variable), it.type) for it in locals_ if it.name}
    return scope.with_locals(named)


def plan_given(
    given: dict[Scalar, Formula], section: Section, scope: Scope, report: Report
) -> tuple[Given | Picture, ...]:
    outer = {local.name: local for local in section.outer if local.name}
    planned: list[Given | Picture] = []
    for key, formula in given.items():
        with report.catching():
            if key in outer:
                planned.append(Given(outer[key], scope.value(formula, outer[key].type), key.at))
                continue
            if is_pictured(key, scope.names):
                planned.append(read_picture(key, formula, scope.names))
                continue
            holding = scope.holding(Formula(key))
            held = holding.slot.type
            if holding.slot.is_zone and scope.value(formula).type.kind == "card":
                value = one(scope.value(formula, held.item))
            else:
                value = scope.value(formula, held)
            planned.append(Given(holding, value, key.at))
    return tuple(planned)


def plan_example(
    example: Example, rule: str, logic: Program, scope: Scope, report: Report
) -> ExamplePlan:
    scope, lacks_steps = with_cast(scope), logic.is_partial
    _check_setup(example, scope, report)
    if not example.open and rule.removeprefix("keywords.") not in scope.names.file.moves:
        message = "only an example of a move has 'open'"
        raise ContentError.at(example.where("open"), message, "delete it", code="bad-example")
    if "." in rule:
        scope = scope.with_locals({"you": acting_in(example, scope)})
    elif misplaced := sorted(example.typed_fields & {"by", "inputs", "until", "when"}):
        key = example.declared[misplaced[0]].key
        message = f"only an example of a keyword or a card has '{key}'"
        raise ContentError.at(example.where(key), message, "use 'given'", code="bad-example")
    sections = _sections(section_id(rule, example), example.through, logic)
    before, after = with_named(scope, sections[0].outer), with_named(scope, sections[-1].inner)
    prompts = logic.prompts_from(sections)
    asked_for = {name for prompt in prompts for name in prompt.names}

    def group(formula: Formula | None) -> Stated | None:
        with report.catching():
            return Stated(Typed(scope.group(formula), GROUP), formula) if formula else None
        return None

    def mixed(formula: Formula | None) -> Stated | None:
        with report.catching():
            return Stated(replace(scope, mixed=True).value(formula), formula) if formula else None
        return None

    answers, then, pictures, seen_by, scene = [], [], [], [], {}
    for answer in example.answers:
        with report.catching():
            if not answer:
                hint = "write each answer as the name of what is asked, a colon and the value"
                message = "one answer is empty"
                raise ContentError.at(example.where("answers"), message, hint, code="bad-example")
            unasked = [it for it in answer if it not in asked_for | {"by"}]
            for name in () if lacks_steps else unasked:
                message = f"this rule asks nothing called '{name}'"
                hint = did_you_mean(name, sorted(asked_for))
                raise ContentError.at(name.at, message, hint, code="unknown-name", subject=name)
            answers.append({str(k): Stated(scope.value(v), v) for k, v in answer.items()})
    for key, formula in example.then.items():
        with report.catching():
            if is_pictured(key, scope.names):
                pictures.append(read_picture(key, formula, scope.names))
                continue
            actual = Stated(after.value(Formula(key)), Formula(key))
            then.append((actual, Stated(after.value(formula, actual.typed.type), formula)))
    for key, formula in example.seen_by.items():
        with report.catching():
            if (watchers := group(formula)) and not lacks_steps:
                seen_by.append((_subject(key, asked_for, scope), watchers))
    shown = [(mixed(it.value), group(it.to)) for it in example.shown or ()]
    with report.catching():
        scene = values_in(example.text, before, Known.PLAY) if example.text else {}
    return ExamplePlan(
        rule,
        example,
        sections,
        plan_given(example.given, sections[0], scope, report),
        scene,
        tuple(answers),
        tuple(then),
        tuple(seen_by),
        mixed(example.legal),
        group(example.asked),
        group(example.winners),
        mixed(example.chances),
        tuple((value, to) for value, to in shown if value and to),
        tuple(filter(None, map(group, example.heard_by or ()))),
        mixed(example.payoffs),
        tuple(pictures),
    )


def _subject(key: Scalar, asked_for: set[str], scope: Scope) -> Holding | Answered:
    who, _, name = key.rpartition(".")
    if name not in asked_for - scope.names.slots.keys() - scope.names.file.dice.keys():
        return scope.holding(Formula(key))
    return Answered(name, scope.value(Formula(Scalar.made(who, key.at)), PLAYER) if who else None)


def _sections(first: str, last: str | None, logic: Program) -> tuple[Section, ...]:
    if last is None:
        return (logic.sections[first],)
    section = logic.sections[first]
    blocks = [logic.body, *(block for it in core.walk(logic.body) for block in it.blocks)]
    siblings = next((block for block in blocks if any(it is section for it in block)), (section,))
    rules = [it for it in siblings if isinstance(it, Section)]
    later = rules[[it.rule for it in rules].index(first) :]
    ids = [it.rule for it in later]
    if last not in ids:
        message = f"no rule called '{last}' follows '{first}' in the same list"
        hint = did_you_mean(last, ids[1:])
        raise ContentError.at(place_of(last), message, hint, code="unknown-name", subject=last)
    return tuple(later[: ids.index(last) + 1])


def _check_setup(example: Example, scope: Scope, report: Report) -> None:
    file = scope.names.file
    if example.players and not file.is_for(example.players):
        message = f"the game is for {file.players} players"
        report.error(example.where("players"), message, code="bad-value")
    for id_, option in example.rulings.items():
        if id_ not in file.rulings:
            report.extend(unknown_name(place_of(id_), "ruling", id_, file.rulings).problems)
        elif option not in file.rulings[id_].options:
            hint = did_you_mean(option, file.rulings[id_].options)
            message = f"'{id_}' has no option '{option}'"
            report.error(place_of(option), message, hint, code="unknown-name", subject=option)
    if (ending := example.ending) and ending not in file.endings:
        report.extend(unknown_name(place_of(ending), "ending", ending, file.endings).problems)
    checks = (example.then, example.seen_by, example.legal, example.asked, example.ending)
    may_be_empty = (example.chances, example.questions, example.shown, example.heard_by)
    has_point = any(checks) or example.goes_on or not example.open
    if not has_point and all(it is None for it in may_be_empty):
        hint = "add 'then', 'seen_by', 'legal', 'asked', 'ending' or 'goes_on'"
        message = "this example expects nothing, so it checks nothing"
        report.error(example.at, message, hint, code="bad-example")
