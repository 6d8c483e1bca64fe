"""What a game's cards make use of, for those who print only as much as is needed."""

from collections.abc import Iterable, Iterator

from rulepress.definition.game import effects as fx
from rulepress.definition.game.rule import steps_within
from rulepress.definition.game.step import Step
from rulepress.files.yaml.nodes import Scalar
from rulepress.rules.effects.triggers import is_reaction
from rulepress.rules.expressions.names import Names
from rulepress.rules.steps.calls import Announce, Resolve, Use
from rulepress.rules.steps.dice import Roll


def effects_of(names: Names, card: str) -> Iterator[fx.Effect]:
    """With all their parts."""
    for ability in names.abilities.get(card, ()):
        yield from ability.walk()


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
    own_steps = [step for card in names.cards.values() for step in card.do]
    of_cards = _reached(names, own_steps, effects)
    passing = (part for it in abilities if not it.is_standing for part in it.walk())
    moves = (Use(keyword=Scalar.made(id_, it.at)) for id_, it in file.moves.items())
    reached = _reached(names, [*file.top_rules, *own_steps, *moves], passing)
    uses = [it for it in reached if isinstance(it, Use)]
    awaited = {it.event for it in abilities}
    has = {
        "glossary": any(it.name for id_, it in file.keywords.items() if id_ not in file.moves),
        "board": file.board,
        "moves": file.moves,
        "endless": file.has_logic and not file.endings,
        "random_tables": file.random_tables,
        "reroll": any(isinstance(step, Roll) and step.reroll for step in file.steps()),
        "explode": any(isinstance(step, Roll) and step.explode for step in file.steps()),
        "effects": abilities,
        "options": any(isinstance(it, fx.Choice | fx.Offer) for it in effects),
        "targets": any(map(has_target, effects)),
        "triggers": False in reacting,
        "reactions": True in reacting,
        "chains": any(
            isinstance(it, Resolve) or (isinstance(it, Announce) and it.event in awaited)
            for it in of_cards
        ),
        "onlookers": any(it.whose in ("rival", "anyone") for it in abilities),
        "impersonal": any(it.event in names.impersonal_events for it in abilities),
        "cancel": any(isinstance(it, fx.Cancellation) for it in effects),
        "lasting": any(file.keywords[it.keyword].changes for it in uses),
        "standing": any(it.is_standing for it in abilities),
        "counters": file.counters,
        "refill": any(getattr(step, "refill", None) for step in file.steps()),
    }
    return {name for name, it in has.items() if it} | {step.key for step in file.steps()}


def _reached(names: Names, steps: Iterable[Step], effects: Iterable[fx.Effect]) -> list[Step]:
    """Those steps, a step for each keyword in those effects, and all that their keywords take."""
    mentions = {it.keyword.name: it.at for it in effects if isinstance(it, fx.KeywordUse)}
    reached = [*steps_within(tuple(steps))]
    reached += (Use(keyword=Scalar.made(name, at)) for name, at in mentions.items())
    waiting = dict(names.file.keywords)
    for step in reached:
        if isinstance(step, Use) and (keyword := waiting.pop(step.keyword, None)):
            reached += steps_within(keyword.do)
    return reached


def has_target(it: fx.Effect) -> bool:
    if isinstance(it, fx.KeywordUse):
        return bool(it.keyword.targets) and not it.keyword.to_each
    return isinstance(it, fx.Aimed) and it.how == "one"
