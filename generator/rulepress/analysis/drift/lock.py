"""The lock file: hashes of each part's logic and words, as they were when last reviewed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Annotated

from rulepress.definition.models.field_types import Word, format_version
from rulepress.definition.models.model import Model, field
from rulepress.definition.models.validation import validate
from rulepress.diagnostics import Report
from rulepress.files.yaml.reader import read_yaml
from rulepress.rules.game import Game

FORMAT = 2
"""The first had only rules, and in each a hash of every fact that it reads, for all cards."""
RULES = "rules."

_HEADING = "# Written by 'rulepress check --accept'. Keep it under version control."


@dataclass(frozen=True, slots=True)
class Hashes:
    logic: Mapping[str, str]
    """By part: its own, and all that it draws on."""
    words: Mapping[str, str]
    """By passage."""


@dataclass(frozen=True, slots=True)
class Lock:
    format: int
    parts: Mapping[str, Hashes]
    """By keys such as `rules.score` and `cards.gem`. The rules are in the order of play."""


class _Entry(Model):
    logic: dict[Word, Word] = field({})
    words: dict[Word, Word] = field({})

    @property
    def hashes(self) -> Hashes:
        logic, words = ({str(k): str(v) for k, v in it.items()} for it in (self.logic, self.words))
        return Hashes(logic, words)


class _RuleEntry(_Entry):
    rule: Word


class _PartEntry(_Entry):
    part: Word


class _LockFile(Model):
    format: Annotated[int, format_version(FORMAT)]
    rules: tuple[_RuleEntry, ...] = ()
    parts: tuple[_PartEntry, ...] = ()


def lock_name(game: Game) -> str:
    """`game.lock` for `game.yaml`."""
    return f"{PurePosixPath(game.file.at.file).stem}.lock"


def read_lock(game: Game) -> Lock:
    """Raises `ContentError` if the file is damaged."""
    report = Report()
    file = validate(_LockFile, read_yaml(game.folder, lock_name(game), report), report)
    report.raise_if_failed()
    rules = {RULES + it.rule: it.hashes for it in file.rules}
    return Lock(file.format, rules | {str(it.part): it.hashes for it in file.parts})


def write_lock(parts: Mapping[str, Hashes]) -> bytes:
    """One hash a line, so that a diff shows what was reviewed and edits to two parts merge."""
    rules = {key.removeprefix(RULES): it for key, it in parts.items() if key.startswith(RULES)}
    others = {key: parts[key] for key in sorted(parts) if not key.startswith(RULES)}
    lines = [_HEADING, f"format: {FORMAT}", *_listed("rule", rules), *_listed("part", others)]
    return "".join(f"{line}\n" for line in lines).encode()


def _listed(noun: str, entries: Mapping[str, Hashes]) -> Iterator[str]:
    if entries:
        yield f"{noun}s:"
    for id_, hashes in entries.items():
        yield f"  - {noun}: {id_}"
        for key, named in (("logic", hashes.logic), ("words", hashes.words)):
            if named:
                yield from (f"    {key}:", *(f"      {name}: {it}" for name, it in named.items()))
