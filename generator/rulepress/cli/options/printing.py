"""The options that every command which prints pieces shares."""

from collections.abc import Callable
from functools import wraps
from typing import Any, get_args

import click

from rulepress.press.imposition.options import PAPERS, Backs, PrintOptions
from rulepress.project.reprints.selection import Selection


def _offset(_context: click.Context, _option: click.Parameter, typed: str) -> tuple[float, float]:
    try:
        right, down = (float(part.strip().removesuffix("mm")) for part in typed.split(","))
    except ValueError:
        raise click.BadParameter("give two numbers of millimetres, such as 1.5,-0.5") from None
    return right, down


def _bleed(_context: click.Context, _option: click.Parameter, typed: str) -> float:
    try:
        if typed.endswith("in"):
            return float(typed.removesuffix("in")) * 25.4
        return float(typed.removesuffix("mm"))
    except ValueError:
        raise click.BadParameter("give a length, such as 3, 3mm or 0.125in") from None


_PAPER_OPTIONS = (
    click.option(
        "--paper",
        type=click.Choice(list(PAPERS), case_sensitive=False),
        default="a4",
        show_default=True,
    ),
    click.option(
        "--backs",
        type=click.Choice(get_args(Backs), case_sensitive=False),
        default="long-edge",
        show_default=True,
        help="Behind the fronts for your printer's flip edge, beside them to fold, or left out.",
    ),
    click.option(
        "--back-offset",
        default="0,0",
        callback=_offset,
        metavar="X,Y",
        help="Move the backs right and down, in mm; see 'rulepress cards --calibration'.",
    ),
    click.option(
        "--bleed",
        default="0",
        callback=_bleed,
        metavar="MM",
        help="Run art this far past the cut. Fewer cards fit a page.",
    ),
    click.option("--low-ink", is_flag=True, help="Leave large areas of colour white."),
)
_SELECTION_OPTIONS = (
    click.option(
        "--only",
        multiple=True,
        metavar="NAME",
        help="Print only the pieces of this title or id. May repeat; * matches anything.",
    ),
    click.option("--changed", is_flag=True, help="Print only what changed since the last build."),
)


def paper_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options, and hands them to the command as `options`."""

    @wraps(command)
    def gathered(**given: Any) -> None:
        names = ("paper", "backs", "bleed", "back_offset", "low_ink")
        options = PrintOptions(**{name: given.pop(name) for name in names})
        command(options=options, **given)

    for option in reversed(_PAPER_OPTIONS):
        gathered = option(gathered)
    return gathered


def print_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the paper's options, and those that the command is handed as `selection`."""

    @wraps(command)
    def gathered(**given: Any) -> None:
        selection = Selection(given.pop("only"), given.pop("changed"))
        command(selection=selection, **given)

    for option in reversed(_SELECTION_OPTIONS):
        gathered = option(gathered)
    return paper_options(gathered)
