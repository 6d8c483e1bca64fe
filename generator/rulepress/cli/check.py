"""`rulepress check`"""

import json

import click

from rulepress.cli.game_options import json_option, rulings_option


@click.command("check")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@rulings_option
@json_option
def command(games: tuple[str, ...], rulings: dict[str, str], as_json: bool) -> None:
    """Validate games and run their examples.

    \b
    Example:
      rulepress check my-game
    """
    from rulepress.project.check import check

    checked = check(games, rulings)
    if as_json:
        examples = {"passed": checked.passed, "failed": checked.failed}
        problems = [problem.as_json() for problem in checked.problems]
        click.echo(json.dumps({"examples": examples, "problems": problems}, indent=2))
    else:
        for problem in checked.problems:
            click.echo(problem, err=True)
        errors = sum(problem.severity == "error" for problem in checked.problems)
        click.echo(f"Examples: {checked.passed} passed, {checked.failed} failed. Errors: {errors}.")
    if not checked.ok:
        raise SystemExit(1)
