"""Finds prose that types a number which has a name, and so would not follow a change to it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from rulepress.analysis.meaning import Meaning
from rulepress.definition.messages import Message
from rulepress.diagnostics import ContentError, Problem, one_of
from rulepress.engine.table import Tabletop
from rulepress.i18n.originals import game_originals
from rulepress.rules.expressions.names import Names
from rulepress.rules.game import Game

_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_SPELLED = {word: value for value, word in enumerate(_WORDS.split())} | {"hundred": 100}
_WORD_FOR = {value: word for word, value in _SPELLED.items()}
_MONTH = r"(?:(?:Jan|Febr)uary|March|April|May|Ju(?:ne|ly)|August|(?:Octo|(?:Sept|Nov|Dec)em)ber)"
_NO_QUANTITY = tuple(
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"^[ \t>]*\d+[.)](?=\s)",  # the marker of a list
        r"\]\([^)\s]*\)|(?<!\S)[^\s/@]+[/@]\S+|`[^`]*`",  # links and code
        r"<!--(?s:.*?)(?:-->|\Z)|<\w[^<>]*>|&#\w+;",  # HTML
        r":[\w-]+:|^:::.*",  # icons and directives
        r"\b\d+(?:[.,:]\d+)+",  # versions, decimals and times
        rf"\b\d+ {_MONTH}\b|\b{_MONTH} \d+|\b(?:1[5-9]|20)\d\d\b(?! points)",
        r"\b\d+ ?(?:%|(?:mm|cm|pt|dpi|inch(?:es)?|seconds?|minutes?|hours?|years?)\b)",
        r"(?i)\b(?:page|step|chapter|section|figure|version|edition|rule|ages?|player|seat) \d+",
    )
)
_NUMBER = re.compile(rf"(?i)(?<![\w#=.-])(?:\d{{1,15}}|{'|'.join(_SPELLED)})(?!\w)")
_AMOUNT_OF_ONE = re.compile(r"(?i)\b(?:by|at least|at most|gains?|loses?|scores?) one\b(?! of)")
_NEXT_WORD = re.compile(r"[\s*_{-]*([^\W\d_]+)")
_COUNTED = re.compile(r"\{(\w+)(?:\}|, plural,[^#]*#)[\s*_{-]*([^\W\d_]+)")
_OWNERS = {"rule": "rules", "keywords": "keywords", "terms": "terms"}
_LINKING = {"a", "an", "and", "as", "at", "for", "if", "in", "is", "of", "on", "or", "the", "to"}


class TypedFact(NamedTuple):
    """A number in a card's words, and the facts of that card which it equals."""

    message: Message
    found: re.Match[str]
    facts: list[str]


def find_typed_numbers(game: Game) -> list[Problem]:
    return [*_named_numbers(game), *_own_facts(game)]


def numbers_in(message: Message) -> list[re.Match[str]]:
    """Each that may be an amount, in digits or in English words."""
    if not _NUMBER.search(message.source):
        return []
    amounts = {it.end() for it in _AMOUNT_OF_ONE.finditer(message.source)}
    found = _NUMBER.finditer(_prose_of(message))
    # 'One' is far more often a pronoun or an article than an amount.
    return [it for it in found if it[0].lower() != "one" or it.end() in amounts]


def typed_facts(id_: str, names: Names) -> Iterator[TypedFact]:
    """A number that the card's `does` has too is taken to be that one."""
    card = names.cards[id_]
    values = {str(name): names.facts[name].of_card[id_] for name, it in card.facts.items() if it}
    sizes = {name: abs(value) for name, value in values.items() if isinstance(value, int)}
    in_does = {_value_of(it) for it in _NUMBER.findall(card.does or "")}
    spellings = [it for size in sizes.values() for it in (str(size), _WORD_FOR.get(size)) if it]
    # Telling an amount from other numbers is slow, and few texts have the same as a fact.
    for message in (it for it in card.passages if any(map(it.source.lower().count, spellings))):
        for found in numbers_in(message):
            value = _value_of(found[0])
            facts = [name for name, size in sizes.items() if size == value]
            if facts and value not in in_does:
                yield TypedFact(message, found, facts)


def _own_facts(game: Game) -> Iterator[Problem]:
    for deck in game.file.decks.values():
        for id_, card in deck.cards.items():
            has_placeholders = card.at.file == deck.at.file or bool(deck.placeholders)
            for it in filter(_is_plainly_a_fact, typed_facts(id_, game.names)):
                paths = (
                    f"this.{name}" if name in game.names.declared else name for name in it.facts
                )
                hint = f"write {one_of([f'{{{path}}}' for path in paths])}"
                hint += "" if has_placeholders else ", and give the deck 'placeholders: yes'"
                hint += "; if it is another number, spell it out" * it.found[0].isdecimal()
                at = it.message.source.locate(it.found.start(), len(it.found[0]))
                fault = f"this types '{it.found[0]}', which is a fact of the card '{id_}'"
                yield Problem("warning", at, fault, hint, code="typed-number")


def _is_plainly_a_fact(it: TypedFact) -> bool:
    """Digits alone are a label, such as a rank. A word must come before the fact's own name."""
    if it.found[0].isdecimal():
        return it.found[0] != it.message.text
    return _noun_after(it.found) in map(_singular, it.facts)


def _named_numbers(game: Game) -> list[Problem]:
    if not game.names.numbers:
        return []
    search = _NumberSearch(game)
    return [
        problem
        for original in search.originals
        if not original.context.startswith(("credits", "title", "cast"))
        for problem in search.within(original.message, original.context)
    ]


class _NumberSearch:
    def __init__(self, game: Game) -> None:
        self.game, self.originals = game, game_originals(game)
        self.values: dict[str, int] = {}
        # A fault in a number is for the trial games to report.
        with suppress(ContentError):
            table = Tabletop(game, game.setup())
            fixed = (name for name in game.names.numbers if name not in game.names.varying)
            self.values = {name: table.number(name) for name in fixed}
        self.nouns = {name: set(map(_singular, name.split("_"))) for name in self.values}
        for original in self.originals:
            for name, noun in _COUNTED.findall(original.message.text):
                self.nouns.get(name, set()).add(_singular(noun))

    @cached_property
    def meaning(self) -> Meaning:
        return Meaning(self.game)

    def within(self, message: Message, context: str) -> Iterator[Problem]:
        if not any(map(self._names_of, _NUMBER.findall(message.source))):
            return
        for found in numbers_in(message):
            if names := self._names_for(found, context, message):
                at = message.source.locate(found.start(), len(found[0]))
                placeholders = one_of([f"{{{name}}}" for name in names])
                hint = f"write {placeholders}; if it is another number, name that under 'numbers'"
                fault = f"this types '{found[0]}', which has a name"
                yield Problem("warning", at, fault, hint, code="typed-number")

    def _names_of(self, typed: str) -> list[str]:
        return [name for name, it in self.values.items() if it == _value_of(typed)]

    def _names_for(self, found: re.Match[str], context: str, message: Message) -> list[str]:
        typed = found[0].lower()
        if not (names := self._names_of(typed)):
            return []
        kind, _, rest = context.partition(".")
        owner = f"{_OWNERS[kind]}.{rest.partition('.')[0]}" if kind in _OWNERS else ""
        parts = self.meaning.reach([owner]) if owner else []
        drawn_on = [name for name in names if f"numbers.{name}" in parts or name in parts]
        counted = [name for name in names if _noun_after(found) in self.nouns[name] - _LINKING]
        if typed.isdecimal():
            # A number in a name or on a card is mostly its own, such as a rank.
            return counted or drawn_on or ([] if message.is_name or kind == "decks" else names)
        if not self.game.file.language.lower().startswith("en"):
            return []
        return drawn_on if typed == "one" else counted or drawn_on


def _value_of(typed: str) -> int | None:
    return int(typed) if typed.isdecimal() else _SPELLED.get(typed.lower())


def _noun_after(found: re.Match[str]) -> str:
    following = _NEXT_WORD.match(found.string, found.end())
    return _singular(following[1]) if following else ""


def _prose_of(message: Message) -> str:
    """Its text, of the same length, with dots for all that is no quantity and for keys of cases."""
    text: str = message.source
    keys = {key for it in message.placeholders() for key, _ in it.cases}
    patterns = [rf"[,}}]\s*{re.escape(key)}\s*(?=\{{)" for key in sorted(keys)]
    for pattern in (*map(re.compile, patterns), *_NO_QUANTITY):
        text = pattern.sub(lambda found: "." * len(found[0]), text)
    return text


def _singular(noun: str) -> str:
    return noun.lower().removesuffix("s") if len(noun) > 3 else noun.lower()
