"""Chooses the facts for the list of cards, and gives each a heading that can be translated."""

from collections import defaultdict
from collections.abc import Container
from contextlib import suppress

from rulepress.definition.game.declarations import WHOLE_NUMBER
from rulepress.definition.game.file import GameFile
from rulepress.definition.layouts.library import LayoutLibrary
from rulepress.definition.messages import Message
from rulepress.diagnostics import ContentError
from rulepress.files.folder import Folder
from rulepress.files.yaml.nodes import Scalar


def with_fact_headings(file: GameFile, traits: Container[str], folder: Folder) -> GameFile:
    """Only a game whose cards do things has that list. A card's name says its `traits`."""
    if not any(it.has_effect for deck in file.decks.values() for it in deck.cards.values()):
        return file
    layouts, printed = LayoutLibrary(folder), defaultdict[str, list[Scalar]](list)
    for deck in file.decks.values():
        with suppress(ContentError):  # Printing the deck reports a faulty layout.
            fields = layouts.get(deck.layout, deck.where("layout")).printed_fields
            for name, value in (it for card in deck.cards.values() for it in card.facts.items()):
                if value and name not in traits and fields & {name, f"{name}_name"}:
                    printed[name].append(value)
    headings = {
        name: Message(Scalar.made(name.replace("_", " ").capitalize(), it[0].at), is_name=True)
        for name, it in printed.items()
        if _are_comparable(it)
    }
    return file.replacing(headings=file.headings.replacing(facts=headings | file.headings.facts))


def _are_comparable(values: list[Scalar]) -> bool:
    """Numbers are, and so are kinds, which many cards share. Flavour is not."""
    return all(map(WHOLE_NUMBER.fullmatch, values)) or 2 * len(set(values)) <= len(values)
