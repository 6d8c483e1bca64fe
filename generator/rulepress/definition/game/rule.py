"""A rule: words, steps and examples, kept together."""

from collections.abc import Iterable, Iterator

from rulepress.definition.game.declarations import Id
from rulepress.definition.game.examples import Example
from rulepress.definition.game.printed_parts import ScriptLine
from rulepress.definition.game.step import Step, always_end
from rulepress.definition.messages import Passage
from rulepress.definition.models.field_types import OneOrMany
from rulepress.definition.models.model import field
from rulepress.definition.theme import IconName


class Rule(Step):
    """A rule of the rulebook. As a step of another rule, it is printed as a part of that one."""

    key = "rule"
    changes_state = False

    id: Id = field(key="rule")
    """Its id."""
    title: Passage
    """Its heading."""
    icon: IconName | None = None
    """Its symbol: a Lucide name."""
    source: OneOrMany[Id] = ()
    """The passages of the source that it stands for."""
    text: Passage
    """The rule in full, in Markdown."""
    summary: Passage | None = None
    """The rule in a line or two, for the reference and the pieces."""
    script: tuple[ScriptLine, ...] = ()
    """What the narrator does and says."""
    tables: OneOrMany[Id] = ()
    """Tables to print after it."""
    do: tuple[Step, ...] = ()
    """Its steps."""
    examples: tuple[Example, ...] = ()
    """Its examples."""

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.do

    @property
    def always_ends(self) -> bool:
        return always_end(self.do)


def steps_within(steps: Iterable[Step]) -> Iterator[Step]:
    """Every step at any depth, in the order of the file."""
    for step in steps:
        yield step
        yield from steps_within(step.inner)
