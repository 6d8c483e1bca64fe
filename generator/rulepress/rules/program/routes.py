"""What expressions call to find their way about a board. A place is its index."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import islice

from rulepress.definition.boards.graph import BoardGraph
from rulepress.rules.program.runtime import PlayError, times

Places = tuple[int, ...]

_as_set = lru_cache(maxsize=16)(frozenset[int])


class Routes:
    """A way that goes `through` some places may still end on any other."""

    def __init__(self, graph: BoardGraph) -> None:
        self._graph, self.everywhere = graph, tuple(range(len(graph.places)))
        self._jumped: tuple[Places, frozenset[int]] = (), frozenset()
        """The same list is mostly given for one place after another."""
        self.walk = lru_cache(maxsize=4096)(self._walk)
        self.line = lru_cache(maxsize=4096)(self._line)
        self._steps_from = lru_cache(maxsize=64)(self._search)

    @cached_property
    def neighbours(self) -> tuple[Places, ...]:
        return self._graph.leads()

    @cached_property
    def _beside(self) -> list[frozenset[int]]:
        return list(map(frozenset, self.neighbours))

    @cached_property
    def _exits(self) -> dict[tuple[str, bool], dict[int, int]]:
        """For each direction, and for going against it."""
        directions = self._graph.directions
        exits = {(it, against): dict[int, int]() for it in directions for against in (False, True)}
        for source, target, name, _ in (it for it in self._graph.links if it.name in directions):
            exits[name, False][source] = target
            exits[name, True].setdefault(target, source)
        return exits

    @cached_property
    def lines(self) -> tuple[tuple[Places, ...], ...]:
        directions = self._graph.directions
        every = ((self._line(place, it) for it in directions) for place in self.everywhere)
        return tuple(tuple(filter(None, lines)) for lines in every)

    @cached_property
    def _long_lines(self) -> list[list[tuple[int, Places]]]:
        """Those that are long enough for a jump, each with its first place."""
        return [[(it[0], it) for it in lines if len(it) > 1] for lines in self.lines]

    def _onwards(self, place: int, direction: str, *, against: bool = False) -> Iterator[int]:
        exits = self._exits[direction, against]
        while place in exits:
            place = exits[place]
            yield place

    def _line(self, start: int, direction: str) -> Places:
        seen = {self.everywhere[start]: None}
        for place in self._onwards(start, direction):
            if place in seen:
                break
            seen[place] = None
        return tuple(seen)[1:]

    def line_through(self, start: int, direction: str, through: Places) -> Places:
        return _cut(self.line(start, direction), _as_set(through))

    def lines_through(self, start: int, through: Places) -> tuple[Places, ...]:
        return tuple([_cut(line, _as_set(through)) for line in self.lines[start]])

    def jumps(self, start: int, over: Places) -> tuple[Places, ...]:
        latest, passable = self._jumped
        if over is not latest:
            _, passable = self._jumped = over, frozenset(over)
        found = []
        for first, line in self._long_lines[start]:
            if first in passable:
                for place in line:
                    if place not in passable:
                        found.append(line[: line.index(place) + 1])
                        break
        return tuple(found)

    def _walk(self, start: int, direction: str, steps: int, among: Places | None = None) -> Places:
        start = self.everywhere[start]
        counted, passed = _as_set(self.everywhere if among is None else among), 0
        onwards, walked = self._onwards(start, direction, against=steps < 0), list[int]()
        steps = len(times(abs(steps)))
        # A ring with none of those places on it would be gone round for ever.
        while len(walked) < steps and passed <= len(self.everywhere):
            if (place := next(onwards, None)) is None:
                break
            passed = 0 if place in counted else passed + 1
            walked += [place] * (place in counted)
        return tuple(walked)

    def around(self, places: Places) -> Places:
        found = set[int]().union(*map(self._beside.__getitem__, places))
        return tuple(sorted(found.difference(places)))

    def _search(self, start: int, through: Places | None) -> dict[int, tuple[int, int]]:
        """For each place that can be reached: in how many steps, and from which place."""
        passable = _as_set(self.everywhere if through is None else through)
        found, waiting = {start: (0, start)}, [start]
        for place in waiting:
            for other in (it for it in self.neighbours[place] if it not in found):
                found[other] = found[place][0] + 1, place
                waiting += [other] * (other in passable)
        return found

    def path(self, start: int, end: int, through: Places | None = None) -> Places:
        found, backwards = self._steps_from(start, through), []
        place = self.everywhere[end]
        while place != start and place in found:
            backwards.append(place)
            place = found[place][1]
        return tuple(reversed(backwards))

    def distance(self, start: int, end: int, through: Places | None = None) -> int:
        found, ids = self._steps_from(start, through), self._graph.ids
        if end not in found:
            message = f"there is no way from '{ids[start]}' to '{ids[end]}'"
            raise PlayError(message, "test for one with path(...), which is then empty")
        return found[end][0]

    def within(self, start: int, steps: int, through: Places | None = None) -> Places:
        others = islice(self._steps_from(start, through).items(), 1, None)
        return tuple(sorted(place for place, (far, _) in others if far <= steps))

    def connected(self, start: int, among: Places) -> Places:
        return tuple(sorted(self._steps_from(start, among).keys() & {start, *among}))

    def groups(self, among: Places) -> tuple[Places, ...]:
        left, groups = set(among), []
        while left:
            groups.append(self.connected(min(left), tuple(left)))
            left.difference_update(groups[-1])
        return tuple(groups)


def _cut(line: Places, passable: frozenset[int]) -> Places:
    for place in line:
        if place not in passable:
            return line[: line.index(place) + 1]
    return line


routes_of = lru_cache(maxsize=8)(Routes)
