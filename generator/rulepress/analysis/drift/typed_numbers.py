"""Finds prose that types a number which has a name, and so would not follow a change to it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from rulepress.analysis.meaning import Meaning
from rulepress.definition.messages import Message
from rulepress.diagnostics import ContentError, Problem, one_of
from rulepress.engine.table import Tabletop
from rulepress.i18n.originals import game_originals
from rulepress.rules.game import Game

_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_SPELLED = {word: value for value, word in enumerate(_WORDS.split())} | {"hundred": 100}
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
_LINKING = {"a", "an", "and", "as", "at", "for", "if", "in", "is", "of", "on", "or", "the", "to"}


def find_typed_numbers(game: Game) -> list[Problem]:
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
        for found in _NUMBER.finditer(_prose_of(message)):
            if names := self._names_for(found, context, message):
                at = message.source.locate(found.start(), len(found[0]))
                placeholders = one_of([f"{{{name}}}" for name in names])
                hint = f"write {placeholders}; if it is another number, name that under 'numbers'"
                fault = f"this types '{found[0]}', which has a name"
                yield Problem("warning", at, fault, hint, code="typed-number")

    def _names_of(self, typed: str) -> list[str]:
        value = int(typed) if typed.isdecimal() else _SPELLED.get(typed.lower())
        return [name for name, it in self.values.items() if it == value]

    def _names_for(self, found: re.Match[str], context: str, message: Message) -> list[str]:
        typed, text = found[0].lower(), found.string
        if not (names := self._names_of(typed)):
            return []
        kind, _, rest = context.partition(".")
        parts = self.meaning.reach([f"rules.{rest.partition('.')[0]}"]) if kind == "rule" else []
        drawn_on = [name for name in names if f"numbers.{name}" in parts or name in parts]
        following = _NEXT_WORD.match(text, found.end())
        noun = _singular(following[1]) if following else ""
        counted = [name for name in names if noun in self.nouns[name] - _LINKING]
        if typed.isdecimal():
            # A number in a name or on a card is mostly its own, such as a rank.
            return counted or drawn_on or ([] if message.is_name or kind == "decks" else names)
        if not self.game.file.language.lower().startswith("en"):
            return []
        if typed == "one":
            # It is far more often a pronoun or an article than an amount.
            is_amount = any(it.end() == found.end() for it in _AMOUNT_OF_ONE.finditer(text))
            return drawn_on if is_amount else []
        return counted or drawn_on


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
