"""`rulepress check`"""

import json

import click

from rulepress.cli.mutant_scores import describe, scores_as_json
from rulepress.cli.options.game import json_option, locales_option, rulings_option, strict_option
from rulepress.cli.progress import progress_shown
from rulepress.project.kits.check import check
from rulepress.project.workers import workers


@click.command("check")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@rulings_option
@click.option("--accept", is_flag=True, help="Record that the words match the logic as it now is.")
@click.option("--mutants", is_flag=True, help="Find changes of logic that no example notices.")
@locales_option("The languages to check. Without it, all.")
@strict_option
@json_option
def command(
    games: tuple[str, ...],
    rulings: dict[str, str],
    accept: bool,
    mutants: bool,
    locales: tuple[str, ...],
    strict: bool,
    as_json: bool,
) -> None:
    """Validate games, run their examples, and find logic that changed under the same words.

    Each kit is also laid out in every language, to find faulty translations, missing glyphs and
    text that does not fit.

    \b
    Example:
      rulepress check my-game
    """
    with progress_shown("Checking"), workers() as executor:
        checked = check(
            games,
            rulings,
            accept=accept,
            mutants=mutants,
            locales=locales,
            strict=strict,
            executor=executor,
        )
    if as_json:
        examples = {"passed": checked.passed, "failed": checked.failed}
        problems = [problem.as_json() for problem in checked.problems]
        scores = {"mutants": scores_as_json(checked.scores)} if mutants else {}
        click.echo(json.dumps({"examples": examples, "problems": problems, **scores}, indent=2))
    else:
        for problem in checked.problems:
            click.echo(problem, err=True)
        for lock in checked.locks:
            click.echo(f"Recorded the review in {lock}.")
        for game, score in checked.scores.items():
            click.echo(describe(game, score))
        errors = sum(problem.severity == "error" for problem in checked.problems)
        click.echo(f"Examples: {checked.passed} passed, {checked.failed} failed. Errors: {errors}.")
    if not checked.ok:
        raise SystemExit(1)
