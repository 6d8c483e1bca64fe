"""All that a bot has to go on in one game. It is made from one seat's events and nothing else."""

from collections import deque
from typing import NamedTuple

from rulepress.analysis.memory import Memory
from rulepress.engine.state import Event
from rulepress.engine.table import Tabletop
from rulepress.rules.program.instructions import EventSite
from rulepress.rules.program.types import Value

MOST_NEWS = 2

_NEWS = ("choose", "pick", "roll", "show")
_ONLY_WORDS = ("rule", "state", "say")


class News(NamedTuple):
    """Something that was chosen, rolled or shown, and that no stat keeps."""

    site: EventSite
    name: str
    value: Value


def heeds(site: EventSite) -> bool:
    """Whether a bot takes any notice of such events."""
    return site.kind not in _ONLY_WORDS


class Knowledge:
    def __init__(self, table: Tabletop, seat: int) -> None:
        self.seat, self.round = seat, 0
        self.memory = Memory(table)
        self.news = deque[News](maxlen=MOST_NEWS)
        self._slots = table.game.names.slots

    def see(self, event: Event) -> None:
        site = event.site
        self.memory.see(event)
        self.round += site.kind == "round"
        if site.kind in _NEWS and not site.subjects:
            for name, value in zip(site.types, event.values, strict=True):
                if name not in ("", "owner") and not (site.fills_stats and name in self._slots):
                    self.news.append(News(site, name, value))
