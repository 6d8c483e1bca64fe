"""`rulepress odds`"""

import json
from decimal import Decimal
from fractions import Fraction

import click

from rulepress.cli.options.game import json_option, players_option, rulings_option
from rulepress.cli.options.lineup import strategy_option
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
@strategy_option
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
    strategy: str | dict[int, str] | None,
    rule: str | None,
    that: str | None,
    given: dict[str, str],
    rolled: dict[str, str],
    as_json: bool,
) -> None:
    """Work out the exact chance of each ending and each seat's win, or of what one rule leads to.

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
        found = odds(
            loaded,
            players,
            rulings,
            strategy=strategy,
            rule=rule,
            that=that,
            given=given,
            rolled=rolled,
        )
    chances, mean = found.chances, found.mean_rounds
    assumes, caution = found.assumes, tool_words()["caution"].text.text
    if as_json:
        exact = {name: _in_full(chance) for name, chance in chances.items()}
        rounds = {"mean": None if mean is None else float(mean)}
        wins = {str(seat): _in_full(it) for seat, it in (found.wins or {}).items()}
        whole = {"endings": exact, "rounds": rounds, "wins": None if found.wins is None else wins}
        data = {"chance": exact[that]} if that else whole
        click.echo(json.dumps({**data, "assumes": assumes}, indent=2))
        return
    scope = [
        loaded.id,
        f"{setup.players} player{'s' * (setup.players != 1)}",
        *changed_rulings(loaded, setup),
    ]
    click.echo(f"{', '.join(scope)}\nExact for {assumes}.\n{caution}\n")
    chances = chances | {f"seat {seat} wins": it for seat, it in (found.wins or {}).items()}
    width = max(map(len, chances))
    for name, chance in chances.items():
        click.echo(f"{name:<{width}}  {float(chance):8.3%}  {_exactly(chance)}")
    if found.wins is None and not that:
        click.echo("\nThere are too many states to tell each seat's wins; 'simulate' gives those.")
    if mean:
        click.echo(f"\nA game that ends takes {float(mean):.5f} rounds on average.")


def _in_full(chance: Fraction) -> str:
    """`str` refuses a whole number of more than a few thousand digits."""
    above, below = map(Decimal, chance.as_integer_ratio())
    return f"{above}/{below}" if below > 1 else str(above)


def _exactly(chance: Fraction) -> str:
    return str(chance) if chance.denominator < 10 ** (LONGEST_FRACTION // 2) else "(see --json)"
