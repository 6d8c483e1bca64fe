"""The dice of a random table, as players write them: `2d6`, `d66`, `d%`."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from rulepress.definition.game.declarations import MOST_ITEMS
from rulepress.definition.game.dice import Die
from rulepress.diagnostics import ContentError
from rulepress.files.yaml.nodes import Scalar

MOST_DICE = 20

# German writes W for a die, Polish K, and Russian К or Д.
_NOTATION = re.compile(r"(?<!\w)(\d{0,4}) ?[dwkкд](\d{1,5}|%)(?: ?([+-]) ?(\d{1,4}))?(?!\w)")
_DECLARED = re.compile(r"(\d{0,4}) ?(\w+)")
_AS_DIGITS = re.compile(r"([468])\1\1?")


@dataclass(frozen=True, slots=True)
class TableRoll:
    totals: tuple[int, ...]
    """Rising, each as often as it has ways to come up."""
    count: int
    sides: int = 0
    """As they are written: 66 for two dice that are read as tens and ones."""
    die: str = ""
    """Instead of `sides`: a kind of die that the game declares."""
    bonus: int = 0

    @property
    def is_read_as_digits(self) -> bool:
        return bool(_AS_DIGITS.fullmatch(str(self.sides)))


def plain_roll(sides: int) -> TableRoll:
    return TableRoll(tuple(range(1, sides + 1)), 1, sides)


def names_dice(heading: str) -> bool:
    return bool(_NOTATION.search(_folded(heading)))


def read_roll(typed: Scalar, dice: Mapping[str, Die]) -> TableRoll:
    """Other words may stand around the dice, as in the heading 'Roll (2d6)'."""
    text = _folded(typed)
    own = _DECLARED.fullmatch(text)
    if own and own[2] in dice and (dice[own[2]].faces or not names_dice(own[2])):
        count, faces = int(own[1] or 1), dice[own[2]].values
        if numbers := [face for face in faces if isinstance(face, int)]:
            return TableRoll(_totals(numbers, count, typed), count, die=own[2])
        hint = "roll it with the step 'roll', and look its word up in a table under 'tables'"
        raise ContentError.at(typed.at, "this die has no numbers", hint, code="wrong-type")
    if len(found := _NOTATION.findall(text)) != 1:
        hint = "write them as d20, 2d6, d66 or d%, or name a kind of die"
        raise ContentError.at(typed.at, f"'{typed[:40]}' names no dice", hint, code="bad-value")
    number, size, sign, amount = found[0]
    count, bonus = int(number or 1), int(sign + amount or 0)
    sides = 100 if size == "%" else int(size)
    numbers = list(range(1, sides + 1))
    if _AS_DIGITS.fullmatch(size):
        digits = map(str, range(1, int(size[0]) + 1))
        numbers = [int("".join(it)) for it in product(digits, repeat=len(size))]
    totals = tuple(total + bonus for total in _totals(numbers, count, typed))
    return TableRoll(totals, count, sides, bonus=bonus)


def _totals(faces: Sequence[int], count: int, typed: Scalar) -> tuple[int, ...]:
    if not (count and faces):
        raise ContentError.at(typed.at, "there is nothing to roll here", code="bad-value")
    if count > MOST_DICE or len(faces) ** count > MOST_ITEMS:
        message = f"a table's dice may fall in at most {MOST_ITEMS:,} ways"
        raise ContentError.at(typed.at, message, "use fewer dice", code="over-limit")
    return tuple(sorted(map(sum, product(faces, repeat=count))))


def _folded(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("\N{MINUS SIGN}", "-")
    return " ".join(plain.split())
