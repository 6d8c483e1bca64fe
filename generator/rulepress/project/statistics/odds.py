"""Exact chances: of a game's endings, or of what one rule leads to."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from rulepress.analysis.odds.chain import TooManyStatesError
from rulepress.analysis.odds.chances import chance_of
from rulepress.analysis.odds.endings import Odds, exact_odds
from rulepress.analysis.simulation.results import UNFINISHED
from rulepress.compose.documents.simulation_text import RANDOM_PLAY
from rulepress.definition.formulas import Formula
from rulepress.definition.game.printed_parts import Chance
from rulepress.diagnostics import ContentError, Location, UsageError, did_you_mean
from rulepress.engine.table import Tabletop
from rulepress.files.yaml.nodes import Scalar
from rulepress.rules.game import Game

_TYPED = "<command line>"


def odds(game: Game, players: int | None = None, rulings: Mapping[str, str] | None = None) -> Odds:
    table = Tabletop(game, game.setup(players, rulings))
    try:
        return exact_odds(table)
    except TooManyStatesError:
        message = f"{game.id} has too many states for exact odds with {table}"
        raise UsageError(f"{message}; use 'rulepress simulate' instead") from None


def chances_by_ending(found: Odds) -> dict[str, Fraction]:
    """Every ending that the game declares; then `unfinished`, if play can go on for ever."""
    if not found.unfinished:
        return found.endings
    return found.endings | {UNFINISHED: found.endings.get(UNFINISHED, 0) + found.unfinished}


def as_json(found: Odds) -> dict[str, Any]:
    return {
        "endings": {id_: str(chance) for id_, chance in chances_by_ending(found).items()},
        "rounds": {"mean": None if found.mean_rounds is None else float(found.mean_rounds)},
        "assumes": RANDOM_PLAY,
    }


def chance_after_rule(
    game: Game,
    rule: str,
    that: str,
    *,
    players: int | None = None,
    rulings: Mapping[str, str] | None = None,
    given: Mapping[str, str] | None = None,
    rolled: Mapping[str, str] | None = None,
) -> Fraction:
    """What a table's `chance` gives for these keys."""
    if rule not in game.rules:
        raise UsageError(f"{game.id} has no rule called '{rule}'; {did_you_mean(rule, game.rules)}")
    try:
        chance = Chance(
            rule=_typed(rule),
            players=game.setup(players, rulings).players,
            given=_formulas(given or {}),
            rolled=_formulas(rolled or {}),
            that=Formula(_typed(that)),
        )
        return chance_of(game, chance, rulings or {}, game.scope(), {})
    except ContentError as error:
        if any(problem.at.file != _TYPED for problem in error.problems):
            raise
        faults = (
            "; ".join(filter(None, (f"in '{it.at.source_line}': {it.message}", it.hint)))
            for it in error.problems
        )
        raise UsageError("\n".join(faults)) from None


def _formulas(typed: Mapping[str, str]) -> dict[Scalar, Formula]:
    return {_typed(name): Formula(_typed(value)) for name, value in typed.items()}


def _typed(text: str) -> Scalar:
    if not text.strip():
        raise UsageError("a name or an expression is missing")
    return Scalar.made(text.strip(), Location(_TYPED, length=len(text), source_line=text))
