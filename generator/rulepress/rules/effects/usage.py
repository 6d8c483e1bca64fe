"""What a game's cards make use of, for those who print only as much as is needed."""

from collections.abc import Iterator

from rulepress.definition.game import effects as fx
from rulepress.definition.game.rule import steps_within
from rulepress.rules.effects.triggers import is_reaction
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


def features_of(names: Names) -> set[str]:
    """The key of each kind of step that it has, and the name of each feature."""
    file = names.file
    abilities = [it for own in names.abilities.values() for it in own]
    effects = [it for card in names.abilities for it in effects_of(names, card)]
    reacting = {is_reaction(names, it) for it in abilities if it.event}
    has = {
        "glossary": any(it.name for it in file.keywords.values()),
        "effects": abilities,
        "options": any(isinstance(it, fx.Choice | fx.Offer) for it in effects),
        "targets": any(map(_has_target, effects)),
        "triggers": False in reacting,
        "reactions": True in reacting,
        "cancel": any(isinstance(it, fx.Cancellation) for it in effects),
        "lasting": any(names.lasting.values()),
        "standing": any(it.is_standing for it in abilities),
        "counters": file.counters,
        "refill": any(getattr(step, "refill", None) for step in file.steps()),
    }
    return {name for name, it in has.items() if it} | {step.key for step in file.steps()}


def _has_target(it: fx.Effect) -> bool:
    if isinstance(it, fx.KeywordUse):
        return bool(it.keyword.targets)
    return isinstance(it, fx.Aimed) and it.how == "one"
