"""Options that every command which reads a game has."""

from collections.abc import Callable
from typing import Any

import click


def as_pairs(_: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> dict[str, str]:
    pairs = {}
    for pair in typed:
        name, _equals, value = pair.partition("=")
        if not name or not value:
            raise click.BadParameter(f"write it as {option.metavar}, not '{pair}'")
        pairs[name.strip()] = value.strip()
    return pairs


def locales_option(help_: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    def as_locales(
        _: click.Context, __: click.Parameter, typed: tuple[str, ...]
    ) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, ",".join(typed).split(","))))

    return click.option(
        "--locale", "locales", multiple=True, metavar="L,L|all", callback=as_locales, help=help_
    )


strict_option = click.option(
    "--strict", is_flag=True, help="Fail if a translation is missing or stale."
)
rulings_option = click.option(
    "--ruling",
    "rulings",
    multiple=True,
    metavar="ID=OPTION",
    callback=as_pairs,
    help="Choose an option of a ruling. May be repeated.",
)
players_option = click.option("--players", type=int, metavar="N", help="The number of players.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON alone.")
