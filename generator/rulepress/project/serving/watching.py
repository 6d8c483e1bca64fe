"""Tells when a file in a folder was saved."""

import os
from itertools import islice
from pathlib import Path
from typing import TypeAlias

MOST_WATCHED_FILES = 20_000
_NOT_WATCHED = ("build", "node_modules", "__pycache__")

Stamps: TypeAlias = dict[str, tuple[int, int]]


def stamps_of(root: Path) -> Stamps:
    """The time and size of each file."""
    stamps = {}
    for folder, subfolders, files in islice(os.walk(root), MOST_WATCHED_FILES):
        subfolders[:] = sorted(it for it in subfolders if it[0] != "." and it not in _NOT_WATCHED)
        # Editors keep their drafts in hidden files and in names that end with a tilde.
        for name in sorted(it for it in files if it[0] != "." and it[-1] != "~"):
            path = Path(folder, name)
            try:
                status = path.stat()
            except OSError:
                continue
            stamps[path.relative_to(root).as_posix()] = status.st_mtime_ns, status.st_size
        if len(stamps) > MOST_WATCHED_FILES:
            break
    return stamps
