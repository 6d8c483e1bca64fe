"""The entries of a game's index: all that it has given a name."""

from collections.abc import Iterator

import icu

from rulepress.compose.index import IndexEntry
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.phrasing import plain
from rulepress.definition.messages import Message

NOT_SPELLINGS = ("gender", "sort")
MOST_CARDS = 30
"""Where there are more kinds, they are stock and not terms."""


def index_entries(edition: Edition) -> tuple[IndexEntry, ...]:
    """In the order of the language's dictionaries. Things of one name share an entry."""
    words, language = edition.words, edition.language
    letters = icu.AlphabeticIndex(icu.Locale.forLanguageTag(language.code)).buildImmutableIndex()
    entries: dict[str, IndexEntry] = {}
    for name, anchor in sorted(_named(edition), key=lambda it: words.sort_key(it[0])):
        forms = (it for it in language.translated(name).forms if it not in NOT_SPELLINGS)
        spellings = tuple(plain(words.name(name, form)) for form in forms)
        letter, kind = letters.getBucket(letters.getBucketIndex(plain(words.name(name, "sort"))))
        is_letter = kind == icu.UAlphabeticIndexLabelType.NORMAL
        title = plain(words.heading(name))
        if twin := entries.get(title):
            spellings, anchor = (*twin.forms, *spellings), twin.anchor or anchor
        entries[title] = IndexEntry(title, spellings, str(letter) * is_letter, anchor)
    return tuple(it for it in entries.values() if it.name)


def _named(edition: Edition) -> Iterator[tuple[Message, str]]:
    """Each name, with the anchor of the heading that would explain it."""
    file = edition.game.file
    yield from ((it.name, f"keyword-{id_}") for id_, it in file.keywords.items() if it.name)
    yield from ((it.name, "endings") for it in file.endings.values())
    yield from ((name, "") for name in file.words.values())
    things = file.terms, file.stats, file.zones, file.counters, file.dice, file.decks, file.pieces
    yield from ((it.name, "") for section in things for it in section.values() if it.name)
    if len(cards := edition.game.names.cards) <= MOST_CARDS:
        yield from ((it.name, "") for it in cards.values())
    if file.narrator:
        yield file.narrator.name, ""
