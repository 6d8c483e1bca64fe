"""A simulation as plain data, for JSON and the API. Its words are English; seats count from 1."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from rulepress.analysis.simulation.choices import Choice
from rulepress.analysis.simulation.figures import Figure, Figures
from rulepress.analysis.simulation.results import SimulatedSetup, Simulation
from rulepress.compose.documents.simulation_text import SimulationText, replay_of
from rulepress.compose.prose.language import Language
from rulepress.compose.prose.phrasing import Phrasing
from rulepress.engine.table import Tabletop
from rulepress.rules.program.types import Type, Value

Record: TypeAlias = dict[str, Any]


def as_json(simulation: Simulation) -> Record:
    """One run's keys; or for several, a list of them under `runs`."""
    table = Tabletop(simulation.game, simulation.runs[0].setup)
    text = SimulationText(simulation, Phrasing(table, Language("en"), {}))
    runs = [_play(it, text) | _balance(it.figures) | _amiss(it, text) for it in simulation.runs]
    return runs[0] if len(runs) == 1 else {"runs": runs}


def _play(run: SimulatedSetup, text: SimulationText) -> Record:
    tally, figures = run.tally, run.figures
    endings = {id_: figures.ending(id_) for id_ in run.endings}
    bots = {
        "seats": [seat + 1 for seat in run.lineup.bots],
        "trainings": len(figures.tallies),
        "training_games": figures.training_games,
    }
    return {
        "games": tally.games,
        "actions": tally.actions,
        "endings": run.endings,
        "rounds": {"mean": figures.rounds and figures.rounds.value, "median": tally.median_rounds},
        "players": run.setup.players,
        "rulings": dict(run.setup.rulings),
        "changes": run.changes,
        "seed": text.simulation.seed,
        "assumes": text.assumed_play(run),
        "strategies": {str(seat + 1): id_ for seat, id_ in run.lineup.strategies},
        "bots": bots if run.lineup.bots else None,
        "watched": tally.watched,
        "intervals": {id_: [it.low, it.high] for id_, it in endings.items()},
        "shares": _each(endings),
        "lengths": {str(rounds): games for rounds, games in sorted(tally.lengths.items())},
        "wins": {str(seat + 1): games for seat, games in sorted(tally.wins.items())},
    }


def _balance(figures: Figures) -> Record:
    seats = {str(seat + 1): it for seat, it in figures.seats.items()}
    return {
        "ties": figures.tally.samples["ties",].amount,
        "scores": {seat: it.score.value for seat, it in seats.items() if it.score},
        "seats": {seat: _each(it._asdict()) for seat, it in seats.items()},
        "roles": {".".join(role): _each(it._asdict()) for role, it in figures.roles.items()},
        "contest": _each(
            {
                "rounds": figures.rounds,
                "ties": figures.ties,
                "lead": figures.lead,
                "half_time": figures.half_time,
            }
        ),
        "skill": _each(figures.skill._asdict()) if figures.skill else None,
        "measures": _each(figures.measures),
        "cards": {id_: _each(it._asdict()) for id_, it in figures.cards.items()},
        "choices": {".".join(it).lstrip("."): _answers(figures, it) for it in figures.choices},
    }


def _answers(figures: Figures, choice: Choice) -> Record:
    return {
        _as_key(value, figures.choice_types[choice]): it._asdict() | _each({"share": it.share})
        for value, it in figures.choices[choice].items()
    }


def _as_key(value: Value, type_: Type) -> str:
    """As an example would give it."""
    if value is None:
        return "nobody" if type_.kind == "player" else "nothing"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return f"[{', '.join(_as_key(item, type_.item or type_) for item in value)}]"
    if type_.places and isinstance(value, int):
        return type_.places[value]
    return str(value + 1 if type_.kind == "player" and isinstance(value, int) else value)


def _amiss(run: SimulatedSetup, text: SimulationText) -> Record:
    alarms = (
        {
            "kind": it.kind,
            "message": text.alarm(it),
            "seat": None if it.seat is None else it.seat + 1,
            "card": it.card,
        }
        for it in run.alarms
    )
    findings = (
        {
            "kind": it.kind,
            "message": text.finding(it, run),
            "file": it.at.file,
            "line": it.at.line,
            "rule": it.rule,
            "replay": replay_of(it, run, text.simulation),
        }
        for it in run.findings
    )
    return {"alarms": list(alarms), "findings": list(findings)}


def _each(figures: Mapping[str, Figure | None]) -> Record:
    return {name: figure and _figure(figure) for name, figure in figures.items()}


def _figure(figure: Figure) -> Record:
    return {
        "value": figure.value,
        "interval": [figure.low, figure.high],
        "spread": list(figure.spread) if figure.spread else None,
        "verdict": figure.has_verdict,
    }
