"""Each seat's score, as the game declares it."""

from functools import lru_cache

from rulepress.analysis.examples.disclosures import payoffs
from rulepress.definition.formulas import Formula
from rulepress.engine.state import State
from rulepress.engine.table import Tabletop
from rulepress.rules.game import Game
from rulepress.rules.program.code import comprehension, variable
from rulepress.rules.program.footprints import footprint_of
from rulepress.rules.program.types import NUMBER, NUMBERS, PLAYER, Typed, Value


def scores(table: Tabletop, stats: tuple[Value, ...]) -> tuple[int, ...]:
    """While the game goes on, with the points that are to come. Empty if it declares no score."""
    score = table.game.file.score
    if score is None:
        return ()
    parts = (_by_seat(table, it, stats) for it in (score.value, score.to_come) if it)
    return tuple(map(sum, zip(*parts, strict=True)))


def final_scores(table: Tabletop, state: State) -> tuple[int, ...]:
    """Of a game that is over. Without a declared score, what its ending pays, if anything."""
    score = table.game.file.score
    return _by_seat(table, score.value, state.stats) if score else payoffs(table, state)


def direction(game: Game) -> int:
    """1 if a high score is good, and -1 if a low one is."""
    return -1 if game.file.score and game.file.score.best == "low" else 1


def names_scored(game: Game) -> set[str]:
    """The stats and zones that the score is worked out from."""
    score = game.file.score
    reads = footprint_of(_for_everyone(game, score.value).code).reads if score else frozenset()
    return {it.name for it in game.program.slots if it.variable in reads}


def _by_seat(table: Tabletop, formula: Formula, stats: tuple[Value, ...]) -> tuple[int, ...]:
    values: tuple[int, ...] = table.evaluate(_for_everyone(table.game, formula), formula.at, stats)
    return values


@lru_cache(maxsize=64)
def _for_everyone(game: Game, formula: Formula) -> Typed:
    player = Typed(variable("player"), PLAYER)
    value = game.scope().with_locals({"player": player}).value(formula, NUMBER)
    return Typed(comprehension(value.code, [(player.code, variable("everyone"), ())]), NUMBERS)
