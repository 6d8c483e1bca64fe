"""Narration as it is printed: with the faces of the cards that act, and chains step by step."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rulepress.analysis.board_changes import board_change
from rulepress.analysis.chains import cards_in_effect, cut_at_chains, is_chain, is_link
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.effects import EffectWording
from rulepress.compose.prose.narration import EventTeller, Sentence
from rulepress.compose.prose.phrasing import Phrasing, Shown
from rulepress.engine.standing import on_places
from rulepress.engine.state import Event
from rulepress.rules.program.counters import unmarked
from rulepress.rules.program.types import Value

MOST_FACES_IN_A_CHAIN = 4


@dataclass
class PrintedTeller:
    edition: Edition
    words: Phrasing
    drawn: set[str] = field(default_factory=set)
    """The cards whose faces the reader has seen."""
    has_drawn_chain: bool = False

    def example(self, scene: str, events: Sequence[Event]) -> str:
        """All of a short stretch of play."""
        blocks = [scene]
        runs = list(cut_at_chains(events))
        in_chains = {card for run in runs if is_chain(run) for card in _faces_in(run)}
        for run in runs:
            if is_chain(run):
                blocks += self.chain_faces(run), self.chain(run)
            elif faces := self.faces(it for it in cards_in_effect(run) if it not in in_chains):
                blocks += faces, self.told(self._sentences(run))
            elif len(blocks) == 1 and not cards_in_effect(run):
                blocks[0] += f"\n{self.told(self._sentences(run))}"
            else:
                blocks.append(self.told(self._sentences(run)))
        return "\n\n".join(filter(None, blocks)).strip()

    def diagram(
        self,
        before: Sequence[Value],
        after: Sequence[Value],
        events: Sequence[Event] = (),
        *,
        shows_before: bool = False,
    ) -> str:
        """The board between those stats, if there is something to see."""
        table = self.words.table
        if not (change := board_change(table, before, after, events)):
            return ""
        is_given = shows_before and change.before != tuple(on_places(table, table.start))
        if not (change.changed or change.arrows or is_given or (change.after and not before)):
            return ""
        # No piece can have this name.
        name = f"diagram.{len(self.edition.diagrams) + 1}"
        self.edition.diagrams[name] = change, shows_before
        return f"::: figure {name}"

    def told(self, sentences: Iterable[Sentence]) -> str:
        """One to a line: Markdown joins lines with a space only in scripts that use one."""
        lines: list[str] = []
        for it in sentences:
            if lines and is_link(it.event):
                lines[-1] += "\\"  # Each card starts a line.
            what = f"the narration of '{it.rule}'"
            lines.append(self.edition.blamed(it.text, it.source, what) or self._with_reason(it))
        return "\n".join(lines)

    def faces(self, cards: Iterable[str]) -> str:
        """Of those that are new to the reader."""
        new = [it for it in self._printed(cards) if it not in self.drawn]
        self.drawn.update(new)
        return f"::: cards {' '.join(new)}" if new else ""

    def chain_faces(self, events: Sequence[Event]) -> str:
        """All its cards, if it is the first chain or has a card that is new."""
        cards = self._printed(_faces_in(events))
        if not cards or (self.has_drawn_chain and self.drawn.issuperset(cards)):
            return ""
        self.has_drawn_chain = True
        self.drawn.update(cards)
        return f"::: chain {' '.join(cards)}"

    def _printed(self, cards: Iterable[str]) -> list[str]:
        """A place acts as a card does, but has no face."""
        decks = self.edition.game.file.decks.values()
        return [it for it in cards if any(it in deck.cards for deck in decks)]

    def chain(self, events: Sequence[Event]) -> str:
        """A numbered list, with an item wherever another card takes over."""
        items: list[str] = []
        for link, stretch in _stretches(events):
            sentences = self._sentences(stretch)
            text, card = self.told(sentences), _card_of(link)
            if sentences and link is not stretch[0]:
                text = self.words.tool("chain-resumed", card=card, text=text)
            elif link is stretch[0] and not (sentences and sentences[0].event is link):
                # Its step has words of its own, or none.
                text = f"{self.words.show(card)}\n{text}"
            if text:
                marker = f"{len(items) + 1}. "
                items.append(marker + text.strip().replace("\n", "\n" + " " * len(marker)))
        return "\n".join(items)

    def _sentences(self, events: Iterable[Event]) -> list[Sentence]:
        return EventTeller(self.words).sentences(events)

    def _with_reason(self, it: Sentence) -> str:
        """A card that is set off says why."""
        if it.event.site.kind not in ("trigger", "react"):
            return it.text
        text = EffectWording(self.words).in_effect(str(_card_of(it.event).value), waiting=True)
        return f"{it.text}\n{self.words.tool('card-quoted', text=text)}"


def _faces_in(chain: Sequence[Event]) -> list[str]:
    return cards_in_effect(chain)[:MOST_FACES_IN_A_CHAIN]


def _card_of(link: Event) -> Shown:
    return Shown(unmarked(link.by_name["card"]), link.site.types["card"])


def _stretches(chain: Sequence[Event]) -> list[tuple[Event, list[Event]]]:
    """Each run of events that one card causes, with the event at which that card began."""
    stretches: list[tuple[Event, list[Event]]] = []
    links: list[Event] = []
    for event in chain:
        del links[event.depth :]
        if is_link(event):
            links.append(event)
        if not stretches or stretches[-1][0] is not links[-1]:
            stretches.append((links[-1], []))
        stretches[-1][1].append(event)
    return stretches
