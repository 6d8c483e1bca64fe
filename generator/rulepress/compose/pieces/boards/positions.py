"""What stands on a board: as tokens to draw, in words, and as a picture in text."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from rulepress.analysis.board_changes import BoardChange
from rulepress.compose.board_picture import TokenLook
from rulepress.compose.markdown.tokens import escape
from rulepress.compose.pieces.boards.tokens import TokenSet, is_by_seat
from rulepress.compose.prose.phrasing import Phrasing, Shown, plain
from rulepress.definition.boards.graph import BoardGraph
from rulepress.engine.standing import Standing
from rulepress.rules.program.types import PLACE, PLAYER, list_of


@dataclass(frozen=True, slots=True)
class PositionTeller:
    graph: BoardGraph
    sets: Mapping[str, TokenSet]
    words: Phrasing

    def tokens(self, standing: Sequence[Standing]) -> tuple[tuple[int, TokenLook], ...]:
        return tuple(
            (it.place, look)
            for it in standing
            for look in self.sets[it.slot.name].looks(it, self.words)
        )

    def in_words(self, standing: Sequence[Standing], change: BoardChange | None = None) -> str:
        words, places = self.words, defaultdict(list)
        for it in standing:
            places[self.name(it)].append(it.place)
        sentences = [
            words.tool("stands-on", thing=escape(name), places=Shown(tuple(it), list_of(PLACE)))
            for name, it in places.items()
        ] or [words.tool("empty-board")]
        for source, target in change.moves if change else ():
            ends = {"source": Shown(source, PLACE), "target": Shown(target, PLACE)}
            sentences.append(words.tool("arrow-between", **ends))
        if change and change.changed:
            changed = Shown(change.changed, list_of(PLACE))
            sentences.append(words.tool("changed-places", places=changed))
        return plain("\n".join(sentences))

    def name(self, it: Standing) -> str:
        words, label = self.words, self.words.game.names.labels[it.slot.name]
        if is_by_seat(it.slot):
            owner = Shown(it.value, it.slot.type if it.slot.per_place else PLAYER)
            return plain(words.tool("owned", owner=owner, thing=label))
        if it.value is None or it.value is True or it.is_hidden:
            return plain(words.heading(label))
        held = Shown(it.value, it.slot.type)
        return plain(words.tool("counted", name=words.heading(label), count=held))

    def in_text(self, standing: Sequence[Standing], changed: Sequence[int] = ()) -> str:
        """Laid out like the board, with what has changed in brackets."""
        held = defaultdict[int, list[str]](list)
        for it in standing:
            held[it.place] += self._marks(it)
        marks = ["+".join(held[index]) or "." for index in range(len(self.graph.places))]
        # An even width lets a row of hexes lie half a place to the right.
        cell, lines = 2 * ceil(max(map(len, marks)) / 2) + 2, []
        across = [[self.graph.places[it].centre[0] for it in row] for row in self.graph.rows]
        left = min(row[0] for row in across)
        pitch = max(1, min((b - a for row in across for a, b in pairwise(row)), default=1))
        for row in self.graph.rows:
            line = ""
            for index in row:
                place = self.graph.places[index]
                mark = f"[{marks[index]}]" if index in changed else marks[index]
                start = round((place.centre[0] - left) / pitch * cell)
                line = line.ljust(start) + mark.center(cell)
            lines.append(line.rstrip())
        return "\n".join(lines)

    def _marks(self, it: Standing) -> Iterator[str]:
        if not is_by_seat(it.slot):
            looks = self.sets[it.slot.name].looks(it, self.words)
            yield from (look.mark or self.name(it)[:1] for look in looks)
            return
        seats = range(self.words.table.seats)
        initials = [plain(self.words.show(Shown(seat, PLAYER)))[:1] for seat in seats]
        if len(set(initials)) < len(initials):
            initials = [str(seat + 1) for seat in seats]
        owners = it.value if isinstance(it.value, tuple) else (it.value,)
        yield from (initials[seat] for seat in owners if isinstance(seat, int))
