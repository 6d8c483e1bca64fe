"""Steps that move cards between decks and zones."""

import ast
from contextlib import nullcontext
from dataclasses import replace
from typing import Any

from rulepress.definition.formulas import Expression, Formula
from rulepress.definition.game.declarations import Identifier, typed_in
from rulepress.definition.models.model import field
from rulepress.diagnostics import ContentError
from rulepress.files.yaml.nodes import place_of
from rulepress.rules.expressions.scope import Place
from rulepress.rules.planning.planner import Action, Planner, one, owner_of
from rulepress.rules.planning.turn_order import mentions
from rulepress.rules.program.code import constant, expression
from rulepress.rules.program.types import NUMBER, NUMBERS, Typed


class Deal(Action):
    """Deals cards at random, or from the top of an ordered zone."""

    key = "deal"

    source: Expression = field(key="deal")
    """The deck or zone that they come from."""
    to: Expression
    """The zone that gets them. For a group's zone, each of them is dealt to."""
    count: Expression = typed_in("1")
    """How many each gets. Its words can speak of `{cards}` and their new `{owner}`."""
    refill: Expression | None = None
    """A zone whose cards are shuffled into the source when that runs out. The deal goes on."""
    or_fewer: bool = False
    """If there are too few cards, it deals what there is. Otherwise that is a fault."""
    name: Identifier | None = field(None, key="as")
    """A name for the list of cards dealt, for the steps that follow. Not for a group."""

    def plan(self, plan: Planner) -> None:
        source = _one_place(plan, self.source, "cards are dealt from one place, not a group's")
        target = _target(plan, self.to, source)
        spare = self._spare(plan, source)
        named = self._named(plan, source, target)
        with plan.each_owner(source) as deck, plan.each_owner(target) as hand:
            plan.alias("owner", owner_of(hand))
            each = self._each_card(plan, deck, hand, spare)
            dealt = plan.keep(Typed(constant(()), source.slot.type))
            with plan.each(each):
                if spare:
                    with plan.when(expression("not deck", deck=deck.code)):
                        _refill(plan, deck, spare, dealt, hand)
                card = _top(plan, deck) if source.slot.ordered else _any(plan, deck.code, source)
                plan.run("dealt += (card,)", dealt=dealt, card=card)
                if named:
                    cards = plan.scope.names.unmarked(one(card))
                    plan.run("named += cards", named=named, cards=cards)
            if named and not (source.slot.ordered or target.slot.ordered):
                plan.run("named = tuple(sorted(named))", named=named)
            with plan.when(dealt.code) if self.or_fewer else nullcontext():
                _put(plan, dealt, deck, hand)

    def _spare(self, plan: Planner, source: Place) -> Place | None:
        if self.refill is None:
            return None
        spare = _one_place(plan, self.refill, "cards are refilled from one place, not a group's")
        if spare.slot is source.slot and ast.dump(spare.code) == ast.dump(source.code):
            message, hint = f"'{source.slot.name}' cannot refill itself", "name its discards"
            raise ContentError.at(self.refill.at, message, hint, code="conflicting-keys")
        _require_room(plan, spare, source, self.refill)
        return spare

    def _named(self, plan: Planner, source: Place, target: Place) -> Typed | None:
        if self.name is None:
            return None
        if target.owner and target.owner.type.item:
            message = "'as' names the cards of one zone, not of a group's"
            hint = "deal to each of them under 'for_each'"
            raise ContentError.at(place_of(self.name), message, hint, code="wrong-owner")
        plan.require_free(self.name)
        cards = replace(source.slot.type, is_sorted=False, is_distinct=False)
        return plan.keep(Typed(constant(()), cards), self.name)

    def _each_card(self, plan: Planner, deck: Place, hand: Place, spare: Place | None) -> Typed:
        """A list with an item for each card that is to be dealt."""
        count = plan.scope.value(self.count, NUMBER).code
        # Who is dealt to first matters as soon as the cards can run out.
        plan.scope.uses.by_seat |= bool(spare or self.or_fewer)
        plan.scope.uses.by_seat |= mentions(count, deck.slot, hand.slot)
        there = expression("len(deck)", deck=deck.code)
        if spare:
            there = expression("there + len(spare)", there=there, spare=spare.code)
        if self.or_fewer:
            count = expression("min(count, there)", count=count, there=there)
        each = plan.keep(Typed(expression("times(count)", count=count), NUMBERS))
        if not self.or_fewer:
            shortage = constant(f"'{deck.slot.name}' has too few cards for this deal")
            hint = constant("give the deck more cards, or deal fewer")
            enough = "if there < len(each): fail(shortage, hint)"
            plan.run(enough, there=there, each=each, shortage=shortage, hint=hint)
        return each


class Move(Action):
    """Moves all the cards of a zone, or with `from`, certain cards."""

    key = "move"

    what: Expression = field(key="move")
    """The zone to empty, or the card or cards to take. Its words can call them `{cards}`."""
    source: Expression | None = field(None, key="from")
    """The zone where those cards are."""
    to: Expression
    """The deck or zone that gets them. A deck is shuffled."""

    def plan(self, plan: Planner) -> None:
        source = plan.scope.place(self.source or self.what, zone=True)
        target = _target(plan, self.to, source)
        if target.owner and target.owner.type.item:
            message = "cards move to one place"
            raise ContentError.at(self.to.at, message, "to share them, 'deal'", code="wrong-owner")
        with plan.each_owner(target) as pile, plan.each_owner(source) as hand:
            if self.source is None:
                cards = plan.keep(Typed(hand.code, source.slot.type))
                plan.run("hand = ()", hand=hand.code)
            else:
                several = plan.scope.value(self.what).type.item is not None
                expected = source.slot.type if several else source.slot.type.item
                named = plan.scope.value(self.what, expected)
                self._mind_secret(plan, source, target)
                if source.owner and source.owner.type.item:
                    plan.scope.uses.by_seat |= mentions(named.code, source.slot, target.slot)
                cards = plan.keep(named if several else one(named))
                if plan.scope.names.file.counters:
                    plan.run("cards = copies_in(hand, cards)", hand=hand.code, cards=cards)
                plan.run("hand = take(hand, cards)", hand=hand.code, cards=cards)
            with plan.when(cards.code):
                _put(plan, cards, hand, pile)

    def _mind_secret(self, plan: Planner, source: Place, target: Place) -> None:
        """Cards that move face down are seldom meant to be named aloud first."""
        local = plan.scope.locals.get(str(self.what))
        chosen_at = local and plan.announced.get(local.code)
        if chosen_at and "everyone" not in (str(source.slot.seen_by), str(target.slot.seen_by)):
            message = f"everyone learns '{self.what}' here, though it then moves face down"
            hint = "add 'seen_by: nobody' to keep it secret, or 'seen_by: everyone' if it is told"
            plan.report.warning(chosen_at, message, hint, code="leaked-secret")


def _one_place(plan: Planner, formula: Formula, fault: str) -> Place:
    place = plan.scope.place(formula, zone=True)
    if place.owner and place.owner.type.item:
        raise ContentError.at(formula.at, fault, code="wrong-owner")
    return place


def _target(plan: Planner, formula: Formula, source: Place) -> Place:
    target = plan.scope.place(formula, zone=True)
    _require_room(plan, source, target, formula)
    return target


def _require_room(plan: Planner, source: Place, target: Place, blamed: Formula) -> None:
    given, held = source.slot.type.item, target.slot.type.item
    if given and held and given.options and held.options and not given.options & held.options:
        message = f"'{target.slot.name}' does not hold the cards of '{source.slot.name}'"
        hint = "add their deck to what it 'holds'"
        raise ContentError.at(blamed.at, message, hint, code="wrong-type")
    plan.scope.uses.by_seat |= source.slot.ordered or target.slot.ordered


def _top(plan: Planner, deck: Place) -> Typed:
    assert deck.slot.type.item
    card = plan.keep(Typed(expression("deck[-1]", deck=deck.code), deck.slot.type.item))
    plan.run("deck = deck[:-1]", deck=deck.code)
    return card


def _any(plan: Planner, cards: ast.expr, zone: Place) -> Typed:
    """Takes one of the cards at random. The question has the name of their zone."""
    assert zone.slot.type.item
    card = plan.ask("chance", {zone.slot.name: zone.slot.type.item}, cards)
    at = plan.keep(Typed(expression("cards.index(card)", cards=cards, card=card), NUMBER))
    plan.run("cards = cards[:at] + cards[at + 1 :]", cards=cards, at=at)
    return card


def _refill(plan: Planner, deck: Place, spare: Place, dealt: Typed, hand: Place) -> None:
    """What has been dealt so far arrives first, and is never among the cards that are shuffled."""
    cards = plan.keep(Typed(expression("tuple(sorted(it))", it=spare.code), spare.slot.type))
    plan.run("spare = ()", spare=spare.code)
    with plan.when(dealt.code):
        _put(plan, dealt, deck, hand)
        plan.run("dealt = ()", dealt=dealt)
    _put(plan, cards, spare, deck, is_aside=True)
    if deck.slot.ordered:
        _shuffle(plan, deck)


def _shuffle(plan: Planner, zone: Place) -> None:
    """Puts an ordered zone in an order that only those learn who see the zone."""
    left = plan.keep(Typed(expression("tuple(sorted(zone))", zone=zone.code), zone.slot.type))
    order = plan.keep(Typed(constant(()), zone.slot.type))
    plan.run("zone = left", zone=zone.code, left=left)
    with plan.each(Typed(expression("times(len(left))", left=left), NUMBERS)):
        plan.run("order = (card,) + order", order=order, card=_any(plan, left.code, zone))
    plan.run("zone = order", zone=zone.code, order=order)


def _put(
    plan: Planner, cards: Typed, source: Place, target: Place, *, is_aside: bool = False
) -> None:
    """Faces are seen by whoever sees either place. The others see only how many cards move.

    The step's own words do not tell of a move that `is_aside`.
    """
    cards = plan.scope.names.unmarked(cards)
    # A shuffled zone is kept sorted, so that equal positions are equal states.
    added = "zone += cards" if target.slot.ordered else "zone = tuple(sorted(zone + cards))"
    plan.run(added, zone=target.code, cards=cards)
    if not target.slot.ordered:
        cards = Typed(expression("tuple(sorted(cards))", cards=cards), cards.type)
    watchers = [plan.watchers(source), plan.watchers(target)]
    owners = {"giver": owner_of(source), "owner": owner_of(target)}
    site: dict[str, Any] = {"subjects": (source.slot.name, target.slot.name)}
    site |= {"told": False} if is_aside else {}
    plan.emit("move", watchers, owners | {"cards": cards}, **site)
    others = expression("without(everyone, one + other)", one=watchers[0], other=watchers[1])
    count = Typed(expression("len(cards)", cards=cards), NUMBER)
    plan.emit("move", [others], owners | {"count": count}, veiled=True, **site)
    if not is_aside:
        plan.tell(watchers, cards=cards, **owners)
