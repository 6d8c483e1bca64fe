"""Tells a picture's kind from its first bytes, since files are often misnamed."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from rulepress.diagnostics import ContentError, Location

HEAD_BYTES = 1024
IMAGE_SUFFIXES = (
    ".png", ".jpg", ".jpeg", ".svg", ".svgz", ".webp", ".avif", ".tif", ".tiff", ".gif", ".bmp",
)  # fmt: skip
SVG = "svg+xml"
GZIP = b"\x1f\x8b"

_SIGNATURES = {
    "png": rb"\x89PNG",
    "jpeg": rb"\xff\xd8",
    "webp": rb"RIFF....WEBP",
    "avif": rb"....ftypavi[fs]",
    "tiff": rb"II[*+]\0|MM\0[*+]",
    "gif": rb"GIF8[79]a",
    "bmp": rb"BM....\0\0\0\0",
    SVG: rb"[\xef\xbb\xbf\xff\xfe\0\s]*<|" + GZIP,
}


class PictureError(ValueError):
    """What is wrong with a picture, in words that follow its name."""

    def __init__(self, message: str, hint: str = "", code: str = "bad-picture") -> None:
        super().__init__(message, hint, code)
        self.message, self.hint, self.code = message, hint, code


@contextmanager
def faults_of(name: str, at: Location) -> Iterator[None]:
    """Reports a picture's fault where the picture was named."""
    try:
        yield
    except PictureError as fault:
        message = f"'{name}' {fault.message}"
        raise ContentError.at(at, message, fault.hint, code=fault.code) from None


def kind_of(data: bytes) -> str:
    """As in its media type, after `image/`."""
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, data[:HEAD_BYTES], re.DOTALL):
            return kind
    message = "is not a PNG, JPEG, SVG, WebP, AVIF, TIFF, GIF or BMP picture"
    raise PictureError(message, "save it as one of those", code="bad-picture")
