"""Values written as an example would write them."""

from collections.abc import Mapping

from rulepress.rules.game import Game
from rulepress.rules.planning.planner import answer_type
from rulepress.rules.program.counters import counters_on, unmarked
from rulepress.rules.program.instructions import Prompt
from rulepress.rules.program.types import NOTHING, Type, Value, list_of


def written(value: Value, type_: Type, game: Game) -> str:
    if isinstance(value, tuple):
        types = type_.fields or (type_.item or NOTHING,) * len(value)
        items = (written(item, it, game) for item, it in zip(value, types, strict=False))
        return f"[{', '.join(items)}]"
    if value is None:
        return {"player": "nobody", "place": "nowhere"}.get(type_.kind, "nothing")
    if type_.kind == "place" and isinstance(value, int):
        id_ = type_.places[value]
        return id_ if game.names.on_board(id_) else repr(id_)
    if isinstance(value, str) and type_.kind == "card" and (counters := counters_on(value)):
        text = written(unmarked(value), type_, game)
        for counter, count in counters.items():
            text = f"{counter}({text}, {count})"
        return text
    if isinstance(value, str):
        is_known = value in game.names.declared or game.names.on_board(value)
        return value if is_known and value.isidentifier() else repr(value)
    if type_.kind == "player":
        cast = game.file.cast
        return cast[value].forms[""] if value < len(cast) else f"seat {value + 1}"
    return ("yes" if value else "no") if type_.kind == "truth" else str(value)


def pool_type(prompt: Prompt) -> Type:
    """That of a list of answers to a question."""
    return list_of(answer_type(prompt.types_by_name))


def written_answer(answer: Mapping[str, Value], prompt: Prompt, game: Game) -> str:
    types = prompt.types_by_name
    return braced({k: written(it, types.get(k, NOTHING), game) for k, it in answer.items()})


def braced(items: Mapping[str, str]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in items.items()) + "}"
