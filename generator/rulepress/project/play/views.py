"""What the API shows of a game in play."""

from dataclasses import InitVar, dataclass
from typing import Any, NamedTuple

from rulepress.engine import match


@dataclass(frozen=True, slots=True)
class Question:
    seat: int
    """Who is asked, counting from 1."""
    text: str
    answers: tuple[dict[str, Any], ...]
    """Every legal answer. A player is a seat's number; a card or a word is its id."""


class Seen(NamedTuple):
    """A seat's view before it is put into words, and of which game for how many."""

    game: str
    players: int
    view: match.View


@dataclass(frozen=True)
class View:
    """All that one seat knows."""

    narration: tuple[str, ...]
    values: dict[str, Any]
    """The stats and zones in its sight. For those that each player has, a dict by seat, and for
    those of places, by id."""
    question: Question | None
    """The question that waits, if it is put to this seat."""
    _seen: InitVar[Seen | None] = None
    """What a bot reads. It is no field, so that `dataclasses.asdict` gives plain data."""

    def __post_init__(self, _seen: Seen | None) -> None:
        object.__setattr__(self, "_seen", _seen)
