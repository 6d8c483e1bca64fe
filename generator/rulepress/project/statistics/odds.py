"""Exact chances: of a game's endings, or of what one rule leads to."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rulepress.analysis.odds.chain import TooManyStatesError
from rulepress.analysis.odds.chances import chance_of
from rulepress.analysis.odds.endings import exact_odds
from rulepress.analysis.simulation.results import UNFINISHED
from rulepress.definition.formulas import Formula
from rulepress.definition.game.printed_parts import Chance
from rulepress.diagnostics import ContentError, Location, UsageError, did_you_mean
from rulepress.engine.table import Tabletop
from rulepress.files.yaml.nodes import Scalar
from rulepress.rules.game import Game

_TYPED = "<command line>"


@dataclass(frozen=True, slots=True)
class OddsResult:
    chances: dict[str, Fraction]
    """Of each ending, and of `unfinished` if play can go on for ever; or of the one condition."""
    mean_rounds: Fraction | None = None
    """Of the games that end."""


def odds(
    game: Game,
    players: int | None = None,
    rulings: Mapping[str, str] | None = None,
    *,
    rule: str | None = None,
    that: str | None = None,
    given: Mapping[str, str | int] | None = None,
    rolled: Mapping[str, str | int] | None = None,
) -> OddsResult:
    """Of each ending; or with a `rule`, what a table's `chance` gives for these keys."""
    setup = game.setup(players, rulings)
    if rule is None and that is None and not given and not rolled:
        return _of_endings(Tabletop(game, setup))
    if rule is None or that is None:
        raise UsageError("to ask about one rule, give both 'rule' and 'that'")
    if rule not in game.rules:
        raise UsageError(f"{game.id} has no rule called '{rule}'; {did_you_mean(rule, game.rules)}")
    try:
        chance = Chance(
            rule=_typed(rule),
            players=setup.players,
            given=_formulas(given or {}),
            rolled=_formulas(rolled or {}),
            that=Formula(_typed(that)),
        )
        return OddsResult({that: chance_of(game, chance, rulings or {}, game.scope(), {})})
    except ContentError as error:
        if any(problem.at.file != _TYPED for problem in error.problems):
            raise
        faults = (
            "; ".join(filter(None, (f"in '{it.at.source_line}': {it.message}", it.hint)))
            for it in error.problems
        )
        raise UsageError("\n".join(faults)) from None


def _of_endings(table: Tabletop) -> OddsResult:
    try:
        found = exact_odds(table)
    except TooManyStatesError:
        message = f"{table.game.id} has too many states for exact odds with {table}"
        raise UsageError(f"{message}; use 'rulepress simulate' instead") from None
    unfinished = {UNFINISHED: found.endings.get(UNFINISHED, 0) + found.unfinished}
    return OddsResult(found.endings | (unfinished if found.unfinished else {}), found.mean_rounds)


def _formulas(typed: Mapping[str, str | int]) -> dict[Scalar, Formula]:
    return {_typed(name): Formula(_typed(str(value))) for name, value in typed.items()}


def _typed(text: str) -> Scalar:
    if not text.strip():
        raise UsageError("a name or an expression is missing")
    return Scalar.made(text.strip(), Location(_TYPED, length=len(text), source_line=text))
