"""Watches games for what players choose, which cards serve them, and who leads at half-time."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple

from rulepress.analysis.scores import direction, scores
from rulepress.analysis.seating.attendants import Answers, Attendant
from rulepress.analysis.simulation.card_choices import card_choices
from rulepress.analysis.simulation.choices import Choice, choices_of
from rulepress.analysis.simulation.outcomes import Result
from rulepress.analysis.simulation.samples import Samples, Topic
from rulepress.engine.state import Event, Question
from rulepress.engine.table import Tabletop
from rulepress.rules.program.counters import unmarked
from rulepress.rules.program.instructions import EventSite, Prompt
from rulepress.rules.program.types import Value


class _Part(NamedTuple):
    """Of the answers to one question."""

    choice: Choice
    place: int | None
    """Within an answer that has several."""
    is_list: bool
    """Its items count one by one."""
    figures: tuple[str, ...]
    """Whether a card that is chosen counts as `taken`, as `played`, or as neither."""
    makes_owner: bool


class Observer(Attendant):
    def __init__(self, table: Tabletop) -> None:
        self._table, self._parts = table, _parts_of(table)
        self._question: Question | None = None
        self.begin()

    def heeds(self, site: EventSite) -> bool:
        return site.kind == "state" and self._table.game.file.score is not None

    def minds(self, prompt: Prompt) -> bool:
        return prompt in self._parts

    def begin(self) -> None:
        self._positions: list[tuple[Value, ...]] = []
        self._answers: list[tuple[Any, Value]] = []

    def see(self, event: Event) -> None:
        self._positions.append(event.values)

    def narrow(self, question: Question, this: Value) -> Answers:
        self._question = question
        return question.pool

    def hear(self, answer: Value) -> None:
        self._answers.append((self._question, answer))

    def note(self, samples: Samples, result: Result | None, rounds: int) -> None:
        """The game that it has just watched. One that did not end has no result."""
        offered, taken = (defaultdict[Choice, list[Value]](list) for _ in range(2))
        could, did = (defaultdict[int, set[Value]](set) for _ in range(2))
        counted = defaultdict[str, list[Value]](list)
        for (prompt, (seat,), pool), answer in self._answers:
            for choice, place, is_list, figures, makes_owner in self._parts[prompt]:
                among, chosen = _items(pool, place, is_list), _items((answer,), place, is_list)
                if len(pool) > 1:
                    offered[choice] += among
                    taken[choice] += chosen
                for figure in figures:
                    counted[figure] += chosen
                if makes_owner:
                    could[seat] |= among
                    did[seat] |= chosen
        for choice, values in offered.items():
            times_taken = Counter(taken[choice])
            for value, times in Counter(values).items():
                samples.note(("answer", choice, value), times_taken[value], times)
        for figure, cards in counted.items():
            for card, times in Counter(cards).items():
                samples.note((figure, card), times)
        everyone = set(range(self._table.seats))
        for card in set[Value]().union(*could.values()):
            owners = {seat for seat, own in did.items() if card in own}
            passers = {seat for seat, own in could.items() if card in own} - owners
            samples.note(("uptake", card), len(owners), len(owners | passers))
            if result:
                _note_fate(samples, ("owners", card), owners, result)
                _note_fate(samples, ("passers", card), passers, result)
                _note_fate(samples, ("others", card), everyone - owners, result)
        if result and result.winners and (leader := self._leader(rounds)) is not None:
            samples.note(("half-time",), leader in result.winners)

    def _leader(self, rounds: int) -> int | None:
        """Whoever is alone in front after half of the rounds."""
        if rounds < 2 or not self._positions or self._table.seats < 2:
            return None
        points = scores(self._table, self._positions[rounds // 2])
        best = max(points, key=lambda it: it * direction(self._table.game))
        return points.index(best) if points.count(best) == 1 else None


def _note_fate(samples: Samples, group: Topic, seats: set[int], result: Result) -> None:
    if seats:
        samples.note((*group, "wins"), len(seats.intersection(result.winners)), len(seats))
    if seats and result.margins:
        samples.note((*group, "margin"), sum([result.margins[it] for it in seats]), len(seats))


def _parts_of(table: Tabletop) -> dict[Prompt, list[_Part]]:
    cards, parts = card_choices(table.game), defaultdict[Prompt, list[_Part]](list)
    counting = {"taken": cards.taking, "played": cards.playing}
    for prompt, types in choices_of(table.game.program).items():
        for index, (choice, type_) in enumerate(types.items()):
            is_card = (type_.item or type_).kind == "card"
            figures = tuple(it for it, prompts in counting.items() if is_card and prompt in prompts)
            place, makes_owner = (
                index if len(types) > 1 else None,
                is_card and prompt in cards.owning,
            )
            parts[prompt].append(_Part(choice, place, bool(type_.item), figures, makes_owner))
    return dict(parts)


def _items(answers: Any, place: int | None, is_list: bool) -> set[Value]:
    values = answers if place is None else [it[place] for it in answers]
    return set(map(unmarked, set[Value]().union(*values) if is_list else values))
