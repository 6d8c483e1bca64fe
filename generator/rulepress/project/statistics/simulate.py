"""Many games played by machine, as figures, JSON or a printed report."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

from rulepress.analysis.seating.strategies import strategy_called
from rulepress.analysis.simulation.batches import MOST_GAMES, play_batches
from rulepress.analysis.simulation.results import SimulatedSetup, Simulation
from rulepress.analysis.simulation.tally import Tally
from rulepress.compose.documents.simulation_report import simulation_report
from rulepress.compose.documents.simulation_text import SimulationText, replay_of
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.language import Language
from rulepress.compose.prose.phrasing import Phrasing
from rulepress.diagnostics import Report, UsageError, did_you_mean, tracked
from rulepress.engine.table import Tabletop
from rulepress.press.flow.document import print_document
from rulepress.press.imposition.options import PAPERS, PrintOptions
from rulepress.project.games import GameReference, as_game
from rulepress.project.kits.editions import edition_of
from rulepress.project.languages import resolve_locale
from rulepress.project.output import write_file
from rulepress.rules.game import Game, Setup


def simulate(
    game: GameReference,
    players: int | Sequence[int] | None = None,
    *,
    games: int = 1000,
    seed: int = 0,
    rulings: Mapping[str, str] | None = None,
    compare: str | None = None,
    strategy: str | None = None,
    locale: str | None = None,
    executor: Executor | None = None,
) -> Simulation:
    """A run for each number of `players`, and each option of the ruling to `compare`.

    The result is the same on any executor, or none. A wrong `locale` is refused at once.
    """
    loaded = as_game(game)
    resolve_locale(loaded, locale)
    if not 1 <= games <= MOST_GAMES or seed < 0:
        raise UsageError(f"play 1 to {MOST_GAMES:,} games, with a seed of 0 or more")
    if strategy is not None:
        strategy_called(loaded, strategy)
    setups = _setups(loaded, players, rulings or {}, compare)
    runs: list[SimulatedSetup] = []
    for setup in tracked(setups, "Set-ups"):
        batches = play_batches(loaded, setup, games, seed, strategy, executor)
        tally = sum(tracked(batches, "Games", games, lambda batch: batch.games), Tally())
        runs.append(SimulatedSetup(loaded, setup, tally))
    reference = loaded.id if isinstance(game, Game) else str(game)
    return Simulation(loaded, reference, seed, strategy, compare, tuple(runs))


def _setups(
    game: Game, players: int | Sequence[int] | None, rulings: Mapping[str, str], compare: str | None
) -> list[Setup]:
    counts = players if isinstance(players, Sequence) else [players]
    if not counts:
        raise UsageError("give at least one number of players")
    if compare is None:
        return [game.setup(count, rulings) for count in counts]
    if compare not in game.options:
        hint = did_you_mean(compare, game.options) or "it has no rulings with options"
        raise UsageError(f"{game.id} has no ruling with options called '{compare}'; {hint}")
    if compare in rulings:
        raise UsageError(f"the ruling '{compare}' cannot be both chosen and compared")
    options = game.options[compare]
    return [game.setup(count, {**rulings, compare: it}) for count in counts for it in options]


def as_json(simulation: Simulation) -> dict[str, Any]:
    """One run's keys; or for several, a list of them under `runs`. Its words are English."""
    table = Tabletop(simulation.game, simulation.runs[0].setup)
    text = SimulationText(simulation, Phrasing(table, Language("en"), {}))
    runs = [_run_as_json(run, text) for run in simulation.runs]
    return runs[0] if len(runs) == 1 else {"runs": runs}


def _run_as_json(run: SimulatedSetup, text: SimulationText) -> dict[str, Any]:
    simulation, tally, mean = text.simulation, run.tally, run.tally.mean_rounds
    return {
        "games": tally.games,
        "actions": tally.actions,
        "endings": run.endings,
        "rounds": {"mean": mean.value if mean else None, "median": tally.median_rounds},
        "players": run.setup.players,
        "rulings": dict(run.setup.rulings),
        "seed": simulation.seed,
        "assumes": text.assumed_play,
        "intervals": {id_: list(tally.share(count)[1:]) for id_, count in run.endings.items()},
        "lengths": {str(rounds): games for rounds, games in sorted(tally.lengths.items())},
        "wins": {str(seat + 1): games for seat, games in sorted(tally.wins.items())},
        "findings": [
            {
                "kind": it.kind,
                "message": text.finding(it, run),
                "file": it.at.file,
                "line": it.at.line,
                "rule": it.rule,
                "replay": replay_of(it, run, simulation),
            }
            for it in run.findings
        ],
    }


def edition_for(simulation: Simulation, locale: str | None) -> Edition:
    """The words and the look in which its figures are told."""
    setup, report = simulation.runs[0].setup, Report()
    edition = edition_of(simulation.game, locale, setup.players, dict(setup.rulings), report)
    report.raise_if_failed()
    return edition


def write_report(simulation: Simulation, edition: Edition, path: Path, paper: str = "a4") -> None:
    """A PDF with charts."""
    document = simulation_report(simulation, edition.words)
    size = PAPERS[PrintOptions(paper).paper]
    write_file(path, print_document(document, edition.theme, size).pdf)
