"""Tells events as sentences: in a step's own words, or else in plain ones."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, groupby
from typing import Any

from rulepress.analysis.playthroughs import Stage, is_told
from rulepress.compose.markdown.tokens import escape
from rulepress.compose.prose.effects import EffectWording
from rulepress.compose.prose.phrasing import Argument, Phrasing, Shown
from rulepress.compose.prose.random_tables import told_row
from rulepress.definition.messages import Message
from rulepress.engine.state import Event
from rulepress.rules.program.counters import counters_on, unmarked
from rulepress.rules.program.instructions import EventSite
from rulepress.rules.program.types import Value, list_of
from rulepress.rules.prose_checks import with_numbers


@dataclass(frozen=True, slots=True)
class Sentence:
    rule: str
    text: str
    source: Message | None
    event: Event


@dataclass(frozen=True)
class EventTeller:
    words: Phrasing
    for_one_seat: bool = False
    """The events are one seat's view, so what a public step kept quiet about may be news."""

    def sentences(self, events: Iterable[Event]) -> list[Sentence]:
        sentences = []
        for event in _counted(
            self._joined(it for it in events if self._is_told(it) or self._is_pause(it))
        ):
            if self._is_told(event) and (text := self._tell(event)):
                sentences.append(Sentence(event.site.rule, text, event.site.words, event))
        return sentences

    def by_rule(self, events: Iterable[Event]) -> list[tuple[str, list[Sentence]]]:
        """Each move that is taken stands apart, even after the same move."""
        grouped: list[tuple[str, list[Sentence]]] = []
        for it in self.sentences(events):
            if not grouped or grouped[-1][0] != it.rule or it.event.site.kind == "move_taken":
                grouped.append((it.rule, []))
            grouped[-1][1].append(it)
        return grouped

    def title(self, stage: Stage, last: Stage | None = None) -> str:
        """The heading over a stage, or over the rounds from it to `last`."""
        words, headings = self.words, self.words.game.file.headings
        if stage.kind == "setup":
            return words.prose(headings.setup) or words.tool("setup")
        if stage.kind == "final":
            return words.prose(headings.after_the_last_round) or words.tool("after-the-last-round")
        numbers = {"number": stage.number}
        own, id_ = headings.round, "round"
        if last and last is not stage:
            numbers = {"first": stage.number, "last": last.number}
            own, id_ = headings.rounds, "rounds"
        scope = with_numbers(words.scope, *numbers)
        return words.within(own, scope, numbers) or words.tool(id_, **numbers)

    def _is_told(self, event: Event) -> bool:
        it = event.site
        if it.kind == "set" and it.subjects[0] not in self.words.game.names.labels:
            return False
        if not self.for_one_seat:
            return is_told(it)
        if it.veiled:
            return not it.quiet
        is_secret = any(self._is_secret(subject) for subject in it.subjects[-1:])
        return is_told(it) or it.kind == "sealed" or (it.quiet and not it.told and is_secret)

    def _is_pause(self, event: Event) -> bool:
        """A seat is told all that has happened before it chooses, so no sentence spans a choice."""
        return self.for_one_seat and event.site.kind in ("choose", "sealed")

    def _joined(self, events: Iterable[Event]) -> Iterator[Event]:
        """Moves in a row from one place become one for each place that they go to."""
        for source, run in groupby(events, key=_source_of):
            if source is None:
                yield from run
                continue
            by_target: dict[Hashable, list[Event]] = {}
            for it in run:
                target = it.site.subjects[1], it.by_name["owner"], it.site.veiled
                by_target.setdefault(target, []).append(it)
            yield from map(self._as_one, by_target.values())

    def _as_one(self, moves: list[Event]) -> Event:
        first = moves[0]
        moved: list[Any] = [it.values[-1] for it in moves]
        is_ordered = self.words.game.names.slots[first.site.subjects[1]].ordered
        if first.site.veiled:
            total: Value = sum(moved)
        else:
            total = tuple(chain(*moved) if is_ordered else sorted(chain(*moved)))
        return first._replace(values=(*first.values[:-1], total))

    def _is_secret(self, name: str) -> bool:
        slot = self.words.game.names.slots.get(name)
        return slot is not None and str(slot.seen_by) != "everyone"

    def _tell(self, event: Event) -> str:
        site = event.site
        values = {name: Shown(it, site.types[name]) for name, it in event.by_name.items()}
        if site.words:
            return self.words.filled(site.words, values)
        return _plainly(self.words, site, values)


def _counted(events: Iterable[Event]) -> Iterator[Event]:
    """A card that is resolved several times in a row is told once, with the number."""
    for card, run in groupby(events, key=lambda it: it.site.kind == "resolve" and it.values):
        first, *others = run
        if card and others:
            yield first._replace(values=(card[0], (card[1],) * (1 + len(others))))
        else:
            yield from (first, *others)


def _source_of(event: Event) -> Hashable:
    site = event.site
    return (site.rule, site.subjects[0], event.by_name["giver"]) if site.kind == "move" else None


def _plainly(words: Phrasing, site: EventSite, values: dict[str, Shown]) -> str:
    """For a step that has no words of its own."""

    def place(name: str, role: str = "owner") -> Argument:
        label = words.game.names.labels.get(name) or escape(name.replace("_", " "))
        owner = values[role]
        return label if owner.value is None else words.tool("owned", owner=owner, thing=label)

    match site.kind, site.subjects:
        case "choose", _ if options := [it for it in values.values() if it.type.effects]:
            if not options[0].value:
                return words.tool("tell-decline", who=values[""])
            effect = EffectWording(words).answer(options[0])
            return words.tool("tell-option", who=values[""], effect=effect)
        case "resolve", _:
            wording, card = EffectWording(words), values["card"]
            copies = card.value if isinstance(card.value, tuple) else (card.value,)
            text = wording.in_effect(unmarked(copies[0]), waiting=False)
            return words.tool("tell-resolve", card=Shown(copies, list_of(card.type)), text=text)
        case "trigger" | "react", _:
            return words.tool(f"tell-{site.kind}", who=values["who"], card=values["card"])
        case "cancel", _:
            return words.tool("tell-cancel")
        case "mark", (_, counter):
            card = values["card"]
            count = counters_on(str(card.value)).get(counter, 0)
            bare, name = (
                Shown(unmarked(card.value), card.type),
                words.game.file.counters[counter].name,
            )
            return words.tool("tell-mark", card=bare, counter=name, count=count)
        case "choose" | "sealed", _:
            id_ = "tell-sealed" if site.kind == "sealed" else "tell-choice"
            return words.tool(id_, who=values[""], answer=_answer(words, values))
        case "pick", _:
            return words.tool("tell-pick", answer=_answer(words, values))
        case "roll", _ if values["owner"].value is None:
            return words.tool("tell-roll", dice=_dice(words, values))
        case "roll", _:
            return words.tool("tell-own-roll", who=values["owner"], dice=_dice(words, values))
        case "reroll" | "explode" | "move_taken", _:
            return words.tool(f"tell-{site.kind.replace('_', '-')}", **values)
        case "row", (table,):
            return told_row(table, values["total"], values["row"], words)
        case "set", (name, *_):
            return words.tool("tell-change", place=place(name), value=values["value"])
        case "move", (source, target) if site.refills:
            return words.tool("tell-refill", source=place(source, "giver"), target=place(target))
        case "go", (name,):
            way = {"source": values["source"], "target": values["target"]}
            if any(end.value is None for end in way.values()):
                return words.tool("tell-change", place=place(name), value=values["target"])
            return words.tool("tell-move", cards=place(name), **way)
        case "move", _ if values["giver"].value is None and _is_player(values["owner"]):
            if site.veiled:
                return words.tool("tell-unseen-deal", who=values["owner"], count=values["count"])
            return words.tool("tell-deal", who=values["owner"], cards=values["cards"])
        case "move", (source, target):
            ends = {"source": place(source, "giver"), "target": place(target)}
            if site.veiled:
                return words.tool("tell-unseen-move", count=values["count"], **ends)
            return words.tool("tell-move", cards=values["cards"], **ends)
        case "shuffle", (name,):
            return words.tool("tell-shuffle", place=place(name))
        case "look" | "reorder", (name,):
            id_ = f"tell-unseen-{site.kind}" if site.veiled else f"tell-{site.kind}"
            return words.tool(id_, place=place(name), **_in_order(words, values))
        case "turn" | "skip" | "reverse", _:
            return words.tool(f"tell-{site.kind}", **values)
        case "show", ():
            return words.tool("tell-shown", value=values["value"])
        case "show", (name, *_):
            return words.tool("tell-shown-place", place=place(name), value=values["value"])
        case "end", (id_, *_):
            ending = words.game.file.endings[id_].name
            return words.tool("tell-end", ending=ending, winners=values["winners"])
    raise NotImplementedError(f"there are no plain words for a '{site.kind}' event")


def _is_player(shown: Shown) -> bool:
    return shown.type.kind == "player" and shown.value is not None


def _dice(words: Phrasing, values: dict[str, Shown]) -> Argument:
    """Those that were not kept follow, struck out."""
    if not (dropped := values.get("dropped")) or not dropped.value:
        return values["value"]
    return f"{words.show(values['value'])} {words.show(dropped, struck=dropped.value)}"


def _in_order(words: Phrasing, values: dict[str, Shown]) -> dict[str, Argument]:
    """Cards that happen to lie by the alphabet must not be taken for a shuffled zone's."""
    if (cards := values.get("cards")) and isinstance(cards.value, tuple) and cards.type.item:
        each = (words.show(Shown(card, cards.type.item)) for card in cards.value)
        return {**values, "cards": " ".join(each)}
    return dict(values)


def _answer(words: Phrasing, values: dict[str, Shown]) -> Argument:
    parts = [shown for name, shown in values.items() if name]
    if len(parts) == 1:
        return parts[0]
    return words.language.listed([words.show(part) for part in parts])
