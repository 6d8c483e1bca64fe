"""Finds the entry of a catalog that belongs to each message, after any edits to the game."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import islice

from rulepress.i18n.catalog import CatalogEntry
from rulepress.i18n.originals import TOOL_PREFIX, Original, grouped

ALIKE = 0.6
MOST_COMPARISONS = 5000
MOST_WORDS_COMPARED = 200


@dataclass(frozen=True, slots=True)
class EntryMatch:
    entry: CatalogEntry
    owner: Original
    """The message that it belongs to. Others of that one's group may share it."""
    changed: bool
    """The entry was made for other words."""

    @property
    def is_stale(self) -> bool:
        return self.entry.is_translated and (self.changed or self.entry.fuzzy)


def match_entries(
    originals: Sequence[Original], entries: Sequence[CatalogEntry]
) -> dict[Original, EntryMatch]:
    """The surest pairs come first, and an entry serves one group at most."""
    pairing = _Pairing(originals)
    translated = [entry for entry in entries if entry.is_translated]
    live = [entry for entry in translated if not entry.obsolete]
    for pool in (live, translated):
        pairing.by(pool, lambda context, text: (context, _words(text)))
    for pool in (live, translated):
        pairing.by(pool, lambda context, text: (_family(context), _words(text)))
        pairing.by(pool, lambda context, text: (_is_tools(context), _words(text)))
        pairing.leave_one_of_each_group()
    # Where a context ends in a position, the words say more than the context does.
    pairing.by_likeness(live, _family)
    pairing.by(live, lambda context, _: context)
    pairing.by_likeness(live, _is_tools)
    empty = [entry for entry in entries if not entry.is_translated]
    pairing.by(empty, lambda context, text: (context, _words(text)))
    pairing.by(empty, lambda context, text: (_is_tools(context), _words(text)))
    pairing.by(empty, lambda context, _: context)
    matches = pairing.matches
    for group in (it for it in grouped(originals) if it[1:]):
        if own := by_rank(matches[it] for it in group if it in matches):
            matches |= {it: own[0] for it in group if it not in matches}
    return matches


def by_rank(matches: Iterable[EntryMatch]) -> list[EntryMatch]:
    """Of a group's entries, the first sound one in the catalog serves those that have none."""
    return sorted(matches, key=lambda it: (it.is_stale, it.entry.obsolete, it.entry.at.line))


def _words(text: str) -> str:
    """Folding a passage anew changes nothing."""
    return " ".join(text.split())


def _family(context: str) -> str:
    return re.sub(r"\.\d{1,9}$", "", context)


def _is_tools(context: str) -> bool:
    return context.startswith(TOOL_PREFIX)


class _Pairing:
    def __init__(self, originals: Sequence[Original]) -> None:
        self.waiting = dict.fromkeys(originals)
        self.matches: dict[Original, EntryMatch] = {}
        self.taken: set[CatalogEntry] = set()

    def by(self, pool: list[CatalogEntry], key: Callable[[str, str], Hashable]) -> None:
        free = self._free(pool, key) if self.waiting else {}
        for original in list(self.waiting) if free else ():
            if found := free.get(key(original.context, original.text)):
                self._pair(original, found.pop(0))

    def by_likeness(self, pool: list[CatalogEntry], key: Callable[[str], Hashable]) -> None:
        free = self._free(pool, lambda context, _: key(context))
        pairs = ((it, entry) for it in self.waiting for entry in free.get(key(it.context), ()))
        compared = islice(pairs, MOST_COMPARISONS)
        scored = [(_likeness(it.text, entry.source), it, entry) for it, entry in compared]
        for likeness, original, entry in sorted(scored, key=lambda it: -it[0]):
            if likeness >= ALIKE and original in self.waiting and entry not in self.taken:
                self._pair(original, entry)

    def leave_one_of_each_group(self) -> None:
        """And none of a group that has a translation."""
        served = {it.group for it in self.matches}
        firsts = (group[0] for group in grouped(self.waiting))
        self.waiting = dict.fromkeys(it for it in firsts if it.group not in served)

    def _free(
        self, pool: list[CatalogEntry], key: Callable[[str, str], Hashable]
    ) -> dict[Hashable, list[CatalogEntry]]:
        free = defaultdict(list)
        for entry in pool:
            if entry not in self.taken:
                free[key(entry.context, entry.source)].append(entry)
        return free

    def _pair(self, original: Original, entry: CatalogEntry) -> None:
        known = (original.text, *original.earlier)
        changed = entry.source not in known and _words(entry.source) not in map(_words, known)
        self.matches[original] = EntryMatch(entry, original, changed)
        self.taken.add(entry)
        del self.waiting[original]


def _likeness(one: str, other: str) -> float:
    words = [text.split(None, MOST_WORDS_COMPARED)[:MOST_WORDS_COMPARED] for text in (one, other)]
    matcher = SequenceMatcher(None, words[0], words[1])
    return matcher.ratio() if matcher.quick_ratio() >= ALIKE else 0.0
