"""Finds the moves of a played game, each as an example would take it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulepress.analysis.examples.claims import as_yaml
from rulepress.analysis.examples.notation import braced
from rulepress.engine.match import Match
from rulepress.rules.game import Game
from rulepress.rules.program.types import PLAYER, Value


@dataclass(frozen=True, slots=True)
class TakenMove:
    owner: str
    """Such as `keywords.travel`."""
    call: dict[str, str]
    """An example's `by` and `with`."""
    stats: tuple[Value, ...]
    answered: int
    """How many answers had been given when its steps began."""
    events: range
    """Its indexes among the game's events."""


def moves_taken(match: Match) -> Iterator[TakenMove]:
    """Those outside any rule. One that still waits for its inputs is left out."""
    game, again = match.machine.table.game, Match(match.machine)
    for answered, answer in enumerate(match.answers if game.file.moves else (), 1):
        stats, first = again.state.stats, len(again.events)
        again.answer(answer.values)
        event = again.events[first] if first < len(again.events) else None
        if not event or event.site.kind != "move_taken" or event.site.rule in game.rules:
            continue
        you, move = event.values
        call, asks = {"by": as_yaml(you, PLAYER, game)}, bool(game.file.moves[str(move)].takes)
        if asks and answered == len(match.answers):
            return
        if asks:
            call["with"] = _inputs(game, str(move), match.answers[answered].values)
        later = enumerate(match.events[first + 1 :], first + 1)
        ends = (at for at, it in later if it.site.kind in ("move_taken", "state", "round"))
        events = range(first, next(ends, len(match.events)))
        yield TakenMove(event.site.rule, call, stats, answered + asks, events)


def _inputs(game: Game, move: str, chosen: Mapping[str, Value]) -> str:
    inputs = {}
    for name, taken in game.file.moves[move].takes.items():
        if taken.is_holding:
            slot = game.names.slots[str(chosen[name])]
            inputs[name] = "you." * slot.per_player + slot.name
        else:
            inputs[name] = as_yaml(chosen[name], game.names.printed_type(taken), game)
    return braced(inputs)
