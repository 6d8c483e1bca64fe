"""The words and marks of a `does`, each with its place."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Generic, TypeAlias, TypeVar

from rulepress.diagnostics import ContentError, Location
from rulepress.files.yaml.nodes import Scalar

MOST_CHARACTERS = 1000

T = TypeVar("T")
Words: TypeAlias = tuple[str, ...]

_TOKEN = re.compile(r"[-+]?\d+(?:[.,]\d+)?|[^\W_]+(?:['’-][^\W_]+)*|[^\s_]|\n")
_AS_TYPED = str.maketrans({"’": "'", "−": "-", "–": "-", "。": ".", "、": ","})


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    """In small letters. The end is the empty text."""
    source: Scalar
    start: int
    end: int

    @property
    def is_word(self) -> bool:
        return self.text[-1:].isalnum()

    @property
    def at(self) -> Location:
        source, length = self.source, max(1, self.end - self.start)
        if source.source:
            return source.locate(min(self.start, len(source.rstrip()) - 1), length)
        # A cell knows only where it starts.
        found = source.at.source_line.find(source[: self.end], source.at.column - 1)
        if found < 0:
            return source.at
        return replace(source.at, column=found + self.start + 1, length=length)

    def through(self, last: "Token") -> "Token":
        return Token(self.source[self.start : last.end], self.source, self.start, last.end)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_AS_TYPED).casefold()


def tokens_of(source: Scalar) -> list[Token]:
    """A line break ends a sentence, unless the line ends in a mark that leads on."""
    if len(source) > MOST_CHARACTERS:
        message = f"an effect has at most {MOST_CHARACTERS:,} characters"
        raise ContentError.at(source.at, message, "make a keyword of a part", code="over-limit")
    tokens: list[Token] = []
    for found in _TOKEN.finditer(source.translate(_AS_TYPED)):
        text = _folded(found[0]).replace("\n", ";").replace(".", ";", len(found[0]) == 1)
        leads_on = not tokens or tokens[-1].text in (",", ":", "(", ";", "or", "and")
        is_unseen = unicodedata.category(found[0][0]) == "Cf"
        if not is_unseen and not (text == ";" and leads_on):
            tokens.append(Token(text, source, *found.span()))
    return [*tokens, Token("", source, len(source), len(source))]


def words_of(text: str) -> Words:
    """As a `does` would spell it."""
    return tuple(word for word in _TOKEN.findall(_folded(text)) if word[-1].isalnum())


class Lexicon(Generic[T]):
    """Things by the words that name them. Of two with the same words, the first counts."""

    def __init__(self, entries: Mapping[Words, T] | None = None) -> None:
        self.entries: dict[Words, T] = {}
        self.spelled: list[str] = []
        """Those that are fit to suggest."""
        self._longest = 0
        for words, thing in (entries or {}).items():
            self.add(words, thing)

    def add(self, words: Words, thing: T, *, is_guess: bool = False) -> None:
        if words and words not in self.entries:
            self.entries[words] = thing
            self.spelled += [] if is_guess else [" ".join(words)]
            self._longest = max(self._longest, len(words))

    def at(self, tokens: list[Token], index: int) -> tuple[T, int] | None:
        """What the most words from there name, and how many those are."""
        ahead = tuple(token.text for token in tokens[index : index + self._longest])
        for length in range(len(ahead), 0, -1):
            if ahead[:length] in self.entries:
                return self.entries[ahead[:length]], length
        return None
