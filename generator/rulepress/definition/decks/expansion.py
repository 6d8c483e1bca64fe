"""Writes every deck out card by card, so that later stages know only one kind."""

from rulepress.definition.decks.card_ids import CardIds
from rulepress.definition.decks.combinations import combined_cards
from rulepress.definition.decks.fact_headings import with_fact_headings
from rulepress.definition.decks.tables import DeckTable
from rulepress.definition.game.file import GameFile
from rulepress.definition.game.printed_parts import Card, Deck
from rulepress.definition.messages import Message
from rulepress.diagnostics import ContentError, Report, unknown_name
from rulepress.files.folder import Folder
from rulepress.files.yaml.nodes import place_of


def expand_decks(
    file: GameFile, folder: Folder, report: Report
) -> tuple[GameFile, list[DeckTable]]:
    """The file with only listed cards, and the tables that were read for it.

    Raises if a deck cannot be made, since each mention of its cards would be a false fault.
    """
    words = _words_with_traits(file, report)
    listed = [id_ for deck in file.decks.values() for id_ in deck.cards]
    sections = (*file.named_sections, words)
    ids = CardIds([*listed, *(name for section in sections for name in section)])
    decks, tables = {}, []
    for name, deck in file.decks.items():
        with report.catching():
            cards = combined_cards(deck, ids) if deck.every or deck.each_card else {}
            if deck.table is not None:
                tables.append(DeckTable.read(deck, folder, report, has_effects=bool(file.keywords)))
                cards |= tables[-1].cards(ids, report)
                deck = deck.replacing(placeholders=tables[-1].has_placeholders)
            else:
                _refuse_keys_of_tables(deck, report)
            cards = _with_examples(cards | deck.cards, deck, report)
            decks[name] = deck.replacing(
                cards=cards, every={}, each_card=None, table=None, columns={}, examples={}
            )
    if len(decks) < len(file.decks):
        raise ContentError(report.problems)
    traits = {trait for deck in file.decks.values() for trait in deck.every}
    return with_fact_headings(file.replacing(decks=decks, words=words), traits, folder), tables


def _refuse_keys_of_tables(deck: Deck, report: Report) -> None:
    for key in (key for key in ("columns", "placeholders") if getattr(deck, key) not in (None, {})):
        message, hint = f"'{key}' goes with 'table'", "name the spreadsheet too"
        report.error(deck.where(key), message, hint, code="conflicting-keys")


def _with_examples(cards: dict[str, Card], deck: Deck, report: Report) -> dict[str, Card]:
    for id_, examples in deck.examples.items():
        if id_ in cards:
            cards[id_] = cards[id_].replacing(examples=cards[id_].examples + examples)
        else:
            report.extend(unknown_name(place_of(id_), "card", id_, cards).problems)
    return cards


def _words_with_traits(file: GameFile, report: Report) -> dict[str, Message]:
    """Each value of a trait is a word of the game. Decks may share one."""
    words = dict(file.words)
    for values in (values for deck in file.decks.values() for values in deck.every.values()):
        for id_, value in values.items():
            if words.setdefault(id_, value.name).text != value.name.text:
                hint = f"the other is on line {words[id_].at.line}; rename one of them"
                message = f"two things are called '{id_}'"
                report.error(place_of(id_), message, hint, code="duplicate-name")
    return words
