"""Exact chances: of a game's endings, or of what one rule leads to."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from rulepress.analysis.odds.chain import TooManyStatesError
from rulepress.analysis.odds.chances import chance_of
from rulepress.analysis.odds.endings import exact_odds, exact_wins
from rulepress.analysis.seating.lineup import Lineup, StrategyChoice
from rulepress.analysis.simulation.tally import UNFINISHED
from rulepress.compose.documents.simulation_players import assumed_play
from rulepress.compose.prose.language import Language
from rulepress.compose.prose.phrasing import Phrasing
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
    wins: dict[int, Fraction] | None = None
    """The chance that each seat, from 1, is among the winners; empty if nobody ever wins. None for
    a condition, or if there are too many states to tell the seats apart."""
    assumes: str = ""
    """Who plays."""


def odds(
    game: Game,
    players: int | None = None,
    rulings: Mapping[str, str] | None = None,
    *,
    strategy: StrategyChoice = None,
    rule: str | None = None,
    that: str | None = None,
    given: Mapping[str, str | int] | None = None,
    rolled: Mapping[str, str | int] | None = None,
) -> OddsResult:
    """Of each ending; or with a `rule`, what a table's `chance` gives for these keys."""
    table = Tabletop(game, game.setup(players, rulings))
    lineup = Lineup.at(table, strategy)
    assumes = assumed_play(table, lineup, Phrasing(table, Language("en"), {}))
    if rule is None and that is None and not given and not rolled:
        return replace(_of_endings(table, lineup), assumes=assumes)
    if strategy:
        raise UsageError("a strategy needs the whole game, so it cannot go with one 'rule'")
    if rule is None or that is None:
        raise UsageError("to ask about one rule, give both 'rule' and 'that'")
    if rule not in (known := [*game.rules, *game.file.moves]):
        raise UsageError(f"{game.id} has no rule called '{rule}'; {did_you_mean(rule, known)}")
    if (move := game.file.moves.get(rule)) and move.needs:
        assumes += f", and for taking the move whether or not '{move.needs}' holds"
    try:
        chance = Chance(
            rule=_typed(rule),
            players=table.setup.players,
            given=_formulas(given or {}),
            rolled=_formulas(rolled or {}),
            that=Formula(_typed(that)),
        )
        found = chance_of(game, chance, rulings or {}, game.scope(), {})
        return OddsResult({that: found}, assumes=assumes)
    except ContentError as error:
        if any(problem.at.file != _TYPED for problem in error.problems):
            raise
        faults = (
            "; ".join(filter(None, (f"in '{it.at.source_line}': {it.message}", it.hint)))
            for it in error.problems
        )
        raise UsageError("\n".join(faults)) from None


def _of_endings(table: Tabletop, lineup: Lineup) -> OddsResult:
    if table.game.is_endless:
        message = f"{table.game.id} has no ending to give the odds of"
        raise UsageError(f"{message}; ask about one rule or move, with --rule and --that")
    try:
        found = exact_odds(table, dict(lineup.strategies))
    except TooManyStatesError:
        message = f"{table.game.id} has too many states for exact odds with {table}"
        raise UsageError(f"{message}; use 'rulepress simulate' instead") from None
    unfinished = {UNFINISHED: found.endings.get(UNFINISHED, 0) + found.unfinished}
    chances, wins = found.endings | (unfinished if found.unfinished else {}), found.wins
    if wins is None:
        with suppress(TooManyStatesError):
            wins = exact_wins(table)
    return OddsResult(chances, found.mean_rounds, wins and {s + 1: it for s, it in wins.items()})


def _formulas(typed: Mapping[str, str | int]) -> dict[Scalar, Formula]:
    return {_typed(name): Formula(_typed(str(value))) for name, value in typed.items()}


def _typed(text: str) -> Scalar:
    if not text.strip():
        raise UsageError("a name or an expression is missing")
    return Scalar.made(text.strip(), Location(_TYPED, length=len(text), source_line=text))
