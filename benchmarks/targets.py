"""A figure, and the bound that it should keep."""

import operator
from dataclasses import dataclass
from typing import Literal

_HOLDS = {"at least": operator.ge, "at most": operator.le, "under": operator.lt}


@dataclass(frozen=True, slots=True)
class Target:
    what: str
    figure: float
    relation: Literal["at least", "at most", "under"]
    bound: float
    unit: str = "×"

    @property
    def is_met(self) -> bool:
        return bool(_HOLDS[self.relation](self.figure, self.bound))

    def __str__(self) -> str:
        verdict = "met" if self.is_met else "MISSED"
        wanted = f"{self.relation} {self.bound:.4g}{self.unit}"
        return f"{verdict:7} {self.what}: {self.figure:.3g}{self.unit} ({wanted})"
