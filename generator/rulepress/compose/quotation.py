"""Straight double quotation marks, set as a language's own: „so“, « ainsi », 「こう」."""

import re
from dataclasses import replace
from functools import lru_cache

import icu

from rulepress.compose.inline import RichText, Span

# Chinese, Japanese and Korean quote with no space before or after.
_LETTER = r"[^\W_\u3040-\u9fff\uac00-\ud7a3]"
# A mark after a digit is for inches, and one inside a Hebrew word shortens it.
_QUOTED = rf'(?<!{_LETTER})"(?=[^\s"])(?:[^"]|(?<={_LETTER})"(?={_LETTER}))*+(?<=\S)"'
_NO_WORDS = "\N{OBJECT REPLACEMENT CHARACTER}"


def with_own_quotes(text: RichText, language: str) -> RichText:
    """Only pairs change, and none in code. With no language, all stay as they were typed."""
    typed = [it.text if isinstance(it, Span) and not it.code else _NO_WORDS for it in text]
    if not language or '"' not in (whole := "".join(typed)):
        return text
    marks: dict[int, str] = {}
    for found in re.finditer(_QUOTED, whole):
        marks[found.start()], marks[found.end() - 1] = _marks(language)
    parts, start = [], 0
    for part, words in zip(text, typed, strict=True):
        if isinstance(part, Span) and '"' in words:
            letters = (marks.get(at, letter) for at, letter in enumerate(words, start))
            part = replace(part, text="".join(letters))
        parts.append(part)
        start += len(words)
    return tuple(parts)


@lru_cache(maxsize=64)
def _marks(language: str) -> tuple[str, str]:
    """By CLDR, which leaves out the spaces that French has inside them."""
    locale, kinds = icu.Locale.forLanguageTag(language), icu.ULocaleDataDelimiterType
    data = icu.LocaleData(locale.getName())
    space = "\N{NO-BREAK SPACE}" * (locale.getLanguage() == "fr")
    opening, closing = map(data.getDelimiter, (kinds.QUOTATION_START, kinds.QUOTATION_END))
    return opening + space, space + closing
