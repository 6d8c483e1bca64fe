"""A game's look, with nothing left to inherit: colours, type and treatments."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cache
from typing import Any, Literal, TypeAlias

from rulepress.definition.books import DeclaredBook
from rulepress.definition.models.model import Model
from rulepress.definition.models.validation import validate
from rulepress.definition.theme import FontChanges, OwnFonts, ThemeFile
from rulepress.diagnostics import Location, Report, unknown_name
from rulepress.files.bundled import TEMPLATES
from rulepress.files.folder import MEBIBYTE, Folder
from rulepress.files.yaml.reader import read_yaml

MOST_FONT_BYTES = 64 * MEBIBYTE
LOCALE_THEME = "theme.yaml"

Case: TypeAlias = Literal["as-typed", "upper", "small-caps"]


@dataclass(frozen=True, slots=True)
class OwnFontFile:
    """One of a game's own font files."""

    name: str
    data: bytes = field(repr=False)
    at: Location
    bold: bool = False
    italic: bool = False


@dataclass(frozen=True, slots=True)
class FontRole:
    """How one kind of text is set. A glyph comes from `files`, else the first family to have it."""

    families: tuple[str, ...]
    at: Location
    files: tuple[OwnFontFile, ...] = ()
    weight: int = 400
    case: Case = "as-typed"
    tracking: float = 0.0
    """Extra space between letters, as a share of the type size."""


@dataclass(frozen=True, slots=True)
class Sizes:
    """Type sizes in points, and the distance between lines as a multiple of the size."""

    body: float
    smallest: float
    title: float
    chapter: float
    section: float
    label: float
    leading: float


@dataclass(frozen=True, slots=True)
class Treatments:
    """How the parts of a document look."""

    cover: str
    headings: str
    callouts: str
    tables: str
    opening: str
    ornament: str
    # Where its lines break is no reason to print a piece again, so print records leave these out.
    paragraphs: str = field(compare=False)
    hyphenation: str = field(compare=False)


@dataclass(frozen=True, slots=True)
class Theme:
    colors: Mapping[str, str]
    """'#rrggbb' by name. Always has ink, paper, accent, muted and tint."""
    fonts: Mapping[str, FontRole]
    """By role. Always has body, heading, display, label and mono."""
    sizes: Sizes
    emblem: str
    """A Lucide name."""
    treatments: Treatments
    books: tuple[DeclaredBook, ...] = field(default=(), compare=False)
    """Its own, and then those that it inherits. They change no piece."""


def load_theme(
    folder: Folder | None = None, name: str = "default", named_at: Location | None = None
) -> Theme:
    """A bundled theme by its name, or a game's own by its path in the folder."""
    if folder is not None and name.lower().endswith((".yaml", ".yml")):
        return _read(folder, name, named_at, _bundled("default"))
    return _bundled_named(name, named_at or Location("<theme>"))


def localized_theme(theme: Theme, folder: Folder) -> Theme:
    """With the changes that each of the folder's overlays makes, the most general first."""
    for name in (f"{overlay}/{LOCALE_THEME}" for overlay in reversed(folder.overlays)):
        if folder.has(name):
            theme = _read(folder, name, None, theme)
    return theme


def bundled_themes() -> list[str]:
    return sorted(file.stem for file in (TEMPLATES / "themes").glob("*.yaml"))


def _bundled_named(name: str, at: Location) -> Theme:
    if name not in bundled_themes():
        raise unknown_name(at, "theme", name, bundled_themes())
    return _bundled(str(name))


@cache
def _bundled(name: str) -> Theme:
    base = None if name == "default" else _bundled("default")
    return _read(Folder(TEMPLATES), f"themes/{name}.yaml", None, base)


def _read(folder: Folder, name: str, named_at: Location | None, base: Theme | None) -> Theme:
    report = Report()
    file = validate(ThemeFile, read_yaml(folder, name, report, named_at), report)
    if file.extends:
        with report.catching():
            base = _bundled_named(file.extends, file.extends.at)
    fonts = dict(base.fonts) if base else {}
    for role, changes in sorted(file.fonts.items(), key=lambda item: item[0] != "body"):
        with report.catching():
            fonts[str(role)] = _font_role(fonts.get(role, fonts.get("body")), changes, folder)
    report.raise_if_failed()
    return Theme(
        colors={**(base.colors if base else {}), **{str(k): v for k, v in file.colors.items()}},
        fonts=fonts,
        sizes=Sizes(**_changed(base.sizes if base else None, file.sizes)),
        emblem=str(file.emblem or (base.emblem if base else "")),
        treatments=Treatments(**_changed(base.treatments if base else None, file.treatments)),
        books=(*filter(None, [file.book]), *(base.books if base else ())),
    )


def _changed(inherited: Sizes | Treatments | None, changes: Model | None) -> dict[str, Any]:
    given = {key: value for key, value in changes or () if value is not None}
    return (asdict(inherited) if inherited else {}) | given


def _font_role(inherited: FontRole | None, changes: FontChanges, folder: Folder) -> FontRole:
    role = inherited or FontRole(("",), changes.at)
    fallbacks = role.families[1:] if changes.fallbacks is None else changes.fallbacks
    files = () if changes.family else role.files
    return FontRole(
        families=tuple(map(str, (changes.family or role.families[0], *fallbacks))),
        at=changes.where("family"),
        files=_font_files(changes.files, folder) if changes.files else files,
        weight=changes.weight or role.weight,
        case=changes.case or role.case,
        tracking=role.tracking if changes.tracking is None else changes.tracking,
    )


def _font_files(own: OwnFonts, folder: Folder) -> tuple[OwnFontFile, ...]:
    report = Report()
    files = []
    for key in OwnFonts.known_keys:
        if (name := getattr(own, key)) is not None:
            with report.catching():
                data = folder.read(name, name.at, most=MOST_FONT_BYTES)
                files.append(OwnFontFile(str(name), data, name.at, "bold" in key, "italic" in key))
    report.raise_if_failed()
    return tuple(files)
