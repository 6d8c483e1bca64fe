"""Steps that move cards between decks and zones."""

import ast
from contextlib import nullcontext
from dataclasses import replace

from rulepress.definition.formulas import Expression, Formula
from rulepress.definition.game.declarations import Identifier, typed_in
from rulepress.definition.models.model import field
from rulepress.diagnostics import ContentError
from rulepress.files.yaml.nodes import place_of
from rulepress.rules.expressions.scope import Holding
from rulepress.rules.planning import piles
from rulepress.rules.planning.planner import Action, Planner, one, owner_of
from rulepress.rules.planning.turn_order import mentions
from rulepress.rules.program.code import constant, expression
from rulepress.rules.program.types import NUMBER, Typed
from rulepress.rules.steps.pieces import is_piece, move_piece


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
        source = piles.one_zone(plan, self.source, "cards are dealt from one place, not a group's")
        target = _target(plan, self.to, source)
        spare = self._spare(plan, source)
        named = self._named(plan, source, target)
        with plan.each_owner(source) as deck, plan.each_owner(target) as hand:
            plan.alias("owner", owner_of(hand))
            count = self._count(plan, deck, hand, spare)
            dealt = plan.keep(Typed(constant(()), source.slot.type))
            with plan.times(count):
                if spare:
                    with plan.when(expression("not deck", deck=deck.code)):
                        _refill(plan, deck, spare, dealt, hand)
                card = piles.take_one(plan, deck)
                plan.run("dealt += (card,)", dealt=dealt, card=card)
                if named:
                    cards = plan.scope.names.unmarked(one(card))
                    plan.run("named += cards", named=named, cards=cards)
            if named and not (source.slot.ordered or target.slot.ordered):
                plan.run("named = tuple(sorted(named))", named=named)
            with plan.when(dealt.code) if self.or_fewer else nullcontext():
                _hand_over(plan, dealt, deck, hand)

    def _spare(self, plan: Planner, source: Holding) -> Holding | None:
        if self.refill is None:
            return None
        spare = piles.one_zone(
            plan, self.refill, "cards are refilled from one place, not a group's"
        )
        if spare.slot is source.slot and ast.dump(spare.code) == ast.dump(source.code):
            message, hint = f"'{source.slot.name}' cannot refill itself", "name its discards"
            raise ContentError.at(self.refill.at, message, hint, code="conflicting-keys")
        piles.require_room(plan, spare, source, self.refill)
        return spare

    def _named(self, plan: Planner, source: Holding, target: Holding) -> Typed | None:
        if self.name is None:
            return None
        if target.owner and target.owner.type.item:
            message = "'as' names the cards of one zone, not of a group's"
            hint = "deal to each of them under 'for_each'"
            raise ContentError.at(place_of(self.name), message, hint, code="wrong-owner")
        plan.require_free(self.name)
        cards = replace(source.slot.type, is_sorted=False, is_distinct=False)
        return plan.keep(Typed(constant(()), cards), self.name)

    def _count(
        self, plan: Planner, deck: Holding, hand: Holding, spare: Holding | None
    ) -> ast.expr:
        count = plan.scope.value(self.count, NUMBER).code
        # Who is dealt to first matters as soon as the cards can run out.
        plan.scope.uses.by_seat |= bool(spare or self.or_fewer)
        plan.scope.uses.by_seat |= mentions(count, deck.slot, hand.slot)
        there = expression("len(deck)", deck=deck.code)
        if spare:
            there = expression("there + len(spare)", there=there, spare=spare.code)
        if self.or_fewer:
            return expression("min(count, there)", count=count, there=there)
        shortage = constant(f"'{deck.slot.name}' has too few cards for this deal")
        hint = constant("give the deck more cards, or deal fewer")
        enough = "if there < count: fail(shortage, hint)"
        plan.run(enough, there=there, count=count, shortage=shortage, hint=hint)
        return count


class Move(Action):
    """Moves all the cards of a zone, or with `from`, certain cards. Or moves a piece on a board.

    The place where a piece arrives then does what it `does`.
    """

    key = "move"

    what: Expression = field(key="move")
    """The zone to empty, or the card or cards to take. Its words can call them `{cards}`. Or a
    stat that holds a place or is of one; its words can speak of `{source}` and `{target}`."""
    source: Expression | None = field(None, key="from")
    """The zone where those cards are. For a stat that holds several places: which of them."""
    to: Expression
    """The deck or zone that gets them. A deck is shuffled. For a piece, a place."""

    def plan(self, plan: Planner) -> None:
        if is_piece(plan, self.what):
            move_piece(plan, self.what, self.source, self.to)
            return
        source = plan.scope.holding(self.source or self.what, zone=True)
        target = _target(plan, self.to, source)
        if target.owner and target.owner.type.item:
            message = "cards move to one place"
            raise ContentError.at(self.to.at, message, "to share them, 'deal'", code="wrong-owner")
        with plan.each_owner(target) as pile, plan.each_owner(source) as hand:
            if self.source is None:
                cards = piles.take_all(plan, hand)
            else:
                named = piles.cards_named(plan, self.what, source)
                self._mind_secret(plan, source, target)
                if source.owner and source.owner.type.item:
                    plan.scope.uses.by_seat |= mentions(named.code, source.slot, target.slot)
                cards = piles.take_named(plan, named, hand)
            with plan.when(cards.code):
                piles.tell_of_move(plan, piles.put(plan, cards, hand, pile), hand, pile)

    def _mind_secret(self, plan: Planner, source: Holding, target: Holding) -> None:
        """Cards that move face down are seldom meant to be named aloud first."""
        local = plan.scope.locals.get(str(self.what))
        chosen_at = local and plan.announced.get(local.code)
        if chosen_at and "everyone" not in (str(source.slot.seen_by), str(target.slot.seen_by)):
            message = f"everyone learns '{self.what}' here, though it then moves face down"
            hint = "add 'seen_by: nobody' to keep it secret, or 'seen_by: everyone' if it is told"
            plan.report.warning(chosen_at, message, hint, code="leaked-secret")


def _target(plan: Planner, formula: Formula, source: Holding) -> Holding:
    target = plan.scope.holding(formula, zone=True)
    piles.require_room(plan, source, target, formula)
    return target


def _hand_over(plan: Planner, dealt: Typed, deck: Holding, hand: Holding) -> None:
    seen = piles.put(plan, dealt, deck, hand, off_the_top=deck.slot.ordered)
    piles.tell_of_move(plan, seen, deck, hand)


def _refill(plan: Planner, deck: Holding, spare: Holding, dealt: Typed, hand: Holding) -> None:
    """What has been dealt so far arrives first, and is never among the cards that are shuffled."""
    cards = piles.take_all(plan, spare)
    with plan.when(dealt.code):
        _hand_over(plan, dealt, deck, hand)
        plan.run("dealt = ()", dealt=dealt)
    piles.put(plan, piles.in_no_order(cards), spare, deck, told=False, refills=True)
    if deck.slot.ordered:
        piles.shuffle(plan, deck, told=True, quiet=True)
