"""Plans all that a game's rules can call: its cards, its events and its keywords."""

import ast
from collections import defaultdict
from dataclasses import replace

from rulepress.definition.game import effects as fx
from rulepress.definition.game.keywords import Input
from rulepress.definition.game.printed_parts import Card
from rulepress.diagnostics import ContentError, Report
from rulepress.rules.effects.checks import AbilityChecks
from rulepress.rules.effects.declarations import check_calls, check_declared
from rulepress.rules.effects.planning import EffectPlanner
from rulepress.rules.effects.reader import read_abilities
from rulepress.rules.effects.triggers import plan_event, routine_of
from rulepress.rules.effects.vocabulary import Vocabulary
from rulepress.rules.expressions.names import StandingChange
from rulepress.rules.planning import calls
from rulepress.rules.planning.alone import played_alone
from rulepress.rules.planning.call_book import KeywordVersion
from rulepress.rules.planning.planner import Planner
from rulepress.rules.planning.routines import routine
from rulepress.rules.program.code import constant, expression, table_of
from rulepress.rules.program.instructions import Local
from rulepress.rules.program.types import NUMBER

MOST_VERSIONS = 2000
"""Of all keywords together."""


def read_cards(plan: Planner) -> None:
    """Before any step is planned, since a card that lies somewhere can change what a term reads."""
    names, scope = plan.scope.names, replace(plan.scope, in_play=False)
    faults = plan.report.count
    check_declared(scope, plan.report)
    if plan.report.count > faults:
        names.faulty_keywords = True
        return
    vocabulary = Vocabulary(names)
    for id_, card in names.cards.items():
        if (card.does or card.do or card.when) and id_ not in names.abilities:
            own = Report()
            with own.catching():
                _check_keys(card)
                abilities = read_abilities(card, vocabulary)
                AbilityChecks(scope, own, id_).run(abilities)
                if not own.failed:
                    names.abilities[id_] = abilities
            plan.report.extend(own.problems)
    _note_standing(plan)


def _check_keys(card: Card) -> None:
    if card.lost_keys:
        raise ContentError([])
    if bool(card.does) == bool(card.do):
        message = "a card has 'does' or 'do', not both" if card.do else "'when' goes with 'does'"
        at = card.where("do" if card.do else "when")
        raise ContentError.at(at, message, code="conflicting-keys")
    if card.do and not card.text:
        message = "a card with steps of its own needs a text of its own"
        raise ContentError.at(card.at, message, "add 'text:'", code="missing-key")


def _note_standing(plan: Planner) -> None:
    names, scope = plan.scope.names, replace(plan.scope, in_play=False)
    amounts: dict[tuple[str, str], dict[str, ast.expr]] = defaultdict(dict)
    for card, abilities in names.abilities.items():
        standing_ones = (it for it in abilities if it.is_standing)
        for zone, use in ((it.zone, part) for it in standing_ones for part in it.walk()):
            if isinstance(use, fx.KeywordUse):
                with plan.report.catching():
                    name, keyword = use.keyword.name, names.file.keywords[use.keyword.name]
                    inputs = calls.inputs_for(
                        scope, name, keyword.takes, use.keyword.inputs, use.at
                    )
                    more, table = (
                        calls.lasting_amount(scope, keyword, inputs),
                        amounts[str(keyword.changes), zone],
                    )
                    table[card] = expression(
                        "it + more", it=table.get(card, constant(0)), more=more
                    )
    for (term, zone), table in amounts.items():
        standing = StandingChange(names.slots[zone], plan.fixed(table_of(table)))
        names.standing.setdefault(term, []).append(standing)


def plan_routines(plan: Planner) -> None:
    """After the rules, which may have asked for keywords."""
    names, resolved = plan.scope.names, {}
    if names.faulty_keywords:
        return
    for card, abilities in names.abilities.items():
        for ability in (it for it in abilities if not it.is_standing):
            if routine_of(card, ability) not in plan.routines:
                _plan_ability(plan, card, ability)
            if not ability.event:
                resolved[card] = constant(routine_of(card, ability))
    if plan.calls.resolves or names.file.keywords or resolved:
        plan.constants[calls.CARD_ROUTINES] = table_of(resolved)
    for event in (it for it in names.file.events if f"events.{it}" not in plan.routines):
        plan_event(plan, str(event))
    plan_versions(plan)
    used = {version.keyword for version in plan.calls.versions.values()}
    for name, keyword in names.file.keywords.items():
        holdings = (
            (str(k), names.holdings_for(it)[0]) for k, it in keyword.takes.items() if it.is_holding
        )
        if name not in used and not keyword.lost_keys:
            version = KeywordVersion(str(name), tuple(holdings))
            plan.calls.versions[version.routine] = version
    plan_versions(plan)
    check_calls(plan)


def _plan_ability(plan: Planner, card: str, ability: fx.Ability) -> None:
    names, takes = plan.scope.names, {}
    if ability.event:
        takes = {fx.THEY: Input(holds="player"), **names.file.events[ability.event].takes}
    with routine(plan, routine_of(card, ability), ability.at, takes):
        if ability.effect:
            EffectPlanner(plan).effect(ability.effect)
        else:
            plan.steps(names.cards[card].do)


def plan_versions(plan: Planner) -> None:
    """Planning one may ask for more."""
    while waiting := [it for id_, it in plan.calls.versions.items() if id_ not in plan.routines]:
        for version in waiting:
            keyword = plan.scope.names.file.keywords[version.keyword]
            if len(plan.calls.versions) > MOST_VERSIONS:
                message = f"keywords are used with more than {MOST_VERSIONS:,} sets of places"
                raise ContentError.at(keyword.at, message, code="over-limit")
            named: tuple[Local, ...] = ()
            with routine(plan, version.routine, keyword.at, keyword.takes, dict(version.holdings)):
                plan.steps(keyword.do)
                named = plan.locals
                if keyword.needs:
                    plan.scope.condition(keyword.needs)
                if keyword.by:
                    plan.scope.value(keyword.by, NUMBER)
            if version.keyword in plan.scope.names.file.moves:
                alone = played_alone(version.routine, plan.routines[version.routine], named)
                plan.sections[alone.rule] = alone
