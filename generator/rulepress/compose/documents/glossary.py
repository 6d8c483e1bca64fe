"""A game's keywords in words, and the order in which its cards have their effects."""

from dataclasses import dataclass

from rulepress.compose.markdown.tokens import escape_name
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.effects import EffectWording
from rulepress.compose.prose.phrasing import plain
from rulepress.compose.prose.rules import RulesInWords
from rulepress.definition.game.effects import KeywordUse
from rulepress.definition.game.keywords import FreeMove, Keyword
from rulepress.definition.tool_words import tool_words
from rulepress.rules.effects.usage import effects_of, features_of
from rulepress.rules.expressions.names import Names

_STEPS = ("ending", "open", "hidden", "others")
_REMARKS = ("cancel", "impersonal", "moved", "chain", "lasting")


@dataclass(frozen=True, slots=True)
class KeywordText:
    id: str
    name: str
    icon: str
    sample: str
    """How the first card that uses it says so."""
    text: str
    reminder: str
    examples: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class OrderText:
    steps: tuple[str, ...]
    """What is done, in turn, when something happens that cards wait for."""
    remarks: tuple[str, ...]


def glossary(rules: RulesInWords) -> list[KeywordText]:
    """Those with a name, by the alphabet of the kit's language."""
    edition = rules.edition
    wording, uses = EffectWording(edition.words), _first_uses(edition.game.names)
    keywords = (it for it in edition.game.file.keywords.items() if not isinstance(it[1], FreeMove))
    named = [(id_, it, it.name) for id_, it in keywords if it.name]
    return [
        KeywordText(
            str(id_),
            escape_name(edition.words.heading(name)),
            it.icon or "",
            wording.sentences(uses[id_]) if id_ in uses and it.phrase else "",
            edition.passage(it.text, f"the keyword '{id_}'"),
            ""
            if _repeats(it, edition)
            else edition.passage(it.reminder, f"the reminder of '{id_}'"),
            rules.examples_of(f"keywords.{id_}"),
        )
        for id_, it, name in sorted(named, key=lambda entry: edition.words.sort_key(entry[2]))
    ]


def _first_uses(names: Names) -> dict[str, KeywordUse]:
    composed = (card for card in names.abilities if not names.cards[card].text)
    effects = [it for card in composed for it in effects_of(names, card)]
    return {it.keyword.name: it for it in reversed(effects) if isinstance(it, KeywordUse)}


def _repeats(keyword: Keyword, edition: Edition) -> bool:
    """Whether its text has all of its reminder, word for word."""
    return plain(edition.words.prose(keyword.reminder)) in plain(edition.words.prose(keyword.text))


def order_of_effects(edition: Edition) -> OrderText:
    """As `rules.effects.triggers` plans it, and only as far as the game's cards go."""
    features = features_of(edition.game.names)

    def told(names: tuple[str, ...]) -> tuple[str, ...]:
        ids = (f"order-{name}" for name in names)
        return tuple(
            edition.words.tool(it) for it in ids if features & {*tool_words()[it].features}
        )

    return OrderText(told(_STEPS) if features & {"triggers", "reactions"} else (), told(_REMARKS))
