"""What is said about a worked game, besides what happens in it."""

from rulepress.analysis.playthroughs import Playthrough
from rulepress.analysis.turning_points import comeback
from rulepress.compose.prose.phrasing import Phrasing, Shown
from rulepress.rules.program.types import GROUP, PLAYER


def introductions(played: Playthrough, words: Phrasing, all_are_random: bool) -> tuple[str, str]:
    """Who plays and how: for players, and for where the command that replays it follows."""
    everyone = Shown(tuple(range(played.table.seats)), GROUP)
    who, how = words.tool("played-by", players=everyone), ""
    if played.by_bots:
        how = words.tool("chosen-by-bots")
    elif not (played.file or all_are_random):
        how = words.tool("chosen-at-random")
    if played.file:
        return _joined(who, how), _joined(who, how, words.tool("replayed-by"))
    with_seed = words.tool("worked-game-players", players=everyone, seed=played.seed)
    return _joined(who, how), _joined(how, with_seed)


def turning_point_in_words(played: Playthrough, words: Phrasing) -> str:
    if (found := comeback(played)) and found.round == played.turning_point:
        winner = Shown(played.winners[0], PLAYER)
        return words.tool("turning-comeback", player=winner, gap=found.gap)
    if played.winners:
        return words.tool("turning-swing", players=Shown(played.winners, GROUP))
    return words.tool("turning-end")


def _joined(*sentences: str) -> str:
    """Markdown joins lines with a space only in scripts that use one."""
    return "\n".join(filter(None, sentences))
