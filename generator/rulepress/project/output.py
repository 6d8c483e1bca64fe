"""Writes results so that a failure never costs the last good ones.

Every file is first written whole under a temporary name beside its place. Only then are they all
renamed, the manifest last, and a rename that fails puts the earlier files back.
"""

import errno
import json
import os
import re
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path, PureWindowsPath
from typing import TypeAlias

from rulepress.diagnostics import ContentError, Location
from rulepress.files.file_names import on_disk
from rulepress.project.interrupts import uninterrupted

MANIFEST = "manifest.json"
MANIFEST_VERSION = 1
ABANDONED_AFTER_SECONDS = 3600

NamedFiles: TypeAlias = Mapping[str, bytes] | Iterable[tuple[str, bytes]]

_TEMPORARY = r"\.rulepress-[0-9a-f]{16}\.tmp"
_WAYS_OUT = {
    errno.ENOSPC: "free some space",
    errno.EACCES: "close the file if it is open, or choose a folder that you can write to",
    errno.EROFS: "choose a folder that you can write to",
    errno.EISDIR: "a folder has that name: move it, or choose another name",
    errno.EEXIST: "a file has the name of a folder on the way: move it, or choose another",
    errno.ENOTDIR: "a file has the name of a folder on the way: move it, or choose another",
}


def write_file(path: Path, data: bytes) -> None:
    """Replace one file, whole or not at all."""
    write_files([(path, data)])


def write_files(files: Iterable[tuple[Path, bytes]]) -> None:
    """Replace several files, in order, all or none. They may be made one at a time, lazily."""
    staging = _Staging()
    try:
        for path, data in files:
            staging.add(path, data)
        with uninterrupted():
            staging.commit()
    finally:
        with uninterrupted():
            staging.clear()


def write_folders(
    folders: Mapping[Path, tuple[NamedFiles, Mapping[str, object]]],
) -> dict[Path, list[Path]]:
    """In each folder, write files by their names, then `manifest.json`; in all or in none.

    The manifest gains `format` and `written`, each file's SHA-256. A file that the last manifest
    lists and this one does not is removed, unless someone has changed it since.
    """
    earlier = {folder: _written_before(folder) for folder in folders}
    written: dict[Path, dict[str, str]] = {folder: {} for folder in folders}

    def contents() -> Iterator[tuple[Path, bytes]]:
        for folder, (files, manifest) in folders.items():
            for name, data in files.items() if isinstance(files, Mapping) else files:
                if not _stays_inside(folder, name):
                    message = f"'{name}' leads outside the output folder"
                    raise ContentError.at(_at(folder), message, code="unsafe-path")
                written[folder][name] = _digest(data)
                yield folder / on_disk(name), data
            whole = {"format": MANIFEST_VERSION, **manifest, "written": written[folder]}
            yield folder / MANIFEST, _as_json(whole).encode()

    write_files(contents())
    for folder in folders:
        _remove_stale(folder, earlier[folder], written[folder])
    return {it: [it / on_disk(name) for name in (*written[it], MANIFEST)] for it in folders}


def _as_json(manifest: Mapping[str, object]) -> str:
    """With a line for each file and piece."""
    one_line = json.JSONEncoder(ensure_ascii=False).encode

    def spread(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n" + ",\n".join(map(one_line, value)) + "\n]"
        return json.dumps(value, ensure_ascii=False, indent=1)

    pairs = (f"{one_line(key)}: {spread(value)}" for key, value in manifest.items())
    return "{\n" + ",\n".join(pairs) + "\n}\n"


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def _written_before(folder: Path) -> dict[str, object]:
    if isinstance(earlier := read_manifest(folder).get("written"), dict):
        return earlier
    if os.path.lexists(folder / MANIFEST):
        message = f"Rulepress did not write this {MANIFEST}, and will not replace it"
        hint = "move it, or choose another folder"
        raise ContentError.at(_at(folder / MANIFEST), message, hint, code="cannot-write")
    return {}


def _remove_stale(folder: Path, earlier: Mapping[str, object], written: Mapping[str, str]) -> None:
    # Where case is ignored, an old name may now be the same file as a new one.
    current = {name.casefold(): name for name in written}
    for name, digest in earlier.items():
        if name in written or not _stays_inside(folder, name):
            continue
        with suppress(OSError):
            stale, twin = folder / on_disk(name), current.get(name.casefold())
            if not stale.is_file() or (twin and stale.samefile(folder / on_disk(twin))):
                continue
            if _digest(stale.read_bytes()) == digest:
                stale.unlink()
                if stale.parent != folder:
                    stale.parent.rmdir()


def read_manifest(folder: Path) -> dict[str, object]:
    """The folder's manifest, or nothing if it has none in this format."""
    with suppress(OSError, ValueError, RecursionError):
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if isinstance(manifest, dict) and manifest.get("format") == MANIFEST_VERSION:
            return manifest
    return {}


def _stays_inside(folder: Path, name: str) -> bool:
    windows = PureWindowsPath(name)
    if windows.anchor or not windows.parts or ".." in windows.parts:
        return False
    try:
        return (folder / on_disk(name)).parent.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError, ValueError):
        return False


def _at(path: Path) -> Location:
    return Location(path.as_posix())


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"cannot write this file: {error.strerror}; earlier files are as they were"
        hint = _WAYS_OUT.get(error.errno or 0, "")
        raise ContentError.at(_at(path), message, hint, code="cannot-write") from None


class _Staging:
    def __init__(self) -> None:
        self._staged: list[tuple[Path, Path]] = []
        self._temporary: list[Path] = []
        self._new_folders: list[Path] = []
        self._ready_folders: set[Path] = set()

    def add(self, path: Path, data: bytes) -> None:
        with _explained(path):
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
            if path.exists() and not path.is_file():
                raise OSError(errno.EINVAL, "it is not an ordinary file")
            self._prepare(path.parent)
            staged = self._name_beside(path)
            with staged.open("xb") as file:
                file.write(data)
                file.flush()
                # Some disks admit only now that they are full.
                os.fsync(file.fileno())
            self._staged.append((staged, path))

    def commit(self) -> None:
        replaced: list[tuple[Path, Path | None]] = []
        try:
            for staged, path in self._staged:
                with _explained(path):
                    kept = self._keep(path) if path != self._staged[-1][1] else None
                    staged.replace(path)
                replaced.append((path, kept))
        except ContentError:
            for path, kept in reversed(replaced):
                with suppress(OSError):
                    if kept:
                        kept.replace(path)
                    else:
                        path.unlink()
            raise
        self._new_folders.clear()

    def clear(self) -> None:
        for path in self._temporary:
            with suppress(OSError):
                path.unlink()
        for folder in reversed(self._new_folders):
            with suppress(OSError):
                folder.rmdir()

    def _prepare(self, folder: Path) -> None:
        if folder in self._ready_folders:
            return
        self._new_folders += [f for f in (*reversed(folder.parents), folder) if not f.exists()]
        folder.mkdir(parents=True, exist_ok=True)
        self._ready_folders.add(folder)
        # A run that was killed could not clear up. A recent file may belong to one still going.
        for left in folder.glob(".rulepress-*.tmp"):
            with suppress(OSError):
                age = time.time() - left.lstat().st_mtime
                if re.fullmatch(_TEMPORARY, left.name) and age > ABANDONED_AFTER_SECONDS:
                    left.unlink()

    def _name_beside(self, path: Path) -> Path:
        self._temporary.append(path.with_name(f".rulepress-{os.urandom(8).hex()}.tmp"))
        return self._temporary[-1]

    def _keep(self, path: Path) -> Path | None:
        """A second name for the present file, which stays in place until it is replaced."""
        if not path.exists():
            return None
        kept = self._name_beside(path)
        try:
            kept.hardlink_to(path)
        except OSError:
            kept.write_bytes(path.read_bytes())
        return kept
