"""The fields that a layout gets of a board, and how large it is printed."""

from functools import cached_property
from math import ceil

from rulepress.compose.pieces.boards.parts import layouts_of
from rulepress.compose.pieces.boards.picturing import BoardPicturer
from rulepress.compose.pieces.field_maker import Fields
from rulepress.compose.pieces.field_values import FieldValues, plain_of
from rulepress.compose.pieces.fields import Field, Records
from rulepress.definition.layouts.lengths import LONGEST, MM, Length
from rulepress.diagnostics import ContentError

# In millimetres.
ON_ONE_SHEET = range(40, 23, -1)
USUAL_PLACE = 27
SMALLEST = 8
ONE_SHEET = (190, 260)
"""What A4 and Letter both hold beside a ruler."""
FRAME = (14, 26)
"""What the bundled layout adds across and down, besides the legend."""
NARROWEST = 90
"""The title and the legend need this much, even on a board of one column."""
NAMES_COLUMN, TEXTS_COLUMN, LEGEND_ROW, LEGEND_LINE, LEGEND_LETTER = 30, 60, 11, 3.4, 1.7
LEGEND_PADDING, SWATCH = 4, 12


class BoardSizer:
    def __init__(self, picturer: BoardPicturer) -> None:
        self._picturer = picturer

    @cached_property
    def place_size(self) -> float:
        """The game's own; or the largest that keeps to one sheet, if that is not too small."""
        if typed := self._picturer.graph.declared.place_size:
            return self.millimetres(typed)
        return next(filter(self._fits_one_sheet, ON_ONE_SHEET), USUAL_PLACE)

    def millimetres(self, length: Length) -> float:
        layout = layouts_of(self._picturer.fields.edition).get("diagram")
        if (size := FieldValues(layout, {}).points(length) / MM) < SMALLEST - 0.01:
            message, hint = f"{size:.3g} mm is too small to play with", f"give {SMALLEST}mm or more"
            raise ContentError.at(length.at, message, hint, code="bad-value")
        return size

    def fields(self) -> Fields:
        picturer = self._picturer
        at, (width, height) = (
            picturer.graph.declared.where("place_size"),
            self._size(self.place_size),
        )
        columns, legend_height = self._legend(width)
        self._require_printable(max(width + FRAME[0], height + FRAME[1] + legend_height))
        # Blank entries keep the last row in line with the others.
        blank = {name: Field("", at) for it in picturer.legend for name in it}
        entries = picturer.legend + [blank] * (-len(picturer.legend) % columns)
        rows = (
            {"entries": Field(Records(tuple(entries[start : start + columns])), at)}
            for start in range(0, len(entries), columns)
        )
        return {
            "board": Field(picturer.printed, at),
            "board_width": Field(round(width, 2), at),
            "board_height": Field(round(height, 2), at),
            "legend": Field(Records(tuple(picturer.legend)), at),
            "legend_rows": Field(Records(tuple(rows)), at),
            "legend_height": Field(round(legend_height, 2), at),
        }

    def _require_printable(self, longest: float) -> None:
        if longest * MM > LONGEST:
            board = self._picturer.graph.declared
            message = (
                f"with places of {self.place_size:g} mm this board is {longest:.0f} mm long, "
                f"and at most {LONGEST / MM:g} mm can be printed"
            )
            hint = "give a smaller 'place_size'"
            if self._picturer.graph.places[0].shape == "round":
                hint += ", or bring the places closer: 'at' counts in widths of a place"
            at = board.where("place_size" if board.place_size else "places")
            raise ContentError.at(at, message, hint, code="over-limit")

    def _size(self, place: float) -> tuple[float, float]:
        width, height = self._picturer.printed.size
        return max(NARROWEST, width * place), height * place

    def _fits_one_sheet(self, place: float) -> bool:
        width, height = self._size(place)
        sides = sorted((width + FRAME[0], height + FRAME[1] + self._legend(width)[1]))
        return sides[0] <= ONE_SHEET[0] and sides[1] <= ONE_SHEET[1]

    def _legend(self, width: float) -> tuple[int, float]:
        """Its columns and its height. Type shrinks where this guess at its lines is too low."""
        if not (entries := self._picturer.legend):
            return 1, 0
        longest = max(len(plain_of(it["text"])) for it in entries)
        most = max(1, int(width / (TEXTS_COLUMN if longest else NAMES_COLUMN)))
        rows = ceil(len(entries) / most)
        columns = ceil(len(entries) / rows)
        lines = 1 + ceil(longest * LEGEND_LETTER / (width / columns - SWATCH))
        return columns, rows * max(LEGEND_ROW, (lines + 1) * LEGEND_LINE) + LEGEND_PADDING
