"""Keeps a game's words in step with its logic: reports drift, and records a review of it."""

from dataclasses import replace

from rulepress.analysis.drift.lock import lock_name, write_lock
from rulepress.analysis.drift.pairing import pairs_of
from rulepress.analysis.drift.review import find_drift
from rulepress.analysis.drift.typed_numbers import find_typed_numbers
from rulepress.diagnostics import Report
from rulepress.project.output import write_file
from rulepress.rules.game import Game


def check_words(game: Game, report: Report, *, drift_fails: bool) -> None:
    report.extend(find_typed_numbers(game))
    drift = find_drift(game)
    if not drift_fails:
        drift = [replace(it, severity="warning") for it in drift if it.severity != "note"]
    report.extend(drift)


def record_review(game: Game) -> str:
    """Write the lock file, and give its path as messages show it."""
    by_rule = {id_: pair.hashes for id_, pair in pairs_of(game).items()}
    write_file(game.folder.path_to_write(lock_name(game)), write_lock(by_rule))
    return game.folder.label(lock_name(game))
