"""The game's own terms, worked out from what one seat remembers. They are its designer's ideas."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from rulepress.definition.formulas import Formula
from rulepress.diagnostics import ContentError
from rulepress.engine.compiler import compile_function
from rulepress.engine.table import FAULTS, Tabletop
from rulepress.rules.program.code import statements, tuple_of, variable
from rulepress.rules.program.types import NOTHING, PLAYER, Type, Typed

MOST_WORK = 5000
"""Items of lists that one term may go through. A bot does without a term that takes more."""

# An item of an answer goes by the name `owner`, as no game can have that for its own.
_ABOUT_AN_ITEM = ("{}(owner)", "{}(player, owner)", "{}(owner, player)")
_ABOUT_A_PLACE = ("owner.owner", "owner.row", "owner.column")


@dataclass(frozen=True, slots=True)
class KnownTerm:
    name: str
    type: Type
    value: Callable[[list[Any], int, Any], Any]
    """For what a seat remembers, that seat, and an item. None if it rests on what is unknown."""


class Terms:
    def __init__(self, table: Tabletop) -> None:
        self._game = table.game
        facts = {
            name: {**fact.of_card, None: 0 if fact.type.kind == "number" else None}
            for name, fact in table.game.names.facts.items()
        }
        self._namespace: dict[str, Any] = table.namespace | {"facts": facts}
        self.of_an_item = cache(self._of_an_item)

    def of_the_seat(self) -> list[KnownTerm]:
        terms = self._game.file.terms.items()
        plain = (f"player.{k}" if it.of == "player" else k for k, it in terms if not it.takes)
        found = (known for text in plain for known in self._compiled(text, NOTHING))
        # A list of cards is mostly a part of a zone, and slow to go through at every choice.
        return [it for it in found if not (it.type.item and it.type.item.kind == "card")]

    def _of_an_item(self, type_: Type) -> list[KnownTerm]:
        """All that can be asked of an item of that type, with a player's or a place's stats."""
        names, terms = self._game.names, self._game.file.terms
        texts = [form.format(k) for k, it in terms.items() if it.takes for form in _ABOUT_AN_ITEM]
        own = [name for name in (*names.slots, *terms) if names.owners_of(name) == type_.kind]
        texts += (f"owner.{name}" for name in own)
        if names.board and type_.kind == "place":
            texts += dict.fromkeys((*_ABOUT_A_PLACE, *(f"owner.{it}" for it in names.board.facts)))
            texts += (f"neighbours(owner).{name}" for name in own if name in names.slots)
        return [known for text in texts for known in self._compiled(text, type_)]

    def _compiled(self, text: str, item: Type) -> Iterator[KnownTerm]:
        """Nothing, if the text makes no sense for such an item."""
        game = self._game
        names = {"player": Typed(variable("seat"), PLAYER), "owner": Typed(variable("item"), item)}
        try:
            typed = game.scope().with_locals(names).value(Formula.made(text, game.file.at))
        except ContentError:
            return
        definition = statements(
            "def term(known, seat, item):\n"
            " slots, budget.left = known, most_work\n"
            " try: return value\n"
            " except faults: return None",
            slots=tuple_of([variable(slot.variable) for slot in game.program.slots]),
            value=typed,
        )
        namespace: dict[str, Any] = self._namespace | {"faults": FAULTS, "most_work": MOST_WORK}
        exec(compile_function(definition), namespace)
        yield KnownTerm(str(text), typed.type, namespace["term"])
