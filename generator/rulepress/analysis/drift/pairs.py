"""Some logic beside the words that state it, and the hashes of both."""

import json
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256

from rulepress.analysis.drift.lock import Hashes
from rulepress.analysis.meaning import Meaning
from rulepress.definition.messages import Message
from rulepress.diagnostics import Location
from rulepress.rules.game import Game

FACTS = "facts."
PRINTED = "printed"
"""In place of a hash, for a fact that may change freely."""


@dataclass(frozen=True, slots=True)
class Pair:
    at: Location
    passages: dict[str, Message]
    by_hand: dict[str, str]
    """The hash of each part of its logic that its words do not follow through a placeholder."""
    hashes: Hashes
    """What a review records."""
    facts: Mapping[str, str] = field(default_factory=dict)
    """Of a card: the hash of each fact that its own words do not follow."""

    @property
    def is_watched(self) -> bool:
        """With no words, only a card is, for facts that the rules must state."""
        return bool(self.passages) or any(
            self.hashes.logic.get(fact, PRINTED) != PRINTED for fact in self.facts
        )


class Pairer:
    def __init__(self, game: Game) -> None:
        self.game, self.meaning = game, Meaning(game)
        self._hash = cache(lambda key: hashed(self.meaning.parts[key].meaning))

    def pair(
        self,
        at: Location,
        passages: Mapping[str, Message | None],
        roots: Iterable[str],
        own: Mapping[str, str] | None = None,
        tables: Iterable[str] = (),
    ) -> Pair:
        """Its logic is what `own` has hashed, and all the parts that the roots reach.

        `tables` are printed with its words, and so follow the logic as a placeholder does.
        """
        names, roots = self.game.names, list(roots)
        words = {key: it for key, it in passages.items() if it}
        printed = {it.path for message in words.values() for it in message.placeholders()}
        numbers = {name: _number_key(name) for name in sorted(printed & names.numbers.keys())}
        # Prose calls a number that varies by its name, which is words like any other.
        for name in [name for name in numbers if name in names.varying and name in names.labels]:
            words[f"numbers.{name}"] = names.labels[name]
            roots.append(numbers.pop(name))
        # Facts are recorded with their cards, so that no other hash changes with a deck.
        parts = (key for key in self.meaning.reach(roots) if not key.startswith(FACTS))
        logic = {**(own or {}), **{key: self._hash(key) for key in parts}}
        followed = {*numbers.values(), *(f"tables.{id_.replace('-', '_')}" for id_ in tables)}
        by_hand = {key: self._hash(key) for key in self.meaning.reach(roots, but=followed)}
        hashes = Hashes(
            logic, {key: hashed(" ".join(it.text.split())) for key, it in words.items()}
        )
        return Pair(at, words, {**(own or {}), **by_hand}, hashes)


def _number_key(name: str) -> str:
    return name if name == "rounds" else f"numbers.{name}"


def hashed(meaning: object) -> str:
    text = json.dumps(meaning, sort_keys=True, ensure_ascii=False, separators=(",", ":"))
    return sha256(unicodedata.normalize("NFC", text).encode(errors="replace")).hexdigest()[:12]
