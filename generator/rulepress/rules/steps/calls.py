"""Steps that hand over to a keyword, to a card, or to the cards that wait for an event."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from rulepress.definition.formulas import Expression, Formula
from rulepress.definition.game.declarations import typed_in
from rulepress.definition.game.step import Step
from rulepress.definition.models.field_types import Word
from rulepress.definition.models.model import field
from rulepress.diagnostics import ContentError
from rulepress.rules.planning import calls
from rulepress.rules.planning.planner import Action, Planner
from rulepress.rules.program.code import constant, expression
from rulepress.rules.program.types import GROUP, PLAYER, Type, Typed


class Calling(Action):
    changes_state = False

    by: Expression | None = None
    """Who is `you` in it. Otherwise whoever is called `you` here."""

    def player(self, plan: Planner) -> Typed:
        you = plan.scope.value(self.by, PLAYER) if self.by else calls.acting_player(plan.scope)
        return plan.keep(Typed((you or plan.nobody).code, PLAYER))


class Use(Calling):
    """Takes the steps of a keyword."""

    key = "use"

    keyword: Word = field(key="use")
    """The keyword."""
    inputs: dict[Word, Expression] = field({}, key="with")
    """Its inputs. One that is left out is the value that has its name here."""
    by: Expression | None = None
    """Who is `you` in it; for a group, each in turn. Otherwise whoever is called `you` here."""
    until: Word | None = None
    """For a lasting effect: the event that ends it."""

    def plan(self, plan: Planner) -> None:
        keyword = calls.keyword_called(plan, self.keyword)
        if self.until and (keyword.until or not keyword.changes):
            reason = "has an end of its own" if keyword.until else "is no lasting effect"
            message = f"'{self.keyword}' {reason}"
            raise ContentError.at(self.until.at, message, "delete 'until'", code="conflicting-keys")
        if self.until:
            calls.event_called(plan, self.until)
        with plan.frame():
            inputs = calls.inputs_for(plan.scope, self.keyword, keyword.takes, self.inputs, self.at)
            if self.by:
                inputs = {k: plan.keep(v) if isinstance(v, Typed) else v for k, v in inputs.items()}
            with _acting(plan, self.by):
                plan.tell([plan.everyone])
                calls.use_keyword(plan, self.keyword, inputs, self.until or "")


@contextmanager
def _acting(plan: Planner, who: Formula | None) -> Iterator[None]:
    if who is None:
        yield
    elif plan.scope.value(who).type.kind == "player":
        plan.keep(plan.scope.value(who), calls.YOU)
        yield
    else:
        with plan.each(Typed(plan.scope.group(who), GROUP), calls.YOU):
            yield


class Resolve(Calling):
    """Has a player do what a card `does`. The card stays where it is."""

    key = "resolve"

    card: Expression = field(key="resolve")
    """The card, or a place. Its words can call it `{card}`."""
    seen_by: Expression = typed_in("everyone")
    """Who learns that this card is resolved."""

    def plan(self, plan: Planner) -> None:
        if not self.by and not calls.acting_player(plan.scope):
            message = "it is unclear who resolves this card"
            raise ContentError.at(self.at, message, "add 'by:' and a player", code="missing-key")
        with plan.frame():
            card = plan.keep(self._card(plan))
            you, seen_by = self.player(plan), plan.scope.group(self.seen_by)
            plan.tell([seen_by], card=card)
            calls.resolve(plan, card, you, seen_by)

    def _card(self, plan: Planner) -> Typed:
        scope, id_ = plan.scope, str(self.card)
        if scope.names.on_board(id_) and id_ in scope.names.cards and id_ not in scope.locals:
            return Typed(constant(id_), Type("card", options=frozenset([id_])))
        is_place = scope.names.board and scope.value(self.card).type.kind == "place"
        under = calls.card_under(plan, plan.keep(scope.value(self.card))) if is_place else None
        return under or scope.value(self.card, scope.names.any_card)


class Announce(Calling):
    """Lets the cards that wait for an event have their effect, and ends what lasts until it."""

    key = "announce"

    event: Word = field(key="announce")
    """The event."""
    inputs: dict[Word, Expression] = field({}, key="with")
    """Its inputs. One that is left out is the value that has its name here."""
    by: Expression | None = None
    """The player to whom it happens. Otherwise whoever is called `you` here, if anyone is."""
    then: tuple[Step, ...] = ()
    """The steps that make it happen, unless a card cancels it."""

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.then

    def plan(self, plan: Planner) -> None:
        takes = calls.event_called(plan, self.event).takes
        if not (self.by or calls.acting_player(plan.scope)):
            plan.scope.names.impersonal_events.add(str(self.event))
        with plan.frame():
            inputs = calls.inputs_for(plan.scope, self.event, takes, self.inputs, self.at)
            plan.tell([plan.everyone])
            is_cancelled = calls.announce(plan, self.event, self.player(plan), inputs.values())
            if self.then:
                plan.calls.cancellable.add(str(self.event))
                with plan.when(expression("not cancelled", cancelled=is_cancelled)):
                    plan.steps(self.then)


class Cancel(Action):
    """Cancels the event that set a card off: its `then` is left out, and no other card notices."""

    key = "cancel"
    changes_state = False

    what: Literal["it"] = field(key="cancel")
    """Always `it`."""

    def plan(self, plan: Planner) -> None:
        calls.cancel(plan)
        plan.tell([plan.everyone])
