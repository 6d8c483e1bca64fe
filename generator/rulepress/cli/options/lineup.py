"""Options that say who plays in which seat."""

import re
from typing import Literal

import click

_SEATS = re.compile(r"\s*[0-9]{1,4}\s*(,\s*[0-9]{1,4}\s*)*")


def _seats(typed: str) -> list[int]:
    if not _SEATS.fullmatch(typed):
        raise click.BadParameter(f"write seats as numbers, such as 1,3, not '{typed}'")
    return list(map(int, typed.split(",")))


def _as_strategies(
    _: click.Context, __: click.Parameter, typed: tuple[str, ...]
) -> str | dict[int, str] | None:
    if not any("=" in it for it in typed):
        return typed[-1] if typed else None
    by_seat: dict[int, str] = {}
    for seats, _equals, id_ in (it.partition("=") for it in typed):
        if not id_:
            raise click.BadParameter(f"write each as SEATS=ID, such as 1,3=bold, not '{seats}'")
        for seat in _seats(seats):
            if by_seat.setdefault(seat, id_.strip()) != id_.strip():
                raise click.BadParameter(f"seat {seat} is given two strategies")
    return by_seat


def _as_bots(
    _: click.Context, __: click.Parameter, typed: str | None
) -> Literal["all"] | list[int]:
    if typed is None:
        return []
    return "all" if typed.strip().lower() == "all" else _seats(typed)


strategy_option = click.option(
    "--strategy",
    multiple=True,
    metavar="[SEATS=]ID",
    callback=_as_strategies,
    help="Play one of the game's strategies, in every seat or in those given. May be repeated.",
)
bots_option = click.option(
    "--bots", metavar="SEATS", callback=_as_bots, help="Seat bots: 'all', or seats such as 1,3."
)
train_option = click.option(
    "--train", type=click.IntRange(min=1), metavar="GAMES", help="How many games bots learn from."
)
