"""Checks games, makes their kits, and only then writes them."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path

from rulepress.diagnostics import Problem, Report, UsageError
from rulepress.files.file_names import on_disk
from rulepress.project.games import GameReference, load_games, rulings_for
from rulepress.project.kits.orders import BuildOptions
from rulepress.project.kits.print_run import PrintRun
from rulepress.project.kits.soundness import check_rules
from rulepress.project.output import write_folders


@dataclass(frozen=True, slots=True)
class Kit:
    folder: Path
    files: tuple[Path, ...]
    pages: int


@dataclass(frozen=True, slots=True)
class Built:
    kits: tuple[Kit, ...]
    problems: tuple[Problem, ...]
    """Warnings and notes. Errors are raised."""


def build(
    references: Sequence[GameReference],
    out: Path,
    options: BuildOptions,
    executor: Executor | None = None,
) -> Built:
    report = Report()
    games = load_games(references, report)
    if len({game.id for game in games}) < len(games):
        raise UsageError("two of these games have one name, and would share a folder")
    for game in games:
        game.setup(options.players)
    run = PrintRun(options, out, report)
    for game in games:
        rulings, own = rulings_for(game, games, options.rulings), Report()
        examples = check_rules(game, rulings, own)
        report.extend(own.problems)
        run.add(game, rulings, examples, sound=not own.failed)
    report.raise_if_failed()
    made = {out / on_disk(game.id) / locale: kit for game, locale, kit in run.make(executor)}
    report.raise_if_failed()
    written = write_folders({folder: (kit.files, kit.manifest) for folder, kit in made.items()})
    kits = tuple(Kit(folder, tuple(written[folder]), kit.pages) for folder, kit in made.items())
    return Built(kits, report.problems)
