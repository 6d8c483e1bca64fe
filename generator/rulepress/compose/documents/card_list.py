"""Every card of a game whose cards do things, for its rulebook."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from rulepress.compose.markdown.tokens import escape, escape_name
from rulepress.compose.pieces.faces import Piece
from rulepress.compose.pieces.maker import KitPiece
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.effects import EffectWording
from rulepress.compose.prose.phrasing import Shown
from rulepress.compose.prose.rules import RulesInWords
from rulepress.compose.prose.tables import EMPTY
from rulepress.definition.game.printed_parts import Card
from rulepress.rules.expressions.own_facts import scope_on_card
from rulepress.rules.expressions.placeholders import Known
from rulepress.rules.program.types import NUMBER

MOST_BARE_ROWS = 12
LONGEST_UNBROKEN = 5


@dataclass(frozen=True, slots=True)
class CardText:
    id: str
    name: str
    icon: str
    text: str
    count: int
    facts: tuple[str, ...]
    """One for each column of the list."""
    examples: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class FactColumn:
    title: str
    is_number: bool


@dataclass(frozen=True, slots=True)
class CardList:
    columns: tuple[FactColumn, ...] = ()
    rows: tuple[CardText, ...] = ()
    others: tuple[CardText, ...] = ()
    """Where many cards have nothing but a name, those get no rows."""


def card_list(rules: RulesInWords, pieces: Sequence[KitPiece]) -> CardList:
    """By the alphabet of the kit's language."""
    edition, file, names = rules.edition, rules.edition.game.file, rules.edition.game.names
    if not names.abilities:
        return CardList()
    printed = [it.piece for it in pieces if it.part in file.decks]
    printed.sort(key=lambda it: edition.words.sort_key(names.cards[it.id].name))
    facts = [it for it in names.facts if it in file.headings.facts]
    cards = [_card(it, facts, rules) for it in printed]
    bare = {it.id for it in cards if not it.text and set(it.facts) <= {EMPTY}}
    left_out = bare if len(bare) > MOST_BARE_ROWS else set()
    titles = (edition.words.heading(file.headings.facts[it]) for it in facts)
    are_numbers = (names.facts[it].type.kind == "number" for it in facts)
    return CardList(
        tuple(map(FactColumn, map(_unbroken, map(escape_name, titles)), are_numbers)),
        tuple(it for it in cards if it.id not in left_out),
        tuple(it for it in cards if it.id in left_out),
    )


def _unbroken(title: str) -> str:
    """Over a narrow column, a short East Asian word would stand one character to a line."""
    is_wide = all(unicodedata.east_asian_width(it) == "W" for it in title)
    return "\N{WORD JOINER}".join(title) if is_wide and len(title) <= LONGEST_UNBROKEN else title


def _card(piece: Piece, facts: list[str], rules: RulesInWords) -> CardText:
    edition, id_ = rules.edition, piece.id
    card, wording = edition.game.names.cards[id_], EffectWording(edition.words)
    text = wording.on_one_line(wording.card_text(id_))
    return CardText(
        id_,
        escape_name(edition.words.name(card.name)),
        card.icon or "",
        edition.blamed(text, card.text, f"the text of card '{id_}'") or text,
        piece.count,
        tuple(_fact(it, id_, card, edition) or EMPTY for it in facts),
        rules.examples_of(f"cards.{id_}"),
    )


def _fact(fact: str, id_: str, card: Card, edition: Edition) -> str:
    """As the card prints it."""
    words, labels, typed = edition.words, edition.game.names.labels, card.facts.get(fact, "")
    if fact in card.words:
        return words.within(card.words[fact], scope_on_card(words.scope, id_), {}, Known.PROSE)
    if typed in labels:
        return escape_name(words.heading(labels[typed]))
    value = edition.game.names.facts[fact].of_card.get(id_)
    if typed and isinstance(value, int):
        return words.language.isolated(words.show(Shown(value, NUMBER)))
    return escape(typed)
