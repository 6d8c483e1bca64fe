"""A game's proofs. After a change of words, only what prints them is made again."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from rulepress.analysis.examples.playing import PlayedExample
from rulepress.analysis.playthroughs import Playthrough, replay_playthroughs
from rulepress.compose.pieces.maker import KitPiece
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.memo import Memo
from rulepress.diagnostics import ContentError, Report
from rulepress.files.folder import Folder
from rulepress.files.spreadsheets.reader import SUFFIXES
from rulepress.i18n.locale_folders import catalog_files
from rulepress.press.imposition.drawing import PrintedSheets
from rulepress.press.pdf.images import ImageMaker
from rulepress.project.kits.editions import edition_of
from rulepress.project.kits.maker import KitMaker, Pdf
from rulepress.project.kits.orders import BuildOptions, rehearse
from rulepress.project.kits.soundness import check_rules
from rulepress.project.languages import locales_of
from rulepress.project.preview.pages import headings_of, pages_of
from rulepress.project.preview.proof import Choice, Part, Proof
from rulepress.project.preview.sheets import KeptSheets
from rulepress.project.serving.watching import Stamps, stamps_of, without_words
from rulepress.rules.game import Game
from rulepress.rules.loader import load_game

_IN_THE_DEFINITION = (".po", *SUFFIXES)
"""Files that hold only words, or whose other content shows in the game's definition."""


@dataclass
class _Kept:
    """What holds until something other than words changes."""

    basis: Hashable = None
    playthroughs: Sequence[Playthrough] = ()
    memos: dict[Choice, Memo] = field(default_factory=lambda: defaultdict(Memo))


class GameSource:
    def __init__(self, path: Path, options: BuildOptions, executor: Executor | None = None) -> None:
        self.path, self.name = path, path.parent.resolve().name
        self.locales: Sequence[str] = ()
        self.counts: Sequence[int] = ()
        with suppress(ContentError):
            # Until the game can be read, its own language is not known.
            self.locales = ["", *sorted(catalog_files(Folder(path.parent)))]
        self._options, self._kept = options, _Kept()
        self._images = ImageMaker(executor, keeps=True)
        self._sheets: dict[Choice, dict[str, KeptSheets]] = {}

    def stamps(self) -> Stamps:
        return stamps_of(self.path.parent)

    def proof(self, choice: Choice, stamps: Stamps, report: Report) -> Proof:
        game = load_game(self.path)
        self.locales, self.counts = locales_of(game), game.player_counts
        rulings = dict(game.chosen(self._options.rulings))
        examples, played = self._rehearsed(game, rulings, stamps, report)
        edition = edition_of(game, choice.locale, choice.players, rulings, report)
        edition = replace(edition, kind=self._options.edition, memo=self._kept.memos[choice])
        printing, book = self._options.printing, self._options.book
        maker = _SheetKeepingMaker(edition, examples, printing, report, self._images, book)
        maker.earlier = self._sheets.get(choice, {})
        pdfs = maker.pdfs(played)
        report.raise_if_failed()
        parts = [maker.part(it) for it in pdfs]
        self._sheets[choice] = maker.sheets
        edition.memo.begin_again()
        return Proof(
            game.id,
            maker.title,
            maker.context,
            parts,
            lambda: self._files(edition, examples, played),
        )

    def _rehearsed(
        self, game: Game, rulings: dict[str, str], stamps: Stamps, report: Report
    ) -> tuple[Sequence[PlayedExample], Sequence[Playthrough]]:
        others = [
            (name, stamp)
            for name, stamp in stamps.items()
            if name != self.path.name and not name.lower().endswith(_IN_THE_DEFINITION)
        ]
        basis = (without_words(game.file), *others)
        only_words_changed = basis == self._kept.basis
        examples = check_rules(game, rulings, report, with_trials=not only_words_changed)
        if only_words_changed:
            return examples, replay_playthroughs(game, self._kept.playthroughs)
        report.raise_if_failed()
        self._kept = _Kept(basis, rehearse(game, rulings, examples, report).playthroughs)
        return examples, self._kept.playthroughs

    def _files(
        self, edition: Edition, examples: Sequence[PlayedExample], played: Sequence[Playthrough]
    ) -> Mapping[str, bytes]:
        printing, book = self._options.printing, self._options.book
        return (
            KitMaker(edition, examples, printing, Report(), self._images, book).make(played).files
        )


class _SheetKeepingMaker(KitMaker):
    """Its files of pieces hold only the sheets that have changed, so they are read by `part`."""

    earlier: Mapping[str, KeptSheets]

    @cached_property
    def sheets(self) -> dict[str, KeptSheets]:
        """By the name of their file."""
        files = {it.file for it in self.pieces}
        return {it: self.earlier.get(it) or KeptSheets(self.options) for it in files}

    def print_file(self, pieces: Sequence[KitPiece], title: str) -> PrintedSheets:
        sheets, words = self.sheets[pieces[0].file], self.sheet_words(title)
        return sheets.draw([it.piece for it in pieces], self.context, words, self.report)

    def part(self, pdf: Pdf) -> Part:
        if pdf.pieces:
            sheets = self.sheets[pdf.pieces[0].file]
            return Part(pdf.name, pdf.part.title, sheets.pages, sheets.cards, pdf.plan)
        file = pdf.file
        pages, headings = self.edition.memo.recall(
            file, lambda: (pages_of(file), headings_of(file))
        )
        return Part(pdf.name, pdf.part.title, pages, is_book=bool(pdf.book), headings=headings)
