"""Plans what the steps that handle cards have in common: taking, putting and shuffling."""

import ast
from typing import Any

from rulepress.definition.formulas import Formula
from rulepress.diagnostics import ContentError
from rulepress.rules.expressions.scope import Holding
from rulepress.rules.planning.planner import Planner, one, owner_of
from rulepress.rules.program.code import constant, expression
from rulepress.rules.program.instructions import EventKind
from rulepress.rules.program.types import NUMBER, Typed


def one_zone(plan: Planner, formula: Formula, fault: str, hint: str = "") -> Holding:
    holding = plan.scope.holding(formula, zone=True)
    if holding.owner and holding.owner.type.item:
        raise ContentError.at(formula.at, fault, hint, code="wrong-owner")
    return holding


def require_room(plan: Planner, source: Holding, target: Holding, blamed: Formula) -> None:
    given, held = source.slot.type.item, target.slot.type.item
    if given and held and given.options and held.options and not given.options & held.options:
        message = f"'{target.slot.name}' does not hold the cards of '{source.slot.name}'"
        hint = "add their deck to what it 'holds'"
        raise ContentError.at(blamed.at, message, hint, code="wrong-type")
    plan.scope.uses.by_seat |= source.slot.ordered or target.slot.ordered


def take_all(plan: Planner, zone: Holding) -> Typed:
    cards = plan.keep(Typed(zone.code, zone.slot.type))
    plan.run("zone = ()", zone=zone.code)
    return cards


def cards_named(plan: Planner, formula: Formula, zone: Holding) -> Typed:
    """A card of the zone, or a list of them."""
    several = plan.scope.value(formula).type.item is not None
    return plan.scope.value(formula, zone.slot.type if several else zone.slot.type.item)


def take_named(plan: Planner, named: Typed, zone: Holding) -> Typed:
    """Gives a list of them, as they lay there."""
    cards = plan.keep(named if named.type.item else one(named))
    if plan.scope.names.file.counters:
        plan.run("cards = copies_in(zone, cards)", zone=zone.code, cards=cards)
    template = "zone = take(zone, cards)" if named.type.item else "zone = take_card(zone, cards[0])"
    if zone.slot.ordered and (named.type.item or named.type).was_on_top:
        template = "zone = take(zone[::-1], cards)[::-1]"
    plan.run(template, zone=zone.code, cards=cards)
    return cards


def take_one(plan: Planner, zone: Holding) -> Typed:
    """The top card, which in a shuffled zone is any."""
    assert zone.slot.type.item
    if not zone.slot.ordered:
        return _take_any(plan, zone.code, zone)
    card = plan.keep(Typed(expression("zone[-1]", zone=zone.code), zone.slot.type.item))
    plan.run("zone = zone[:-1]", zone=zone.code)
    return card


def _take_any(plan: Planner, cards: ast.expr, zone: Holding) -> Typed:
    """The cards are sorted. The question has the name of the zone."""
    assert zone.slot.type.item
    card = plan.ask("chance", {zone.slot.name: zone.slot.type.item}, cards)
    template = "left = [*cards]\ndel left[bisect_left(left, card)]\ncards = tuple(left)"
    plan.run(template, cards=cards, card=card)
    return card


def put(plan: Planner, cards: Typed, source: Holding, target: Holding, **site: Any) -> Typed:
    """Faces are seen by whoever sees either place. The others see only how many cards move.

    Gives the cards as they are seen.
    """
    cards = plan.scope.names.unmarked(cards)
    # A shuffled zone is kept sorted, so that equal positions are equal states.
    in_order = "held = [*zone, *cards]\nheld.sort()\nzone = tuple(held)"
    plan.run("zone += cards" if target.slot.ordered else in_order, zone=target.code, cards=cards)
    if not target.slot.ordered:
        cards = in_no_order(cards)
    watchers = [plan.watchers(source), plan.watchers(target)]
    owners = {"giver": owner_of(source), "owner": owner_of(target)}
    subjects = (source.slot.name, target.slot.name)
    emit_cards(plan, "move", watchers, owners, cards, subjects=subjects, **site)
    return cards


def tell_of_move(plan: Planner, cards: Typed, source: Holding, target: Holding) -> None:
    watchers = [plan.watchers(source), plan.watchers(target)]
    plan.tell(watchers, cards=cards, giver=owner_of(source), owner=owner_of(target))


def emit_cards(
    plan: Planner,
    kind: EventKind,
    seen_by: list[ast.expr],
    values: dict[str, Typed],
    cards: Typed,
    **site: Any,
) -> None:
    """Those who do not see the `cards` get their `count`."""
    plan.emit(kind, seen_by, values | {"cards": cards}, **site)
    others = plan.everyone
    for group in seen_by:
        others = expression("without(others, group)", others=others, group=group)
    count = Typed(expression("len(cards)", cards=cards), NUMBER)
    plan.emit(kind, [others], values | {"count": count}, veiled=True, **site)


def in_no_order(cards: Typed) -> Typed:
    return Typed(expression("tuple(sorted(cards))", cards=cards), cards.type)


def shuffle(plan: Planner, zone: Holding, **site: Any) -> None:
    """Chance names the cards of an ordered zone from the top down."""
    with plan.frame():
        left = plan.keep(in_no_order(Typed(zone.code, zone.slot.type)))
        order = plan.keep(Typed(constant(()), zone.slot.type))
        # States that differ only in the old order are one state.
        plan.run("zone = left", zone=zone.code, left=left)
        with plan.times(expression("len(left)", left=left)):
            plan.run("order = (card,) + order", order=order, card=_take_any(plan, left.code, zone))
        plan.run("zone = order", zone=zone.code, order=order)
        owner, subjects = {"owner": owner_of(zone)}, (zone.slot.name,)
        emit_cards(plan, "shuffle", [plan.watchers(zone)], owner, order, subjects=subjects, **site)
