"""What the events of a game let players know."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from rulepress.definition.formulas import Formula
from rulepress.diagnostics import Location
from rulepress.engine.state import Event, State
from rulepress.engine.table import Tabletop
from rulepress.rules.game import Game
from rulepress.rules.program.code import constant
from rulepress.rules.program.types import NOTHING, NUMBER, PLAYER, Type, Typed, Value
from rulepress.rules.steps.telling import Say


class Disclosure(NamedTuple):
    kind: Literal["change", "look", "answer", "value", "aside"]
    """A change to a stat or zone, a look at one, an answer, any other value that is shown, or
    a `say` step that has a `to`."""
    name: str
    owner: Value
    value: Value
    audience: frozenset[int]
    type: Type = NOTHING


def disclosures(game: Game, events: Iterable[Event]) -> Iterator[Disclosure]:
    for event in events:
        site, audience = event.site, event.audience
        match site.kind, site.subjects:
            case "set" | "roll", (name,):
                yield Disclosure("change", name, *_owned(event), audience)
            case "show", (name,):
                yield Disclosure("look", name, *_owned(event), audience)
            case "show", ():
                yield Disclosure("value", "", *_owned(event), audience, site.types["value"])
            case "look" | "reorder" | "shuffle", (name,) if not site.veiled:
                values = event.by_name
                yield Disclosure("look", name, values["owner"], values["cards"], audience)
            case "mark", (name, _):
                values = event.by_name
                yield Disclosure("change", name, values["owner"], values["card"], audience)
            case "move", (source, target) if not site.veiled:
                values = event.by_name
                yield Disclosure("change", source, values["giver"], values["cards"], audience)
                yield Disclosure("change", target, values["owner"], values["cards"], audience)
            case "choose" | "pick", _:
                asked = event.by_name.get("")
                chooser = asked[0] if isinstance(asked, tuple) and len(asked) == 1 else None
                for name, value in event.by_name.items():
                    if name and name not in game.names.slots:
                        yield Disclosure("answer", name, chooser, value, audience)
            case "say", _ if site.at in _asides(game):
                yield Disclosure("aside", "", None, None, audience)


def audiences(found: Iterable[Disclosure]) -> dict[tuple[str, Value], tuple[int, ...]]:
    """All who were shown each stat, zone and answer, by its name and owner.

    An answer's owner is the player who gave it, and None stands for whoever did.
    """
    seats: dict[tuple[str, Value], set[int]] = {}
    for it in found:
        if it.name:
            for owner in (it.owner, None) if it.kind == "answer" else (it.owner,):
                seats.setdefault((it.name, owner), set()).update(it.audience)
    return {key: tuple(sorted(group)) for key, group in seats.items()}


def payoffs(table: Tabletop, state: State) -> tuple[int, ...]:
    """What each seat gains, if the game is over and its ending says."""
    formula = state.outcome and table.game.file.endings[state.outcome.ending].payoff
    if not formula:
        return ()
    gains = (_payoff(table.game, formula, seat) for seat in range(table.seats))
    return tuple(table.evaluate(gain, formula.at, state.stats) for gain in gains)


@lru_cache(maxsize=256)
def _payoff(game: Game, formula: Formula, seat: int) -> Typed:
    scope = game.scope().with_locals({"player": Typed(constant(seat), PLAYER)})
    return scope.value(formula, NUMBER)


def _owned(event: Event) -> tuple[Value, Value]:
    values = event.by_name
    return values["owner"], values["value"]


@lru_cache(maxsize=8)
def _asides(game: Game) -> frozenset[Location]:
    steps = game.file.steps()
    return frozenset(it.at for it in steps if isinstance(it, Say) and "to" in it.typed_fields)
