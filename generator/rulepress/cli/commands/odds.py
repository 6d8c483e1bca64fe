"""`rulepress odds`"""

import json
from fractions import Fraction

import click

from rulepress.cli.options.game import json_option, players_option, rulings_option
from rulepress.cli.progress import progress_shown
from rulepress.compose.documents.simulation_text import changed_rulings
from rulepress.definition.tool_words import tool_words
from rulepress.project.statistics.odds import odds
from rulepress.rules.loader import load_game

LONGEST_FRACTION = 60


def _as_pairs(_: click.Context, __: click.Parameter, typed: tuple[str, ...]) -> dict[str, str]:
    if wrong := next((pair for pair in typed if "=" not in pair), None):
        raise click.BadParameter(f"write it as NAME=VALUE, not '{wrong}'")
    return {name: value for name, _, value in (pair.partition("=") for pair in typed)}


@click.command("odds")
@click.argument("game", default=".")
@players_option
@rulings_option
@click.option("--rule", metavar="ID", help="Play only this rule.")
@click.option("--that", metavar="CONDITION", help="With --rule: what is true afterwards.")
@click.option(
    "--given",
    multiple=True,
    metavar="STAT=VALUE",
    callback=_as_pairs,
    help="With --rule: the position, as in an example. May be repeated.",
)
@click.option(
    "--rolled",
    multiple=True,
    metavar="STAT=COUNT",
    callback=_as_pairs,
    help="With --rule: dice to roll into a stat first. May be repeated.",
)
@json_option
def command(
    game: str,
    players: int | None,
    rulings: dict[str, str],
    rule: str | None,
    that: str | None,
    given: dict[str, str],
    rolled: dict[str, str],
    as_json: bool,
) -> None:
    """Work out the exact chance of each ending, or of what one rule leads to.

    \b
    Examples:
      rulepress odds my-game --players 5
      rulepress odds my-game --rule attack --given Ann.strength=3 --that "Ben.wounds > 0"
    """
    if (rule is None) != (that is None) or (rule is None and (given or rolled)):
        raise click.UsageError("to ask about one rule, give both --rule and --that")
    with progress_shown("Working out the odds"):
        loaded = load_game(game)
        setup = loaded.setup(players, rulings)
        found = odds(loaded, players, rulings, rule=rule, that=that, given=given, rolled=rolled)
    chances, mean = found.chances, found.mean_rounds
    assumes, caution = (tool_words()[it].text.text for it in ("random-play", "caution"))
    if as_json:
        exact = {name: str(chance) for name, chance in chances.items()}
        rounds = {"mean": None if mean is None else float(mean)}
        data = {"chance": exact[that]} if that else {"endings": exact, "rounds": rounds}
        click.echo(json.dumps({**data, "assumes": assumes}, indent=2))
        return
    scope = [
        loaded.id,
        f"{setup.players} player{'s' * (setup.players != 1)}",
        *changed_rulings(loaded, setup),
    ]
    click.echo(f"{', '.join(scope)}\nExact for {assumes}.\n{caution}\n")
    width = max(map(len, chances))
    for name, chance in chances.items():
        click.echo(f"{name:<{width}}  {float(chance):8.3%}  {_exactly(chance)}")
    if mean:
        click.echo(f"\nA game that ends takes {float(mean):.5f} rounds on average.")


def _exactly(chance: Fraction) -> str:
    return str(chance) if chance.denominator < 10 ** (LONGEST_FRACTION // 2) else "(see --json)"
