"""Finds every message that is printed, and gives each a context that outlasts edits."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import get_args

from rulepress.definition.game.effects import Whose
from rulepress.definition.game.examples import Example
from rulepress.definition.game.keywords import Keyword
from rulepress.definition.game.rule import Rule
from rulepress.definition.game.step import Step
from rulepress.definition.messages import Message
from rulepress.definition.models.model import Model
from rulepress.definition.tool_words import tool_phrases, tool_words
from rulepress.i18n.spelling import respelled
from rulepress.rules.expressions.placeholders import label_for
from rulepress.rules.game import Game
from rulepress.rules.program.types import Type

TOOL_LANGUAGE = "en"
TOOL_PREFIX = "rulepress."


@dataclass(frozen=True, eq=False)
class Original:
    """A message to translate."""

    context: str
    message: Message
    place: str
    purpose: str
    game: Game | None = None
    """None for the words of Rulepress itself, which serve every game."""
    is_phrase: bool = False
    """Part of a card's text. Each of its forms stands for the whole."""
    required_forms: tuple[str, ...] = ()
    """Those that mean something else than the plain one."""
    earlier: tuple[str, ...] = ()
    """Other wordings, whose translations still hold."""
    card_field: str = ""
    """Where it stands on a card, if it is typed for one."""

    @property
    def group(self) -> object:
        """Equal words in the same place on several cards share an entry."""
        return (self.card_field, self.message.text) if self.card_field else self

    @cached_property
    def text(self) -> str:
        """As a catalog shows it."""
        return respelled(self.message, spread=True)

    def type_of(self, path: str) -> Type | None:
        """For a placeholder that stands for a value of the game."""
        return self.game.names.values_in.get(self.message, {}).get(path) if self.game else None

    def names_for(self, path: str) -> list[Message]:
        """Every name that a placeholder may print."""
        if self.game is None:
            return []
        if (value := self.type_of(path)) is None:
            return list(filter(None, [label_for(path, self.game.scope())]))
        while value.item:
            value = value.item
        if value.kind == "player":
            return list(_cast(self.game))
        labels = self.game.names.labels
        return [labels[option] for option in sorted(value.options) if option in labels]


def grouped(originals: Iterable[Original]) -> list[list[Original]]:
    groups: dict[object, list[Original]] = {}
    for original in originals:
        groups.setdefault(original.group, []).append(original)
    return list(groups.values())


def tool_originals() -> list[Original]:
    phrases = tool_phrases()
    return [
        Original(
            TOOL_PREFIX + id_,
            word.text,
            f"words.yaml:{word.text.at.line}",
            word.note or "",
            is_phrase=word.text in phrases,
            earlier=word.earlier,
        )
        for id_, word in tool_words().items()
    ]


def game_originals(game: Game) -> list[Original]:
    """The names first, since they are the glossary of all the rest."""
    inside = game.folder.label("_")[:-1]
    originals: dict[Message, Original] = {}
    used: Counter[str] = Counter()
    spare_players = game.file.cast[len(_cast(game)) :]
    phrases, on_cards = _phrases(game), _fields_on_cards(game)
    lead_ins = {event.phrase for event in game.file.events.values()}
    for path, message, purpose in _within(game.file, (), ""):
        if message in originals or message in spare_players or not message.text:
            continue
        context = ".".join(path)
        used[context] += 1
        if used[context] > 1:
            context += f".{used[context]}"
        at, purpose = message.at, "The game's name." if message is game.file.title else purpose
        place = "" if at.file[0] == "<" else f"{at.file.removeprefix(inside)}:{at.line}"
        originals[message] = Original(
            context,
            message,
            place,
            phrases.get(message, purpose),
            game,
            is_phrase=message in phrases,
            required_forms=_forms_of_event(message) if message in lead_ins else (),
            card_field=on_cards.get(message, ""),
        )
    return sorted(originals.values(), key=lambda original: not original.message.is_name)


def _phrases(game: Game) -> dict[Message | None, str]:
    """Each with its purpose."""
    file = game.file
    return {
        **{it.phrase: "What a card says to do." for it in file.keywords.values()},
        **{
            it.phrase: "Within a card's sentence: if, or who, or for each what."
            for it in file.terms.values()
        },
        **{it.phrase: "How a card that waits for something begins." for it in file.events.values()},
        **{it.until: "How a lasting effect begins." for it in file.events.values()},
    }


def _forms_of_event(phrase: Message) -> tuple[str, ...]:
    return tuple(form for form in get_args(Whose) if form in phrase.forms)


def _fields_on_cards(game: Game) -> dict[Message, str]:
    typed = (({"text": card.text} | card.words).items() for card in game.names.cards.values())
    return {it: str(name) for pairs in typed for name, it in pairs if it and not it.is_name}


def _cast(game: Game) -> tuple[Message, ...]:
    """Those who are printed. A game with no logic has no examples to name them in."""
    is_used = game.has_logic or "cast" in game.file.typed_fields
    return game.file.cast[: game.player_counts[-1]] if is_used else ()


def _within(
    value: object, path: tuple[str, ...], purpose: str
) -> Iterator[tuple[tuple[str, ...], Message, str]]:
    if isinstance(value, Message):
        yield path, value, purpose
    elif isinstance(value, Mapping):
        for key, item in value.items():
            yield from _within(item, (*path, str(key)), purpose)
    elif isinstance(value, tuple | list):
        for item in value:
            yield from _within(item, path, purpose)
    elif isinstance(value, Keyword) and not value.name and (value.text or value.examples):
        # Only the glossary would print those.
        yield from _within(value.replacing(text=None, examples=()), path, purpose)
    elif isinstance(value, Model) and not (isinstance(value, Example) and not value.printed):
        path = ("rule", str(value.id)) if isinstance(value, Rule) else path
        for name, inner in (field for field in value if field[1]):
            # A step is known by its rule, however deep it lies.
            holds_steps = isinstance(inner, tuple) and inner and isinstance(inner[0], Step)
            key = () if holds_steps else (value.declared[name].key,)
            yield from _within(inner, path + key, _PURPOSES.get(name, ""))


_PURPOSES = {
    "aloud": "The narrator reads this out.",
    "ask": "A question put to a player.",
    "cast": "A player in the examples. Choose a name that suits your language.",
    "do": "Something that the narrator does.",
    "facts": "A narrow column heading in the list of cards.",
    "gap": "A question that the rules leave open.",
    "reason": "Why the question was settled so.",
    "reminder": "In small type on the cards that use this keyword, where it fits.",
    "say": "Tells what happens in an example of play.",
    "summary": "The rule in brief. Space is tight.",
    "title": "A heading.",
}
