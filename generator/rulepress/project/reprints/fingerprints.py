"""Short hashes that change when the look of a piece does, and not when its source only moves."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass
from hashlib import blake2b

from rulepress.compose.pieces.faces import Face, Piece
from rulepress.compose.pieces.field_values import IMAGE_SUFFIXES, FieldValues
from rulepress.compose.theme import OwnFontFile, Theme
from rulepress.definition.layouts.kinds import ImageElement
from rulepress.definition.layouts.layout import Layout, walk
from rulepress.definition.layouts.placeholders import FieldPlaceholder, Template
from rulepress.definition.models.model import Model
from rulepress.diagnostics import ContentError, Location, tracked
from rulepress.files.folder import Folder
from rulepress.press.pictures.art import MOST_ART_BYTES

_RECORDED_NAMES: dict[type, str] = {OwnFontFile: "FontFile", FieldPlaceholder: "Placeholder"}


def fingerprints(pieces: Sequence[Piece], theme: Theme, folder: Folder | None) -> list[str]:
    """One for each piece, from its fields, layouts and art, and the theme with its fonts."""
    describer = _Describer(theme, folder)
    return [
        _digest(describer.face(piece.front) + (describer.face(piece.back) if piece.back else ""))
        for piece in tracked(pieces, "Recording pieces")
    ]


def _digest(data: str | bytes) -> str:
    data = data.encode("utf-8", "replace") if isinstance(data, str) else data
    return blake2b(data, digest_size=8).hexdigest()


class _Describer:
    def __init__(self, theme: Theme, folder: Folder | None) -> None:
        self._folder = folder
        self._files: dict[str, str] = {}
        self._fonts: dict[bytes, str] = {}
        self._layouts: dict[Layout, tuple[str, list[Template]]] = {}
        self._theme = self._value(theme)

    def face(self, face: Face) -> str:
        if face.layout not in self._layouts:
            images = [e.image for e in walk(face.layout.elements) if isinstance(e, ImageElement)]
            composed = [image for image in images if _is_composed(image, face.layout)]
            self._layouts[face.layout] = _digest(self._theme + self._value(face.layout)), composed
        described, composed = self._layouts[face.layout]
        for key in sorted(face.fields):
            if value := self._value(face.fields[key].value):
                described += f"\0{key}\0{value}"
        for template in composed:
            with suppress(ContentError):
                described += self._value(FieldValues(face.layout, face.fields).plain(template))
        return described

    def _value(self, value: object) -> str:
        if isinstance(value, str):
            return (
                value + self._file(value) if value[-5:].lower().endswith(IMAGE_SUFFIXES) else value
            )
        if isinstance(value, Location):
            return ""
        if isinstance(value, bytes):
            # Each role of a theme may hold the same font.
            if value not in self._fonts:
                self._fonts[value] = _digest(value)
            return self._fonts[value]
        if isinstance(value, tuple | list):
            return "(" + "\0".join(map(self._value, value)) + ")"
        if isinstance(value, Mapping):
            return self._value(list(value.items()))
        if isinstance(value, Model):
            parts = [(key, getattr(value, key)) for key in sorted(value.typed_fields)]
        elif is_dataclass(value):
            parts = [getattr(value, field.name) for field in fields(value) if field.compare]
        else:
            return repr(value)
        return _recorded_name(type(value)) + self._value(parts)

    def _file(self, name: str) -> str:
        if name not in self._files:
            self._files[name] = ""
            # Drawing the face reports a file that cannot be read.
            with suppress(ContentError):
                if self._folder and self._folder.path(name).is_file():
                    self._files[name] = _digest(self._folder.read(name, most=MOST_ART_BYTES))
        return self._files[name]


def _recorded_name(kind: type) -> str:
    """Users keep their print records, so a class is hashed under the name that those have."""
    return _RECORDED_NAMES.get(kind) or kind.__name__.removesuffix("Element")


def _is_composed(image: Template, layout: Layout) -> bool:
    """Whether the file's name is put together, as in `art/{id}.png`, and so is in no one value."""
    return bool(image.placeholders) and (image.lone is None or image.lone.name in layout.lookups)
