"""One kit to make, in terms that a worker can be sent, and the making of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeAlias

from rulepress.analysis.examples.playing import PlayedExample, play_example
from rulepress.analysis.playthroughs import Playthrough, choose_playthroughs
from rulepress.compose.prose.edition import EditionKind
from rulepress.compose.prose.memo import Memo, Results
from rulepress.compose.prose.phrasing import plain
from rulepress.diagnostics import Problem, Report
from rulepress.files.file_names import on_disk
from rulepress.press.imposition.options import PrintOptions
from rulepress.press.pdf.images import ImageMaker
from rulepress.project.kits.books import BookOptions
from rulepress.project.kits.editions import edition_of
from rulepress.project.kits.maker import KitFiles, KitMaker
from rulepress.project.play.kept_games import kept_games
from rulepress.project.reprints.fingerprints import fingerprints
from rulepress.project.reprints.selection import Selection, choose, read_record
from rulepress.rules.game import Game

RECORD = "printed.json"

KitOutcome: TypeAlias = tuple[KitFiles | None, tuple[Problem, ...]]
"""A kit with an error has no files, nor has one that is only checked."""


@dataclass(frozen=True, slots=True)
class BuildOptions:
    players: int | None = None
    """Without it, one kit serves every number."""
    locales: tuple[str, ...] = ()
    """`all` stands for each that a game has. With none, the game's own language."""
    rulings: Mapping[str, str] = field(default_factory=dict)
    printing: PrintOptions = field(default_factory=PrintOptions)
    selection: Selection = field(default_factory=Selection)
    """The pieces to put in `reprint.pdf` as well."""
    book: BookOptions = field(default_factory=BookOptions)
    strict: bool = False
    """A missing or stale translation is an error."""
    edition: EditionKind = "players"


@dataclass(frozen=True, slots=True)
class Rehearsed:
    """All that the engine plays for a game's kits, in any language."""

    examples: Sequence[PlayedExample]
    playthroughs: Sequence[Playthrough]


def rehearse(
    game: Game, rulings: dict[str, str], examples: Sequence[PlayedExample], report: Report
) -> Rehearsed:
    """For a game whose rules have passed their checks."""
    if not game.has_logic:
        return Rehearsed(examples, [])
    kept = kept_games(game, rulings, report)
    return Rehearsed(examples, choose_playthroughs(game, rulings, report, kept))


@dataclass(frozen=True, slots=True)
class KitOrder:
    game: Game
    rulings: dict[str, str]
    chances: Results
    locale: str
    options: BuildOptions
    out: Path | None
    """Without it, the kit is only made for its faults, with no pictures and no print record."""

    def make(
        self, rehearsed: Rehearsed | None = None, images: ImageMaker | None = None
    ) -> KitOutcome:
        """Played games hold compiled code, which cannot be sent, so a worker plays its own."""
        if rehearsed is None:
            examples = [play_example(self.game, it, self.rulings) for it in self.game.examples]
            rehearsed = rehearse(self.game, self.rulings, examples, Report())
        images = ImageMaker(blank=True) if self.out is None else images or ImageMaker(keeps=True)
        report, kit = Report(), None
        with report.catching():
            kit = self._files(rehearsed, images, report)
        return None if report.failed else kit, report.problems

    def _files(self, rehearsed: Rehearsed, images: ImageMaker, report: Report) -> KitFiles | None:
        game, options = self.game, self.options
        edition = edition_of(
            game, self.locale, options.players, self.rulings, report, strict=options.strict
        )
        edition = replace(edition, kind=options.edition, memo=Memo(self.chances))
        maker = KitMaker(
            edition, rehearsed.examples, options.printing, report, images, options.book
        )
        if self.out is None:
            maker.pdfs(rehearsed.playthroughs)
            return None
        kit = maker.make(rehearsed.playthroughs)
        folder = self.out / on_disk(game.id) / edition.language.code
        pieces = [it.piece for it in maker.pieces]
        marks = fingerprints(pieces, edition.theme, edition.folder)
        chosen = choose(pieces, marks, options.selection, read_record(folder / RECORD))
        kit.files[RECORD] = chosen.record
        if options.selection != Selection() and chosen.pieces:
            title = plain(edition.words.tool("reprint"))
            kit.files["reprint.pdf"] = maker.print_pieces(chosen.pieces, title).pdf
        return kit
