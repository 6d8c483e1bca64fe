"""Names for rules to call cards by, made from what the cards are called in print."""

import keyword
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from rulepress.definition.game.declarations import RESERVED
from rulepress.diagnostics import Location
from rulepress.files.yaml.nodes import Scalar

MOST_LETTERS = 50


class CardIds:
    """Gives out ids that nothing else in the game has."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = {*taken, *RESERVED, *keyword.kwlist}
        self._numbers: dict[str, count[int]] = {}

    def made_from(self, name: str, at: Location) -> Scalar:
        """'Thin Ice' is `thin_ice`; if that is taken, `thin_ice_2`. '007' is `card_007`."""
        folded = re.sub("['’]", "", unicodedata.normalize("NFKC", name).casefold())
        spaced = "".join(map(_letter_or_space, folded))
        stem = "_".join(spaced.split())[:MOST_LETTERS]
        id_ = stem = stem if stem.isidentifier() else f"card_{stem}".rstrip("_")
        while id_ in self._taken:
            id_ = f"{stem}_{next(self._numbers.setdefault(stem, count(2)))}"
        self._taken.add(id_)
        return Scalar.made(id_, at)


@lru_cache(maxsize=4096)
def _letter_or_space(character: str) -> str:
    return character if character != "_" and f"a{character}".isidentifier() else " "
