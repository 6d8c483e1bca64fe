"""Which pieces to print: all, those asked for by name, or those changed since the last build."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path

from rulepress.compose.pieces.faces import Piece
from rulepress.diagnostics import UsageError, did_you_mean

RECORD_VERSION = 1


@dataclass(frozen=True, slots=True)
class Selection:
    only: tuple[str, ...] = ()
    """Ids or names, in any case. `*` matches anything. None at all means every piece."""
    changed: bool = False


@dataclass(frozen=True, slots=True)
class Chosen:
    pieces: list[Piece]
    """With the counts to print."""
    record: bytes
    """What will have been printed once they are: store it for `read_record`."""


def choose(
    pieces: Sequence[Piece],
    fingerprints: Sequence[str],
    selection: Selection,
    printed: Mapping[str, int],
    other_names: Sequence[str] = (),
) -> Chosen:
    """`printed` counts earlier copies by fingerprint, so a moved or renamed row is no change."""
    named = _named(pieces, other_names, selection.only) if selection.only else range(len(pieces))
    unclaimed = dict(printed)
    record: dict[str, int] = {}
    chosen = []
    for index, (piece, fingerprint) in enumerate(zip(pieces, fingerprints, strict=True)):
        in_hand = min(piece.count, unclaimed.get(fingerprint, 0))
        if in_hand:
            unclaimed[fingerprint] -= in_hand
        if index in named:
            count = piece.count - in_hand if selection.changed else piece.count
            if count:
                chosen.append(piece if count == piece.count else replace(piece, count=count))
            in_hand = piece.count
        if in_hand:
            record[fingerprint] = record.get(fingerprint, 0) + in_hand
    return Chosen(chosen, json.dumps({"format": RECORD_VERSION, "printed": record}).encode())


def read_record(path: Path) -> dict[str, int]:
    """With no readable record in this format, everything counts as changed."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        record = json.loads(path.read_bytes())
        if record["format"] == RECORD_VERSION:
            return {key: n for key, n in record["printed"].items() if isinstance(n, int) and n > 0}
    return {}


def _named(pieces: Sequence[Piece], other_names: Sequence[str], wanted: Sequence[str]) -> set[int]:
    others = other_names or [piece.name for piece in pieces]
    names = [
        (piece.id.casefold(), piece.name.casefold(), other.casefold())
        for piece, other in zip(pieces, others, strict=True)
    ]

    def matching(typed: str) -> set[int]:
        pattern = typed.strip().casefold().replace("[", "[[]").replace("?", "[?]")
        return {i for i, own in enumerate(names) if any(fnmatchcase(n, pattern) for n in own)}

    found: set[int] = set()
    for typed in wanted:
        # A comma separates names, unless it is part of one.
        for name in [typed] if matching(typed) else typed.split(","):
            if not (matches := matching(name)):
                hint = did_you_mean(name, (piece.name for piece in pieces[:2000]))
                raise UsageError(f"no piece called '{name.strip()}'; {hint}".removesuffix("; "))
            found |= matches
    return found
