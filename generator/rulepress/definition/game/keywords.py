"""What cards are made to do things with: keywords, events and counters."""

from typing import Literal

from rulepress.definition.formulas import Expression
from rulepress.definition.game.declarations import Id, Identifier
from rulepress.definition.game.examples import Example
from rulepress.definition.game.rule import Rule
from rulepress.definition.game.step import Step
from rulepress.definition.messages import Name, Passage
from rulepress.definition.models.field_types import OneOrMany, Word
from rulepress.definition.models.model import Model, field
from rulepress.definition.theme import IconName


class Input(Model):
    """A value that a keyword or an event is given."""

    shorthand = "holds"

    holds: Literal[
        "number",
        "yes_no",
        "player",
        "players",
        "card",
        "cards",
        "word",
        "place",
        "places",
        "zone",
        "stat",
    ] = "word"
    """`number`, `yes_no`, `player`, `players`, `card`, `cards`, `word`, `place`, `places`; for a
    keyword also `zone`, or `stat` for one that holds a number."""
    one_of: tuple[Word, ...] = ()
    """The words, zones or stats that it can be, if not all."""
    among: Expression | None = field(None, key="from")
    """For a move: the list from which `you` choose it. A number or a card needs one."""

    @property
    def is_holding(self) -> bool:
        return self.holds in ("zone", "stat")


class Keyword(Model):
    """A rule with inputs, which any rule or card can use. Its steps can speak of `you`."""

    name: Name | None = None
    """Its heading in the glossary. Without one, it is not listed there."""
    icon: IconName | None = None
    """Its symbol in the glossary: a Lucide name."""
    takes: dict[Identifier, Input] = field({})
    """Its inputs."""
    phrase: Name | None = None
    """What a card prints for it, with a placeholder for each input. It can have forms."""
    text: Passage | None = None
    """What the glossary says of it."""
    reminder: Passage | None = None
    """A line for the cards that use it and have room."""
    needs: Expression | None = None
    """Unless this holds, a card leaves it out, and does not offer it as an option or a price."""
    do: tuple[Step, ...] = ()
    """Its steps."""
    changes: Word | None = None
    """For a lasting effect: the term that reads differently while it lasts."""
    by: Expression | None = None
    """What is added to that term, if it is a number. One that is yes or no becomes yes."""
    until: Word | None = None
    """The event that ends the effect, if the phrase says so. Otherwise each card says how long."""
    examples: tuple[Example, ...] = ()
    """Its examples, each `with` its inputs."""


class FreeMove(Keyword):
    """A keyword that any player may take when the story calls for it, whoever's turn it is."""

    name: Name
    """Its heading."""
    text: Passage
    """The move in full: when it is taken, and what follows."""
    summary: Passage | None = None
    """The move in a line or two, for the reference and the pieces."""
    tables: OneOrMany[Id] = ()
    """Tables to print after it."""
    needs: Expression | None = None
    """It is open to `you` only with the inputs for which this holds."""
    ask: Passage | None = None
    """The question for its inputs, as put to a person who is playing."""

    def as_rule(self, id_: str) -> Rule:
        """For printing: all its words, and no steps."""
        rule = Rule(id=id_, title=self.name, icon=self.icon, text=self.text, summary=self.summary)
        return rule.replacing(tables=self.tables).placed_as(self)


class DeclaredEvent(Model):
    """A moment that cards can wait for. A step `announce`s it."""

    shorthand = "phrase"

    phrase: Name | None = None
    """How a card that waits for it begins: "When you buy a card". The forms `rival`, `anyone` and
    `this` are for when it happens to a rival, to anyone, or to the card itself."""
    until: Name | None = None
    """How a lasting effect that it ends begins: "Until your next turn"."""
    takes: dict[Identifier, Input] = field({})
    """What it tells the cards. A keyword's input of the same name gets that value."""
    zone: Word | None = None
    """Where a card must lie to notice it, unless the card says otherwise."""


class Counter(Model):
    """A marker that lies on one copy of a card, until the card moves."""

    shorthand = "name"

    name: Name
    """What it is called."""
