"""Checks the keywords and events of a game, whether or not anything uses them."""

from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from rulepress.definition.formulas import Formula
from rulepress.definition.game import effects as fx
from rulepress.definition.game.keywords import FreeMove, Input, Keyword
from rulepress.diagnostics import ContentError, Report, unknown_name
from rulepress.files.yaml.nodes import place_of
from rulepress.rules.effects.checks import check_phrase
from rulepress.rules.expressions.names import BUILT_IN
from rulepress.rules.expressions.scope import Scope
from rulepress.rules.planning.calls import HOLDER, THIS, YOU
from rulepress.rules.planning.planner import Planner
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import variable
from rulepress.rules.program.types import NUMBER, PLAYER, TRUTH, Typed


def check_declared(scope: Scope, report: Report) -> None:
    """`scope` is not in play."""
    names, file = scope.names, scope.names.file
    for keyword in file.keywords.values():
        with report.catching():
            _check_inputs(keyword.takes, scope, are_chosen=isinstance(keyword, FreeMove))
            types = {name: names.printed_type(it) for name, it in keyword.takes.items()}
            check_phrase(keyword.phrase, types, scope)
        with report.catching():
            _check_lasting(keyword, replace(scope, in_play=True))
    for event in file.events.values():
        with report.catching():
            _check_inputs(event.takes, scope)
            for taken in (taken for taken in event.takes.values() if taken.is_holding):
                message = f"an event cannot be given a {taken.holds}"
                raise ContentError.at(taken.at, message, "give it a word", code="wrong-type")
            if event.zone and event.zone not in file.zones:
                raise unknown_name(event.zone.at, "zone", event.zone, file.zones)
    phrases = [it for event in file.events.values() for it in (event.phrase, event.until)]
    for phrase in (*phrases, *(term.phrase for term in file.terms.values() if not term.takes)):
        with report.catching():
            check_phrase(phrase, {}, scope)
    for counter in (counter for counter in file.counters if counter in names.facts):
        message = f"'{counter}' is both a counter and a fact of cards"
        report.error(place_of(counter), message, "rename one of them", code="duplicate-name")


def _check_inputs(takes: dict[str, Input], scope: Scope, *, are_chosen: bool = False) -> None:
    """Within its keyword an input hides anything else of its name, which is seldom meant."""
    names = scope.names
    for name, taken in takes.items():
        if name in (YOU, THIS, HOLDER, fx.THEY, *BUILT_IN):
            message = f"'{name}' already means something"
            raise ContentError.at(place_of(name), message, "rename it", code="reserved-name")
        if taken.among and (taken.is_holding or not are_chosen):
            message = "only a value that a move takes is chosen 'from' a list"
            hint = "narrow a word, a zone or a stat with 'one_of'"
            raise ContentError.at(taken.among.at, message, hint, code="conflicting-keys")
        known = list(names.file.words)
        if taken.is_holding:
            known = [slot.name for slot in names.holdings_for(Input(holds=taken.holds))]
        elif taken.one_of and taken.holds != "word":
            message = "only a word, a zone or a stat can be 'one_of' some"
            raise ContentError.at(taken.where("one_of"), message, code="conflicting-keys")
        for option in (option for option in taken.one_of if option not in known):
            raise unknown_name(option.at, taken.holds, option, known)
        if not known and taken.holds in ("word", "zone", "stat"):
            message = f"the game has no {taken.holds} that '{name}' could be"
            raise ContentError.at(taken.at, message, "say what it 'holds'", code="wrong-type")


def _check_lasting(keyword: Keyword, scope: Scope) -> None:
    file, name = scope.names.file, keyword.changes
    if name is None:
        for key in (key for key in ("by", "until") if key in keyword.typed_fields):
            message = f"'{key}' goes with 'changes'"
            raise ContentError.at(keyword.where(key), message, code="conflicting-keys")
        return
    if name not in file.terms:
        hint = "a lasting effect changes how a term reads: declare it under 'terms'"
        raise unknown_name(name.at, "term", name, file.terms, hint)
    if keyword.until and keyword.until not in file.events:
        raise unknown_name(keyword.until.at, "event", keyword.until, file.events)
    term = file.terms[name]
    if not term.takes:
        scope = scope.with_locals({YOU: Typed(variable(YOU), PLAYER)})
        read = Formula.made(f"{YOU}.{name}" if term.of == "player" else name, name.at)
        scope.value(read, NUMBER if keyword.by else TRUTH)


def check_calls(plan: Planner) -> None:
    """Once every routine is planned."""
    report, names = plan.report, plan.scope.names
    for id_, at in plan.calls.without_player:
        routine = plan.routines[id_]
        own = (it for it in core.walk(routine.body) if not isinstance(it, core.Call))
        if any(routine.outer[0].variable in it.footprint.reads for it in own):
            message = f"'{id_.split('.')[1]}' speaks of 'you', but nobody is called that here"
            report.error(at, message, "add 'by:' and a player", code="missing-key")
    _check_recursion(plan)
    if report.failed or not names.file.has_logic:
        return
    for ability in (it for abilities in names.abilities.values() for it in abilities):
        effects = list(ability.walk())
        ends = (_end_of(it, plan) for it in effects)
        for event in filter(None, (ability.event, *ends)):
            if event not in plan.calls.announced:
                message = f"cards count on the event '{event}', but it never happens"
                hint = f"give a rule the step 'announce: {event}'"
                report.error(names.file.events[event].at, message, hint, code="unreached-effect")
        for it in (it for it in effects if isinstance(it, fx.Cancellation)):
            if ability.event in plan.calls.announced - plan.calls.cancellable:
                message = f"cancelling '{ability.event}' would change nothing"
                hint = "put its steps under the 'then' of its 'announce'"
                report.error(it.at, message, hint, code="unreached-effect")


def _end_of(effect: fx.Effect, plan: Planner) -> str:
    if isinstance(effect, fx.KeywordUse):
        return str(plan.scope.names.file.keywords[effect.keyword.name].until or "")
    return effect.until if isinstance(effect, fx.Lasting) else ""


def _check_recursion(plan: Planner) -> None:
    """A circle of calls that nothing can leave. Any other is found in play."""
    certain: dict[str, dict[str, core.CallSite]] = {id_: {} for id_ in plan.routines}
    for id_, routine in plan.routines.items():
        for it in routine.body:
            if any(isinstance(inner, core.Finish) for inner in core.walk((it,))):
                break
            if isinstance(it, core.Call) and it.callee:
                certain[id_].setdefault(it.callee, it.site)
    try:
        TopologicalSorter(certain).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        names = [id_.split(".")[1] for id_ in circle]
        message = f"'{names[0]}' uses itself without end: {' → '.join(names)}"
        at, hint = certain[circle[-2]][circle[-1]].at, "put this step under an 'if'"
        plan.report.error(at, message, hint, code="defined-by-itself")
