"""Has bots play many games, and chooses those that teach most."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

from rulepress.analysis.bots.player import Bot, Seated
from rulepress.analysis.playthroughs import (
    MOST_ROUNDS,
    Playthrough,
    more_to_teach,
    playthrough_of,
    still_to_show,
)
from rulepress.analysis.turning_points import turning_point
from rulepress.diagnostics import tracked
from rulepress.engine.machine import Machine
from rulepress.engine.match import Match

ENOUGH_ANSWERS = 8000
MOST_ANSWERS = 40_000
"""Of all the games to choose from: once they show everything, and if they never do."""
SHORTLIST, SHORTLIST_WITH_A_SCORE = 10, 25
"""Of the games that teach most, so many are compared for their turning points, which a score
makes quick to find."""
FEWEST_ROUNDS = 3
"""A shorter game has no time to turn."""
DOUBT = 0.4
"""No answer is given that the bot likes less than this against its favourite."""


def teaching_games(
    machine: Machine, bot: Bot, seed: int, others: Sequence[Playthrough]
) -> list[Playthrough]:
    """To go with the `others`, each with its turning point."""
    turning = cache(turning_point)

    def most_dramatic(best_first: Sequence[Playthrough]) -> Playthrough:
        long_enough = [it for it in best_first if it.stages[-1].number >= FEWEST_ROUNDS]
        is_quick = machine.table.game.file.score and best_first[0].winners
        shortlist = (long_enough or best_first)[: SHORTLIST_WITH_A_SCORE if is_quick else SHORTLIST]
        return max(shortlist, key=lambda it: ((at := turning(it)) and at.drama) or 0)

    candidates = list(tracked(_candidates(machine, bot, seed, others), "Playing games"))
    chosen = more_to_teach(machine.table.game, others, candidates, most_dramatic, freely=True)
    return [replace(it, turning_point=(at := turning(it)) and at.round) for it in chosen]


def _candidates(
    machine: Machine, bot: Bot, seed: int, others: Sequence[Playthrough]
) -> Iterator[Playthrough]:
    missing, answers = still_to_show(machine.table.game, others), 0
    for number in count():
        if answers > (MOST_ANSWERS if missing else ENOUGH_ANSWERS):
            return
        match = _played_with_care(Match(machine), bot, Random(f"{seed} {number}").random)
        # However short a game is, it takes some time to set up.
        answers += max(len(match.answers), 20)
        if match.state.outcome:
            yield (played := playthrough_of(match, seed))
            missing -= played.lessons()


def _played_with_care(match: Match, bot: Bot, random: Callable[[], float]) -> Match:
    seated = Seated(bot, match, range(bot.table.seats))
    while (question := match.question) and match.rounds <= MOST_ROUNDS:
        if len(match.answers) > ENOUGH_ANSWERS:
            break
        if len(question.pool) > 1 and (player := seated.asked()):
            weighing = player.weigh(question).without_doubts(DOUBT)
            match.take(weighing.answers[weighing.draw(random)])
        else:
            match.answer_at_random(random)
    return match
