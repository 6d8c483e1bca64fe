"""Finds the choices by which cards are taken and played, by following each answer to its move."""

from collections import defaultdict
from dataclasses import dataclass

from rulepress.rules.game import Game
from rulepress.rules.program import instructions as core
from rulepress.rules.program.footprints import Footprint, footprint_of


@dataclass(frozen=True, slots=True)
class CardChoices:
    taking: frozenset[core.Prompt]
    """The card goes from the table to a player."""
    playing: frozenset[core.Prompt]
    """It goes face up from a player's hidden zone: by a rule's choice, or to have its effect."""

    @property
    def owning(self) -> frozenset[core.Prompt]:
        """Where no card is taken, as in a draft of hands, a card is theirs who play it."""
        return self.taking or self.playing


def card_choices(game: Game) -> CardChoices:
    program, slots = game.program, game.names.slots
    trail = _Trail(game)
    # An answer may be handed to a routine that comes earlier in the list.
    for _ in range(2):
        for it in core.walk((*program.body, *program.routines.values())):
            trail.follow(it)
    taking, laid, resolved = set[core.Prompt](), set[core.Prompt](), set[core.Prompt]()
    for site, prompts in trail.reached.items():
        if site.kind == "resolve":
            resolved |= prompts
        elif site.kind == "move":
            source, target = (slots[name] for name in site.subjects)
            if target.per_player and not source.per_player:
                taking |= prompts
            elif source.per_player and str(source.seen_by) != "everyone" == str(target.seen_by):
                laid |= prompts
    in_rules = set(core.prompts_in(program.body))
    return CardChoices(frozenset(taking), frozenset(laid & (in_rules | resolved)))


class _Trail:
    """For each variable and each event, the choices of cards whose answers it may hold."""

    def __init__(self, game: Game) -> None:
        self._routines = game.program.routines
        self._others = {
            it.variable for it in game.program.slots if it.is_zone or not _has_cards(it)
        }
        self._holds = defaultdict[str, set[core.Prompt]](set)
        self.reached: dict[core.EventSite, set[core.Prompt]] = {}

    def follow(self, it: core.Instruction) -> None:
        match it:
            case core.Ask(prompt=prompt) if prompt.kind == "choice":
                if any((part.item or part).kind == "card" for part in prompt.types):
                    self._holds[min(it.footprint.replaces)].add(prompt)
            case core.Compute():
                for footprint in map(footprint_of, it.statements):
                    self._pass(footprint, *footprint.writes)
            case core.Each():
                self._pass(it.footprint, it.item.variable)
            case core.Call() if callee := self._routines.get(it.callee):
                inputs = (local.variable for local in callee.outer if _has_cards(local))
                self._pass(footprint_of(it.inputs), *inputs)
            case core.Emit():
                self.reached[it.site] = self._held(footprint_of(it.values))

    def _pass(self, source: Footprint, *targets: str) -> None:
        for target in set(targets) - self._others:
            self._holds[target] |= self._held(source)

    def _held(self, footprint: Footprint) -> set[core.Prompt]:
        return {prompt for name in footprint.reads for prompt in self._holds.get(name, ())}


def _has_cards(place: core.Slot | core.Local) -> bool:
    return (place.type.item or place.type).kind == "card"
