"""How well bots play after their usual training, and how long that takes."""

import os
import time
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from statistics import fmean

from benchmarks.targets import Target
from benchmarks.workbench import Workbench
from rulepress.analysis.bots.player import Bot, Seated
from rulepress.analysis.bots.training import train
from rulepress.analysis.scores import final_scores
from rulepress.analysis.seating.strategies import Strategist
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.project.workers import workers
from rulepress.rules.loader import load_game

CORES = 2
KUHN_CARDS = ("jack", "queen", "king")


@dataclass(frozen=True, slots=True)
class Trial:
    """One bot against the others. It takes each seat in turn."""

    wins: float
    """In percent. A shared win counts by its share."""
    points_a_round: float


def strengths(_: Workbench) -> Iterator[Target]:
    """Bots against random play and written strategies, and their time to train."""
    print("Bots")
    for name, strategy, least, games in (
        ("pig", "while-it-pays", 40, 2000),
        ("market-day", "big-spender", 50, 150),
    ):
        bot, training = trained(name, 2)
        yield training
        yield wins(bot, games, None, 90)
        yield wins(bot, games, strategy, least)
    bot, training = trained("kuhn-poker", 2)
    yield training
    yield Target("kuhn-poker, exploitability", exploitability(bot), "at most", 0.02, "")
    bot, training = trained("hearts", 4)
    yield training
    points = trial(bot, 60).points_a_round
    yield Target("hearts, points a deal against random play", points, "at most", 3.5, "")
    for name in ("reversi", "kalah"):
        bot, training = trained(name, 2)
        yield training
        yield wins(bot, 100, None, 60)


def trained(name: str, players: int) -> tuple[Bot, Target]:
    game, started, cpu_before = load_game(name), time.perf_counter(), sum(os.times()[:4])
    table = Tabletop(game, game.setup(players))
    with workers(CORES) as executor:
        policy = train(game, table.setup, executor=executor)
    seconds, cpu = time.perf_counter() - started, sum(os.times()[:4]) - cpu_before
    print(
        f"  {name:14}{policy.games:7,} games in {seconds:.0f} s, with {cpu:.0f} s of CPU",
        flush=True,
    )
    return Bot(table, policy), Target(f"{name}, training", seconds, "under", 60, " s")


def wins(bot: Bot, games: int, strategy: str | None, least: int) -> Target:
    what = f"{bot.table.game.id}, wins in {games:,} games against {strategy or 'random play'}"
    return Target(what, trial(bot, games, strategy).wins, "at least", least, "%")


def trial(bot: Bot, games: int, strategy: str | None = None) -> Trial:
    table = Tabletop(bot.table.game, bot.table.setup)
    others = Strategist(table, dict.fromkeys(range(table.seats), strategy) if strategy else {})
    won, points, rounds = [], 0, 0
    for number in range(games):
        seat = number % table.seats
        match = _played(Match.at(table, checking=False), bot, seat, others, Random(number))
        assert match.state.outcome
        winners = match.state.outcome.winners
        won.append(winners.count(seat) / max(1, len(winners)))
        points += final_scores(table, match.state)[seat]
        rounds += match.rounds
    return Trial(100 * fmean(won), points / rounds)


def _played(match: Match, bot: Bot, seat: int, others: Strategist, random: Random) -> Match:
    seated, told = Seated(bot, match, [seat]), 0
    program = bot.table.game.program
    # A strategy knows a question as it was planned, and not as a part of the rule that led to it.
    planned = {it.at: it for it in program.prompts_from(program.body) if it.kind == "choice"}
    others.begin()
    while question := match.question:
        if question.is_chance:
            match.answer_at_random(random.random)
        elif not seated.answer(random.random):
            for event in match.events[told:]:
                others.see(event)
            told, asked = len(match.events), question._replace(prompt=planned[question.prompt.at])
            match.take(random.choice(others.narrow(asked, None)))
    return match


def exploitability(bot: Bot) -> float:
    """By OpenSpiel's measure, in OpenSpiel's own Kuhn poker."""
    import pyspiel
    from open_spiel.python.algorithms import exploitability as measure
    from open_spiel.python.policy import TabularPolicy

    game = pyspiel.load_game("kuhn_poker")
    policy = TabularPolicy(game)
    for state, row in policy.state_lookup.items():
        # Such as "1pb": the queen, after a pass and a bet. Passing is the first answer in both.
        card, moves = int(state[0]), state[1:]
        seat, match = len(moves) % 2, Match.at(bot.table)
        for owner in range(2):
            match.take(KUHN_CARDS[card if owner == seat else card - 1])
        for move in moves:
            match.take("bet" if move == "b" else "check")
        player = Seated(bot, match, [seat]).asked()
        assert player and match.question
        policy.action_probability_array[row] = player.weigh(match.question).chances
    return float(measure.exploitability(game, policy))
