"""Starts a game's folder."""

import fnmatch
import json
import os
from pathlib import Path

from rulepress.diagnostics import UsageError, did_you_mean
from rulepress.files.bundled import CONTENT, TEMPLATES
from rulepress.files.file_names import as_text
from rulepress.project.output import write_files
from rulepress.rules.loader import GAME_FILES, bundled_games
from rulepress.rules.schemas import game_schema, layout_schema, theme_schema

_SCHEMAS = {
    "game.schema.json": (game_schema, GAME_FILES[0]),
    "layout.schema.json": (layout_schema, "layouts/*.yaml"),
    "theme.schema.json": (theme_schema, "theme.yaml"),
}
_EDITOR_SETTINGS = ".vscode/settings.json"


def new_game(folder: Path, like: str | None = None) -> list[Path]:
    """A small working game, or a copy of a bundled one. Nothing is ever overwritten."""
    files = _bundled(like) if like else _starter(folder)
    for schema_file, (schema, pattern) in _SCHEMAS.items():
        for name in fnmatch.filter(files, pattern):
            link = f"# yaml-language-server: $schema={'../' * name.count('/')}{schema_file}\n"
            files[name] = link.encode() + files[name]
        files[schema_file] = _as_json(schema())
    if not os.path.lexists(folder / _EDITOR_SETTINGS):
        # For the layouts and the theme that are yet to be written, and so have no link.
        patterns = {f"./{name}": pattern for name, (_, pattern) in _SCHEMAS.items()}
        files[_EDITOR_SETTINGS] = _as_json({"yaml.schemas": patterns})
    if os.path.lexists(folder) and not folder.is_dir():
        raise UsageError(f"'{folder}' is a file; choose another name")
    for name in (*files, *GAME_FILES):
        if os.path.lexists(folder / name):
            raise UsageError(f"'{folder / name}' is there already; choose another folder")
    write_files([(folder / name, data) for name, data in files.items()])
    return [folder / name for name in files]


def _as_json(value: object) -> bytes:
    return (json.dumps(value, indent=1) + "\n").encode()


def _starter(folder: Path) -> dict[str, bytes]:
    words = "".join(c if c.isalnum() else " " for c in as_text(folder.resolve().name)).split()
    title = " ".join(word[0].upper() + word[1:] for word in words) or "My Game"
    files = _files_in(TEMPLATES / "starter")
    game = files[GAME_FILES[0]].replace(b"title: TITLE", f"title: {title}".encode(), 1)
    return files | {GAME_FILES[0]: game}


def _bundled(name: str) -> dict[str, bytes]:
    if name not in bundled_games():
        raise UsageError(
            f"no bundled game is called '{name}'; {did_you_mean(name, bundled_games())}"
        )
    return _files_in(CONTENT / name)


def _files_in(root: Path) -> dict[str, bytes]:
    files = {path.relative_to(root): path for path in sorted(root.rglob("*")) if path.is_file()}
    return {
        it.as_posix(): path.read_bytes() for it, path in files.items() if it.parts[0] != "build"
    }
