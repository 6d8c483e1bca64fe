"""Font files, the families that they form, and a font: one file at one weight."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TypeAlias

import uharfbuzz as hb

from rulepress.diagnostics import Location

EM = 1000
"""Text is measured in thousandths of its size, so that one shaping serves every size."""

TEXT_OPTICAL_SIZE = 12


class FontError(Exception):
    """A font that cannot be used. The caller knows where it was named."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.message}; {self.hint}" if self.hint else self.message


@dataclass(eq=False, repr=False)
class FontFile:
    """A font's bytes, or its path from the name of its package on. Opened on first use.

    `scale` enlarges a font that is drawn much smaller than others of the same size, and `heavier`
    adds to the weight of a variable one that is drawn much lighter.
    """

    source: bytes | str
    weight: int = 400
    italic: bool = False
    scale: float = 1
    heavier: int = 0
    _fonts: "dict[int, Font]" = field(default_factory=dict)

    @property
    def path(self) -> Path | None:
        """None unless it is the file of a package that is installed."""
        if isinstance(self.source, bytes):
            return None
        package, _, name = self.source.partition("/")
        # Importing a font package would run its code, and some of that is slow.
        spec = find_spec(package)
        if spec is None or spec.origin is None:
            return None
        return Path(spec.origin).parent / name

    @cached_property
    def face(self) -> hb.Face | None:
        """None if the file's package is not installed."""
        if isinstance(self.source, bytes):
            return hb.Face(hb.Blob(self.source))
        if (path := self.path) is None:
            return None
        # Mapping the file spares memory, but HarfBuzz opens only ASCII paths on every system.
        mapped = str(path).isascii()
        return hb.Face(hb.Blob.from_file_path(path) if mapped else hb.Blob(path.read_bytes()))

    def at(self, weight: int) -> "Font | None":
        """The font nearest to a weight. The same weight always gives the same object."""
        if self.face is None:
            return None
        wanted = {"wght": weight + self.heavier, "opsz": TEXT_OPTICAL_SIZE}
        axes = {
            axis.tag: min(max(wanted[axis.tag], axis.min_value), axis.max_value)
            for axis in self.face.axis_infos
            if axis.tag in wanted
        }
        weight = round(axes.get("wght", self.weight))
        if weight not in self._fonts:
            self._fonts[weight] = Font(self, self.face, axes, weight)
        return self._fonts[weight]


class Font:
    def __init__(self, file: FontFile, face: hb.Face, axes: dict[str, float], weight: int) -> None:
        self.face = face
        self.axes = axes
        self.weight = weight
        self.italic = file.italic
        self.scale = file.scale
        self.name: str = face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        self.harfbuzz = hb.Font(face)
        self.harfbuzz.scale = (round(EM * self.scale),) * 2
        self.harfbuzz.set_variations(axes)
        self.advance: Callable[[int], int] = cache(self.harfbuzz.get_glyph_h_advance)
        """How far a glyph moves the pen before any kerning."""
        self.ink = cache(self._ink)
        capital = self.harfbuzz.get_nominal_glyph(ord("H"))
        self.cap_height: int = self.ink(capital)[0] if capital else 700

    def __repr__(self) -> str:
        return f"<Font {self.name} {self.weight}>"

    def covers(self, characters: str) -> bool:
        return all(map(self.harfbuzz.get_nominal_glyph, map(ord, characters)))

    def subset_request(self) -> hb.SubsetInput:
        """For a part of this font, with any axes fixed where they stand."""
        request = hb.SubsetInput()
        if self.face.has_var_data:
            request.pin_all_axes_to_default(self.face)
            for axis, value in self.axes.items():
                request.pin_axis_location(self.face, axis, value)
        return request

    def _ink(self, glyph: int) -> tuple[int, int]:
        """How far a glyph's outline reaches above and below the baseline."""
        box = self.harfbuzz.get_glyph_extents(glyph)
        return (box.y_bearing, -box.y_bearing - box.height) if box else (0, 0)


@dataclass(frozen=True, slots=True, eq=False)
class Family:
    name: str
    files: tuple[FontFile, ...]
    serif: bool = False
    named_at: Location | None = None
    """Of a user's own files, where they were given."""

    @property
    def is_installed(self) -> bool:
        return self.files[0].face is not None

    def font(self, weight: int, italic: bool = False) -> Font | None:
        """The nearest true font: nothing is ever slanted or thickened. None if not installed."""
        nearest = min(
            self.files,
            key=lambda file: (file.italic != italic, abs(file.weight - weight), file.weight),
        )
        return nearest.at(weight)


Typeface: TypeAlias = tuple[Family, ...]
"""A family, then the families to prefer for what it lacks."""
