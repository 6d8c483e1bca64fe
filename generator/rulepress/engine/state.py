"""What a game in play is made of."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rulepress.rules.program.instructions import EventSite, Prompt
from rulepress.rules.program.types import Value


class IllegalAnswerError(ValueError):
    def __init__(self, answer: object, legal: list[dict[str, Value]]) -> None:
        listed = "; ".join(", ".join(f"{k}={v!r}" for k, v in it.items()) for it in legal)
        reason = f"the legal answers are: {listed}" if legal else "the game is over"
        super().__init__(f"{answer!r} is not a legal answer; {reason}")
        self.legal = legal


class Question(NamedTuple):
    """What must be settled next, by a player, a group or chance."""

    prompt: Prompt
    seats: tuple[int, ...]
    """Who is asked. For chance, nobody."""
    pool: tuple[Value, ...]
    """The answers. For chance, an answer is in it as often as it has ways to come up."""

    @property
    def is_chance(self) -> bool:
        return self.prompt.kind == "chance"

    @property
    def weights(self) -> dict[Value, int]:
        """Each legal answer once, with its share of the pool."""
        return Counter(self.pool)

    def draw(self, random: Callable[[], float]) -> Value:
        return self.pool[int(random() * len(self.pool))]

    def by_name(self, answer: Value) -> dict[str, Value]:
        names = self.prompt.names
        if len(names) > 1 and isinstance(answer, tuple):
            return dict(zip(names, answer, strict=True))
        return {names[0]: answer}

    def legal(self) -> list[dict[str, Value]]:
        return [self.by_name(answer) for answer in self.weights]

    def find(self, named: Mapping[str, Value]) -> Value:
        """The answer with these names and values."""
        for answer in self.pool:
            if self.by_name(answer) == named:
                return answer
        raise IllegalAnswerError(dict(named), self.legal())


class Outcome(NamedTuple):
    ending: str
    winners: tuple[int, ...]


class Frame(NamedTuple):
    """A call that has not returned: where its caller stands, and the routine that it runs."""

    pc: int
    locals: tuple[Value, ...]
    routine: str
    rule: str
    """The rule in which the outermost call was made."""


@dataclass(frozen=True, slots=True)
class State:
    """Equal states have equal futures, however they were reached."""

    pc: int
    stats: tuple[Value, ...]
    """A value for each slot of the program."""
    locals: tuple[Value, ...]
    question: Question | None = field(compare=False)
    outcome: Outcome | None = None
    calls: tuple[Frame, ...] = ()
    """The outermost first. If there are any, `pc` and `locals` are those of the last's routine."""


class Event(NamedTuple):
    site: EventSite
    audience: frozenset[int]
    """The seats that see it. A narrator sees everything."""
    values: tuple[Value, ...]
    depth: int = 0
    """How many cards are in the middle of their effects."""

    @property
    def by_name(self) -> dict[str, Value]:
        return dict(zip(self.site.types, self.values, strict=True))


class Turn(NamedTuple):
    """All that follows from one answer, up to the next question."""

    state: State
    events: list[Event]
    rounds_begun: int


class Playout(NamedTuple):
    ending: str | None
    """None if the game was cut short."""
    winners: tuple[int, ...]
    rounds: int
    actions: int


def any_secret(events: Iterable[Event], seats: int) -> bool:
    """Whether some seats were told what others were not."""
    return any(0 < len(it.audience) < seats for it in events)
