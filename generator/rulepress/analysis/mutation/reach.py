"""Which rules, keywords and cards a mutant can make a difference to."""

from rulepress.analysis.meaning import Meaning
from rulepress.analysis.mutation.mutants import Mutant
from rulepress.rules.game import Game

MOST_REHEARSED = 12

_CALLED = ("keywords.", "cards.")
_ONLY_IF_USED = ("numbers.", "terms.", "keywords.")


class MutantReach:
    def __init__(self, game: Game, meaning: Meaning) -> None:
        self._game, keys = game, meaning.parts
        owners = (key for key in keys if key.startswith(("rules.", *_CALLED)))
        self._draws_on = {key: frozenset(meaning.reach([key])) for key in owners}
        always = [key for key in keys if not key.startswith(_ONLY_IF_USED)]
        self.in_play = set(meaning.reach([*always, *(f"keywords.{it}" for it in game.file.moves)]))

    def users(self, mutant: Mutant) -> set[str]:
        """Those that draw on what is changed, or on a term that it has a lasting effect on."""
        changed = {it.part.removesuffix(".start") for it in (mutant, *mutant.twins)}
        if mutant.part.startswith(_CALLED):
            keywords = self._game.file.keywords.items()
            used = (it for id_, it in keywords if f"keywords.{id_}" in self._draws_on[mutant.part])
            changed |= {f"terms.{it.changes}" for it in used if it.changes}
        return {key for key, parts in self._draws_on.items() if not changed.isdisjoint(parts)}

    def stale(self, mutant: Mutant) -> set[str]:
        """Those to plan again. An event has the cards that wait for it, and their zones."""
        events = () if mutant.part.startswith(("rules.", "keywords.")) else self._game.file.events
        return self.users(mutant) | {f"events.{id_}" for id_ in events}

    def to_rehearse(self, mutant: Mutant) -> list[str]:
        """Its own keyword or card first. An example of a composed card is the last resort, since
        balancing that card would break it."""
        cards = self._game.names.cards
        composed = {f"cards.{id_}" for id_, card in cards.items() if card.is_composed}
        called = (key for key in self.users(mutant) if key.startswith(_CALLED))
        order = sorted(called, key=lambda key: (key != mutant.part, key in composed, key))
        return order[:MOST_REHEARSED]
