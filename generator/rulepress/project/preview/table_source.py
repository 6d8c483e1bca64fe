"""A lone spreadsheet's proofs."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from pathlib import Path

from rulepress.diagnostics import Report
from rulepress.files.pictures.kinds import IMAGE_SUFFIXES
from rulepress.press.faces.context import FaceContext
from rulepress.press.imposition.drawing import print_pieces
from rulepress.press.imposition.options import PrintOptions
from rulepress.press.pdf.images import ImageMaker
from rulepress.project.preview.proof import Choice, Part, Proof
from rulepress.project.preview.sheets import KeptSheets
from rulepress.project.serving.watching import Stamps, stamp_of, stamps_of
from rulepress.project.tables.card_table import table_folder
from rulepress.project.tables.cards import sheet_words
from rulepress.project.tables.deck import PieceSet, load_table_decks
from rulepress.project.tables.style import DeckStyle

FILE = "cards.pdf"
_USED_BY_A_TABLE = (*IMAGE_SUFFIXES, ".po", ".yaml", ".yml", ".ttf", ".otf", ".woff", ".woff2")


class TableSource:
    def __init__(
        self, path: Path, style: DeckStyle, options: PrintOptions, executor: Executor | None = None
    ) -> None:
        folder, name = table_folder(path)
        self.path, self.name = path, path.name
        self.locales: Sequence[str] = ()
        self.counts: Sequence[int] = ()
        self._style, self._options, self._root = style, options, folder.root
        self._images = ImageMaker(executor, keeps=True)
        self._sheets: dict[Choice, KeptSheets] = defaultdict(partial(KeptSheets, options))
        fonts = style.font, style.bold_font, style.italic_font, style.bold_italic_font
        given = filter(
            Path.is_file, map(Path, (style.layout, style.back_layout, style.theme, *fonts))
        )
        self._named = [
            folder.root / (name if folder.has(name) else name.rpartition("#")[0]),
            *given,
        ]

    def stamps(self) -> Stamps:
        """A lone table may lie among all kinds of files, most of which are nothing to it."""
        named = {str(it): stamp for it in self._named if (stamp := stamp_of(it))}
        return stamps_of(self._root, _USED_BY_A_TABLE) | named

    def proof(self, choice: Choice, _: Stamps, report: Report, /) -> Proof:
        own = Report()
        try:
            locales = [choice.locale] if choice.locale else []
            deck = load_table_decks(self.path, self._style, locales, own)[0]
        finally:
            # Here a menu offers the other languages.
            report.extend(it for it in own.problems if it.code != "other-locales")
        self.locales = deck.locales
        context, sheets = replace(deck.context, images=self._images), self._sheets[choice]
        printed = sheets.draw(deck.pieces, context, sheet_words(deck), report)
        report.raise_if_failed()
        part = Part(FILE, deck.name, sheets.pages, sheets.cards, printed.plan)
        return Proof(deck.name, deck.name, context, [part], lambda: self._files(deck, context))

    def _files(self, deck: PieceSet, context: FaceContext) -> Mapping[str, bytes]:
        report = Report()
        printed = print_pieces(deck.pieces, self._options, context, sheet_words(deck), report)
        report.raise_if_failed()
        return {FILE: printed.pdf}
