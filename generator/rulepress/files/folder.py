"""A game's folder: the only door through which a stranger's files are read."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import BinaryIO

from rulepress.diagnostics import ContentError, Location, did_you_mean
from rulepress.files.file_names import on_disk

MEBIBYTE = 1 << 20


@dataclass(frozen=True, slots=True)
class Folder:
    root: Path
    overlays: tuple[str, ...] = ()
    """Subfolders whose files stand in for those of the same name, the first before the others."""

    def _overlaid(self, name: str) -> str:
        for overlay in self.overlays:
            own = f"{overlay}/{name}".replace("\\", "/")
            if os.path.isfile(self.root / on_disk(own)):  # noqa: PTH113 (it never raises)
                return own
        return name

    def label(self, name: str) -> str:
        """The file's path as messages show it: from the current folder, if it lies below."""
        path = self.root.absolute() / self._overlaid(name)
        here = Path.cwd()
        return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()

    def has(self, name: str) -> bool:
        return os.path.lexists(self.root / on_disk(self._overlaid(name)))

    def names(self, subfolder: str, suffix: str) -> list[str]:
        """The files of one kind in a subfolder, as names for `read`."""
        if not self.has(subfolder):
            return []
        found = (it for it in self.path(subfolder).glob("*") if it.name.lower().endswith(suffix))
        return sorted(f"{subfolder}/{file.name}" for file in found if file.name[0] != ".")

    def path(self, name: str, named_at: Location | None = None) -> Path:
        """Where a name leads, provided that is inside the folder."""
        at = named_at or Location(self.label(name))
        try:
            root = self.root.resolve()
            path = (root / on_disk(self._overlaid(name).replace("\\", "/"))).resolve()
        except (OSError, RuntimeError, ValueError):
            message = f"'{name}' is not a usable file name"
            raise ContentError.at(at, message, code="unsafe-path") from None
        if PureWindowsPath(name).anchor or not path.is_relative_to(root):
            message = f"'{name}' leads outside the game's folder"
            hint = "copy the file into the folder, and give its path from there"
            raise ContentError.at(at, message, hint, code="unsafe-path")
        return path

    def path_to_write(self, name: str) -> Path:
        """Never through a link, which would have another of the game's files replaced."""
        path = self.path(name)
        if (self.root / on_disk(name)).is_symlink():
            at = Location(self.label(name))
            message = f"'{name}' is a link"
            raise ContentError.at(at, message, "put the file itself there", code="unsafe-path")
        return path

    def read(self, name: str, named_at: Location | None = None, *, most: int) -> bytes:
        """A file's bytes, if there are at most `most`. Faults are reported where it was named."""
        with self.opened(name, named_at, most=most) as file:
            return file.read()

    @contextmanager
    def opened(
        self, name: str, named_at: Location | None = None, *, most: int
    ) -> Iterator[BinaryIO]:
        """As `read`, for reading only a part."""
        at = named_at or Location(self.label(name))
        path = self.path(name, at)
        try:
            if not path.is_file():
                message = f"no file called '{name}'"
                raise ContentError.at(at, message, self._instead_of(path), code="missing-file")
            if path.stat().st_size > most:
                message = f"'{name}' is over the limit of {most / MEBIBYTE:g} MiB"
                raise ContentError.at(at, message, "make it smaller", code="over-limit")
            with path.open("rb") as file:
                yield file
        except OSError as error:
            message = f"cannot read '{name}': {error.strerror}"
            raise ContentError.at(at, message, code="unreadable-file") from None

    def _instead_of(self, missing: Path) -> str:
        """A file of that name a folder up or down, or else the nearest name beside it."""
        root = self.root.resolve()
        folders = [root, *sorted(it for it in root.iterdir() if not it.is_symlink())]
        for file in (folder / missing.name for folder in folders):
            if os.path.isfile(file) and not file.is_symlink():  # noqa: PTH113 (it never raises)
                return f"did you mean '{file.relative_to(root).as_posix()}'?"
        inside = missing != root and missing.parent.is_dir()
        beside = sorted(file.name for file in missing.parent.iterdir()) if inside else []
        return did_you_mean(missing.name, beside)
