"""Composes what a card says from what it does.

Each keyword has a phrase, and each way of joining effects is a whole message of Rulepress's own.
A joiner asks its parts for a form, as in `each rival {effect:they}`. Where a part lacks that form,
the joiner's form `simple` is used, which asks for none.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial, reduce

from rulepress.compose.markdown.tokens import escape
from rulepress.compose.prose.phrasing import Argument, Phrasing, Shown
from rulepress.definition.game import effects as fx
from rulepress.definition.messages import Message, Placeholder, parse_message
from rulepress.definition.tool_words import tool_words
from rulepress.diagnostics import ContentError
from rulepress.rules.effects.triggers import is_reaction, zone_of
from rulepress.rules.expressions.own_facts import scope_on_card
from rulepress.rules.expressions.placeholders import Known, values_in
from rulepress.rules.program.code import constant
from rulepress.rules.program.types import NOTHING, PLAYER, Type, Typed

PLAIN = "plain"
"""A form of every phrase that says what to do, and of a list of those: it can follow "you may".
A lasting effect says how things are, so it has none."""
SIMPLE = "simple"

_FULL_STOP = re.compile(r"(?<!\.)[.。।۔](?=[\u2066-\u2069\u200e\u200f\u202c\]]*$)")

Clause = Callable[[str], str]
"""Gives the words in a form, with no full stop."""


class _LacksFormError(Exception):
    pass


@dataclass(frozen=True)
class EffectWording:
    words: Phrasing
    lacking: dict[Message, str] = field(default_factory=dict)
    """The phrases that would read better with another form, and that form."""
    insists: bool = True
    assumes_forms: bool = False
    """To learn which forms are asked for, every phrase is taken to have them."""

    def card_text(self, card: str) -> str:
        """Its own text, or else a line for each sentence of its `does`."""
        names = self.words.game.names
        if text := names.cards[card].text:
            return self.words.within(text, scope_on_card(self.words.scope, card), {}, Known.PROSE)
        return "\n".join(map(self.ability, names.abilities.get(card, ())))

    def in_effect(self, card: str, *, waiting: bool) -> str:
        """On one line, what it says for when it is resolved, or for when it is set off."""
        names = self.words.game.names
        if names.cards[card].text:
            return self.on_one_line(self.card_text(card))
        own = (
            it for it in names.abilities[card] if not it.is_standing and bool(it.event) == waiting
        )
        return self.on_one_line("\n".join(map(self.ability, own)))

    def ability(self, it: fx.Ability) -> str:
        if it.effect is None:
            return ""
        if not (it.event or it.zone):
            return "\n".join(self._each_sentence(it.effect))
        return self._sentence(lambda wording: wording._waiting(it))

    def on_one_line(self, text: str) -> str:
        return reduce(
            lambda first, second: self.words.tool("does-sentences", first=first, second=second),
            text.split("\n"),
        )

    def answer(self, shown: Shown) -> str:
        """An option on a card is told by what it does."""
        if not shown.type.effects or not isinstance(shown.value, int):
            return self.words.show(shown)
        if shown.value == 0:
            return self.words.tool("do-nothing")
        return self.sentences(shown.type.effects[shown.value - 1])

    def sentences(self, it: fx.Effect) -> str:
        return self.on_one_line("\n".join(self._each_sentence(it)))

    def _each_sentence(self, it: fx.Effect) -> list[str]:
        parts = it.effects if isinstance(it, fx.Sentences) else (it,)
        return [self._sentence(partial(EffectWording._clause, it=part)) for part in parts]

    def _sentence(self, clause: Callable[["EffectWording"], str]) -> str:
        try:
            text = clause(self)
        except _LacksFormError:
            # A translated joiner has no `simple` to fall back on.
            text = clause(replace(self, insists=False))
        return self.words.tool("does-sentence", effect=text)

    def _waiting(self, it: fx.Ability) -> str:
        names, file = self.words.game.names, self.words.game.file
        assert it.effect
        clause = self._of(it.effect)
        if it.event:
            phrase, form = file.events[it.event].phrase, "" if it.whose == "you" else it.whose
            lead_in = self._lead_in(phrase, form, it.event)
            if is_reaction(names, it):
                zone = self._zone(zone_of(names, it))
                return self._joined("does-reaction", "", event=lead_in, zone=zone, effect=clause)
            clause = partial(self._joined, "does-when", event=lead_in, effect=clause)
        if it.zone and not (it.event and it.zone == file.events[it.event].zone):
            id_ = "does-while-yours" if file.zones[it.zone].of == "player" else "does-while"
            return self._joined(id_, "", zone=self._zone(it.zone), effect=clause)
        return clause("")

    def _zone(self, id_: str) -> Clause:
        name = self.words.game.file.zones[id_].name
        return partial(self._phrase, name, {}) if name else lambda _: _as_words(id_)

    def _of(self, it: fx.Effect) -> Clause:
        return partial(self._clause, it)

    def _clause(self, it: fx.Effect, form: str = "") -> str:
        file, joined = self.words.game.file, self._joined
        match it:
            case fx.KeywordUse(keyword=mention):
                if form == PLAIN and file.keywords[mention.name].changes and self.insists:
                    raise _LacksFormError
                return self._mention(mention, file.keywords[mention.name].phrase, form)
            case fx.Cancellation():
                return self._phrase(tool_words()["does-cancel"].text, {}, form)
            case fx.InTurn():
                return self._in_turn(it, form)
            case fx.Choice() if len(it.effects) == 2 and _are_single(it.effects):
                return self._listed("does-or", it.effects, form)
            case fx.Choice():
                options = partial(self._listed, "does-options", it.effects)
                return joined("does-choose", form, options=options)
            case fx.Offer(reward=None):
                return joined("does-may", form, effect=self._of(it.effect))
            case fx.Offer(reward=fx.Effect() as reward):
                return joined(
                    "does-price", form, price=self._of(it.effect), effect=self._of(reward)
                )
            case fx.Conditional():
                return self._conditional(it, form)
            case fx.Aimed():
                return self._aimed(it, form)
            case fx.PerItem():
                effect = partial(self._alone, it.effect)
                return joined("does-per", form, thing=self._term(it.count), effect=effect)
            case fx.Lasting():
                until = self._lead_in(file.events[it.until].until, "", it.until)
                return joined("does-until", form, until=until, effect=self._of(it.effect))
        raise NotImplementedError(f"there are no words for {it}")

    def _alone(self, it: fx.Effect, form: str) -> str:
        """In "draw a card and gain a coin for each…", the count would seem to be the coin's."""
        if form and it.parts and self.insists:
            raise _LacksFormError
        return self._clause(it, form)

    def _in_turn(self, it: fx.InTurn, form: str) -> str:
        """A condition or a choice reaches to the end of its sentence, so each has its own."""
        if isinstance(it, fx.InStages) and all(map(_is_plain, it.effects)):
            return self._listed("does-then", it.effects, form)
        if _are_single(it.effects):
            return self._listed("does-and", it.effects, form, between="does-list")
        *earlier, last = it.effects
        first = earlier[0] if len(earlier) == 1 else type(it)(it.at, tuple(earlier))
        return self._joined("does-after", form, first=self._of(first), second=self._of(last))

    def _conditional(self, it: fx.Conditional, form: str) -> str:
        id_, effect = "does-unless" if it.unless else "does-if", self._of(it.effect)
        first = partial(self._joined, id_, condition=self._term(it.test), effect=effect)
        if it.otherwise is None:
            return first(form)
        return self._joined("does-otherwise", form, first=first, second=self._of(it.otherwise))

    def _aimed(self, it: fx.Aimed, form: str) -> str:
        effect = self._of(it.effect)
        if it.who.name in self.words.game.file.terms:
            return self._joined(f"does-{it.how}", form, who=self._term(it.who), effect=effect)
        return self._joined(f"does-{it.how}-{it.who.name}", form, effect=effect)

    def _term(self, mention: fx.Mention) -> Clause:
        term = self.words.game.file.terms[mention.name]
        return partial(self._mention, mention, term.phrase or term.name)

    def _listed(self, id_: str, parts: Sequence[fx.Effect], form: str, between: str = "") -> str:
        """A list is in whatever form its items are in."""

        def pair(id_: str, first: str, second: str) -> str:
            return self.words.filled(
                tool_words()[id_].text, {"first": first, "second": second}, form
            )

        *texts, last = (self._clause(part, form) for part in parts)
        return pair(id_, reduce(partial(pair, between or id_), texts), last)

    def _joined(self, id_: str, form: str, /, **parts: Argument) -> str:
        message = tool_words()[id_].text
        forms = self.words.language.translated(message).forms
        if form not in forms and self.insists:
            raise _LacksFormError
        try:
            return self.words.filled(message, parts, form)
        except _LacksFormError:
            if form or SIMPLE not in forms:
                raise
            return self.words.filled(message, parts, SIMPLE)

    def _mention(self, mention: fx.Mention, phrase: Message | None, form: str) -> str:
        """Where the card has a text of its own, a phrase may be missing or not fit."""
        try:
            if phrase:
                return self._phrase(phrase, self._arguments(mention, phrase), form)
        except ContentError:
            pass
        return " ".join(map(_as_words, (mention.name, *map(str, mention.inputs.values()))))

    def _arguments(self, mention: fx.Mention, phrase: Message) -> dict[str, Argument]:
        words, names = self.words, self.words.game.names
        keyword = names.file.keywords.get(mention.name)
        takes = keyword.takes if keyword and keyword.phrase is phrase else {}
        inputs = {name: Typed(constant(None), PLAYER) for name in mention.targets}
        for name, formula in mention.inputs.items():
            if name in takes and takes[name].is_holding:
                value = Typed(constant(str(formula).rpartition(".")[2]), NOTHING)
            else:
                value = words.scope.value(formula)
            inputs[name] = replace(value, type=names.printed_type(takes[name])) if takes else value
        arguments: dict[str, Argument] = {}
        for path, typed in values_in(phrase, words.scope.with_locals(inputs), Known.PROSE).items():
            # On a card, another card is named and not drawn.
            type_ = Type("word") if typed.type.kind == "card" else typed.type
            arguments[path] = Shown(words.table.evaluate(typed, phrase.at), type_)
        chosen = {
            name: tool_words()[f"does-{'every' if mention.to_each else 'a'}-{it}"].text
            for name, it in mention.targets.items()
        }
        return arguments | chosen

    def _phrase(self, phrase: Message, arguments: dict[str, Argument], form: str) -> str:
        """One that is typed as a sentence gets a small letter. Any other is left as it is."""
        language = self.words.language
        forms = language.translated(phrase).forms
        if form not in (*forms, PLAIN) and self.insists and not self.assumes_forms:
            self.lacking.setdefault(phrase, form)
            raise _LacksFormError
        text, is_sentence = _FULL_STOP.subn("", self.words.filled(phrase, arguments, form))
        first = next(iter(parse_message(forms.get(form, forms[""]))), "")
        starts_with_name = isinstance(first, Placeholder) and not first.cases
        return language.lowered(text) if is_sentence and not starts_with_name else text

    def _lead_in(self, phrase: Message | None, form: str, id_: str) -> str:
        if phrase is None:
            return _as_words(id_)
        return self.words.language.lowered(self.words.name(phrase, form))


def _are_single(effects: Sequence[fx.Effect]) -> bool:
    return all(isinstance(it, fx.KeywordUse | fx.Cancellation) for it in effects)


def _is_plain(effect: fx.Effect) -> bool:
    return _are_single(effect.effects if isinstance(effect, fx.InTurn) else [effect])


def _as_words(id_: str) -> str:
    return escape(id_.replace("_", " "))
