"""The lock file: hashes of each rule's logic and words, as they were when last reviewed."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Annotated

from rulepress.definition.models.field_types import Word, format_version
from rulepress.definition.models.model import Model, field
from rulepress.definition.models.validation import validate
from rulepress.diagnostics import Report
from rulepress.files.yaml.reader import read_yaml
from rulepress.rules.game import Game

FORMAT = 1
_HEADING = "# Written by 'rulepress check --accept'. Keep it under version control."


@dataclass(frozen=True, slots=True)
class RuleHashes:
    logic: Mapping[str, str]
    """By part: its own steps, and all that it draws on."""
    words: Mapping[str, str]
    """By passage."""


class _LockEntry(Model):
    rule: Word
    logic: dict[Word, Word] = field({})
    words: dict[Word, Word] = field({})


class _LockFile(Model):
    format: Annotated[int, format_version(FORMAT)]
    rules: tuple[_LockEntry, ...] = ()


def lock_name(game: Game) -> str:
    """`game.lock` for `game.yaml`."""
    return f"{PurePosixPath(game.file.at.file).stem}.lock"


def read_lock(game: Game) -> dict[str, RuleHashes]:
    """By rule, in the order of play. Raises `ContentError` if the file is damaged."""
    report = Report()
    file = validate(_LockFile, read_yaml(game.folder, lock_name(game), report), report)
    report.raise_if_failed()
    return {str(it.rule): RuleHashes(_as_text(it.logic), _as_text(it.words)) for it in file.rules}


def _as_text(hashes: dict[Word, Word]) -> dict[str, str]:
    return {str(key): str(value) for key, value in hashes.items()}


def write_lock(by_rule: Mapping[str, RuleHashes]) -> bytes:
    """One hash a line, so that a diff shows what was reviewed and edits to two rules merge."""
    lines = [_HEADING, f"format: {FORMAT}", "rules:"]
    for rule, hashes in by_rule.items():
        lines.append(f"  - rule: {rule}")
        for key, named in (("logic", hashes.logic), ("words", hashes.words)):
            lines += [f"    {key}:", *(f"      {name}: {it}" for name, it in named.items())]
    return "".join(f"{line}\n" for line in lines).encode()
