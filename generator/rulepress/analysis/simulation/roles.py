"""Finds the roles and teams of any game."""

from rulepress.rules.game import Game
from rulepress.rules.program import instructions as core
from rulepress.rules.program.footprints import footprint_of

_ONLY_TELL = ("show", "look")


def role_slots(game: Game) -> list[core.Slot]:
    """A role is one card or word that each player gets in the set-up, and keeps."""
    sections = game.program.sections
    setup = tuple(sections[it.id] for it in game.file.setup if it.id in sections)
    given = _changed_in(setup) - _changed_in(
        tuple(it for it in game.program.body if it not in setup)
    )
    return [
        slot
        for slot in game.program.slots
        if slot.per_player and slot.name in given and (slot.single or slot.type.kind == "word")
    ]


def team_endings(game: Game) -> set[str]:
    """Those whose winners follow from their roles alone, and from no comparison."""
    roles = role_slots(game)
    others = {slot.variable for slot in game.program.slots if slot not in roles} | {"max", "min"}
    return {
        str(id_)
        for id_, ending in game.file.endings.items()
        if footprint_of(game.scope().group(ending.winners)).reads.isdisjoint(others)
        and str(ending.winners) != "everyone"
    }


def has_hidden_roles(game: Game) -> bool:
    return any(str(slot.seen_by) != "everyone" for slot in role_slots(game))


def _changed_in(block: core.Block) -> set[str]:
    sites = (it.shows for it in core.walk(block) if it.shows and it.shows.kind not in _ONLY_TELL)
    return {name for site in sites for name in site.subjects}
