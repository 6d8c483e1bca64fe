"""What a game's cards make use of, for those who print only as much as is needed."""

from collections.abc import Iterator

from rulepress.definition.game import effects as fx
from rulepress.definition.game.rule import steps_within
from rulepress.rules.expressions.names import Names
from rulepress.rules.steps.calls import Use


def effects_of(names: Names, card: str) -> Iterator[fx.Effect]:
    """With all their parts."""
    for ability in names.abilities.get(card, ()):
        yield from ability.effect.walk() if ability.effect else ()


def keywords_of(names: Names, card: str) -> list[str]:
    """Each once, in the order of the card's text."""
    used = [it.keyword.name for it in effects_of(names, card) if isinstance(it, fx.KeywordUse)]
    used += (it.keyword for it in steps_within(names.cards[card].do) if isinstance(it, Use))
    return list(dict.fromkeys(map(str, used)))
