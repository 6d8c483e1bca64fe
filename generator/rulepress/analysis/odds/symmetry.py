"""Tells when two states differ only in who sits where, or in what no later step will read."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from rulepress.engine.state import State
from rulepress.engine.table import Tabletop
from rulepress.rules.program import instructions as core
from rulepress.rules.program.footprints import Variables
from rulepress.rules.program.liveness import needed_at
from rulepress.rules.program.types import PLAYER, Type, Value, list_of

_FOLLOWED = core.Local("", "", PLAYER)


def ignores_seats(table: Tabletop, block: core.Block) -> bool:
    """Whether these instructions come to the same however the players sit."""
    game = table.game
    for it in core.walk(block):
        if isinstance(it, core.Section) and it.by_seat:
            return False
        if isinstance(it, core.NewRound):
            # A stat that starts each round as a certain player singles that seat out.
            stats = game.file.stats.items()
            renewed = [game.names.slots[name] for name, stat in stats if stat.lasts == "round"]
            for slot in renewed:
                first: Any = table.start[slot.index]
                if any(_mentions(it, slot.type) for it in (first if slot.has_owners else [first])):
                    return False
    return True


class Reseating:
    """Renumbers the seats of a row of values, so that most rows that are alike become equal."""

    def __init__(self, places: Sequence[core.Slot | core.Local], seats: int) -> None:
        self._everyone = range(seats)
        self._types = [
            list_of(it.type) if isinstance(it, core.Slot) and it.per_place else it.type
            for it in places
        ]
        own = [i for i, it in enumerate(places) if isinstance(it, core.Slot) and it.per_player]
        naming = [i for i, type_ in enumerate(self._types) if _names_seats(type_)]
        self._own = own
        self._own_plain = [i for i in own if i not in naming]
        self._own_naming = [i for i in own if i in naming]
        self._shared_naming = [i for i in naming if i not in own]

    def __call__(self, values: Sequence[Any]) -> tuple[Value, ...]:
        types, new = self._types, list(values)
        order = [seat for i in self._shared_naming for seat in _mentions(values[i], types[i])]
        rows = list(map(repr, zip(*[values[i] for i in self._own_plain], strict=True)))
        order += sorted(self._everyone, key=rows.__getitem__) if rows else self._everyone
        order = list(dict.fromkeys(order))
        for i in self._own:
            new[i] = tuple(map(values[i].__getitem__, order))
        for i in self._own_naming:
            new[i] = tuple(_renumbered(value, types[i], order) for value in new[i])
        for i in self._shared_naming:
            new[i] = _renumbered(values[i], types[i], order)
        return tuple(new)


class Likeness:
    """Gives equal keys only to states with the same chances of each ending, at each length."""

    def __init__(
        self,
        table: Tabletop,
        block: core.Block,
        *,
        reseat: bool = True,
        kept: Variables = frozenset(),
    ) -> None:
        """`kept` are the variables that are read after the block."""
        self._table, self._needed = table, needed_at(block, kept)
        self._keys: dict[core.Prompt, Callable[[State, int | None], Hashable]] = {}
        self._seatless: set[core.Prompt] = set()
        for it in reversed(block if reseat else ()):
            if not ignores_seats(table, (it,)):
                break
            self._seatless.update(core.prompts_in((it,)))

    @property
    def reseats(self) -> bool:
        return bool(self._seatless)

    def __call__(self, state: State, followed: int | None = None) -> Hashable:
        """The `followed` seat is told apart from the others, wherever it sits."""
        assert state.question
        if state.calls:
            return state, followed
        prompt = state.question.prompt
        if prompt not in self._keys:
            self._keys[prompt] = self._key_at(prompt)
        return self._keys[prompt](state, followed)

    def _key_at(self, prompt: core.Prompt) -> Callable[[State, int | None], Hashable]:
        places: list[core.Slot | core.Local] = [*self._table.game.program.slots, *prompt.locals]
        needed = [i for i, place in enumerate(places) if place.variable in self._needed[prompt]]
        reseating = Reseating([*(places[i] for i in needed), _FOLLOWED], self._table.seats)
        as_key = reseating if prompt in self._seatless else tuple

        def key(state: State, followed: int | None) -> Hashable:
            values = state.stats + state.locals
            return state.pc, as_key([*[values[i] for i in needed], followed])

        return key


def _names_seats(type_: Type) -> bool:
    parts = (type_.item,) if type_.item else type_.fields
    return type_.kind == "player" or any(map(_names_seats, parts))


def _mentions(value: Any, type_: Type) -> list[int]:
    if value is None:
        return []
    if type_.kind == "player":
        return [value]
    return [seat for part in _parts(value, type_) for seat in _mentions(*part)]


def _renumbered(value: Any, type_: Type, order: list[int]) -> Any:
    """A list keeps its order, as another list may run beside it."""
    if value is None or type_.kind not in ("player", "list"):
        return value
    if type_.kind == "player":
        return order.index(value)
    return tuple([_renumbered(*part, order) for part in _parts(value, type_)])


def _parts(value: Any, type_: Type) -> list[tuple[Any, Type]]:
    if type_.item:
        return [(item, type_.item) for item in value]
    return list(zip(value, type_.fields, strict=True)) if type_.fields else []
