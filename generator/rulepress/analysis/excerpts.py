"""Chooses the rounds to tell of a game with so many cards that each round has something new."""

from collections.abc import Sequence, Set

from rulepress.analysis.chains import cards_in_effect
from rulepress.analysis.playthroughs import Lesson, Stage, is_told

DRAWN_CARD = 4
"""A card's face takes as much room as this many sentences."""


def length_of(stage: Stage) -> int:
    """In sentences."""
    told = sum(is_told(event.site) for event in stage.events)
    return told + DRAWN_CARD * len(cards_in_effect(stage.events))


def worth_telling(stages: Sequence[Stage], seen: Set[Lesson], room: int) -> set[int]:
    """By index: all that show a new rule, ending or chain, and others while there is room."""
    lessons = [stage.lessons() for stage in stages]
    lengths = [max(1, length_of(stage)) for stage in stages]
    chosen = {
        n for n, it in enumerate(stages) if it.kind != "round" or (it.number == 1 and not seen)
    }
    shown = set(seen).union(*(lessons[n] for n in chosen))

    def worth(n: int) -> tuple[float, float]:
        new = lessons[n] - shown
        fits = sum(lengths[it] for it in (*chosen, n)) <= room
        return sum(it.kind != "step" for it in new) / lengths[n], fits * len(new) / lengths[n]

    while any(worth(best := max(range(len(stages)), key=worth))):
        chosen.add(best)
        shown |= lessons[best]
    return chosen
