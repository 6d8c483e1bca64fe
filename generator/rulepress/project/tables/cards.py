"""A spreadsheet to printable cards."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from pathlib import Path

from rulepress.diagnostics import Problem, Report, UsageError
from rulepress.press.imposition.calibration import calibration_sheet
from rulepress.press.imposition.drawing import SheetWords, print_pieces
from rulepress.press.imposition.marks import RULER_MM
from rulepress.press.imposition.options import PrintOptions
from rulepress.press.pdf.images import ImageMaker
from rulepress.project.output import write_file, write_files
from rulepress.project.reprints.fingerprints import fingerprints
from rulepress.project.reprints.selection import Selection, choose, read_record
from rulepress.project.tables.card_table import USUAL_LANGUAGE
from rulepress.project.tables.deck import PieceSet, load_table_decks
from rulepress.project.tables.style import DeckStyle

RULER = "50 mm. If not, print at 100%."


@dataclass(frozen=True, slots=True)
class CardsFile:
    path: Path
    cards: int
    pages: int
    duplex: bool


@dataclass(frozen=True, slots=True)
class CardsResult:
    """Of all its files together. With no cards, nothing was chosen and no file was written."""

    cards: int
    pages: int
    duplex: bool
    problems: tuple[Problem, ...]
    files: tuple[CardsFile, ...] = ()


def print_cards(
    table: Path,
    out: Path,
    style: DeckStyle,
    options: PrintOptions,
    selection: Selection,
    locales: Sequence[str] = (),
    executor: Executor | None = None,
) -> CardsResult:
    """Write the PDF and, beside it, the record that `Selection.changed` goes by.

    Several locales each get a PDF of their own: for `deck.pdf`, `deck-de.pdf`.
    """
    _check_name(out)
    report, files, contents = Report(), [], []
    decks = load_table_decks(table, style, locales, report)
    for deck in decks:
        tag = deck.context.language
        path = out.with_stem(f"{out.stem}-{tag}") if len(decks) > 1 else out
        record = out.with_name(f".{table.name}{f'.{tag}' * deck.is_translated}.printed.json")
        prints = fingerprints(deck.pieces, deck.context.theme, deck.context.folder)
        earlier = read_record(record) if selection != Selection() else {}
        chosen = choose(deck.pieces, prints, selection, earlier, deck.original_names)
        if not chosen.pieces:
            continue
        context = replace(deck.context, images=ImageMaker(executor))
        with report.catching():
            printed = print_pieces(chosen.pieces, options, context, sheet_words(deck), report)
            if printed.plan.has_tiles:
                message = "these cards are larger than the paper, so they are printed in tiles"
                hint = (
                    "glue each tile onto the flap that shows its number, or choose a smaller size"
                )
                report.warning(chosen.pieces[0].front.size_at, message, hint, code="overflow")
            contents += [(path, printed.pdf), (record, chosen.record)]
            cards = sum(piece.count for piece in chosen.pieces)
            files.append(CardsFile(path, cards, printed.plan.page_count, printed.plan.duplex))
    report.raise_if_failed()
    write_files(contents)
    cards, pages = sum(it.cards for it in files), sum(it.pages for it in files)
    return CardsResult(cards, pages, any(it.duplex for it in files), report.problems, tuple(files))


def sheet_words(deck: PieceSet) -> SheetWords:
    if (tag := deck.context.language) == USUAL_LANGUAGE:
        return SheetWords(deck.name, lambda number, total: f"Sheet {number} of {total}", RULER)
    from rulepress.project.tables.translation import tool_word

    def label(number: int, total: int) -> str:
        return tool_word("sheet-number", tag, number=number, total=total)

    return SheetWords(deck.name, label, tool_word("ruler", tag, length=RULER_MM))


def print_calibration(out: Path, options: PrintOptions) -> None:
    _check_name(out)
    write_file(out, calibration_sheet(options))


def _check_name(out: Path) -> None:
    """A slip of the keyboard must not replace the table itself."""
    if out.suffix.lower() != ".pdf":
        raise UsageError(f"the output is a PDF, so its name must end in .pdf, unlike '{out}'")
