"""Every export target, by the name that `--to` takes."""

from collections.abc import Callable
from typing import TypeAlias

from rulepress.diagnostics import UsageError, did_you_mean
from rulepress.press.exports import drive_thru_cards, images, print_shop, tabletop_simulator
from rulepress.press.exports.job import Files, Job

Target: TypeAlias = Callable[[Job], Files]

TARGETS: dict[str, Target] = {
    "png": images.png,
    "tts": tabletop_simulator.tts,
    "thegamecrafter": images.the_game_crafter,
    "makeplayingcards": images.make_playing_cards,
    "drivethrucards": drive_thru_cards.deck,
    "pdf": print_shop.pdf,
}


def target(name: str) -> Target:
    if name not in TARGETS:
        raise UsageError(f"no export called '{name}'; {did_you_mean(name, TARGETS)}")
    return TARGETS[name]
