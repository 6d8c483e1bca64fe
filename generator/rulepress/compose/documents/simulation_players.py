"""Says who played."""

from collections import defaultdict

from rulepress.analysis.seating.lineup import Lineup
from rulepress.compose.prose.phrasing import Phrasing, plain
from rulepress.engine.table import Tabletop


def assumed_play(table: Tabletop, lineup: Lineup, words: Phrasing, training_games: int = 0) -> str:
    """Plain text, to follow a word such as 'assumes'."""
    say, strategies = words.plain_tool, dict(lineup.strategies)
    if lineup == Lineup():
        return say("random-play")
    names = {seat: table.game.file.strategies[id_].name for seat, id_ in strategies.items()}
    if len(names) == table.seats and len(set(names.values())) == 1:
        return say("strategy-play", name=names[0])
    seats_of = defaultdict[str, list[str]](list)
    for seat in range(table.seats):
        if seat in lineup.bots:
            players = say("bots-play", games=games_counted(training_games, words))
        else:
            players = say("strategy-of", name=names[seat]) if seat in names else say("at-random")
        seats_of[players].append(str(seat + 1))
    if len(seats_of) == 1:
        return players
    listed = ((who, len(it), plain(words.language.listed(it))) for who, it in seats_of.items())
    return words.in_a_row(*(say("in-seats", who=who, count=n, seats=it) for who, n, it in listed))


def games_counted(count: int, words: Phrasing) -> str:
    return words.plain_tool("games", count=count, games=words.language.number(count))
