"""A picture from a game's folder, as bytes that need no other file."""

import hashlib
import io
import os
import posixpath
from base64 import b64encode
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import BinaryIO
from urllib.parse import unquote

from rulepress.diagnostics import ContentError, Location
from rulepress.files.folder import MEBIBYTE, Folder
from rulepress.files.pictures.bitmaps import as_png_or_jpeg, reduced
from rulepress.files.pictures.kinds import GZIP, SVG, PictureError, kind_of
from rulepress.files.pictures.svg import pictures_in, svg_text, svg_tree

MOST_ART_BYTES = 64 * MEBIBYTE
PIXELS_IN_EM = 64
"""Enough for the sharpest screens."""
MOST_NESTING = 4
"""Of drawings within drawings."""


@dataclass(frozen=True, slots=True)
class PictureFile:
    """A picture that is read only when it is needed, and by whichever process needs it."""

    name: str
    at: Location
    """Where it was named."""
    source: Folder | bytes = field(repr=False)

    def opened(self) -> AbstractContextManager[BinaryIO]:
        if isinstance(self.source, bytes):
            return io.BytesIO(self.source)
        return self.source.opened(self.name, self.at, most=MOST_ART_BYTES)

    def read(self) -> bytes:
        if isinstance(self.source, bytes):
            return self.source
        return read_picture(self.source, self.name, self.at)

    def digest(self) -> bytes:
        """Of the file itself, which is read again only if it has changed."""
        if isinstance(self.source, bytes):
            return hashlib.sha256(self.source).digest()
        with self.opened() as file:
            status = os.fstat(file.fileno())
        stamp = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        return _digest(self.source, self.name, stamp)


@lru_cache(maxsize=1 << 14)
def _digest(folder: Folder, name: str, _stamp: tuple[int, ...]) -> bytes:
    return hashlib.sha256(folder.read(name, most=MOST_ART_BYTES)).digest()


def read_picture(
    folder: Folder, name: str, at: Location | None = None, *, most: int = MOST_ART_BYTES
) -> bytes:
    """The pictures that an SVG links to are put into it, if they are in the folder.

    Faults in the content, and the links that are left, are for whoever draws it to report.
    """
    return _with_linked(folder.read(name, at, most=most), folder, (name,), most)


def data_address(data: bytes) -> str:
    """The picture itself as an address, so that a page needs no file beside it."""
    kind = SVG
    # Drawing it reports a picture that is not sound.
    with suppress(PictureError):
        if (kind := kind_of(data)) == "tiff":
            kind, data = "png", as_png_or_jpeg(data)
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


@lru_cache(maxsize=256)
def small_data_address(data: bytes, ems: float) -> str:
    """For a picture among words, about this high. A page repeats it wherever it stands."""
    with suppress(PictureError):
        if kind_of(data) != SVG:
            data = reduced(data, round(PIXELS_IN_EM * max(1, ems)))
    return data_address(data)


def _with_linked(data: bytes, folder: Folder, names: tuple[str, ...], room: int) -> bytes:
    """`names` are of the drawings that hold this one, and last its own."""
    try:
        if kind_of(data) != SVG or len(names) > MOST_NESTING:
            return data
        root = svg_tree(data)
    except PictureError:
        return data
    beside, has_changed = posixpath.dirname(names[-1].replace("\\", "/")), data.startswith(GZIP)
    for element in pictures_in(root):
        if (link := element.attrib["href"]).startswith(("#", "data:")):
            continue
        name = posixpath.normpath(posixpath.join(beside, unquote(link)))
        with suppress(ContentError):
            if name not in names and room > 0:
                linked = _with_linked(folder.read(name, most=room), folder, (*names, name), room)
                element.set("href", data_address(linked))
                room, has_changed = room - len(linked), True
    return svg_text(root).encode() if has_changed else data
