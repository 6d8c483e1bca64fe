"""Keeps a game's words in step with its logic: reports drift, and records a review of it."""

from dataclasses import replace

from rulepress.analysis.drift.lock import lock_name, write_lock
from rulepress.analysis.drift.pairing import pairs_of
from rulepress.analysis.drift.review import find_drift
from rulepress.analysis.drift.typed_numbers import find_typed_numbers
from rulepress.diagnostics import Report
from rulepress.project.output import write_file
from rulepress.rules.game import Game


def check_words(game: Game, report: Report, *, drift_fails: bool, strict: bool = False) -> None:
    report.extend(find_typed_numbers(game))
    drift = find_drift(game, strict=strict)
    if not drift_fails:
        drift = [replace(it, severity="warning") for it in drift if it.severity != "note"]
    report.extend(drift)


def record_review(game: Game) -> str | None:
    """Write the lock file, and give its path as messages show it. None if it needs none."""
    if not (game.has_logic or game.names.facts or game.folder.has(lock_name(game))):
        return None
    hashes = {key: pair.hashes for key, pair in pairs_of(game).items() if pair.is_watched}
    write_file(game.folder.path_to_write(lock_name(game)), write_lock(hashes))
    return game.folder.label(lock_name(game))
