"""Values as people and programs outside the engine give them: seats from 1, places by id."""

from collections.abc import Iterator, Mapping
from typing import Any

from rulepress.engine.match import Match
from rulepress.engine.state import IllegalAnswerError, Question
from rulepress.rules.program.instructions import Slot
from rulepress.rules.program.types import Type, Value


def outward(value: Value, type_: Type) -> Value:
    if isinstance(value, tuple):
        return tuple(outward(item, type_.item or type_) for item in value)
    if type_.kind == "place" and isinstance(value, int):
        return type_.places[value]
    return value + 1 if type_.kind == "player" and isinstance(value, int) else value


def outward_answer(question: Question, named: Mapping[str, Value]) -> dict[str, Value]:
    types = question.prompt.types_by_name
    return {name: outward(value, types[name]) for name, value in named.items()}


def give_answer(match: Match, answer: Mapping[str, Any]) -> None:
    """An illegal answer is refused with the legal ones, in the same terms."""
    question = match.question
    legal = [(outward_answer(question, it), it) for it in question.legal()] if question else []
    wanted = {name: _frozen(value) for name, value in answer.items()}
    for offered, inner in legal:
        if offered == wanted:
            match.answer(inner)
            return
    raise IllegalAnswerError(dict(answer), [offered for offered, _ in legal])


def in_sight(match: Match, seat: int | None) -> Iterator[tuple[Slot, int | None, Value]]:
    """Each stat and zone that a seat can see now, with its owner. A narrator sees them all."""
    table, stats = match.machine.table, match.state.stats
    for slot, held in zip(table.game.program.slots, stats, strict=True):
        for owner, value in slot.by_owner(held):
            if seat is None or seat in table.watchers(slot, owner, stats):
                yield slot, owner, value


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value
