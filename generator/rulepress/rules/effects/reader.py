"""Reads a card's `does` into abilities.

does      = [sentences] {moment ":" sentences}
sentences = options {";" options}
options   = series {"or" series}
series    = item {("," | "and" | "then") item}
item      = lead-in ":" options | "you may" options ["to" options] | "(" sentences ")" | use
use       = keyword {input | word of its phrase} [condition | count | duration]
"""

from collections.abc import Collection, Iterator
from dataclasses import replace

from rulepress.definition.game import effects as fx
from rulepress.definition.game.printed_parts import Card
from rulepress.diagnostics import ContentError
from rulepress.rules.effects.cursor import Cursor
from rulepress.rules.effects.mentions import MentionReader
from rulepress.rules.effects.moments import BEFORE_EVENT, read_moment, read_when
from rulepress.rules.effects.vocabulary import Vocabulary
from rulepress.rules.planning.calls import HOLDER, THIS, YOU

MOST_DEPTH = 6

_JOINERS = ("and", "then", "or", "to")
_OTHERWISE = ("else", "otherwise")
_CONDITIONS = ("if", "unless")
_COUNTS = ("per", "for")
_EACH = ("each", "every")
_ONE = ("a", "an", "one", "target", "choose")


def read_abilities(card: Card, vocabulary: Vocabulary) -> tuple[fx.Ability, ...]:
    moment = read_when(Cursor(card.when), vocabulary) if card.when else None
    if card.does:
        return tuple(_EffectReader(Cursor(card.does), vocabulary).abilities(moment))
    return (moment or fx.Ability(card.where("do"), None),)


class _EffectReader:
    def __init__(self, cursor: Cursor, vocabulary: Vocabulary) -> None:
        self._cursor, self._vocabulary, self._file = cursor, vocabulary, vocabulary.file
        self._known: Collection[str] = ()
        self._depth = 0

    def abilities(self, when: fx.Ability | None) -> Iterator[fx.Ability]:
        """As on a printed card, a moment governs all that follows it, as far as the next one."""
        cursor = self._cursor
        moment = read_moment(cursor, self._vocabulary)
        if moment and when:
            message = "this card has a 'when' already"
            raise ContentError.at(moment.at, message, "say it once", code="conflicting-keys")
        moment = moment or when or fx.Ability(cursor.next.at, None)
        while moment:
            told = (fx.THEY, *self._file.events[moment.event].takes) if moment.event else ()
            self._known = {YOU, THIS, HOLDER, *told}
            sentences, later = [self._options()], None
            while cursor.skip(";") and cursor.next.text:
                if later := read_moment(cursor, self._vocabulary):
                    break
                sentences.append(self._options())
            yield replace(moment, effect=_joined(fx.Sentences, sentences))
            moment = later
        cursor.expect("")

    def _options(self) -> fx.Effect:
        self._depth += 1
        if self._depth > MOST_DEPTH:
            message, at = f"effects are nested more than {MOST_DEPTH} deep", self._cursor.next.at
            raise ContentError.at(at, message, "make a keyword", code="over-limit")
        options = [self._series()]
        while self._joiner("or"):
            options.append(self._series())
        self._depth -= 1
        return _joined(fx.Choice, options)

    def _series(self) -> fx.Effect:
        stages = [[self._item()]]
        while self._joiner("and") or self._comma() or self._cursor.past(",") == "then":
            if self._joiner("then"):
                stages.append([])
            stages[-1].append(self._item())
        return _joined(fx.InStages, [_joined(fx.InTurn, items) for items in stages])

    def _comma(self) -> bool:
        return self._cursor.past(",") not in (*_JOINERS, *_OTHERWISE) and self._cursor.skip(",")

    def _joiner(self, word: str) -> bool:
        marks = (",", ";") if word == "or" else (",",)
        if self._cursor.past(*marks) != word:
            return False
        self._cursor.skip(*marks)
        return self._cursor.skip(word)

    def _item(self) -> fx.Effect:
        cursor, vocabulary = self._cursor, self._vocabulary
        cursor.skip("then")
        first = cursor.next
        if first.text in _OTHERWISE:
            raise cursor.fault(f"this '{first.text}' follows no 'if'", "delete it")
        if cursor.skip("("):
            sentences = [self._options()]
            while cursor.skip(";") and cursor.next.text != ")":
                sentences.append(self._options())
            cursor.expect(")")
            return _joined(fx.Sentences, sentences)
        if self._is_offer(0):
            cursor.index += 1 + (first.text != "may")
            effect = self._options()
            return fx.Offer(first.at, effect, self._options() if self._joiner("to") else None)
        if first.text in BEFORE_EVENT and not cursor.sees(vocabulary.keywords):
            hint = "put ';' before it; to wait only for a time, let an 'if' test a lasting effect"
            raise cursor.fault("an event can only begin a sentence", hint)
        if led_in := self._led_in():
            return led_in
        if cursor.sees(vocabulary.keywords):
            return self._qualified(self._use())
        if cursor.skip("cancel"):
            cursor.skip("it")
            return self._qualified(fx.Cancellation(first.at))
        raise cursor.unknown("keyword", vocabulary.keywords.spelled, "declare it under 'keywords'")

    def _is_offer(self, distance: int) -> bool:
        first, second = self._cursor.peek(distance), self._cursor.peek(distance + 1)
        return first == "may" or (first in ("you", "they") and second == "may")

    def _starts_effect(self, distance: int) -> bool:
        return (
            self._cursor.sees(self._vocabulary.keywords, distance)
            or self._cursor.peek(distance) in ("(", "cancel", "if", *_EACH)
            or self._is_offer(distance)
        )

    def _use(self) -> fx.KeywordUse:
        cursor, vocabulary, first = self._cursor, self._vocabulary, self._cursor.next
        name = cursor.named(vocabulary.keywords) or ""
        keyword, head = self._file.keywords[name], cursor.since(first)
        if keyword.lost_keys:
            raise ContentError([])

        def ends_here(could_belong: bool) -> bool:
            word = cursor.next.text
            if cursor.sees(vocabulary.durations):
                return bool(keyword.changes and not keyword.until) or not could_belong
            if word in (*_CONDITIONS, *_COUNTS):
                distance = 1 + (cursor.peek(1) in (*_EACH, "not"))
                return cursor.sees(vocabulary.terms, distance) or not could_belong
            return word in (*_JOINERS, *_OTHERWISE) and (self._starts_effect(1) or not could_belong)

        reader = MentionReader(vocabulary, name, head, keyword.takes, keyword.phrase, self._known)
        return fx.KeywordUse(head.at, reader.read(cursor, ends_here))

    def _qualified(self, effect: fx.Effect) -> fx.Effect:
        """What could lead in to one keyword can follow it instead: `draw 1 if last`."""
        cursor = self._cursor
        if until := cursor.named(self._vocabulary.durations):
            return self._qualified(fx.Lasting(effect.at, effect, until))
        if cursor.next.text in _CONDITIONS:
            test, unless = self._condition()
            return fx.Conditional(effect.at, effect, test, unless, self._otherwise())
        if cursor.skip(*_COUNTS):
            cursor.skip(*_EACH)
            return self._qualified(fx.PerItem(effect.at, effect, self._term()))
        return effect

    def _led_in(self) -> fx.Effect | None:
        """A duration, a condition, a count, a group or a player, and what it leads to."""
        cursor, vocabulary, first = self._cursor, self._vocabulary, self._cursor.next
        has_colon = cursor.peek(len(cursor.words_ahead)) == ":"
        if until := cursor.named(vocabulary.durations):
            return fx.Lasting(first.at, self._body(), until)
        if cursor.sees(vocabulary.keywords) and not (has_colon and cursor.sees(vocabulary.terms)):
            return None
        if first.text == "until":
            raise cursor.unknown(
                "duration", vocabulary.durations.spelled, "give an event an 'until'"
            )
        if first.text in _CONDITIONS:
            (test, unless), effect = self._condition(), self._body()
            return fx.Conditional(first.at, effect, test, unless, self._otherwise())
        if cursor.skip(*_COUNTS):
            cursor.skip(*_EACH)
            count = self._term()
            return fx.PerItem(first.at, self._body(), count)
        if cursor.skip(*_EACH, *_ONE):
            if first.text == "choose" and cursor.skip(*_ONE) and cursor.next.text == ":":
                return self._body()
            who = self._who(fx.RIVAL, fx.ANY_PLAYER)
            return fx.Aimed(first.at, self._body(), "each" if first.text in _EACH else "one", who)
        if has_colon or first.text == fx.THEY:
            who = self._who(fx.THEY)
            return fx.Aimed(first.at, self._body(), "named", who)
        return None

    def _condition(self) -> tuple[fx.Mention, bool]:
        """The term, and whether it must not hold."""
        cursor, unless = self._cursor, self._cursor.next.text == "unless"
        cursor.index += 1
        is_negated = not cursor.sees(self._vocabulary.terms) and cursor.skip("not")
        test = self._term()
        if cursor.next.text in ("and", "or") and cursor.sees(self._vocabulary.terms, 1):
            raise cursor.fault("a condition is one term", "declare a term that says both")
        return test, unless != is_negated

    def _otherwise(self) -> fx.Effect | None:
        cursor = self._cursor
        if cursor.past(",", ";") not in _OTHERWISE:
            return None
        cursor.index += 1 + (not cursor.next.is_word)
        cursor.skip(":", ",")
        return self._options()

    def _body(self) -> fx.Effect:
        if not (self._cursor.skip(":", ",") or self._starts_effect(0)):
            raise self._cursor.fault("a colon is missing here", "as in 'each rival: lose 1 coin'")
        return self._options()

    def _who(self, *built_in: str) -> fx.Mention:
        cursor, first = self._cursor, self._cursor.next
        term = self._vocabulary.terms.at(cursor.tokens, cursor.index)
        # `rivals`, which a game may declare, is not what `rival` names.
        if first.text in built_in and not (term and (term[1] > 1 or term[0] == first.text)):
            cursor.index += 1
            if [cursor.peek(distance) for distance in range(3)] == ["of", "your", "choice"]:
                cursor.index += 3
            return fx.Mention(first.text, first.at)
        return self._term(built_in)

    def _term(self, others: tuple[str, ...] = ()) -> fx.Mention:
        cursor, terms, first = self._cursor, self._vocabulary.terms, self._cursor.next
        if not (name := cursor.named(terms)):
            hint = "declare it under 'terms', with a 'phrase'"
            raise cursor.unknown("term", [*others, *terms.spelled], hint)

        def ends_here(could_belong: bool) -> bool:
            is_joiner = cursor.next.text in (*_JOINERS, *_OTHERWISE, *_CONDITIONS)
            return not could_belong and (is_joiner or self._starts_effect(0))

        term, head = self._file.terms[name], cursor.since(first)
        takes = dict.fromkeys(term.takes)
        reader = MentionReader(self._vocabulary, name, head, takes, term.phrase, self._known)
        return reader.read(cursor, ends_here)


def _joined(kind: type[fx.Several], effects: list[fx.Effect]) -> fx.Effect:
    return effects[0] if len(effects) == 1 else kind(effects[0].at, tuple(effects))
