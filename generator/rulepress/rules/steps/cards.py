"""Steps that move cards between decks and zones."""

from rulepress.definition.formulas import Expression, Formula
from rulepress.definition.game.declarations import typed_in
from rulepress.definition.models.model import field
from rulepress.diagnostics import ContentError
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

    def plan(self, plan: Planner) -> None:
        source = plan.scope.place(self.source, zone=True)
        target = _target(plan, self.to, source)
        if source.owner and source.owner.type.item:
            message = "cards are dealt from one place, not a group's"
            raise ContentError.at(self.source.at, message, code="wrong-owner")
        assert source.slot.type.item
        card_type, name = source.slot.type.item, source.slot.name
        shortage = constant(f"'{name}' has too few cards for this deal")
        hint = constant("give the deck more cards, or deal fewer")
        with plan.each_owner(source) as deck, plan.each_owner(target) as hand:
            plan.alias("owner", owner_of(hand))
            count = plan.scope.value(self.count, NUMBER)
            plan.scope.uses.by_seat |= mentions(count.code, source.slot, target.slot)
            each = plan.keep(Typed(expression("times(count)", count=count), NUMBERS))
            enough = "if len(deck) < len(each): fail(shortage, hint)"
            plan.run(enough, deck=deck.code, each=each, shortage=shortage, hint=hint)
            dealt = plan.keep(Typed(constant(()), source.slot.type))
            with plan.each(each):
                if source.slot.ordered:
                    card = plan.keep(Typed(expression("deck[-1]", deck=deck.code), card_type))
                    plan.run("deck = deck[:-1]", deck=deck.code)
                else:
                    card = plan.ask("chance", {name: card_type}, deck.code)
                    at = plan.keep(Typed(expression("d.index(c)", d=deck.code, c=card), NUMBER))
                    plan.run("deck = deck[:at] + deck[at + 1 :]", deck=deck.code, at=at)
                plan.run("dealt += (card,)", dealt=dealt, card=card)
            _put(plan, dealt, deck, hand)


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


def _target(plan: Planner, formula: Formula, source: Place) -> Place:
    target = plan.scope.place(formula, zone=True)
    given, held = source.slot.type.item, target.slot.type.item
    if given and held and given.options and held.options and not given.options & held.options:
        message = f"'{target.slot.name}' does not hold the cards of '{source.slot.name}'"
        hint = "add their deck to what it 'holds'"
        raise ContentError.at(formula.at, message, hint, code="wrong-type")
    plan.scope.uses.by_seat |= source.slot.ordered or target.slot.ordered
    return target


def _put(plan: Planner, cards: Typed, source: Place, target: Place) -> None:
    """Faces are seen by whoever sees either place. The others see only how many cards move."""
    cards = plan.scope.names.unmarked(cards)
    # A shuffled zone is kept sorted, so that equal positions are equal states.
    added = "zone += cards" if target.slot.ordered else "zone = tuple(sorted(zone + cards))"
    plan.run(added, zone=target.code, cards=cards)
    if not target.slot.ordered:
        cards = Typed(expression("tuple(sorted(cards))", cards=cards), cards.type)
    watchers = [plan.watchers(source), plan.watchers(target)]
    owners = {"giver": owner_of(source), "owner": owner_of(target)}
    subjects = (source.slot.name, target.slot.name)
    plan.emit("move", watchers, owners | {"cards": cards}, subjects=subjects)
    others = expression("without(everyone, one + other)", one=watchers[0], other=watchers[1])
    count = Typed(expression("len(cards)", cards=cards), NUMBER)
    plan.emit("move", [others], owners | {"count": count}, subjects=subjects, veiled=True)
    plan.tell(watchers, cards=cards, **owners)
