"""The language in which a kit is written."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import icu

from rulepress.definition.messages import Message


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    """A BCP 47 tag, such as `pt-BR`."""
    right_to_left: bool = False
    translations: Mapping[Message, Message] = field(default_factory=dict)
    """For the game's messages and the tool's. Each knows its own line in its catalog."""
    credit: Message | None = None
    """Who or what translated it, for the credits."""

    def translated(self, message: Message) -> Message:
        return self.translations.get(message, message)

    @cached_property
    def _locale(self) -> Any:
        return icu.Locale.forLanguageTag(self.code)

    @cached_property
    def _plural_rules(self) -> Any:
        return icu.PluralRules.forLocale(self._locale)

    @cached_property
    def _lists(self) -> Any:
        return icu.ListFormatter.createInstance(self._locale)

    @cached_property
    def _collator(self) -> Any:
        return icu.Collator.createInstance(self._locale)

    def plural_category(self, number: int) -> str:
        return str(self._plural_rules.select(abs(number)))

    def listed(self, items: list[str]) -> str:
        """A, B and C."""
        return str(self._lists.format(items)) if items else ""

    def sorted(self, items: list[str]) -> list[str]:
        return sorted(items, key=self._collator.getSortKey)

    def capitalized(self, text: str) -> str:
        return str(icu.UnicodeString(text[:1]).toUpper(self._locale)) + text[1:]

    def percent(self, share: float) -> str:
        # Digits stay as on dice and tracks, whatever the language would choose.
        locale = icu.Locale(f"{self._locale.getName()}@numbers=latn")
        return str(icu.NumberFormat.createPercentInstance(locale).format(share))
