"""Plays a game again under other rules, and finds where the two part."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from rulepress.diagnostics import ContentError, Problem
from rulepress.engine.match import Match
from rulepress.engine.state import Event, IllegalAnswerError
from rulepress.engine.table import Tabletop

_ONLY_WORDS = ("rule", "state", "say")


@dataclass(frozen=True, slots=True)
class Parting:
    old: int
    new: int
    """The index of the first event that differs, in each game."""
    is_cut_short: bool
    """The new rules do not allow one of the answers, so the game goes no further."""
    problems: tuple[Problem, ...]


def replayed(old: Match, table: Tabletop) -> tuple[Match, Parting | None]:
    """With as many of its answers as still fit."""
    new, problems = Match.at(table), tuple[Problem, ...]()
    try:
        for answer in old.answers:
            if new.question is None or new.question.seats != answer.seats:
                break
            new.answer(answer.values)
    except IllegalAnswerError:
        pass
    except ContentError as error:
        problems = error.problems
    is_cut_short = len(new.answers) < len(old.answers)
    pairs = zip_longest(_happenings(old.events), _happenings(new.events))
    for before, after in pairs:
        if not (before and after and before[1] == after[1]):
            was = before[0] if before else len(old.events)
            return new, Parting(was, after[0] if after else len(new.events), is_cut_short, problems)
    at_the_end = Parting(len(old.events), len(new.events), is_cut_short, problems)
    return new, at_the_end if is_cut_short else None


def _happenings(events: Sequence[Event]) -> Iterator[tuple[int, object]]:
    """Each with its index, and without what an edit of words or of lines would change."""
    for index, (site, audience, values, _) in enumerate(events):
        if site.kind not in _ONLY_WORDS:
            yield index, (site.kind, site.subjects, audience, values)
