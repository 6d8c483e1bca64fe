"""The words that Rulepress itself prints: headings, instructions and plain narration."""

from functools import cache
from typing import Annotated

from rulepress.definition.messages import Message, Name, Passage
from rulepress.definition.models.field_types import OneOrMany, Text, Word, format_version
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
    features: OneOrMany[Word] = field((), key="for")
    """Only a game with one of these features or steps can print it."""
    optional: bool = False
    """It is signs alone, and right as it is unless a catalog says otherwise."""
    stand_in: Word | None = None
    """The word to print, or `nothing`, where a game's own catalog is older than this one."""
    earlier: OneOrMany[Text] = field((), key="was")
    """How a release worded it. A translation of that still holds."""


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


def tool_phrases() -> set[Message]:
    """Those that the text of cards is joined with."""
    return {word.text for word in _file().phrases.values()}


def words_never_missed() -> set[Message]:
    """Those that no kit prints, and those that have a stand-in."""
    replaceable = (word for word in tool_words().values() if word.stand_in)
    return {word.text for word in (*_file().other_words.values(), *replaceable)}


@cache
def _file() -> ToolWords:
    report = Report()
    file = validate(ToolWords, read_yaml(Folder(TEMPLATES), "words.yaml", report), report)
    report.raise_if_failed()
    return file
