"""Where a line may break and which way each character runs, from ICU."""

import unicodedata
from functools import lru_cache
from itertools import accumulate, groupby
from threading import get_ident
from typing import Any

import icu

from rulepress.typeset.numbers import signed_numbers
from rulepress.typeset.scripts import EAST_ASIAN, expects_right_to_left, script_of, subtags

BOX = "\N{OBJECT REPLACEMENT CHARACTER}"
FIRST_RIGHT_TO_LEFT = "\u0590"
_FIRST_SYMBOL = "\u2190"
_BY_FIRST_STRONG_LETTER = {False: icu.Bidi.DEFAULT_LTR, True: icu.Bidi.DEFAULT_RTL}


def uppercased(text: str, language: str) -> str:
    """Turkish dots its capital I, and Greek drops its accents."""
    return str(icu.UnicodeString(text).toUpper(icu.Locale(subtags(language)[0])))


def break_offsets(text: str, language: str) -> list[int]:
    """The end of each stretch that stays on one line."""
    breaker = _breaker(language, get_ident())
    breaker.setText(text)
    offsets = list(breaker)
    if offsets[-1] != len(text):
        index_at = {unit: index for index, unit in enumerate(_utf16_offsets(text))}
        offsets = [index_at[offset] for offset in offsets]
    if inside := {at for it in signed_numbers(text) for at in range(it.start() + 1, it.end())}:
        offsets = [at for at in offsets if at not in inside]
    if text.isascii() or max(text) < _FIRST_SYMBOL:
        return offsets
    return [at for at in offsets[:-1] if not _glued(text[at - 1], text[at])] + offsets[-1:]


def _glued(before: str, after: str) -> bool:
    """Korean breaks between words, and an icon or a symbol stays with a word that it touches."""
    for symbol, other in ((before, after), (after, before)):
        if unicodedata.category(symbol) == "So" or symbol == "\N{VARIATION SELECTOR-16}":
            return other.isalnum() and script_of(other) is not EAST_ASIAN
    return before.isalnum() and "\uac00" <= after <= "\ud7a3"


@lru_cache(maxsize=64)
def _breaker(language: str, thread: int) -> Any:
    """It is slow to make and holds the text, so each thread keeps its own."""
    # Strict rules keep small kana and the long-vowel mark from starting a line.
    return icu.BreakIterator.createLineInstance(icu.Locale(f"{subtags(language)[0]}@lb=strict"))


def bidi_levels(text: str, direction: str, language: str) -> tuple[bool, list[int] | None]:
    """Whether the text runs from right to left, and each character's level unless all are 0."""
    rtl = expects_right_to_left(direction, language)
    if not text or (not rtl and max(text) < FIRST_RIGHT_TO_LEFT):
        return rtl, None
    # A line separator keeps all the lines in one paragraph, and so in one direction.
    units = icu.UnicodeString(_signs_as_digits(text).replace("\n", "\N{LINE SEPARATOR}"))
    bidi = icu.Bidi()
    level = {"ltr": 0, "rtl": 1}.get(direction, _BY_FIRST_STRONG_LETTER[rtl])
    bidi.setPara(units, level)
    levels = list(bidi.getLevels())
    if len(levels) != len(text):
        levels = [levels[unit] for unit in _utf16_offsets(text)[:-1]]
    return bool(bidi.getParaLevel() & 1), levels if any(levels) else None


def _signs_as_digits(text: str) -> str:
    """Digits run from left to right in any script, and now their signs and dashes go with them."""
    characters = list(text)
    for found in signed_numbers(text):
        characters[found.start() : found.end()] = [c if c.isdecimal() else "0" for c in found[0]]
    return "".join(characters)


def visual_order(levels: list[int]) -> list[int]:
    """The indices of a line's parts from left to right, by rule L2 of the bidi algorithm.

    PyICU's `reorderVisual` gives wrong answers for this.
    """
    order = list(range(len(levels)))
    lowest = min(levels)
    for level in range(max(levels), lowest, -1):
        start = 0
        for turned, group in groupby(levels, key=lambda its_level: its_level >= level):
            stop = start + len(list(group))
            if turned:
                order[start:stop] = reversed(order[start:stop])
            start = stop
    return order[::-1] if lowest & 1 else order


def _utf16_offsets(text: str) -> list[int]:
    return [0, *accumulate(1 + (character > "\uffff") for character in text)]
