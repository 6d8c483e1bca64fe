"""Lets a card's words print its own facts: `Score {worth} points.`"""

from collections.abc import Iterator

from rulepress.definition.game.declarations import RESERVED
from rulepress.definition.game.printed_parts import Card
from rulepress.definition.messages import Message, Placeholder
from rulepress.rules.expressions.names import Names
from rulepress.rules.expressions.scope import Scope
from rulepress.rules.program.code import constant
from rulepress.rules.program.types import Type, Typed

THIS = "this"


def scope_on_card(scope: Scope, card: str) -> Scope:
    """A name of the game keeps its meaning on every card. `this.fact` is always the fact."""
    names, typed = scope.names, scope.names.cards[card]
    if not (typed.values or typed.tracks or any("{" in it.source for it in typed.passages)):
        return scope
    own = {THIS: Typed(constant(str(card)), Type("card", options=frozenset([card])))}
    for name in typed.facts:
        fact = names.facts[name]
        own[str(name)] = Typed(constant(fact.of_card[card]), fact.type)
    return scope.with_locals({name: it for name, it in own.items() if not _is_taken(name, names)})


def facts_printed(card: str, names: Names) -> set[str]:
    """Those that its words print by placeholder: `{worth}`, `{this.worth}` or `{gem.worth}`."""
    printed = set()
    for _, found in _placeholders(names.cards[card]):
        head, _, fact = found.path.partition(".")
        if head == card or (head == THIS and not _is_taken(head, names)):
            printed.add(fact)
        elif not fact and not _is_taken(head, names):
            printed.add(head)
    return printed & names.facts.keys()


def hidden_facts(card: Card, names: Names) -> Iterator[tuple[Message, Placeholder]]:
    """The placeholders that name both a fact of the card and something of the game."""
    for message, found in _placeholders(card):
        if card.facts.get(found.path) and _is_taken(found.path, names) and not found.form:
            yield message, found


def _placeholders(card: Card) -> Iterator[tuple[Message, Placeholder]]:
    return ((message, found) for message in card.passages for found in message.placeholders())


def _is_taken(name: str, names: Names) -> bool:
    return name in names.declared or name in RESERVED
