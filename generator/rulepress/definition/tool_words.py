"""The words that Rulepress itself prints: headings, instructions and plain narration."""

from functools import cache
from typing import Annotated

from rulepress.definition.messages import Message, Name, Passage
from rulepress.definition.models.field_types import Text, Word, format_version
from rulepress.definition.models.model import Model, field
from rulepress.definition.models.validation import validate
from rulepress.diagnostics import Report
from rulepress.files.bundled import TEMPLATES
from rulepress.files.folder import Folder
from rulepress.files.yaml.reader import read_yaml


class ToolWord(Model):
    shorthand = "text"

    text: Passage
    note: Text | None = None
    """For the translator: where it is printed, and what its placeholders mean."""


class ToolPhrase(ToolWord):
    text: Name


class ToolWords(Model):
    format: Annotated[int, format_version(1)]
    words: dict[Word, ToolWord] = field({})
    phrases: dict[Word, ToolPhrase] = field({})
    """Like names, these can have forms."""
    other_words: dict[Word, ToolWord] = field({})
    """Those that no kit prints."""


@cache
def tool_words() -> dict[str, ToolWord]:
    file = _file()
    return {str(id_): word for id_, word in (file.words | file.phrases | file.other_words).items()}


def words_outside_kits() -> set[Message]:
    return {word.text for word in _file().other_words.values()}


@cache
def _file() -> ToolWords:
    report = Report()
    file = validate(ToolWords, read_yaml(Folder(TEMPLATES), "words.yaml", report), report)
    report.raise_if_failed()
    return file
