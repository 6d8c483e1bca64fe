"""Copies of a piece that are filled in already, such as the sheets of ready-made characters."""

from rulepress.definition.game.declarations import Identifier
from rulepress.definition.messages import Message
from rulepress.definition.models.field_types import OneOrMany, Text, Word
from rulepress.definition.models.model import Model, field
from rulepress.files.yaml.nodes import Scalar


class ReadyMade(Model):
    """One more copy of the piece for each row, with the row's values as fields."""

    shorthand = "table"

    table: Word | None = None
    """A spreadsheet in the game's folder, with a column for each field."""
    columns: dict[Identifier, Word] = field({})
    """With `table`: which column is which, as in `{name: Held, gear: Gepäck}`."""
    rows: dict[Identifier, dict[Identifier, OneOrMany[Text]]] = field({})
    """Rows by their ids, each with its fields. A list is printed as one."""


class FilledCopies(ReadyMade):
    """With its rows read. Words are messages, and all else stays as it was typed."""

    copies: dict[str, dict[str, Message | Scalar]]

    @property
    def passages(self) -> list[Message]:
        return [
            it for row in self.copies.values() for it in row.values() if isinstance(it, Message)
        ]
