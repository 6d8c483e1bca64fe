"""How a bare spreadsheet's cards look, from the names and files that the user gives."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from rulepress.compose.theme import MOST_FONT_BYTES, OwnFontFile, Theme, load_theme
from rulepress.definition.layouts.layout import Layout
from rulepress.definition.layouts.library import LayoutLibrary
from rulepress.definition.layouts.sizes import parse_size
from rulepress.diagnostics import Location, UsageError, did_you_mean
from rulepress.files.folder import Folder
from rulepress.files.yaml.nodes import Scalar


@dataclass(frozen=True, slots=True)
class DeckStyle:
    """Each is a name, or the path of a file."""

    layout: str = "card"
    back_layout: str = ""
    """With none, rows that fill the column `back` get the usual back."""
    size: str = ""
    theme: str = "default"
    font: str = ""
    bold_font: str = ""
    italic_font: str = ""
    bold_italic_font: str = ""
    columns: Mapping[str, str] = field(default_factory=dict)
    """The heading of the column that fills a field, where that is not the field's name."""
    language: str = ""
    """That of the columns whose headings name none."""


def front_layout(style: DeckStyle, beside_table: Folder) -> Layout:
    front = _layout(style.layout, beside_table)
    if not style.size:
        return front
    try:
        return front.resized(parse_size(Scalar.made(style.size, Location("--size"))))
    except ValueError as error:
        raise UsageError(f"{error}; give a name such as tarot, or '50mm x 70mm'") from None


def back_layout(style: DeckStyle, beside_table: Folder, front: Layout) -> Layout:
    return _layout(style.back_layout or "card-back", beside_table).behind(front)


def opened(path: Path) -> tuple[Folder, str]:
    """A file that the user named is theirs to name, even through a link."""
    path = path.resolve() if path.is_symlink() else path
    return Folder(path.parent), path.name


def require_file(path: Path, suffixes: Iterable[str]) -> None:
    """A slip in a name on the command line is a wrong call, and no fault of any file."""
    if not os.path.isfile(path):  # noqa: PTH113 (it never raises)
        alike = sorted(it.name for suffix in suffixes for it in path.parent.glob(f"*{suffix}"))
        hint = did_you_mean(path.name, alike) or "check its path"
        raise UsageError(f"no file is called '{path}'; {hint}")


def _layout(name: str, beside_table: Folder) -> Layout:
    if name.lower().endswith((".yaml", ".yml")):
        folder, file = opened(Path(name)) if Path(name).exists() else (beside_table, name)
        return LayoutLibrary(folder).get(file)
    library = LayoutLibrary(beside_table)
    if name not in library.names():
        raise UsageError(f"no layout called '{name}'; {did_you_mean(name, library.names())}")
    return library.get(name)


def deck_theme(style: DeckStyle) -> Theme:
    if style.theme.lower().endswith((".yaml", ".yml")):
        theme = load_theme(*opened(Path(style.theme)))
    else:
        theme = load_theme(None, style.theme, Location("--theme"))
    styles = {
        "bold": style.bold_font,
        "italic": style.italic_font,
        "bold-italic": style.bold_italic_font,
    }
    given = {kind: name for kind, name in styles.items() if name}
    if not style.font:
        for kind in given:
            raise UsageError(f"--{kind}-font goes with --font: give the regular font's file too")
        return theme
    at = Location("--font")
    family: tuple[str, ...] = ()
    files: tuple[OwnFontFile, ...] = ()
    if Path(style.font).suffix or Path(style.font).is_file() or given:
        given = {"regular": style.font} | given
        files = tuple(_font_file(Path(name), kind) for kind, name in given.items())
    else:
        family = (style.font,)
    fonts = {
        name: replace(role, families=family + role.families, files=files, at=at)
        for name, role in theme.fonts.items()
        if name != "mono"
    }
    return replace(theme, fonts={**theme.fonts, **fonts})


def _font_file(path: Path, kind: str) -> OwnFontFile:
    require_file(path, (".ttf", ".otf", ".woff", ".woff2"))
    folder, name = opened(path)
    data = folder.read(name, most=MOST_FONT_BYTES)
    return OwnFontFile(name, data, Location(folder.label(name)), "bold" in kind, "italic" in kind)
