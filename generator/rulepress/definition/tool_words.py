"""The words that Rulepress itself prints: headings, instructions and plain narration."""

from functools import cache
from typing import Annotated

from rulepress.definition.bundled import TEMPLATES
from rulepress.definition.folder import Folder
from rulepress.definition.messages import Passage
from rulepress.definition.model import Model, field
from rulepress.definition.schema import Text, Word, format_version
from rulepress.definition.validation import validate
from rulepress.definition.yaml_reader import read_yaml
from rulepress.diagnostics import Report


class ToolWord(Model):
    shorthand = "text"

    text: Passage
    note: Text | None = None
    """For the translator: where it is printed, and what its placeholders mean."""


class ToolWords(Model):
    format: Annotated[int, format_version(1)]
    words: dict[Word, ToolWord] = field({})


@cache
def tool_words() -> dict[str, ToolWord]:
    report = Report()
    file = validate(ToolWords, read_yaml(Folder(TEMPLATES), "words.yaml", report), report)
    report.raise_if_failed()
    return {str(id_): word for id_, word in file.words.items()}
