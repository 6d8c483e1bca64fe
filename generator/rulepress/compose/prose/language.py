"""The language in which a kit is written."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import icu

from rulepress.compose.markdown.tokens import FIGURE, QUOTED
from rulepress.definition.messages import Message
from rulepress.i18n.pseudo import PSEUDO_LOCALES
from rulepress.i18n.spelling import by_line

_BY_FIRST_LETTER, _END = "\u2068", "\u2069"
_ICON = re.compile(r":[a-z][a-z0-9-]*:")
_BEFORE_FIRST_LETTER = re.compile("[\u2066-\u2068\u200e\u200f\u202e*_\\[]*")


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    """A BCP 47 tag, such as `pt-BR`."""
    right_to_left: bool = False
    translations: Mapping[Message, Message] = field(default_factory=dict)
    """For the game's messages and the tool's. Each knows its own line in its catalog."""
    credit: Message | None = None
    """Who or what translated it, for the credits."""
    gaps: "Mapping[Message, Language]" = field(default_factory=dict)
    """The messages that lack a translation, each with the language that it is in."""

    @property
    def is_english(self) -> bool:
        return self.code.partition("-")[0] == "en" and self.code not in PSEUDO_LOCALES

    @property
    def quotes(self) -> str:
        """Whose quotation marks straight ones become. English prints as typed, as on GitHub."""
        return "" if self.is_english else self.code

    def translated(self, message: Message) -> Message:
        return self.translations.get(message, message)

    def written_in(self, message: Message) -> "Language":
        """A gap in a translation keeps the plurals and direction of its own language."""
        return self.gaps.get(message, self)

    def quoting(self, markdown: str, other: "Language") -> str:
        """A passage in another language, fit to stand among this one's."""
        if other.right_to_left == self.right_to_left:
            return markdown
        start, end = QUOTED[other.right_to_left]
        return by_line(markdown, lambda line: start + line + end)

    def isolated(self, value: str) -> str:
        """A value that would otherwise reorder the sentence around it, or lose its sign."""
        if not self.right_to_left and value.isascii():
            return value
        against = ("L",) if self.right_to_left else ("R", "AL")
        letters = _ICON.sub("", FIGURE.sub("", value))
        turns = any(unicodedata.bidirectional(it) in against for it in letters)
        is_signed = self.right_to_left and value.startswith("\N{MINUS SIGN}")
        return _BY_FIRST_LETTER + value + _END if turns or is_signed else value

    @cached_property
    def _locale(self) -> Any:
        return icu.Locale.forLanguageTag(self.code)

    def plural_category(self, number: int) -> str:
        return str(icu.PluralRules.forLocale(self._locale).select(abs(number)))

    def listed(self, items: list[str]) -> str:
        """A, B and C."""
        lists = icu.ListFormatter.createInstance(self._locale)
        return str(lists.format([self.isolated(it) for it in items])) if items else ""

    def sort_key(self, text: str) -> bytes:
        """Puts words in the order of this language's dictionaries."""
        return bytes(icu.Collator.createInstance(self._locale).getSortKey(text))

    def capitalized(self, text: str) -> str:
        return self._with_first_letter(text, icu.UnicodeString.toUpper)

    def lowered(self, text: str) -> str:
        """A sentence, fit to stand within another."""
        return self._with_first_letter(text, icu.UnicodeString.toLower)

    def _with_first_letter(self, text: str, change: Callable[[Any, Any], Any]) -> str:
        marks = _BEFORE_FIRST_LETTER.match(text)
        at = marks.end() if marks else 0
        letter = str(change(icu.UnicodeString(text[at : at + 1]), self._locale))
        return text[:at] + letter + text[at + 1 :]

    def percent(self, share: float, places: int = 0) -> str:
        return _formatted(icu.NumberFormat.createPercentInstance(self._counting), share, places)

    def number(self, value: float, places: int = 0) -> str:
        return _formatted(icu.NumberFormat.createInstance(self._counting), value, places)

    @cached_property
    def _counting(self) -> Any:
        """Digits stay as on dice and tracks, whatever the language would choose."""
        return icu.Locale(f"{self._locale.getName()}@numbers=latn")


def _formatted(form: Any, value: float, places: int) -> str:
    form.setMinimumFractionDigits(places)
    form.setMaximumFractionDigits(places)
    return str(form.format(value))
