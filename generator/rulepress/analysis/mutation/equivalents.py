"""The mutants that a game's author declares to play just as the game does."""

import json
from typing import Annotated

from rulepress.analysis.mutation.mutants import Mutant
from rulepress.definition.models.field_types import Text, Word, format_version
from rulepress.definition.models.model import Model, field
from rulepress.definition.models.validation import validate
from rulepress.diagnostics import Report
from rulepress.files.folder import Folder
from rulepress.files.yaml.reader import read_yaml

FILE_NAME = "equivalents.yaml"


class Equivalent(Model):
    """A change that makes no difference in play."""

    part: Word = field(key="in")
    """Where it is, such as `rules.score` or `terms.leader`."""
    change: Word
    """The expression or step, as the report gives it."""
    to: Word
    """What it is changed to, or `left out`."""
    because: Text
    """Why that makes no difference."""

    def covers(self, mutant: Mutant) -> bool:
        ours, theirs = (self.part, self.change, self.to), (mutant.part, mutant.before, mutant.after)
        return list(map(_bare, ours)) == list(map(_bare, theirs))


class _EquivalentsFile(Model):
    format: Annotated[int, format_version(1)]
    equivalents: tuple[Equivalent, ...] = ()


def _bare(text: str) -> str:
    return "".join(text.replace('"', "'").split())


def read_equivalents(folder: Folder, report: Report) -> tuple[Equivalent, ...]:
    if folder.has(FILE_NAME):
        with report.catching():
            node = read_yaml(folder, FILE_NAME, report)
            return validate(_EquivalentsFile, node, report).equivalents
    return ()


def declaration(mutant: Mutant) -> str:
    """An item for the file, but for its reason."""
    before, after = (json.dumps(it, ensure_ascii=False) for it in (mutant.before, mutant.after))
    return f"- in: {mutant.part}\n  change: {before}\n  to: {after}\n  because:"
