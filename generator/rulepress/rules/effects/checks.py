"""Finds what would make a card's print disagree with its play."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from rulepress.definition.game import effects as fx
from rulepress.definition.game.keywords import Input
from rulepress.definition.messages import Message
from rulepress.diagnostics import Location, Report
from rulepress.rules.effects.triggers import is_reaction, zone_of
from rulepress.rules.expressions.placeholders import Known, values_in
from rulepress.rules.expressions.scope import Scope
from rulepress.rules.program.code import variable
from rulepress.rules.program.types import Type, Typed


def check_phrase(phrase: Message | None, types: dict[str, Type], scope: Scope) -> None:
    if phrase:
        inputs = {str(name): Typed(variable("given"), type_) for name, type_ in types.items()}
        values_in(phrase, scope.with_locals(inputs), Known.PROSE)


@dataclass(frozen=True)
class AbilityChecks:
    """`scope` is not in play. A card with a text of its own needs no phrases."""

    scope: Scope
    report: Report
    card: str

    def run(self, abilities: tuple[fx.Ability, ...]) -> None:
        seen: set[tuple[str, str]] = set()
        for ability in abilities:
            if (ability.event or ability.zone) and self.scope.names.on_board(self.card):
                self._error(ability.at, "a place does something only when a piece arrives")
                continue
            if ability.event:
                self._trigger(ability)
                others = ("you", "rival") if ability.whose == "anyone" else (ability.whose,)
                moments = {(ability.event, it.replace("this", "you")) for it in others}
                if moments & seen:
                    hint = "join the two in one sentence"
                    self._error(ability.at, "this card waits twice for one event", hint)
                seen |= moments
            if ability.zone:
                self._zone(ability)
            if ability.effect:
                self._effect(ability.effect, ability, is_lasting=ability.is_standing)

    @property
    def _is_composed(self) -> bool:
        return self.scope.names.cards[self.card].text is None

    def _error(self, at: Location, message: str, hint: str = "") -> None:
        self.report.error(at, message, hint, code="bad-effect")

    def _needs_words(self, at: Location, words: object, what: str, key: str) -> None:
        if self._is_composed and not words:
            hint = f"give it {key}, or give the card a 'text'"
            self.report.error(at, f"{what} has no words to print", hint, code="missing-phrase")

    def _trigger(self, ability: fx.Ability) -> None:
        names, at, id_ = self.scope.names, ability.at, ability.event
        event, form = names.file.events[id_], "" if ability.whose == "you" else ability.whose
        key = f"a 'phrase' with '| {form}: ...'" if form else "a 'phrase'"
        self._needs_words(
            at, event.phrase and form in event.phrase.forms, f"the event '{id_}'", key
        )
        if ability.whose == "this":
            if not any(taken.holds == "card" for taken in event.takes.values()):
                self._error(at, f"'{id_}' does not happen to a card", "give it one under 'takes'")
            return
        zone = names.file.zones.get(zone_of(names, ability))
        if zone is None and not event.zone:
            hint = "give the event a 'zone', or write 'in hand:' after it"
            self._error(at, f"it is unclear where this card must lie to notice '{id_}'", hint)
        elif (
            zone and zone.of == "table" and (ability.whose != "you" or is_reaction(names, ability))
        ):
            message = "a card on the table lies open, and speaks to whomever an event happens to"
            self._error(at, message, "write it with 'you', in a zone that everyone sees")
        elif zone and not ability.zone:
            self._holds(zone_of(names, ability), at)

    def _zone(self, ability: fx.Ability) -> None:
        zone = self.scope.names.file.zones[ability.zone]
        self._needs_words(ability.at, zone.name, f"the zone '{ability.zone}'", "a 'name'")
        self._holds(ability.zone, ability.at)
        if ability.is_standing and ability.effect is None:
            self._error(ability.at, "steps cannot last", "name an event too")

    def _holds(self, zone: str, at: Location) -> None:
        held = self.scope.names.slots[zone].type.item
        if self.scope.names.slots[zone].per_place:
            self._error(at, "a card that lies on a place cannot wait or last", "'resolve' it")
        elif held and held.options and self.card not in held.options:
            self._error(at, f"this card can never lie in '{zone}'", "add its deck to what it holds")

    def _effect(self, it: fx.Effect, ability: fx.Ability, *, is_lasting: bool) -> None:
        file = self.scope.names.file
        if ability.is_standing and not isinstance(it, fx.InTurn | fx.KeywordUse):
            message = "while a card lies somewhere, it can only have lasting effects"
            return self._error(it.at, message, "name an event: 'when ...:'")
        match it:
            case fx.KeywordUse(keyword=mention):
                self._keyword(mention, ability, is_lasting=is_lasting)
            case fx.Cancellation() if not ability.event:
                self._error(it.at, "there is no event here to cancel", "begin with 'when ...:'")
            case fx.Conditional(test=mention) | fx.PerItem(count=mention):
                self._term(mention, file.terms[mention.name].phrase, "a 'phrase'")
            case fx.Aimed(who=mention) if mention.name in file.terms:
                term = file.terms[mention.name]
                self._term(mention, term.phrase or term.name, "a 'phrase'")
        for part in it.parts:
            self._effect(part, ability, is_lasting=is_lasting or isinstance(it, fx.Lasting))
        return None

    def _keyword(self, mention: fx.Mention, ability: fx.Ability, *, is_lasting: bool) -> None:
        keyword, name = self.scope.names.file.keywords[mention.name], mention.name
        self._needs_words(mention.at, keyword.phrase, f"the keyword '{name}'", "a 'phrase'")
        if is_lasting and (not keyword.changes or keyword.until):
            reason = "has an end of its own" if keyword.changes else "is no lasting effect"
            hint = "put ';' before it, or name an event at which it happens: 'when ...:'"
            self._error(mention.at, f"'{name}' {reason}", hint)
        elif keyword.changes and not (keyword.until or is_lasting):
            hint = "begin with an event's 'until' and a colon, or with 'while in ZONE:'"
            self._error(mention.at, f"this does not say how long '{name}' lasts", hint)
        elif ability.is_standing and keyword.do:
            self._error(mention.at, f"'{name}' has steps, which nothing here would take")
        self._inputs(mention, keyword.phrase, keyword.takes)

    def _term(self, mention: fx.Mention, phrase: Message | None, key: str) -> None:
        self._needs_words(mention.at, phrase, f"the term '{mention.name}'", key)
        takes = self.scope.names.file.terms[mention.name].takes
        self._inputs(mention, phrase, dict.fromkeys(takes))
        with self.report.catching():
            if mention.inputs and phrase and not any(self._unfilled(mention, phrase, takes)):
                types = {name: self.scope.value(it).type for name, it in mention.inputs.items()}
                check_phrase(phrase, types, self.scope)

    def _inputs(
        self, mention: fx.Mention, phrase: Message | None, takes: Mapping[str, Input | None]
    ) -> None:
        if not (phrase and self._is_composed):
            return
        printed = {it.path.partition(".")[0] for it in phrase.placeholders()}
        for name in sorted((mention.inputs.keys() | mention.targets.keys()) - printed):
            message = f"the phrase of '{mention.name}' does not print its input '{name}'"
            self.report.warning(phrase.at, message, f"put {{{name}}} in it", code="missing-phrase")
        for name in self._unfilled(mention, phrase, takes):
            message = f"the phrase of '{mention.name}' prints '{name}', which only play will tell"
            self._error(mention.at, message, "give it here, or word the phrase without it")
        for formula in mention.inputs.values():
            if str(formula) in self.scope.names.varying:
                message = f"'{formula}' differs with the number of players, and a card serves all"
                self._error(formula.at, message, "give the card a 'text'")

    def _unfilled(
        self, mention: fx.Mention, phrase: Message, takes: Iterable[str]
    ) -> Iterator[str]:
        printed = {it.path.partition(".")[0] for it in phrase.placeholders()}
        given = mention.inputs.keys() | mention.targets.keys()
        return (name for name in takes if name in printed and name not in given)
