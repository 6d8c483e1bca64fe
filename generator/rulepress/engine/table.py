"""A game laid out for one set-up: its numbers, its first state, and its expressions."""

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from traceback import walk_tb
from types import CodeType
from typing import Any, NoReturn

from rulepress.diagnostics import ContentError, Location
from rulepress.engine.compiler import FILE_NAME, compile_invariants
from rulepress.engine.sieves import OnDemand
from rulepress.engine.state import Event
from rulepress.rules.expressions.scope import Holding
from rulepress.rules.game import Game, Setup
from rulepress.rules.program.code import variable
from rulepress.rules.program.instructions import Slot
from rulepress.rules.program.routes import routes_of
from rulepress.rules.program.runtime import CALLABLE, MOST_WORK, Budget, PlayError, cards_in
from rulepress.rules.program.types import Typed, Value

FAULTS = (PlayError, ZeroDivisionError, TypeError, LookupError, ValueError)
"""What well-typed rules can still raise."""

_invariants = lru_cache(maxsize=32)(compile_invariants)


@lru_cache(maxsize=4096)
def _compiled(code: ast.expr) -> CodeType:
    return compile(ast.Expression(code), FILE_NAME, "eval")


@lru_cache(maxsize=1024)
def _watchers(game: Game, slot: Slot) -> ast.expr:
    owner = Typed(variable("owner"), game.names.owner_type(slot)) if slot.has_owners else None
    return game.scope().watchers(Holding(slot, owner))


def _tabulated(
    value_for: Callable[[int], Value], owners: int
) -> Sequence[Value] | OnDemand[int, Value]:
    """A value that is at fault for some owner may never be asked of that one."""
    try:
        return tuple(map(value_for, range(owners)))
    except FAULTS:
        return OnDemand(value_for)


class Tabletop:
    """Not for sharing between threads: each has one budget of work."""

    def __init__(self, game: Game, setup: Setup) -> None:
        self.game, self.setup = game, setup
        self._budget = Budget()
        self.namespace: dict[str, Any] = {
            **CALLABLE,
            "__builtins__": {"int": int},
            "Event": Event,
            "tabulated": _tabulated,
            "budget": self._budget,
            "spend": self._budget.spend,
            "spend_nested": self._budget.spend_nested,
            "deeper": self._budget.deeper,
            "most_work": MOST_WORK,
            "violated": self._violated,
            "facts": {name: fact.of_card for name, fact in game.names.facts.items()},
            "players": setup.players,
            "rulings": dict(setup.rulings),
        }
        if board := game.names.board:
            self.namespace["routes"] = routes_of(board.graph)
        with self._locating():
            for name, code in game.program.constants.items():
                self.namespace[name] = eval(_compiled(code), self.namespace)
            self.namespace["start"] = eval(_compiled(game.program.start), self.namespace)
        exec(_invariants(game.program), self.namespace)
        self.seats: int = self.namespace["seats"]
        if self.seats < 1:
            message = f"nobody is left to play but the narrator, with {self}"
            hint = "raise the fewest players"
            raise ContentError.at(game.file.players.at, message, hint, code="no-seats")
        self.start: tuple[Value, ...] = self.namespace["start"]

    def number(self, name: str) -> int:
        value: int = self.namespace[self.game.names.number_variable(name)]
        return value

    def evaluate(
        self,
        value: Typed | ast.expr,
        at: Location,
        stats: tuple[Value, ...] = (),
        variables: Mapping[str, Value] | None = None,
    ) -> Any:
        """An expression's value, for the stats of a state and locals by their variables."""
        slots = (slot.variable for slot in self.game.program.slots)
        known = {**self.namespace, **dict(zip(slots, stats, strict=False)), **(variables or {})}
        self._budget.left = MOST_WORK
        with self._locating(at):
            return eval(_compiled(value.code if isinstance(value, Typed) else value), known)

    def watchers(self, slot: Slot, owner: int | None, stats: Sequence[Any]) -> tuple[int, ...]:
        """The seats that now see what a stat or zone holds."""
        code, at = _watchers(self.game, slot), slot.seen_by.at
        return tuple(self.evaluate(code, at, tuple(stats), {"owner": owner}))

    def check(self, stats: tuple[Value, ...], at: Location) -> None:
        """Raise if a position breaks an invariant."""
        with self._locating():
            found = self.namespace["broken"](stats)
        if found:
            raise self._broken(found, at, "this position")

    def fault(
        self, error: Exception, at: Location | None = None, chain: tuple[str, ...] = ()
    ) -> ContentError:
        """An error in running code, as a fault at the user's line. `chain` is what led there."""
        line = 0
        for frame, reached in walk_tb(error.__traceback__):
            if frame.f_code.co_filename == FILE_NAME:
                line, chain = reached, frame.f_locals.get("chain", chain)
        at = at or self.game.program.lines[line]
        if isinstance(error, PlayError):
            message, hint = error.message, error.hint
        elif isinstance(error, ZeroDivisionError):
            message, hint = (
                "this divides by zero",
                "test for zero first, or divide by highest(1, ...)",
            )
        else:
            things = (
                "a player, a card or a place" if self.game.names.board else "a player or a card"
            )
            message = f"this looks at {things} where there is none"
            hint = "test for it with an 'if' first"
        if isinstance(error, PlayError) and error.card:
            at = self.game.names.cards[error.card].where("does")
        elif cards := cards_in(chain):
            message += f", for the card '{cards[-1]}' at {self.game.names.cards[cards[-1]].at}"
        return ContentError.at(at, f"{message}, with {self}", hint, code="fault-in-play")

    def __str__(self) -> str:
        options = self.game.options
        changed = [f"{id_}={it}" for id_, it in self.setup.rulings if it != options[id_][0]]
        players = f"{self.setup.players} player{'s' * (self.setup.players != 1)}"
        return " and ".join([players, *changed])

    @contextmanager
    def _locating(self, at: Location | None = None) -> Iterator[None]:
        try:
            yield
        except FAULTS as error:
            raise self.fault(error, at) from None

    def _violated(self, found: tuple[int, str], line: int) -> NoReturn:
        at = self.game.program.lines[line or found[0]]
        raise self._broken(found, at, "this step" if line else "the start")

    def _broken(self, found: tuple[int, str], at: Location, what: str) -> ContentError:
        line, words = found
        invariant = self.game.program.lines[line]
        message = f"{what} breaks an invariant, with {self}: {words}"
        hint = f"the invariant is on line {invariant.line}"
        return ContentError.at(at, message, hint, code="broken-invariant")
