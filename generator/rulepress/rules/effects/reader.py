"""Reads a card's `does` into abilities.

does      = sentence {";" sentence}
sentence  = [event ":"] ["in" zone ":"] options
options   = series {"or" series}
series    = item {("," | "and" | "then") item}
item      = lead-in ":" options | "you may" options ["to" options] | "(" does ")" | use
    use       = keyword {input | word of its phrase}
"""

from collections.abc import Collection, Iterator
from dataclasses import replace

from rulepress.definition.game import effects as fx
from rulepress.definition.game.printed_parts import Card
from rulepress.diagnostics import ContentError, did_you_mean
from rulepress.files.yaml.nodes import Scalar
from rulepress.rules.effects.mentions import MentionReader
from rulepress.rules.effects.tokens import Lexicon, T, Token, tokens_of
from rulepress.rules.effects.vocabulary import Vocabulary
from rulepress.rules.planning.calls import HOLDER, THIS, YOU

MOST_DEPTH = 6

_JOINERS = ("and", "then", "or", "to")
_OTHERWISE = ("else", "otherwise")
_LEAD_INS = ("if", "unless", "each", "every", "per", "for", "a", "an", "one", "choose", "until")
_BEFORE_EVENT = ("when", "whenever", "at")
_BEFORE_ZONE = ("while", "this", "card", "is", "in", "from", "on", "your", "the")


def read_abilities(card: Card, vocabulary: Vocabulary) -> tuple[fx.Ability, ...]:
    """With `when`, all that the card does is one ability."""
    moment = fx.Ability(card.where("do"), None)
    if card.when:
        moment = _EffectReader(card.when, vocabulary).moment_alone()
    if not card.does:
        return (moment,)
    reader = _EffectReader(card.does, vocabulary)
    if card.when:
        return (replace(moment, effect=reader.all_at(moment)),)
    return tuple(reader.abilities())


class _EffectReader:
    def __init__(self, source: Scalar, vocabulary: Vocabulary) -> None:
        self._tokens, self._index, self._depth = tokens_of(source), 0, 0
        self._vocabulary, self._file = vocabulary, vocabulary.file
        self._known: Collection[str] = ()

    def abilities(self) -> Iterator[fx.Ability]:
        """All the sentences that wait for nothing are one ability, which comes first."""
        plain, waiting = list[fx.Effect](), list[fx.Ability]()
        while not (plain or waiting) or self._next.text:
            moment = self._moment()
            self._enter(moment)
            effect = self._options()
            if moment.event or moment.zone:
                waiting.append(replace(moment, effect=effect))
            else:
                plain.append(effect)
            self._expect(";", "")
        if plain:
            yield fx.Ability(plain[0].at, _joined(fx.Sentences, plain))
        yield from waiting

    def all_at(self, moment: fx.Ability) -> fx.Effect:
        self._enter(moment)
        effect = self._sentences()
        self._expect("")
        return effect

    def moment_alone(self) -> fx.Ability:
        moment = self._moment()
        if not (moment.event or moment.zone) or self._next.text not in ("", ";"):
            raise self._unknown(
                "event", self._vocabulary.events.spelled, "declare it under 'events'"
            )
        return moment

    @property
    def _next(self) -> Token:
        return self._tokens[self._index]

    def _skip(self, *texts: str) -> bool:
        found = self._next.text in texts
        self._index += found and bool(self._next.text)
        return found

    def _expect(self, *texts: str) -> None:
        if not self._skip(*texts):
            hint = "a bracket has no partner" if ")" in (*texts, self._next.text) else ""
            found = f"'{self._next.text}'" if self._next.text else "the end"
            message = f"expected '{texts[0] or ';'}' here, not {found}"
            raise ContentError.at(self._next.at, message, hint, code="bad-effect")

    def _enter(self, moment: fx.Ability) -> None:
        told = (fx.THEY, *self._file.events[moment.event].takes) if moment.event else ()
        self._known = {YOU, THIS, HOLDER, *told}

    def _named(self, lexicon: Lexicon[T], *, whole: bool = False) -> T | None:
        """With `whole`, only if no word follows it."""
        found = lexicon.at(self._tokens, self._index)
        if not found or (whole and self._tokens[self._index + found[1]].is_word):
            return None
        self._index += found[1]
        return found[0]

    def _unknown(self, noun: str, known: list[str], otherwise: str) -> ContentError:
        rest = self._tokens[self._index :]
        words = rest[: max(1, next(at for at, token in enumerate(rest) if not token.is_word))]
        typed = words[0].through(words[0] if noun == "keyword" else words[-1])
        hint = did_you_mean(typed.text, known) or otherwise
        if not words[0].is_word:
            return ContentError.at(typed.at, f"the {noun} is missing here", code="bad-effect")
        message = f"no {noun} called '{typed.text}'"
        return ContentError.at(typed.at, message, hint, code="unknown-name", subject=typed.text)

    def _moment(self) -> fx.Ability:
        """An event, a zone, both in either order, or neither."""
        moment = fx.Ability(self._next.at, None)
        for _ in range(2):
            start, events = self._index, self._vocabulary.events
            if not moment.event:
                event = self._event_here()
                if not event and self._skip(*_BEFORE_EVENT) and not (event := self._event_here()):
                    raise self._unknown("event", events.spelled, "declare it under 'events'")
                if event:
                    moment = replace(moment, event=event[0], whose=event[1])
            if start == self._index and not moment.zone and self._next.text in ("in", "while"):
                while not (zone := self._named(self._vocabulary.zones)):
                    if not self._skip(*_BEFORE_ZONE):
                        raise self._unknown("zone", self._vocabulary.zones.spelled, "")
                moment = replace(moment, zone=zone)
            if start < self._index:
                self._expect(":", ",", "", ";")
        return moment

    def _event_here(self) -> tuple[str, fx.Whose] | None:
        """An event may share its name with a keyword, which a colon then tells apart."""
        start, is_keyword = self._index, self._vocabulary.keywords.at(self._tokens, self._index)
        event = self._named(self._vocabulary.events, whole=True)
        follows_when = start > 0 and self._tokens[start - 1].text in _BEFORE_EVENT
        if event and is_keyword and not follows_when and self._next.text != ":" and self._known:
            self._index, event = start, None
        return event

    def _sentences(self) -> fx.Effect:
        sentences = [self._options()]
        while self._skip(";") and self._next.text not in ("", ")"):
            sentences.append(self._options())
        return _joined(fx.Sentences, sentences)

    def _options(self) -> fx.Effect:
        self._depth += 1
        if self._depth > MOST_DEPTH:
            message = f"effects are nested more than {MOST_DEPTH} deep"
            raise ContentError.at(self._next.at, message, "make a keyword", code="over-limit")
        options = [self._series()]
        while self._joiner("or"):
            options.append(self._series())
        self._depth -= 1
        return _joined(fx.Choice, options)

    def _series(self) -> fx.Effect:
        stages = [[self._item()]]
        while self._joiner("and") or self._comma() or self._ahead(",") == "then":
            if self._joiner("then"):
                stages.append([])
            stages[-1].append(self._item())
        return _joined(fx.InStages, [_joined(fx.InTurn, items) for items in stages])

    def _ahead(self, *marks: str) -> str:
        """The next word, past one of these marks."""
        return self._tokens[self._index + (self._next.text in marks)].text

    def _comma(self) -> bool:
        return self._ahead(",") not in (*_JOINERS, *_OTHERWISE) and self._skip(",")

    def _joiner(self, word: str) -> bool:
        marks = (",", ";") if word == "or" else (",",)
        if self._ahead(*marks) != word:
            return False
        self._skip(*marks)
        return self._skip(word)

    def _item(self) -> fx.Effect:
        self._skip("then")
        first = self._next
        if first.text in _OTHERWISE:
            message = f"this '{first.text}' follows no 'if'"
            raise ContentError.at(first.at, message, "delete it", code="bad-effect")
        if self._skip("("):
            effect = self._sentences()
            self._expect(")")
            return effect
        if self._is_offer(self._index):
            self._index += 1 + (first.text != "may")
            effect = self._options()
            return fx.Offer(first.at, effect, self._options() if self._joiner("to") else None)
        if led_in := self._led_in():
            return led_in
        if name := self._named(self._vocabulary.keywords):
            keyword = self._file.keywords[name]
            if keyword.lost_keys:
                raise ContentError([])
            head = first.through(self._tokens[self._index - 1])
            reader = MentionReader(
                self._vocabulary, name, head, keyword.takes, keyword.phrase, self._known
            )
            return fx.KeywordUse(head.at, self._mention(reader))
        if self._skip("cancel"):
            self._skip("it")
            return fx.Cancellation(first.at)
        if first.text in _BEFORE_EVENT:
            message = "an event can only begin a sentence"
            raise ContentError.at(first.at, message, "put ';' before it", code="bad-effect")
        raise self._unknown(
            "keyword", self._vocabulary.keywords.spelled, "declare it under 'keywords'"
        )

    def _is_offer(self, index: int) -> bool:
        ahead = [token.text for token in self._tokens[index : index + 2]]
        return ahead[0] == "may" or ahead in (["you", "may"], ["they", "may"])

    def _mention(self, reader: MentionReader) -> fx.Mention:
        def ends_at(index: int, could_belong: bool) -> bool:
            word, after = self._tokens[index].text, index + 1
            starts_effect = (
                self._vocabulary.keywords.at(self._tokens, after)
                or self._tokens[after].text in ("(", "cancel", "if", "each")
                or self._is_offer(after)
            )
            return word in (*_JOINERS, *_OTHERWISE) and bool(starts_effect or not could_belong)

        mention, self._index = reader.read(self._tokens, self._index, ends_at)
        return mention

    def _led_in(self) -> fx.Effect | None:
        """A condition, a group, a player, a count or a duration, and what it leads to."""
        first, start = self._next, self._index
        rest = self._tokens[start:]
        has_colon = next(token.text for token in rest if not token.is_word) == ":"
        if until := self._named(self._vocabulary.durations, whole=True):
            return fx.Lasting(first.at, self._body(), until)
        is_term = has_colon and self._vocabulary.terms.at(self._tokens, start)
        if self._vocabulary.keywords.at(self._tokens, start) and not is_term:
            return None
        if first.text == "until":
            raise self._unknown(
                "duration", self._vocabulary.durations.spelled, "give an event an 'until'"
            )
        if not self._skip(*_LEAD_INS):
            if not has_colon:
                return None
            who = self._who(fx.THEY)
            return fx.Aimed(first.at, self._body(), "named", who)
        if first.text in ("if", "unless"):
            test, effect = self._term(), self._body()
            otherwise = None
            if self._ahead(",", ";") in _OTHERWISE:
                self._index += 1 + (not self._next.is_word)
                self._skip(":", ",")
                otherwise = self._options()
            return fx.Conditional(first.at, effect, test, first.text == "unless", otherwise)
        if first.text in ("per", "for"):
            self._skip("each")
            count = self._term()
            return fx.PerItem(first.at, self._body(), count)
        if first.text == "choose" and self._skip("one", "a", "an") and self._next.text == ":":
            return self._body()
        who = self._who(fx.RIVAL, fx.ANY_PLAYER)
        return fx.Aimed(first.at, self._body(), "each" if first.text[0] == "e" else "one", who)

    def _body(self) -> fx.Effect:
        if not self._skip(":", ","):
            message = "a colon is missing here"
            hint = "as in 'each rival: lose 1 coin'"
            raise ContentError.at(self._next.at, message, hint, code="bad-effect")
        return self._options()

    def _who(self, *built_in: str) -> fx.Mention:
        first = self._next
        if first.text in built_in and first.text not in self._file.terms:
            self._index += 1
            return fx.Mention(first.text, first.at)
        return self._term(built_in)

    def _term(self, others: tuple[str, ...] = ()) -> fx.Mention:
        first, terms = self._next, self._vocabulary.terms
        if not (name := self._named(terms)):
            raise self._unknown(
                "term", [*others, *terms.spelled], "declare it under 'terms', with a 'phrase'"
            )
        term, head = self._file.terms[name], first.through(self._tokens[self._index - 1])
        takes = dict.fromkeys(term.takes)
        reader = MentionReader(self._vocabulary, name, head, takes, term.phrase, self._known)
        return self._mention(reader)


def _joined(kind: type[fx.Several], effects: list[fx.Effect]) -> fx.Effect:
    return effects[0] if len(effects) == 1 else kind(effects[0].at, tuple(effects))
