"""Where a phrase ends up, for its translator to know."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Sample:
    """A card in the game's own language."""

    name: str
    text: str


@dataclass(frozen=True, slots=True)
class AskedForm:
    asker: str
    """The joiner that asks for it, as it is worded in the translator's language."""
    sample: Sample | None


@dataclass(slots=True)
class PhraseUse:
    samples: list[Sample] = field(default_factory=list)
    forms: dict[str, AskedForm] = field(default_factory=dict)
