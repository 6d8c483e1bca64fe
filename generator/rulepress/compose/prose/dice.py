"""How a face of a die is drawn."""

import re

from rulepress.compose.inline import DieFigure
from rulepress.definition.game.dice import Die

_ICON_NAME = re.compile(r"x|[a-z][a-z0-9-]+")


def die_figure(die: Die, value: int | str, name: str, color: str) -> DieFigure:
    """`name` is the face in plain words or numerals."""
    symbol = die.symbol_for(value)
    # Pips would pass for those of an ordinary die.
    face = value if isinstance(value, int) and not die.faces and not die.symbols else name
    if symbol is not None and _ICON_NAME.fullmatch(symbol.strip(":")):
        return DieFigure(face, len(die.values), color, icon=symbol.strip(":"))
    return DieFigure(face, len(die.values), color, mark=symbol and str(symbol))
