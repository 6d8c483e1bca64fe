"""Options that every command which reads a game has."""

from collections.abc import Callable
from typing import Any

import click


def _as_rulings(_: click.Context, __: click.Parameter, typed: tuple[str, ...]) -> dict[str, str]:
    rulings = {}
    for ruling in typed:
        id_, _equals, option = ruling.partition("=")
        if not id_ or not option:
            raise click.BadParameter(f"write it as ID=OPTION, not '{ruling}'")
        rulings[id_.strip()] = option.strip()
    return rulings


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
    callback=_as_rulings,
    help="Choose an option of a ruling. May be repeated.",
)
players_option = click.option("--players", type=int, metavar="N", help="The number of players.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON alone.")
