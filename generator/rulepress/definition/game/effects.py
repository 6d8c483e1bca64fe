"""What a card `does`, once it has been read. Play and print both start from this."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from rulepress.definition.formulas import Formula
from rulepress.diagnostics import Location

RIVAL, ANY_PLAYER, THEY = "rival", "player", "they"
"""Whom a card can name in every game. `they` is the player to whom an event happens."""

Whose = Literal["you", "rival", "anyone", "this"]


@dataclass(frozen=True, slots=True, eq=False)
class Mention:
    """A keyword or a term, with the inputs that the card gives it. An event may give the rest."""

    name: str
    at: Location
    inputs: Mapping[str, Formula] = field(default_factory=dict)
    targets: Mapping[str, str] = field(default_factory=dict)
    """The inputs that are a player of your choice: a `RIVAL`, or `ANY_PLAYER`."""
    to_each: bool = False
    """Its one target is not chosen: it is used on each of them in turn."""

    @property
    def article(self) -> str:
        return "each" if self.to_each else "a"


@dataclass(frozen=True, eq=False)
class Effect:
    at: Location

    @property
    def parts(self) -> "tuple[Effect, ...]":
        return ()

    def walk(self) -> "Iterator[Effect]":
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass(frozen=True, eq=False)
class KeywordUse(Effect):
    keyword: Mention


@dataclass(frozen=True, eq=False)
class Cancellation(Effect):
    """The event that set the card off does not happen."""


@dataclass(frozen=True, eq=False)
class Several(Effect):
    effects: tuple[Effect, ...]

    @property
    def parts(self) -> tuple[Effect, ...]:
        return self.effects


class InTurn(Several):
    """One after another, in one sentence."""


class InStages(InTurn):
    """The same, with `then` between them."""


class Sentences(InTurn):
    """One after another, each a sentence of its own."""


class Choice(Several):
    pass


@dataclass(frozen=True, eq=False)
class Wrapping(Effect):
    effect: Effect

    @property
    def parts(self) -> tuple[Effect, ...]:
        return (self.effect,)


@dataclass(frozen=True, eq=False)
class Offer(Wrapping):
    """You may. With a reward, the effect is its price."""

    reward: Effect | None

    @property
    def parts(self) -> tuple[Effect, ...]:
        return tuple(filter(None, (self.effect, self.reward)))


@dataclass(frozen=True, eq=False)
class Conditional(Wrapping):
    test: Mention
    unless: bool
    otherwise: Effect | None

    @property
    def parts(self) -> tuple[Effect, ...]:
        return tuple(filter(None, (self.effect, self.otherwise)))


@dataclass(frozen=True, eq=False)
class Aimed(Wrapping):
    """Others do it: each of a group, one of your choice, or the one who is named."""

    how: Literal["each", "one", "named"]
    who: Mention


@dataclass(frozen=True, eq=False)
class PerItem(Wrapping):
    count: Mention


@dataclass(frozen=True, eq=False)
class Lasting(Wrapping):
    until: str


@dataclass(frozen=True, slots=True, eq=False)
class Ability:
    """What a card does when it is resolved; or at an `event`; or while it lies in a `zone`."""

    at: Location
    effect: Effect | None
    """None for a card that has steps of its own."""
    event: str = ""
    whose: Whose = "you"
    zone: str = ""

    @property
    def is_standing(self) -> bool:
        return bool(self.zone) and not self.event

    def walk(self) -> Iterator[Effect]:
        """Its effect, with all the parts of that."""
        if self.effect:
            yield from self.effect.walk()
