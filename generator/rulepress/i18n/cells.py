"""A table's cells as messages. They have no placeholders, so braces are typed as they print."""

from dataclasses import dataclass
from functools import cached_property

from rulepress.definition.messages import Message, with_plain_braces
from rulepress.i18n.originals import Original


@dataclass(frozen=True, eq=False)
class CellMessage(Message):
    @property
    def forms(self) -> dict[str, str]:
        return {"": with_plain_braces(self.text)}


@dataclass(frozen=True, eq=False)
class CellOriginal(Original):
    @cached_property
    def text(self) -> str:
        return self.message.text
