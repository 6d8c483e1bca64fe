"""`python make.py bench`"""

import platform
import tempfile
from pathlib import Path

import click
import psutil

from benchmarks import balance, books, bots, cards, effects, engine, kits, previews
from benchmarks.measuring import FailedError
from benchmarks.targets import Target
from benchmarks.workbench import HERE, Workbench, find_newer_python
from rulepress.project.workers import cores

SECTIONS = {
    "cards": cards.decks,
    "scripts": cards.writings,
    "art": cards.art,
    "storage": cards.storage,
    "kits": kits.builds,
    "books": books.long_books,
    "deck": kits.large_deck,
    "effects": effects.checks,
    "preview": previews.edits,
    "cores": kits.parallel_jobs,
    "engine": engine.random_games,
    "jobs": engine.jobs,
    "bots": bots.strengths,
    "balance": balance.at_random,
    "verdicts": balance.under_bots,
}
_LISTED = "\n".join(f"{name:9}{section.__doc__}" for name, section in SECTIONS.items())


@click.command(epilog=f"\b\n{_LISTED}")
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)), metavar="[SECTION]...")
@click.option(
    "--size",
    "sizes",
    type=click.IntRange(min=1),
    multiple=True,
    default=(54, 1000, 10_000, 100_000),
    show_default=True,
    help="Cards in a deck. May repeat.",
)
@click.option(
    "--peer",
    "peers",
    type=click.Choice([*cards.MOST_CARDS, "none"]),
    multiple=True,
    default=("reportlab", "typst", "protograf"),
    show_default=True,
    help="Who else prints the decks. May repeat.",
)
@click.option("--rounds", type=click.IntRange(min=1), default=3, show_default=True)
@click.option("--newer-python", metavar="PATH", help="Python 3.13 or later, for protograf 0.6.")
@click.option(
    "--environments",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default=HERE.parent / "build" / "peers",
    help="Where the peers are installed.  [default: build/peers]",
)
def main(
    sections: tuple[str, ...],
    sizes: tuple[int, ...],
    peers: tuple[str, ...],
    rounds: int,
    newer_python: str | None,
    environments: Path,
) -> None:
    """Run Rulepress beside its peers, and say of each target whether it is met."""
    print(
        f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, "
        f"{cores()} cores, load {psutil.getloadavg()[0]:.1f}; medians of {rounds}\n"
    )
    peers = tuple(peer for peer in peers if peer != "none")
    newer_python = newer_python or find_newer_python()
    targets: list[Target] = []
    for name in sections or SECTIONS:
        with tempfile.TemporaryDirectory() as work:
            bench = Workbench(Path(work), environments, rounds, sizes, peers, newer_python)
            try:
                targets += SECTIONS[name](bench)
            except FailedError as error:
                raise click.ClickException(str(error)) from None
    print("", *targets, sep="\n")


if __name__ == "__main__":
    main(prog_name="python make.py bench")
