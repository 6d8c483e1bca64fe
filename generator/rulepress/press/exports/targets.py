"""Every export target, by the name that `--to` takes: a module here, and its function."""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import TYPE_CHECKING, TypeAlias

from rulepress.diagnostics import UsageError, did_you_mean

if TYPE_CHECKING:
    from rulepress.press.exports.job import Job

Files: TypeAlias = Iterator[tuple[str, bytes]]
Target: TypeAlias = Callable[["Job"], Files]

TARGETS = {
    "png": ("images", "png"),
    "tts": ("tabletop_simulator", "tts"),
    "thegamecrafter": ("images", "the_game_crafter"),
    "makeplayingcards": ("images", "make_playing_cards"),
    "pdf": ("print_shop", "pdf"),
}


def target(name: str) -> Target:
    if name not in TARGETS:
        raise UsageError(f"no export called '{name}'; {did_you_mean(name, TARGETS)}")
    module, function = TARGETS[name]
    found: Target = getattr(import_module(f"{__package__}.{module}"), function)
    return found
