"""From a checked game to its kit in one language."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from rulepress.analysis.examples.playing import PlayedExample
from rulepress.analysis.playthroughs import Playthrough, choose_playthroughs
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.memo import Memo, Results
from rulepress.compose.prose.phrasing import plain
from rulepress.compose.prose.tables import table_text
from rulepress.compose.theme import load_theme
from rulepress.diagnostics import Report
from rulepress.files.file_names import on_disk
from rulepress.press.imposition.options import PrintOptions
from rulepress.press.spare_core import begun
from rulepress.project.languages import load_language
from rulepress.project.reprints.selection import Selection, choose, read_record
from rulepress.rules.game import Game

if TYPE_CHECKING:
    from rulepress.project.kits.maker import KitFiles

RECORD = "printed.json"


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
    booklet: bool = False
    strict: bool = False
    """A missing or stale translation is an error."""
    jobs: int = 1
    """How many processes may work at once: one for each kit, or two on a lone kit."""


@dataclass(frozen=True, slots=True)
class Rehearsed:
    """A checked game, with all that the engine has played for its kits in any language."""

    game: Game
    rulings: dict[str, str]
    examples: Sequence[PlayedExample]
    playthroughs: Sequence[Playthrough]
    chances: Results = field(default_factory=dict)
    """Those of its tables that have been worked out already."""


def rehearse(
    game: Game, rulings: dict[str, str], examples: Sequence[PlayedExample], report: Report
) -> Rehearsed:
    """For a game whose rules have passed their checks."""
    played = choose_playthroughs(game, rulings, report) if game.has_logic else []
    return Rehearsed(game, rulings, examples, played)


def chances_begun(
    game: Game, rulings: dict[str, str], jobs: int
) -> AbstractContextManager[Callable[[], Results]]:
    """Exact chances are slow, and the same in every language, so a spare core starts on them."""
    tables = [id_ for id_, it in game.file.tables.items() if any(c.chance for c in it.columns)]

    def work_out() -> Results:
        edition = edition_of(game, None, None, rulings, Report())
        for id_ in tables:
            table_text(id_, edition)
        return edition.memo.results

    return begun(work_out, on_spare_core=jobs > 1 and bool(tables), otherwise=dict)


def edition_of(
    game: Game,
    locale: str | None,
    players: int | None,
    rulings: dict[str, str],
    report: Report,
    *,
    strict: bool = False,
) -> Edition:
    language = load_language(game, locale, report, strict=strict)
    theme = load_theme(game.folder, game.file.theme, game.file.theme.at)
    counts = (game.setup(players).players,) if players is not None else tuple(game.player_counts)
    return Edition(game, language, theme, rulings, counts)


def make_kit(
    rehearsed: Rehearsed,
    locale: str | None,
    out: Path | None,
    options: BuildOptions,
    report: Report,
) -> "KitFiles":
    """Without `out`, the kit is only made for its faults, and has no record of what is printed."""
    from rulepress.project.kits.maker import KitMaker
    from rulepress.project.reprints.fingerprints import fingerprints

    game = rehearsed.game
    edition = edition_of(
        game, locale, options.players, rehearsed.rulings, report, strict=options.strict
    )
    edition = replace(edition, memo=Memo(rehearsed.chances))
    maker = KitMaker(
        edition, rehearsed.examples, options.printing, report, has_spare_core=options.jobs > 1
    )
    kit = maker.make(rehearsed.playthroughs, with_booklet=options.booklet)
    if out is None:
        return kit
    folder = out / on_disk(game.id) / edition.language.code
    pieces = [it.piece for it in maker.pieces]
    marks = fingerprints(pieces, edition.theme, game.folder)
    chosen = choose(pieces, marks, options.selection, read_record(folder / RECORD))
    kit.files[RECORD] = chosen.record
    if options.selection != Selection() and chosen.pieces:
        title = plain(edition.words.tool("reprint"))
        kit.files["reprint.pdf"] = maker.print_pieces(chosen.pieces, title).pdf
    return kit
