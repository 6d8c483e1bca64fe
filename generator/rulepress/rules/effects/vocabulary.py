"""The words that a game's cards can use, worked out once for all of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import get_args

from rulepress.definition.game.effects import Whose
from rulepress.definition.game.keywords import Input
from rulepress.definition.messages import Message, Parts, Placeholder, parse_message
from rulepress.rules.effects.tokens import Lexicon, Words, words_of
from rulepress.rules.expressions.names import Names

_WHOSE_BY_WORDS: dict[Words, Whose] = {
    (): "you",
    ("you",): "you",
    ("rival",): "rival",
    ("a", "rival"): "rival",
    ("anyone",): "anyone",
    ("this",): "this",
}


class Vocabulary:
    """A thing goes by its id, with spaces or underscores, and by what it is called in print."""

    def __init__(self, names: Names) -> None:
        self.names, self.file = names, names.file
        self._values: dict[Input | None, Lexicon[str]] = {}
        self._fillers: dict[Message | None, frozenset[str]] = {}

    @cached_property
    def keywords(self) -> Lexicon[str]:
        keywords = Lexicon({words_of(id_): str(id_) for id_ in self.file.keywords})
        for id_ in self.file.keywords:
            first, *others = words_of(id_)
            keywords.add((f"{first}s", *others), str(id_), is_guess=True)
        _add_beginnings(keywords, {id_: it.phrase for id_, it in self.file.keywords.items()})
        return keywords

    @cached_property
    def terms(self) -> Lexicon[str]:
        terms = self._named(self.file.terms)
        for id_, term in self.file.terms.items():
            for words in self._spellings(term.phrase) if not term.takes else ():
                terms.add(words, str(id_))
        _add_beginnings(terms, {id_: it.phrase for id_, it in self.file.terms.items()})
        return terms

    @cached_property
    def zones(self) -> Lexicon[str]:
        return self._named(self.file.zones)

    @cached_property
    def events(self) -> Lexicon[tuple[str, Whose]]:
        """With or without the word that leads in, as `when` or `at`."""
        events: Lexicon[tuple[str, Whose]] = Lexicon()
        for id_, event in self.file.events.items():
            for whose in get_args(Whose):
                for words in self._spellings(event.phrase, "" if whose == "you" else whose):
                    events.add(words, (str(id_), whose))
                    events.add(words[1:], (str(id_), whose))
            for words, whose in _WHOSE_BY_WORDS.items():
                events.add((*words, *words_of(id_)), (str(id_), whose))
            events.add((*words_of(id_), "this"), (str(id_), "this"))
        return events

    @cached_property
    def durations(self) -> Lexicon[str]:
        durations: Lexicon[str] = Lexicon()
        for id_, event in self.file.events.items():
            for words in self._spellings(event.until, ""):
                durations.add(words, str(id_))
                durations.add(("until", *words_of(id_)), str(id_))
        return durations

    def values_for(self, taken: Input | None) -> Lexicon[str]:
        """The names that an input can be given. A term's inputs, which have no type, take any."""
        if taken not in self._values:
            names = self.names
            if taken is None:
                ids: Iterable[str] = [*self.file.numbers, *self.file.words, *names.cards]
            elif taken.holds == "number":
                ids = self.file.numbers
            else:
                ids = sorted(names.printed_type(taken).options)
            self._values[taken] = self._named(ids)
        return self._values[taken]

    def filler(self, phrase: Message | None) -> frozenset[str]:
        """A card may repeat any words of a phrase: `draw 2 cards`."""
        if phrase not in self._fillers:
            words = {word for spelling in self._spellings(phrase) for word in spelling}
            self._fillers[phrase] = frozenset(words | {_other_number(word) for word in words})
        return self._fillers[phrase]

    def _spellings(self, message: Message | None, form: str | None = None) -> Iterator[Words]:
        """The words of one form of a name or a phrase, or of each."""
        if message:
            message.placeholders()
            for name, text in message.forms.items():
                if name == form or (form is None and name != "gender"):
                    yield words_of(" ".join(self._printed(parse_message(text))))

    def _printed(self, parts: Parts) -> Iterator[str]:
        """Every case in turn, with names written out and values left out."""
        for part in parts:
            if isinstance(part, str):
                yield part
            elif isinstance(part, Placeholder) and part.cases:
                yield from (text for _, inner in part.cases for text in self._printed(inner))
            elif isinstance(part, Placeholder) and (name := self.names.labels.get(part.path)):
                yield name.forms.get(part.form, name.forms[""])

    def _named(self, ids: Iterable[str]) -> Lexicon[str]:
        named = Lexicon({words_of(id_): str(id_) for id_ in ids})
        for id_ in list(named.entries.values()):
            for words in self._spellings(self.names.labels.get(id_)):
                named.add(words, id_)
        for (*first, last), id_ in list(named.entries.items()):
            named.add((*first, _other_number(last)), id_, is_guess=True)
        return named


def _add_beginnings(lexicon: Lexicon[str], phrases: dict[str, Message | None]) -> None:
    """A phrase's words before its first placeholder name it, unless another begins the same way."""
    begun: dict[Words, set[str]] = defaultdict(set)
    for id_, phrase in phrases.items():
        for text in phrase.forms.values() if phrase else ():
            words = words_of(text.partition("{")[0])
            # An article may stand for an input.
            begun[words[:-1] if words[-1:] in (("a",), ("an",)) else words].add(str(id_))
    for words, (id_, *others) in begun.items():
        if not others and words != ("you",):
            lexicon.add(words, id_, is_guess=True)


def _other_number(word: str) -> str:
    """`gain 1 coin` and `gain 2 coins` name the same stat."""
    return word[:-1] if word.endswith("s") and len(word) > 2 else f"{word}s"
