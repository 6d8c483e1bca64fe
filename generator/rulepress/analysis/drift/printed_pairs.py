"""Pairs what is typed on each card and piece with the logic and the facts behind it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from rulepress.analysis.drift.pairs import PRINTED, Pair, Pairer, hashed
from rulepress.analysis.drift.typed_numbers import numbers_in, typed_facts
from rulepress.analysis.meaning import logic_in, names_in
from rulepress.definition.game.printed_parts import Card, Deck, DeclaredPiece, Fields
from rulepress.definition.game.step import Step
from rulepress.definition.layouts.library import LayoutLibrary
from rulepress.definition.messages import Message
from rulepress.diagnostics import ContentError
from rulepress.rules.expressions.own_facts import facts_printed
from rulepress.rules.steps.control import If

OWN_FACT = "this."
NAMED, COUNT, VALUES = "named", "count", "values"
"""Among the parts of a card or a piece: the steps that name it, how many, and what it shows."""


def card_pairs(pairer: Pairer) -> Iterator[tuple[str, Pair]]:
    """A card whose text is composed has none: all that it says and does is printed."""
    layouts, naming = LayoutLibrary(pairer.game.folder), _steps_that_name_cards(pairer)
    for deck in pairer.game.file.decks.values():
        in_layout = _printed_by(layouts, deck)
        for id_, card in deck.cards.items():
            if not card.is_composed:
                pair = _card_pair(pairer, id_, card, naming[id_])
                yield f"cards.{id_}", _with_facts(pair, pairer, id_, in_layout)
    for id_, card in pairer.game.names.cards.items():
        if pairer.game.names.on_board(id_) and not card.is_composed:
            yield f"cards.{id_}", _card_pair(pairer, id_, card, [])


def _card_pair(pairer: Pairer, id_: str, card: Card, naming: list[Step]) -> Pair:
    """What a card with a text and no effect does is in the steps that single it out."""
    passages = {"text": card.text} | _words(card, "words")
    for fact in (it for it, typed in card.facts.items() if it in card.words):
        if card.words[fact].text == card.facts[fact].strip():
            del passages[f"words.{fact}"]
    own, roots = _shown(pairer, [card], passages)
    if card.text and not card.has_effect:
        steps = pairer.meaning.part(tuple(naming), card.at)
        own[NAMED] = hashed(steps.meaning)
        # Words that state no number cannot be left behind by one.
        counts = any(numbers_in(it) for it in passages.values() if it)
        roots += (it for it in steps.uses if counts or not it.startswith(("numbers.", "rounds")))
    return pairer.pair(card.at, passages, [f"cards.{id_}", *roots], own)


def _with_facts(pair: Pair, pairer: Pairer, id_: str, in_layout: frozenset[str]) -> Pair:
    """A fact that is printed can drift only from words that type it as well."""
    names = pairer.game.names
    card = names.cards[id_]
    followed = facts_printed(id_, names)
    typed = {name for it in typed_facts(id_, names) for name in it.facts}
    shadowed = {name for name in card.facts if f"words.{name}" in pair.passages}
    printed = (followed | (in_layout - shadowed)) - typed
    facts = {
        OWN_FACT + name: hashed(str(names.facts[name].of_card[id_]))
        for name, value in sorted(card.facts.items())
        if value
    }
    recorded = {
        key: PRINTED if key.removeprefix(OWN_FACT) in printed else it for key, it in facts.items()
    }
    facts |= {OWN_FACT + name: PRINTED for name in followed - typed}
    hashes = replace(pair.hashes, logic={**pair.hashes.logic, **recorded})
    return replace(pair, hashes=hashes, facts=facts)


def _printed_by(layouts: LayoutLibrary, deck: Deck) -> frozenset[str]:
    if not any(card.facts for card in deck.cards.values()):
        return frozenset()
    try:
        fields = layouts.get(deck.layout, deck.where("layout")).printed_fields
    except ContentError:
        return frozenset()  # The kit reports it.
    return fields | {field.removesuffix("_name") for field in fields}


def _steps_that_name_cards(pairer: Pairer) -> defaultdict[str, list[Step]]:
    """By card: those that name it, or a term that does. What is done otherwise is not its own."""
    names, found = pairer.game.names, defaultdict(list)
    terms = {name: names_in(dict(logic_in(it))) for name, it in names.file.terms.items()}
    for _, step in pairer.meaning.steps():
        named = names_in(dict(logic_in(step)))
        named = named.union(*(terms.get(name, ()) for name in named))
        for card in (name for name in named if name in names.cards):
            found[card].append(step.replacing(otherwise=()) if isinstance(step, If) else step)
    return found


def piece_pairs(pairer: Pairer) -> Iterator[tuple[str, Pair]]:
    for id_, piece in pairer.game.file.pieces.items():
        yield f"pieces.{id_}", _piece_pair(pairer, piece)


def _piece_pair(pairer: Pairer, piece: DeclaredPiece) -> Pair:
    passages = {"text": piece.text} | _words(piece, "words")
    groups: list[Fields] = [piece, *piece.records()]
    for name, records in piece.lists.items():
        for number, record in enumerate(records, 1):
            passages |= _words(record, f"lists.{name}.{number}")
            inner = (it for group in record.lists.values() for it in group)
            for place, it in enumerate(inner, 1):
                passages |= _words(it, f"lists.{name}.{number}.{place}")
    own, roots = _shown(pairer, groups, passages)
    if piece.text:
        count = pairer.meaning.part((piece.count, piece.items), piece.at)
        own[COUNT] = hashed(count.meaning)
        roots += count.uses
    return pairer.pair(piece.at, passages, roots, own)


def _words(fields: Fields, prefix: str) -> dict[str, Message | None]:
    return {f"{prefix}.{key}": it for key, it in fields.words.items() if not it.is_name}


def _shown(
    pairer: Pairer, groups: list[Fields], passages: Mapping[str, Message | None]
) -> tuple[dict[str, str], list[str]]:
    """Values and tracks are printed, so they too matter only beside words that type a number."""
    stats = pairer.game.file.stats
    shown = [(it.values, it.tracks) for it in groups if it.values or it.tracks]
    if not shown or not any(numbers_in(it) for it in passages.values() if it):
        return {}, []
    tracked = (stats[it.stat] for _, tracks in shown for it in tracks.values() if it.stat)
    part = pairer.meaning.part((*shown, *((it.range, it.start) for it in tracked)), groups[0].at)
    return {VALUES: hashed(part.meaning)}, list(part.uses)
