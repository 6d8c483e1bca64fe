"""A table's cells as messages. They have no placeholders, so braces are typed as they print."""

import re
from dataclasses import dataclass
from functools import cached_property

from rulepress.definition.messages import Message
from rulepress.i18n.originals import Original


@dataclass(frozen=True, eq=False)
class CellMessage(Message):
    @property
    def forms(self) -> dict[str, str]:
        return {"": re.sub("[{}]", r"\\\g<0>", self.text)}


@dataclass(frozen=True, eq=False)
class CellOriginal(Original):
    @cached_property
    def text(self) -> str:
        return self.message.text
