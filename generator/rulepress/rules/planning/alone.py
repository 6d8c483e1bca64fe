"""Finds what an exact chance plays: a rule, or a move on its own."""

from collections.abc import Sequence
from dataclasses import replace

from rulepress.definition.formulas import Formula
from rulepress.definition.game.printed_parts import Chance
from rulepress.diagnostics import ContentError, unknown_name
from rulepress.files.yaml.nodes import Scalar, place_of
from rulepress.rules.expressions.names import Names
from rulepress.rules.planning.call_book import KeywordVersion
from rulepress.rules.program import instructions as core
from rulepress.rules.program.code import statements, variable
from rulepress.rules.program.program import Program


def played_alone(id_: str, routine: core.Section, named: Sequence[core.Local]) -> core.Section:
    """A move's routine as a rule, which ends with all that its steps have `named`.

    Unless another is given, `you` are the first player. Any stat that it takes is yours.
    """
    you, _, holder, *inputs = routine.outer
    own = [it for it in named if it.name and it not in routine.outer]
    player = variable(you.variable)
    code = statements("you = you or 0", you=player)
    for it in (holder, *(it for it in inputs if not it.name)):
        code += statements("it = you", it=variable(it.variable), you=player)
    # A `stop` may come before a name is given, so each has a value all along.
    for it in own:
        code += statements("it = None", it=variable(it.variable))

    def keeping_all(it: core.Instruction) -> core.Block:
        if isinstance(it, core.Ask):
            return (replace(it, prompt=replace(it.prompt, locals=_with(it.prompt.locals, own))),)
        if isinstance(it, core.Call):
            return (replace(it, site=replace(it.site, locals=_with(it.site.locals, own))),)
        return (it,)

    body = (core.Compute(tuple(code)), *core.rewritten(routine.body, keeping_all))
    return replace(routine, body=body, rule=f"{id_}@alone", inner=(*routine.outer, *own))


def _with(kept: Sequence[core.Local], more: Sequence[core.Local]) -> tuple[core.Local, ...]:
    return (*kept, *(it for it in more if it not in kept))


def section_for(
    chance: Chance, names: Names, program: Program
) -> tuple[core.Section, dict[Scalar, Formula]]:
    """What to play, and the position to play it from. A move's inputs are among what is given."""
    file, id_ = names.file, chance.rule
    rules = [str(rule.id) for rule in file.rules()]
    if id_ not in rules and id_ not in file.moves:
        noun = "rule or move" if file.moves else "rule"
        raise unknown_name(place_of(id_), noun, id_, [*rules, *file.moves])
    key, given = str(id_), dict(chance.given)
    if id_ not in rules:
        holdings = []
        for name, taken in file.moves[id_].takes.items():
            typed = next((it for it in given if it == name), None)
            if typed is None:
                message, hint = f"'{id_}' needs its input '{name}'", "put it among what is given"
                raise ContentError.at(place_of(id_), message, hint, code="wrong-inputs")
            if taken.is_holding:
                formula, slots = given.pop(typed), {it.name: it for it in names.holdings_for(taken)}
                if (holding := str(formula).removeprefix("you.")) not in slots:
                    raise unknown_name(formula.at, taken.holds, holding, slots)
                holdings.append((str(name), slots[holding]))
        key = f"{KeywordVersion(key, tuple(holdings)).routine}@alone"
    if key not in program.sections:
        raise ContentError([])  # Its steps are at fault.
    return program.sections[key], given
