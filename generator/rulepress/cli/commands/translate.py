"""`rulepress translate`"""

from pathlib import Path

import click

from rulepress.cli.options.game import rulings_option
from rulepress.cli.progress import progress_shown
from rulepress.diagnostics import Report
from rulepress.project.authoring.translate import (
    catalogued,
    translate_game,
    translate_table,
    translate_tool,
)
from rulepress.project.tables.card_table import CardTable, is_table
from rulepress.rules.loader import load_game


@click.command("translate")
@click.argument("game", metavar="[GAME|TABLE]", required=False)
@click.option("--locale", "locales", required=True, metavar="L,L|all", help="Such as de or pt-BR.")
@click.option(
    "--credit", metavar="TEXT", help="The line that the kit's credits give the translator."
)
@click.option(
    "--all-words", is_flag=True, help="List the words of Rulepress too, to override them."
)
@click.option("--tool", is_flag=True, help="For maintainers: the catalog of Rulepress itself.")
@rulings_option
def command(
    game: str | None,
    locales: str,
    credit: str | None,
    all_words: bool,
    tool: bool,
    rulings: dict[str, str],
) -> None:
    """Start or update a game's catalog, locales/L.po, for Poedit or any gettext editor.

    No translation is ever lost. One whose original has changed is marked fuzzy. A catalog has
    the words of every option of every ruling, whichever you choose. A spreadsheet's catalog is
    locales/TABLE/L.po, beside it.

    \b
    Example:
      rulepress translate my-game --locale pt-BR
    """
    if tool and game:
        raise click.UsageError("give a GAME, or else --tool")
    if (from_table := bool(game and is_table(game))) and (rulings or all_words):
        raise click.UsageError("--ruling and --all-words are for games")
    report = Report()
    with progress_shown("Reading the originals"):
        table = (
            CardTable.read(Path(game), report, locales.split(",")) if game and from_table else None
        )
        loaded = None if tool or table else load_game(game or ".")
    for problem in report.problems:
        click.echo(problem, err=True)
    if loaded:
        loaded.chosen(rulings)
    chosen = catalogued(table or loaded) if locales == "all" else locales.split(",")
    if credit is not None and len(chosen) > 1:
        raise click.UsageError("--credit is in one language, so give one locale")
    failed = False
    for locale in chosen:
        with progress_shown(f"Updating {locale}"):
            if table:
                done = translate_table(table, locale, credit=credit)
            elif loaded:
                done = translate_game(loaded, locale, credit=credit, all_words=all_words)
            else:
                done = translate_tool(locale, credit=credit)
        for problem in done.problems:
            click.echo(problem, err=True)
            failed |= problem.severity == "error"
        counts = f"{done.translated} translated, {done.stale} stale, {done.missing} missing"
        click.echo(f"{done.path}: {counts}" + f", {done.obsolete} obsolete" * bool(done.obsolete))
    if failed:
        raise click.exceptions.Exit(1)
