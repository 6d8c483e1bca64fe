"""Plays a few games in every set-up, to find faults that only play can show."""

from collections.abc import Callable, Iterator
from itertools import product
from math import prod
from random import Random
from time import process_time

from rulepress.analysis.scores import scores
from rulepress.analysis.trials.long_games import deals_late, play_long_games
from rulepress.analysis.trials.measures import faults_of_measures
from rulepress.analysis.trials.moments import Moments
from rulepress.analysis.trials.resolving import CardTrials
from rulepress.diagnostics import ContentError, Location, Problem
from rulepress.engine.machine import Machine
from rulepress.rules.game import Game, Setup

MOST_COMBINATIONS = 64
ANSWERS_IN_ALL = 12_000
FEWEST_ANSWERS = 60
MOST_GAMES = 40
MOST_ROUNDS = 40
LONGER_GAMES = (200, 1000, 5000)
"""The rounds that a game is given in turn, if no short one has ended."""
MOST_SECONDS = 10
"""Of processor time, many times what any bundled game needs."""
CARDS_A_SECOND = 50
"""Each card that does something is compiled, and that takes a little more."""


def setups(game: Game) -> Iterator[Setup]:
    """Every count with every combination of options, or if those are many, with each option."""
    options = game.options
    if prod(map(len, options.values())) <= MOST_COMBINATIONS:
        chosen = [dict(zip(options, it, strict=True)) for it in product(*options.values())]
    else:
        chosen = [{}, *({id_: it} for id_, all_ in options.items() for it in all_[1:])]
    return (game.setup(players, rulings) for rulings in chosen for players in game.player_counts)


def find_faults(game: Game) -> list[Problem]:
    """The first at each place: a deck run out, a question with no answer, a broken invariant."""
    found = play_trials(Moments(game), naming_cards=True)
    is_sound = not any(it.severity == "error" or it.code == "trials-cut-short" for it in found)
    return found + faults_of_measures(game) if is_sound else found


def play_trials(moments: Moments, *, naming_cards: bool = False) -> list[Problem]:
    """Whole games, and then each card that they left out. It can name those that stay so."""
    game, found = moments.game, {it.at: it for it in _whole_games(moments)}
    if not (game.has_logic and game.names.abilities):
        return list(found.values())
    deadline = process_time() + _seconds_for(game)
    cards = CardTrials(moments, lambda: process_time() < deadline)
    were_whole = not found
    for problem in cards.faults():
        found.setdefault(problem.at, problem)
    # After a game that was cut short by a fault, it says nothing that a card did not come up.
    unresolved = list(cards.unresolved()) if naming_cards and were_whole else []
    if process_time() >= deadline:
        message, hint = "it took too long to resolve every card", "use shorter lists"
        unresolved.append(Problem("warning", game.file.at, message, hint, code="trials-cut-short"))
    return [*found.values(), *unresolved]


def _seconds_for(game: Game) -> int:
    return MOST_SECONDS + len(game.names.abilities) // CARDS_A_SECOND


def _whole_games(moments: Moments) -> list[Problem]:
    game = moments.game
    found: dict[Location, Problem] = {}
    options, deadline = game.options.values(), process_time() + _seconds_for(game)
    combinations = min(prod(map(len, options)), MOST_COMBINATIONS)
    answers_each = max(FEWEST_ANSWERS, ANSWERS_IN_ALL // combinations // len(game.player_counts))
    defaults, can_run_out = set(game.chosen()), deals_late(game)

    def has_time() -> bool:
        return process_time() < deadline

    has_ended = not game.file.endings or not game.has_logic
    for seed, setup in enumerate(setups(game)):
        try:
            table, random = moments.table(setup), Random(seed)
            scores(table, table.start)  # Bots read it from the first moment on.
            if game.has_logic:
                machine = Machine(table, checking=True, groups_agree=True)
                has_ended |= _play(machine, random, answers_each, has_time)
                has_ended = has_ended or (seed == 0 and _ends_at_last(machine, random, has_time))
            if can_run_out and len(set(setup.rulings) - defaults) <= 1:
                play_long_games(machine, random, has_time)
        except ContentError as error:
            for problem in error.problems:
                found.setdefault(problem.at, problem)
        if not has_time():
            message = f"trial games took over {_seconds_for(game)} seconds, so not all were played"
            hint = "use shorter lists, or fewer rulings with options"
            return [
                *found.values(),
                Problem("warning", game.file.at, message, hint, code="trials-cut-short"),
            ]
    if not has_ended and not found:
        message = f"no trial game ended, though one was given {LONGER_GAMES[-1]:,} rounds"
        hint = "check that the condition of an 'end' step can ever hold"
        at = game.file.top_rules[-1].at if game.file.top_rules else game.file.where("endings")
        return [Problem("warning", at, message, hint, code="endless-game")]
    return list(found.values())


def _play(machine: Machine, random: Random, answers: int, has_time: Callable[[], bool]) -> bool:
    """Whether any of the games ended."""
    has_ended = False
    for _ in range(MOST_GAMES):
        playout = machine.playout(random.random, MOST_ROUNDS)
        has_ended |= playout.ending is not None
        answers -= playout.actions
        if answers <= 0 or not has_time():
            break
    return has_ended


def _ends_at_last(machine: Machine, random: Random, has_time: Callable[[], bool]) -> bool:
    return any(has_time() and machine.playout(random.random, it).ending for it in LONGER_GAMES)
