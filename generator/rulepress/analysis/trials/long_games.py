"""Steers play towards long games and thin decks, which random play seldom reaches.

It keeps one position for each round and number of cards left, and plays on from the furthest of
them again and again. Every position is one that legal play led to, so a fault found here is real.
"""

from collections.abc import Callable
from random import Random
from typing import Any

from rulepress.definition.game.rule import steps_within
from rulepress.engine.machine import Machine
from rulepress.engine.state import State
from rulepress.rules.game import Game
from rulepress.rules.steps.cards import Deal
from rulepress.rules.steps.control import Until

MOST_ROUNDS = 200
MOST_ANSWERS = 20_000
PATIENCE = 1500
"""How many answers may go by with no later round and no thinner deck."""
PATIENCE_AT_THE_END = 40
"""The same, once the last round has been reached."""


def deals_late(game: Game) -> bool:
    """Whether a deal can be missed by a short game."""
    file = game.file
    loops = [step for step in steps_within(file.setup) if isinstance(step, Until)]
    steps = steps_within([*loops, *file.each_round, *file.finally_])
    in_routines = set(file.steps()).difference(steps_within(file.top_rules))
    return any(isinstance(step, Deal) for step in (*steps, *in_routines))


def play_long_games(machine: Machine, random: Random, has_time: Callable[[], bool]) -> None:
    """Raises at the first fault."""
    game = machine.table.game
    piles = [slot.index for slot in game.program.slots if slot.is_zone and not slot.has_owners]
    decks = [game.names.slots[name].index for name in game.file.decks]
    last_round = machine.table.number("rounds") if game.file.rounds else MOST_ROUNDS
    state, _, rounds = machine.start()
    kept: dict[tuple[int, ...], State] = {}
    furthest, give_up_at = (0, 0), PATIENCE
    for answers in range(MOST_ANSWERS):
        if answers > give_up_at or (answers % 16 == 15 and not has_time()):
            return
        if state.question and rounds <= MOST_ROUNDS:
            stats: tuple[Any, ...] = state.stats
            left = sum(len(stats[index]) for index in decks)
            kept[rounds, -left, *(len(stats[index]) for index in piles)] = state
            if (rounds, -left) > furthest:
                furthest = (rounds, -left)
                give_up_at = answers + (PATIENCE if rounds < last_round else PATIENCE_AT_THE_END)
        elif not kept:
            return
        else:
            rounds, state = _starting_point(kept, random)
        assert state.question
        state, _, begun = machine.answer(state, state.question.draw(random.random))
        rounds += begun


def _starting_point(kept: dict[tuple[int, ...], State], random: Random) -> tuple[int, State]:
    """Mostly one of the furthest. As those may be doomed to end, sometimes any."""
    order = sorted(kept, reverse=True)
    key = order[int(len(order) * random.random() ** 4)]
    return key[0], kept[key]
