"""Writes the parts of the manual that come from the code. Run it after changing the language."""

import inspect
from collections.abc import Iterable, Iterator
from pathlib import Path

from rulepress.compose import theme
from rulepress.compose.documents import sandbox
from rulepress.compose.markdown import reader as markdown
from rulepress.compose.markdown.pictures import MOST_PICTURE_BYTES
from rulepress.compose.pieces import maker as pieces
from rulepress.compose.prose import tables
from rulepress.definition import formulas
from rulepress.definition.game import board, declarations
from rulepress.definition.game.file import GameFile
from rulepress.definition.game.rule import Rule
from rulepress.definition.game.step import Step
from rulepress.definition.models.json_schema import help_of, models_in
from rulepress.definition.models.model import Model
from rulepress.engine import compiler, machine
from rulepress.files.folder import MEBIBYTE
from rulepress.files.pictures import bitmaps, reading, svg
from rulepress.files.yaml import reader as yaml_reader
from rulepress.i18n import catalog_reader
from rulepress.project.play import kept_games, saved_games
from rulepress.project.play import narration as play
from rulepress.rules import loader
from rulepress.rules.chapter_files import MOST_CHAPTER_BYTES
from rulepress.rules.expressions import translator
from rulepress.rules.expressions.board_functions import BOARD_FUNCTIONS
from rulepress.rules.expressions.functions import FUNCTIONS, Function
from rulepress.rules.planning import planner
from rulepress.rules.program import runtime

DOCS = Path(__file__).parent
MARK = "<!-- From here on, docs/reference.py writes this page. -->\n"
LIMITS = {
    "MiB in a YAML file": yaml_reader.MOST_BYTES // MEBIBYTE,
    "Levels of nesting in it": yaml_reader.MOST_DEPTH,
    "Values in it, with aliases written out": yaml_reader.MOST_NODES,
    "Keys in one place": yaml_reader.MOST_KEYS,
    "Characters in one text": yaml_reader.MOST_IN_TEXT,
    "Players": declarations.MOST_PLAYERS,
    "Places on a board": board.MOST_PLACES,
    "Steps": planner.MOST_STEPS,
    "Steps within steps": planner.MOST_NESTED_STEPS,
    "Characters in an expression": formulas.MOST_CHARACTERS,
    "Parts of an expression, with terms written out": translator.MOST_PARTS,
    "Parts of all expressions together": loader.MOST_PARTS,
    "A number": runtime.MOST_NUMBER,
    "Items in a list, or cards in a deck": declarations.MOST_ITEMS,
    "Items gone through in one round, or between two questions": runtime.MOST_WORK,
    "Passes of loops in one round, or between two questions": compiler.MOST_PASSES,
    "Things that happen between two questions": machine.MOST_EVENTS,
    "Faults reported in one run": loader.MOST_PROBLEMS,
}
OTHER_LIMITS = {
    "Pieces in a kit": pieces.MOST_COPIES,
    "Cells in a computed table": tables.MOST_CELLS,
    "Characters in a document, or in any text that a template makes": markdown.MOST_CHARACTERS,
    "Passes of loops, calls and filters in a template": sandbox.MOST_WORK // sandbox.STEP,
    "Pixels in a picture": bitmaps.MOST_PIXELS,
    "MiB in a picture on a piece": reading.MOST_ART_BYTES // MEBIBYTE,
    "MiB in a picture in prose": MOST_PICTURE_BYTES // MEBIBYTE,
    "MiB in a chapter's file": MOST_CHAPTER_BYTES // MEBIBYTE,
    "Elements in an SVG": svg.MOST_ELEMENTS,
    "MiB in a font": theme.MOST_FONT_BYTES // MEBIBYTE,
    "MiB in a catalog": catalog_reader.MOST_CATALOG_BYTES // MEBIBYTE,
    "MiB in a saved game": saved_games.MOST_BYTES // MEBIBYTE,
    "Worked games that a folder keeps": kept_games.MOST_FILES,
    "Rounds in a simulated game, after which it counts as unfinished": machine.MOST_ROUNDS,
    "Rounds that `play` narrates": play.MOST_NARRATED_ROUNDS,
}


def table(headings: str, rows: Iterable[Iterable[str]]) -> str:
    lines = [headings.split(", "), ["---"] * len(headings.split(", ")), *rows]
    cells = ((cell.replace("|", "\\|") for cell in line) for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def limits(listed: dict[str, int]) -> str:
    return table("What, At most", ((what, f"{most:,}") for what, most in listed.items()))


def entry(heading: str, model: type[Model], leaving_out: Iterable[str] = ()) -> str:
    needed = {it.key for it in model.declared.values() if it.is_required}
    helps = {key: text for key, text in help_of(model).items() if key not in leaving_out}
    keys = sorted(helps, key=lambda key: (key != getattr(model, "key", ""), key not in needed))
    rows = [(f"**`{key}`**" if key in needed else f"`{key}`", helps[key]) for key in keys]
    about = " ".join((inspect.getdoc(model) or "").split())
    if model.shorthand:
        about += f" A value alone stands for its `{model.shorthand}`."
    return f"{heading}\n\n{about}\n\n{table('Key, Meaning', rows)}"


def functions(listed: Iterable[Function]) -> str:
    in_order = sorted(listed, key=lambda it: it.name)
    rows = ((f"`{it.name}({', '.join(it.takes)})`", it.manual) for it in in_order)
    return table("Function, Gives", rows)


def language() -> str:
    steps = {key: step for key, step in sorted(Step.kinds.items()) if step is not Rule}
    shared = help_of(Step)
    parts = [
        "## Steps",
        "Keys in bold are needed. Every step can also have these:",
        table("Key, Meaning", ((f"`{key}`", text) for key, text in shared.items())),
        *(entry(f"### `{key}`", step, shared.keys() - {key}) for key, step in steps.items()),
        "## Functions",
        functions(FUNCTIONS),
        "A game with a board has [more](boards.md#functions).",
        "## Limits",
        "A game is data: it runs no code, and reads nothing outside its folder. Past a limit it is "
        "refused, with the place and the cause.",
        limits(LIMITS),
    ]
    return "\n\n".join(parts)


def parts_of(model: type[Model], path: str, seen: set[type]) -> Iterator[tuple[str, type[Model]]]:
    """Each part of the file once, under the first keys that lead to it."""
    seen.add(model)
    yield path, model
    for field in sorted(model.declared.values(), key=lambda it: it.default is None):
        inner = next(models_in(field.annotation, set()), Step)
        if inner is not Step and inner not in seen:
            yield from parts_of(inner, f"{path} › `{field.key}`", seen)


def keys() -> str:
    top = "The top level"
    parts = parts_of(GameFile, top, set())
    return "\n\n".join(entry(f"## {path.removeprefix(f'{top} › ')}", it) for path, it in parts)


def pages() -> dict[Path, str]:
    written = {
        DOCS / "language.md": language(),
        DOCS / "boards.md": f"## Functions\n\n{functions(BOARD_FUNCTIONS)}",
        DOCS / "keys.md": keys(),
        DOCS / "limits.md": limits(OTHER_LIMITS),
    }
    return {
        path: f"{path.read_text(encoding='utf-8').partition(MARK)[0]}{MARK}\n{text}\n"
        for path, text in written.items()
    }


if __name__ == "__main__":
    for page, contents in pages().items():
        page.write_text(contents, encoding="utf-8", newline="\n")
