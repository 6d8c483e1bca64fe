"""One card for every combination of a deck's traits."""

import re
from itertools import product
from math import prod

from rulepress.definition.decks.card_ids import CardIds
from rulepress.definition.formulas import Formula
from rulepress.definition.game.declarations import MOST_ITEMS
from rulepress.definition.game.printed_parts import Card, Deck
from rulepress.definition.messages import Message
from rulepress.diagnostics import ContentError
from rulepress.files.yaml.nodes import Scalar, place_of

MOST_CARDS = MOST_ITEMS // 4

_PLACEHOLDER = re.compile(r"(?<!\\)\{\s*(\w+)(?::([\w-]+))?\s*\}")
_TAKEN_WHOLE = ("text", "icon", "color", "does", "when", "do")
_Made = dict[tuple[Message, Scalar], Message]


def combined_cards(deck: Deck, ids: CardIds) -> dict[str, Card]:
    """The first trait changes the most slowly."""
    pattern = _pattern(deck)
    cards: dict[str, Card] = {}
    made: _Made = {}
    for chosen in product(*(values.items() for values in deck.every.values())):
        values = dict(zip(deck.every, (value for _, value in chosen), strict=True))
        traits = {
            trait: Scalar.made(id_, place_of(id_))
            for trait, (id_, _) in zip(deck.every, chosen, strict=True)
        }
        card = _combined(pattern, values, traits, made)
        cards[ids.made_from(card.name.forms[""], pattern.name.at)] = card
    return cards


def _pattern(deck: Deck) -> Card:
    at = deck.where("every")
    if deck.each_card is None or not deck.every:
        hint = "'every' lists the traits, and 'each_card' names the cards: \"{size} {shape}\""
        message = "'every' and 'each_card' go together"
        raise ContentError.at(at, message, hint, code="conflicting-keys")
    for trait in (trait for trait, values in deck.every.items() if not values):
        message = f"'{trait}' has no values"
        raise ContentError.at(place_of(trait), message, "list some under it", code="bad-value")
    if (size := prod(map(len, deck.every.values()))) > MOST_CARDS:
        message = f"these traits make {size:,} cards, over the limit of {MOST_CARDS:,}"
        raise ContentError.at(at, message, "use fewer traits, or fewer values", code="over-limit")
    named = {found.path for found in deck.each_card.name.placeholders()}
    for trait, values in deck.every.items():
        if trait not in named and len(values) > 1:
            message = f"cards that differ in '{trait}' would have the same name"
            hint = f"put {{{trait}}} in it"
            raise ContentError.at(deck.each_card.name.at, message, hint, code="bad-value")
    return deck.each_card


def _combined(
    pattern: Card, values: dict[str, Card], traits: dict[str, Scalar], made: _Made
) -> Card:
    """A value's own details win over the pattern's, and a later trait's over an earlier one's."""
    parts = [pattern, *values.values()]
    words = {field: _message(it, values, made) for field, it in pattern.words.items()}
    art = {field: _filled(it, values) for field, it in pattern.art.items()}
    details = {
        "name": _message(pattern.name, values, made),
        "text": pattern.text and _message(pattern.text, values, made),
        "does": pattern.does and _filled(pattern.does, values),
        "count": _copies(parts),
        "facts": {k: v for part in parts for k, v in part.facts.items()} | traits,
        "words": words | {k: v for part in values.values() for k, v in part.words.items()},
        "values": {k: v for part in parts for k, v in part.values.items()},
        "art": art | {k: v for part in values.values() for k, v in part.art.items()},
    }
    for value in values.values():
        details |= {key: it for key in _TAKEN_WHOLE if (it := getattr(value, key))}
    return pattern.replacing(**details)


def _copies(parts: list[Card]) -> Formula:
    given = [part.count for part in parts if "count" in part.typed_fields]
    if len(given) < 2:
        return given[0] if given else parts[0].count
    return Formula(Scalar.made(" * ".join(f"({count})" for count in given), given[-1].at))


def _message(pattern: Message, values: dict[str, Card], made: _Made) -> Message:
    """A whole message for each wording, so that a translation can put each as it must."""
    text = _filled(pattern.source, values)
    if text == pattern.source:
        return pattern
    if (pattern, text) not in made:
        made[pattern, text] = Message(text, pattern.is_name)
        made[pattern, text].placeholders()
    return made[pattern, text]


def _filled(pattern: Scalar, values: dict[str, Card]) -> Scalar:
    def word(found: re.Match[str]) -> str:
        typed, form = found.groups("")
        trait = typed[0].lower() + typed[1:]
        if trait not in values:
            return found[0]
        name = values[trait].name
        name.placeholders()
        if form not in name.forms:
            hint = f"add it to the name: '| {form}: ...'"
            message = f"this '{trait}' has no form '{form}'"
            raise ContentError.at(name.at, message, hint, code="unknown-name", subject=form)
        text = name.forms[form]
        return text if typed == trait else text[:1].upper() + text[1:]

    return Scalar.made(_PLACEHOLDER.sub(word, pattern), pattern.at)
