"""A game's or a table's own pictures, as its text names them."""

import posixpath
from functools import cached_property
from urllib.parse import unquote

from rulepress.diagnostics import Location, Report
from rulepress.files.folder import MEBIBYTE, Folder
from rulepress.files.pictures.kinds import IMAGE_SUFFIXES
from rulepress.files.pictures.reading import read_picture

ICONS = "icons"
"""The subfolder whose pictures have short names."""
MOST_PICTURE_BYTES = 32 * MEBIBYTE


class OwnPictures:
    """Each file is read once. One that cannot be goes to the report, wherever it is named."""

    def __init__(self, folder: Folder, report: Report) -> None:
        self._folder, self.report = folder, report
        self._read: dict[str, bytes] = {}

    @cached_property
    def icons(self) -> dict[str, str]:
        """Each file, by its short name: `icons/Gold Bar.svg` is `gold-bar`."""
        files = [it for it in self._folder.names(ICONS, "") if it.lower().endswith(IMAGE_SUFFIXES)]
        stems = (posixpath.splitext(posixpath.basename(it))[0] for it in files)
        return {"-".join(stem.lower().split()): it for stem, it in zip(stems, files, strict=True)}

    def file_for(self, target: str, beside: str = "") -> str:
        """A path is read as on GitHub: from its own file's folder, or after `/` from the top."""
        path = target if self._folder.has(target) else unquote(target.partition("?")[0])
        from_top = path.startswith("/") and self._folder.has(path.lstrip("/"))
        path = path.lstrip("/") if from_top else posixpath.join(posixpath.dirname(beside), path)
        return posixpath.normpath(path)

    def read(self, name: str, at: Location) -> bytes | None:
        if name not in self._read:
            with self.report.catching():
                self._read[name] = read_picture(self._folder, name, at, most=MOST_PICTURE_BYTES)
        return self._read.get(name)
