"""Steps for piles whose order matters."""

from dataclasses import replace

from rulepress.definition.formulas import Expression, Formula
from rulepress.definition.game.declarations import Identifier, typed_in
from rulepress.definition.models.model import field
from rulepress.definition.tool_words import tool_words
from rulepress.diagnostics import ContentError
from rulepress.rules.expressions.scope import Holding
from rulepress.rules.planning import calls, piles
from rulepress.rules.planning.planner import Action, Planner, one, owner_of
from rulepress.rules.program.code import constant, expression
from rulepress.rules.program.types import NUMBER, PLAYER, Typed, list_of

TOP_CARD = "top_card"
"""What the question of a reordering is called, in examples, strategies and saved games."""


class Shuffle(Action):
    """Shuffles an ordered zone. Chance names its cards from the top down."""

    key = "shuffle"

    zone: Expression = field(key="shuffle")
    """The zone. With `into`, the deck or zone that is emptied."""
    into: Expression | None = None
    """The zone that gets all those cards, and is shuffled with them."""

    def plan(self, plan: Planner) -> None:
        source = plan.scope.holding(self.zone, zone=True)
        if self.into is None:
            _require_order(plan, source, self.zone)
            with plan.each_owner(source) as zone:
                _shuffle(plan, zone)
            return
        target = piles.one_zone(plan, self.into, "cards are shuffled into one place")
        piles.require_room(plan, source, target, self.into)
        with plan.each_owner(target) as pile:
            with plan.each_owner(source) as zone:
                cards = piles.take_all(plan, zone)
                with plan.when(cards.code):
                    piles.put(plan, piles.in_no_order(cards), zone, pile)
            _shuffle(plan, pile)


def _shuffle(plan: Planner, zone: Holding) -> None:
    if zone.slot.ordered:
        piles.shuffle(plan, zone)
    plan.tell([plan.everyone], owner=owner_of(zone))


class Look(Action):
    """Shows one player the top cards of an ordered zone. The others learn only how many."""

    key = "look"

    zone: Expression = field(key="look")
    """The zone."""
    count: Expression = typed_in("1")
    """How many cards, or all if there are fewer. Its words can call them `{cards}`."""
    by: Expression | None = None
    """Who looks. Otherwise whoever is called `you` here."""
    reorder: bool = False
    """They then put the cards back in any order, choosing each `top_card` from the top down."""
    name: Identifier | None = field(None, key="as")
    """A name for the list of those cards as they then lie, from the top down."""

    def plan(self, plan: Planner) -> None:
        holding = piles.one_zone(plan, self.zone, "a player looks at one zone, not a group's")
        _require_order(plan, holding, self.zone)
        looker = plan.scope.value(self.by, PLAYER) if self.by else calls.acting_player(plan.scope)
        if looker is None:
            message = "it is unclear who looks at these cards"
            raise ContentError.at(self.at, message, "add 'by:' and a player", code="missing-key")
        count = plan.scope.value(self.count, NUMBER)
        top = expression("zone[::-1][: max(0, count)]", zone=holding.code, count=count)
        if self.name:
            plan.require_free(self.name)
        assert holding.slot.type.item
        type_ = list_of(replace(holding.slot.type.item, was_on_top=True))
        cards = plan.keep(Typed(top, type_), self.name or "")
        with plan.each_owner(holding) as zone, plan.when(cards.code):
            who = plan.keep(Typed(looker.code, PLAYER))
            nobody = constant("there is nobody to look at these cards")
            plan.run("if who is None: fail(nobody)", who=who, nobody=nobody)
            values, subjects = {"who": who, "owner": owner_of(zone)}, (zone.slot.name,)
            seen_by = [one(who).code, plan.watchers(zone)]
            piles.emit_cards(plan, "look", seen_by, values, cards, subjects=subjects)
            plan.tell(seen_by, cards=cards)
            if self.reorder:
                with plan.when(expression("len(cards) > 1", cards=cards)):
                    _reorder(plan, cards, zone, who)
                    piles.emit_cards(
                        plan, "reorder", seen_by, values, cards, subjects=subjects, told=False
                    )


def _reorder(plan: Planner, cards: Typed, zone: Holding, who: Typed) -> None:
    """Equal cards are asked about too, so the number of questions gives nothing away."""
    assert cards.type.item
    left, words = plan.keep(cards), tool_words()["ask-top-card"].text
    plan.run("cards = ()", cards=cards)
    with plan.times(expression("len(left) - 1", left=left)):
        pool = expression("distinct(left)", left=left)
        card = plan.ask("choice", {TOP_CARD: cards.type.item}, pool, one(who).code, words)
        plan.run("cards += (card,)\nleft = take(left, (card,))", cards=cards, left=left, card=card)
    template = "cards += left\nzone = zone[: -len(cards)] + cards[::-1]"
    plan.run(template, cards=cards, left=left, zone=zone.code)


def _require_order(plan: Planner, zone: Holding, formula: Formula) -> None:
    if not zone.slot.ordered:
        message = f"'{zone.slot.name}' has no order: it always counts as shuffled"
        hint = "for a pile with a top, 'shuffle' its cards 'into' a zone that is 'ordered'"
        raise ContentError.at(formula.at, message, hint, code="wrong-type")
    plan.scope.uses.by_seat = True
