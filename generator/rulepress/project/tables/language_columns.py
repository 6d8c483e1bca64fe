"""Columns that hold another column in one language: `Text (de)`, `text_de`, `German text`."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import icu

from rulepress.files.pictures.kinds import IMAGE_SUFFIXES
from rulepress.files.spreadsheets.header import COUNT, SYNONYMS, USUAL_HEADINGS, column_key
from rulepress.files.spreadsheets.spreadsheet import Spreadsheet
from rulepress.i18n.tags import as_tag, serves

_WORD = re.compile(r"[^\W\d_]{2}|[^\W\x00-\x7f]")
_NO_WORDS = re.compile(r":[\w-]+:|!\[\]\([^)]*\)|^#[0-9a-fA-F]{3,8}$")
# In `card_no` or `text_bg`, these are more often English than a language's code.
_ALSO_WORDS = frozenset(
    {"am", "as", "be", "bg", "br", "hi", "id", "is", "lo", "my", "no", "or", "to"}
)
_COUNTRIES = {"cn": "zh", "cz": "cs", "dk": "da", "gr": "el", "jp": "ja", "kr": "ko", "ua": "uk"}
"""Often typed for their languages."""


@dataclass(frozen=True, slots=True)
class LanguageColumns:
    table: Spreadsheet
    """With one column for each thing that a card has. Its rows still hold the others."""
    by_locale: Mapping[str, Mapping[str, str]]
    """For each of those columns, the key of the one that has it in that language."""
    stated: Mapping[str, str]
    """The language of each of those columns whose own heading names one."""


class _Reading(NamedTuple):
    stem: str
    tag: str
    is_doubtful: bool


def has_words(cell: str) -> bool:
    """Whether there is anything to translate in it, unlike in `X`, `:sun:` or `sun.png`."""
    return not cell.lower().endswith(IMAGE_SUFFIXES) and bool(_WORD.search(_NO_WORDS.sub("", cell)))


def language_columns(
    table: Spreadsheet, fields: Collection[str], own: str, asked: Collection[str]
) -> LanguageColumns:
    """Where every column of a thing names its language, the one in `own` is the original."""
    by_stem: dict[str, dict[str, str]] = {}
    for key, (stem, tag, _) in _readings(table, fields, asked).items():
        by_stem.setdefault(stem, {}).setdefault(tag, key)
    by_locale: dict[str, dict[str, str]] = {}
    stated, originals = {}, {}
    for stem, keys in by_stem.items():
        for tag, key in keys.items():
            by_locale.setdefault(tag, {})[stem] = key
        if stem not in table.keys:
            stated[stem] = next((tag for tag in keys if serves(tag, own)), next(iter(keys)))
            originals[stem] = keys[stated[stem]]
    stems = {key: stem for stem, key in originals.items()}
    others = {key for keys in by_stem.values() for key in keys.values()} - stems.keys()
    columns = tuple(
        replace(it, key=stems.get(it.key, it.key))
        for it in table.columns
        if it.key not in others or it.twins
    )
    rows = tuple(row.with_aliases(originals) for row in table.rows) if originals else table.rows
    return LanguageColumns(replace(table, columns=columns, rows=rows), by_locale, stated)


def _readings(
    table: Spreadsheet, fields: Collection[str], asked: Collection[str]
) -> dict[str, _Reading]:
    stems = _stems(table, fields)
    free = [key for key in table.keys if key not in fields and key not in SYNONYMS]
    splits = {key: list(_splits(key)) for key in free}
    uses = Counter(stem for found in splits.values() for stem in {stem for stem, _ in found})
    readings = {}
    for key, found in splits.items():
        for stem, language in (it for it in found if it[0] in stems or uses[it[0]] > 1):
            if stem not in ("id", COUNT) and (tag := _tag(language)):
                is_bare = language in _ALSO_WORDS and not re.search(r"[(\[]", key)
                readings[key] = _Reading(stems.get(stem, stem), tag, is_bare and tag not in asked)
                break
    sure = {it.stem for it in readings.values() if not it.is_doubtful}
    readings = {key: it for key, it in readings.items() if it.stem in sure}
    # `cost_lo` holds numbers. A language that is only begun holds nothing yet.
    worded = {
        it.tag
        for key, it in readings.items()
        if any(has_words(row[key]) for row in table.rows) or not any(row[key] for row in table.rows)
    }
    return {key: it for key, it in readings.items() if it.tag in worded}


def _stems(table: Spreadsheet, fields: Collection[str]) -> dict[str, str]:
    """What a heading may say beside its language, and the key of the column that it means."""
    stems = {name: name for name in (*USUAL_HEADINGS, *fields)}
    for field, synonyms in SYNONYMS.items():
        names = [field, *(it for it in synonyms if it not in fields)]
        stems |= dict.fromkeys(names, next((it for it in names if it in table.keys), field))
    stems |= {key: key for key in table.keys}
    stems |= {column_key(it.heading): it.key for it in table.columns}
    return {"_".join(_words(name)): key for name, key in stems.items()}


def _words(key: str) -> list[str]:
    return re.findall(r"[^\s_.,:;@/|()\[\]{}<>-]+", key)


def _splits(key: str) -> Iterator[tuple[str, str]]:
    """Each way to read it as a stem with a language after it, or else before it."""
    words = _words(key)
    for at in range(1, len(words)):
        yield "_".join(words[:at]), "-".join(words[at:])
    for at in reversed(range(1, len(words))):
        yield "_".join(words[at:]), "-".join(words[:at])


def _tag(language: str) -> str | None:
    tag = as_tag(_COUNTRIES.get(language, language))
    if tag and set(tag.split("-")) <= _subtags():
        return tag
    return _by_name().get(language) if len(language) > 1 else None


@cache
def _subtags() -> frozenset[str]:
    return frozenset(part for name in icu.Locale.getAvailableLocales() for part in name.split("_"))


@cache
def _by_name() -> dict[str, str]:
    """Each language's name in English and in itself."""
    locales = (icu.Locale(code) for code in sorted(_subtags()) if code.islower() and len(code) == 2)
    return {
        "-".join(_words(column_key(locale.getDisplayLanguage(spoken)))): locale.getLanguage()
        for locale in locales
        for spoken in (icu.Locale.getEnglish(), locale)
    }
