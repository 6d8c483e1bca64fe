"""Says who played."""

from rulepress.analysis.seating.lineup import Lineup
from rulepress.compose.prose.phrasing import Phrasing
from rulepress.rules.game import Game


def assumed_play(game: Game, lineup: Lineup, words: Phrasing) -> str:
    if not lineup.strategies:
        return words.plain_tool("random-play")
    names = dict.fromkeys(game.file.strategies[id_].name for _, id_ in lineup.strategies)
    return words.plain_tool("strategy-play", name='", "'.join(names))
