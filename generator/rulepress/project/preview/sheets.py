"""Draws a file of pieces again and again, doing over only the sheets that have changed."""

from collections.abc import Mapping, Sequence

from rulepress.compose.pieces.faces import Piece
from rulepress.compose.pieces.fields import Wording
from rulepress.diagnostics import Report
from rulepress.press.faces.context import FaceContext
from rulepress.press.imposition.drawing import PrintedSheets, SheetWords, print_sheets
from rulepress.press.imposition.options import PrintOptions
from rulepress.press.imposition.placing import plan_sheets
from rulepress.press.imposition.plan import SheetPlan
from rulepress.project.preview.pages import Page, id_of
from rulepress.project.preview.proof import Card, Side
from rulepress.project.reprints.fingerprints import fingerprints


class KeptSheets:
    """`cards` and `pages` are those of the last call of `draw`."""

    def __init__(self, options: PrintOptions) -> None:
        self.cards: Sequence[Card] = ()
        self.pages: Sequence[Page] = ()
        self._options = options
        self._drawn: Mapping[str, Sequence[Page]] = {}
        self._with_problems: set[str] = set()

    def draw(
        self, pieces: Sequence[Piece], context: FaceContext, words: SheetWords, report: Report
    ) -> PrintedSheets:
        """The PDF holds only the sheets that had to be drawn."""
        plan, cards = plan_sheets(pieces, self._options, report), _cards(pieces, context)
        ids = _sheet_ids(plan, cards, words)
        # A problem is told only of the first sheet that has it, so it may pass to any other.
        drawn = dict(self._drawn) if self._with_problems <= set(ids) else {}
        # It is also found anew each time, as its line may have moved.
        due = [n for n, it in enumerate(ids) if it not in drawn or it in self._with_problems]
        own = Report()
        try:
            printed = print_sheets(plan, due, pieces, context, words, own)
        finally:
            report.extend(own.problems)
        sides = 2 if plan.duplex else 1
        for place, index in enumerate(due):
            size = plan.sheets[index].width, plan.sheets[index].height
            drawn[ids[index]] = [
                Page(id_of(ids[index], side), size, printed.pdf, place * sides + side)
                for side in range(sides)
            ]
        self.cards, self.pages = cards, [page for it in ids for page in drawn[it]]
        if not own.failed:
            self._drawn = {it: drawn[it] for it in ids}
            self._with_problems = {ids[index] for index in printed.with_problems}
        return printed


def _cards(pieces: Sequence[Piece], context: FaceContext) -> list[Card]:
    faces = {id(face): face for it in pieces for face in (it.front, it.back) if face}
    alone = [Piece("", "", 1, face) for face in faces.values()]
    sides = {}
    for it, mark in zip(alone, fingerprints(alone, context.theme, context.folder), strict=True):
        values = (field.value for field in it.front.fields.values())
        consulted = [value.typed for value in values if isinstance(value, Wording)]
        sides[id(it.front)] = Side(id_of((mark, consulted, context.language)), it.front)
    return [
        Card(it.id, it.name, it.count, sides[id(it.front)], sides.get(id(it.back))) for it in pieces
    ]


def _sheet_ids(plan: SheetPlan, cards: Sequence[Card], words: SheetWords) -> list[str]:
    shared = words.label(1, len(plan.sheets)), words.ruler, plan.duplex
    return [
        id_of(
            (shared, number, sheet.width, sheet.grids, sheet.caption),
            [(cards[it.piece].look, it.loose_back) for copies in sheet.copies for it in copies],
        )
        for number, sheet in enumerate(plan.sheets)
    ]
