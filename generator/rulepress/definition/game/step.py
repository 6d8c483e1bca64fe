"""What every step has."""

from typing import ClassVar

from rulepress.definition.messages import Passage
from rulepress.definition.models.model import Keyed


class Step(Keyed):
    """A rule, or any of the kinds of step in `rules.steps`, which register themselves."""

    kinds: ClassVar[dict[str, type["Step"]]] = {}
    noun = "step"
    changes_state: ClassVar[bool] = True

    say: Passage | None = None
    """How a narrated game tells of this step, to those who see it."""
    quiet: bool = False
    """Leave it out of a narrated game, because another step tells of it."""

    @property
    def inner(self) -> "tuple[Step, ...]":
        """The steps directly inside this one."""
        return ()

    @property
    def always_ends(self) -> bool:
        return False


def always_end(steps: tuple[Step, ...]) -> bool:
    return any(step.always_ends for step in steps)
