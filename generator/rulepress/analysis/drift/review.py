"""Compares a game with its lock file, and says what to read again."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import cached_property
from typing import Literal

from rulepress.analysis.drift.lock import RuleHashes, lock_name, read_lock
from rulepress.analysis.drift.pairing import PLACE, PairedRule, pairs_of
from rulepress.definition.messages import Message
from rulepress.diagnostics import ContentError, Location, Problem
from rulepress.i18n.translations import translation_places
from rulepress.rules.game import Game

ACCEPT = "run 'rulepress check --accept'"


def find_drift(game: Game) -> list[Problem]:
    if not game.has_logic:
        return []
    at = Location(game.folder.label(lock_name(game)))
    if not game.folder.has(lock_name(game)):
        message = "there is no lock file, so logic that changes under the same words goes unseen"
        hint = f"to start one, {ACCEPT}"
        return [Problem("note", Location(game.file.at.file), message, hint, code="no-lock-file")]
    try:
        locked = read_lock(game)
    except ContentError as error:
        hint = f"restore the file; or to write it afresh, reread the rules and {ACCEPT}"
        first = error.problems[0]
        message = f"the lock file cannot be read: {first.message}"
        return [Problem("error", first.at, message, hint, code="bad-lock-file")]
    return list(_Review(game, locked, at).problems())


class _Review:
    def __init__(self, game: Game, locked: dict[str, RuleHashes], at: Location) -> None:
        self.game, self.locked, self.at, self.pairs = game, locked, at, pairs_of(game)
        runs = SequenceMatcher(None, list(locked), list(self.pairs), autojunk=False)
        ids = list(self.pairs)
        self.in_order = {id_ for _, b, n in runs.get_matching_blocks() for id_ in ids[b : b + n]}

    def problems(self) -> Iterator[Problem]:
        reworded = []
        for id_, pair in self.pairs.items():
            if id_ not in self.locked:
                message = f"the rule '{id_}' is not in the lock file"
                hint = f"read its words against its steps, then {ACCEPT}"
                yield Problem("warning", pair.rule.at, message, hint, code="not-in-lock-file")
            elif changes := self._changes(id_):
                yield self._drifted(id_, pair, changes)
            elif pair.hashes.words != self.locked[id_].words:
                reworded.append(id_)
        if reworded:
            message = f"the words of {_listed(reworded)} changed since the last review"
            hint = f"if they still match the logic, {ACCEPT}"
            yield Problem("note", self.at, message, hint, code="words-changed")
        if gone := [id_ for id_ in self.locked if id_ not in self.pairs]:
            message = f"the game no longer has {_listed(gone)}"
            hint = f"if no other rule speaks of it, {ACCEPT}"
            yield Problem("warning", self.at, message, hint, code="gone-from-game")

    def _changes(self, id_: str) -> list[str]:
        """A part comes or goes only with a change to another, so only those in both count."""
        pair, before = self.pairs[id_], self.locked[id_].logic
        now = pair.hashes.logic
        changed = [key for key in pair.by_hand if before.get(key, now[key]) != now[key]]
        if id_ not in self.in_order and PLACE not in changed:
            changed.append(PLACE)
        own = {f"rules.{id_}": "its steps", PLACE: "its place in the order of play"}
        return [own.get(key, key) for key in changed]

    def _drifted(self, id_: str, pair: PairedRule, changes: list[str]) -> Problem:
        """With words changed too, they may have been reworded first and for another reason."""
        before, now = self.locked[id_].words, pair.hashes.words
        # A passage that is only added or removed has not been brought up to date.
        is_reworded = any(before.get(key, now[key]) != now[key] for key in now)
        severity: Literal["error", "warning"] = "warning" if is_reworded else "error"
        outcome = "and so did some of its words" if is_reworded else "but its words did not"
        message = f"the logic of the rule '{id_}' changed ({', '.join(changes)}), {outcome}"
        lines = [f"reread these, then {ACCEPT}:"]
        for key, words in pair.passages.items():
            state = "" if before.get(key) == now[key] else " (changed)"
            lines.append(f"{words.at.file}:{words.at.line}: {key}{state}")
        catalogs: dict[str, list[str]] = {}
        for key, words in pair.passages.items():
            for at in self._translations.get(words, ()):
                catalogs.setdefault(at.file, []).append(f"{key} on line {at.line}")
        lines += [f"{file}: {', '.join(entries)}" for file, entries in sorted(catalogs.items())]
        hint = "\n         ".join(lines)
        return Problem(severity, pair.rule.at, message, hint, code="logic-changed")

    @cached_property
    def _translations(self) -> dict[Message, list[Location]]:
        return translation_places(self.game)


def _listed(ids: Iterable[str]) -> str:
    quoted = [f"'{id_}'" for id_ in ids]
    return f"the rule{'s' * (len(quoted) > 1)} {', '.join(quoted)}"
