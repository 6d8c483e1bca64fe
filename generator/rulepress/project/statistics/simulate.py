"""Many games played by machine, as figures, JSON or a printed report."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from pathlib import Path

from rulepress.analysis.seating.lineup import BotChoice, Lineup, StrategyChoice
from rulepress.analysis.simulation.batches import MOST_GAMES
from rulepress.analysis.simulation.results import SimulatedSetup, Simulation
from rulepress.analysis.simulation.runs import MOST_TRAININGS, USUAL_TRAININGS, Effort, play_setup
from rulepress.analysis.simulation.what_if import changed
from rulepress.compose.documents.simulation_report import simulation_report
from rulepress.compose.prose.edition import Edition
from rulepress.diagnostics import Report, UsageError, did_you_mean, tracked
from rulepress.engine.table import Tabletop
from rulepress.press.flow.document import print_document
from rulepress.press.imposition.options import PAPERS, PrintOptions
from rulepress.project.games import GameReference, as_game
from rulepress.project.kits.editions import edition_of
from rulepress.project.languages import resolve_locale
from rulepress.project.output import write_file
from rulepress.rules.game import Game

_Settings = dict[str, str]


def simulate(
    game: GameReference,
    players: int | Sequence[int] | None = None,
    *,
    games: int = 1000,
    seed: int = 0,
    rulings: Mapping[str, str] | None = None,
    changes: Mapping[str, int | str] | None = None,
    compare: str | None = None,
    strategy: StrategyChoice = None,
    bots: BotChoice = (),
    train: int | None = None,
    trainings: int | None = None,
    watch: int | None = None,
    locale: str | None = None,
    executor: Executor | None = None,
) -> Simulation:
    """A run for each number of `players`, and each value to `compare`.

    The result is the same on any executor, or none. Whatever is wrong is refused before any play.
    """
    loaded = as_game(game)
    resolve_locale(loaded, locale)
    if not bots and (train, trainings) != (None, None):
        raise UsageError("only bots are trained; say which seats have them, or 'all'")
    effort = _checked(
        Effort(games, seed, watch, train, USUAL_TRAININGS if trainings is None else trainings)
    )
    counts = players if isinstance(players, Sequence) else [players]
    if not counts:
        raise UsageError("give at least one number of players")
    given = {name: str(value) for name, value in (changes or {}).items()}
    versions = [
        (changed(loaded, given | own), chosen, given | own)
        for chosen, own in _compared(loaded, dict(rulings or {}), compare)
    ]
    tables = [
        (Tabletop(version, version.setup(count, chosen)), own)
        for count in counts
        for version, chosen, own in versions
    ]
    plans = [(table, Lineup.at(table, strategy, bots), own) for table, own in tables]
    runs = tuple(
        SimulatedSetup(lineup, play_setup(table, lineup, effort, executor), own)
        for table, lineup, own in tracked(plans, "Set-ups")
    )
    reference = loaded.id if isinstance(game, Game) else str(game)
    return Simulation(loaded, reference, seed, compare and compare.partition("=")[0].strip(), runs)


def _checked(effort: Effort) -> Effort:
    if not 1 <= effort.games <= MOST_GAMES or effort.seed < 0:
        raise UsageError(f"play 1 to {MOST_GAMES:,} games, with a seed of 0 or more")
    if not 2 <= effort.trainings <= MOST_TRAININGS:
        raise UsageError(f"a spread takes 2 to {MOST_TRAININGS} trainings, not {effort.trainings}")
    if effort.watched is not None and effort.watched < 0:
        raise UsageError(f"cannot watch {effort.watched} games")
    return effort


def _compared(
    game: Game, rulings: _Settings, compare: str | None
) -> list[tuple[_Settings, _Settings]]:
    """The rulings and the changes of each run."""
    if compare is None:
        return [(rulings, {})]
    name, has_values, listed = (part.strip() for part in compare.partition("="))
    values = list(dict.fromkeys(value.strip() for value in listed.split(",")))
    if name in game.options:
        if name in rulings:
            raise UsageError(f"the ruling '{name}' cannot be both chosen and compared")
        return [(rulings | {name: it}, {}) for it in (values if has_values else game.options[name])]
    if "." not in name and name not in game.names.numbers:
        hint = did_you_mean(name, [*game.options, *game.names.numbers])
        hint = hint or "for a card's fact, write CARD.FACT=4,5"
        raise UsageError(
            f"{game.id} has no ruling with options and no number called '{name}'; {hint}"
        )
    if not has_values:
        raise UsageError(f"say which values to compare, as in {name}=4,5")
    return [(rulings, {name: value}) for value in values]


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
