"""Everything that an example could truthfully expect of a rule that has been played."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import groupby

from rulepress.analysis.examples.disclosures import audiences, disclosures, payoffs
from rulepress.analysis.examples.notation import braced, pool_type, written
from rulepress.definition.formulas import Formula
from rulepress.diagnostics import ContentError
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.rules.game import Game
from rulepress.rules.planning.examples import with_cast
from rulepress.rules.program.instructions import Prompt, Slot
from rulepress.rules.program.types import GROUP, NUMBERS, PLAYER, Type, Typed, Value, list_of

Claims = dict[tuple[str, str], str]
"""YAML values, by a key of an example and, for `then` and `seen_by`, the key within that."""


def as_yaml(value: Value, type_: Type, game: Game) -> str:
    text = written(value, type_, game)
    return text if re.fullmatch(r"[\w\[\], -]+", text) else json.dumps(text, ensure_ascii=False)


def answer_as_yaml(answer: Mapping[str, Value], prompt: Prompt, game: Game) -> str:
    return braced({k: as_yaml(it, prompt.types_by_name[k], game) for k, it in answer.items()})


def answers_as_yaml(game: Game, asked: Iterable[tuple[Prompt, dict[str, Value]]]) -> Iterator[str]:
    """Answers in a row to one question are one list, where that cannot be misread."""
    for prompt, run in groupby(asked, key=lambda it: it[0]):
        answers = [answer for _, answer in run]
        (name, type_), *others = prompt.types_by_name.items()
        if len(answers) > 1 and not others and not type_.item:
            series = tuple(answer[name] for answer in answers)
            yield braced({name: as_yaml(series, list_of(type_), game)})
        else:
            yield from (answer_as_yaml(answer, prompt, game) for answer in answers)


def holdings(table: Tabletop, stats: tuple[Value, ...]) -> Iterator[tuple[str, Slot, Value, Value]]:
    """Each stat and zone of every owner: its name as typed, owner and contents."""
    for slot, held in zip(table.game.program.slots, stats, strict=True):
        for owner, value in slot.by_owner(held):
            whose = written(owner, table.game.names.owner_type(slot), table.game)
            yield slot.name if owner is None else f"{whose}.{slot.name}", slot, owner, value


def contents(slot: Slot, value: Value, game: Game) -> str:
    if slot.single and slot.type.item and isinstance(value, tuple):
        return as_yaml(value[0] if value else None, slot.type.item, game)
    return as_yaml(value, slot.type, game)


def changes(
    table: Tabletop, before: tuple[Value, ...], after: tuple[Value, ...]
) -> Iterator[tuple[str, str]]:
    """Each stat and zone that differs, and what it holds afterwards, as for `given`."""
    pairs = zip(holdings(table, before), holdings(table, after), strict=True)
    for (name, slot, _, old), (*_, new) in pairs:
        if old != new:
            yield name, "[]" if slot.is_zone and not new else contents(slot, new, table.game)


def readings(table: Tabletop, stats: tuple[Value, ...]) -> Claims:
    """How each term reads that a lasting effect can change, unless it takes inputs."""
    claims = {}
    for name, typed in _lasting_terms(table.game, table.seats).items():
        with suppress(ContentError):
            value = table.evaluate(typed, table.game.file.at, stats)
            claims["then", name] = as_yaml(value, typed.type, table.game)
    return claims


@lru_cache(maxsize=16)
def _lasting_terms(game: Game, seats: int) -> dict[str, Typed]:
    terms, scope = game.file.terms, with_cast(game.scope())
    players = [f"{written(seat, PLAYER, game)}." for seat in range(min(seats, len(game.file.cast)))]
    paths = [
        owner + name
        for name in game.names.lasting
        if not terms[name].takes and terms[name].of != "place"
        for owner in (players if terms[name].of == "player" else [""])
    ]
    found = {}
    for path in paths:
        with suppress(ContentError):  # A player's name may be no name for an expression.
            found[path] = scope.value(Formula.made(path, game.file.at))
    return found


def claims_about(match: Match) -> Claims:
    """The most telling come first."""
    table, state, question = match.machine.table, match.state, match.question
    game = table.game

    def group(seats: Iterable[int]) -> str:
        listed = tuple(sorted(seats))
        if len(listed) in (0, table.seats):
            return "everyone" if listed else "nobody"
        return as_yaml(listed, GROUP, game)

    claims: Claims = {}
    if state.outcome:
        claims["ending", ""] = state.outcome.ending
        claims["winners", ""] = group(state.outcome.winners)
        claims["payoffs", ""] = as_yaml(payoffs(table, state), NUMBERS, game)
    elif question:
        claims["asked", ""] = group(question.seats)
        claims["legal", ""] = as_yaml(tuple(question.weights), pool_type(question.prompt), game)
    else:
        claims["goes_on", ""] = "yes"
    claims |= readings(table, state.stats)
    found = list(disclosures(game, match.events))
    shown, everywhere = audiences(found), list(holdings(table, state.stats))
    for name, slot, _, value in sorted(everywhere, key=lambda it: it[0] in game.file.decks):
        claims["then", name] = contents(slot, value, game)
    if question:
        claims["chances", ""] = as_yaml(question.pool, pool_type(question.prompt), game)
    claims["questions", ""] = str(len(match.answers))
    for name, slot, owner, _ in everywhere:
        claims["seen_by", name] = group(shown.get((slot.name, owner), ()))
    for it in (it for it in found if it.kind == "answer"):
        whose = "" if it.owner is None else f"{written(it.owner, PLAYER, game)}."
        claims["seen_by", whose + it.name] = group(shown[it.name, it.owner])
    values = (
        f"{{value: {as_yaml(it.value, it.type, game)}, to: {group(it.audience)}}}"
        for it in found
        if it.kind == "value"
    )
    claims["shown", ""] = f"[{', '.join(values)}]"
    asides = (group(it.audience) for it in found if it.kind == "aside")
    claims["heard_by", ""] = f"[{', '.join(asides)}]"
    for name in ("seats", *game.names.numbers):
        claims["then", name] = str(table.seats if name == "seats" else table.number(name))
    return claims
