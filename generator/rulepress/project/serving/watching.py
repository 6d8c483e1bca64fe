"""Tells when a file in a folder was saved, and whether more than words changed."""

import os
from collections.abc import Hashable
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from rulepress.definition.formulas import Formula
from rulepress.definition.messages import Message
from rulepress.definition.models.model import Model

MOST_WATCHED_FILES = 20_000
_NOT_WATCHED = ("build", "node_modules", "__pycache__")

Stamps: TypeAlias = dict[str, tuple[int, int]]


def stamps_of(root: Path, suffixes: tuple[str, ...] = ("",)) -> Stamps:
    """The time and size of each file."""
    stamps = {}
    for folder, subfolders, files in islice(os.walk(root), MOST_WATCHED_FILES):
        subfolders[:] = sorted(it for it in subfolders if it[0] != "." and it not in _NOT_WATCHED)
        # Editors keep their drafts in hidden files and in names that end with a tilde.
        for name in sorted(it for it in files if it[0] != "." and it[-1] != "~"):
            if name.lower().endswith(suffixes) and (stamp := stamp_of(path := Path(folder, name))):
                stamps[path.relative_to(root).as_posix()] = stamp
        if len(stamps) > MOST_WATCHED_FILES:
            break
    return stamps


def stamp_of(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def without_words(part: object) -> Hashable:
    """Of a game's file: all that stays the same when a save changes only words."""
    if isinstance(part, Model):
        return tuple(without_words(value) for _, value in part)
    if isinstance(part, dict):
        return tuple((str(key), without_words(value)) for key, value in part.items())
    if isinstance(part, tuple):
        return tuple(map(without_words, part))
    if isinstance(part, Message):
        return "words"
    return str(part.text if isinstance(part, Formula) else part)
