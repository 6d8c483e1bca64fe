"""A game's terms, and how to find them in its prose."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

# Hebrew and Arabic join articles and prepositions to a word. East Asian words have no edges.
_UNSPACED = "\u0e00-\u0eff\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
_START = (
    rf"(?:(?<![^\W{_UNSPACED}])(?:[ובכלמהש]{{1,3}}|[وف]?(?:[بك]?ال|لل?|[بك])?)|(?=[{_UNSPACED}]))"
)
_END = rf"(?:(?![^\W{_UNSPACED}])|(?<=[{_UNSPACED}\uac00-\ud7a3]))"


@dataclass(frozen=True, slots=True)
class IndexEntry:
    name: str
    forms: tuple[str, ...]
    """Each way in which prose may spell it."""
    letter: str = ""
    """What the language's dictionaries file it under."""
    anchor: str = ""
    """Of the heading that explains it, if the document has that one."""


class TermFinder:
    """Where one term is part of another, the longer is found."""

    def __init__(self, entries: Sequence[IndexEntry]) -> None:
        self._entries = {_plain(form): it for it in entries for form in it.forms if _plain(form)}
        forms = "|".join(map(re.escape, sorted(self._entries, key=len, reverse=True)))
        self._pattern = re.compile(f"{_START}({forms or '(?!)'}){_END}")

    def find(self, words: str) -> Iterator[tuple[IndexEntry, int]]:
        """Each term in the words, with the number of letters and digits before it."""
        words, done, letters = _plain(words), 0, 0
        for found in self._pattern.finditer(words):
            letters += count_letters(words[done : found.start(1)])
            done = found.start(1)
            yield self._entries[found[1]], letters


def count_letters(words: str) -> int:
    """Unlike its length, this stays the same when text is broken into lines."""
    return sum(map(str.isalnum, words))


def _plain(words: str) -> str:
    """In small letters, without soft hyphens, marks of direction, or optional vowels."""
    unseen = "[\u00ad\u200b\u200e\u200f\u2060\u2066-\u2069\u05b0-\u05bd\u064b-\u0652]"
    return " ".join(re.sub(unseen, "", words).lower().split())
