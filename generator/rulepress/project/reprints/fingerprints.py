"""Short hashes that change when the look of a piece does, and not when its source only moves."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from functools import lru_cache
from hashlib import blake2b

from rulepress.compose.inline import Span
from rulepress.compose.pieces.faces import Face, Piece
from rulepress.compose.pieces.field_values import FieldValues
from rulepress.compose.theme import OwnFontFile, Theme
from rulepress.definition.layouts.kinds import ImageElement, TextElement
from rulepress.definition.layouts.layout import Layout, walk
from rulepress.definition.layouts.placeholders import FieldPlaceholder, Template
from rulepress.definition.models.model import Model
from rulepress.diagnostics import ContentError, Location, tracked
from rulepress.files.folder import Folder
from rulepress.files.pictures.kinds import IMAGE_SUFFIXES
from rulepress.files.pictures.reading import read_picture
from rulepress.files.yaml.nodes import Scalar
from rulepress.press.pictures.art import load_art

_RECORDED_NAMES: dict[type, str] = {OwnFontFile: "FontFile", FieldPlaceholder: "Placeholder"}


def fingerprints(pieces: Sequence[Piece], theme: Theme, folder: Folder | None) -> list[str]:
    """One for each piece, from its fields, layouts and art, and the theme with its fonts."""
    describer = _Describer(theme, folder)
    back = lru_cache(maxsize=1)(describer.face)
    return [
        _digest(describer.face(piece.front) + (back(piece.back) if piece.back else ""))
        for piece in tracked(pieces, "Recording pieces")
    ]


def _digest(data: str | bytes) -> str:
    data = data.encode("utf-8", "replace") if isinstance(data, str) else data
    return blake2b(data, digest_size=8).hexdigest()


class _Describer:
    def __init__(self, theme: Theme, folder: Folder | None) -> None:
        self._folder = folder
        self._files: dict[str, str] = {}
        self._clear: dict[str, bool] = {}
        self._fonts: dict[bytes, str] = {}
        self._layouts: dict[Layout, tuple[str, list[Template], list[Template]]] = {}
        self._theme = self._value(theme)

    def face(self, face: Face) -> str:
        if face.layout not in self._layouts:
            images = [it for it in walk(face.layout.elements) if isinstance(it, ImageElement)]
            self._layouts[face.layout] = (
                _digest(self._theme + self._value(_without_blank_asides(face.layout))),
                [it.image for it in images if _is_composed(it.image, face.layout)],
                [it.image for it in images if it.fit == "auto"],
            )
        described, composed, automatic = self._layouts[face.layout]
        for key in sorted(face.fields):
            if value := self._value(face.fields[key].value):
                described += f"\0{key}\0{value}"
        for template in composed:
            with suppress(ContentError):
                described += self._value(FieldValues(face.layout, face.fields).plain(template))
        for template in automatic if self._files else ():
            with suppress(ContentError):
                name = FieldValues(face.layout, face.fields).plain(template)
                described += "auto" * self._may_be_clear(name)
        return described

    def _may_be_clear(self, name: Scalar) -> bool:
        if name not in self._clear and self._folder and self._files.get(name):
            self._clear[name] = load_art(self._folder, name, name.at).may_be_clear
        return self._clear.get(name, False)

    def _value(self, value: object) -> str:
        if isinstance(value, str):
            return (
                value + self._file(value) if value[-5:].lower().endswith(IMAGE_SUFFIXES) else value
            )
        if isinstance(value, tuple | list):
            return "(" + "\0".join(map(self._value, value)) + ")"
        if isinstance(value, Span) and not value.struck:
            # As the first print records have it.
            flags = f"{value.bold}\0{value.italic}\0{value.code}"
            return f"Span({self._value(value.text)}\0{flags}\0{self._value(value.link)})"
        if isinstance(value, Location):
            return ""
        if isinstance(value, bytes):
            # Each role of a theme may hold the same font.
            if value not in self._fonts:
                self._fonts[value] = _digest(value)
            return self._fonts[value]
        if isinstance(value, Mapping):
            return self._value(list(value.items()))
        parts: list[object]
        if isinstance(value, ImageElement) and value.fit == "auto":
            # It differs only for a clear picture, so a stored record holds for the other faces.
            value = value.replacing(fit="fill")
        if isinstance(value, Model):
            keys = value.typed_fields - ({"aside"} if _aside_field(value) else set())
            parts = [(key, getattr(value, key)) for key in sorted(keys)]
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
                    self._files[name] = _digest(read_picture(self._folder, name))
        return self._files[name]


def _aside_field(element: Model) -> str:
    """An aside shows only on faces that have its field, so a stored record holds for the others."""
    lone = element.aside.lone if isinstance(element, TextElement) and element.aside else None
    return lone.name if lone else ""


def _without_blank_asides(layout: Layout) -> Layout:
    asides = set(map(_aside_field, walk(layout.elements)))
    defaults = {name: it for name, it in layout.defaults.items() if it.parts or name not in asides}
    return replace(layout, defaults=defaults)


def _recorded_name(kind: type) -> str:
    """Users keep their print records, so a class is hashed under the name that those have."""
    return _RECORDED_NAMES.get(kind) or kind.__name__.removesuffix("Element")


def _is_composed(image: Template, layout: Layout) -> bool:
    """Whether the file's name is put together, as in `art/{id}.png`, and so is in no one value."""
    return bool(image.placeholders) and (image.lone is None or image.lone.name in layout.lookups)
