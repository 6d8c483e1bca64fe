"""The options that say how a bare spreadsheet's cards look."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from rulepress.cli.options.game import as_pairs

_OPTIONS = {
    "language": ("L", "The language that the table is written in.  [default: en]"),
    "layout": ("L", "A layout's name, or a YAML file.  [default: card]"),
    "back_layout": ("L", "A layout for every card's back."),
    "size": ("SIZE", "Such as tarot, 'poker landscape' or '50mm x 70mm'."),
    "theme": ("T", "A theme's name, or a YAML file."),
    "font": ("F", "A TTF, OTF or WOFF file, or a bundled family's name."),
    "bold_font": ("F", "The file of that font's bold."),
    "italic_font": ("F", "The file of its italic."),
    "bold_italic_font": ("F", "The file of its bold italic."),
}

columns_option = click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="FIELD=HEADING",
    callback=as_pairs,
    help="Say which column is which, as in title=Titel. May be repeated.",
)


def deck_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options, and hands those that were given to the command as `style`."""

    @wraps(command)
    def gathered(**given: Any) -> None:
        style = {name: value for name in (*_OPTIONS, "columns") if (value := given.pop(name))}
        command(style=style, **given)

    for name, (metavar, text) in reversed(_OPTIONS.items()):
        gathered = click.option(f"--{name.replace('_', '-')}", metavar=metavar, help=text)(gathered)
    return columns_option(gathered)
