"""An example of a rule: a position, what is chosen and rolled, and what must follow."""

from typing import Annotated

from rulepress.definition.formulas import Expression
from rulepress.definition.game.declarations import Id, PlayerCount
from rulepress.definition.messages import Passage
from rulepress.definition.models.field_types import OneOrMany, Within, Word
from rulepress.definition.models.model import Model, field


class Showing(Model):
    """A value that is shown, and is no stat or zone."""

    value: Expression
    """The value."""
    to: Expression
    """Exactly who sees it."""


class Example(Model):
    """It is played by the engine, checked, and printed beside its rule."""

    text: Passage | None = None
    """Sets the scene, with placeholders for the position given. The engine tells the rest."""
    source: OneOrMany[Id] = ()
    """The passages of the source that it reproduces."""
    printed: bool = True
    """With `no`, it is only checked."""
    players: PlayerCount | None = None
    """How many play."""
    rulings: dict[Id, Id] = field({})
    """The options under which it holds, where they are not the defaults."""
    given: dict[Word, Expression] = field({})
    """How the position differs from the start of the game. What is on a board can be a picture."""
    by: Expression | None = None
    """For a keyword or a card: who is `you`. The first player, if left out."""
    inputs: dict[Word, Expression] = field({}, key="with")
    """For a keyword, or with `when`: the inputs."""
    until: Word | None = None
    """For a keyword with a lasting effect: the event that ends it."""
    when: Word | None = None
    """For a keyword or a card: an event to announce, instead of resolving the card or after using
    the keyword."""
    open: bool = True
    """For a move: with `no`, it cannot be taken here, or not with these inputs."""
    through: Id | None = None
    """Play on to the end of this later rule."""
    answers: tuple[dict[Word, Expression], ...] = ()
    """Each choice and chance in turn, by name. A list answers several questions in a row."""
    legal: Expression | None = None
    """Stop at the next question, which must have exactly these answers."""
    chances: Expression | None = None
    """Like `legal`, with each answer as often as it has ways to come up."""
    asked: Expression | None = None
    """Stop at the next question, which must be put to this player or group."""
    questions: Annotated[int, Within(0)] | None = None
    """How many questions are answered on the way, counting those with one legal answer."""
    then: dict[Word, Expression] = field({})
    """Expressions, and the value that each must have afterwards. Here too a picture will do."""
    seen_by: dict[Word, Expression] = field({})
    """Stats, zones and names of answers, and exactly who was shown each on the way."""
    shown: tuple[Showing, ...] | None = None
    """Every other value that is shown on the way, in turn."""
    heard_by: tuple[Expression, ...] | None = None
    """For each `say` step with a `to` on the way, in turn: exactly who hears it."""
    ending: Id | None = None
    """The ending that is reached. Without it, the game must go on."""
    goes_on: bool = False
    """For an example whose only point is that the game does not end."""
    winners: Expression | None = None
    """Who wins."""
    payoffs: Expression | None = None
    """What each player gains, in seat order."""
