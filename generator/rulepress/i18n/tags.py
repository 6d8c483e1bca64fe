"""Names of locales, and what CLDR knows of each."""

import re
from functools import lru_cache

import icu

from rulepress.definition.messages import PLURAL_CATEGORIES
from rulepress.diagnostics import UsageError

ALL = "all"
"""Asks for every locale that there is."""
MOST_COUNTED = 1000
"""French has a plural for millions, which no table needs."""

_TAG = re.compile(r"[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?(-[a-z\d]{5,8}){0,2}", re.ASCII)
_RIGHT_TO_LEFT_SCRIPTS = ("Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa")
_EAST_ASIAN_LETTERS = {"Hans": "的", "Hant": "的", "Jpan": "る", "Kore": "의"}


def as_tag(name: str) -> str | None:
    """`pt-BR`, from that or `pt_BR` or `pt-br`. None for what is not shaped like a locale."""
    name = name.strip().lower().replace("_", "-")
    if not _TAG.fullmatch(name):
        return None
    language, *others = name.split("-")
    cases = {2: str.upper, 4: str.title}
    return "-".join([language, *(cases.get(len(part), str)(part) for part in others)])


def fallbacks(tag: str) -> list[str]:
    """The locale itself, then ever more general ones."""
    parts = tag.split("-")
    return ["-".join(parts[:count]) for count in range(len(parts), 0, -1)]


def serves(language: str, tag: str) -> bool:
    """Whether text in a language needs no translation for a locale, as `en` for `en-GB`."""
    return language in fallbacks(tag) or tag in fallbacks(language)


def is_known(tag: str) -> bool:
    return fallbacks(tag)[-1] in icu.Locale.getISOLanguages()


def known_tag(locale: str) -> str:
    if not (tag := as_tag(locale)) or not is_known(tag):
        raise UsageError(f"'{locale}' is not a locale; use a language's code, such as de or pt-BR")
    return tag


def english_name(tag: str) -> str:
    return str(icu.Locale.forLanguageTag(tag).getDisplayName(icu.Locale.getEnglish()))


def own_name(tag: str) -> str:
    """As its speakers would find it in a menu."""
    locale = icu.Locale.forLanguageTag(tag)
    name = str(locale.getDisplayName(locale))
    return name[:1].upper() + name[1:]


def is_right_to_left(tag: str) -> bool:
    return _script(tag) in _RIGHT_TO_LEFT_SCRIPTS


def east_asian_letter(tag: str) -> str:
    """For Chinese, Japanese or Korean, a letter that any font for it has."""
    return _EAST_ASIAN_LETTERS.get(_script(tag), "")


def _script(tag: str) -> str:
    locale = icu.Locale.forLanguageTag(tag)
    locale.addLikelySubtags()
    return str(locale.getScript())


@lru_cache(maxsize=64)
def plural_forms(tag: str) -> dict[str, tuple[int, ...]]:
    """Each plural form that whole numbers reach, with those numbers."""
    rules = icu.PluralRules.forLocale(icu.Locale.forLanguageTag(tag))
    forms: dict[str, list[int]] = {}
    for number in range(MOST_COUNTED + 1):
        forms.setdefault(str(rules.select(number)), []).append(number)
    return {form: tuple(forms[form]) for form in PLURAL_CATEGORIES if form in forms}
