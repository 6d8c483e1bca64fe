"""Compares a game with its lock file, and says what to read again."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import cached_property
from itertools import groupby
from typing import Literal

from rulepress.analysis.drift.lock import FORMAT, RULES, Hashes, Lock, lock_name, read_lock
from rulepress.analysis.drift.pairing import ANNOUNCED, PLACE, pairs_of
from rulepress.analysis.drift.pairs import FACTS, PRINTED, Pair
from rulepress.analysis.drift.printed_pairs import COUNT, NAMED, OWN_FACT, VALUES
from rulepress.definition.messages import Message
from rulepress.diagnostics import ContentError, Location, Problem
from rulepress.i18n.translations import translation_places
from rulepress.rules.game import Game

ACCEPT = "run 'rulepress check --accept'"
MOST_LISTED = 12

_OWN = {"rules": "its steps", "keywords": "what it does", "cards": "what it does"}
_PARTS = {
    PLACE: "its place in the order of play",
    ANNOUNCED: "where it is announced",
    NAMED: "the steps that name it",
    COUNT: "how many there are",
    VALUES: "the values that it shows",
}
_NOTHING = Hashes({}, {})


def find_drift(game: Game, *, strict: bool = False) -> list[Problem]:
    """With `strict`, it is an error to have lost all the rules that were reviewed."""
    if not game.folder.has(lock_name(game)):
        message = "there is no lock file, so logic that changes under the same words goes unseen"
        hint = f"to start one, {ACCEPT}"
        note = Problem("note", Location(game.file.at.file), message, hint, code="no-lock-file")
        return [note] if game.has_logic else []
    try:
        lock = read_lock(game)
    except ContentError as error:
        hint = f"restore the file; or to write it afresh, reread the rules and {ACCEPT}"
        first = error.problems[0]
        message = f"the lock file cannot be read: {first.message}"
        return [Problem("error", first.at, message, hint, code="bad-lock-file")]
    review = _Review(game, lock)
    return [*review.changed(), *review.gone(strict=strict), *review.outdated()]


class _Review:
    def __init__(self, game: Game, lock: Lock) -> None:
        self.game, self.lock, self.pairs = game, lock, pairs_of(game)
        self.at = Location(game.folder.label(lock_name(game)))
        before, now = (
            [it for it in keys if it.startswith(RULES)] for keys in (lock.parts, self.pairs)
        )
        runs = SequenceMatcher(None, before, now, autojunk=False).get_matching_blocks()
        self.moved = set(now) - {key for _, b, n in runs for key in now[b : b + n]}

    def changed(self) -> Iterator[Problem]:
        reworded = []
        for key, pair in self.pairs.items():
            if not pair.passages or (self.lock.format < FORMAT and not key.startswith(RULES)):
                continue
            if key not in self.lock.parts:
                message = f"{_listed([key])} is not in the lock file"
                logic = "its steps" if key.startswith(RULES) else "its logic"
                hint = f"read its words against {logic}, then {ACCEPT}"
                yield Problem("warning", pair.at, message, hint, code="not-in-lock-file")
            elif changes := self._changes(key):
                yield self._drifted(key, pair, changes)
            elif pair.hashes.words != self.lock.parts[key].words:
                reworded.append(key)
        if reworded:
            message = f"the words of {_listed(reworded)} changed since the last review"
            hint = f"if they still match the logic, {ACCEPT}"
            yield Problem("note", self.at, message, hint, code="words-changed")

    def gone(self, *, strict: bool) -> Iterator[Problem]:
        """A card whose text is now composed is not missed."""
        present = {*self.pairs, *(f"cards.{id_}" for id_ in self.game.names.cards)}
        if gone := [key for key, it in self.lock.parts.items() if it.words and key not in present]:
            rules = [key for key in self.lock.parts if key.startswith(RULES)]
            fails = strict and rules and present.isdisjoint(rules)
            message = f"the game no longer has {_listed(gone)}"
            hint = f"if no other rule speaks of it, {ACCEPT}"
            yield Problem(
                "error" if fails else "warning", self.at, message, hint, code="gone-from-game"
            )

    def outdated(self) -> Iterator[Problem]:
        others = (it for key, it in self.pairs.items() if not key.startswith(RULES))
        if self.lock.format < FORMAT and any(it.is_watched for it in others):
            message = "this lock file is of an earlier format, which watches only the rules"
            hint = f"to watch cards and pieces too, read them and {ACCEPT}"
            yield Problem("note", self.at, message, hint, code="not-in-lock-file")

    def _changes(self, key: str) -> list[str]:
        """A part comes or goes only with a change to another, so only those in both count."""
        pair, before = self.pairs[key], self.lock.parts[key].logic
        changed = [
            part
            for part, now in pair.by_hand.items()
            if before.get(part, now) != now or part in self._unworded_facts
        ]
        if key in self.moved and PLACE not in changed:
            changed.append(PLACE)
        names = _PARTS | {key: _OWN.get(key.partition(".")[0], "what it means")}
        return [names.get(it, it) for it in changed] + [f"its '{it}'" for it in self._facts(key)]

    def _facts(self, key: str) -> list[str]:
        """Those of a card that changed, came or went, and that its words would not follow."""
        before, pair = self.lock.parts.get(key, _NOTHING).logic, self.pairs[key]
        facts, recorded = pair.facts, pair.hashes.logic
        changed = (
            it
            for it in sorted({*before, *facts})
            if it.startswith(OWN_FACT)
            and before.get(it) != facts.get(it)
            and PRINTED not in (before.get(it, recorded.get(it)), facts.get(it))
        )
        return [it.removeprefix(OWN_FACT) for it in changed]

    @cached_property
    def _unworded_facts(self) -> set[str]:
        """Those that changed on a card with no text. Whatever reads them must state them."""
        cards = self.game.names.cards.items() if self.lock.format == FORMAT else ()
        plain = (id_ for id_, card in cards if not (card.text or card.has_effect))
        return {FACTS + fact for id_ in plain for fact in self._facts(f"cards.{id_}")}

    def _drifted(self, key: str, pair: Pair, changes: list[str]) -> Problem:
        """With words changed too, they may have been reworded first and for another reason."""
        before, now = self.lock.parts[key].words, pair.hashes.words
        # A passage that is only added or removed has not been brought up to date.
        is_reworded = any(before.get(name, now[name]) != now[name] for name in now)
        severity: Literal["error", "warning"] = "warning" if is_reworded else "error"
        outcome = "and so did some of its words" if is_reworded else "but its words did not"
        message = f"the logic of {_listed([key])} changed ({', '.join(changes)}), {outcome}"
        lines = [f"reread these, then {ACCEPT}:"]
        for name, words in pair.passages.items():
            state = "" if before.get(name) == now[name] else " (changed)"
            lines.append(f"{words.at.file}:{words.at.line}: {name}{state}")
        lines += self._cards_with(changes) if self.lock.format < FORMAT else ()
        catalogs: dict[str, list[str]] = {}
        for name, words in pair.passages.items():
            for at in self._translations.get(words, ()):
                catalogs.setdefault(at.file, []).append(f"{name} on line {at.line}")
        lines += [f"{file}: {', '.join(entries)}" for file, entries in sorted(catalogs.items())]
        hint = "\n         ".join(lines)
        return Problem(severity, pair.at, message, hint, code="logic-changed")

    def _cards_with(self, changes: list[str]) -> list[str]:
        """The first format does not tell on which card a fact changed."""
        return [
            f"{card.text.at.file}:{card.text.at.line}: the text of the card '{id_}'"
            for id_, card in self.game.names.cards.items()
            if card.text and any(FACTS + fact in changes for fact in card.facts)
        ][:MOST_LISTED]

    @cached_property
    def _translations(self) -> dict[Message, list[Location]]:
        return translation_places(self.game)


def _listed(keys: Iterable[str]) -> str:
    groups = []
    for kind, found in groupby((key.partition(".") for key in keys), key=lambda it: it[0]):
        ids = [f"'{id_}'" for _, _, id_ in found]
        more = f" and {len(ids) - MOST_LISTED:,} more" if len(ids) > MOST_LISTED else ""
        groups.append(f"the {kind if ids[1:] else kind[:-1]} {', '.join(ids[:MOST_LISTED])}{more}")
    return " and ".join(groups)
