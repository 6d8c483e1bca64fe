"""What has happened so far, in lines that can be traced back to their events."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from rulepress.analysis.playthroughs import stages_of
from rulepress.engine.state import Event
from rulepress.project.playtest.looks import Looks

_CHOICES = ("choose", "sealed", "move_taken")


@dataclass(frozen=True, slots=True)
class Line:
    html: str
    rule: str
    stage: str
    """The heading over it."""
    first: int
    last: int
    """The indexes of its events among all those of the game."""


def story(looks: Looks, events: Sequence[Event], viewers: frozenset[int]) -> list[Line]:
    """Told from those events alone that all the viewers saw."""
    seen = [(index, it) for index, it in enumerate(events) if viewers <= it.audience]
    indexes = {id(it): index for index, it in seen}
    lines = []
    for stage in stages_of(looks.words.game, (it for _, it in seen)):
        title = looks.heading(replace(stage, events=(), stats=()))
        for run in _runs(stage.events):
            if html := looks.told(run, bool(viewers)):
                first, last = indexes[id(run[0])], indexes[id(run[-1])]
                lines.append(Line(html, run[0].site.rule, title, first, last))
    return lines


def last_choice(events: Sequence[Event], seats: frozenset[int], viewers: frozenset[int]) -> int:
    """The index of the last event in which the viewers saw one of those seats choose."""
    for index in reversed(range(len(events))):
        site, audience, values, _ = events[index]
        if site.kind in _CHOICES and viewers <= audience:
            choosers = values[0]
            if not seats.isdisjoint(choosers if isinstance(choosers, tuple) else [choosers]):
                return index
    return len(events)


def _runs(events: Iterable[Event]) -> Iterator[tuple[Event, ...]]:
    """Each begins with another rule, or with a choice."""
    run: list[Event] = []
    for event in events:
        if run and (event.site.rule != run[0].site.rule or event.site.kind in _CHOICES):
            yield tuple(run)
            run = []
        run.append(event)
    if run:
        yield tuple(run)
